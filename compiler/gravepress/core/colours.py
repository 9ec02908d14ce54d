"""Colours as `#rrggbb`: reading them, their contrast, and lighter and darker kin. Lightness is OKLCH's, from 0 to 1."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_Matrix = tuple[tuple[float, float, float], ...]
_RGB_TO_CONES: _Matrix = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_LAB: _Matrix = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_CONES: _Matrix = (
    (1, 0.3963377774, 0.2158037573),
    (1, -0.1055613458, -0.0638541728),
    (1, -0.0894841775, -1.2914855480),
)
_CONES_TO_RGB: _Matrix = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)
_STEPS = 100
_LONGEST = 100


class Oklch(NamedTuple):
    lightness: float
    chroma: float
    hue: float

    @classmethod
    def of(cls, colour: str) -> "Oklch":
        lightness, a, b = _times(_CONES_TO_LAB, [math.cbrt(each) for each in _times(_RGB_TO_CONES, _linear(colour))])
        return cls(lightness, math.hypot(a, b), math.atan2(b, a))

    @property
    def colour(self) -> str:
        """One that is too vivid for a screen keeps its lightness and hue."""
        lightness = min(max(self.lightness, 0), 1)
        for share in range(20, -1, -1):
            chroma = self.chroma * share / 20
            cones = _times(_LAB_TO_CONES, (lightness, chroma * math.cos(self.hue), chroma * math.sin(self.hue)))
            light = _times(_CONES_TO_RGB, [each**3 for each in cones])
            if all(-0.0005 <= each <= 1.0005 for each in light):
                break
        return _hex([12.92 * each if each <= 0.0031308 else 1.055 * each ** (1 / 2.4) - 0.055 for each in light])


def read_colour(typed: str) -> str | None:
    """Any solid colour of CSS. A name may have spaces, and hex digits may lack their #."""
    from tinycss2.color4 import parse_color  # Slow to load.

    text = typed.strip() if "(" in typed else re.sub(r"[\s_-]", "", typed)
    if len(text) > _LONGEST:
        return None
    found = parse_color(f"#{text}" if re.fullmatch(r"[0-9a-fA-F]+", text) else text)
    if found is None or isinstance(found, str) or found.alpha != 1:
        return None
    if not all(math.isfinite(each or 0) for each in found.coordinates):
        return None
    if found.space == "oklch":
        lightness, chroma, hue = (each or 0 for each in found.coordinates)
        return Oklch(lightness, min(chroma, 1), math.radians(hue)).colour
    return _hex([each or 0 for each in found.to("srgb").coordinates]) if found.space in ("srgb", "hsl", "hwb") else None


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=256)
def readable(colour: str, against: tuple[str, ...], ratio: float) -> str:
    """The nearest in lightness that has that contrast with them all; or, if none has, the best."""
    start, best = Oklch.of(colour), (0.0, colour)
    for step in (sign * count / _STEPS for count in range(_STEPS + 1) for sign in (-1, 1)):
        # A dark colour would turn grey as it got lighter, if it did not also get more vivid.
        chroma = start.chroma * min(1 + max(step, 0) / max(start.lightness, 0.2), 1.8)
        tried = Oklch(start.lightness + step, chroma, start.hue).colour if step else colour
        least = min(contrast(tried, each) for each in against)
        if least >= ratio:
            return tried
        best = max(best, (least, tried))
    return best[1]


def toned(colour: str, like: str) -> str:
    """In its own hue, but as light as `like`, and hardly more vivid."""
    own, model = Oklch.of(colour), Oklch.of(like)
    # In a pale tint even a little colour is meant, so it is measured against the room that there is for any.
    vividness = own.chroma * max(1, (1 - model.lightness) / max(1 - own.lightness, 0.1) / 2)
    return Oklch(model.lightness, min(vividness, model.chroma * 1.1), own.hue).colour


def shifted(colour: str, start: str, end: str) -> str:
    """What is to `colour` as `end` is to `start`, in lightness and vividness."""
    own, first, last = map(Oklch.of, (colour, start, end))
    chroma = own.chroma * min(last.chroma / max(first.chroma, 0.01), 1.5)
    return Oklch(own.lightness + last.lightness - first.lightness, chroma, own.hue).colour


def blended(one: str, other: str) -> str:
    """Halfway round the colour wheel, so that it is no muddier than they are."""
    first, second = sorted(map(Oklch.of, (one, other)), key=lambda each: -each.chroma)
    turn = math.remainder(second.hue - first.hue, math.tau) if second.chroma > 0.02 else 0
    lightness, chroma = (first.lightness + second.lightness) / 2, (first.chroma + second.chroma) / 2
    return Oklch(lightness, chroma, first.hue + turn / 2).colour


def _times(matrix: _Matrix, vector: Sequence[float]) -> list[float]:
    return [a * vector[0] + b * vector[1] + c * vector[2] for a, b, c in matrix]


def _linear(colour: str) -> list[float]:
    levels = (each / 255 for each in bytes.fromhex(colour[1:]))
    return [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in levels]


def _luminance(colour: str) -> float:
    red, green, blue = _linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _hex(levels: Sequence[float]) -> str:
    return "#" + bytes(round(min(max(each, 0), 1) * 255) for each in levels).hex()
