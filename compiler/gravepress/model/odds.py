"""Chances, as a game gives them to the core."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Likelihood:
    """`key` names it in JSON, and `label` for people."""

    key: str
    label: str
    chance: Fraction


@dataclass(frozen=True)
class OddsRow:
    """One character's chances on one roll. `how` is what they roll or draw, such as “3 dice”.

    Every row of a table has the same results. `odds` is empty if this character cannot make the roll.
    """

    who: str
    how: str
    odds: Sequence[Likelihood]
