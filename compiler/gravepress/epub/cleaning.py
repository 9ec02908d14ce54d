"""A web page as the body of a chapter.

Any game or theme may have made the page, so only the elements and attributes named here are copied, and only to where
XHTML allows them. The words of any other element are kept.
"""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

import tinyhtml5

from gravepress.core.book_links import BOOK_LINK
from gravepress.epub import tables
from gravepress.epub.markup import (
    HEADINGS,
    add,
    add_class,
    add_text,
    as_xml,
    classes,
    in_language,
    one_line,
    safe_id,
    web_address,
)
from gravepress.files import css
from gravepress.model.links import WEB_SCHEMES

_SVG = "{http://www.w3.org/2000/svg}svg"
_INLINE = {"a", "abbr", "b", "br", "cite", "code", "em", "i", "q", "s", "small", "span", "strong", "sub", "sup", "u"}
_LINES = {"p", "pre", "th", "caption", *HEADINGS}
_ROWS = {"table", "thead", "tbody", "tfoot", "tr"}
_BLOCKS = {"blockquote", "div", "figcaption", "figure", "hr", "li", "ol", "section", "td", "ul", *_LINES, *_ROWS}
_OTHER_BLOCKS = {"address", "article", "aside", "center", "dd", "details", "dl", "dt", "fieldset", "footer", "form"}
_OTHER_BLOCKS |= {"header", "hgroup", "legend", "main", "menu", "nav", "summary"}
_DROPPED = {"audio", "button", "canvas", "col", "colgroup", "datalist", "dialog", "embed", "iframe", "link", "meta"}
_DROPPED |= {"object", "script", "source", "style", "template", "title", "video"}
# The ways round the site.
_SITE_ONLY = {("a", "skip"), ("a", "button"), ("header", "masthead"), ("nav", "contents"), ("footer", "colophon")}
_SITE_ONLY |= {("div", "screen-notes"), ("p", "slip-to-send")}
_NOT_IN_A_PACK = {("div", "credits"), *_SITE_ONLY}
# A style sheet may draw something in an empty `span`.
_KEPT_EMPTY = {"br", "hr", "li", "span", "td", "th", *_ROWS}
_NUMBERS = {"ol": ("start",), "li": ("value",), "td": ("colspan", "rowspan"), "th": ("colspan", "rowspan")}
_WIDTH = re.compile(r"(?:^|;)\s*(?:--)?width:\s*(\d+(?:\.\d+)?)(%|px)")
_OWN_NUMBER = re.compile(r"list-style-type: '\d+\. '")
_PIXELS_IN_AN_EM = 16
_BLANK = "______"
_END_IN_A_PACK = "not-in-packs"


class Pictures(NamedTuple):
    """Each gives the address of a picture in the book, or None if there is no such picture.

    A `file` is named by its path from the site's root, or by a `data:` address. A `drawing` is an `svg` element, and
    comes with the path of the picture behind it, if any.
    """

    file: Callable[[str], str | None]
    drawing: Callable[[Element, str], str | None]


def chapter_body(html: str, path: str, pictures: Pictures, in_pack: bool, colon: str = ":") -> str:
    """As XML. A link within the site is left as `book:<path from its root>#<id>`, since the book may not have it."""
    page: Element = tinyhtml5.parse(html, namespace_html_elements=False)
    main = next((each for tag in ("main", "body") for each in page.iter(tag)), page)
    body = Element("body", in_language(page.get("lang", "")) if page.get("lang") else {})
    _Copier(path, pictures, in_pack, colon).children(main, body, is_inline=False)
    return as_xml(body)


def style_sheets(html: str, path: str) -> list[str]:
    """Those that a page loads, from the site's root."""
    links = tinyhtml5.parse(html, namespace_html_elements=False).iter("link")
    return [css.target(each.get("href"), path) for each in links if each.get("rel") == "stylesheet"]


