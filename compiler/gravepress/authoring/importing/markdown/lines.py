"""The marks that take a line of their own: quotes, callouts, admonitions, fenced boxes, tabs and breaks."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from gravepress.authoring.importing.markdown import tables
from gravepress.authoring.importing.markdown.attributes import are_attributes, drop_styles, read_attributes
from gravepress.authoring.importing.markdown.boxes import (
    Role,
    callout_role,
    is_keepers_label,
    opens_for_keeper,
    says_keeper,
)
from gravepress.authoring.importing.markdown.containers import FURNITURE, MARGIN, SECTION, Containers
from gravepress.authoring.importing.markdown.conversion import BLOCK_TOKEN, COMMENT_TOKEN
from gravepress.authoring.importing.markdown.definitions import Definitions
from gravepress.authoring.importing.markdown.inline import Inline
from gravepress.authoring.importing.markdown.paragraphs import LOOSE_HEADING, RULE
from gravepress.authoring.importing.markdown.tags import BLOCKS, BRACES, Tags
from gravepress.authoring.importing.markdown.verbatim import BOX_FENCE, fenced

_SPACING = "Page and column breaks, and spacers"
_BREAK = re.compile(
    r"\\(?:(?:page|column)(?:break(?:num)?)?|newpage|clearpage|vfill) ?(\{[^{}]*+\})?|@={4,}"
    r"|(?:---|===) ?(?:(?:start|end)-multi-column|multi-column-(?:start|end)|(?:end|break)-column|column-(?:end|break))"
    r"(?::.*| ?(?:---|===))?",
    re.IGNORECASE,
)
_CONTENTS = re.compile(r"\[TOC\]|\[\[_?TOC_?\]\]|\\tableofcontents|-{1,2}8<-{1,2}.*", re.IGNORECASE)
_CALLOUT = re.compile(r"\s*+\\?\[ ?! ?(?P<type>[^\[\]\\]{1,80}+)\\?\](?!\()(?P<fold>[-+]?)(?P<title>.*)")
_ADMONITION = re.compile(r"""(?P<mark>!!!|\?\?\?\+?|===[!+]{0,2}) *+(?P<type>[A-Za-z][^"“]*+)?(?:["“](?P<title>.*))?""")
_FENCED = re.compile(r"(?P<mark>:{3,}+|/{3,}+|`{3,}+|~{3,}+) *+(?P<rest>.*)")
_NAMED = re.compile(r"(?P<type>[^\W\d][\w-]*+)? *+(?:\{(?P<attributes>[^{}]*+)\})? *+\|? *+(?P<title>.*)")
_OPTION = re.compile(r"\s*+:?(title|collapse|icon|colou?r|type|class|open|attrs|metadata|gm|name):(.*)", re.IGNORECASE)
_ITEM_MARK = re.compile(r" *+(?:[-*+]|\d{1,9}[.)]) ++(?=>|!!!|\?\?\?|\ufdd5)")
_ENDS_LAZY = re.compile(r"\s*+(?:#{1,6} |\}\}|:{3}|/{3}|`{3}|~{3}|</(?:div|details|section|aside|blockquote))")
_STARTS_BLOCK = re.compile(r"\s*+(?:[-*+] |\d{1,9}[.)] |[|<{\\!:\ufdd5]|\?\?\?|===|___|---)")
_OPEN_TAG = re.compile(r"<[A-Za-z]{1,10}+(?:\s++[\w-]++ ?=[^<>]*+|\s*+)$")
_SPACER = re.compile(r":++")
_LONGEST_TAG = 30
_LONGEST_RULED_TABLE = 500


class Line(NamedTuple):
    number: int
    text: str


def _indent(text: str) -> int:
    return len(text[: len(text) - len(text.lstrip(" \t"))].expandtabs(4))


def _dedented(text: str, by: int) -> str:
    words = text.lstrip(" \t")
    return " " * max(_indent(text) - by, 0) + words


def _until(lines: list[Line], start: int, is_end: Callable[[str], object]) -> int:
    return next((at for at in range(start, len(lines)) if is_end(lines[at].text)), len(lines))


class Lines:
    """Each reader is given the lines and a place in them. It returns where it stopped, or None if they are not its."""

    def __init__(self, text: str, inline: Inline, definitions: Definitions, containers: Containers) -> None:
        self._conversion, self._definitions, self._containers = inline.conversion, definitions, containers
        self._tags = Tags(text, inline, containers)
        self._comments: list[str] = []
        self._has_closing_bangs = bool(re.search(r"^[ \t>]*+!!! *+$", text, re.MULTILINE))

    def read(self, lines: list[Line]) -> None:
        at = 0
        while at < len(lines):
            self._conversion.line, text = lines[at]
            if not text.strip():
                self._containers.text.end()
                at += 1
                continue
            if item := _ITEM_MARK.match(text):
                lines[at] = Line(lines[at].number, text[item.end() :])
                self._containers.text.end()
            stop = self._indented_code(lines, at) or self._quote(lines, at)
            if stop is None:
                lines[at] = Line(lines[at].number, self._without_comments(lines[at].text))
                readers = (self._break, self._admonition, self._fenced_box, self._ruled_table, self._prose)
                stop = next(stop for reader in readers if (stop := reader(lines, at)))
            at = stop

    def _without_comments(self, text: str) -> str:
        """Each becomes a block of its own, unless it says that the words beside it are the keeper's."""
        comments = COMMENT_TOKEN.findall(text)
        rest = COMMENT_TOKEN.sub("", text)
        if not comments or (rest.strip() and any(is_keepers_label(self._conversion.restore(c)) for c in comments)):
            return text
        self._comments += comments
        return rest.rstrip()

    def _place_comments(self) -> None:
        comments, self._comments = self._comments, []
        for comment in comments:
            self._containers.text.add_block(comment)

    def _boxed(self, role: Role, title: str, body: list[Line]) -> None:
        self._containers.open(MARGIN, role)
        self._title(title)
        self.read(body)
        self._containers.close(MARGIN)

    def _title(self, title: str) -> None:
        if title.strip():
            self._tags.read(f"##### {self._definitions.with_values(self._without_comments(title)).strip()}")
        self._place_comments()

    def _indented_code(self, lines: list[Line], at: int) -> int | None:
        text, containers = lines[at].text, self._containers
        if not text.startswith("    ") or not containers.text.is_between or containers.text.is_in_list:
            return None
        is_markup = containers.is_in(BRACES, ":") and (text.lstrip()[0] in "{}<!:" or lines[at - 1].text.strip())
        if is_markup or BLOCK_TOKEN.search(text) or containers.is_in(*BLOCKS):
            return None
        end = _until(lines, at, lambda line: line.strip() and _indent(line) < 4)
        code = "\n".join(re.sub(r"^(?: {1,4}|\t)", "", line.text) for line in lines[at:end]).rstrip()
        containers.text.add_block(fenced(self._conversion.restore(code).split("\n")))
        return end

    def _quote(self, lines: list[Line], at: int) -> int | None:
        first = lines[at].text.lstrip()
        if not (first.startswith(">") or (first[0] in "[\ufdd3" and self._callout(first))):
            return None
        groups: list[tuple[Role, str, list[Line]]] = [(Role.QUOTE, "", [])]
        is_keepers, end = False, at
        while end < len(lines) and (text := self._quoted(lines, end, end == at, is_keepers)) is not None:
            if mark := self._callout(text):
                role = Role.KEEPER if is_keepers else callout_role(mark["type"], mark["fold"] == "-")
                title = self._conversion.restore(mark["title"]) if "\ufdd4" not in text else text.partition("]")[2]
                groups.append((role, title.lstrip("-+") or self._title_of(mark["type"]), []))
                drop_styles(
                    [mark["type"]] * (mark["type"] not in ("keeper", "note", "read-aloud", "verse")), self._conversion
                )
                is_keepers = role is Role.KEEPER or says_keeper(title)
            else:
                is_spoiler = text.startswith("!") and lines[end].text.lstrip().startswith(">!") and text[1:2] != "["
                text = text[1:].replace("!<", "") if is_spoiler else text
                groups[-1][2].append(Line(lines[end].number, text))
                is_keepers = is_keepers or is_spoiler or opens_for_keeper(text)
                groups[-1] = (Role.KEEPER, *groups[-1][1:]) if is_keepers else groups[-1]
            end += 1
        blocks = self._containers.text.blocks
        # The old Homebrewery drew a stat block for a quote under a rule.
        is_under_rule = at and lines[at - 1].text.strip() == "___" and self._containers.text.is_between
        while is_under_rule and blocks[-1:] == ["___"]:
            blocks.pop()
            groups[0] = (Role.KEEPER, *groups[0][1:])
        for role, title, body in groups[not groups[0][2] :]:
            self._boxed(role, title, body)
        return end

    def _callout(self, text: str) -> re.Match[str] | None:
        return _CALLOUT.match(self._conversion.restore(text)) if "!" in text[:20] else None

    def _quoted(self, lines: list[Line], at: int, is_first: bool, is_keepers: bool) -> str | None:
        """The line without its mark. Until a blank line, a keeper's box takes even a list or a table that has none."""
        text = lines[at].text.lstrip()
        if text.startswith(">"):
            return text[1:].removeprefix(" ")
        if not is_first and (not text or _ENDS_LAZY.match(text)):
            return None
        is_lazy = not _STARTS_BLOCK.match(text) and lines[at - 1].text.strip("> ")
        return text if is_first or is_keepers or is_lazy else None

    def _title_of(self, kind: str) -> str:
        """“Warning” says something that the keeper's box alone does not."""
        name = re.split(r"[|\s]", kind.strip())[0]
        says_more = callout_role(name) is Role.KEEPER and not says_keeper(name)
        return name.replace("-", " ").capitalize() if says_more else ""

    def _break(self, lines: list[Line], at: int) -> int | None:
        words, text = lines[at].text.strip(), self._containers.text
        if _SPACER.fullmatch(words) and not (len(words) > 2 and self._containers.is_in(":")):
            self._conversion.drop(_SPACING, ":")
            text.end()
        elif found := _BREAK.fullmatch(words):
            self._conversion.drop(_SPACING, words)
            text.page_break(is_column="column" in words.lower())
            if found[1] and says_keeper(found[1]):
                self._containers.heading(1)
                self._containers.open(SECTION, Role.KEEPER, level=0)
        elif _CONTENTS.fullmatch(words):
            self._conversion.drop("Template code" if words[0] == "-" else FURNITURE, words)
        elif words:
            return None
        self._place_comments()
        return at + 1

    def _admonition(self, lines: list[Line], at: int) -> int | None:
        words, margin = lines[at].text.strip(), _indent(lines[at].text)
        found = _ADMONITION.fullmatch(words)
        if found is None or (found["mark"][0] == "=" and not found["title"]):
            return None
        if not (found["type"] or found["title"]):
            return at + 1 if words == "!!!" and self._containers.close("!!!") else None
        end = _until(lines, at + 1, lambda line: line.strip() and _indent(line) <= margin)
        body = [line for line in lines[at + 1 : end] if line.text.strip()]
        kind, _, more = (found["type"] or "note").strip().partition(" ")
        role = callout_role(kind, is_folded=found["mark"] == "???")
        if not (body or found["title"] or kind.islower() or not more or says_keeper(words)):
            return None
        title = found["title"].rstrip('"” ') if found["title"] else more or self._title_of(kind)
        role = Role.KEEPER if says_keeper(f"{more} {title}") else role
        drop_styles([kind, more * bool(found["title"])], self._conversion)
        if not body and self._has_closing_bangs and words[0] == "!":
            self._containers.open("!!!", role)
            self._title(title)
            return at + 1
        # Writers forget to indent, so it takes the rest of a paragraph that touches it.
        while end < len(lines) and lines[end - 1].text.strip() and self._is_loose_end(lines[end].text):
            end += 1
        by = min(_indent(body[0].text), margin + 4) if body else 0
        self._boxed(role, title, [Line(number, _dedented(text, by)) for number, text in lines[at + 1 : end]])
        return end

    def _is_loose_end(self, text: str) -> bool:
        return not (_ENDS_LAZY.match(text) or _ADMONITION.fullmatch(text.strip()))

    def _fenced_box(self, lines: list[Line], at: int) -> int | None:
        found = _FENCED.fullmatch(lines[at].text.strip())
        if found is None:
            return None
        kind, rest = found["mark"][0], found["rest"].rstrip(": ")
        if not rest:
            is_mark = self._containers.close(kind) or kind != "/"
            self._place_comments()
            return at + 1 if is_mark else None
        if kind in "`~" and (fence := BOX_FENCE.match(rest)):
            rest = f"{fence['type'] or fence['directive'].replace('=html', 'block')} {rest[fence.end() :]}"
        named = _NAMED.fullmatch(rest)
        if named is None or not (named["type"] or named["attributes"]):
            return None
        options: dict[str, str] = {}
        end = at + 1
        while kind != ":" and end < len(lines) and (option := _OPTION.fullmatch(lines[end].text)):
            if option[1].lower() in options:
                break
            options[option[1].lower()], end = option[2].strip(), end + 1
        name, attributes = named["type"] or "", named["attributes"] or ""
        given = re.search(r"""\btitle=(?:"([^"]*+)"|'([^']*+)')""", attributes)
        title = " ".join([named["title"].strip('[]"'), options.pop("title", ""), given[1] or given[2] if given else ""])
        settings = " ".join(f"{key}={value}" for key, value in options.items())
        role = read_attributes(f"{name} {attributes} {settings}", self._conversion)
        if kind != ":" and name not in ("block", "html", "caption"):
            is_folded = name == "details" or options.get("collapse", "none") not in ("none", "open")
            role = role if role is Role.KEEPER else callout_role("note" if name == "tab" else name, is_folded)
            title = title if title.strip() else self._title_of(name)
        self._containers.open(kind, Role.NOTE if title.strip() and role is Role.LAYOUT else role)
        self._title(title)
        return end

    def _ruled_table(self, lines: list[Line], at: int) -> int | None:
        if not self._containers.text.is_between or (end := _ruled_table_end(lines, at)) is None:
            return None
        rows = [self._conversion.restore(line.text).rstrip() for line in lines[at:end]]
        table = tables.from_grid(rows) if tables.GRID.fullmatch(rows[0]) else tables.from_columns(rows)
        for row in table.split("\n"):
            self._tags.read(row)
        self._containers.text.end()
        return end

    def _prose(self, lines: list[Line], at: int) -> int:
        text, end, containers = lines[at].text, at + 1, self._containers
        if _OPEN_TAG.search(text[-2000:]):
            # A tag may take several lines.
            closing = (i for i in range(at + 1, min(at + _LONGEST_TAG, len(lines))) if ">" in lines[i].text)
            end = next(closing, at) + 1
            text = " ".join([text, *(line.text.strip() for line in lines[at + 1 : end])])
        self._definitions.enter(text, containers.is_keepers)
        if (instead := self._definitions.instead_of(text)) is not None:
            self._comments += [instead] if instead else []
            text = ""
        if heading := LOOSE_HEADING.fullmatch(text):
            containers.heading(len(heading[1]))
            if _marks_keepers(text, lines[end].text if end < len(lines) else ""):
                containers.open(SECTION, Role.KEEPER, level=len(heading[1]))
        margin = " " * _indent(text) if containers.text.is_in_list else ""
        pieces = re.split(f"({BLOCK_TOKEN.pattern})", margin + self._definitions.with_values(text).lstrip())
        for index, piece in enumerate(pieces):
            if index % 2:
                containers.text.end()
                code = self._conversion.restore(piece).split("\n")
                containers.text.add_block("\n".join(margin + line if line else "" for line in code))
            else:
                self._tags.read(piece)
        self._place_comments()
        return end


