"""Merges prepared parts into one book, with their page numbers, links, bookmarks and form fields all still right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pikepdf

from gravepress.core.book_links import PAGE_LINK
from gravepress.pdf.documents import finish, open_pdf
from gravepress.pdf.jobs import TWO_SIDED, Bookmark, Printed
from gravepress.pdf.merge.outlines import Part, outline, referred_to, shifted, starts
from gravepress.pdf.merge.page_numbers import folio_fonts, fullest_folio_font
from gravepress.pdf.merge.parts import blank_like, destination

_MOST_UNUSED = 40


@dataclass
class _Copied:
    pages: list[pikepdf.Page]
    form: pikepdf.Object
    fonts: dict[str, pikepdf.Object]
    # Each link out of the part, with an anchor, a reference or a page of the book.
    loose: list[tuple[pikepdf.Object, str | int]]


class Book:
    """It keeps the parts that it has copied, for the next merge. Those that are not merged leave no trace."""

    def __init__(self, fetch: Callable[[str], bytes]) -> None:
        self._fetch = fetch
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._pdf = pikepdf.new()
        self._copied: dict[str, _Copied] = {}
        self._shared: dict[str, pikepdf.Object] = {}

    def merge(
        self, parts: Sequence[Part], names: Sequence[str], first: bytes, fingerprint: str, folio: bytes | None = None
    ) -> Printed:
        """`first` is the first part's own PDF, and gives the title. It, or else `folio`, must hold every digit."""
        if len(self._copied) > len(names) + _MOST_UNUSED:
            self._start_afresh()
        for name in (name for name in names if name not in self._copied):
            with open_pdf(self._fetch(name)) as source:
                self._copied[name] = self._copy(source)
        pdf, copies = self._pdf, [self._copied[name] for name in names]
        del pdf.pages[:]
        for key in set(pdf.Root.keys()) - {"/Type", "/Pages"}:
            del pdf.Root[key]
        pages: list[pikepdf.Page] = []
        for copy, start in zip(copies, starts(parts), strict=True):
            pages += [*([blank_like(pdf, copy.pages[0])] if start > len(pages) else []), *copy.pages]
        for page in pages:
            pdf.pages.append(page)
        _tie_loose_links(parts, copies, pages)
        with pdf.open_outline() as tree:
            tree.root.extend(_outline_item(mark, pages) for mark in outline(parts))
        pdf.Root.PageMode = pikepdf.Name.UseOutlines
        self._share_folio_font(copies, folio)
        fonts = {name: font for each in reversed(copies) for name, font in each.fonts.items()}
        pdf.Root.AcroForm = pikepdf.Dictionary(
            Fields=[field for each in copies for field in each.form.Fields.as_list()],
            DR=pikepdf.Dictionary(Font=pikepdf.Dictionary(fonts)),
            NeedAppearances=any(each.form.NeedAppearances for each in copies),
        )
        if any(TWO_SIDED in part.contents.anchors for part in parts):
            pdf.Root.ViewerPreferences = pikepdf.Dictionary(
                PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipLongEdge
            )
        return finish(pdf, open_pdf(first), fingerprint)

    def _copy(self, source: pikepdf.Pdf) -> _Copied:
        """The same fonts, icons and covers recur in story after story, and each is copied once."""
        listed, resources = source.Root.AcroForm.Shared, source.pages[0].obj.Resources
        shared = [(kind, name, str(key)) for kind, named in listed.items() for name, key in named.items()]
        for kind, name, key in shared:
            if key not in self._shared:
                self._shared[key] = self._pdf.copy_foreign(resources[kind][name])
            del resources[kind][name]
        del source.Root.AcroForm["/Shared"]
        pages = [pikepdf.Page(self._pdf.copy_foreign(page.obj)) for page in source.pages]
        form, resources = self._pdf.copy_foreign(source.Root.AcroForm), pages[0].obj.Resources
        for kind, name, key in shared:
            resources[kind][name] = self._shared[key]
        fonts = {str(name): resources.Font[str(name)] for name in form.Fonts.as_list()}
        return _Copied(pages, form, fonts, [(link, _take_target(link)) for link in form.Loose.as_list()])

    def _share_folio_font(self, copies: Sequence[_Copied], folio: bytes | None) -> None:
        complete = fullest_folio_font(copies[0].pages[0])
        if folio:
            with open_pdf(folio) as source:
                font = fullest_folio_font(source.pages[0])
                complete = self._pdf.copy_foreign(font) if font else None
        for each in (each for each in copies if each.form.Renumbered):
            for name in folio_fonts(each.pages[0]):
                each.pages[0].obj.Resources.Font[name] = complete


def _take_target(link: pikepdf.Object) -> str | int:
    if "/A" not in link:
        return str(link.Dest)
    address = str(link.A.URI)
    del link["/A"]
    return int(address.removeprefix(PAGE_LINK)) - 1 if address.startswith(PAGE_LINK) else address


def _tie_loose_links(parts: Sequence[Part], copies: Sequence[_Copied], pages: Sequence[pikepdf.Page]) -> None:
    """A link to a page that was left out leads to the same anchor further on, in its game's one rules reference."""
    ahead = {address: (mark, 0) for address, mark in referred_to(parts).items()}
    for part, start, copy in reversed(list(zip(parts, starts(parts), copies, strict=True))):
        for link, target in copy.loose:
            fallback = Bookmark("", 0), start
            mark, offset = ahead.get(target, fallback) if isinstance(target, str) else (Bookmark("", target), 0)
            link.Dest = destination(shifted([mark], offset)[0], pages)
        ahead |= {name: (mark, start) for name, mark in part.contents.anchors.items()}


def _outline_item(mark: Bookmark, pages: Sequence[pikepdf.Page]) -> pikepdf.OutlineItem:
    item = pikepdf.OutlineItem(mark.title, destination(mark, pages))
    item.children.extend(_outline_item(child, pages) for child in mark.children)
    item.is_closed = True
    return item
