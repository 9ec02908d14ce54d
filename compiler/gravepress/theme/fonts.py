"""The product's fonts, as files of a theme."""

from functools import cache
from importlib.resources import files

from gravepress.files.fonts import FACES, SYMBOL_FACES

# Every list of families in a theme ends in these, so they decide which characters can be printed.
FALLBACK_FONTS = ("fonts/FiraSansCondensed-Regular.ttf", "fonts/NotoSerif.ttf")
SYMBOLS = frozenset("".join(face.letters for face in SYMBOL_FACES))


@cache
def font_assets() -> dict[str, bytes]:
    """The font files, their licences, and the style sheet that names them."""
    assets, rules = {}, []
    for face in (*FACES, *SYMBOL_FACES):
        package = files(f"fontpkg_{face.package}")
        assets[face.path] = face.installed.read_bytes()
        assets[f"fonts/licence-{face.package.replace('_', '-')}.txt"] = (package / "LICENSE").read_bytes()
        only = f" unicode-range: {', '.join(f'U+{ord(each):X}' for each in face.letters)};" if face.letters else ""
        rules.append(
            f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
            f'src: url("{face.path}");{only} }}\n'
        )
    return {"fonts.css": "".join(rules).encode(), **assets}
