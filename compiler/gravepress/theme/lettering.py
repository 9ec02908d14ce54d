"""The fonts and the text size of `look`, as CSS."""

import re
from collections.abc import Iterator

from gravepress.files.fonts import FACES
from gravepress.project.look import LARGE_PRINT, USUAL_TEXT_SIZE, Look
from gravepress.project.look_fonts import Family, Font

_USUAL_TEXT = "PT Serif"
# The widest capitals, in ems, that the sizes of a cover's title allow for.
_TITLE_WIDTH = 0.64
# In points. A sheet that is kept to one page starts no larger than its tables allow, and ends as small as it ever did.
_LARGEST_FITTED, _SECOND_FITTED, _SMALLEST_FITTED = 12, 10.4, 7.4
_LARGEST_PROP = 13
_LARGEST_FIGURES_IN_COLUMN, _LARGEST_FIGURES_ACROSS = 11, 20
_LARGEST_ON_SCREEN = 1.3


def fonts_used(look: Look) -> list[Font]:
    return [font for _, font, _, _ in _faces(look)]


def font_faces(look: Look, medium: str) -> str:
    paths = {(name, str(weight), style): font.path for name, font, weight, style in _faces(look)}
    if look.text and medium == "print":
        # A browser slants or thickens a font that lacks a style. In a PDF the emphasis would be lost.
        for face in (face for face in FACES if face.family == _USUAL_TEXT):
            paths.setdefault((_alias(look.text, "Text"), face.weight, face.style), face.path)
    return "".join(
        f'@font-face {{ font-family: "{name}"; font-weight: {weight}; font-style: {style}; src: url("../{path}"); }}\n'
        for (name, weight, style), path in paths.items()
    )


def font_variables(look: Look, usual: dict[str, str]) -> dict[str, str]:
    """Each list of families also ends in the look's, so a character that any of them has prints anywhere."""
    display, text = _alias(look.display, "Display"), _alias(look.text, "Text")
    firsts, found = {"display": display, "heading": display, "text": text, "label": ""}, {}
    for name, first in firsts.items() if display or text else ():
        *named, generic = usual[name].split(", ")
        lasts = [f'"{each}"' for each in (text, display) if each and each != first]
        found[name] = ", ".join([*([f'"{first}"'] if first else []), *named, *lasts, generic])
    if look.display:
        facts = look.display.regular.facts
        found["look-lift"] = f"{min(max(facts.lift, -0.2), 0.2):.3f}em"
        found["look-title"] = f"{_TITLE_WIDTH / min(max(facts.width, _TITLE_WIDTH), 2 * _TITLE_WIDTH):.2f}em"
    return found


def size_variables(look: Look, medium: str) -> dict[str, str]:
    size = look.text_size
    if size == USUAL_TEXT_SIZE:
        return {}
    if medium == "screen":
        # A reader has chosen a size for the screen already, so this only leans on it.
        return {"look-story": f"{min(max(size / USUAL_TEXT_SIZE, 1) ** 0.5, _LARGEST_ON_SCREEN):.2f}em"}
    sheet = LARGE_PRINT if size >= LARGE_PRINT else min(size, _LARGEST_FITTED)
    second = min(sheet * 0.91, _SECOND_FITTED)
    last = min(second, _SMALLEST_FITTED)
    steps = (sheet, second, (second * last) ** 0.5, last)
    sizes = {"look-text": size, "look-prop": min(size, _LARGEST_PROP)}
    # A table of figures cannot wrap, so it grows only as far as a column has room for it.
    figures = min(size, _LARGEST_FIGURES_ACROSS if size >= LARGE_PRINT else _LARGEST_FIGURES_IN_COLUMN)
    sizes |= {"look-figures": figures * 0.95, "look-odds": figures * 0.82}
    sizes |= {"look-snug-1": sheet * 0.92, "look-snug-2": sheet * 0.84}
    sizes |= {f"look-sheet-{number}": each for number, each in enumerate(steps)}
    return {name: f"{points:.2f}pt" for name, points in sizes.items()}


def _alias(family: Family | None, use: str) -> str:
    """A name of its own, so that the family is as it was wherever the theme uses it. Only letters reach the CSS."""
    return " ".join([use, *re.findall("[A-Za-z0-9]+", family.name[:60])]) if family else ""


def _faces(look: Look) -> Iterator[tuple[str, Font, int, str]]:
    if look.display:
        # As the family's only face it serves every weight, and being called bold it is never thickened.
        yield _alias(look.display, "Display"), look.display.regular, 700, "normal"
    if text := look.text:
        styles = {(400, "normal"): text.regular, (700, "normal"): text.bold}
        styles |= {(400, "italic"): text.italic, (700, "italic"): text.bold_italic}
        yield from ((_alias(text, "Text"), font, *style) for style, font in styles.items() if font)
