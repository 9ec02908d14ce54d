"""The colours of a drawn cover: one of the theme's palettes, or its lights and darks in a project's own inks."""

import colorsys
import re
from collections.abc import Mapping, Sequence

# Runs of shades, by what they colour: `ground`, `light` and `trim`.
Palette = Mapping[str, Sequence[str]]

_COLOUR = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')
# Which ink each run takes, 0 for the main and 1 for the second. Covers take these in turn.
_INKINGS = (
    {"ground": 0, "light": 1, "trim": 1},
    {"ground": 1, "light": 0, "trim": 0},
    {"ground": 0, "light": 1, "trim": 0},
    {"ground": 0, "light": 0, "trim": 1},
)
_YELLOWS = (40 / 360, 70 / 360)


def recolour(drawing: str, drawn_in: Palette, palette: Palette) -> str:
    """Colours that are not of `drawn_in`, such as those of bone and blood, stay."""
    swaps = {old: new for run in drawn_in for old, new in zip(drawn_in[run], palette[run], strict=True)}
    return _COLOUR.sub(lambda found: swaps.get(found[0], found[0]), drawing)


def in_inks(palette: Palette, inks: tuple[str, str], turn: int) -> Palette:
    """Each shade stays as light as it was, so that the drawing still reads whatever the inks are."""
    inking = _INKINGS[turn % len(_INKINGS)]
    return {run: [_shade(inks[inking[run]], _lightness(_rgb(each))) for each in palette[run]] for run in palette}


def _shade(ink: str, lightness: float) -> str:
    own = _lightness(_rgb(ink))
    if abs(own - lightness) < 0.05:
        return ink
    hue, _, saturation = colorsys.rgb_to_hls(*_rgb(ink))
    if _YELLOWS[0] < hue < _YELLOWS[1] and lightness < own:
        # A dark yellow is olive, where a painter would use amber.
        hue -= (own - lightness) * 0.09
    if lightness > own:
        # Or the tint of a deep ink would be neon.
        saturation *= 1 - (lightness - own) * 0.45
    low, high = 0.0, 1.0
    for _ in range(10):
        middle = (low + high) / 2
        rgb = colorsys.hls_to_rgb(hue, middle, saturation)
        low, high = (middle, high) if _lightness(rgb) < lightness else (low, middle)
    return "#" + bytes(round(each * 255) for each in rgb).hex()


def _rgb(colour: str) -> list[float]:
    return [each / 255 for each in bytes.fromhex(colour[1:])]


def _lightness(rgb: Sequence[float]) -> float:
    return 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]
