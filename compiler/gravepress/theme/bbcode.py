"""An edition as a forum post: a template's HTML, in only the BBCode that phpBB, XenForo and vBulletin all take.

Every square bracket in a post is written by this module, so nothing that a writer types can become a tag.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

import tinyhtml5

from gravepress.core.messages import message
from gravepress.core.problems import printable
from gravepress.edition.editions import Edition
from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.typography import typography_of
from gravepress.theme.page_setup import PageSetup
from gravepress.theme.rendering import Theme

# BBCode has no escape. An invisible character after the bracket will not do, as a forum may strip it.
_HARMLESS = str.maketrans("[]\u00a0", "［］ ")
_LEFT_IN_ADDRESSES = "%/:?#@!$&*+,;=~"
_SMALL = {"sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"), "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")}
_STYLES = {
    "b": "b", "strong": "b", "dt": "b", "i": "i", "em": "i", "u": "u",
    "h1": "bu", "h2": "bu", "h3": "b", "h4": "bi", "h5": "bi", "h6": "i",
}  # fmt: skip
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_LINES = {"div", "dt", "dd", "li", "tr", "caption"}
_PARAGRAPHS = {"p", "section", "article", "header", "footer", "dl", "blockquote", "figure"}
_QUOTED = ("box", "panel", "verse", "map")
_UNSEEN = {"head", "title", "script", "style", "template", "nav", "svg"}
_BLANK = "________"
# phpBB's default. It drops or refuses what is quoted more deeply.
_DEEPEST_QUOTE = 3
# Beyond anything that a source may nest, and short of Python's stack.
_DEEPEST_ELEMENT = 130


def forum_post(theme: Theme, edition: Edition, language: Language) -> str:
    game = edition.game["id"]
    template = f"{game}/post.html" if f"{game}/post.html" in theme.files else "post.html" if game else "page-post.html"
    path, setup = f"{edition.folder}/post.html", PageSetup(language=language)
    return to_bbcode(theme.render(template, path, game or None, setup, edition=edition), language)


def to_bbcode(html: str, language: Language = ENGLISH) -> str:
    deepest = [root := tinyhtml5.parse(html, namespace_html_elements=False)]
    for _ in range(_DEEPEST_ELEMENT):
        deepest = [child for element in deepest for child in element]
    for element in deepest:
        element.text, element[:] = "".join(element.itertext()), []
    return _Writer(language).text(root)


def _has_class(element: Element, *names: str) -> bool:
    return any(name in names for name in element.get("class", "").split())


class _Gap(IntEnum):
    """Where several gaps meet, the widest is written. `UNDER_HEADING` wins, to keep a heading on its text."""

    NONE = 0
    SPACE = 1
    LINE = 2
    PARAGRAPH = 3
    UNDER_HEADING = 4
    OVER_HEADING = 5


_Part = str | _Gap
_WRITTEN = dict(zip(_Gap, ("", " ", "\n", "\n\n", "\n", "\n\n"), strict=True))


def _joined(parts: Iterable[_Part]) -> str:
    written: list[str] = []
    gap = _Gap.NONE
    for part in parts:
        if isinstance(part, _Gap):
            gap = max(gap, part)
        elif part:
            written += [_WRITTEN[gap], part] if written else [part]
            gap = _Gap.NONE
    return "".join(written)


def _wrapped(before: str, parts: list[_Part], after: str) -> list[_Part]:
    """Gaps at either end stay outside, and nothing is put around nothing."""
    filled = [index for index, part in enumerate(parts) if isinstance(part, str) and part]
    if not filled:
        return parts
    return [*parts[: filled[0]], f"{before}{_joined(parts)}{after}", *parts[filled[-1] + 1 :]]


def _harmless(text: str) -> str:
    return printable(text).translate(_HARMLESS)


def _words(text: str) -> list[_Part]:
    spaced = re.sub(" +", " ", _harmless(text))
    return [_Gap(spaced.startswith(" ")), spaced.strip(" "), _Gap(spaced.endswith(" "))]


def _listed(items: Iterable[str], opening: str = "[list]") -> str:
    lines = [f"[*]{item}" for item in items]
    return "\n".join([opening, *lines, "[/list]"]) if lines else ""


@dataclass(frozen=True)
class _Writer:
    """`styles` are the tags that are open already. In a `compact` place, paragraphs are only lines."""

    language: Language
    styles: str = ""
    quotes: int = 0
    compact: bool = False

    def text(self, element: Element) -> str:
        return _joined(self._inside(element))

    @property
    def _paragraph(self) -> _Gap:
        return _Gap.LINE if self.compact else _Gap.PARAGRAPH

    def _inside(self, element: Element) -> list[_Part]:
        parts = _words(element.text or "")
        for child in element:
            parts += [*(self._element(child) if isinstance(child.tag, str) else ()), *_words(child.tail or "")]
        return parts

    def _element(self, element: Element) -> list[_Part]:
        name = element.tag.rpartition("}")[2]
        if _has_class(element, "map-drawing"):
            return _words(element.get("aria-label", ""))
        if name in _UNSEEN or "hidden" in element.attrib or element.get("aria-hidden") == "true":
            return []
        if (name == "blockquote" or _has_class(element, *_QUOTED)) and self.quotes < _DEEPEST_QUOTE:
            inner = replace(self, quotes=self.quotes + 1, compact=_has_class(element, "panel")).text(element)
            return [self._paragraph, inner and f"[quote]{inner}[/quote]", self._paragraph]
        if _has_class(element, "box-title", "panel-head", "verse-title", "map-title"):
            return [self._paragraph, *self._styled(element, "b"), _Gap.UNDER_HEADING]
        if name in _HEADINGS:
            return [_Gap.OVER_HEADING, *self._styled(element, _STYLES[name]), _Gap.UNDER_HEADING]
        if _has_class(element, "tag", "figure-credit", "map-pin"):
            return _wrapped("(", self._inside(element), ")")
        if (parts := self._special(element)) is not None:
            return parts
        is_paragraph = name in _PARAGRAPHS or _has_class(element, "footnote")
        is_line = name in _LINES or _has_class(element, "verse-line", "figure-words")
        gap = self._paragraph if is_paragraph else _Gap.LINE if is_line else _Gap.NONE
        writer = replace(self, compact=True) if _has_class(element, "stat-block") else self
        styles = "i" if _has_class(element, "figure-caption") else _STYLES.get(name, "")
        return [gap, *writer._styled(element, styles), gap]

    def _styled(self, element: Element, styles: str) -> list[_Part]:
        new = [style for style in styles if style not in self.styles]
        if not new:
            return self._inside(element)
        parts = replace(self, styles=self.styles + "".join(new))._inside(element)
        return _wrapped("".join(f"[{tag}]" for tag in new), parts, "".join(f"[/{tag}]" for tag in reversed(new)))

    def _special(self, element: Element) -> list[_Part] | None:
        match element.tag:
            case "a":
                return self._link(element)
            case "br":
                return [_Gap.LINE]
            case "hr" | "ul" | "ol" | "table" | "pre":
                return [self._paragraph, self._block(element), self._paragraph]
            case "s" | "del":
                return self._aside(message("struck out"), self._inside(element))
            case "sup" | "sub":
                text = self.text(element)
                return [text.translate(_SMALL[element.tag]) if text.isdecimal() else text]
            case "img":
                return self._aside(message("Picture"), _words(element.get("alt", "")))
            case "input" | "textarea":
                box = "☑" if "checked" in element.attrib else "☐"
                return [_Gap.SPACE, box if element.get("type") == "checkbox" else _BLANK, _Gap.SPACE]
        return None

    def _lead(self, label: str) -> str:
        return label + _harmless(typography_of(self.language).colon) + " "

    def _aside(self, label: str, parts: list[_Part]) -> list[_Part]:
        return _wrapped(f"({self._lead(_harmless(self.language.say(label)))}", parts, ")")

    def _link(self, element: Element) -> list[_Part]:
        """Only a web address means anything on a forum."""
        address, parts = element.get("href", "").strip(), self._inside(element)
        if address.lower().startswith(("http://", "https://")):
            return _wrapped(f"[url={quote(address, _LEFT_IN_ADDRESSES, errors='replace')}]", parts, "[/url]")
        mailbox = unquote(address[len("mailto:") :].partition("?")[0]) if address.lower().startswith("mailto:") else ""
        return parts if mailbox in "".join(element.itertext()) else [*parts, _Gap.SPACE, f"({_harmless(mailbox)})"]

    def _block(self, element: Element) -> str:
        if element.tag == "hr":
            return "* * *"
        if element.tag == "pre":
            code = "\n".join(map(_harmless, "".join(element.itertext()).expandtabs(4).strip("\n").split("\n")))
            return f"[code]{code}[/code]"
        return self._table(element) if element.tag == "table" else self._list(element)

    def _list(self, element: Element) -> str:
        items = [replace(self, compact=True).text(item) for item in element.findall("li")]
        if _has_class(element, "map-key"):
            # Each has its own number.
            return _listed(items)
        start, numbers = element.get("start", "1"), [item.get("value", "") for item in element.findall("li")]
        if numbers and all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
            return _listed(f"{number}. {item}" for number, item in zip(numbers, items, strict=True))
        if start != "1" and re.fullmatch("[0-9]{1,9}", start):
            # A forum's own numbers always start from 1.
            return _listed(f"{number}. {item}" for number, item in enumerate(items, int(start)))
        return _listed(items, "[list=1]" if element.tag == "ol" else "[list]")

    def _table(self, table: Element) -> str:
        """A list, in which each row repeats the headings that it needs. A lone row is only a line."""
        rows = [row.findall("*") for row in table.findall("*/tr")]
        writer = replace(self, compact=True)
        has_head = len(rows) > 1 and all(cell.tag == "th" for cell in rows[0])
        head = rows.pop(0) if has_head else []
        labels = [writer.text(cell) for cell in head] + [""] * max(map(len, rows), default=0)

        def labelled(row: list[Element], first: int) -> str:
            cells = zip(labels[first:], map(writer.text, row[first:]), strict=False)
            return " · ".join(
                self._lead(label) + text if label and len(row) > 2 * first else text for label, text in cells if text
            )

        def bold(cell: Element) -> str:
            return _joined(writer._styled(cell, "b"))

        if len(rows) == 1:
            return labelled(rows[0], 0)
        title = " — ".join(filter(None, map(bold, head if len(head) == 2 else head[:1])))
        items = (" — ".join(filter(None, (bold(row[0]), labelled(row, 1)))) for row in rows if row)
        return _joined([title, _Gap.LINE, _listed(items)])
