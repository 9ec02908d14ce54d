"""A map: numbered places and the lines between them, and what players may know of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gravepress.core.places import Text

# Places nearer than this along one axis, in per cent, stand in one row or one column.
_ONE_ROW = 10


@dataclass(frozen=True)
class MapPlace:
    """`at` is in per cent from the left and from the top. `target` is what the keeper's key links to."""

    name: Text
    target: str
    at: tuple[float, float] | None
    secret: bool


@dataclass(frozen=True)
class MapLine:
    """`start` and `end` are the numbers of places, from 1."""

    start: int
    end: int
    label: Text


@dataclass(frozen=True, eq=False, kw_only=True)
class Map:
    """Secret places come last, so that the others have the same numbers in the players' copy."""

    title: Text
    image: Text
    alt: Text
    credit: Text
    wide: bool
    handout: bool
    places: tuple[MapPlace, ...]
    lines: tuple[MapLine, ...]

    def for_players(self) -> Map:
        shown = tuple(place for place in self.places if not place.secret)
        lines = tuple(line for line in self.lines if max(line.start, line.end) <= len(shown))
        # A picture cannot move, and places without `at` fill the room by themselves.
        may_move = not self.image and all(place.at for place in shown)
        return replace(self, places=_closed_up(shown, self.places) if may_move else shown, lines=lines)

    def texts(self) -> Iterator[Text]:
        """All the words that are printed."""
        names, labels = (place.name for place in self.places), (line.label for line in self.lines)
        return filter(None, (self.title, self.alt, self.credit, *names, *labels))


def _closed_up(shown: Sequence[MapPlace], places: Sequence[MapPlace]) -> tuple[MapPlace, ...]:
    """An empty row or column in a drawn plan would show where a secret is, so the rest spread over it."""
    kept, secret = ([each.at for each in places if each.at and each.secret is wanted] for wanted in (False, True))
    across, down = (_spread([at[axis] for at in kept], [at[axis] for at in secret]) for axis in (0, 1))
    return tuple(replace(each, at=(across[each.at[0]], down[each.at[1]])) if each.at else each for each in shown)


def _spread(shown: Sequence[float], secret: Sequence[float]) -> dict[float, float]:
    """Where each shown coordinate goes, on one axis."""
    rows = sorted(set(shown))
    emptied = [each for each in secret if all(abs(each - row) >= _ONE_ROW for row in rows)]
    if not (rows and emptied):
        return {row: row for row in rows}
    closed = [0.0]
    for before, after in pairwise(rows):
        stops = sorted({before, after, *(each for each in emptied if before < each < after)})
        closed.append(closed[-1] + max(far - near for near, far in pairwise(stops)))
    first, last = min(rows[0], *emptied), max(rows[-1], *emptied)
    # Places that stood in one row stay in one.
    scale = (last - first) / closed[-1] if closed[-1] >= _ONE_ROW else 1
    start = (first + last - closed[-1] * scale) / 2
    return {row: round(start + offset * scale, 1) for row, offset in zip(rows, closed, strict=True)}
