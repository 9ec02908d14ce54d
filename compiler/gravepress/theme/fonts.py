"""The product's fonts, as files of a theme."""

import struct
from functools import cache
from importlib.resources import files

from gravepress.files.fonts import FACES, SYMBOL_FACES, Face

# Every list of families in a theme ends in these, so they decide which characters can be printed.
FALLBACK_FONTS = ("fonts/FiraSansCondensed-Regular.ttf", "fonts/NotoSerif.ttf")
SYMBOLS = frozenset("".join(face.letters for face in SYMBOL_FACES))
# WeasyPrint takes two files of one family, weight, style and width for the same font, and mixes up their letters.
# A browser, though, joins faces only if all of those are alike.
_WIDTHS_IN_PRINT = ("semi-condensed", "semi-expanded")
# WeasyPrint spaces the variable Noto Serif as regular even where it draws it bold, which is cramped and fails PDF/UA.
_BOLD_GREEK = (
    '@font-face { font-family: "Noto Serif"; font-weight: 700; src: url("fonts/FiraSansCondensed-Bold.ttf"); '
    "unicode-range: U+370-3FF, U+1F00-1FFF; }\n"
)
_VARIATION_TABLES = (b"fvar", b"gvar", b"avar", b"cvar", b"HVAR", b"MVAR", b"STAT")


@cache
def font_assets() -> dict[str, bytes]:
    """The font files, their licences, and the style sheets that name them."""
    widths = zip(SYMBOL_FACES, _WIDTHS_IN_PRINT, strict=True)
    in_print = (_rule(face, f" font-stretch: {width};") for face, width in widths)
    assets = {
        "fonts.css": "".join(map(_rule, FACES)).encode(),
        "symbols.screen.css": "".join(map(_rule, SYMBOL_FACES)).encode(),
        "symbols.print.css": "".join([*in_print, _BOLD_GREEK]).encode(),
    }
    for face in (*FACES, *SYMBOL_FACES):
        package = files(f"fontpkg_{face.package}")
        content = face.installed.read_bytes()
        assets[face.path] = _in_one_weight(content) if face.letters else content
        assets[f"fonts/licence-{face.package.replace('_', '-')}.txt"] = (package / "LICENSE").read_bytes()
    return assets


def _in_one_weight(font: bytes) -> bytes:
    """WeasyPrint measures a variable font in one weight and embeds it in another, which fails PDF/UA.

    So its variations are struck from the file's list of tables. Loading fontTools for that would slow every build.
    """
    end = 12 + 16 * int.from_bytes(font[4:6])
    kept = [font[at : at + 16] for at in range(12, end, 16) if font[at : at + 4] not in _VARIATION_TABLES]
    power = len(kept).bit_length() - 1
    counts = struct.pack(">4H", len(kept), 16 << power, power, 16 * len(kept) - (16 << power))
    return b"".join([font[:4], counts, *kept]).ljust(end, b"\0") + font[end:]


def _rule(face: Face, more: str = "") -> str:
    if face.letters:
        more += f" unicode-range: {', '.join(f'U+{ord(each):X}' for each in face.letters)};"
    return (
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
        f'src: url("{face.path}");{more} }}\n'
    )
