"""The way that a line takes between two boxes, and where along it its label goes."""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gravepress.theme.maps.geometry import Point, Rect, Size, between, direction, moved

Path = tuple[Point, ...]

_CLEARANCE = 2
# Each box has two rings of corners, with what each costs: the inner is for tight spots, and for a second line.
_BERTHS = {12: 0, 4.5: 22}
_BEND = 14
_SHARED_CORNER = 35
# Two boxes that face each other over this much are joined square on.
_FACING = 16
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)
_BARE_END = 7


class Router:
    """A line is straight if it can be, and else takes the shortest way round the corners of other boxes."""

    def __init__(self, boxes: Sequence[Rect], frame: Rect) -> None:
        self._boxes = boxes
        self._walls = [box.grown(_CLEARANCE) for box in boxes]
        corners = ((at, cost) for berth, cost in _BERTHS.items() for box in boxes for at in box.grown(berth).corners)
        self._corners = {at: cost for at, cost in corners if frame.has(at) and not any(w.has(at) for w in self._walls)}
        self._met: dict[tuple[Point, Point], set[int]] = {}

    def route(self, start: int, end: int, rooms: tuple[Rect, Rect], aside: float = 0) -> Path:
        """From within one room to within the other. `aside` keeps it off a line that comes the other way."""
        first, last = _facing(*rooms)
        way = direction(first, last)
        first, last = moved(first, way, 0, aside), moved(last, way, 0, aside)
        if self._boxes_met(first, last) <= {start, end}:
            return first, last
        path = self._search(rooms[0].centre, rooms[1].centre, start, end) or (first, last)
        for corner in path[1:-1]:
            self._corners[corner] += _SHARED_CORNER
        return path

    def _boxes_met(self, start: Point, end: Point) -> set[int]:
        if (start, end) not in self._met:
            self._met[start, end] = {index for index, wall in enumerate(self._walls) if wall.crossing(start, end)}
        return self._met[start, end]

    def _search(self, origin: Point, goal: Point, start: int, end: int) -> Path | None:
        """A*, which asks whether a step is clear only when it comes to take it."""
        queue: list[tuple[float, float, Path]] = [(0, 0, (origin,))]
        waiting = dict.fromkeys((goal, *self._corners))
        while queue:
            _, cost, path = heapq.heappop(queue)
            here = path[-1]
            if len(path) > 1:
                own = {start if len(path) == 2 else None, end if here == goal else None}
                if here not in waiting or not self._boxes_met(path[-2], here) <= own:
                    continue
                if here == goal:
                    return path
                del waiting[here]
            for corner in waiting:
                further = cost + math.dist(here, corner) + _BEND + self._corners.get(corner, 0)
                # Overrating what is left finds a good way much sooner than the best would be found.
                heapq.heappush(queue, (further + 1.5 * math.dist(corner, goal), further, (*path, corner)))
        return None


def _facing(one: Rect, other: Rect) -> tuple[Point, Point]:
    (x, y), (far_x, far_y) = one.centre, other.centre
    left, right = max(one.left, other.left), min(one.right, other.right)
    top, bottom = max(one.top, other.top), min(one.bottom, other.bottom)
    if right - left >= _FACING * 1.5:
        x = far_x = (left + right) / 2
    elif bottom - top >= _FACING:
        y = far_y = (top + bottom) / 2
    return (x, y), (far_x, far_y)


def trimmed(path: Path, start: Sequence[Rect], end: Sequence[Rect]) -> Path:
    """Without what lies under the shapes at each end."""
    points = list(path)
    for shapes in (start, end):
        spans = filter(None, (shape.crossing(points[0], points[1]) for shape in shapes))
        points[0] = between(points[0], points[1], min(max((leaves for _, leaves in spans), default=0), 0.98))
        points.reverse()
    return tuple(points)


def place_label(size: Size, path: Path, others: Sequence[Path], taken: Sequence[Rect], frame: Rect) -> Rect | None:
    """On its line, or else beside it, where it covers nothing and could be no other line's. None without room."""
    steps = [step for other in others for step in pairwise(other)]
    ends = [Rect.around(point, (2 * _BARE_END, 2 * _BARE_END)) for point in (path[0], path[-1])]
    for is_on_line, box in _label_places(size, path):
        clear = box.grown(1)
        if not frame.holds(box) or any(map(clear.overlaps, taken)) or (is_on_line and any(map(box.overlaps, ends))):
            continue
        if not any(clear.crossing(*step) for step in steps):
            return box
    return None


def _label_places(size: Size, path: Path) -> Iterator[tuple[bool, Rect]]:
    steps = sorted(pairwise(path), key=lambda step: -math.dist(*step))[:3]
    for sides in ((0,), (-1, 1)):
        for start, end in steps:
            way = direction(start, end)
            reach = (abs(way[1]) * size[0] + abs(way[0]) * size[1]) / 2 + 2
            for part in _ALONG:
                for side in sides:
                    yield side == 0, Rect.around(moved(between(start, end, part), way, 0, side * reach), size)
