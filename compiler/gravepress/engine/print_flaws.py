"""What went wrong in print, traced back to the source."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from gravepress.core.media_types import media_type
from gravepress.core.names import fold
from gravepress.core.places import Place, SourceFile, Text
from gravepress.core.problems import Log, listed, quoted
from gravepress.files.images import Image
from gravepress.model.pictures import CoverChoice, has_bare_caption, picture_words, portraits_in
from gravepress.model.source import Source
from gravepress.pdf.jobs import FOLIO_FAMILY, Flaws
from gravepress.project.packs import Pack
from gravepress.schema.values import Value
from gravepress.theme.figures import UNDESCRIBED
from gravepress.theme.fonts import FALLBACK_FONTS, SYMBOLS

if TYPE_CHECKING:
    from gravepress.theme.rendering import Theme

_BEYOND_LATIN_1 = re.compile("[^\x00-\xff–—‘’“”…]")
_PAGE_NUMBER_RULE = re.compile(r"counter\([^()]*pages?\b|@(?:top|bottom|left|right)-|(?:\ba|\.thing)::?after|Folio")
_MOST_REPORTS = 10
_GOOD_PIXELS_AN_INCH = 300


@dataclass(frozen=True)
class Written:
    """What a writer gave to be printed. `start` is where to point when nothing nearer is to blame."""

    start: Place
    texts: list[Text]
    pictures: list[tuple[Image, Place]]
    uses: dict[Place, str] = field(default_factory=dict)

    @classmethod
    def of_source(cls, source: Source) -> Written:
        roots = [source.front, *(roll.value for roll in source.rolls.values())]
        headings = [*(each.heading for each in source.sections), *(each.title for each in source.handouts)]
        lines = [line for prose in source.prose for line in prose.lines()]
        pictures = [(source.images[each], each.place) for each in source.elements() if each in source.images]
        lines += [
            line for each in source.elements() if has_bare_caption(each) for line in each.attrs["caption"].lines()
        ]
        lines += [text for each in source.maps for text in each.attrs["map"].texts()]
        own = {each.place for each in portraits_in(source.front)}
        pictures += [(image, each.place) for each, image in source.images.items() if each.place in own]
        pictures += [(source.cover, source.cover_choice.image.place)] if source.cover else []
        return cls(source.front.key.place, [*_plain_texts(roots), *headings, *lines], pictures, _uses(source, own))

    @classmethod
    def of_pack(cls, pack: Pack, settings: Value) -> Written:
        pictures = [(image, element.place) for element, image in pack.foreword_images.items()]
        cover = CoverChoice.read(settings["cover"])
        pictures += [(pack.cover, cover.image.place)] if pack.cover else []
        lines = [line for prose in (pack.foreword, *picture_words(pack.foreword.walk())) for line in prose.lines()]
        return cls(settings.key.place, [settings["title"].text, cover.credit, *lines], pictures)

    def find(self, printed: str) -> Text:
        """The writer's words that came out as these: the same ones, or else some that hold them or lie in them."""
        wanted, texts = fold(printed), [(fold(text), text) for text in self.texts if text]
        tests = (wanted.__eq__, lambda own: wanted in own, lambda own: len(own) > 3 and own in wanted)
        return next((text for test in tests for own, text in texts if test(own)), Text(printed, self.start))


def _uses(source: Source, portraits: set[Place]) -> dict[Place, str]:
    """As `coarse_pictures` names them. A cover has no name, since a theme may show it in any way."""
    uses = {each.place: f"{each.attrs.get('placing') or ''}:{each.text or UNDESCRIBED}" for each in source.images}
    return uses | dict.fromkeys(portraits, "portrait") | {each.place: "map" for each in source.maps}


def _plain_texts(roots: list[Value]) -> Iterator[Text]:
    for value in (value for root in roots for value in root.walk() if not _is_path(value)):
        yield from [value.key] if value.prose else [value.key, value.text]


def _is_path(value: Value) -> bool:
    return value.key in ("cover", "image") or "x-portrait" in value.schema


def placed_flaws(written: Written, flaws: Sequence[Flaws]) -> Log:
    log = Log()
    _report_overflow(written, flaws, log)
    _report_coarse(written, flaws, log)
    for warning in dict.fromkeys(warning for each in flaws for warning in each.warnings):
        help = "if it is about your theme's CSS, move that rule to a file named like theme.screen.css"
        log.report("print-warning", written.start, f"the typesetter says: {warning}", help)
    return log


