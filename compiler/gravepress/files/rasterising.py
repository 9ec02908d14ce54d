"""A writer's SVG as a PNG of what it shows. The file itself may hold hidden layers, covered words and notes."""

import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, SubElement

import PIL.Image
import tinycss2

from gravepress.core import limits
from gravepress.core.problems import listed, quoted
from gravepress.files import css, drawings
from gravepress.files.data_addresses import data_address, read_data_address
from gravepress.files.drawing_styles import font_faces, inline_styles
from gravepress.files.drawing_text import AS_PATHS, AS_PNG, slipping_text, undrawable_text
from gravepress.files.fonts import DRAWING_FACES
from gravepress.files.images import Image
from gravepress.files.pictures import SMALL_SIDE, open_picture, republish
from gravepress.files.reader import FileError

# A page, either way up, at 300 pixels an inch.
_SHORT_SIDE, _LONG_SIDE = 2550, 3300
# An icon may be enlarged, but hardly to fill a page.
_MOST_ENLARGED = 32
_DEEPEST_EMBEDDING = 4
_FAMILIES = {
    "font_family": "PT Serif",
    "serif_family": "PT Serif",
    "sans_serif_family": "Arimo",
    "monospace_family": "IBM Plex Mono",
    "cursive_family": "Kalam",
    "fantasy_family": "Luckiest Guy",
}
_MISSING_LETTER = re.compile(r"No fonts with a .*?/U\+([0-9A-F]+) character")
_UNREAD_VALUE = re.compile(r"Failed to parse (fill|stroke|opacity|clip-path|mask|filter|transform) value: '(.*\(.*)'")


def rasterise(content: bytes, name: str, small: bool = False) -> Image:
    preparation = _Preparation(name)
    root = preparation.prepared(content)
    width, fit = _enlarge(root, *((SMALL_SIDE, SMALL_SIDE) if small else (_SHORT_SIDE, _LONG_SIDE)))
    # resvg-py loads no font for a drawing without text of its own, though one embedded in it may have some.
    SubElement(root, "text")
    picture, complaints = _draw(drawings.serialise(root), preparation.fonts, fit, name)
    see_through = picture.getchannel("A").getextrema() != (255, 255)
    if not see_through:
        picture = picture.convert("RGB")
    saved = io.BytesIO()
    picture.save(saved, "PNG")
    flaws, aspect = tuple(dict.fromkeys([*preparation.flaws, *_flaws_in(complaints)])), picture.width / picture.height
    return Image(saved.getvalue(), ".png", None, aspect=aspect, width=width, flaws=flaws, see_through=see_through)


