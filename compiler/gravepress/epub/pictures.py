"""Pictures in the two formats that every reader shows, and no larger than shops take."""

import copy
import io
from xml.etree.ElementTree import Element, tostring

import PIL.Image

from gravepress.files.data_addresses import data_address
from gravepress.files.images import Image
from gravepress.files.pictures import open_picture
from gravepress.files.rasterising import rasterise

LONGEST_SIDE = 2000

_SVG = "{http://www.w3.org/2000/svg}"
# A larger PNG is a painting or a photograph, which a JPEG holds in far less.
_LARGEST_PNG = 400_000
_QUALITY = 85


def opened(content: bytes, name: str) -> PIL.Image.Image:
    """On white, since black lines on nothing are lost in a reader's night mode."""
    picture = open_picture(rasterise(content, name).content if name.lower().endswith(".svg") else content, name)
    if not picture.has_transparency_data:
        return picture if picture.mode in ("L", "RGB") else picture.convert("RGB")
    picture = picture.convert("RGBA")
    backing = PIL.Image.new("RGB", picture.size, "white")
    backing.paste(picture, mask=picture)
    return backing


def saved(picture: PIL.Image.Image, format: str) -> Image:
    file = io.BytesIO()
    picture.save(file, format, quality=_QUALITY)
    return Image(file.getvalue(), ".jpg" if format == "JPEG" else ".png", picture.size)


def for_book(content: bytes, name: str) -> Image:
    picture = opened(content, name)
    is_photo, is_small = picture.format == "JPEG", max(picture.size) <= LONGEST_SIDE
    if is_photo and is_small:
        return Image(content, ".jpg", picture.size)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    if not is_photo and len((exact := saved(picture, "PNG")).content) <= _LARGEST_PNG:
        return exact
    return saved(picture, "JPEG")


def drawing_file(drawing: Element, background: Image | None) -> bytes:
    """An `svg` of a page as a file of its own. Few readers draw one, and none has its fonts."""
    root = copy.deepcopy(drawing)
    root.tail = None
    root.attrib.pop("style", None)
    if background:
        address = data_address(background.content, "image/png" if background.suffix == ".png" else "image/jpeg")
        root.insert(0, Element(f"{_SVG}image", {"href": address, "width": "100%", "height": "100%"}))
    for each in root.iter():
        each.attrib.pop("xmlns", None)
        if each.tag == f"{_SVG}a":
            each.tag, each.attrib = f"{_SVG}g", {}
    return tostring(root, encoding="unicode").encode(errors="replace")
