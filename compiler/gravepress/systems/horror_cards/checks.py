"""A check, and how many cards each character draws for it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gravepress.system import Names, Reading, Roll, RollWords, Text, fold, hidden, listed, misspelt, outcomes, quoted
from gravepress.systems.cast import Cast, StatlessCharacter
from gravepress.systems.horror_cards.characters import Character
from gravepress.systems.horror_cards.odds import Draw
from gravepress.systems.horror_cards.rulebook import DRAWS, STAT_LEVELS, Rulebook
from gravepress.systems.records import from_keys, split

_OUTCOMES = ("success", "failure", "good_side_effect", "bad_side_effect")
# `equipment: yes` names nothing, but its meaning is plain.
_YES_OR_NO = {"true": "apt equipment", "yes": "apt equipment", "false": "", "no": "", "none": ""}
_MINUS = re.compile(r" (?:minus|less) | ?[-−–] | [-−–]|[−–]", re.IGNORECASE)
_HYPHEN = re.compile("-")
# The odds are given for someone who holds up to this many of what a check subtracts.
_MOST_HELD = 2


@dataclass(frozen=True, kw_only=True)
class Check(RollWords):
    """`who` is empty if anyone may try. It is not `sound` if a mistake leaves the number of cards in doubt.

    `minus` names the tags of which each one held takes a card away.
    """

    who: tuple[str, ...]
    stat: str
    minus: tuple[str, ...]
    skills: tuple[Text, ...]
    equipment: str
    modifier: int
    stress: int
    shock: bool
    characters: tuple[Character, ...] = hidden()
    sound: bool = hidden()

    @classmethod
    def read(
        cls,
        roll: Roll,
        cast: Cast[Character, StatlessCharacter],
        rulebook: Rulebook,
        tags: Names[str] | None,
        reading: Reading,
    ) -> Check:
        """`tags` is None if some could not be read, so that an unknown one proves nothing."""
        value = roll.value
        typed, *subtracted = _terms(value["stat"].text, rulebook)
        minus = [_tag(each, tags, reading) for each in subtracted]
        stat = reading.resolve(typed, rulebook.stat_names, "a stat") if typed and rulebook.stats else None
        characters = cast.rollers(value, reading)
        all_found = len(characters) >= len(value["who"].texts) and bool(stat) == bool(typed) and all(minus)
        return from_keys(
            cls,
            value,
            outcomes=outcomes(roll, _OUTCOMES),
            who=tuple(pc.name for pc in characters) if value["who"].given else (),
            stat=stat or "",
            minus=tuple(dict.fromkeys(filter(None, minus))),
            skills=value["skill"].texts,
            equipment=_YES_OR_NO.get(fold(value["equipment"].text), value["equipment"].text),
            characters=characters,
            sound=value.sound and all_found and not reading.names_lost,
        )

    @property
    def arithmetic(self) -> str:
        terms = ["1", *([f"+ {self.stat}"] if self.stat else []), *(f"− {tag} held" for tag in self.minus)]
        terms += [f"+ 1 with {listed(self.skills)}"] if self.skills else []
        terms += [f"+ 1 for {self.equipment}"] if self.equipment else []
        if self.modifier:
            terms.append(f"+ {self.modifier} for ease" if self.modifier > 0 else f"− {-self.modifier} for difficulty")
        return " ".join(terms)

    def draws(self) -> list[Draw]:
        """One for each character; for those that players have yet to make, one for each bonus that they could have."""
        base = 1 + bool(self.equipment) + self.modifier
        made = [pc for pc in self.characters if not self._is_open(pc)]
        unhurt = (Draw(str(pc.name), base + pc.stats.get(self.stat, 0) + self._is_skilled(pc)) for pc in made)
        draws = [draw for each in unhurt for draw in (each, *self._while_holding(each))]
        if not made or len(made) < len(self.characters):
            draws += [Draw(who, base + bonus) for who, bonus in self._possible_bonuses()]
        return draws

    def _while_holding(self, unhurt: Draw) -> Iterator[Draw]:
        """As far as the first holding that leaves no card to draw."""
        most = min(max(_MOST_HELD, unhurt.cards - DRAWS[-1]), unhurt.cards, 2 * DRAWS[-1]) if self.minus else 0
        for held in range(1, most + 1):
            tags = listed([_as_counted(tag, held) for tag in self.minus])
            yield Draw(f"{unhurt.who}, with {held} {tags}", unhurt.cards - held)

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


def _as_counted(tag: str, held: int) -> str:
    """1 Wound and 2 Wounds; but 2 Strain, as the game says it, and 1 Broken Ribs card."""
    if fold(tag) in ("wound", "wounds"):
        return "Wound" if held == 1 else "Wounds"
    return f"{tag} card" if held == 1 and tag.endswith("s") and not tag.endswith(("ss", "us", "is")) else tag


def _terms(typed: Text, rulebook: Rulebook) -> list[Text]:
    """The stat, then what is taken from it. A stat's own name may have a dash in it."""
    if not typed or rulebook.stat_names.fitting(typed):
        return [typed]
    for terms in (split(typed, _MINUS), split(typed, _HYPHEN)):
        if terms[1:] and (_MINUS.search(typed) or rulebook.stat_names.fitting(terms[0])):
            return terms
    return [typed]


def _tag(typed: Text, tags: Names[str] | None, reading: Reading) -> str:
    if tags is None:
        return typed.strip("[] ")
    found = tags.exact(typed) or tags.exact(typed.removesuffix("s")) or ""
    if not found:
        help = "name a tag, a card or a deck of the project; to take a fixed number of cards away, use “modifier”"
        reading.log.add("unknown-reference", misspelt(typed, tags.names, f"no card bears {quoted(typed)}", help))
    return found
