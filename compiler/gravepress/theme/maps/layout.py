"""Where everything on a map goes. No box, pin or label touches another, or leaves the frame.

A plan that is too crowded for that gives way by steps: it grows taller, is set a little smaller, takes the width of the
page, and at last shows only numbers. A label with no room is left to the key.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from gravepress.theme.maps.arranging import arranged
from gravepress.theme.maps.geometry import Point, Rect, Size
from gravepress.theme.maps.lettering import LABEL, NAME, Lettering, lettered
from gravepress.theme.maps.routing import Path, Router, place_label, trimmed
from gravepress.theme.maps.spacing import spaced

COLUMN, PAGE = 246, 510
PIN = 14

# The pin sits on the corner of its room, and stands out by this much.
_OVERHANG = 5
# Enough to keep a name clear of its pin.
_ROOM_PADDING = (20, 13)
_SMALLEST_ROOM = (42, 24)
_MARGIN = 9
_GAP = 10
_BARE_LINE = (17, 17)
_LABEL_MEASURES = (52, 30, 100)
_FULLEST = 0.62
# What counts against a layout, as so much of a column's width by which its places have strayed.
_GOOD_ENOUGH = 0.045
_LOST_LABEL = 0.04
_SMALLER = 0.2
_UNASKED_WIDTH = 0.2


@dataclass(frozen=True)
class Line:
    """`start` and `end` are indexes of places."""

    start: int
    end: int
    label: str
    both_ways: bool = False


@dataclass(frozen=True)
class Sketch:
    """What is to be laid out. `aspect` is the picture's, if there is one. `tallest` is for a column, and for a page."""

    names: tuple[str, ...]
    ats: tuple[Point | None, ...]
    lines: tuple[Line, ...]
    wide: bool
    aspect: float | None
    tallest: tuple[float, float]
    may_widen: bool = True


@dataclass(frozen=True)
class Marker:
    """A place: a named `room` with a pin on its corner, or only a pin for the `spot`."""

    spot: Point
    pin: Rect
    room: Rect | None = None
    name: Lettering | None = None

    @property
    def shapes(self) -> tuple[Rect, ...]:
        return (self.room, self.pin) if self.room else (self.pin,)


@dataclass(frozen=True)
class Route:
    line: Line
    path: Path
    label: tuple[Rect, Lettering] | None


@dataclass(frozen=True)
class Layout:
    """`share` is how much of its column or page it takes."""

    size: Size
    wide: bool
    markers: tuple[Marker, ...]
    routes: tuple[Route, ...]
    share: float = 1

    @property
    def unlabelled(self) -> list[Line]:
        return [route.line for route in self.routes if route.line.label and not route.label]


@lru_cache(maxsize=64)
def lay_out(sketch: Sketch) -> Layout:
    if sketch.aspect:
        width = PAGE if sketch.wide else COLUMN
        shown = min(width, sketch.tallest[sketch.wide] * sketch.aspect)
        return _pins(sketch, _ats(sketch, (1, 1)), (shown, shown / sketch.aspect), sketch.wide, shown / width)
    best: tuple[float, Layout] | None = None
    widths = (False, True) if sketch.may_widen and not sketch.wide else (sketch.wide,)
    for wide in widths:
        for handicap, layout in _plans(sketch, wide, _UNASKED_WIDTH * (wide != sketch.wide)):
            if best and best[0] <= handicap + _GOOD_ENOUGH:
                return best[1]
            if layout and (best is None or handicap + _faults(layout) < best[0]):
                best = handicap + _faults(layout), layout
            if best and best[0] <= handicap + _GOOD_ENOUGH:
                return best[1]
    if best:
        return best[1]
    width, most = (PAGE, (10, 9)) if widths[-1] else (COLUMN, (7, 9))
    return _pins(sketch, _ats(sketch, most), (width, min(sketch.tallest[widths[-1]], 350)), widths[-1], 1)


def _ats(sketch: Sketch, most: tuple[int, int]) -> list[Point]:
    return arranged(sketch.ats, [(line.start, line.end) for line in sketch.lines], most)


def _faults(layout: Layout) -> float:
    strayed = [math.dist(each.spot, each.room.centre) / COLUMN for each in layout.markers if each.room]
    return (max(strayed) + sum(strayed) / len(strayed)) / 3 + _LOST_LABEL * len(layout.unlabelled)