@dataclass
class _Copier:
    """A pack has its rules and credits once, so a page that is `in_pack` loses its own."""

    path: str
    pictures: Pictures
    in_pack: bool
    colon: str
    has_ended: bool = False
    links_open: int = 0
    ids: set[str] = field(default_factory=set)

    def children(self, source: Element, copy: Element, is_inline: bool) -> None:
        add_text(copy, source.text)
        for child in source:
            self.has_ended |= self.in_pack and child.get("id") == _END_IN_A_PACK
            if not self.has_ended and _is_wanted(child, self.in_pack):
                self._element(child, copy, is_inline)
            if not self.has_ended:
                add_text(copy, child.tail)

    def _element(self, source: Element, parent: Element, is_inline: bool) -> None:
        if source.tag in ("input", "textarea", "select"):
            return _control(source, parent)
        if source.tag in ("img", _SVG):
            return self._picture(source, parent)
        if not is_inline and "story" in classes(source):
            # Only what is not nested can start a new file.
            return self.children(source, parent, is_inline)
        copy = self._start(source, parent, is_inline)
        if "splash-art" in classes(source) and (address := self.pictures.file(self._background(source))):
            SubElement(copy, "img", {"src": address, "alt": "", "class": "cover-art"})
        self.links_open += copy.tag == "a"
        self.children(source, copy, is_inline or copy.tag in _INLINE or copy.tag in _LINES)
        self.links_open -= copy.tag == "a"
        return _finish(source, copy, parent, self.colon)

    def _start(self, source: Element, parent: Element, is_inline: bool) -> Element:
        tag, href = str(source.tag), self._link(source)
        is_block = tag in _BLOCKS or tag in _OTHER_BLOCKS
        if is_inline or not is_block:
            tag = tag if tag in _INLINE and (tag != "a" or href) else "span"
        elif tag in _OTHER_BLOCKS or (tag == "li" and parent.tag not in ("ol", "ul")):
            tag = "div"
        copy = SubElement(parent, tag, self._attributes(source))
        if is_block and is_inline:
            add_class(copy, "block")
        if tag == "a" and href:
            copy.set("href", href)
        if tag in HEADINGS and source.get("data-label"):
            copy.set("data-label", source.attrib["data-label"])
        if tag == "th" and source.get("scope") in ("col", "row"):
            copy.set("scope", source.attrib["scope"])
        for name in _NUMBERS.get(tag, ()) if tag != "li" or parent.tag == "ol" else ():
            if re.fullmatch("[0-9]{1,9}", source.get(name, "")):
                copy.set(name, source.attrib[name])
        if tag == "li" and _OWN_NUMBER.fullmatch(source.get("style", "")):
            copy.set("style", source.attrib["style"])
        return copy

    def _attributes(self, source: Element) -> dict[str, str]:
        found = in_language(source.attrib["lang"]) if source.get("lang") else {}
        if names := classes(source):
            found["class"] = " ".join(dict.fromkeys(names))
        # A browser, too, goes to the first of two with one id.
        if source.get("id") and (name := safe_id(source.attrib["id"])) not in self.ids:
            self.ids.add(name)
            found["id"] = name
        return found

    def _link(self, source: Element) -> str | None:
        href = source.get("href", "").strip()
        if source.tag != "a" or self.links_open or not href:
            return None
        if href.lower().startswith(WEB_SCHEMES):
            return web_address(href)
        address, _, fragment = href.partition("#")
        if href.startswith(BOOK_LINK):
            path = unquote(address.removeprefix(BOOK_LINK))
        elif css.is_absolute(href):
            return None
        elif address := unquote(address.partition("?")[0]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(self.path), address))
        else:
            path = ""
        return f"{BOOK_LINK}{path}#{safe_id(unquote(fragment)) if fragment else ''}"

    def _background(self, source: Element) -> str:
        addresses = (address for address, _, _ in css.references(source.get("style", "")))
        return css.target(address, self.path) if (address := next(addresses, "")) else ""

    def _picture(self, source: Element, parent: Element) -> None:
        if source.tag == _SVG:
            words, address = source.get("aria-label", ""), self.pictures.drawing(source, self._background(source))
        else:
            words, typed = source.get("alt", ""), source.get("src", "")
            address = self.pictures.file(typed if typed.startswith("data:") else css.target(typed, self.path))
        if address:
            picture = SubElement(parent, "img", {"src": address, "alt": one_line(words), **self._attributes(source)})
            _set_width(picture, source)
        else:
            add(parent, "span", words, self._attributes(source))


def _is_wanted(source: Element, in_pack: bool) -> bool:
    # A comment's tag is a function.
    if not isinstance(source.tag, str) or source.tag in _DROPPED or "hidden" in source.attrib:
        return False
    unwanted = _NOT_IN_A_PACK if in_pack else _SITE_ONLY
    return not any((source.tag, name) in unwanted for name in classes(source))


def _control(source: Element, parent: Element) -> None:
    """An e-book cannot be filled in, but a box or a line still shows what is to be kept track of."""
    kind = source.get("type", "").lower()
    if kind in ("checkbox", "radio"):
        add(parent, "span", "☑" if "checked" in source.attrib else "☐", {"class": "tick"}).tail = " "
    elif kind not in ("hidden", "submit", "reset", "button"):
        add(parent, "span", source.get("value") or _BLANK, {"class": "blank"})


def _set_width(picture: Element, source: Element) -> None:
    """In ems or as a share, so that it follows the reader's screen and type."""
    if found := _WIDTH.search(source.get("style", "")):
        size = f"{found[1]}%" if found[2] == "%" else f"{float(found[1]) / _PIXELS_IN_AN_EM:.2f}em"
        picture.set("style", f"width: {size}")


def _finish(source: Element, copy: Element, parent: Element, colon: str) -> None:
    if copy.tag in ("ol", "ul"):
        _only_items(copy)
    elif copy.tag == "table":
        parent[-1] = tables.fitted(copy, colon)
    elif {"figure", "captioned"} & {copy.tag, *classes(copy)} and len(copy) and copy[0].tag == "img":
        _set_width(copy[0], source)
    captions = [each for each in copy if each.tag == "figcaption"]
    for each in captions:
        is_first, is_last = (
            each is copy[0] and not _has_words(copy.text),
            each is copy[-1] and not _has_words(each.tail),
        )
        if not (copy.tag == "figure" and each is captions[0] and (is_first or is_last)):
            each.tag = "div"
    if not (len(copy) or _has_words(copy.text) or copy.tag in _KEPT_EMPTY):
        _drop_empty(copy, parent)


def _has_words(text: str | None) -> bool:
    return bool(text and text.strip(" \t\n\r\f"))


def _drop_empty(copy: Element, parent: Element) -> None:
    if "id" in copy.attrib:
        copy.tag, copy.attrib = "span" if copy.tag in _INLINE else "div", {"id": copy.attrib["id"]}
    else:
        del parent[-1]
        add_text(parent, copy.text)


def _only_items(listing: Element) -> None:
    words, children = listing.text, list(listing)
    listing.text, listing[:] = None, []
    if _has_words(words):
        add(listing, "li", words or "")
    for child in children:
        words, child.tail = child.tail, None
        (listing if child.tag == "li" else SubElement(listing, "li")).append(child)
        if _has_words(words):
            add(listing, "li", words or "")
