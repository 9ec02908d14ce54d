"""A check, and how many cards each character draws for it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gravepress.system import (
    Names,
    Reading,
    Roll,
    RollWords,
    Text,
    fold,
    hidden,
    joined,
    message,
    message_list,
    misspelt,
    outcomes,
    quoted,
)
from gravepress.systems.cast import Cast, StatlessCharacter
from gravepress.systems.horror_cards.characters import Character
from gravepress.systems.horror_cards.odds import Draw
from gravepress.systems.horror_cards.rulebook import DRAWS, STAT_LEVELS, Rulebook
from gravepress.systems.horror_cards.vocabulary import Glossary, Vocabulary, printed
from gravepress.systems.records import from_keys, split

_OUTCOMES = ("success", "failure", "good_side_effect", "bad_side_effect")
# `equipment: yes` names nothing, but its meaning is plain.
_ANY_EQUIPMENT = "apt equipment"
_YES_OR_NO = {"true": _ANY_EQUIPMENT, "yes": _ANY_EQUIPMENT, "false": "", "no": "", "none": ""}
_ANSWERS = Glossary(
    {"yes": message("yes", context="read:equipment"), "no": message("no, none", context="read:equipment")}
)
_MINUS = message("minus, less", context="read:stat of a check")
_HYPHEN = re.compile("-")
# The odds are given for someone who holds up to this many of what a check subtracts.
_MOST_HELD = 2
_MOST_LISTED = 14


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
        value, vocabulary = roll.value, Vocabulary(reading.language)
        stats, equipment = vocabulary.names(rulebook.stats), value["equipment"].text
        typed, *subtracted = _terms(value["stat"].text, stats, vocabulary)
        minus = [_tag(each, tags, reading) for each in subtracted]
        stat = reading.resolve(typed, stats, "a stat") if typed and rulebook.stats else None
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
            equipment=_YES_OR_NO.get(fold(vocabulary.in_english(equipment, _ANSWERS)), equipment),
            characters=characters,
            sound=value.sound and all_found and not reading.names_lost,
        )

    @property
    def arithmetic(self) -> str:
        terms: list[str] = ["1"]
        if self.stat:
            terms += ["+", printed(self.stat)]
        terms += [message("− %(tag)s held", tag=printed(tag)) for tag in self.minus]
        if self.skills:
            terms.append(message("+ 1 with %(skills)s", skills=_one_of(self.skills)))
        if self.equipment == _ANY_EQUIPMENT:
            terms.append(message("+ 1 for apt equipment"))
        elif self.equipment:
            terms.append(message("+ 1 for %(equipment)s", equipment=self.equipment))
        if self.modifier > 0:
            terms.append(message("+ %(cards)s for ease", cards=self.modifier))
        elif self.modifier:
            terms.append(message("− %(cards)s for difficulty", cards=-self.modifier))
        return joined(" ", terms)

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
            tags = _one_of([_as_counted(tag, held) for tag in self.minus])
            who = message("%(name)s, with %(held)s %(tags)s", name=unhurt.who, held=held, tags=tags)
            yield Draw(who, unhurt.cards - held)

    def _is_open(self, pc: Character) -> bool:
        return not pc.stats and bool(self.stat or (self.skills and not pc.skills))

    def _is_skilled(self, pc: Character) -> bool:
        return any(map(pc.has_skill, self.skills))

    def _possible_bonuses(self) -> Iterator[tuple[str, int]]:
        if not self.stat:
            yield message("Anyone"), 0
            yield from [(message("With the skill"), 1)] if self.skills else ()
            return
        stat, most = printed(self.stat), STAT_LEVELS[-1]
        for level in STAT_LEVELS:
            alone = joined(" ", (stat, level))
            either = message("%(stat)s %(level)s, or %(less)s with the skill", stat=stat, level=level, less=level - 1)
            yield (either if self.skills and level else alone), level
        if self.skills:
            yield message("%(stat)s %(level)s with the skill", stat=stat, level=most), most + 1


def _one_of(names: Sequence[str]) -> str:
    others = [message("others", context="ends a long list")] if len(names) > _MOST_LISTED else []
    return message_list([*names[:_MOST_LISTED], *others], "or")


def _as_counted(tag: str, held: int) -> str:
    """1 Wound and 2 Wounds; but 2 Strain, as the game says it, and 1 Broken Ribs card."""
    if fold(tag) in ("wound", "wounds"):
        return printed("Wound" if held == 1 else "Wounds")
    if held == 1 and tag.endswith("s") and not tag.endswith(("ss", "us", "is")):
        return message("%(tag)s card", tag=tag)
    return printed(tag)


def _terms(typed: Text, stats: Names[str], vocabulary: Vocabulary) -> list[Text]:
    """The stat, then what is taken from it. A stat's own name may have a dash in it."""
    if not typed or stats.fitting(typed):
        return [typed]
    words = "|".join(map(re.escape, (*_MINUS.split(", "), *vocabulary.words(_MINUS))))
    minus = re.compile(rf" (?:{words}) | ?[-−–] | [-−–]|[−–]", re.IGNORECASE)
    for terms in (split(typed, minus), split(typed, _HYPHEN)):
        if terms[1:] and (minus.search(typed) or stats.fitting(terms[0])):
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
