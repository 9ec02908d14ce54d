"""The exact chances of a handful of dice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from gravepress.systems.sacrifice.rulebook import DIRECTORS_DICE, POOL

_FACES = range(1, 7)
_HARMS_FROM = 5


def held(dice: int) -> int:
    """A pool never has fewer than one die, or more than five."""
    return min(max(dice, POOL[0]), POOL[-1])


def in_words(dice: int) -> str:
    return "1 die" if dice == 1 else f"{dice} dice"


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
    successes = twists = 0
    trauma = [0] * (throw.dice + 1)
    for faces, ways in _hands(throw.dice):
        is_spoilt = throw.directors_dice and 1 in faces
        succeeds = not is_spoilt and sum(face >= throw.succeeds_from for face in faces) >= throw.need
        successes += ways * succeeds
        twists += ways * (throw.directors_dice or len(set(faces)) < len(faces))
        trauma[sum(face >= _HARMS_FROM for face in faces) if succeeds else 0] += ways
    total = len(_FACES) ** throw.dice
    return Odds(Fraction(successes, total), Fraction(twists, total), tuple(Fraction(ways, total) for ways in trauma))


def success_with_reroll(throw: Throw) -> Fraction:
    """The chance of a Success at the first try or the second, if a Failure is rerolled with one Adrenaline."""
    return 1 - odds(throw).failure * odds(throw.reroll).failure


def _hands(dice: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each set of faces that can come up, with the number of ways that it can."""
    for faces in combinations_with_replacement(_FACES, dice):
        yield faces, factorial(dice) // prod(map(factorial, Counter(faces).values()))
