"""What went wrong in print, traced back to the source."""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from fontTools.ttLib import TTFont, TTLibError

from gravepress.core.names import fold
from gravepress.core.places import Place, Text
from gravepress.core.problems import Log, listed, quoted
from gravepress.model.source import Source
from gravepress.pdf.jobs import Flaws
from gravepress.theme.fonts import FALLBACK_FONTS
from gravepress.theme.rendering import Theme

_BEYOND_LATIN_1 = re.compile("[^\x00-\xff–—‘’“”…]")
_MOST_REPORTS = 10
_GOOD_PIXELS_AN_INCH = 300


def proofread(source: Source, flaws: Iterable[Flaws], theme: Theme) -> Log:
    log = Log()
    _report_missing_glyphs(source, theme, log)
    coarsest: dict[tuple[int, int], int] = {}
    overflowing: dict[Place, Text] = {}
    for each in flaws:
        for size, resolution in each.coarse:
            coarsest[size] = min(resolution, coarsest.get(size, resolution))
        for text in each.overflowing[:100]:
            written = _written(text, source)
            overflowing.setdefault(written.place, written)
        for name in each.spilling:
            message = f"the {name.replace('-', ' ')} does not fit on one page even in small type, and runs on"
            log.report("overflow", source.front.key.place, message, "shorten what is printed there")
    by_line = {text.place.line: text for text in reversed(overflowing.values())}
    for _, text in sorted(by_line.items())[:_MOST_REPORTS]:
        help = "shorten it; in a table, use fewer columns"
        log.report("overflow", text.place, f"{quoted(text)} runs out of its space in print", help)
    _report_coarse(source, coarsest, log)
    return log


def _writing(source: Source) -> Iterator[Text]:
    roots = [source.front, *(roll.value for roll in source.rolls.values())]
    for value in (value for root in roots for value in root.walk() if value.key != "ignore"):
        yield from [value.key] if value.prose else [value.key, value.text]
    yield from (section.heading for section in source.sections)
    yield from (handout.title for handout in source.handouts)
    yield from (line for prose in source.prose for line in prose.lines())


def _written(printed: str, source: Source) -> Text:
    """The writer's words that came out as these: the same ones, or failing that some that hold or start them."""
    wanted, texts = fold(printed), [(fold(text), text) for text in _writing(source) if text]
    tests = (wanted.__eq__, lambda own: wanted in own, lambda own: len(own) > 3 and own in wanted)
    fits = (text for test in tests for own, text in texts if test(own))
    return next(fits, Text(printed, source.front.key.place))


def _report_missing_glyphs(source: Source, theme: Theme, log: Log) -> None:
    seen: set[str] = set()
    for text in _writing(source):
        marks = [mark for mark in _BEYOND_LATIN_1.finditer(text) if mark[0] not in seen and _is_missing(mark[0], theme)]
        if marks and len(log.entries) < _MOST_REPORTS:
            missing = list(dict.fromkeys(mark[0] for mark in marks))
            seen.update(missing)
            names = listed([f"“{each}” (U+{ord(each):04X})" for each in missing], most=4)
            help = "it may print as an empty box; use another character, or add a font that has it to your theme"
            log.report("missing-glyph", text.part(*marks[0].span()).place, f"the theme's fonts have no {names}", help)


def _is_missing(character: str, theme: Theme) -> bool:
    if unicodedata.category(character) in ("Cf", "Zs") or "VARIATION" in unicodedata.name(character, ""):
        return False
    own = (
        name
        for name, file in theme.files.items()
        if file.shown_as and name.endswith((".ttf", ".otf", ".woff", ".woff2"))
    )
    return not any(ord(character) in _repertoire(theme.files[name].content) for name in (*FALLBACK_FONTS, *own))


@cache
def _repertoire(font: bytes) -> frozenset[int]:
    try:
        return frozenset(TTFont(io.BytesIO(font), lazy=True).getBestCmap() or ())
    except (TTLibError, KeyError, AssertionError):
        return frozenset()


def _report_coarse(source: Source, coarsest: dict[tuple[int, int], int], log: Log) -> None:
    shown = [(source.images[each], each.place) for each in source.elements() if each in source.images]
    for image, place in [*shown, *([(source.cover, source.front["cover"].place)] if source.cover else [])]:
        if image.pixels in coarsest:
            resolution = max(coarsest[image.pixels], 1)
            message = f"this picture prints at {resolution} pixels an inch, and will look blurred"
            wanted = min(round(image.pixels[0] * _GOOD_PIXELS_AN_INCH / resolution, -1), 2550)
            log.report("low-resolution", place, message, f"use one about {wanted:.0f} pixels wide or more, or an SVG")
