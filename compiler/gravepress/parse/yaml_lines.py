"""Makes a writer's YAML readable without moving a character.

A value that YAML would choke on or misread (`title: Harvest: The Return`) is covered with letters before the real
parse, and read afterwards from the original text. Pasted bullets and no-break spaces become plain ones.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from gravepress.core import limits
from gravepress.core.places import Excerpt
from gravepress.core.problems import ReadError

_FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LONG_GAP = re.compile(r"(?<!\s)\s{2000}")

_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_LEAD = re.compile(rf"[ \t{_SPACES}]*(?:[-*•–—](?:[ \t{_SPACES}]+|$))*")
_PLAIN_LEAD = str.maketrans(dict.fromkeys(_SPACES, " ") | dict.fromkeys("*•–—", "-"))
_KEY = re.compile(rf"""("[^"]*"|'[^']*'|<<|\w(?:(?!\s#).)*?) ?:([ \t{_SPACES}]+|$)""")
_SHORT_KEY = re.compile(r"[^\W\d][\w'’-]*(?: [\w'’-]+){0,2} ?:(?:\s|$)")
# A heading with a subtitle, as a key: `Act One: The Crossing: |`.
_KEY_WITH_COLON = re.compile(r"(\w[^:#]*: [^:#]+):( +)(?=[|>][-+]?\s*$)")
_PROSE_COMMENT = re.compile(r"\s*(?:%%(?:(?!%%).)*%%|<!--(?:(?!-->).)*-->)\s*")
_UNSPACED_KEY = re.compile(r"[^\W\d][\w'’ -]{0,40}:(?!//)\S")
_BLOCK_HEADER = re.compile(r"(?:&\S+ +)?[|>][-+\d]{0,2}\s*(?:#.*)?")
_NO_VALUE = re.compile(r"(?:&[\w-]+)?\s*(?:#.*)?")
_DOUBTFUL = re.compile(r"\A[^\w+]|:(?:\s|\Z)|\s#")
_WHOLLY_QUOTED = re.compile(r'"[^"]*"')
_COMMENT = re.compile(r"\s#(?:\s|\Z)")
_ANCHOR = re.compile(r"&([\w-]*)(?:\s*([\[{|>\"']))?")


@dataclass(frozen=True)
class _Entry:
    """A value that starts on a line of its own key or dash, and the lines that carry it on; or a key with a colon."""

    start: int
    end: int
    column: int
    is_item: bool
    is_key: bool = False


def yaml_events(text: str) -> Iterator[Any]:
    """After a very long gap, libyaml wipes a buffer of that size for every word, and the pure parser is faster."""
    events: Iterator[Any] = yaml.parse(text, yaml.SafeLoader if _LONG_GAP.search(text) else _FAST_LOADER)
    return events


def cover_unreadable(source: Excerpt) -> tuple[str, dict[int, int]]:
    """The text to parse, and the start and end of each value that was covered in it."""
    if source.text.lstrip().startswith("{"):
        return source.text, {}
    scanner = _Scanner(source)
    entries = list(scanner.entries())
    text = "\n".join(scanner.lines)
    aliases = set(re.findall(r"\*([\w-]+)", text))
    pieces, covered, done = [], {}, 0
    for entry in entries:
        value = text[entry.start : entry.end]
        if entry.is_key or (_DOUBTFUL.search(value) and not _reads_as_meant(value, entry, aliases)):
            _refuse_stray_key(source, entry)
            if comment := _COMMENT.search(value, max(value.rfind("\n"), 0)):
                value = value[: comment.start()].rstrip()
            covered[entry.start] = entry.start + len(value)
            pieces += [text[done : entry.start], re.sub(r"[^ \n]", "x", value)]
            done = entry.start + len(value)
    return "".join([*pieces, text[done:]]), covered


def _reads_as_meant(value: str, entry: _Entry, aliases: set[str]) -> bool:
    if value.startswith("!") and not value.startswith("!!str "):
        return False
    if (anchor := _ANCHOR.match(value)) and anchor[1] not in aliases and not anchor[2]:
        return False
    if _WHOLLY_QUOTED.fullmatch(value):
        return True  # If it has a bad backslash, the parser's complaint is the right one.
    # After an item's colon, it matters how far the next line is indented.
    if entry.is_item and entry.column >= 2:
        trial = "- ".rjust(entry.column) + value
    else:
        trial = ("- " if entry.is_item else "key: ") + value.replace("\n", "\n ")
    depth = 0
    try:
        for event in yaml_events(trial):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.NESTING or event.end_mark is None or event.end_mark.index > 100_000:
                break  # Too big to be a slip in a sentence; the real parse applies the limits.
    except yaml.YAMLError as error:
        return is_too_deep(error)
    return True


def is_too_deep(error: yaml.YAMLError) -> bool:
    """libyaml looks ahead for a colon, and may meet its own limit before it has given any event."""
    return "nesting depth" in str(error)


