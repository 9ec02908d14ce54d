"""A check, and how many cards each character draws for it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from gravepress.system import Reading, Roll, RollWords, Text, fold, hidden, listed, outcomes
from gravepress.systems.cast import Cast, StatlessCharacter
from gravepress.systems.horror_cards.characters import Character
from gravepress.systems.horror_cards.odds import Draw
from gravepress.systems.horror_cards.rulebook import STAT_LEVELS, Rulebook
from gravepress.systems.records import from_keys

_OUTCOMES = ("success", "failure", "good_side_effect", "bad_side_effect")
# `equipment: yes` names nothing, but its meaning is plain.
_YES_OR_NO = {"true": "apt equipment", "yes": "apt equipment", "false": "", "no": "", "none": ""}


@dataclass(frozen=True, kw_only=True)
class Check(RollWords):
    """`who` is empty if anyone may try. It is not `sound` if a mistake leaves the number of cards in doubt."""

    who: tuple[str, ...]
    stat: str
    skills: tuple[Text, ...]
    equipment: str
    modifier: int
    stress: int
    shock: bool
    characters: tuple[Character, ...] = hidden()
    sound: bool = hidden()

    @classmethod
    def read(cls, roll: Roll, cast: Cast[Character, StatlessCharacter], rulebook: Rulebook, reading: Reading) -> Check:
        value, typed = roll.value, roll.value["stat"].text
        stat = reading.resolve(typed, rulebook.stat_names, "a stat") if typed and rulebook.stats else None
        characters = cast.rollers(value, reading)
        all_found = len(characters) >= len(value["who"].texts) and bool(stat) == bool(typed)
        return from_keys(
            cls,
            value,
            outcomes=outcomes(roll, _OUTCOMES),
            who=tuple(pc.name for pc in characters) if value["who"].given else (),
            stat=stat or "",
            skills=value["skill"].texts,
            equipment=_YES_OR_NO.get(fold(value["equipment"].text), value["equipment"].text),
            characters=characters,
            sound=value.sound and all_found and not reading.names_lost,
        )

    @property
    def arithmetic(self) -> str:
        terms = ["1", *([f"+ {self.stat}"] if self.stat else [])]
        terms += [f"+ 1 with {listed(self.skills)}"] if self.skills else []
        terms += [f"+ 1 for {self.equipment}"] if self.equipment else []
        if self.modifier:
            terms.append(f"+ {self.modifier} for ease" if self.modifier > 0 else f"− {-self.modifier} for difficulty")
        return " ".join(terms)

    def draws(self) -> list[Draw]:
        """One for each character; for those that players have yet to make, one for each bonus that they could have."""
        base = 1 + bool(self.equipment) + self.modifier
        made = [pc for pc in self.characters if not self._is_open(pc)]
        draws = [Draw(str(pc.name), base + pc.stats.get(self.stat, 0) + self._is_skilled(pc)) for pc in made]
        if not made or len(made) < len(self.characters):
            draws += [Draw(who, base + bonus) for who, bonus in self._possible_bonuses()]
        return draws

    def _is_open(self, pc: Character) -> bool:
        return not pc.stats and bool(self.stat or (self.skills and not pc.skills))

    def _is_skilled(self, pc: Character) -> bool:
        return any(map(pc.has_skill, self.skills))

    def _possible_bonuses(self) -> Iterator[tuple[str, int]]:
        levels = STAT_LEVELS if self.stat else range(1)
        for level in levels:
            who = f"{self.stat} {level}" if self.stat else "Anyone"
            yield (f"{who}, or {level - 1} with the skill" if self.skills and level else who), level
        if self.skills:
            yield (f"{self.stat} {levels[-1]} with the skill" if self.stat else "With the skill"), levels[-1] + 1
