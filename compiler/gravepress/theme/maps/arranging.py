"""Finds a cell of a grid for each place that has no `at`: lines short, uncrossed, and leading down the page."""

import math
from collections.abc import Iterator, Sequence
from random import Random

from gravepress.theme.maps.geometry import Point, Rect, lines_cross

_CROSSING = 5
_THROUGH_A_PLACE = 8
_SLANT = 0.35
_UPWARD = 0.7
_OFF_CENTRE = 0.12
_TRIES_A_PLACE = 350
# In comparisons of a line with another line or a place. It holds the largest map to a fraction of a second.
_EFFORT = 400_000


def arranged(given: Sequence[Point | None], lines: Sequence[tuple[int, int]], most_columns: int) -> list[Point]:
    """Every place's `at`. `lines` join places by their index."""
    free = [index for index, at in enumerate(given) if at is None]
    if not free:
        return [at for at in given if at]
    if not lines and len(free) == len(given):
        columns = min(most_columns, math.ceil(math.sqrt(len(given))))
        return _filling([(index % columns, index // columns) for index in free])
    columns = min(most_columns, math.ceil(math.sqrt(len(given) * most_columns / 2)))
    rows = max(math.ceil(len(given) * 1.5 / columns), 2)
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


class _Grid:
    def __init__(self, columns: int, rows: int, given: Sequence[Point | None], lines: Sequence[tuple[int, int]]) -> None:
        self._middle, self._lines = (columns - 1) / 2, lines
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
        """Simulated annealing. Its dice are loaded, so that a map is the same each time."""
        dice, holders = Random(0), {self.cells[index]: index for index in free}
        each_try = 4 * (len(self._lines) + len(self.cells)) * (1 + 2 * len(self._lines) / len(self.cells))
        tries = int(min(_TRIES_A_PLACE * len(free), _EFFORT / each_try))
        # Too few tries could not mend what heat would undo.
        heat = 1.5 if tries > 60 * len(free) else 0
        best, total, least = dict(self.cells), 0.0, 0.0
        for left in range(tries, 0, -1):
            index, there = free[int(dice.random() * len(free))], self._open[int(dice.random() * len(self._open))]
            here, other = self.cells[index], holders.get(there, index)
            before = sum(map(self._cost, {index, other}))
            self.cells[other], self.cells[index] = here, there
            change = sum(map(self._cost, {index, other})) - before
            if change < -heat * left / tries * math.log(1 - dice.random()):
                holders, total = {self.cells[each]: each for each in free}, total + change
                if total < least - 1e-6:
                    best, least = dict(self.cells), total
            else:
                self.cells[other], self.cells[index] = there, here
        self.cells = best

    def _stretch(self, index: int) -> float:
        cost = _OFF_CENTRE * abs(self.cells[index][0] - self._middle)
        for start, end in self._own[index]:
            if start in self.cells and end in self.cells:
                across, down = (self.cells[end][axis] - self.cells[start][axis] for axis in (0, 1))
                cost += (across * across + down * down) ** 0.7 + _SLANT * bool(across and down) + _UPWARD * (down < 0)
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
                cost += _THROUGH_A_PLACE * sum(bool(Rect.around(at, (0.75, 0.55)).crossing(start, end)) for at in others)
        return cost
