"""The interior and the cover, as a printer takes them."""

import pikepdf

from gravepress.core.digests import Memory
from gravepress.core.printers import BLEED
from gravepress.pdf.documents import finish, open_pdf
from gravepress.pdf.jobs import Flaws, Printed
from gravepress.pdf.press.flattening import flatten

_POINTS_AN_INCH = 72
_BLEED = BLEED * _POINTS_AN_INCH
_KEPT = {"/Type", "/Pages", "/Lang", "/Parent", "/Contents", "/Resources", "/MediaBox"}

_Box = tuple[float, float, float, float]


def interior(
    content: bytes, trim: tuple[float, float], bleeds_inside: bool, fingerprint: str, remember: Memory
) -> Printed:
    """`content` has bleed on every side. `trim` is in inches."""
    width, height = (side * _POINTS_AN_INCH for side in trim)
    with open_pdf(content) as pdf:
        is_resized = any(_size(page.trimbox) != (round(width), round(height)) for page in pdf.pages)
        if len(pdf.pages) % 2:
            pdf.add_blank_page()
        for number, page in enumerate(pdf.pages, 1):
            inner = _BLEED * bleeds_inside
            left, right = (inner, _BLEED) if number % 2 else (_BLEED, inner)
            _frame(page, (-left, -_BLEED, width + right, height + _BLEED), (0, 0, width, height))
        printed = _finished(pdf, fingerprint, remember)
    said = "the theme gives some pages a size of their own, and the printer’s file cuts them to the book’s"
    return Printed(printed.content, printed.pages, Flaws(warnings=(said,) * is_resized))


def cover(content: bytes, fingerprint: str, remember: Memory) -> Printed:
    """The first page of `content` is the cover, with its bleed."""
    with open_pdf(content) as pdf:
        del pdf.pages[1:]
        left, bottom, right, top = map(float, pdf.pages[0].trimbox)
        trim = left + _BLEED, bottom + _BLEED, right - _BLEED, top - _BLEED
        _frame(pdf.pages[0], (left, bottom, right, top), trim)
        return _finished(pdf, fingerprint, remember)


def _size(box: pikepdf.Array) -> tuple[int, int]:
    rectangle = pikepdf.Rectangle(box)
    return round(rectangle.width), round(rectangle.height)


def _frame(page: pikepdf.Page, paper: _Box, trim: _Box) -> None:
    _strip(page.obj)
    page.obj.MediaBox = page.obj.BleedBox = [round(each, 3) + 0 for each in paper]
    page.obj.TrimBox = [round(each, 3) for each in trim]


def _strip(holder: pikepdf.Object) -> None:
    """Of annotations, forms, bookmarks, tags and all else that is not ink."""
    for key in set(holder.keys()) - _KEPT:
        del holder[key]


def _finished(pdf: pikepdf.Pdf, fingerprint: str, remember: Memory) -> Printed:
    _strip(pdf.Root)
    flatten(pdf, remember)
    return finish(pdf, pdf, fingerprint)
