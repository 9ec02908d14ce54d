"""The product's fonts, as files of a theme."""

from functools import cache
from importlib.resources import files

from gravepress.files.fonts import FACES, SYMBOL_FACES, Face

# Every list of families in a theme ends in these, so they decide which characters can be printed.
FALLBACK_FONTS = ("fonts/FiraSansCondensed-Regular.ttf", "fonts/NotoSerif.ttf")
SYMBOLS = frozenset("".join(face.letters for face in SYMBOL_FACES))
# WeasyPrint takes two files of one family, weight, style and width for the same font, and mixes up their letters.
# A browser, though, joins faces only if all of those are alike.
_WIDTHS_IN_PRINT = ("semi-condensed", "semi-expanded")


@cache
def font_assets() -> dict[str, bytes]:
    """The font files, their licences, and the style sheets that name them."""
    in_print = zip(SYMBOL_FACES, _WIDTHS_IN_PRINT, strict=True)
    assets = {
        "fonts.css": "".join(map(_rule, FACES)).encode(),
        "symbols.screen.css": "".join(map(_rule, SYMBOL_FACES)).encode(),
        "symbols.print.css": "".join(_rule(face, f" font-stretch: {width};") for face, width in in_print).encode(),
    }
    for face in (*FACES, *SYMBOL_FACES):
        package = files(f"fontpkg_{face.package}")
        assets[face.path] = face.installed.read_bytes()
        assets[f"fonts/licence-{face.package.replace('_', '-')}.txt"] = (package / "LICENSE").read_bytes()
    return assets


def _rule(face: Face, more: str = "") -> str:
    if face.letters:
        more += f" unicode-range: {', '.join(f'U+{ord(each):X}' for each in face.letters)};"
    return (
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
        f'src: url("{face.path}");{more} }}\n'
    )
