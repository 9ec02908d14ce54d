"""Exact chances."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from gravepress.system import rolled
from gravepress.systems.stories_from_the_grave.rulebook import RULEBOOK, Rulebook

if TYPE_CHECKING:
    from icepool import Die


@dataclass(frozen=True)
class Odds:
    failure: Fraction
    partial: Fraction
    success: Fraction

    def facing_the_table(self, other: "Odds | None") -> Fraction:
        """For a PC at risk. Against an `other` PC, that is on losing, even partly, or when both fail."""
        return self.failure + (self.partial * other.success if other else 0)


def dice_for(rating: int) -> int:
    return 2 + abs(rating)


@cache
def _kept_total(rating: int, reroll_highest: bool, killer_die: bool) -> "Die[int]":
    import icepool

    pool = icepool.d6.pool(dice_for(rating) + killer_die)
    # Only the four dice at the kept end can matter: two to keep, one to reroll and one to drop.
    deciding = (pool.lowest(4) if rating < 0 else pool.highest(4)).expand()

    def total(faces: tuple[int, ...], new_face: int) -> int:
        dice = sorted([*faces[:-1], new_face] if reroll_highest else faces)
        dice = dice[1:] if killer_die else dice
        return sum(dice[:2] if rating < 0 else dice[-2:])

    return icepool.map(total, deciding, icepool.d6, star=False)


@cache
def odds(rating: int, modifier: int = 0, reroll_highest: bool = False, killer_die: bool = False) -> Odds:
    """`modifier` is to the total."""
    total = _kept_total(rating, reroll_highest, killer_die)
    failure = total.probability("<", RULEBOOK.partial_from - modifier)
    success = total.probability(">=", RULEBOOK.success_from - modifier)
    return Odds(failure, 1 - failure - success, success)


def game_ending_on_table(act: str | None, tokens: int, rulebook: Rulebook) -> Fraction:
    """The chance that a roll on the Grave Failure table is Game Ending."""
    change = (rulebook.act_three_penalty if act == "three" else 0) - tokens // rulebook.tokens_per_grave_penalty
    return rolled(2, 6).probability("<=", rulebook.game_ending_up_to - change)
