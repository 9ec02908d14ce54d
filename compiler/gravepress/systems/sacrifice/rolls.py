"""A roll as the writer set it, and the pool that each character has for it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gravepress.system import Names, Reading, Roll, RollWords, Value, fold, hidden, outcomes, quoted
from gravepress.systems.cast import Cast, StatlessCharacter
from gravepress.systems.records import from_keys
from gravepress.systems.sacrifice.characters import Character, action_names
from gravepress.systems.sacrifice.dice import Throw, held
from gravepress.systems.sacrifice.rulebook import ACTIONS, NEED, POOL, REACTIONS, number_within

_KINDS = ("action", "reaction", "weapon", "luck")
_OUTCOMES = ("success", "failure", "twist", "good_twist", "bad_twist")


@dataclass(frozen=True)
class Circumstance:
    reason: str
    dice: int


@dataclass(frozen=True)
class Means:
    """What one character would roll with, and its dice before anything changes them."""

    name: str
    dice: int


@dataclass(frozen=True, kw_only=True)
class DiceRoll(RollWords):
    """`kind` is `action`, `reaction`, `weapon` or `luck`, and `choices` names what may be rolled.

    `motive` is true if it serves anyone's Motive, or else names those whose Motive it serves.
    """

    kind: str
    choices: tuple[str, ...]
    luck_dice: int
    who: tuple[str, ...]
    advantage: int
    disadvantage: bool
    motive: bool | tuple[str, ...]
    flow: bool
    circumstances: tuple[Circumstance, ...]
    blessed: bool
    cursed: bool
    need: int
    directors_dice: bool
    no_risk: bool
    harm: bool
    rollers: tuple[Character, ...] = hidden()
    origin: Value = hidden()
    # False if some of it has been reported as a mistake.
    is_sound: bool = hidden()

    @classmethod
    def read(cls, roll: Roll, cast: Cast[Character, StatlessCharacter], reading: Reading) -> DiceRoll:
        value, log, reported = roll.value, reading.log, len(reading.log.entries)
        able = cast.rollers(value, reading)
        kind = _kind(value, reading)
        kind = "luck" if _names_luck(value[kind], cast.pcs) else kind
        luck = number_within(_dice(value["luck"]), POOL, "a Luck roll has from 1 to 5 dice", log)
        advantage = number_within(_dice(value["advantage"]), range(5), "Advantage adds from 0 to 4 dice", log)
        need = number_within(value["need"], NEED, f"a roll needs from 1 to {NEED[-1]} succeeding dice", log)
        choices, motive = _choices(value, kind, cast.pcs, reading), _motive(value["motive"], cast, reading)
        harm = _harm(value, kind, reading)
        read = from_keys(
            cls,
            value,
            outcomes=outcomes(roll, _OUTCOMES),
            kind=kind,
            choices=choices,
            luck_dice=(luck or 1) if kind == "luck" else 0,
            who=tuple(each.name for each in able) if value["who"].given else (),
            advantage=advantage or int(value["advantage"].flag),
            motive=motive,
            circumstances=tuple(_circumstances(value["modifier"])),
            need=need or 1,
            harm=harm,
            rollers=able,
            is_sound=value.sound and len(log.entries) == reported and not reading.names_lost,
        )
        if read.is_sound and read.who and choices and not any(map(read.best_means, able)):
            message = f"{quoted(choices[0])} is not on the sheet of anyone named here"
            log.report("invalid-value", value["who"].place, message, "name someone who has it, or remove “who”")
        return read

    @property
    def is_action(self) -> bool:
        """Only then do Motive and Flow give Advantage. A weapon is rolled as its Action."""
        return self.kind in ("action", "weapon")

    def best_means(self, character: Character) -> Means | None:
        """None if they have none of the special Actions or weapons that it calls for."""
        if self.kind == "luck":
            return Means("Luck", self.luck_dice)
        ratings = character.ratings
        dice = ratings
        if self.kind == "weapon":
            dice = {each.name: (ratings.get(each.action) or 0) + each.bonus_dice for each in character.weapons}
        own = {fold(name): number for name, number in dice.items()}
        means = (Means(name, own[fold(name)] or 0) for name in self.choices if fold(name) in own)
        return max(means, key=lambda each: each.dice, default=None)

    def throw(self, dice: int, roller: str = "") -> Throw:
        """From what is rolled, to what is picked up. Advantage counts once, however many things give it."""
        is_driven = self.motive if isinstance(self.motive, bool) else roller in self.motive
        dice += max(self.advantage, int(self.is_action and (is_driven or self.flow))) - self.disadvantage
        dice += sum(each.dice for each in self.circumstances)
        return Throw(held(dice), self.need, self.blessed, self.cursed, self.directors_dice)


def _dice(value: Value) -> Value:
    """Python takes `true` for the number 1, and `false` for 0."""
    return Value(value.key, value.place) if isinstance(value.data, bool) else value


def _kind(value: Value, reading: Reading) -> str:
    given = [key for key in _KINDS if value[key].given and value[key].data not in (False, [])]
    if not given and value.sound:
        help = "add “action”, “reaction” or “weapon” with its name, or “luck: true”"
        reading.log.report("missing-key", value.key.place, "this roll does not say what is rolled", help)
    elif len(given) > 1:
        help = "remove this: a weapon brings its own Action" if "weapon" in given else "keep one, or write two rolls"
        message = f"this roll has both “{given[0]}” and “{given[1]}”"
        reading.log.report("invalid-value", value[given[0]].place, message, help)
    return given[-1] if given else ""


def _names_luck(choices: Value, cast: Sequence[Character]) -> bool:
    """`action: luck`, unless someone has a part of that name."""
    is_a_part = any(fold(part.name) == "luck" for each in cast for part in each.parts)
    return [fold(typed) for typed in choices.texts] == ["luck"] and not is_a_part


def _choices(value: Value, kind: str, cast: Sequence[Character], reading: Reading) -> tuple[str, ...]:
    if kind in ("", "luck"):
        return ()
    known = {
        "action": action_names([*ACTIONS, *(action.name for each in cast for action in each.actions)]),
        "reaction": Names((name, name) for name in REACTIONS),
        "weapon": Names((weapon.name, weapon.name) for each in cast for weapon in each.weapons),
    }
    what = {"action": "an Action", "reaction": "a Reaction", "weapon": "a weapon of the cast's"}
    is_list_lost = kind == "action" and any(each.origin["special_actions"].broken for each in cast)
    found = []
    for typed in value[kind].texts:
        other = next((key for key, names in known.items() if names.exact(typed)), None)
        if fold(typed) == "luck" and not known[kind].fitting(typed):
            help = "remove it, since anyone may fall back on Luck; for a roll of Luck alone, write “luck: true”"
            reading.log.report("unknown-reference", typed.place, f"Luck is not {what[kind]}", help)
        elif other and not known[kind].fitting(typed):
            message = f"{quoted(typed)} is {what[other]}, not {what[kind]}"
            reading.log.report("unknown-reference", typed.place, message, f"write “{other}: {typed}”")
        elif not is_list_lost and (name := reading.resolve(typed, known[kind], what[kind])):
            found.append(name)
    return tuple(dict.fromkeys(found))


def _motive(value: Value, cast: Cast[Character, StatlessCharacter], reading: Reading) -> bool | tuple[str, ...]:
    """A value that may be a list is read as one, so `true` arrives as a word."""
    typed = value.texts
    if len(typed) == 1 and fold(typed[0]) in ("true", "yes", "on", "false", "no", "off"):
        return fold(typed[0]) in ("true", "yes", "on")
    return tuple(each.name for each in cast.named(value, reading)) or False


def _circumstances(value: Value) -> Iterator[Circumstance]:
    if value.number:
        yield Circumstance("", value.number)
    yield from (Circumstance(each.key, each.number) for each in value if each.number)


def _harm(value: Value, kind: str, reading: Reading) -> bool:
    harm, no_risk = value["harm"], value["no_risk"].flag
    if harm.flag and no_risk:
        reading.log.report("invalid-value", harm.place, "a No-Risk roll does no harm", "remove “harm” or “no_risk”")
    elif harm.flag and kind == "reaction":
        help = "remove this; if the character is the one who gets hurt, say so under “failure”"
        reading.log.report("invalid-value", harm.place, "only an Action or a weapon deals Trauma", help)
    return harm.flag or (kind == "weapon" and harm.absent and not no_risk)
