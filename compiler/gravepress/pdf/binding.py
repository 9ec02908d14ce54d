"""Binds finished PDFs into one book, with their page numbers, links, bookmarks and form fields all still right."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import pikepdf

from gravepress.pdf.documents import Bookmark, anchors, bookmarks, finish, open_pdf
from gravepress.pdf.folios import FolioFont, folio_fonts, renumber
from gravepress.pdf.jobs import TWO_SIDED, Printed

# A link to `page:12` leads to that page of the book.
PAGE_LINK = "page:"
# A part's pages from this anchor on are for when it stands alone: a story's own rules and credits.
_LEFT_OUT = "not-in-packs"


class Part:
    """One PDF of the book. With `under`, its bookmarks go under one of that title, inside the previous part's."""

    def __init__(self, content: bytes, under: str | None = None) -> None:
        self.pdf, self.under = open_pdf(content), under
        self.anchors = anchors(self.pdf)
        self.length = self.anchors[_LEFT_OUT].page if _LEFT_OUT in self.anchors else len(self.pdf.pages)

    def start(self, free_page: int) -> int:
        """What is printed on both sides of a sheet must start on a front, even if that leaves a page blank."""
        return free_page + (free_page % 2 if TWO_SIDED in self.anchors else 0)

    @cached_property
    def bookmarks(self) -> tuple[Bookmark, ...]:
        return self._kept(bookmarks(self.pdf))

    def _kept(self, marks: Iterable[Bookmark]) -> tuple[Bookmark, ...]:
        return tuple(replace(mark, children=self._kept(mark.children)) for mark in marks if mark.page < self.length)


def outline(parts: Sequence[Part], first_page: int = 0) -> list[Bookmark]:
    """The parts' bookmarks, with their pages in the book."""
    marks: list[Bookmark] = []
    for part in parts:
        first_page = part.start(first_page)
        own = _shifted(part.bookmarks, first_page)
        if part.under and marks:
            marks[-1] = replace(
                marks[-1], children=(*marks[-1].children, Bookmark(part.under, first_page, children=own))
            )
        else:
            marks += own
        first_page += part.length
    return marks


def _shifted(marks: Iterable[Bookmark], offset: int) -> tuple[Bookmark, ...]:
    return tuple(replace(mark, page=mark.page + offset, children=_shifted(mark.children, offset)) for mark in marks)


def bind(parts: Sequence[Part], fingerprint: str) -> Printed:
    """The first part must hold every digit of the folio font, if only on a page that is left out."""
    book = _Book(parts)
    return finish(book.pdf, parts[0].pdf, fingerprint)


@dataclass
class _Placed:
    part: Part
    start: int
    pages: list[pikepdf.Page]


class _Book:
    def __init__(self, parts: Sequence[Part]) -> None:
        self.pdf = pikepdf.new()
        placed = [self._append(part) for part in parts]
        self._pages = list(self.pdf.pages)
        self._streams: dict[bytes, pikepdf.Object] = {}
        fonts = folio_fonts(placed[0].pages[0])
        complete = FolioFont.read(next(iter(fonts.values()))) if fonts else None
        # A link to a page that was left out leads to the same anchor further on, in the book's one rules reference.
        shared = {name: mark for each in placed for name, mark in self._anchors(each).items()}
        fields = []
        for number, each in enumerate(placed):
            if complete and each.start:
                renumber(self.pdf, each.pages, each.start, complete)
            fields += self._mend_annotations(each, f"part{number}-", shared | self._anchors(each))
            self._share_fonts(each.pages[0].obj.Resources.get("/Font", {}))
        self._gather_form(placed, fields)
        with self.pdf.open_outline() as tree:
            tree.root.extend(map(self._outline_item, outline(parts)))
        self.pdf.Root.PageMode = pikepdf.Name.UseOutlines

    def _append(self, part: Part) -> _Placed:
        start = part.start(len(self.pdf.pages))
        if start > len(self.pdf.pages):
            blank = self.pdf.add_blank_page()
            blank.obj.MediaBox = list(part.pdf.pages[0].mediabox)
        for page in part.pdf.pages[: part.length]:
            # Tags are not carried over, and without these nothing drags the old tree along.
            for holder in (page.obj, *page.obj.get("/Annots", ())):
                for key in ("/StructParents", "/StructParent", "/P"):
                    if key in holder:
                        del holder[key]
            self.pdf.pages.append(page)
        return _Placed(part, start, list(self.pdf.pages[start:]))

    def _anchors(self, placed: _Placed) -> dict[str, Bookmark]:
        kept = (mark for mark in placed.part.anchors.values() if mark.page < placed.part.length)
        return {mark.title: mark for mark in _shifted(kept, placed.start)}

    def _destination(self, mark: Bookmark) -> pikepdf.Array:
        return pikepdf.Array([self._pages[mark.page].obj, *mark.view])

    def _mend_annotations(self, placed: _Placed, prefix: str, marks: dict[str, Bookmark]) -> list[pikepdf.Object]:
        """Gives the form fields, which have been renamed so that two stories' boxes are not one."""
        fields = []
        for note in (note for page in placed.pages for note in page.obj.get("/Annots", ())):
            address = str(note.A.get("/URI", "")) if "/A" in note else ""
            if "/T" in note:
                note.T = f"{prefix}{note.T}"
                fields.append(note)
            elif address.startswith(PAGE_LINK):
                del note["/A"]
                note.Dest = self._destination(Bookmark("", int(address.removeprefix(PAGE_LINK)) - 1))
            elif "/Dest" in note:
                note.Dest = self._destination(marks.get(str(note.Dest), Bookmark("", placed.start)))
        return fields

    def _gather_form(self, placed: list[_Placed], fields: list[pikepdf.Object]) -> None:
        fonts = pikepdf.Dictionary()
        for each in placed:
            notes = (note for page in each.pages for note in page.obj.get("/Annots", ()))
            appearances = {str(note.DA) for note in notes if "/DA" in note}
            for name, font in each.pages[0].obj.Resources.get("/Font", {}).items():
                if name not in fonts and any(name in appearance for appearance in appearances):
                    fonts[name] = font
        form = pikepdf.Dictionary(Fields=pikepdf.Array(fields), DR=pikepdf.Dictionary(Font=fonts), NeedAppearances=True)
        self.pdf.Root.AcroForm = form

    def _share_fonts(self, fonts: pikepdf.Object | dict[str, pikepdf.Object]) -> None:
        """A form's font is embedded whole in every part, and the book needs it once."""
        for _, font in fonts.items():
            for descendant in font.get("/DescendantFonts", ()):
                for holder, key in ((font, "/ToUnicode"), (descendant.FontDescriptor, "/FontFile2")):
                    if key in holder:
                        digest = hashlib.sha256(holder[key].read_raw_bytes()).digest()
                        holder[key] = self._streams.setdefault(digest, holder[key])

    def _outline_item(self, mark: Bookmark) -> pikepdf.OutlineItem:
        item = pikepdf.OutlineItem(mark.title, self._destination(mark))
        item.children.extend(map(self._outline_item, mark.children))
        item.is_closed = True
        return item
