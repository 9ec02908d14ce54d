"""Some marks of a page as pixels, by PDFium."""

import io
import math
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pikepdf
import pypdfium2
from PIL import Image, ImageFilter

from gravepress.pdf.press.resources import Names

# 360 pixels an inch. A whole number keeps the pixels on the grid of points.
_PIXELS_A_POINT = 5
_ZLIB_LEVEL = 4


class Area(NamedTuple):
    """In whole points, from the bottom left."""

    left: int
    bottom: int
    right: int
    top: int

    @classmethod
    def around(cls, box: Sequence[float]) -> "Area":
        return cls(math.floor(box[0]), math.floor(box[1]), math.ceil(box[2]), math.ceil(box[3]))


class Patch(NamedTuple):
    """An opaque picture, as deflated RGB. `placing` clips it to its shape, and moves it to its place."""

    pixels: bytes
    size: tuple[int, int]
    placing: bytes


def rendered(content: bytes, names: Names, area: Area, scale: int = 1, on_white: bool = True) -> Image.Image:
    saved = io.BytesIO()
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page()
        page.obj.MediaBox, page.obj.Contents = list(area), pdf.make_stream(content)
        page.obj.Resources = pdf.copy_foreign(names.pdf.make_indirect(names.resources_for(content)))
        pdf.save(saved, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    with pypdfium2.PdfDocument(saved.getvalue()) as document:
        bitmap = document[0].render(scale=scale, fill_color=(255, 255, 255, 255 * on_white))
        picture: Image.Image = bitmap.to_pil().convert("RGB" if on_white else "RGBA")
        return picture


def patches(changes: bytes, result: bytes, names: Names, page: Area) -> list[Patch]:
    """What `result` draws, wherever `changes` draws anything. There is none if that is nowhere."""
    alpha = rendered(changes, names, page, on_white=False).getchannel("A")
    touched = alpha.point(lambda level: 255 * bool(level)).filter(ImageFilter.MaxFilter(3))
    if not (box := touched.getbbox()):
        return []
    area = Area(page.left + box[0], page.top - box[3], page.left + box[2], page.top - box[1])
    picture = rendered(result, names, area, _PIXELS_A_POINT)
    place = f"{area.right - area.left} 0 0 {area.top - area.bottom} {area.left} {area.bottom} cm"
    placing = "\n".join([*_rectangles(touched.crop(box), area), "W n", place])
    return [Patch(zlib.compress(picture.tobytes(), _ZLIB_LEVEL), picture.size, placing.encode())]


def _rectangles(touched: Image.Image, area: Area) -> Iterator[str]:
    """Its shape, so that words beside it are not covered by a picture of themselves. They overlap, to leave no seam."""
    cells, row = touched.tobytes(), 0
    for line, same in groupby(cells[start : start + touched.width] for start in range(0, len(cells), touched.width)):
        height = len(list(same))
        row += height
        for run in re.finditer(rb"\xff+", line):
            yield f"{area.left + run.start()} {area.top - row} {len(run[0])} {height + 0.5} re"
