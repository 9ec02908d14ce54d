"""One game's PDFs as one, to be printed on both sides. Whatever is handed out has a sheet of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gravepress.pdf.documents import LEFT_OUT, contents, open_pdf
from gravepress.pdf.jobs import TWO_SIDED, Bookmark, Contents, FolioFont, Printed
from gravepress.pdf.merge.book import Book
from gravepress.pdf.merge.outlines import Part, starts
from gravepress.pdf.merge.parts import prepare_part

_END_OF_COVER = "fitted-splash"

# The pages to take from a PDF, from 0. None is a blank one.
_Order = list[int | None]


class TablePart(NamedTuple):
    content: bytes
    title: str
    is_handed_out: bool


def bind_table(parts: Sequence[TablePart], folio: bytes, digits: FolioFont | None, name: str) -> Printed:
    """`folio` is a PDF that has all the `digits`. `name` becomes the identifier."""
    taken: list[tuple[TablePart, Contents, _Order]] = []
    has_rules = False
    for part in parts:
        with open_pdf(part.content) as pdf:
            whole = contents(pdf, whole=True)
        rules = whole.anchors.get(LEFT_OUT)
        pages = range(_after_cover(whole), rules.page if rules and has_rules else whole.length)
        has_rules |= rules is not None
        if pages:
            taken.append((part, whole, _with_backs(whole, pages) if part.is_handed_out else list(pages)))
    bound = [Part(_picked(part, whole, order)) for part, whole, order in taken]
    prepared = {
        str(number): prepare_part(part.content, own.contents, start, digits, order=order)
        for number, ((part, _, order), own, start) in enumerate(zip(taken, bound, starts(bound), strict=True))
    }
    return Book(prepared.__getitem__).merge(bound, list(prepared), parts[0].content, name, folio)


def _after_cover(whole: Contents) -> int:
    """Without its cover, a PDF of fronts and backs would have them the wrong way round."""
    cover = whole.anchors.get(_END_OF_COVER)
    return cover.page + 1 if cover and TWO_SIDED not in whole.anchors else 0


def _with_backs(whole: Contents, pages: range) -> _Order:
    """Two pages share a sheet only if they are of one thing, such as a character's sheet or a long letter."""
    if TWO_SIDED in whole.anchors:
        return list(pages)
    spans = ((mark, whole.anchors.get(_end_of(name))) for name, mark in whole.anchors.items())
    continued = {page for first, last in spans if last for page in range(first.page + 1, last.page + 1)}
    order: _Order = []
    for page in pages:
        order += [None, page] if len(order) % 2 and page not in continued else [page]
    return order


def _end_of(anchor: str) -> str:
    if anchor.startswith("fit-"):
        return anchor.replace("fit-", "fitted-", 1)
    return f"{anchor}-end" if anchor.startswith("both-sides-") else ""


def _picked(part: TablePart, whole: Contents, order: _Order) -> Contents:
    places = {page: place for place, page in enumerate(order)}

    def moved(marks: Iterable[Bookmark]) -> Iterator[Bookmark]:
        for mark in marks:
            children = tuple(moved(mark.children))
            yield from [replace(mark, page=places[mark.page], children=children)] if mark.page in places else children

    inner = whole.bookmarks[0].children if len(whole.bookmarks) == 1 else ()
    anchors = {
        name: replace(mark, page=places[mark.page]) for name, mark in whole.anchors.items() if mark.page in places
    }
    # That starts it on a front, and asks the printer for both sides.
    anchors |= {TWO_SIDED: Bookmark("", 0)} if part.is_handed_out else {}
    return Contents(len(order), (Bookmark(part.title, 0, children=tuple(moved(inner or whole.bookmarks))),), anchors)
