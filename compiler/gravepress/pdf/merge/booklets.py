"""Imposition for saddle stitching: two pages a side, in the order that folds into a booklet."""

import pikepdf

from gravepress.pdf.documents import finish, open_pdf
from gravepress.pdf.jobs import Printed

_POINTS_A_MILLIMETRE = 72 / 25.4


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page, from 0, of each side in printing order. Those past the last page are blank."""
    padded = -(-pages // 4) * 4
    return [(padded - 1 - side, side) if side % 2 == 0 else (side, padded - 1 - side) for side in range(padded // 2)]


def impose(
    content: bytes, fingerprint: str, sheet: tuple[float, float] | None = None, last_is_cover: bool = False
) -> Printed:
    """`sheet` is the paper to fold, upright and in millimetres, if that is not the pages' own. They never grow.

    Blanks make up a multiple of four: at the end, or before the last page if that is a cover.
    """
    with open_pdf(content) as source, pikepdf.new() as booklet:
        own = map(float, list(source.pages[0].mediabox)[2:])
        height, width = (each * _POINTS_A_MILLIMETRE for each in sheet) if sheet else own
        count = len(source.pages)
        shown = {number: number for number in range(count)}
        if last_is_cover and count > 1:
            shown[sides(count)[0][0]] = shown.pop(count - 1)
        for pair in sides(count):
            side = booklet.add_blank_page(page_size=(width, height))
            side.obj.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary())
            placed = []
            for half, number in enumerate(map(shown.get, pair)):
                if number is not None:
                    name = pikepdf.Name(f"/Page{number}")
                    form = booklet.copy_foreign(source.pages[number].as_form_xobject())
                    side.obj.Resources.XObject[name] = form
                    space = pikepdf.Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                    placed.append(side.calc_form_xobject_placement(form, name, space, allow_expand=False))
            side.obj.Contents = booklet.make_stream(b"\n".join(placed))
        booklet.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipShortEdge)
        return finish(booklet, source, fingerprint)