def _report_overflow(written: Written, flaws: Sequence[Flaws], log: Log) -> None:
    for name in sorted({name for each in flaws for name in each.spilling}):
        message = f"the {name.replace('-', ' ')} does not fit on one page even in small type, and runs on"
        log.report("overflow", written.start, message, "shorten what is printed there")
    for name in sorted({name for each in flaws for name in each.bursting})[:_MOST_REPORTS]:
        message = f"{quoted(name)} does not fit in its space even in the smallest type that can be read"
        log.report("overflow", written.find(name).place, message, "shorten what is printed there")
    texts = [written.find(text) for each in flaws for text in each.overflowing[:100]]
    by_line = {text.place.line: text for text in reversed(texts)}
    for _, text in sorted(by_line.items())[:_MOST_REPORTS]:
        help = "shorten it; in a table, use fewer columns"
        log.report("overflow", text.place, f"{quoted(text)} runs out of its space in print", help)


def fixed_page_numbers(how: str, theme: Theme) -> Log:
    """It points at the first rule of the project's theme that could be the cause."""
    own = [file.source for name, file in theme.files.items() if file.shown_as and name.endswith((".css", ".html"))]
    rules = (file.place(*rule.span()) for file in own if (rule := _PAGE_NUMBER_RULE.search(file.text)))
    place, log = next(rules, (own[0] if own else SourceFile("the theme", "")).place(0, 0)), Log()
    message = f"page numbers are set {how}, so a pack cannot change them to match its contents"
    help = f'keep them as digits alone, with font-family: "{FOLIO_FAMILY}", and use that family for nothing else'
    log.report("pack-page-numbers", place, message, help)
    return log


def missing_glyphs(written: Written, theme: Theme) -> Log:
    log = Log()
    seen: set[str] = set()
    for text in written.texts:
        marks = [mark for mark in _BEYOND_LATIN_1.finditer(text) if mark[0] not in seen and _is_missing(mark[0], theme)]
        if marks and len(log.entries) < _MOST_REPORTS:
            missing = list(dict.fromkeys(mark[0] for mark in marks))
            seen.update(missing)
            names = listed([f"“{each}” (U+{ord(each):04X})" for each in missing], most=4)
            help = "it may print as an empty box; use another character, or add a font that has it to your theme"
            log.report("missing-glyph", text.part(*marks[0].span()).place, f"the theme's fonts have no {names}", help)
    return log


def _is_missing(character: str, theme: Theme) -> bool:
    if character in SYMBOLS:
        return False
    if unicodedata.category(character) in ("Cf", "Zs") or "VARIATION" in unicodedata.name(character, ""):
        return False
    own = (name for name, file in theme.files.items() if file.shown_as and media_type(name).startswith("font/"))
    return not any(ord(character) in _repertoire(theme.files[name].content) for name in (*FALLBACK_FONTS, *own))


@cache
def _repertoire(font: bytes) -> frozenset[int]:
    # Imported here, since most sources have no character that calls for it.
    from fontTools.ttLib import TTFont, TTLibError

    try:
        return frozenset(TTFont(io.BytesIO(font), lazy=True).getBestCmap() or ())
    except (TTLibError, KeyError, AssertionError):
        return frozenset()


def _report_coarse(written: Written, flaws: Sequence[Flaws], log: Log) -> None:
    coarsest: dict[Place, int] = {}
    for name, resolution in sorted({picture for each in flaws for picture in each.coarse}, key=lambda each: -each[1]):
        file_name, _, use = name.partition("#")
        uses = {place: written.uses.get(place) for image, place in written.pictures if image.file_name == file_name}
        blamed = next((found for each in (use, None) if (found := [at for at in uses if uses[at] == each])), uses)
        coarsest |= dict.fromkeys(blamed, resolution)
    for image, place in written.pictures:
        if image.pixels and place in coarsest:
            resolution = max(coarsest[place], 1)
            message = f"this picture prints at {resolution} pixels an inch, and will look blurred"
            wanted = min(round(image.pixels[0] * _GOOD_PIXELS_AN_INCH / resolution, -1), 2550)
            log.report("low-resolution", place, message, f"use one about {wanted:.0f} pixels wide or more, or an SVG")
