"""A Layout as the contents of an SVG.

It is black on white by its attributes. A theme paints each part by its class, and shows the ornaments that it wants.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import pairwise

from gravepress.theme.maps.geometry import Point, Rect, between, direction, moved
from gravepress.theme.maps.layout import PIN, Layout, Marker, Route
from gravepress.theme.maps.lettering import LEADING, Lettering

_LINE = 'fill="none" stroke="#000"'
_SHAPE = 'fill="#fff" stroke="#000"'
_ORNAMENT = 'fill="none" stroke="none"'
_BEND_RADIUS = 7
_BEYOND = 5000
_ARROW = 5.5


def draw(layout: Layout, secret: Sequence[bool], links: Sequence[str], is_plan: bool) -> str:
    """`secret` and `links` have an entry for each place. A link is the start tag of an `a`, or nothing."""
    lines = [(route, secret[route.line.start] or secret[route.line.end]) for route in layout.routes]
    parts = [
        *(_ground(Rect(0, 0, *layout.size)) if is_plan else _leaders(layout.markers)),
        *(_path("map-casing", _curve(route.path), 'fill="none" stroke="#fff" stroke-width="3"') for route, _ in lines),
        *(_group("map-route", is_secret, _route(route)) for route, is_secret in lines),
    ]
    for number, (marker, is_secret, link) in enumerate(zip(layout.markers, secret, links, strict=True), 1):
        place = _group("map-place", is_secret, _place(marker, number))
        parts.append(f"{link}{place}</a>" if link else place)
    return "".join(parts)


def _group(name: str, is_secret: bool, parts: Iterable[str]) -> str:
    marked = ' secret" stroke-dasharray="3 2' if is_secret else ""
    return f'<g class="{name}{marked}">{" ".join(parts)}</g>'


def _at(point: Point) -> str:
    return f"{round(point[0], 1):g} {round(point[1], 1):g}"


def _path(name: str, steps: str, plain: str) -> str:
    return f'<path class="{name}" d="{steps}" {plain}/>'


def _strokes(name: str, strokes: Iterable[tuple[Point, Point]], plain: str = _ORNAMENT) -> str:
    return _path(name, "".join(f"M{_at(start)}L{_at(end)}" for start, end in strokes), plain)


def _rect(name: str, box: Rect, plain: str) -> str:
    width, height = box.size
    return (
        f'<rect class="{name}" x="{box.left:.1f}" y="{box.top:.1f}" width="{width:.1f}" height="{height:.1f}" {plain}/>'
    )


def _evenly(low: float, high: float, about: float) -> list[float]:
    parts = max(round((high - low) / about), 1)
    return [low + (high - low) * part / parts for part in range(1, parts)]


def _ground(sheet: Rect) -> Iterator[str]:
    inner = sheet.grown(-4.5)
    left, top, right, bottom = inner
    across, down = _evenly(left, right, 12), _evenly(top, bottom, 12)
    yield _rect("map-ground", sheet.grown(-1), _SHAPE)
    yield _strokes("map-grid", [*(((x, top), (x, bottom)) for x in across), *(((left, y), (right, y)) for y in down)])
    rows = enumerate(_evenly(top, bottom, 4))
    yield _strokes("map-shading", (((left + 1 + 2.5 * (row % 2), y), (right - 1, y)) for row, y in rows))
    yield _strokes("map-rays", _rays(inner))
    ticks = [((x, y), (x, y + 3.5)) for x in across for y in (1, bottom)]
    yield _strokes("map-ticks", [*ticks, *(((x, y), (x + 3.5, y)) for y in down for x in (1, right))])
    yield _rect("map-border", inner, _ORNAMENT)


def _rays(sheet: Rect) -> Iterator[tuple[Point, Point]]:
    """The winds of an old sea chart. The lesser start further out, so that the middle is not a blot."""
    for number in range(32):
        far = moved(sheet.centre, (math.cos(number * math.pi / 16), math.sin(number * math.pi / 16)), _BEYOND)
        start, (_, end) = (
            (0 if number % 4 == 0 else 40 if number % 2 else 20) / _BEYOND,
            sheet.crossing(sheet.centre, far) or (0, 0),
        )
        if start < end:
            yield between(sheet.centre, far, start), between(sheet.centre, far, end)


def _leaders(markers: Iterable[Marker]) -> Iterator[str]:
    """A pin that had to move off its spot points back to it."""
    for marker in (each for each in markers if not each.pin.grown(1).has(each.spot)):
        stroke = [(marker.pin.centre, marker.spot)]
        yield _strokes("map-casing", stroke, 'stroke="#fff" stroke-width="3"')
        yield _strokes("map-leader", stroke, _LINE)
        yield _rect("map-spot", Rect.around(marker.spot, (3, 3)), 'rx="1.5"')


def _curve(path: Sequence[Point]) -> str:
    steps = [f"M{_at(path[0])}"]
    for (before, corner), (_, after) in pairwise(pairwise(path)):
        radius = min(_BEND_RADIUS, math.dist(before, corner) / 2, math.dist(corner, after) / 2)
        enters, leaves = (moved(corner, direction(corner, end), radius) for end in (before, after))
        steps.append(f"L{_at(enters)}Q{_at(corner)} {_at(leaves)}")
    return f"{''.join(steps)}L{_at(path[-1])}"


def _route(route: Route) -> Iterator[str]:
    path = route.path
    if not route.line.both_ways:
        way = direction(path[-2], path[-1])
        tip = moved(path[-1], way, -0.8)
        barbs = (_at(moved(tip, way, -_ARROW, side * _ARROW / 2.1)) for side in (-1, 1))
        yield _path("map-arrow", f"M{_at(tip)}L{'L'.join(barbs)}Z", 'fill="#000"')
        path = (*path[:-1], moved(tip, way, -min(_ARROW - 1, math.dist(path[-2], tip))))
    yield _path("map-line", _curve(path), _LINE)
    if route.label:
        yield _rect("map-plate", route.label[0], 'fill="#fff"')
        yield from _words("map-label", route.label[1], route.label[0].centre, 'font-style="italic"')


def _place(marker: Marker, number: int) -> Iterator[str]:
    if marker.room and marker.name:
        x, y = marker.room.centre
        yield _rect("map-shadow", Rect.around((x + 2, y + 2), marker.room.size), _ORNAMENT)
        yield _rect("map-room", marker.room, _SHAPE)
        yield _rect("map-lining", marker.room.grown(-2.2), _ORNAMENT)
        yield from _words("map-name", marker.name, (x + 0.8, y + 0.3), 'font-weight="700"')
    x, y = marker.pin.centre
    yield _rect("map-halo", marker.pin.grown(0.6), f'rx="{PIN / 2 + 0.6}" fill="#fff"')
    yield _rect("map-disc", marker.pin.grown(-0.7), f'rx="{PIN / 2 - 0.7}" {_SHAPE}')
    width = 4.3 * len(str(number))
    yield _text("map-number", str(number), (x - width / 2, y + 2.9), width, 'font-size="8.5" font-weight="700"')


def _words(name: str, words: Lettering, centre: Point, plain: str) -> Iterator[str]:
    size = words.style.size
    for row, line in enumerate(words.lines):
        width = words.style.width(line)
        baseline = centre[1] - words.size[1] / 2 + (row + 0.5) * size * LEADING + size * 0.33
        yield _text(name, line, (centre[0] - width / 2, baseline), width, f'font-size="{size}" {plain}')


def _text(name: str, words: str, start: Point, width: float, plain: str) -> str:
    # A lone character needs no fitting, and looks wrong with it.
    fitted = f' textLength="{width:.1f}" lengthAdjust="spacingAndGlyphs"' if width and len(words) > 1 else ""
    return f'<text class="{name}" x="{start[0]:.1f}" y="{start[1]:.1f}" {plain}{fitted}>{escape(words)}</text>'
