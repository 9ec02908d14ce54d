"""A roll in the story: who may try it, what each adds, and what an attack does to either side."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gravepress.system import OddsRow, Reading, Roll, RollWords, Text, Value, fold, hidden, listed, message, outcomes
from gravepress.systems.cast import Cast
from gravepress.systems.records import from_keys
from gravepress.systems.undead.characters import Character, Npc
from gravepress.systems.undead.odds import Damage, odds, plus
from gravepress.systems.undead.rulebook import MAGIC, RULEBOOK, STAT_NAMES

_OUTCOMES = ("success", "partial", "failure")
# The game's spreads are not known. These only show the trend, when the players bring their own characters.
_SAMPLE_STATS = range(-1, 3)


@dataclass(frozen=True)
class Blow:
    """One character's damage to another, less whatever armour counts."""

    attacker: str
    target: str
    damage: Damage
    armour: int
    hit_points: int | None

    @classmethod
    def between(cls, attacker: Character | Npc, target: Character | Npc, damage: str, behind: bool = False) -> Blow:
        armour = 0 if attacker.incorporeal else target.armour.from_behind if behind else target.armour.total
        return cls(attacker.name, target.name, Damage.parse(damage), armour, target.hit_points)

    @property
    def dealt(self) -> str:
        return self.damage.range_through(self.armour)


@dataclass(frozen=True)
class Exchange:
    """An attack on one NPC: by character, what each deals to it, and what each takes if it strikes back."""

    target: str
    armour: int
    deals: Mapping[str, str]
    takes: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Attempt(RollWords):
    """`modifier` is the sum of any `reasons`. `need` names those whose Need it pursues; `anyones_need` is `true`."""

    stat: tuple[str, ...]
    modifier: int
    reasons: Mapping[str, int]
    who: tuple[str, ...]
    need: tuple[str, ...]
    anyones_need: bool
    against: tuple[str, ...]
    attack: bool
    feed: bool
    consent: bool
    from_behind: bool
    rollers: tuple[Character, ...] = hidden()
    targets: Mapping[Npc, Text] = hidden()

    @classmethod
    def read(cls, roll: Roll, cast: Cast[Character, Npc], reading: Reading) -> Attempt:
        value = roll.value
        trying = cast.rollers(value, reading)
        named = ((reading.resolve(typed, cast.npc_names, "an NPC"), typed) for typed in value["against"].texts)
        targets = {npc: typed for npc, typed in named if npc}
        reasons: dict[str, int] = {each.key: each.number or 0 for each in value["modifier"]}
        anyones_need, needy = _read_need(value["need"], cast, reading)
        attempt = from_keys(
            cls,
            value,
            outcomes=outcomes(roll, _OUTCOMES),
            stat=tuple(dict.fromkeys(STAT_NAMES.get(typed, MAGIC) for typed in value["stat"].texts)),
            modifier=value["modifier"].number or sum(reasons.values()),
            reasons=reasons,
            who=tuple(each.name for each in trying) if value["who"].given else (),
            need=needy,
            anyones_need=anyones_need,
            against=tuple(npc.name for npc in targets),
            rollers=trying,
            targets=targets,
        )
        attempt._refuse_if_nobody_can(value, reading)
        return attempt

    def _refuse_if_nobody_can(self, value: Value, reading: Reading) -> None:
        is_known = all(each.is_magic_known for each in self.rollers)
        all_found = value.sound and len(self.who) == len(value["who"].texts)
        if self.who and is_known and all_found and not any(map(self._choices, self.rollers)):
            problem = f"this roll needs magic, and {listed(self.who, 'and')} {'have' if self.who[1:] else 'has'} none"
            help = "name someone who has magic, or roll another stat"
            reading.log.report("invalid-value", value["who"].place, problem, help)

    @property
    def doubtful_prey(self) -> list[Npc]:
        """Those who are fed on without consent, and are neither prey nor innocent."""
        fed_on = self.targets if self.feed and not self.consent else ()
        neither = (npc for npc in fed_on if not (npc.prey or npc.innocent))
        return [npc for npc in neither if npc.origin["prey"].sound and npc.origin["innocent"].sound]

    def odds_rows(self) -> list[OddsRow]:
        if not self.rollers:
            bonus = self.modifier + RULEBOOK.need_bonus * self.anyones_need
            return [_row(message("Stat %(modifier)s", modifier=plus(stat)), stat + bonus) for stat in _SAMPLE_STATS]
        return [self._odds_row(each) for each in self.rollers]

    def exchanges(self) -> Iterator[Exchange]:
        able = [each for each in self.rollers if self._choices(each)]
        for npc in self.targets if self.attack else ():
            damages = ((each, each.damage(by_magic=self._best(each) == MAGIC)) for each in able)
            deals = [Blow.between(each, npc, damage, self.from_behind) for each, damage in damages if damage]
            takes = [Blow.between(npc, each, npc.damage) for each in able if npc.damage]
            armour = npc.armour.from_behind if self.from_behind else npc.armour.total
            dealt, taken = {blow.attacker: blow.dealt for blow in deals}, {blow.target: blow.dealt for blow in takes}
            yield Exchange(npc.name, armour, dealt, taken)

    def _choices(self, character: Character) -> dict[str, int]:
        stats = {choice: character.magic if choice == MAGIC else choice for choice in self.stat}
        return {choice: character.stats[stat] for choice, stat in stats.items() if stat}

    def _best(self, character: Character) -> str:
        choices = self._choices(character)
        return max(choices, key=lambda choice: (choices[choice], choice == MAGIC))

    def _odds_row(self, character: Character) -> OddsRow:
        choices = self._choices(character)
        if not choices:
            return OddsRow(character.name, message("no magic"), ())
        pursues_need = self.anyones_need or character.name in self.need
        total = max(choices.values()) + self.modifier + character.penalty + RULEBOOK.need_bonus * pursues_need
        return _row(character.name, total)


def _row(who: str, total: int) -> OddsRow:
    return OddsRow(who, f"2d6{plus(total) if total else ''}", odds(total))


def _read_need(value: Value, cast: Cast[Character, Npc], reading: Reading) -> tuple[bool, tuple[str, ...]]:
    answers = [fold(typed) for typed in value.texts]
    if answers in (["true"], ["yes"], ["false"], ["no"]):
        return answers[0] in ("true", "yes"), ()
    return False, tuple(each.name for each in cast.named(value, reading))
