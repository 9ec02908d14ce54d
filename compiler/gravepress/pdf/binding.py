"""Binds finished PDFs into one book, with their page numbers, links, bookmarks and form fields all still right.

Each is first made into a gathering, for the page at which it will start. That is most of the work, and need not be done
again while it starts there.
"""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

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


@dataclass
class _Copied:
    """`source` stays open, since its streams are read only when the book is saved."""

    source: pikepdf.Pdf
    pages: list[pikepdf.Page]
    form: pikepdf.Object


class Book:
    """Gatherings may be copied in before it is known which are wanted. Those that are not bound leave no trace."""

    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        self._fetch, self._pdf = fetch, pikepdf.new()
        self._copied: dict[str, _Copied] = {}

    def copy_in(self, name: str) -> _Copied:
        if name not in self._copied:
            source = open_pdf(self._fetch(name))
            pages = [pikepdf.Page(self._pdf.copy_foreign(page.obj)) for page in source.pages]
            self._copied[name] = _Copied(source, pages, self._pdf.copy_foreign(source.Root.AcroForm))
        return self._copied[name]

    def bind(self, parts: Sequence[Part], names: Sequence[str], first: bytes, fingerprint: str) -> Printed:
        """`first` is the first part's own PDF. It gives the title, and must hold every digit of the folio font."""
        pdf, gatherings = self._pdf, [self.copy_in(name) for name in names]
        pages: list[pikepdf.Page] = []
        for gathering, start in zip(gatherings, starts(parts), strict=True):
            pages += [*([self._blank_like(gathering.pages[0])] if start > len(pages) else []), *gathering.pages]
        for page in pages:
            pdf.pages.append(page)
        _tie_loose_links(parts, gatherings, pages)
        with pdf.open_outline() as tree:
            tree.root.extend(_outline_item(mark, pages) for mark in outline(parts))
        pdf.Root.PageMode = pikepdf.Name.UseOutlines
        pdf.Root.AcroForm = pikepdf.Dictionary(
            Fields=[field for each in gatherings for field in each.form.Fields.as_list()],
            DR=pikepdf.Dictionary(Font=_share_fonts(gatherings)),
            NeedAppearances=True,
        )
        if any(TWO_SIDED in part.contents.anchors for part in parts):
            pdf.Root.ViewerPreferences = pikepdf.Dictionary(
                PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipLongEdge
            )
        return finish(pdf, open_pdf(first), fingerprint)

    def _blank_like(self, page: pikepdf.Page) -> pikepdf.Page:
        blank = pikepdf.Dictionary(
            Type=pikepdf.Name.Page,
            MediaBox=list(page.mediabox),
            Resources=pikepdf.Dictionary(),
            Contents=self._pdf.make_stream(b""),
        )
        return pikepdf.Page(self._pdf.make_indirect(blank))


def _tie_loose_links(parts: Sequence[Part], gatherings: Sequence[_Copied], pages: Sequence[pikepdf.Page]) -> None:
    """A link to a page that was left out leads to the same anchor further on, in its game's one rules reference."""
    ahead: dict[str, tuple[Bookmark, int]] = {}
    for part, start, gathering in reversed(list(zip(parts, starts(parts), gatherings, strict=True))):
        for link in gathering.form.Loose.as_list():
            if "/A" in link:
                mark, offset = Bookmark("", int(str(link.A.URI).removeprefix(PAGE_LINK)) - 1), 0
                del link["/A"]
            else:
                mark, offset = ahead.get(str(link.Dest), (Bookmark("", 0), start))
            link.Dest = _destination(shifted([mark], offset)[0], pages)
        ahead |= {name: (mark, start) for name, mark in part.contents.anchors.items()}


def _share_fonts(gatherings: Sequence[_Copied]) -> pikepdf.Dictionary:
    """Gives the forms' fonts. Each is embedded whole in every part, and the book needs it once."""
    form_fonts: dict[str, pikepdf.Object] = {}
    streams: dict[bytes, pikepdf.Object] = {}
    folio = next(iter(folio_fonts(gatherings[0].pages[0]).values()), None)
    for each in gatherings:
        for name in folio_fonts(each.pages[0]) if folio is not None else ():
            each.pages[0].obj.Resources.Font[name] = folio
        for name, font in each.form.Fonts.items():
            form_fonts.setdefault(name, font)
            for holder, key in _streams_of(font):
                holder[key] = streams.setdefault(holder[key].read_raw_bytes(), holder[key])
    return pikepdf.Dictionary(form_fonts)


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
