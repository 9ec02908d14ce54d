"""Exact chances of a draw from the Check deck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from gravepress.system import Likelihood, OddsRow, counted, counted_message, message
from gravepress.systems.horror_cards.rulebook import DRAWS


@dataclass(frozen=True)
class Makeup:
    """How many cards a deck has, and how many of them bear each mark. One card may be a success and a side effect.

    `successes` cost nothing, and `conditional` ones must be paid for. `redraws` are neither, but offer another card.
    """

    cards: int
    successes: int
    good: int
    bad: int
    conditional: int = 0
    redraws: int = 0

    @property
    def can_succeed(self) -> bool:
        return bool(self.successes or self.conditional)

    @property
    def bounds(self) -> str:
        """What its two chances of a success mean, if it has two."""
        if not (self.conditional or self.redraws):
            return ""
        return (
            f"It has {counted(self.conditional, 'card')} that a player can pay to succeed with, and "
            f"{self.redraws} for drawing again. “Success” is for one who never does, "
            "and “At best” for one who always does."
        )

    def results(self, drawn: int) -> list[Likelihood]:
        """Success and Failure are for a player who never pays or draws again. At best, they always do."""
        success = _at_least_one(self.successes, self.cards, drawn)
        # A card that is always replaced might as well not be in the deck.
        best = _at_least_one(self.successes + self.conditional, self.cards - self.redraws, drawn)
        bound = [Likelihood("success_at_best", message("At best"), best)] if self.conditional or self.redraws else []
        return [
            Likelihood("success", message("Success"), success),
            *bound,
            Likelihood("failure", message("Failure"), 1 - success),
        ]

    def odds(self, drawn: int) -> list[Likelihood]:
        return [
            *self.results(drawn),
            Likelihood("good_side_effect", message("Good side effect"), _at_least_one(self.good, self.cards, drawn)),
            Likelihood("bad_side_effect", message("Bad side effect"), _at_least_one(self.bad, self.cards, drawn)),
        ]


def _at_least_one(marked: int, cards: int, drawn: int) -> Fraction:
    hand = min(drawn, cards)
    return 1 - Fraction(comb(cards - marked, hand), comb(cards, hand))


@dataclass(frozen=True)
class Draw:
    who: str
    cards: int

    @property
    def is_cancelled(self) -> bool:
        return self.cards not in DRAWS

    def row(self, odds: Callable[[int], Sequence[Likelihood]] | None) -> OddsRow:
        if self.is_cancelled:
            return OddsRow(self.who, message("%(cards)s: cancelled", cards=str(self.cards).replace("-", "−")), ())
        how = counted_message("%(num)s card", "%(num)s cards", self.cards)
        return OddsRow(self.who, how, odds(self.cards) if odds else ())
