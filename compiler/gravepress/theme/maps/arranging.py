"""Finds a cell of a grid for each place that has no `at`: lines short, uncrossed, and leading down the page."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from gravepress.theme.maps.geometry import Point, Rect, lines_cross

T = TypeVar("T")

_STEPS = (-2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2)
_CROSSING = 5
_THROUGH_A_PLACE = 8
_SLANT = 0.35
_UPWARD = 1.4
_OFF_CENTRE = 0.12
_TRIES_A_PLACE = 300
# In comparisons of a line with another line or a place. It holds the largest map to a fraction of a second.
_EFFORT = 600_000


def arranged(given: Sequence[Point | None], lines: Sequence[tuple[int, int]], most: tuple[int, int]) -> list[Point]:
    """Every place's `at`. `lines` join places by their index. `most` are the columns and rows that fit."""
    most_columns, most_rows = most
    free = [index for index, at in enumerate(given) if at is None]
    if not free:
        return [at for at in given if at]
    if not lines and len(free) == len(given):
        columns = min(most_columns, math.ceil(math.sqrt(len(given))))
        return _filling([(index % columns, index // columns) for index in free])
    columns = min(most_columns, math.ceil(math.sqrt(len(given) * most_columns / 2)))
    columns = max(columns, min(math.ceil(len(given) / most_rows), most_columns + 1))
    rows = max(min(math.ceil(len(given) * 1.6 / columns), most_rows), math.ceil(len(given) / columns), 2)
    grid = _Grid(columns, rows, given, lines)
    grid.fill(free)
    grid.improve(free)
    if len(free) == len(given):
        return _filling([grid.cells[index] for index in free])
    cells = (grid.cells[index] for index in range(len(given)))
    return [at or ((x + 0.5) * 100 / columns, (y + 0.5) * 100 / rows) for at, (x, y) in zip(given, cells, strict=True)]


def _filling(cells: Sequence[Point]) -> list[Point]:
    """Without the rows and columns that are empty."""
    across, down = (sorted({cell[axis] for cell in cells}) for axis in (0, 1))
    return [((across.index(x) + 0.5) * 100 / len(across), (down.index(y) + 0.5) * 100 / len(down)) for x, y in cells]


def _any(choices: Sequence[T], dice: Random) -> T:
    """Of all that Random does, only `random` is promised to be the same in every Python."""
    return choices[int(dice.random() * len(choices))]


class _Grid:
    def __init__(
        self, columns: int, rows: int, given: Sequence[Point | None], lines: Sequence[tuple[int, int]]
    ) -> None:
        self._middle, self._lines = (columns - 1) / 2, lines
        # A large map that had to read downward would only be tangled.
        self._upward = _UPWARD * min(1, (8 / len(given)) ** 2)
        self._own = [[line for line in lines if index in line] for index in range(len(given))]
        self.cells: dict[int, Point] = {
            index: (at[0] * columns / 100 - 0.5, at[1] * rows / 100 - 0.5) for index, at in enumerate(given) if at
        }
        taken = {(round(x), round(y)) for x, y in self.cells.values()}
        self._open: list[Point] = [(x, y) for y in range(rows) for x in range(columns) if (x, y) not in taken]

    def fill(self, free: Sequence[int]) -> None:
        """Each in turn goes where it is nearest to the neighbours that it has so far."""
        for index in self._by_neighbourhood(free):
            used, costs = set(self.cells.values()), {}
            for cell in (cell for cell in self._open if cell not in used):
                self.cells[index] = cell
                costs[cell] = self._stretch(index) + cell[1] / 100
            self.cells[index] = min(costs, key=costs.__getitem__)

    def _by_neighbourhood(self, free: Sequence[int]) -> Iterator[int]:
        waiting = list(free)
        while waiting:
            index = max(waiting, key=lambda each: sum(a in self.cells or b in self.cells for a, b in self._own[each]))
            waiting.remove(index)
            yield index

    def improve(self, free: Sequence[int]) -> None:
        """Lengths are quick to weigh and give the broad shape. Crossings are slow, and come in only afterwards."""
        dice, neighbours = Random(0), 1 + 2 * len(self._lines) / len(self.cells)
        self._anneal(free, self._stretch, min(_TRIES_A_PLACE * len(free) ** 1.5, _EFFORT / neighbours / 5), 2.5, dice)
        each_try = 2 * (len(self._lines) + len(self.cells)) * neighbours
        self._anneal(
            free, self._cost, min(_TRIES_A_PLACE * len(free), _EFFORT / each_try), min(3, 120 / len(free) ** 2), dice
        )

    def _anneal(
        self, free: Sequence[int], cost: Callable[[int], float], tries: float, heat: float, dice: Random
    ) -> None:
        """Simulated annealing. Its dice are seeded, so that a map is the same each time."""
        cells, holders = self.cells, {self.cells[index]: index for index in free}
        best, total, least, is_open = dict(cells), 0.0, 0.0, set(self._open)
        for left in range(int(tries), 0, -1):
            index = _any(free, dice)
            # Beside a neighbour is the likeliest place to do better.
            x, y = cells[_any(_any(self._own[index], dice), dice)] if self._own[index] else _any(self._open, dice)
            here, there = cells[index], (round(x) + _any(_STEPS, dice), round(y) + _any(_STEPS, dice))
            if there not in is_open or there == here:
                continue
            other = holders.get(there, index)
            before = sum(map(cost, {index, other}))
            cells[other], cells[index] = here, there
            change = sum(map(cost, {index, other})) - before
            if change < -heat * left / tries * math.log(1 - dice.random()):
                del holders[here]
                holders[cells[other]], holders[there], total = other, index, total + change
                if total < least - 1e-6:
                    best, least = dict(cells), total
            else:
                cells[other], cells[index] = there, here
        self.cells = best

    def _stretch(self, index: int) -> float:
        cost = _OFF_CENTRE * abs(self.cells[index][0] - self._middle)
        for start, end in self._own[index]:
            if start in self.cells and end in self.cells:
                (x, y), (far_x, far_y) = self.cells[start], self.cells[end]
                across, down = far_x - x, far_y - y
                cost += (
                    (across * across + down * down) ** 0.7 + _SLANT * bool(across and down) + self._upward * (down < 0)
                )
                cost += 0.05 * (across < 0)
        return cost

    def _cost(self, index: int) -> float:
        cells, cost = self.cells, self._stretch(index)
        box = Rect.around(cells[index], (0.75, 0.55))
        cost += _THROUGH_A_PLACE * sum(
            bool(box.crossing(cells[a], cells[b])) for a, b in self._lines if a != index != b
        )
        for line in self._own[index]:
            start, end = cells[line[0]], cells[line[1]]
            # A line between neighbours in a row or a column can meet nothing worth counting.
            if abs(start[0] - end[0]) + abs(start[1] - end[1]) > 1:
                cost += _CROSSING * sum(lines_cross(start, end, cells[a], cells[b]) for a, b in self._lines)
                others = (cell for other, cell in cells.items() if other not in line)
                cost += _THROUGH_A_PLACE * sum(
                    bool(Rect.around(at, (0.75, 0.55)).crossing(start, end)) for at in others
                )
        return cost