def _refuse_stray_key(source: Excerpt, entry: _Entry) -> None:
    """A key that is indented too far would otherwise vanish into the text above it."""
    if source.text[entry.start] in "[{":
        return
    for line in re.compile(r"\n\s*(?:- +)?(.*)").finditer(source.text, entry.start, entry.end):
        if _SHORT_KEY.match(line[1]):
            raise ReadError(
                "yaml-syntax",
                source.place(*line.span(1)),
                "this line looks like a key, but it is indented further than the line above",
                "line it up with the keys that it belongs with; if it is part of the text above, put that in quotes",
            )


class _Scanner:
    def __init__(self, source: Excerpt) -> None:
        self._source = source
        self.lines = source.text.split("\n")
        self._columns = [0]

    def entries(self) -> Iterator[_Entry]:
        number, nodes, parent_indent = 0, 0, -1
        while number < len(self.lines):
            if _PROSE_COMMENT.fullmatch(self.lines[number]):
                self.lines[number] = " " * len(self.lines[number])
            if self.lines[number].strip()[:1] in ("", "#"):
                number += 1
                continue
            column, indent, is_item = self._open_line(number, parent_indent)
            is_astray = self._is_astray(self.lines[number], is_item, parent_indent)
            if key := _KEY_WITH_COLON.match(self.lines[number][:1000], indent):
                start = self._source.offset(number, indent)
                yield _Entry(start, start + len(key[1]), indent, is_item=False, is_key=True)
                column = key.end()
            nodes += 1 if is_item else 2
            if nodes > limits.YAML_NODES:
                raise too_many_nodes(self._source, self._source.offset(number))
            value, parent_indent = self.lines[number][column:].rstrip(), indent
            if _NO_VALUE.fullmatch(value):
                number += 1
                continue
            last = self._last_line(number, indent, value)
            if not _BLOCK_HEADER.fullmatch(value) and not is_astray:
                end = self._source.offset(last, len(self.lines[last].rstrip()))
                yield _Entry(self._source.offset(number, column), end, column, is_item)
            number = last + 1

    def _is_astray(self, line: str, is_item: bool, parent_indent: int) -> bool:
        """Whether a line is out of place. It is then left for the parser to point at, and not the line after it."""
        lead = _lead(line)
        columns = [*(dash.start() for dash in re.finditer("-", lead)), len(lead)]
        is_astray = columns[0] < self._columns[-1]
        while self._columns[-1] > columns[0]:
            self._columns.pop()
        is_astray &= columns[0] != self._columns[-1]
        self._columns += [column for column in columns if column > self._columns[-1]]
        return is_astray or (is_item and "-" not in lead and len(lead) <= parent_indent)

    def _open_line(self, number: int, parent_indent: int) -> tuple[int, int, bool]:
        """Tidy a line's start. Gives its value's column, the indent that ends the value, and if it is a list item."""
        line = self.lines[number]
        lead = _lead(line).translate(_PLAIN_LEAD)
        rest = line[len(lead) :]
        if "\t" in lead.partition("-")[0]:
            raise ReadError(
                "yaml-syntax",
                self._source.place(self._source.offset(number), self._source.offset(number, len(lead))),
                "this line is indented with a tab, which YAML does not allow",
                "indent with spaces instead, two for each step",
            )
        lead = lead.replace("\t", " ")
        key = _KEY.match(rest[:1000])
        if key and ("-" not in lead or _SHORT_KEY.match(rest) or rest[0] in "<"):
            self.lines[number] = lead + rest[: key.start(2)] + " " * len(key[2]) + rest[key.end() :]
            return len(lead) + key.end(), len(lead), False
        self.lines[number] = lead + rest
        if "-" in lead:
            return len(lead), lead.rindex("-"), True
        if unspaced := _UNSPACED_KEY.match(rest):
            self._refuse_unspaced(number, len(lead), unspaced[0][:-1], parent_indent)
        return len(lead), min(parent_indent, len(lead)) if lead else 0, True

    def _refuse_unspaced(self, number: int, column: int, key: str, parent_indent: int) -> None:
        if column <= max(parent_indent, 0):
            start = self._source.offset(number, column)
            place = self._source.place(start, start + len(key))
            raise ReadError("yaml-syntax", place, f"there is no space after “{key}”", "put a space after the colon")

    def _last_line(self, first: int, indent: int, value: str) -> int:
        is_block = bool(_BLOCK_HEADER.fullmatch(value))
        last = first
        for number in range(first + 1, len(self.lines)):
            line = self.lines[number]
            text = line.lstrip(" " + _SPACES)
            if not text.strip() or (text[0] == "#" and not is_block):
                continue
            is_deeper = len(line) - len(text) > indent
            is_open = value[0] in "[{\"'" and not _lead(text) and not _KEY.match(text[:1000])
            if not is_deeper and not (is_open and not self.lines[last].rstrip().endswith(tuple("]}\"'"))):
                break
            self.lines[number] = text.rjust(len(line))
            last = number
        return last


def _lead(line: str) -> str:
    match = _LEAD.match(line)
    return match[0] if match else ""


def too_many_nodes(source: Excerpt, offset: int) -> ReadError:
    return ReadError(
        "limit",
        source.place(offset, offset + 1),
        f"this file has more than {limits.YAML_NODES:,} YAML values, counting those that aliases repeat",
        "split it into smaller sources",
    )
