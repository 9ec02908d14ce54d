"""Points, rectangles and straight lines."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, size: Size) -> Rect:
        (x, y), (width, height) = centre, size
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> Size:
        return self.right - self.left, self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)

    def grown(self, by: float) -> Rect:
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: Rect) -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, other: Rect) -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def has(self, point: Point) -> bool:
        return self.left < point[0] < self.right and self.top < point[1] < self.bottom

    def crossing(self, start: Point, end: Point) -> tuple[float, float] | None:
        """The parts of the way from `start` to `end` at which a line comes in and goes out, if it does."""
        (x, y), (far_x, far_y), (left, top, right, bottom) = start, end, self
        if (x <= left >= far_x) or (x >= right <= far_x) or (y <= top >= far_y) or (y >= bottom <= far_y):
            return None
        enters, leaves = 0.0, 1.0
        for origin, step, low, high in ((x, far_x - x, left, right), (y, far_y - y, top, bottom)):
            if step:
                one, other = (low - origin) / step, (high - origin) / step
                enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
        return (enters, leaves) if enters < leaves else None


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def direction(start: Point, end: Point) -> Point:
    """One unit long."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = (across * across + down * down) ** 0.5
    return (across / length, down / length) if length else (1, 0)


def moved(point: Point, way: Point, ahead: float, aside: float = 0) -> Point:
    return point[0] + way[0] * ahead - way[1] * aside, point[1] + way[1] * ahead + way[0] * aside


def lines_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Lines that only touch do not."""
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(start: Point, end: Point, point: Point) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