class _Preparation:
    """Makes a drawing, and those embedded in it, safe and plain enough for resvg. The limits are on all together."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._shapes = self._pixels = 0
        self.fonts: list[bytes] = []
        self.flaws: list[tuple[str, str]] = []

    def prepared(self, content: bytes, depth: int = 0) -> Element:
        root = drawings.parse_drawing(content, self._name)
        self.flaws += undrawable_text(root)
        self._shapes += drawings.make_safe(root, self._name, self._check_address)
        if self._shapes > limits.DRAWING_SHAPES or depth > _DEEPEST_EMBEDDING:
            raise drawings.too_complex(self._name)
        self.fonts += _embedded_fonts(root)
        embedded = [_family(face) for face in font_faces(root)]
        inline_styles(root)
        self.flaws += slipping_text(root, [*embedded, *(face.family for face in DRAWING_FACES)])
        for element in root.iter():
            for key, address in list(element.attrib.items()):
                if drawings.local_name(key) == "href" and address.strip()[:1] not in ("", "#"):
                    element.set(key, self._embedded(element, address.strip(), depth))
        return root

    def _check_address(self, address: str) -> None:
        if not address.startswith("data:image/svg+xml"):
            drawings.embedded_picture(address, self._name)

    def _embedded(self, image: Element, address: str, depth: int) -> str:
        if address.startswith("data:image/svg+xml"):
            inner = self.prepared(read_data_address(address), depth + 1)
            inner.attrib.setdefault("font-family", "serif")
            return data_address(drawings.serialise(inner), "image/svg+xml")
        picture = open_picture(drawings.embedded_picture(address, self._name), self._name)
        self._pixels += picture.width * picture.height
        if self._pixels > limits.IMAGE_PIXELS:
            message = f"the pictures in {quoted(self._name)} have more than {limits.IMAGE_PIXELS // 10**6} megapixels"
            raise FileError("limit", message, f"scale them down, {AS_PNG}")
        if not {"width", "height"} & image.attrib.keys():
            image.attrib |= {"width": str(picture.width), "height": str(picture.height)}
        # resvg obeys neither a photograph's colour profile nor its orientation.
        content, suffix, _ = republish(picture)
        return data_address(content, "image/png" if suffix == ".png" else "image/jpeg")


def _family(face: dict[str, list[object]]) -> str:
    return str(tinycss2.serialize(face.get("font-family", []))).strip(" \"'")


def _embedded_fonts(root: Element) -> Iterator[bytes]:
    """As plain font files, each under the name that the drawing gives it. A browser too skips a damaged one."""
    for face in font_faces(root):
        from fontTools.ttLib import TTFont

        for address, _, _ in css.references(tinycss2.serialize(face.get("src", []))):
            with suppress(Exception):  # fontTools raises many types for a damaged file.
                font, saved = TTFont(io.BytesIO(read_data_address(address))), io.BytesIO()
                font.flavor = None
                font["name"].removeNames(nameID=16)
                font["name"].removeNames(nameID=1)
                font["name"].setName(_family(face), 1, 3, 1, 0x409)
                font.save(saved)
                yield saved.getvalue()


def _enlarge(root: Element, short_side: int, long_side: int) -> tuple[int | None, dict[str, int]]:
    """Sets the size to draw at. Gives the drawing's own width, and resvg's options if only it can tell the shape."""
    width, height = (drawings.in_pixels(root.get(side, "")) for side in ("width", "height"))
    view = [drawings.in_pixels(number) for number in root.get("viewBox", "").replace(",", " ").split()[2:]]
    shape = (width, height) if width and height else view if len(view) == 2 and all(view) else None
    if shape is None:
        return None, {"width": short_side, "height": long_side}
    own_width = width or height * shape[0] / shape[1]
    if not view:
        root.set("viewBox", f"0 0 {width} {height}")
    drawn = shape[0] * min(short_side / min(shape), long_side / max(shape))
    drawn = min(drawn, own_width * _MOST_ENLARGED or drawn)
    sides = (max(round(drawn), 1), max(round(drawn * shape[1] / shape[0]), 1))
    # Rounding may change the shape by part of a pixel, which would leave a clear line along one edge.
    if not view or abs(view[0] * shape[1] - view[-1] * shape[0]) < 0.001 * view[0] * shape[1]:
        root.set("preserveAspectRatio", "none")
    root.attrib |= {"width": str(sides[0]), "height": str(sides[1])}
    return max(round(own_width), 1) if own_width else None, {}


def _draw(drawing: bytes, fonts: list[bytes], fit: dict[str, int], name: str) -> tuple[PIL.Image.Image, str]:
    """The picture, and what resvg had to say."""
    with TemporaryDirectory(prefix="gravepress-") as folder:
        files = [Path(folder, str(number)) for number in range(len(fonts) + 2)]
        for file, content in zip(files, (drawing, b"", *fonts), strict=True):
            file.write_bytes(content)
        font_files = [*(str(face.installed) for face in DRAWING_FACES), *map(str, files[2:])]
        options = {"skip_system_fonts": True, "font_files": font_files, "dpi": 96, **_FAMILIES, **fit}
        command = [sys.executable, "-P", str(Path(__file__).with_name("resvg_process.py")), *map(str, files[:2])]
        try:
            done = subprocess.run(
                command, input=json.dumps(options).encode(), capture_output=True, timeout=limits.DRAWING_SECONDS
            )
        except subprocess.TimeoutExpired:
            message = f"{quoted(name)} takes more than {limits.DRAWING_SECONDS} seconds to draw"
            raise FileError("limit", message, f"use fewer filters, {AS_PNG}") from None
        if done.returncode:
            help = f"check that it has a width and a height, and use fewer filters; {AS_PNG}"
            raise FileError("bad-image", f"{quoted(name)} cannot be drawn", help)
        picture = open_picture(files[1].read_bytes(), name).convert("RGBA")
    return picture, (done.stdout + done.stderr).decode(errors="replace")


def _flaws_in(complaints: str) -> Iterator[tuple[str, str]]:
    letters = dict.fromkeys(chr(int(code, 16)) for code in _MISSING_LETTER.findall(complaints))
    if shown := [f"“{letter}”" for letter in letters if letter.isprintable() and not "\ufe00" <= letter <= "\ufe0f"]:
        yield f"is published without {listed(shown, 'and', most=4)}, which our fonts lack", AS_PATHS
    if unread := _UNREAD_VALUE.search(complaints):
        yield f"is published without its {unread[1]} {quoted(unread[2])}", f"save it as plain SVG 1.1, {AS_PNG}"
