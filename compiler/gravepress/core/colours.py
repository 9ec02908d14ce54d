"""Colours as `#rrggbb`: reading them, their contrast, and lighter and darker kin. Lightness is OKLCH's, from 0 to 1."""

import math
import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from coloraide import Color

_STEPS = 100
_LONGEST = 100


class Oklch(NamedTuple):
    lightness: float
    chroma: float
    hue: float

    @classmethod
    def of(cls, colour: str) -> "Oklch":
        lightness, chroma, hue = _colour(colour).convert("oklch", norm=False).coords(nans=False)
        return cls(lightness, chroma, math.radians(hue))

    @property
    def colour(self) -> str:
        """One that is too vivid for a screen keeps its lightness and hue."""
        colour = _colour("oklch", (self.lightness, self.chroma, math.degrees(self.hue)))
        return colour.convert("srgb").to_string(hex=True, fit="raytrace")


@lru_cache(maxsize=1024)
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
    levels = found.to("srgb").coordinates if found.space in ("srgb", "hsl", "hwb") else ()
    return "#" + bytes(round(min(max(each or 0, 0), 1) * 255) for each in levels).hex() if levels else None


@lru_cache(maxsize=4096)
def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    return _colour(one).contrast(_colour(other))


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


@lru_cache(maxsize=1024)
def _colour(*given: Any) -> "Color":
    from coloraide import Color  # Slow to load.

    return Color(*given)
