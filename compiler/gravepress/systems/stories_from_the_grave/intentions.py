"""Intentions, with the names in them resolved."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from gravepress.system import RATING_LIMIT, Names, Prose, Reading, Roll, Text, Value, fold, hidden, quoted
from gravepress.systems.cast import Cast
from gravepress.systems.records import from_keys, split
from gravepress.systems.stories_from_the_grave.characters import PrimaryCharacter, SupportingCharacter
from gravepress.systems.stories_from_the_grave.rulebook import ACTS, TRAITS

T = TypeVar("T")

KILLER = "killer"
OUTCOMES = ("success", "conditional_success", "controlled_failure", "failure", "game_ending", "non_game_ending")

_CHOICE = re.compile(r"\s*(?:[,;/&]|\b(?:or|and)\b)+\s*", re.IGNORECASE)

Opponent = SupportingCharacter | PrimaryCharacter | str


class StoryCast(Cast[PrimaryCharacter, SupportingCharacter]):
    def pcs_other_than(self, against: tuple[Opponent, ...]) -> tuple[PrimaryCharacter, ...]:
        if not any(isinstance(each, PrimaryCharacter) for each in against):
            return self.pcs
        return tuple(pc for pc in self.pcs if pc not in against)

    @cached_property
    def opponents(self) -> Names[Opponent]:
        characters: list[SupportingCharacter | PrimaryCharacter] = [*self.npcs, *self.pcs]
        named: list[tuple[str, Opponent]] = [(each.name, each) for each in characters]
        return Names([*named, (KILLER, KILLER)])

    @cached_property
    def rollable(self) -> Names[str]:
        return Names((name, name) for name in (*TRAITS, *(name for pc in self.pcs for name in pc.special_abilities)))


@dataclass(frozen=True, eq=False)
class Intention:
    """`using_rating` replaces the opponent's own. An unnamed Obstacle or Benefit has the reason “”.

    `rivals` are the PCs whom it may be against: the one that is named, or any who could be the killer.
    """

    goal: Prose
    trait: tuple[str, ...]
    when: Prose
    who: tuple[str, ...]
    against: tuple[str, ...]
    count: int
    using: str | None
    using_rating: int | None
    obstacles: Mapping[str, int]
    benefits: Mapping[str, int]
    grave: bool
    at_risk: str
    tags: tuple[str, ...]
    outcomes: Mapping[str, Prose]
    act: str | None
    rollers: tuple[PrimaryCharacter, ...] = hidden()
    opposing: tuple[SupportingCharacter, ...] = hidden()
    rivals: tuple[PrimaryCharacter, ...] = hidden()
    origin: Value = hidden()

    @classmethod
    def read(cls, roll: Roll, cast: StoryCast, reading: Reading) -> Intention:
        value = roll.value
        traits = _resolve(value["trait"], cast.rollable, "a Trait or a PC's Special Ability", reading)
        who = _resolve(value["who"], cast.pc_names, "a PC of this story", reading)
        against = _resolve(value["against"], cast.opponents, "a character of this story", reading)
        opposing = tuple(each for each in against if isinstance(each, SupportingCharacter))
        if len(opposing) < len(against) > 1:
            message = "an Intention is against SCs, or against one PC"
            reading.log.report("invalid-value", value["against"].place, message, "split it into two Intentions")
        rivals = cast.pcs if KILLER in against else tuple(pc for pc in cast.pcs if pc in against)
        using = _using(value, opposing, rivals, reading)
        intention = from_keys(
            cls,
            value,
            trait=traits,
            who=tuple(pc.name for pc in who),
            against=tuple(each if isinstance(each, str) else each.name for each in against),
            count=max(value["count"].number or 0, len(against)) if against else 0,
            using=using,
            using_rating=next((each.number for each in value["using"]), None) if using else None,
            obstacles=_reasons(value["obstacles"], reading),
            benefits=_reasons(value["benefits"], reading),
            at_risk=value["at_risk"].text or "pc",
            tags=tuple(tag.strip("# ").lower() for tags in value["tags"].texts for tag in tags.split(",")),
            outcomes={name: value[name].prose for name in OUTCOMES if value[name].prose},
            act=roll.section.key if roll.section and roll.section.key in ACTS else None,
            rollers=who or cast.pcs_other_than(against),
            opposing=opposing,
            rivals=rivals,
        )
        if value.sound and not reading.names_lost:
            _report_contradictions(intention, reading)
        return intention


def _resolve(value: Value, names: Names[T], what: str, reading: Reading) -> tuple[T, ...]:
    found = []
    for item in value:
        for typed in _choices(item.text, names):
            if (thing := reading.resolve(typed, names, what)) is None:
                item.broken = True
            else:
                found.append(thing)
    return tuple(dict.fromkeys(found))


def _choices(typed: Text, names: Names[T]) -> list[Text]:
    """`flesh or guts` is a list without its brackets, unless it is somebody's name."""
    return [typed] if names.fitting(typed) else split(typed, _CHOICE) or [typed]


