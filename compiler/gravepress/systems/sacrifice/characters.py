"""The players' characters, and the parts of them that can be Sacrificed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from gravepress.system import Fields, Log, Names, Prose, Reading, Stat, Text, Thing, Value, fold, hidden, quoted
from gravepress.systems.cast import PlayerCharacter
from gravepress.systems.records import from_keys
from gravepress.systems.sacrifice.rulebook import ACTIONS, OTHER_NAMES, REACTIONS, Boxes, number_within

P = TypeVar("P", bound="Part")

_BONUS_DICE = range(5)
_SPARE_PARTS = range(11)


@dataclass(frozen=True, kw_only=True)
class Part:
    """What lies behind a dotted line. `unlock` and `doom` are the Director's."""

    name: str
    note: Prose
    locked: bool
    unlock: Prose
    doom: Prose


@dataclass(frozen=True, kw_only=True)
class Action(Part):
    """`circles` is None if it was left out, or could not be read."""

    circles: int | None
    special: bool
    origin: Value = hidden()


@dataclass(frozen=True, kw_only=True)
class Weapon(Part):
    """`action` is empty if it could not be read."""

    action: str
    bonus_dice: int


@dataclass(frozen=True, kw_only=True)
class Stake(Part):
    """A person, place or thing that can be lost. `kind` says which, if the writer did."""

    kind: str


@dataclass(frozen=True, eq=False)
class Character(PlayerCharacter):
    description: Prose
    motive: Prose
    fear: Prose
    actions: tuple[Action, ...]
    reactions: dict[str, int | None]
    weapons: tuple[Weapon, ...]
    stakes: tuple[Stake, ...]
    spare_parts: int
    boxes: Boxes

    @classmethod
    def read(cls, value: Value, boxes: Boxes, reading: Reading) -> Character:
        log = reading.log
        actions = (
            *(_action(name, value["actions"][name.lower()], log, special=False) for name in ACTIONS),
            *(_action(each.key, each, log, special=True) for each in value["special_actions"].children),
        )
        # A weapon may name a special Action that could not be read.
        names = None if value["special_actions"].broken else action_names(each.name for each in actions)
        spare_parts = number_within(value["spare_parts"], _SPARE_PARTS, "a sheet has from 0 to 10 spare parts", log)
        character = from_keys(
            cls,
            value,
            actions=actions,
            reactions={name: value["reactions"][name.lower()].number for name in REACTIONS},
            weapons=tuple(_weapon(each, names, reading) for each in value["weapons"]),
            stakes=tuple(_part(Stake, each.text or each["name"].text, each, log) for each in value["stakes"]),
            spare_parts=spare_parts or 0,
            boxes=boxes.changed_by(value, log),
        )
        _report_repeated_parts(character, log)
        return character

    @property
    def parts(self) -> tuple[Part, ...]:
        return (*self.actions, *self.weapons, *self.stakes)

    @property
    def ratings(self) -> dict[str, int | None]:
        return {action.name: action.circles for action in self.actions} | self.reactions

    def for_players(self) -> Character:
        blank: dict[str, Any] = {"unlock": Prose(), "doom": Prose()}
        return replace(
            self,
            actions=tuple(replace(each, **blank) for each in self.actions),
            weapons=tuple(replace(each, **blank) for each in self.weapons),
            stakes=tuple(replace(each, **blank) for each in self.stakes),
        )

    def thing(self) -> Thing:
        stats = (
            Stat(name, (circles,), distinctive=name not in (*ACTIONS, *REACTIONS))
            for name, circles in self.ratings.items()
            if circles is not None
        )
        return Thing(self.name, "character", stats=tuple(stats))


def blank_character(boxes: Boxes) -> Fields:
    """What the play page starts from, for one that a player makes."""
    actions = [{"name": name, "circles": None, "locked": False} for name in ACTIONS]
    return {"actions": actions, "reactions": dict.fromkeys(REACTIONS), "weapons": [], "stakes": [], "boxes": boxes}


def action_names(actions: Iterable[str]) -> Names[str]:
    return Names([*((name, name) for name in actions), *OTHER_NAMES.items()])


def circles_in(action: Value) -> Value:
    """An Action is written as its circles alone, or as a map that has them."""
    return action["circles"] if isinstance(action.data, dict) else action


def _part(kind: type[P], name: str, value: Value, log: Log, **own: object) -> P:
    locked, unlock = value["locked"], value["unlock"]
    if locked.data is False and unlock.given:
        message = f"{quoted(name)} is not locked, yet something unlocks it"
        log.report("invalid-value", locked.place, message, "remove “locked”, or remove “unlock”")
    return from_keys(kind, value, name=name, locked=locked.flag or unlock.given, **own)


def _action(name: str, value: Value, log: Log, special: bool) -> Action:
    return _part(Action, name, value, log, circles=circles_in(value).number, special=special)


def _weapon(value: Value, actions: Names[str] | None, reading: Reading) -> Weapon:
    typed = value["action"].text
    action = reading.resolve(typed, actions, "one of this character's Actions") if typed and actions else None
    bonus = number_within(value["bonus_dice"], _BONUS_DICE, "a weapon adds from 0 to 4 dice", reading.log)
    return _part(Weapon, value["name"].text, value, reading.log, action=action or "", bonus_dice=bonus or 0)


def _report_repeated_parts(character: Character, log: Log) -> None:
    """Rolls find a rating or a weapon by its name, and a player tears a part off by its name."""
    taken = {fold(name) for name in (*ACTIONS, *REACTIONS)}
    for name in (part.name for part in character.parts if isinstance(part.name, Text) and part.name):
        if fold(name) in taken:
            message = f"{quoted(name)} is on this character's sheet already"
            log.report("duplicate-name", name.place, message, "give it another name, or remove it")
        taken.add(fold(name))
