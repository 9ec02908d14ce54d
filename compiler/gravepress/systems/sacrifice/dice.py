"""The exact chances of a handful of dice."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from gravepress.system import counted_message
from gravepress.systems.sacrifice.rulebook import DIRECTORS_DICE, POOL

_HARMS_FROM = 5


def held(dice: int) -> int:
    """A pool never has fewer than one die, or more than five."""
    return min(max(dice, POOL[0]), POOL[-1])


def in_words(dice: int) -> str:
    return counted_message("%(num)s die", "%(num)s dice", dice)


@dataclass(frozen=True)
class Throw:
    """`pool` has been held between 1 and 5 already, and does not count the Director's Dice."""

    pool: int
    need: int = 1
    blessed: bool = False
    cursed: bool = False
    directors_dice: bool = False

    @property
    def dice(self) -> int:
        return self.pool + DIRECTORS_DICE * self.directors_dice

    @property
    def succeeds_from(self) -> int:
        """Blessed and Cursed together cancel."""
        return 5 - self.blessed + self.cursed

    @property
    def reroll(self) -> Throw:
        """What one Adrenaline buys."""
        return replace(self, pool=held(self.pool + 1))


@dataclass(frozen=True)
class Odds:
    """`trauma` has the chance that a harmful roll deals 0, 1, 2 and so on, up to one for each die."""

    success: Fraction
    twist: Fraction
    trauma: tuple[Fraction, ...]

    @property
    def failure(self) -> Fraction:
        return 1 - self.success


@cache
def odds(throw: Throw) -> Odds:
    import icepool

    def result(faces: tuple[int, ...]) -> tuple[bool, bool, int]:
        is_spoilt = throw.directors_dice and 1 in faces
        succeeds = not is_spoilt and sum(face >= throw.succeeds_from for face in faces) >= throw.need
        is_twist = throw.directors_dice or len(set(faces)) < len(faces)
        return succeeds, is_twist, sum(face >= _HARMS_FROM for face in faces) if succeeds else 0

    success, twist, trauma = icepool.map(result, icepool.d6.pool(throw.dice).expand(), star=False).marginals
    dealt = tuple(map(trauma.probability, range(throw.dice + 1)))
    return Odds(success.probability(True), twist.probability(True), dealt)


def success_with_reroll(throw: Throw) -> Fraction:
    """The chance of a Success at the first try or the second, if a Failure is rerolled with one Adrenaline."""
    return 1 - odds(throw).failure * odds(throw.reroll).failure
