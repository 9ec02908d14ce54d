"""Exact chances of a draw from the Check deck."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from gravepress.system import Likelihood


@dataclass(frozen=True)
class Makeup:
    """How many cards a deck has, and how many of them bear each mark. One card may be a success and a side effect."""

    cards: int
    successes: int
    good: int
    bad: int

    def results(self, drawn: int) -> list[Likelihood]:
        success = self._at_least_one(self.successes, drawn)
        return [Likelihood("success", "Success", success), Likelihood("failure", "Failure", 1 - success)]

    def odds(self, drawn: int) -> list[Likelihood]:
        return [
            *self.results(drawn),
            Likelihood("good_side_effect", "Good side effect", self._at_least_one(self.good, drawn)),
            Likelihood("bad_side_effect", "Bad side effect", self._at_least_one(self.bad, drawn)),
        ]

    def _at_least_one(self, marked: int, drawn: int) -> Fraction:
        hand = min(drawn, self.cards)
        return 1 - Fraction(comb(self.cards - marked, hand), comb(self.cards, hand))
