"""Chapters as the documents of one book: cut to size, with their links settled, and listed in the contents."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from gravepress.core.book_links import BOOK_LINK
from gravepress.epub.description import Place
from gravepress.epub.markup import HEADINGS, add, as_xml, classes, in_language, one_line, words_in

STYLE_SHEET = "book.css"
CONTENTS = "contents.xhtml"

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_NAMESPACES = {"xmlns": "http://www.w3.org/1999/xhtml", "xmlns:epub": "http://www.idpf.org/2007/ops"}
# A reader lays out a whole file before it shows a page, and older ones refuse more than 300 kB.
_LETTERS_IN_A_FILE = 80_000


class Document(NamedTuple):
    name: str
    content: str
    pictures: tuple[str, ...]


@dataclass
class Entry:
    title: str
    address: str
    children: list[Entry] = field(default_factory=list)
    lang: str = ""


class Chapter:
    def __init__(self, number: int, place: Place, body: str, lang: str) -> None:
        self.place, whole = place, fromstring(body)
        for each in whole.iter():
            if _XML_LANG in each.attrib:
                each.set("xml:lang", each.attrib.pop(_XML_LANG))
        self.lang = whole.get("lang", lang)
        self.is_empty = not words_in(whole) and whole.find(".//img") is None
        if place.title and place.listed == "h2" and whole.find(".//h1") is None:
            whole.insert(0, heading := Element("h1"))
            heading.text, heading.tail, whole.text = place.title, whole.text, None
        self._headings = _labelled_headings(whole)
        _join_footnotes(whole)
        names = (f"chapter-{number:03}{f'-{piece}' if piece > 1 else ''}.xhtml" for piece in count(1))
        self.bodies = dict(zip(names, _pieces(whole), strict=False))
        self.address = next(iter(self.bodies))
        self.ids = {
            name: f"{file}#{name}"
            for file, body in self.bodies.items()
            for each in body.iter()
            if (name := each.get("id"))
        }

    def entries(self) -> list[Entry]:
        place = self.place
        # A deck's heading says that it is one, and its title does not.
        own = (label for tag, label, _ in self._headings if tag == "h1" and not (place.role or place.is_part))
        found = [Entry(next(own, place.title), self.address)] if place.title else []
        for tag, label, name in self._headings:
            if not place.title and (tag == "h1" or not found):
                found.append(Entry(f"{label}{place.colon} {place.of}" if place.of else label, self.ids[name]))
            elif tag == place.listed:
                found[-1].children.append(Entry(label, self.ids[name]))
        for entry in (each for each in found if len(each.children) == 1 and not place.is_part):
            entry.children.clear()
        return [replace(each, lang=self.lang) for each in found]


def _unused_ids(body: Element, prefix: str) -> Iterator[str]:
    taken = {each.get("id") for each in body.iter()}
    return (name for number in count(1) if (name := f"{prefix}-{number}") not in taken)


def _labelled_headings(body: Element) -> list[tuple[str, str, str]]:
    """The tag, the words and the id of each that may be in the contents."""
    found, names = [], _unused_ids(body, "heading")
    for each in (each for each in body.iter() if each.tag in HEADINGS):
        label = one_line(each.attrib.pop("data-label", "")) or words_in(each)
        if label and each.tag in HEADINGS[:2] and "run-head" not in classes(each):
            found.append((each.tag, label, each.attrib.setdefault("id", next(names))))
    return found


def _join_footnotes(body: Element) -> None:
    """A reader shows a note over the page if it is marked as one, and else needs a link back."""
    notes = {f"{BOOK_LINK}#{each.get('id')}": each for each in body.iter("div") if "footnote" in classes(each)}
    names = _unused_ids(body, "mark")
    for mark in [each for each in body.iter("a") if "note-mark" in classes(each) and each.get("href") in notes]:
        mark.attrib |= {"epub:type": "noteref", "role": "doc-noteref"}
        note = notes[mark.attrib["href"]]
        if len(note) and note[0].tag == "sup" and not len(note[0]):
            note.attrib |= {"epub:type": "footnote", "role": "doc-footnote"}
            back = f"{BOOK_LINK}#{mark.attrib.setdefault('id', next(names))}"
            add(note[0], "a", note[0].text or "", {"href": back, "role": "doc-backlink"})
            note[0].text = None


def _pieces(body: Element) -> Iterator[Element]:
    """A long chapter is cut before a heading; or, if it has too few of those, between paragraphs."""
    piece, length = Element("body"), 0
    piece.text = body.text
    for child in body:
        if length > _LETTERS_IN_A_FILE * (1 if child.tag in ("section", *HEADINGS) else 1.5):
            yield piece
            piece, length = Element("body"), 0
        piece.append(child)
        length += sum(len(each.text or "") + len(each.tail or "") + 20 for each in child.iter())
    yield piece


def link(chapters: Sequence[Chapter]) -> None:
    """A link to what the book does not have is left as words."""
    by_path = {path: chapter for chapter in reversed(chapters) for path in chapter.place.paths}
    for chapter in chapters:
        for each in [each for body in chapter.bodies.values() for each in body.iter("a")]:
            if each.attrib["href"].startswith(BOOK_LINK):
                path, _, name = each.attrib.pop("href").removeprefix(BOOK_LINK).rpartition("#")
                target = by_path.get(path) if path else chapter
                holders = [target, *(by_path.get(other) for other in target.place.also_in)] if target else []
                found = next((holder.ids[name] for holder in holders if holder and name in holder.ids), None)
                if address := found or (target.address if target and (path or name in ("", "top")) else None):
                    each.set("href", address)
                else:
                    each.tag = "span"


def outline(chapters: Iterable[Chapter]) -> list[Entry]:
    found: list[Entry] = []
    for chapter in chapters:
        (found[-1].children if chapter.place.is_part and found else found).extend(chapter.entries())
    return found


def documents(chapter: Chapter, title: str) -> Iterator[Document]:
    for name, body in chapter.bodies.items():
        # An `index` would have to be marked up entry by entry.
        if chapter.place.role not in ("", "index"):
            body.set("epub:type", chapter.place.role)
        yield document(name, chapter.place.title or title, chapter.lang, body, chapter.place.stamp)


def document(name: str, title: str, lang: str, body: Element, stamp: str = "") -> Document:
    root = Element("html", _NAMESPACES | in_language(lang))
    head = add(root, "head")
    add(head, "title", title)
    add(head, "link", attributes={"rel": "stylesheet", "type": "text/css", "href": STYLE_SHEET})
    if stamp:
        body.insert(0, notice := Element("p", {"class": "stamp"}))
        notice.text, notice.tail, body.text = stamp, body.text, None
    root.append(body)
    pictures = tuple(each.attrib["src"] for each in body.iter("img"))
    return Document(name, f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE html>\n{as_xml(root)}\n', pictures)


def contents(
    title: str, entries: Sequence[Entry], landmarks: Sequence[tuple[str, Entry]], lang: str, stamp: str
) -> Document:
    """Each of the `landmarks` has its `epub:type`."""
    body = Element("body")
    listing = add(body, "nav", attributes={"epub:type": "toc", "role": "doc-toc", "id": "contents"})
    add(listing, "h1", title)
    _list(listing, entries, lang)
    marks = add(add(body, "nav", attributes={"epub:type": "landmarks", "hidden": "hidden"}), "ol")
    for role, entry in landmarks:
        add(add(marks, "li"), "a", entry.title, {"epub:type": role, "href": entry.address})
    return document(CONTENTS, title, lang, body, stamp)


def _list(parent: Element, entries: Sequence[Entry], lang: str) -> None:
    listing = add(parent, "ol")
    for entry in entries:
        item = add(listing, "li", attributes=in_language(entry.lang) if entry.lang not in ("", lang) else {})
        add(item, "a", entry.title, {"href": entry.address})
        if entry.children:
            _list(item, entry.children, entry.lang or lang)
