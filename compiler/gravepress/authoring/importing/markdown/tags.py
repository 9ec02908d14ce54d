"""The marks that may open and close anywhere in a line: Homebrewery's `{{ }}`, HTML's tags, and templates' tags."""

import re
from html import unescape

from gravepress.authoring.importing.markdown import tables
from gravepress.authoring.importing.markdown.attributes import drop_styles, read_attributes
from gravepress.authoring.importing.markdown.boxes import Role, role_of, says_keeper
from gravepress.authoring.importing.markdown.containers import SECTION, Containers
from gravepress.authoring.importing.markdown.inline import Inline

BRACES = "{{"
BLOCKS = (
    *("div", "p", "center", "section", "article", "main", "header", "footer", "nav", "figure", "figcaption", "body"),
    *("html", "aside", "blockquote", "details", "summary", "table", "address", "template"),
    *("ul", "ol", "li", "dl", "dt"),
    *(f"h{level}" for level in range(1, 7)),
)
_MARK = re.compile(
    r"(?P<template>\{\{[<%]|\{%-?) *+(?P<ends>/|end)?(?P<command>[\w-]++)(?P<arguments>[^{}]{0,300}?)-?[>%]\}\}?"
    r"""|\{\{(?P<braces>(?>(?:[^\s{}"]|"[^"]{0,300}+"){0,600})) ?|(?P<closer>\}\})|\{[^{}<]{0,600}+\}"""
    r"""|(?<!\]\()<(?P<slash>/?)(?P<tag>[A-Za-z][\w-]{0,40}+)"""
    r"""(?P<attributes>(?:[\s/](?>(?:[^<>"']|"[^"]{0,2000}+"|'[^']{0,2000}+'){0,2000}))?)>|(?P<comment><!--|(?<!\d)%%)"""
)
_ATTRIBUTE = re.compile(r"""([\w:-]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++)))?""")
_ICON = re.compile(r"(?:^|[ ,])(?:fa[srb]?|df|ei|gi|ra)(?:$|[ ,])")
# The first word of `{{Dead Man}}`, and the rest.
_PLACEHOLDER = re.compile(r"([^\W\d][\w'’.-]*+),?+((?: [^{}]{0,600}+)?)\}\}")
_FLAGS = {"hidden", "open", "markdown", "controls", "nowrap", "reversed", "noshade"}
_ROLES = {"aside": Role.NOTE, "blockquote": Role.QUOTE, "details": Role.KEEPER, "template": Role.KEEPER}
# What stands for the opening tag, and for the closing one.
_SPANS = {
    **{name: (f"<{name}>", f"</{name}>") for name in ("b", "i", "u", "sub", "sup")},
    **dict.fromkeys(("strong", "mark"), ("<b>", "</b>")),
    **dict.fromkeys(("em", "cite", "var", "dfn"), ("<i>", "</i>")),
    **dict.fromkeys(("s", "del", "strike"), ("~~", "~~")),
    **dict.fromkeys(("span", "font", "small", "big", "abbr", "time", "ins", "tt", "a", "label", "picture"), ("", "")),
    **dict.fromkeys(("thead", "tbody", "tfoot", "tr", "td", "th", "caption", "colgroup", "dd"), (" ", " ")),
    **dict.fromkeys(("audio", "video", "iframe", "object", "head", "nobr", "code", "kbd", "pre"), ("", "")),
    "q": ("“", "”"),
}
_VOID = ("br", "hr", "img", "wbr", "col", "link", "meta", "source", "embed", "input")


