"""Gathers lines, once their boxes' marks are gone, into headings, list items, tables and paragraphs."""

import re
from itertools import pairwise

from gravepress.authoring.importing.line_ends import lettered_items, meant_ends
from gravepress.authoring.importing.manuscript import split_bullets
from gravepress.authoring.importing.markdown import tables
from gravepress.authoring.importing.markdown.attributes import are_attributes, read_attributes
from gravepress.authoring.importing.markdown.boxes import HEADING, ITEM, Role, boxed
from gravepress.authoring.importing.markdown.conversion import COMMENT
from gravepress.authoring.importing.markdown.inline import Inline
from gravepress.authoring.importing.pages import ends_sentence

LOOSE_HEADING = re.compile(r"\s*+(#{1,6}+)(?:\s++|$|(?<=##)(?=[^\W\d]))(.*)")
RULE = re.compile(r" *+(?:(?>(?:- ?){3,})|(?>(?:\* ?){3,})|(?>(?:_ ?){3,})) *+")
_UNDERLINE = re.compile(r"={3,}+|-{3,}+")
_FOOTNOTE = re.compile(r"\[\^[^\s\]]{1,200}+\]:")
_ATTRIBUTES = re.compile(r"\s*+\{([^{}]{1,600}+)\}")
_MEANING = re.compile(r" {0,3}(?:::(?!:)\s*+|[:~]\s++)(?=\S)")
_TERM = re.compile(r"((?:[-*+] )?)([^:\[(]{1,200}+)(:?\*{0,3} *+)::(?!:)(.*)")
_ALIGNMENT = re.compile(r" {0,3}(?::-:?|-:) ++(?![|:-])")
_ABBREVIATION = re.compile(r" {0,3}\*\[(\w[^\[\]]{0,100}+)\]: *+(.*)")
# Joining copies the text so far, so an endless paragraph would be slow.
_LONGEST_JOINED = 10_000


