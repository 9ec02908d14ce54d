"""Exact chances of a draw from the Check deck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from gravepress.system import Likelihood, OddsRow, counted
from gravepress.systems.horror_cards.rulebook import DRAWS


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


@dataclass(frozen=True)
class Draw:
    who: str
    cards: int

    @property
    def is_cancelled(self) -> bool:
        return self.cards not in DRAWS

    def row(self, odds: Callable[[int], Sequence[Likelihood]] | None) -> OddsRow:
        if self.is_cancelled:
            return OddsRow(self.who, f"{self.cards}: cancelled".replace("-", "−"), ())
        return OddsRow(self.who, counted(self.cards, "card"), odds(self.cards) if odds else ())
