"""Moves boxes apart and into the frame, as little as will do."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from gravepress.theme.maps.geometry import Point, Rect, Size

_ROUNDS = 60
_STEP = 6
# Pushing only ever nears its goal, so it aims a little beyond.
_SPARE = 0.6


def spaced(
    wanted: Sequence[Point], sizes: Sequence[Size], frame: Rect, gap: float, wider_gaps: Mapping[tuple[int, int], Size]
) -> list[Rect] | None:
    """Boxes that are `gap` apart, or None if the frame is too small.

    `wider_gaps` are wished for between some pairs, by index with the lower first: across, or else down.
    """
    if any(width > frame.size[0] or height > frame.size[1] for width, height in sizes):
        return None
    # Where the centre of each may be.
    ranges = [Rect(frame.left + w / 2, frame.top + h / 2, frame.right - w / 2, frame.bottom - h / 2) for w, h in sizes]
    # Rows and columns move as one if they can, so that what the writer lined up stays so.
    for gaps, groups in ((wider_gaps, _rows_and_columns(wanted)), (wider_gaps, []), ({}, [])):
        centres = [list(_within(point, limits)) for point, limits in zip(_parted(wanted), ranges, strict=True)]
        needs = []
        for one, other in combinations(range(len(sizes)), 2):
            across, down = gaps.get((one, other), (gap, gap))
            (width, height), (other_width, other_height) = sizes[one], sizes[other]
            needs.append((one, other, (width + other_width) / 2 + across, (height + other_height) / 2 + down))
        if any(not _push(_lined_up(centres, groups, ranges), needs, ranges) for _ in range(_ROUNDS)):
            break
    boxes: list[Rect] = []
    for (x, y), size, limits in zip(centres, sizes, ranges, strict=True):
        if (box := _nearest_free((x, y), size, limits, [each.grown(gap) for each in boxes])) is None:
            return None
        boxes.append(box)
    return boxes


def _within(point: Sequence[float], limits: Rect) -> Point:
    return min(max(point[0], limits.left), limits.right), min(max(point[1], limits.top), limits.bottom)


def _parted(wanted: Sequence[Point]) -> Iterator[Point]:
    """Boxes on one spot start a little apart, in a ring, so that they spread every way."""
    for index, (x, y) in enumerate(wanted):
        sharing = wanted.count((x, y))
        angle, radius = math.tau * wanted[:index].count((x, y)) / sharing, 2 * (sharing - 1)
        yield x - 2 * radius * math.cos(angle), y - radius * math.sin(angle)


def _rows_and_columns(wanted: Sequence[Point]) -> list[tuple[int, list[int]]]:
    """Each axis with the boxes that share a coordinate on it."""
    groups: dict[tuple[int, float], list[int]] = defaultdict(list)
    for index, point in enumerate(wanted):
        for axis in (0, 1) if wanted.count(point) == 1 else ():
            groups[axis, point[axis]].append(index)
    return [(axis, group) for (axis, _), group in groups.items() if len(group) > 1]


def _lined_up(
    centres: list[list[float]], groups: Sequence[tuple[int, list[int]]], ranges: Sequence[Rect]
) -> list[list[float]]:
    for axis, group in groups:
        low, high = max(ranges[each][axis] for each in group), min(ranges[each][axis + 2] for each in group)
        shared = min(max(sum(centres[each][axis] for each in group) / len(group), low), high)
        for each in group:
            centres[each][axis] = shared
    return centres


def _push(centres: list[list[float]], needs: Sequence[tuple[int, int, float, float]], ranges: Sequence[Rect]) -> bool:
    """Whether any two were too near. They part along the axis on which they are more nearly clear already."""
    pushed = False
    for one, other, across, down in needs:
        first, second = centres[one], centres[other]
        x, y = second[0] - first[0], second[1] - first[1]
        if abs(x) < across and abs(y) < down:
            sideways = abs(x) / across > abs(y) / down
            axis, apart, needed = (0, x, across) if sideways else (1, y, down)
            step = math.copysign((needed - abs(apart) + _SPARE) / 2, apart)
            first[axis] -= step
            second[axis] += step
            first[:], second[:], pushed = _within(first, ranges[one]), _within(second, ranges[other]), True
    return pushed


def _nearest_free(centre: Point, size: Size, limits: Rect, taken: Sequence[Rect]) -> Rect | None:
    box = Rect.around(centre, size)
    if not any(map(box.overlaps, taken)):
        return box
    across, down = (
        [low + _STEP * step for step in range(int((high - low) / _STEP) + 1)]
        for low, high in ((limits.left, limits.right), (limits.top, limits.bottom))
    )
    free: list[Point] = []
    for y in down:
        in_row = (each for each in taken if each.top < y + size[1] / 2 and y - size[1] / 2 < each.bottom)
        blocked: set[int] = set()
        for each in in_row:
            first, last = ((edge - limits.left) / _STEP for edge in (each.left - size[0] / 2, each.right + size[0] / 2))
            blocked.update(range(math.ceil(first), math.floor(last) + 1))
        free += [(x, y) for step, x in enumerate(across) if step not in blocked]
    return Rect.around(min(free, key=lambda point: math.dist(point, centre)), size) if free else None