class Paragraphs:
    """`level` is that of the last heading. `marker` goes before the next line, as `<li>` and `<h2>` ask."""

    def __init__(self, inline: Inline, is_boxed: bool) -> None:
        self._inline, self._is_boxed = inline, is_boxed
        self.blocks: list[str] = []
        self.partial: list[str] = []
        self.is_mid_line = False
        self.marker = ""
        self.level = 0
        self.is_in_list = False
        self._lines: list[str] = []
        # Blocks that wait for the end of the paragraph, and those that wait for this line to find its paragraph.
        self._later: list[str] = []
        self._of_line: list[str] = []
        # Where the blocks start that no blank line has yet ended.
        self._run_start = 0
        self._is_cut = False
        self._page_start: int | None = None

    @property
    def is_between(self) -> bool:
        """Whether no paragraph is under way."""
        return not (self._lines or self.is_mid_line)

    @property
    def is_one_line(self) -> bool:
        return not (self.blocks or self._lines or self._later or self._of_line or self.marker)

    def write(self, words: str) -> None:
        if words:
            self.partial.append(words)
            self.is_mid_line = self.is_mid_line or not words.isspace()

    def add_block(self, block: str) -> None:
        """After the paragraph that is under way, if one is."""
        (self._of_line if self.is_mid_line else self._later if self._lines else self.blocks).append(block)

    def end_line(self, has_break: bool = False) -> None:
        line, self.partial, self.is_mid_line = "".join(self.partial), [], False
        if line.strip():
            line, self.marker = (self.marker + line.strip() if self.marker else line), ""
            self._add(self._inline.without_icons(line), has_break)
        (self._later if self._lines else self.blocks).extend(self._of_line)
        self._of_line = []

    def end(self) -> None:
        self.end_line()
        self._flush()
        self._run_start = len(self.blocks)

    def page_break(self, is_column: bool) -> None:
        self.end()
        self._is_cut = True
        self._page_start = self._page_start if is_column else len(self.blocks)

    def add_to_top_of_page(self, block: str) -> bool:
        """Once for each page but the first, and under any heading that opens it."""
        at, self._page_start = self._page_start, None
        if at is None:
            return False
        at += any(map(HEADING.match, self.blocks[at : at + 1]))
        self.blocks.insert(at, block)
        self._run_start += at <= self._run_start
        return True

    def _add(self, line: str, has_break: bool) -> None:
        has_break = has_break or line.endswith("\\")
        line = line.removesuffix("\\").rstrip()
        if aligned := _ALIGNMENT.match(line):
            self._flush()
            line = line[aligned.end() :]
        if not re.sub(r"<br>|&nbsp;|\s", "", line):
            self._lines[-1:] = [f"{each.removesuffix('<br>')}<br>" for each in self._lines[-1:]]
        elif heading := LOOSE_HEADING.fullmatch(line):
            self._heading(len(heading[1]), heading[2])
        elif len(self._lines) == 1 and _UNDERLINE.fullmatch(line) and not ITEM.match(self._lines[0]):
            self._heading(1 if line[0] == "=" else 2, self._lines.pop())
        elif RULE.fullmatch(line) or _UNDERLINE.fullmatch(line):
            self._flush()
            self.blocks.append("***" if line[0] == "=" else line.strip())
        elif (braces := _ATTRIBUTES.fullmatch(line)) and are_attributes(braces[1], self._inline.conversion.is_brew):
            self._attributes(braces[1])
        elif short := _ABBREVIATION.fullmatch(line):
            self._inline.conversion.manuscript.asides.append(self._inline.conversion.restore(f"{short[1]}: {short[2]}"))
        elif not self._definition(line):
            self._text(line + "<br>" * (has_break and "|" not in line and not line.endswith("<br>")))

    def _text(self, line: str) -> None:
        item = ITEM.match(line)
        # Only “1.” can start a list in the middle of a paragraph.
        is_wrapped = self._lines and not self.is_in_list and re.match(r" *(?!1[.)])\d", line)
        if (item and not (is_wrapped and self._lines[-1][-1] not in ".:*")) or _FOOTNOTE.match(line):
            self._flush()
            self.is_in_list = True
        elif not self._lines:
            self.is_in_list = self.is_in_list and line[0] == " "
            line = line if self.is_in_list else line.lstrip()
        self._lines.append(line)

    def _heading(self, level: int, words: str) -> None:
        self._flush()
        words = words.removesuffix("<br>").strip()
        words = words.rstrip("#") if words.rstrip("#").endswith(" ") else words
        words, apart, is_keepers = self._inline.blocks(words)
        words += " (keeper only)" * (is_keepers and not self._is_boxed)
        if words.strip():
            self.blocks.append(f"{'#' * level} {' '.join(words.split())}")
            self.level = level
        self.blocks += apart
        self.is_in_list, self._run_start = False, len(self.blocks)

    def _attributes(self, inside: str) -> None:
        """On a line of their own, they belong to the list or the paragraph above, or else to the one below."""
        role = read_attributes(inside, self._inline.conversion)
        if role not in (Role.KEEPER, Role.UNKNOWN):
            return
        self._flush()
        if run := self.blocks[self._run_start :]:
            self.blocks[self._run_start :] = [boxed(Role.KEEPER, run)]
            self._run_start = len(self.blocks)
        elif role is Role.KEEPER:
            self._lines.append("{.keeper}")

    def _definition(self, line: str) -> bool:
        """`Term :: meaning`, or a meaning under its term."""
        if meaning := _MEANING.match(line):
            term = self._lines.pop() if self._lines and len(self._lines[-1]) < 80 and ":" not in self._lines[-1] else ""
            marker, words = "", line[meaning.end() :]
        elif (found := _TERM.match(line.strip())) and "|" not in found[2]:
            marker, term, words = found[1], found[2] + found[3], found[4]
            if not (self._inline.conversion.is_brew or term[-1] in " *" or words[:1] in ("", " ")):
                return False
        else:
            return False
        term = term.removesuffix("<br>").strip(" *_:")
        line = f"{marker}{f'**{term}:** ' * bool(term)}{words.strip()}".strip()
        if self._is_boxed and self._lines and not marker:
            self._lines[-1] = self._lines[-1].removesuffix("<br>") + "<br>"
        else:
            self._flush()
        if line:
            self._text(line)
        return True

    def _flush(self) -> None:
        lines, self._lines = self._lines, []
        if lines:
            text, apart, is_keepers = self._inline.blocks("\n".join(lines))
            blocks = _blocks([line.rstrip() for line in text.split("\n") if line.strip()])
            if is_keepers:
                blocks = [boxed(Role.KEEPER, blocks)]
            elif blocks and self._is_cut and self._goes_on(blocks[0]):
                blocks[0] = f"{self.blocks.pop()}\n{blocks[0]}"
            elif blocks and blocks[0].startswith("    ") and self._is_in_footnote():
                blocks[0] = f"{self.blocks.pop()}\n\n{blocks[0]}"
            self.blocks += blocks + apart
            self._is_cut = False
        self.blocks += self._later
        self._later = []

    def _is_in_footnote(self) -> bool:
        return bool(self.blocks and _FOOTNOTE.match(self.blocks[-1]) and len(self.blocks[-1]) < _LONGEST_JOINED)

    def _goes_on(self, block: str) -> bool:
        """Whether a page's end cut this from the sentence before it."""
        above = self.blocks[-1] if self.blocks else "#"
        is_prose = (above[0].isalnum() or above[0] in '*“"' or ITEM.match(above)) and len(above) < _LONGEST_JOINED
        return bool(block[0].islower() and is_prose and not ends_sentence(above))