class Tags:
    def __init__(self, text: str, inline: Inline, containers: Containers) -> None:
        self._inline, self._conversion, self._containers = inline, inline.conversion, containers
        # An unknown tag is a box only if something closes it. Otherwise it is a word in angle brackets.
        self._closed = {name.lower() for name in re.findall(r"(?:(?:<|\{\{[<%] ?)/|\{%-? ?end)([\w-]++)", text)}
        self._numbers: list[int | None] = []
        self._endings: dict[str, list[str]] = {}
        self._is_row = False

    def read(self, line: str) -> None:
        """Opens and closes what the line's marks ask for, and writes the words between them."""
        self._is_row = line.lstrip().startswith("|")
        last_closer, done = line.rfind("}}"), 0
        first, end = len(line) - len(line.lstrip()), len(line.rstrip())
        for mark in _MARK.finditer(line):
            self._write(line[done : mark.start()])
            done = mark.end()
            if self._is_placeholder(mark):
                self._containers.open(BRACES, Role.UNKNOWN, is_span=True)
                self._write(mark[0].removeprefix(BRACES))
            elif mark["braces"] is not None:
                is_alone = mark.start() == first and mark.end() == last_closer == end - 2
                is_span = mark.start() > first or (last_closer > first and not is_alone)
                done = len(line) if self._braces(mark["braces"], is_span, is_alone) else done
                if done == len(line):
                    break
            else:
                self._mark(mark)
        self._write(line[done:])
        self._containers.text.end_line(has_break=line.endswith("  "))

    def _write(self, words: str) -> None:
        self._containers.text.write(words)

    def _mark(self, mark: re.Match[str]) -> None:
        if mark["closer"]:
            is_span = bool(mark.string[max(mark.start() - 20, 0) : mark.start()].strip())
            # In a formula, two braces may just happen to meet.
            if not self._containers.close(BRACES, is_span) and not self._conversion.is_brew and is_span:
                self._write(mark[0])
        elif mark["tag"]:
            self._html(mark)
        elif mark["template"]:
            self._template(mark)
        elif mark["comment"]:
            self._conversion.doubt("A comment is never closed, so the rest of its section was made the keeper's")
            self._containers.heading(1)
            self._containers.open(SECTION, Role.KEEPER)
        else:
            self._write(mark[0])

    def _is_placeholder(self, mark: re.Match[str]) -> bool:
        """Whether what Homebrewery would take for a class is a word of the text."""
        found = _PLACEHOLDER.match(mark.string, mark.start() + 2) if mark["braces"] else None
        if found is None:
            return False
        role = role_of(found[1].split("."), hidden=self._conversion.hidden)
        if self._conversion.is_brew or self._containers.is_in(BRACES):
            return role is Role.UNKNOWN and found[1][0].isupper()
        is_brief = len(found[2].split()) < 3 and not found[2].endswith((".", "!", "?"))
        return role is Role.UNKNOWN or (is_brief and role not in (Role.KEEPER, Role.FURNITURE))

    def _braces(self, inside: str, is_span: bool, is_alone: bool) -> bool:
        """True if the rest of the line has been dealt with."""
        if _ICON.search(inside):
            self._write(self._inline.icon(inside))
            role = Role.LAYOUT
        else:
            role = read_attributes(inside, self._conversion)
        # A lone `{{gm}}` is meant to hide what follows it.
        is_opener = is_alone and role is Role.KEEPER
        self._containers.open(BRACES, role, is_span or (is_alone and not is_opener))
        self._write(" " * (not inside))
        return is_opener

    def _template(self, mark: re.Match[str]) -> None:
        name = mark["command"].lower()
        if mark["ends"]:
            self._containers.close(f"%{name}")
            return
        self._conversion.drop("Template code", mark[0])
        if name in self._closed:
            self._containers.open(f"%{name}", Role.LAYOUT if name == "raw" else Role.KEEPER)
        elif says_keeper(mark[0]):
            self._containers.open(SECTION, Role.KEEPER)

    def _html(self, mark: re.Match[str]) -> None:
        name, typed = mark["tag"].lower(), self._conversion.restore(mark["attributes"])
        attributes = {key.lower(): unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(typed)}
        is_known = name in _SPANS or name in BLOCKS or name in _VOID
        if not (is_known or name in self._closed) or not ("=" in typed or set(attributes) <= _FLAGS):
            self._write(mark[0])
        elif mark["slash"] and name != "br":
            self._close(name)
        elif name in _VOID:
            self._void(name, attributes)
        else:
            self._open(name, attributes, is_known)
            if typed.endswith("/") and not typed.partition("=")[2].startswith("http"):
                self._close(name)

    def _void(self, name: str, attributes: dict[str, str]) -> None:
        if name == "img":
            alt, title = attributes.pop("alt", ""), attributes.pop("title", "")
            self._write(self._inline.picture(attributes.pop("src", ""), alt, title))
        elif name == "hr" and not self._is_row:
            self._containers.text.end()
            self._containers.text.add_block("***")
        self._write("<br>" * (name == "br"))
        self._drop(attributes)

    def _drop(self, attributes: dict[str, str]) -> None:
        for key, value in attributes.items():
            parts = value.split(";") if key == "style" else value.split() if key == "class" else [f"{key}={value}"]
            drop_styles([part.removesuffix("=").strip() for part in parts], self._conversion)

    def _open(self, name: str, attributes: dict[str, str], is_known: bool) -> None:
        address = attributes.pop("href", "") if name == "a" else ""
        self._drop(attributes)
        classes = attributes.get("class", "")
        start, end = ("[", f"](<{address}>)") if address else _SPANS.get(name, ("", ""))
        if _ICON.search(classes):
            start, end, classes, attributes = self._inline.icon(classes), "", "", {}
        if not is_known:
            drop_styles([name], self._conversion)
        others = (f"{key} {value}" for key, value in attributes.items() if key not in ("class", "src", "aria-hidden"))
        hidden = self._conversion.hidden
        role = role_of([*classes.split(), name * (not is_known or name in hidden)], " ".join(others), hidden)
        if name in _ROLES and (role in (Role.LAYOUT, Role.UNKNOWN) or _ROLES[name] is Role.KEEPER):
            role = Role.KEEPER if role is Role.UNKNOWN else _ROLES[name]
        elif role is Role.UNKNOWN and is_known and name not in ("div", "section", "p", "span"):
            role = Role.LAYOUT
        self._table_mark(name, attributes)
        is_span = self._is_span(name) and (is_known or self._containers.text.is_mid_line)
        self._containers.open(name, role, is_span)
        self._endings.setdefault(name, []).append(end)
        self._write(start)
        self._block_mark(name, attributes)

    def _is_span(self, name: str) -> bool:
        return name not in BLOCKS or self._is_row

    def _table_mark(self, name: str, attributes: dict[str, str]) -> None:
        if self._containers.is_in_table and name in ("tr", "td", "th"):
            spans = (attributes.get(key, "") for key in ("colspan", "rowspan"))
            size = " ".join(span if re.fullmatch(r"[0-9]{1,3}", span) else "1" for span in spans)
            self._write(tables.ROW if name == "tr" else f"{tables.CELL}{size}{tables.CELL}")

    def _block_mark(self, name: str, attributes: dict[str, str]) -> None:
        text = self._containers.text
        if name in ("ul", "ol"):
            start = attributes.get("start", "1")
            self._numbers.append(None if name == "ul" else int(start) if re.fullmatch("[0-9]{1,6}", start) else 1)
        elif self._is_row or self._containers.is_in_table:
            self._write("• " if name == "li" else " " * (name in BLOCKS))
        elif name == "li":
            number = self._numbers[-1] if self._numbers else None
            text.marker = "    " * min(max(len(self._numbers) - 1, 0), 8) + ("- " if number is None else f"{number}. ")
            self._numbers[-1:] = [None if number is None else number + 1][: len(self._numbers)]
        elif name == "summary" or re.fullmatch(r"h\d", name):
            text.marker = "#" * (int(name[1]) if name[0] == "h" else 5) + " "
        elif name == "dt":
            self._write("<b>")
            self._endings[name][-1] = "</b>"

    def _close(self, name: str) -> None:
        if endings := self._endings.get(name):
            self._write(endings.pop())
        if name in ("ul", "ol"):
            del self._numbers[-1:]
        text = self._containers.text
        self._containers.close(name, self._is_span(name))
        if name in ("li", "summary") or re.fullmatch(r"h\d", name):
            text.marker = ""
