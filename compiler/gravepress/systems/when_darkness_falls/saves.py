"""A save: one die, rolled under a stat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from gravepress.system import Likelihood, OddsRow, Roll, RollWords, hidden, joined, message, outcomes
from gravepress.systems.records import from_keys
from gravepress.systems.when_darkness_falls.cards import STAT_LABELS
from gravepress.systems.when_darkness_falls.entries import Monster
from gravepress.systems.when_darkness_falls.references import References

USUAL_DIE = 12
# The Characters' lines are the base game's, so their odds are given for each value that a stat may have.
STAT_VALUES = range(2, 12)


def save_chance(stat: int, sides: int, equal_saves: bool) -> Fraction:
    return Fraction(min(max(stat - 1 + equal_saves, 0), sides), sides)


def chances_by_stat(equal_saves: bool, sides: int = USUAL_DIE, modifier: int = 0) -> list[tuple[int, Fraction]]:
    return [(stat, save_chance(stat + modifier, sides, equal_saves)) for stat in STAT_VALUES]


@dataclass(frozen=True, kw_only=True)
class Save(RollWords):
    """Its fields are the same in any language, since a saved game holds them. `stat` and `names` are for printing."""

    save: str
    die: int
    modifier: int
    who: tuple[str, ...]
    monsters: Sequence[Monster | None] = hidden()
    names: Sequence[str] = hidden()

    @classmethod
    def read(cls, roll: Roll, references: References) -> Save:
        value = roll.value
        named = [(typed, references.monster(typed)) for typed in value["who"].texts]
        names = [monster.name if monster else typed for typed, monster in named]
        return from_keys(
            cls,
            value,
            outcomes=outcomes(roll, ("success", "failure")),
            die=int(value["die"].text[1:] or USUAL_DIE),
            who=tuple("".join(name) if name.message else name for name in names),
            names=names,
            monsters=[monster for _, monster in named],
        )

    @property
    def stat(self) -> str:
        return STAT_LABELS.get(self.save, self.save)

    def rows(self, equal_saves: bool) -> list[OddsRow]:
        """For each monster in `who` whose stat is known."""
        stats = ((monster.name, monster.line.get(self.save.lower())) for monster in self.monsters if monster)
        return [self.row(name, stat, equal_saves) for name, stat in stats if stat is not None]

    def row(self, who: str, stat: int, equal_saves: bool) -> OddsRow:
        chance = save_chance(stat + self.modifier, self.die, equal_saves)
        odds = [
            Likelihood("failure", message("Fails", context="chance of a save"), 1 - chance),
            Likelihood("success", message("Saves", context="chance of a save"), chance),
        ]
        return OddsRow(who, joined(" ", (self.stat, stat)), odds)

    def by_stat(self, equal_saves: bool) -> list[tuple[int, Fraction]]:
        """For anyone whose stat is not known."""
        is_needed = not self.who or len(self.rows(equal_saves)) < len(self.who)
        return chances_by_stat(equal_saves, self.die, self.modifier) if is_needed else []
