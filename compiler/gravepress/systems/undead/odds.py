"""Exact chances: of a roll against the GM's, and of damage against armour."""

from __future__ import annotations

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from gravepress.system import SIGN, Likelihood, message, rolled
from gravepress.systems.undead.rulebook import RULEBOOK

_SIGNS = {"failure": -1, "partial": 0, "success": 1}
_LABELS = {
    "failure": message("Failure", context="a narrow column"),
    "partial": message("Partial", context="a narrow column"),
    "success": message("Success", context="a narrow column"),
}
_DICE = re.compile(rf"(?P<count>\d*)d(?P<sides>\d+)(?:(?P<sign>{SIGN})(?P<bonus>\d+))?", re.IGNORECASE)


@cache
def odds(modifier: int) -> tuple[Likelihood, ...]:
    """2d6 and all that is added to it, against a plain 2d6."""
    sign = (rolled(2, 6) + modifier).cmp(rolled(2, 6))
    return tuple(Likelihood(key, _LABELS[key], sign.probability(each)) for key, each in _SIGNS.items())


def triumph(modifier: int) -> Fraction:
    """The chance of a total so high that narrating it earns a further bonus. No roll of the GM's can match one."""
    return rolled(2, 6).probability(">", RULEBOOK.triumph_above - modifier)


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
        dealt = rolled(0, 1) + self.bonus - armour
        # All beyond the hit points is alike, which keeps a heap of dice quick.
        for _ in range(self.count):
            dealt = (dealt + rolled(1, self.sides)).clip(max_outcome=hit_points)
        return dealt.clip(min_outcome=0).mean_time_to_sum(hit_points) if dealt.max_outcome() > 0 else None
