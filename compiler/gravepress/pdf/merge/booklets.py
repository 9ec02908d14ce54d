"""Imposition for saddle stitching: two pages a side, in the order that folds into a booklet."""

import pikepdf

from gravepress.pdf.documents import finish, open_pdf
from gravepress.pdf.jobs import Printed


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page, from 0, of each side in printing order. Those past the last page are blank."""
    padded = -(-pages // 4) * 4
    return [(padded - 1 - side, side) if side % 2 == 0 else (side, padded - 1 - side) for side in range(padded // 2)]


def impose(content: bytes, fingerprint: str) -> Printed:
    with open_pdf(content) as source, pikepdf.new() as booklet:
        _, _, height, width = map(float, source.pages[0].mediabox)
        for pair in sides(len(source.pages)):
            side = booklet.add_blank_page(page_size=(width, height))
            side.obj.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary())
            placed = []
            for half, number in enumerate(pair):
                if number < len(source.pages):
                    name = pikepdf.Name(f"/Page{number}")
                    form = booklet.copy_foreign(source.pages[number].as_form_xobject())
                    side.obj.Resources.XObject[name] = form
                    space = pikepdf.Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                    placed.append(side.calc_form_xobject_placement(form, name, space, allow_expand=False))
            side.obj.Contents = booklet.make_stream(b"\n".join(placed))
        booklet.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipShortEdge)
        return finish(booklet, source, fingerprint)
