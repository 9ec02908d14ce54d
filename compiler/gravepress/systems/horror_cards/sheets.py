"""Where cards and their cut marks go on a sheet of paper. Lengths are in millimetres, from the top left corner."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

from gravepress.system import PAPER_SIZES

CARD_SIZES = {"poker": (63.5, 88.9), "mini-euro": (44.0, 68.0)}
# Home printers leave up to a quarter of an inch blank.
UNPRINTABLE = 6.35

_INNER_ARM, _OUTER_ARM = 1.5, 5.0

Point = tuple[float, float]


@dataclass(frozen=True)
class Grid:
    """Cards touch, so that one cut serves two. `backs[n]` is behind `fronts[n]` once the sheet is turned on its long
    edge. `cut_marks` is an SVG path."""

    paper: Point
    card: Point
    fronts: tuple[Point, ...]
    backs: tuple[Point, ...]
    cut_marks: str

    @classmethod
    def of(cls, card: Point, paper: Point) -> Grid:
        across, down = _cuts(card[0], paper[0]), _cuts(card[1], paper[1])
        fronts = tuple((x, y) for y, x in product(down[:-1], across[:-1]))
        backs = tuple((round(paper[0] - x - card[0], 2), y) for x, y in fronts)
        level = (f"M{start:g} {y:g}H{end:g}" for y in down for start, end in _arms(across))
        upright = (f"M{x:g} {start:g}V{end:g}" for x in across for start, end in _arms(down))
        return cls(paper, card, fronts, backs, "".join([*level, *upright]))


def _cuts(card: float, paper: float) -> list[float]:
    """Along one edge of the paper: as many cards as can be printed, centred."""
    count = int(round((paper - 2 * UNPRINTABLE) / card, 6))
    return [round((paper - count * card) / 2 + index * card, 2) for index in range(count + 1)]


def _arms(cuts: list[float]) -> list[Point]:
    """A mark is a cross at a card's corner. It reaches further into the margin, where there is one to print on."""
    outer = min(_OUTER_ARM, cuts[0] - UNPRINTABLE)
    return [
        (cut - (outer if cut == cuts[0] else _INNER_ARM), cut + (outer if cut == cuts[-1] else _INNER_ARM))
        for cut in cuts
    ]


GRIDS = {size: {name: Grid.of(card, paper) for name, paper in PAPER_SIZES.items()} for size, card in CARD_SIZES.items()}