def _using(
    value: Value, opposing: Iterable[SupportingCharacter], rivals: Iterable[PrimaryCharacter], reading: Reading
) -> str | None:
    using = value["using"]
    typed = using.text or next((each.key for each in using), None)
    known = value["against"].given and value["against"].sound
    if not typed or not known or any(not sc.origin.sound or (sc.rating is None) == (not sc.traits) for sc in opposing):
        return None
    names = [name for sc in opposing for name in (*sc.special_abilities, *sc.traits)]
    names += [name for pc in rivals for name in (*pc.special_abilities, *TRAITS)]
    ratings = Names((name, name) for name in names)
    if not ratings.names:
        message = f"only a Principal SC or a PC can oppose with {quoted(typed)}"
        reading.log.report("unknown-reference", typed.place, message, "remove “using”, or give the opponent traits")
    found = reading.resolve(typed, ratings, "a Trait or ability of this opponent") if ratings.names else None
    using.broken = found is None
    return found


def _reasons(value: Value, reading: Reading) -> dict[str, int]:
    if sum(each.number or 0 for each in value) > RATING_LIMIT:
        reading.log.report("limit", value.place, f"these add up to more than {RATING_LIMIT} dice", "1 or 2 is usual")
        value.reject()
    return {"": value.number} if value.number else {each.key: each.number or 0 for each in value}


def _report_contradictions(intention: Intention, reading: Reading) -> None:
    value, report = intention.origin, reading.log.report
    if value["against"].absent:
        for key in [key for key in ("using", "count") if value[key].given][:1]:
            help = f"add “against:” with the opponent's name, or remove “{key}”"
            report("missing-key", value[key].key.place, f"this Intention has “{key}” but no opponent", help)
    if intention.who and intention.who == intention.against:
        report("invalid-value", value["against"].place, "a PC cannot roll against themselves", "name another opponent")
    for ability in (name for name in intention.trait if name not in TRAITS):
        if not any(rating_of(pc.special_abilities, ability) is not None for pc in intention.rollers):
            message = f"no PC who may roll this has {quoted(ability)}"
            report("unknown-reference", value["trait"].place, message, "change “who”, or roll a Trait")
        elif value["using"].absent and any(
            opposing_rating(sc, ability) is None for sc in intention.opposing if sc.traits
        ):
            message = f"the opponent has no {quoted(ability)} to oppose with"
            report("missing-key", value["against"].place, message, "add “using:” with one of their Traits or abilities")


def rating_of(ratings: Mapping[str, int], name: str) -> int | None:
    return next((rating for key, rating in ratings.items() if fold(key) == fold(name)), None)


def opposing_rating(sc: SupportingCharacter, name: str) -> int | None:
    """The named Trait or ability, or else a Mundane SC's one rating."""
    own = rating_of({**sc.traits, **sc.special_abilities}, name)
    return sc.rating if own is None else own
