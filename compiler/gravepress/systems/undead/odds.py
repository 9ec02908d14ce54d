"""Exact chances: of a roll against the GM's, and of damage against armour."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from gravepress.system import SIGN, Likelihood
from gravepress.systems.undead.rulebook import RULEBOOK

_TWO_DICE = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
_DICE = re.compile(rf"(?P<count>\d*)d(?P<sides>\d+)(?:(?P<sign>{SIGN})(?P<bonus>\d+))?", re.IGNORECASE)


@cache
def odds(modifier: int) -> tuple[Likelihood, ...]:
    """2d6 and all that is added to it, against a plain 2d6."""
    margins = [(own + modifier - gms, p * q) for own, p in _TWO_DICE.items() for gms, q in _TWO_DICE.items()]
    failure = sum((chance for margin, chance in margins if margin < 0), Fraction())
    success = sum((chance for margin, chance in margins if margin > 0), Fraction())
    return (
        Likelihood("failure", "Failure", failure),
        Likelihood("partial", "Partial", 1 - failure - success),
        Likelihood("success", "Success", success),
    )


def triumph(modifier: int) -> Fraction:
    """The chance of a total so high that narrating it earns a further bonus. No roll of the GM's can match one."""
    return sum((chance for own, chance in _TWO_DICE.items() if own + modifier > RULEBOOK.triumph_above), Fraction())


def plus(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


@dataclass(frozen=True)
class Damage:
    """`2d3+1`. A fixed amount has no dice."""

    count: int
    sides: int
    bonus: int

    @classmethod
    def parse(cls, text: str) -> Damage:
        """`text` is a playbook's, or has passed the schema."""
        if dice := _DICE.fullmatch(text.replace(" ", "")):
            bonus = int(dice["bonus"] or 0)
            return cls(int(dice["count"] or 1), int(dice["sides"]), bonus if dice["sign"] == "+" else -bonus)
        return cls(0, 0, int(text))

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}{plus(self.bonus) if self.bonus else ''}" if self.count else str(self.bonus)

    def range_through(self, armour: int) -> str:
        least, most = (max(total + self.bonus - armour, 0) for total in (self.count, self.count * self.sides))
        return str(most) if least == most else f"{least}–{most}"

    def hits_to_fell(self, hit_points: int, armour: int) -> Fraction | None:
        """How many it takes on average, or None if none gets through."""
        ways = self._ways(armour, most=hit_points)
        everything, harmful = ways.total(), ways.total() - ways.pop(0, 0)
        if not harmful:
            return None
        hits = [Fraction()]
        for left in range(1, hit_points + 1):
            after = sum(count * hits[max(left - dealt, 0)] for dealt, count in ways.items())
            hits.append(Fraction(everything + after, harmful))
        return hits[-1]

    def _ways(self, armour: int, most: int) -> Counter[int]:
        """The number of ways to deal each amount. All beyond `most` is alike, which keeps a heap of dice quick."""
        totals = Counter({self.bonus - armour: 1})
        for _ in range(self.count):
            before, totals = totals, Counter()
            for total, count in before.items():
                for face in range(1, self.sides + 1):
                    totals[min(total + face, most)] += count
        ways: Counter[int] = Counter()
        for total, count in totals.items():
            ways[max(total, 0)] += count
        return ways
