"""The finished file: a ZIP of the documents, their pictures and style sheet, and the list of them all."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from gravepress.core.media_types import media_type
from gravepress.core.resources import THEMES
from gravepress.epub.binding import (
    CONTENTS,
    STYLE_SHEET,
    Chapter,
    Document,
    Entry,
    contents,
    document,
    documents,
    link,
    outline,
)
from gravepress.epub.description import Labels, Metadata, Place
from gravepress.epub.markup import add, as_name, as_xml, direction, language
from gravepress.epub.metadata import write_metadata

_FOLDER = "EPUB"
_COVER = "cover.xhtml"
_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n'
_CONTAINER = (
    f'{_DECLARATION}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
    f'<rootfile full-path="{_FOLDER}/package.opf" media-type="application/oebps-package+xml"/>'
    "</rootfiles></container>\n"
)
_STYLES = THEMES / "base" / "epub"
_BEFORE_CONTENTS = ("titlepage", "copyright-page")


def write_epub(
    metadata: Metadata,
    games: Iterable[str],
    bodies: Sequence[tuple[Place, str]],
    pictures: Mapping[str, bytes],
    cover: str,
) -> bytes:
    """`bodies` are from `chapter_body`. `pictures` are by their addresses in the book, and `cover` is one of those."""
    labels = metadata.labels
    metadata = replace(metadata, title=as_name(metadata.title) or labels.untitled)
    named = (
        (replace(place, title=place.title and (as_name(place.title) or labels.untitled)), body)
        for place, body in bodies
    )
    chapters = [Chapter(number, *each, metadata.lang) for number, each in enumerate(named, 1)]
    chapters = [each for each in chapters if not each.is_empty or each.place.role == "bodymatter"]
    link(chapters)
    landmarks = list(_landmarks(chapters, labels))
    listing = contents(labels.contents, outline(chapters), landmarks, metadata.lang, chapters[0].place.stamp)
    own = [[*documents(each, metadata.title)] for each in chapters]
    own.insert(sum(each.place.role in _BEFORE_CONTENTS for each in chapters), [listing])
    spine = [_cover_page(metadata, cover), *(each for pieces in own for each in pieces)]
    shown = dict.fromkeys(address for each in spine for address in each.pictures)
    files = {
        "package.opf": _package(metadata, spine, list(shown), cover).encode(),
        STYLE_SHEET: _style_sheet(games),
        **{each.name: each.content.encode() for each in spine},
        **{address: pictures[address] for address in shown},
    }
    return _zipped({"META-INF/container.xml": _CONTAINER.encode()} | {f"{_FOLDER}/{k}": v for k, v in files.items()})


def _style_sheet(games: Iterable[str]) -> bytes:
    paths = (_STYLES / f"{name}.css" for name in ("book", *games))
    return b"\n".join(path.read_bytes() for path in paths if path.is_file())


def _cover_page(metadata: Metadata, picture: str) -> Document:
    body = Element("body", {"epub:type": "cover"})
    attributes = {"src": picture, "alt": metadata.title, "role": "doc-cover"}
    add(add(body, "div", attributes={"class": "book-cover"}), "img", attributes=attributes)
    return document(_COVER, metadata.title, metadata.lang, body)


def _landmarks(chapters: Sequence[Chapter], labels: Labels) -> Iterator[tuple[str, Entry]]:
    yield "cover", Entry(labels.cover, _COVER)
    yield "toc", Entry(labels.contents, f"{CONTENTS}#contents")
    for role in dict.fromkeys(each.place.role for each in chapters if each.place.role):
        first = next(each for each in chapters if each.place.role == role)
        yield role, Entry(first.place.title, first.address)


def _package(metadata: Metadata, spine: Sequence[Document], pictures: Sequence[str], cover: str) -> str:
    lang = language(metadata.lang)
    root = Element("package", {"xmlns": "http://www.idpf.org/2007/opf", "version": "3.0", "xml:lang": lang})
    root.set("unique-identifier", "identifier")
    about = add(root, "metadata", attributes={"xmlns:dc": "http://purl.org/dc/elements/1.1/"})
    write_metadata(metadata, about)
    # Older readers look for the cover here.
    add(about, "meta", attributes={"name": "cover", "content": _id(cover)})
    manifest = add(root, "manifest")
    types = {STYLE_SHEET: "text/css"} | {each.name: "application/xhtml+xml" for each in spine}
    properties = {CONTENTS: {"properties": "nav"}, cover: {"properties": "cover-image"}}
    for name, kind in (types | {each: media_type(each) for each in pictures}).items():
        add(
            manifest, "item", attributes={"id": _id(name), "href": name, "media-type": kind, **properties.get(name, {})}
        )
    order = add(root, "spine", attributes={"page-progression-direction": direction(lang)})
    for each in spine:
        add(order, "itemref", attributes={"idref": _id(each.name)})
    return f"{_DECLARATION}{as_xml(root)}\n"


def _id(address: str) -> str:
    return address.replace("/", "-")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """A ZipInfo has a fixed date. The first entry tells a reader what the file is, and must not be compressed."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in {"mimetype": b"application/epub+zip", **files}.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            is_stored = name == "mimetype" or name.endswith((".png", ".jpg"))
            archive.writestr(entry, data, zipfile.ZIP_STORED if is_stored else zipfile.ZIP_DEFLATED)
    return content.getvalue()
