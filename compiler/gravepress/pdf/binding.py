"""Binds finished PDFs into one book, with their page numbers, links, bookmarks and form fields all still right.

Each is first made into a gathering, for the page at which it will start. That is most of the work, and need not be done
again while it starts there.
"""

import hashlib
import io
from collections.abc import Iterator, Sequence

import pikepdf

from gravepress.pdf.documents import finish, open_pdf
from gravepress.pdf.folios import FolioFont, folio_fonts, renumber
from gravepress.pdf.jobs import TWO_SIDED, Bookmark, Contents, Printed
from gravepress.pdf.outlines import Part, outline, shifted, starts

# A link to `page:12` leads to that page of the book.
PAGE_LINK = "page:"


def gather(content: bytes, contents: Contents, start: int, digits: FolioFont | None) -> bytes:
    """Besides its fields, its `/AcroForm` lists their `/Fonts`, and the `/Loose` links that lead out of it."""
    with open_pdf(content) as pdf:
        _strip(pdf, contents.length)
        pages = list(pdf.pages)
        if digits and start:
            renumber(pdf, pages, start, digits)
        fields, loose = [], []
        for note in (note for page in pages for note in page.obj.get("/Annots", ())):
            if "/T" in note:
                # So that two stories' boxes are not one.
                note.T = f"page{start + 1}-{note.T}"
                fields.append(note)
            elif "/Dest" in note and (mark := contents.anchors.get(str(note.Dest))):
                note.Dest = _destination(mark, pages)
            elif "/Dest" in note or ("/A" in note and str(note.A.get("/URI", "")).startswith(PAGE_LINK)):
                loose.append(note)
        appearances = {str(field.get("/DA", "")) for field in fields}
        fonts = {name: font for name, font in _fonts(pages[0]).items() if any(name in each for each in appearances)}
        pdf.Root.AcroForm = pdf.make_indirect(
            pikepdf.Dictionary(Fields=fields, Loose=loose, Fonts=pikepdf.Dictionary(fonts))
        )
        saved = io.BytesIO()
        pdf.save(saved, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        return saved.getvalue()


def _strip(pdf: pikepdf.Pdf, length: int) -> None:
    """Only the pages are carried over. Without these keys, nothing drags the tags and the rest along."""
    del pdf.pages[length:]
    for key in set(pdf.Root.keys()) - {"/Type", "/Pages"}:
        del pdf.Root[key]
    for holder in (each for page in pdf.pages for each in (page.obj, *page.obj.get("/Annots", ()))):
        for key in ("/StructParents", "/StructParent", "/P"):
            if key in holder:
                del holder[key]


def bind(parts: Sequence[Part], gatherings: Sequence[bytes], first: bytes, fingerprint: str) -> Printed:
    """`first` is the first part's own PDF. It gives the title, and must hold every digit of the folio font."""
    book = _Book()
    first_pages = starts(parts)
    # A link to a page that was left out leads to the same anchor further on, in its game's one rules reference.
    loose = [book.append(gathering, start) for gathering, start in zip(gatherings, first_pages, strict=True)]
    pages = list(book.pdf.pages)
    ahead: dict[str, Bookmark] = {}
    for part, start, links in reversed(list(zip(parts, first_pages, loose, strict=True))):
        for link in links:
            if "/A" in link:
                mark = Bookmark("", int(str(link.A.URI).removeprefix(PAGE_LINK)) - 1)
                del link["/A"]
            else:
                mark = ahead.get(str(link.Dest), Bookmark("", start))
            link.Dest = _destination(mark, pages)
        ahead |= {mark.title: mark for mark in shifted(part.contents.anchors.values(), start)}
    with book.pdf.open_outline() as tree:
        tree.root.extend(_outline_item(mark, pages) for mark in outline(parts))
    book.pdf.Root.PageMode = pikepdf.Name.UseOutlines
    book.pdf.Root.AcroForm = pikepdf.Dictionary(
        Fields=book.fields, DR=pikepdf.Dictionary(Font=pikepdf.Dictionary(book.form_fonts)), NeedAppearances=True
    )
    if any(TWO_SIDED in part.contents.anchors for part in parts):
        book.pdf.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipLongEdge
        )
    return finish(book.pdf, open_pdf(first), fingerprint)


class _Book:
    def __init__(self) -> None:
        self.pdf = pikepdf.new()
        self.fields: list[pikepdf.Object] = []
        self.form_fonts: dict[str, pikepdf.Object] = {}
        self._length = 0
        self._folio: pikepdf.Object | None = None
        self._streams: dict[bytes, pikepdf.Object] = {}
        # Their streams are read only when the book is saved.
        self._open: list[pikepdf.Pdf] = []

    def append(self, gathering: bytes, start: int) -> list[pikepdf.Object]:
        """Gives its loose links."""
        source = open_pdf(gathering)
        self._open.append(source)
        if start > self._length:
            self.pdf.add_blank_page().obj.MediaBox = list(source.pages[0].mediabox)
        for page in source.pages:
            self.pdf.pages.append(page)
        self._length = start + len(source.pages)
        listed = self.pdf.copy_foreign(source.Root.AcroForm)
        self.fields += listed.Fields.as_list()
        self.form_fonts = dict(listed.Fonts.items()) | self.form_fonts
        self._share_fonts(pikepdf.Page(self.pdf.copy_foreign(source.pages[0].obj)), listed.Fonts)
        return list(listed.Loose.as_list())

    def _share_fonts(self, page: pikepdf.Page, form_fonts: pikepdf.Object) -> None:
        """A form's font is embedded whole in every part, and the book needs it once."""
        for name, font in folio_fonts(page).items():
            self._folio = page.obj.Resources.Font[name] = font if self._folio is None else self._folio
        for holder, key in (place for _, font in form_fonts.items() for place in _streams_of(font)):
            holder[key] = self._streams.setdefault(hashlib.sha256(holder[key].read_raw_bytes()).digest(), holder[key])


def _fonts(page: pikepdf.Page) -> dict[str, pikepdf.Object]:
    return dict(page.obj.Resources.get("/Font", {}).items())


def _streams_of(font: pikepdf.Object) -> Iterator[tuple[pikepdf.Object, str]]:
    for descendant in font.get("/DescendantFonts", ()):
        places = ((font, "/ToUnicode"), (descendant.FontDescriptor, "/FontFile2"))
        yield from ((holder, key) for holder, key in places if key in holder)


def _destination(mark: Bookmark, pages: Sequence[pikepdf.Page]) -> pikepdf.Array:
    view = (pikepdf.Name.XYZ, *mark.point, 0) if mark.point else (pikepdf.Name.Fit,)
    return pikepdf.Array([pages[mark.page].obj, *view])


def _outline_item(mark: Bookmark, pages: Sequence[pikepdf.Page]) -> pikepdf.OutlineItem:
    item = pikepdf.OutlineItem(mark.title, _destination(mark, pages))
    item.children.extend(_outline_item(child, pages) for child in mark.children)
    item.is_closed = True
    return item
