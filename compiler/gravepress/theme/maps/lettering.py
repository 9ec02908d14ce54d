"""Names and labels, measured and broken into lines.

Each line is drawn at exactly its measured length, so it keeps to its box even where another font stands in.
"""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from gravepress.files.fonts import FACES
from gravepress.theme.maps.geometry import Size

LEADING = 1.16

_AFTER_A_BREAK = re.compile(r"(?<= )|(?<=\w[-–—/])(?=\w)")
# A word may be this much longer than the measure before it is cut.
_LONG_WORD = 1.5


@dataclass(frozen=True)
class Style:
    file: str
    size: float

    def width(self, text: str) -> float:
        return sum(map(_advances(self.file), text)) * self.size


NAME = Style("FiraSansCondensed-Bold.ttf", 8.5)
LABEL = Style("FiraSansCondensed-Italic.ttf", 7.5)


@dataclass(frozen=True)
class Lettering:
    style: Style
    lines: tuple[str, ...]
    size: Size


@lru_cache(maxsize=1024)
def lettered(text: str, style: Style, measure: float) -> Lettering:
    """In as few lines as the measure allows, and those as even as can be."""
    words = [part for word in _AFTER_A_BREAK.split(text) for part in _cut(word, style, measure * _LONG_WORD)]
    lines = _filled(words, style, measure)
    while len(lines) > 1 and measure > 4 and len(narrower := _filled(words, style, measure - 4)) == len(lines):
        lines, measure = narrower, measure - 4
    return Lettering(style, lines, (max(map(style.width, lines)), len(lines) * style.size * LEADING))


def _filled(words: list[str], style: Style, measure: float) -> tuple[str, ...]:
    lines = words[:1]
    for word in words[1:]:
        if style.width((lines[-1] + word).rstrip()) <= measure:
            lines[-1] += word
        else:
            lines.append(word)
    return tuple(line.strip() for line in lines)


def _cut(word: str, style: Style, longest: float) -> Iterator[str]:
    start = 0
    for end in range(1, len(word.rstrip())):
        if style.width(word[start : end + 1]) > longest and not unicodedata.combining(word[end]):
            yield word[start:end]
            start = end
    yield word[start:]


@cache
def _advances(file: str) -> Callable[[str], float]:
    """The width of a character, in ems."""
    from fontTools.ttLib import TTFont  # Slow to load.

    font = TTFont(io.BytesIO(next(face for face in FACES if face.file == file).installed.read_bytes()), lazy=True)
    glyphs, metrics, em = font.getBestCmap(), font["hmtx"], font["head"].unitsPerEm

    @cache
    def advance(character: str) -> float:
        if glyph := glyphs.get(ord(character)):
            return float(metrics[glyph][0] / em)
        if unicodedata.category(character) in ("Mn", "Me", "Cf"):
            return 0
        return 0.6 if character.isalpha() and unicodedata.east_asian_width(character) not in "WF" else 1

    return advance
