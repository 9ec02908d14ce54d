"""What went wrong in print, as problems in the source."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from gravepress.core.places import Place, SourceFile
from gravepress.core.problems import Log, quoted
from gravepress.engine.origins import Origins
from gravepress.model.source import Audience
from gravepress.pdf.jobs import FOLIO_FAMILY, Flaws

if TYPE_CHECKING:
    from gravepress.theme.rendering import Theme

FlawsByAudience = Sequence[tuple[Audience, Flaws]]

_PAGE_NUMBER_RULE = re.compile(r"counter\([^()]*pages?\b|@(?:top|bottom|left|right)-|(?:\ba|\.thing)::?after|Folio")
_MOST_REPORTS, _MOST_SEARCHES = 10, 100
_GOOD_PIXELS_AN_INCH = 300


def placed_flaws(origins: Origins, flaws: FlawsByAudience) -> Log:
    log = Log()
    _report_overflow(origins, flaws, log)
    _report_coarse(origins, flaws, log)
    for warning in dict.fromkeys(warning for _, each in flaws for warning in each.warnings):
        help = "if it is about your theme's CSS, move that rule to a file named like theme.screen.css"
        log.report("print-warning", origins.start, f"the typesetter says: {warning}", help)
    return log


def _report_overflow(origins: Origins, flaws: FlawsByAudience, log: Log) -> None:
    for name in sorted({name for _, each in flaws for name in each.spilling}):
        message = f"the {name.replace('-', ' ')} does not fit on one page even in small type, and runs on"
        log.report("overflow", origins.start, message, "shorten what is printed there")
    for name in sorted({name for _, each in flaws for name in each.bursting})[:_MOST_REPORTS]:
        message = f"{quoted(name)} does not fit in its space even in the smallest type that can be read"
        log.report("overflow", origins.value(name), message, "shorten what is printed there")
    by_line: dict[int, tuple[Place, str]] = {}
    for audience, each in flaws:
        found = [(origins.blocks.get((audience, origin)), text) for origin, text in each.overflowing]
        named = [(origins.value(text), text) for text in [text for place, text in found if not place][:_MOST_SEARCHES]]
        by_line = {place.line: (place, text) for place, text in reversed([*found, *named]) if place} | by_line
    for place, text in (by_line[line] for line in sorted(by_line)[:_MOST_REPORTS]):
        help = "shorten it; in a table, use fewer columns"
        log.report("overflow", place, f"{quoted(text)} runs out of its space in print", help)


def _report_coarse(origins: Origins, flaws: FlawsByAudience, log: Log) -> None:
    coarse = [(audience, picture) for audience, each in flaws for picture in each.coarse]
    coarse = [each for each in coarse if each[1].file_name not in origins.drawings]
    coarsest: dict[Place, tuple[int, int]] = {}
    for audience, (origin, name, width, resolution) in sorted(coarse, key=lambda each: -each[1].pixels_an_inch):
        if place := origins.blocks.get((audience, origin)) or origins.keyed_pictures.get(name):
            coarsest[place] = max(resolution, 1), width
    for place, (resolution, width) in coarsest.items():
        message = f"this picture prints at {resolution} pixels an inch, and will look blurred"
        wanted = min(round(width * _GOOD_PIXELS_AN_INCH / resolution, -1), 2550)
        log.report("low-resolution", place, message, f"use one about {wanted:.0f} pixels wide or more, or an SVG")


def fixed_page_numbers(how: str, theme: Theme) -> Log:
    """It points at the first rule of the project's theme that could be the cause."""
    own = [file.source for name, file in theme.files.items() if file.shown_as and name.endswith((".css", ".html"))]
    rules = (file.place(*rule.span()) for file in own if (rule := _PAGE_NUMBER_RULE.search(file.text)))
    place, log = next(rules, (own[0] if own else SourceFile("the theme", "")).place(0, 0)), Log()
    message = f"page numbers are set {how}, so a pack cannot change them to match its contents"
    help = f'keep them as digits alone, with font-family: "{FOLIO_FAMILY}", and use that family for nothing else'
    log.report("pack-page-numbers", place, message, help)
    return log