def _marks_keepers(heading: str, below: str) -> bool:
    """Whether a heading's attributes, after it or on the next line, say that its section is the keeper's."""
    braces = (re.search(r"\{([^{}]{1,600}+)\} *+$", heading[-700:]), re.fullmatch(r"\s*+\{([^{}]{1,600}+)\} *+", below))
    inside = (re.sub(r"#[\w-]++", "", each[1]) for each in braces if each and are_attributes(each[1], True))
    return any(map(says_keeper, inside))


def _ruled_table_end(lines: list[Line], at: int) -> int | None:
    texts = [line.text for line in lines[at : at + 4]]
    is_grid = tables.GRID.fullmatch(texts[0]) and texts[1:2] and texts[1].lstrip().startswith("|")
    is_framed = RULE.fullmatch(texts[0]) and "" not in texts[:3] and any(map(tables.COLUMNS.fullmatch, texts[2:]))
    if is_framed or (tables.COLUMNS.fullmatch(texts[0]) and texts[1:2] and texts[1].strip()):
        last = min(at + _LONGEST_RULED_TABLE, len(lines))
        for (index, line), (_, below) in pairwise([*enumerate((each.text for each in lines[at:last]), at), (last, "")]):
            if line.startswith("#"):
                break
            if index > at + 1 and line.strip() and not line.strip("- ") and not below.strip():
                return index + 1
        return None
    if is_grid or (texts[1:2] and tables.COLUMNS.fullmatch(texts[1]) and texts[0].lstrip()[0] not in "#{<"):
        return _until(lines, at + 2, lambda line: not line.strip() or _ENDS_LAZY.match(line))
    return None