def _plans(sketch: Sketch, wide: bool, handicap: float) -> Iterator[tuple[float, Layout | None]]:
    """From the most wished for to the least, each with what counts against it from the start."""
    width, tallest = PAGE if wide else COLUMN, sketch.tallest[wide]
    usual = [lettered(name, NAME, 70 if wide else 50) for name in sketch.names]
    if _area(usual) > _FULLEST * width * tallest * 1.2**2:
        return
    typical = sorted(_box_size(name)[0] for name in usual)[len(usual) * 2 // 3]
    has_labels = any(line.label for line in sketch.lines)
    row = max(_box_size(name)[1] for name in usual) + (32 if has_labels else 20)
    ats = _ats(sketch, (max(int(width / (typical + (22 if has_labels else 12))), 2), max(int(tallest * 1.15 / row), 2)))
    if all(sketch.ats):
        height = width * min(0.45 + 0.08 * len(ats), 1) * (0.56 if wide else 1)
        if len({y for _, y in ats}) == 1:
            height = min(height, max(_box_size(name)[1] for name in usual) + 70)
    else:
        height = row * min(len({y for _, y in ats}), 2 + len(ats) / 2) + _MARGIN
    steps = dict.fromkeys((min(height * taller, tallest), zoom) for taller, zoom in ((1, 1), (1.25, 1), (1.25, 1.1)))
    steps |= dict.fromkeys([(min(height * 1.6, tallest), 1.1), (min(height * 2.2, tallest), 1.2)])
    for step, (shown, zoom) in enumerate(steps):
        size = width * zoom, shown * zoom
        layout = _plan(sketch, ats, usual, size, wide) if _area(usual) <= _FULLEST * size[0] * size[1] else None
        yield handicap + step * 0.005 + _SMALLER * (zoom - 1), layout


def _box_size(name: Lettering) -> Size:
    width, height = (max(name.size[i] + _ROOM_PADDING[i], _SMALLEST_ROOM[i]) + _OVERHANG for i in (0, 1))
    return width, height


def _area(names: Sequence[Lettering]) -> float:
    return sum((width + _GAP) * (height + _GAP) for width, height in map(_box_size, names))


def _spots(ats: Sequence[Point], size: Size) -> list[Point]:
    return [(x * size[0] / 100, y * size[1] / 100) for x, y in ats]


def _plan(sketch: Sketch, ats: Sequence[Point], names: Sequence[Lettering], size: Size, wide: bool) -> Layout | None:
    frame, spots = Rect(0, 0, *size).grown(-_MARGIN), _spots(ats, size)
    gaps: dict[tuple[int, int], Size] = {}
    for line in sketch.lines:
        label = _label_size(lettered(line.label, LABEL, _LABEL_MEASURES[1])) if line.label else (0, 0)
        gaps[min(line.start, line.end), max(line.start, line.end)] = (
            max(_BARE_LINE[0], label[0] + 2),
            _BARE_LINE[1] + min(label[1], 10),
        )
    wanted = [(x - _OVERHANG / 2, y - _OVERHANG / 2) for x, y in spots]
    boxes = spaced(wanted, [_box_size(name) for name in names], frame, _GAP, gaps)
    if boxes is None:
        return None
    markers = tuple(
        Marker(
            spot, Rect(left, top, left + PIN, top + PIN), Rect(left + _OVERHANG, top + _OVERHANG, right, bottom), name
        )
        for spot, name, (left, top, right, bottom) in zip(spots, names, boxes, strict=True)
    )
    return Layout(size, wide, markers, _routes(sketch.lines, markers, boxes, frame.grown(3)))


def _pins(sketch: Sketch, ats: Sequence[Point], shown: Size, wide: bool, share: float) -> Layout:
    """Pins that find no room are made smaller, which is the same as making the frame larger."""
    gap = 2.5 if sketch.aspect else _GAP
    for step in count():
        size = shown[0] * 1.15**step, shown[1] * 1.15**step
        frame, spots = Rect(0, 0, *size).grown(-2 if sketch.aspect else -_MARGIN), _spots(ats, size)
        has_room = len(ats) * (PIN + gap) ** 2 <= _FULLEST * size[0] * size[1]
        if has_room and (pins := spaced(spots, [(PIN, PIN)] * len(spots), frame, gap, {})) is not None:
            break
    assert pins is not None
    markers = tuple(map(Marker, spots, pins))
    return Layout(size, wide, markers, _routes(sketch.lines, markers, pins, frame), share)


def _label_size(label: Lettering) -> Size:
    return label.size[0] + 5, label.size[1] + 2


def _routes(lines: Sequence[Line], markers: Sequence[Marker], boxes: Sequence[Rect], frame: Rect) -> tuple[Route, ...]:
    router, pairs, paths = Router(boxes, frame), {(line.start, line.end) for line in lines}, []
    for line in lines:
        start, end = markers[line.start].shapes, markers[line.end].shapes
        aside = min(start[0].size[1] / 4, 6) if (line.end, line.start) in pairs else 0
        paths.append(trimmed(router.route(line.start, line.end, (start[0], end[0]), aside), start, end))
    taken, routes = [shape.grown(1) for marker in markers for shape in marker.shapes], []
    for index, (line, path) in enumerate(zip(lines, paths, strict=True)):
        others = [*paths[:index], *paths[index + 1 :]]
        forms = dict.fromkeys(lettered(line.label, LABEL, measure) for measure in _LABEL_MEASURES if line.label)
        placed = ((box, form) for form in forms if (box := place_label(_label_size(form), path, others, taken, frame)))
        routes.append(Route(line, path, label := next(placed, None)))
        taken += [label[0]] if label else []
    return tuple(routes)
