"""What a PDF shows, as PNG."""

import atexit
import io
import threading
import weakref

import pypdfium2
from PIL import Image, ImageChops, PngImagePlugin

from gravepress.core import limits

# PDFium must not be entered by two threads, and the preview has many.
_ONE_AT_A_TIME = threading.Lock()
# Nor may it be shut down under one. Its documents are closed by weakref's exit handler, which the first finalizer
# registers; handlers run last to first, so ours must come after that.
weakref.finalize(_ONE_AT_A_TIME, bool)
atexit.register(_ONE_AT_A_TIME.acquire, timeout=5)
_IDENTIFIER = "Identifier"
_PROP_PIXELS = 1200
# Pixels a point, for finding what is drawn; and the points left round it.
_COARSE, _BORDER = 0.25, 6


def page_sizes(content: bytes) -> list[tuple[float, float]]:
    """In points."""
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(content) as pdf:
        return [pdf.get_page_size(number) for number in range(len(pdf))]


def page_picture(content: bytes, number: int, scale: float) -> bytes | None:
    """The page, counted from 0, with its form fields. None if there is no such page."""
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(content) as pdf:
        if not 0 <= number < len(pdf):
            return None
        pdf.init_forms()
        if pdf.formenv:
            pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(pdf.formenv, 0)
        picture = pdf[number].render(scale=scale).to_pil().convert("RGB")
    return _saved(picture, compress_level=1)


def prop_picture(content: bytes, identifier: str) -> bytes:
    """All that is drawn, without the empty page round it. Any further pages go below the first."""
    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(content) as pdf:
        pages = [(page, _margins(page)) for page in pdf]
        widths = [page.get_width() - left - right for page, (left, _, right, _) in pages]
        heights = [page.get_height() - top - bottom for page, (_, bottom, _, top) in pages]
        scale = min(_PROP_PIXELS / max(widths), (limits.PICTURE_OF_A_HANDOUT_PIXELS - len(pages)) / sum(heights))
        pieces = [page.render(scale=scale, crop=margins).to_pil().convert("RGB") for page, margins in pages]
    picture = Image.new("RGB", (max(each.width for each in pieces), sum(each.height for each in pieces)), "white")
    top = 0
    for piece in pieces:
        picture.paste(piece, (0, top))
        top += piece.height
    notes = PngImagePlugin.PngInfo()
    notes.add_text(_IDENTIFIER, identifier)
    return _saved(picture, pnginfo=notes, compress_level=3)


def picture_identifier(content: bytes) -> str:
    with Image.open(io.BytesIO(content)) as picture:
        return str(picture.info.get(_IDENTIFIER, ""))


def _margins(page: pypdfium2.PdfPage) -> tuple[float, float, float, float]:
    """The empty points at its left, bottom, right and top."""
    coarse = page.render(scale=_COARSE).to_pil().convert("RGB")
    empty = Image.new("RGB", coarse.size, coarse.getpixel((0, coarse.height - 1)))
    left, top, right, bottom = ImageChops.difference(coarse, empty).getbbox() or (0, 0, coarse.width, coarse.width)
    pixels = left, coarse.height - bottom, coarse.width - right, top
    first, second, third, fourth = (max(each / _COARSE - _BORDER, 0) for each in pixels)
    return first, second, third, fourth


def _saved(picture: Image.Image, **options: object) -> bytes:
    saved = io.BytesIO()
    picture.save(saved, "PNG", **options)
    return saved.getvalue()