def _blocks(lines: list[str]) -> list[str]:
    """A table may stand between lines of prose."""
    blocks: list[str] = []
    done = 0
    for at in (at for at, line in enumerate(lines) if tables.DIVIDER.fullmatch(line)):
        if at < done:
            continue
        start, end = at, at + 1
        while start > done and "|" in lines[start - 1]:
            start -= 1
        while end < len(lines) and "|" in lines[end]:
            end += 1
        blocks += [*_lettered(lines[done:start]), tables.from_bars(lines[start:end], at - start)]
        done = end
    return blocks + _lettered(lines[done:])


def _lettered(lines: list[str]) -> list[str]:
    """A source has no lettered lists, so each item is a paragraph, or a line of the item that it is under."""
    starts = lettered_items([line.lstrip() for line in lines]) - {0}
    if starts and ITEM.match(lines[0]):
        lines = [line.removesuffix("<br>") + "<br>" if at + 1 in starts else line for at, line in enumerate(lines)]
        return _prose(lines)
    lines = [line.lstrip() if at in starts else line for at, line in enumerate(lines)]
    return [block for start, end in pairwise([0, *sorted(starts), len(lines)]) for block in _prose(lines[start:end])]


def _prose(lines: list[str]) -> list[str]:
    if not lines or (len(lines) == 1 and lines[0].strip() in ("-", "*", "+", "<br>")):
        return []
    if all(line.startswith("|") and line.count("|") == 1 for line in lines):
        # Pandoc's way to write verse.
        return [text] if (text := "<br>\n".join(line[1:].strip() for line in lines).strip()) else []
    kept = meant_ends(lines, 100)[0] if len(lines) > 1 and not ITEM.match(lines[0]) else ()
    lines = [line + "<br>" * (at in kept and not line.endswith("<br>")) for at, line in enumerate(lines)]
    # Spaces are left where marks were taken out.
    lines = [re.sub(r"(?<=\S)  +", " ", line) for line in lines]
    lines = [lines[0], *(f"\\{line.lstrip()}" if HEADING.match(line.lstrip()) else line for line in lines[1:])]
    block = "\n".join(lines).removesuffix("<br>")
    if "•" in block and block.lstrip()[0] not in "#>|`~-" and COMMENT not in block:
        return split_bullets(block)
    return [block]
