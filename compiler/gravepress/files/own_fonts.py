"""A project's font files: proved to be fonts, and measured."""

import io
import logging
import string
from dataclasses import dataclass

from gravepress.core.problems import quoted
from gravepress.files.reader import FileError

FONT_BYTES = 30_000_000
FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")

_SUFFIX_BY_MARK = {b"\0\1\0\0": ".ttf", b"true": ".ttf", b"OTTO": ".otf", b"wOFF": ".woff", b"wOF2": ".woff2"}
_MOST_UNPACKED = 2 * FONT_BYTES


@dataclass(frozen=True)
class FontFacts:
    """In ems, `width` is a capital's on average, and `lift` is how far capitals stand above the middle of a line."""

    suffix: str
    family: str
    weight: int
    is_italic: bool
    has_all_weights: bool
    width: float
    lift: float


def inspect_font(content: bytes, name: str) -> FontFacts:
    suffix = _SUFFIX_BY_MARK.get(content[:4], "")
    if suffix.startswith(".woff") and int.from_bytes(content[16:20]) > _MOST_UNPACKED:
        raise FileError("limit", f"{quoted(name)} unpacks to more than {_MOST_UNPACKED // 10**6} MB", "use another")
    help = "use a TTF, OTF, WOFF or WOFF2 file"
    if content.startswith(b"version https://git-lfs"):
        help = "it is a Git LFS pointer: run git lfs pull"
    elif content.startswith((b"PK", b"ttcf")):
        help = f"it is a bundle of several: unpack it, and {help}"
    refusal = FileError("invalid-value", f"{quoted(name)} is not a font that can be read", help)
    if not suffix:
        raise refusal
    # It remarks on the harmless oddities that many free fonts have.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    try:
        return _measured(content, suffix)
    except Exception:  # fontTools raises many types for a damaged file.
        raise refusal from None


def at_weight(content: bytes, weight: int, name: str) -> bytes:
    """A variable font as a plain one. WeasyPrint would draw it at one weight, and space it for another."""
    from fontTools.ttLib import TTFont  # Slow to load.
    from fontTools.varLib.instancer import instantiateVariableFont

    saved = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(content), recalcTimestamp=False)
        axes = {axis.axisTag: axis for axis in font["fvar"].axes}
        nearest = min(max(weight, axes["wght"].minValue), axes["wght"].maxValue)
        instantiateVariableFont(font, dict.fromkeys(axes) | {"wght": nearest}, inplace=True, optimize=False).save(saved)
    except Exception:  # As above.
        message = f"the weights of the variable font {quoted(name)} cannot be read"
        raise FileError("invalid-value", message, "use the family's static files instead") from None
    return saved.getvalue()


def _measured(content: bytes, suffix: str) -> FontFacts:
    from fontTools.pens.boundsPen import ControlBoundsPen  # Slow to load.
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(content), lazy=True)
    for tag in font.reader.tables:
        font.getTableData(tag)
    names, glyphs, em = font.getBestCmap(), font.getGlyphSet(), font["head"].unitsPerEm
    capitals = [glyphs[names[ord(each)]] for each in string.ascii_uppercase if ord(each) in names]
    tops = []
    for glyph in capitals:
        glyph.draw(pen := ControlBoundsPen(glyphs))
        tops.append(pen.bounds[3] if pen.bounds else 0)
    top = sorted(tops)[len(tops) // 3] if tops else 0.7 * em
    return FontFacts(
        suffix=suffix,
        family=font["name"].getBestFamilyName() or "",
        weight=font["OS/2"].usWeightClass if "OS/2" in font else 400,
        is_italic=bool(font["head"].macStyle & 2),
        has_all_weights="fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes),
        width=sum(glyph.width for glyph in capitals) / max(len(capitals), 1) / em,
        lift=(top - font["hhea"].ascent - font["hhea"].descent) / 2 / em,
    )
