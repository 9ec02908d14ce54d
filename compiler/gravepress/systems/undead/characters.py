"""The players' undead and the GM's characters, with the sums of their sheets done."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from gravepress.system import RATING_LIMIT, Log, Prose, Stat, Text, Thing, Value, fold, hidden
from gravepress.systems.cast import CastMember, PlayerCharacter
from gravepress.systems.records import from_keys
from gravepress.systems.undead.armour import Armour, read_armour
from gravepress.systems.undead.odds import Damage
from gravepress.systems.undead.rulebook import CHARMING, PLAYBOOKS, RULEBOOK, STAT_NAMES, STATS, Playbook


@dataclass(frozen=True)
class Power:
    name: Text
    text: Prose


@dataclass(frozen=True)
class Level:
    """+1 to a stat, and a power that is new or `improves` one of the same name."""

    stat: str
    power: Text
    text: Prose
    improves: bool
    magic: str
    from_life: bool


@dataclass(frozen=True, eq=False)
class Character(PlayerCharacter):
    """A player's. `stats` include the levels; `penalty` is armour's, on every roll; `magic` is a stat, or empty."""

    playbook: Playbook
    description: Prose
    stats: Mapping[str, int]
    need: Prose
    temptation: Prose
    banes: tuple[Text, ...]
    powers: tuple[Power, ...]
    levels: tuple[Level, ...]
    mentor: Text
    hit_points: int
    armour: Armour
    penalty: int
    magic: str
    incorporeal: bool

    @classmethod
    def read(cls, value: Value, log: Log) -> Character:
        playbook = Playbook.read(value["playbook"], log)
        powers = tuple(from_keys(Power, each) for each in value["powers"])
        levels = _read_levels(value["levels"], powers)
        starting = {stat: value["stats"][key].number or 0 for key, stat in STATS.items()}
        worn, _ = read_armour(value["armour"], log)
        armour = Armour.of(worn, value["natural_armour"].number or 0, stacks=not playbook.has_natural_armour)
        return from_keys(
            cls,
            value,
            playbook=playbook,
            stats={stat: number + sum(level.stat == stat for level in levels) for stat, number in starting.items()},
            powers=powers,
            levels=levels,
            hit_points=RULEBOOK.hit_points,
            armour=armour,
            penalty=RULEBOOK.armour_penalty if armour.beyond(playbook.bears) else 0,
            magic=_magic_stat(value, playbook, levels, log),
            incorporeal=_flag(value["incorporeal"], playbook.incorporeal),
        )

    @property
    def is_magic_known(self) -> bool:
        """False if a mistake that has been reported leaves it in doubt."""
        is_refused = self.origin["magic"].flag and not self.magic
        return self.origin.sound and self.playbook in PLAYBOOKS and not is_refused

    def damage(self, by_magic: bool) -> str:
        return (by_magic and self.playbook.magic_damage) or self.playbook.damage

    def thing(self) -> Thing:
        stats = {**self.stats, "Charming": self.stats[CHARMING], "Intimidating": self.stats[CHARMING]}
        is_known = self.origin["stats"].sound and self.origin["levels"].sound
        # Prose may give a stat with the armour's penalty or without it.
        both = "{}, or {} with the penalty for armour" if self.penalty else ""
        restated = tuple(
            Stat(label, (number, number + self.penalty), explained=both.format(number, number + self.penalty))
            for label, number in stats.items()
        )
        return Thing(self.name, "character", stats=restated if is_known else ())


@dataclass(frozen=True, eq=False)
class Npc(CastMember):
    """`harm` is what makes its attack final: holy, blessed or fire. `not_prey` if the writer said so outright."""

    description: Prose
    innocent: bool
    prey: bool
    not_prey: bool
    sins: Prose
    playbook: Playbook | None
    hit_points: int | None
    damage: str
    harm: tuple[Text, ...]
    armour: Armour
    incorporeal: bool
    secret: bool
    origin: Value = hidden()

    @classmethod
    def read(cls, value: Value, log: Log) -> Npc:
        playbook = Playbook.read(value["playbook"], log) if value["playbook"].given else None
        is_both = value["innocent"].flag and value["prey"].flag
        if is_both:
            help = "keep one: prey have murdered or preyed on the innocent, and the innocent have not"
            log.report("invalid-value", value["prey"].place, "nobody is both innocent and prey", help)
        worn, natural = read_armour(value["armour"], log, takes_number=True)
        return from_keys(
            cls,
            value,
            innocent=value["innocent"].flag and not is_both,
            not_prey=value["prey"].data is False and not value["innocent"].flag,
            playbook=playbook,
            damage=_read_damage(value["damage"], log) or (playbook.magic_damage or playbook.damage if playbook else ""),
            harm=tuple(dict.fromkeys(value["harm"].texts)),
            armour=Armour.of(worn, natural, stacks=not (playbook and playbook.has_natural_armour)),
            incorporeal=_flag(value["incorporeal"], playbook is not None and playbook.incorporeal),
        )

    def thing(self) -> Thing:
        stats = tuple(Stat(label, (self.hit_points,)) for label in ("Hit points", "HP") if self.hit_points)
        return Thing(self.name, "NPC", secret=self.secret, must_appear=True, stats=stats)


def _flag(value: Value, otherwise: bool) -> bool:
    return value.flag if value.given else otherwise


def _read_levels(value: Value, powers: tuple[Power, ...]) -> tuple[Level, ...]:
    had = {fold(power.name) for power in powers}
    levels = []
    for each in value:
        stat, magic = (STAT_NAMES.get(each[key].text, "") for key in ("stat", "magic"))
        power = each["power"].text
        levels.append(Level(stat, power, each["text"].prose, fold(power) in had, magic, each["from_life"].flag))
        had.add(fold(power))
    return tuple(levels)


def _magic_stat(value: Value, playbook: Playbook, levels: tuple[Level, ...], log: Log) -> str:
    own = playbook.magic if _flag(value["magic"], not playbook.magic_is_optional) else ""
    stat = own or next((level.magic for level in levels if level.magic), "")
    if value["magic"].flag and not stat and playbook in PLAYBOOKS and value["levels"].sound:
        help = "remove this, and add a level: “levels: [{stat: agile, power: Its Name, magic: insightful}]”"
        log.report("invalid-value", value["magic"].place, f"a {playbook.name} gains magic only by levelling", help)
    return stat


def _read_damage(value: Value, log: Log) -> str:
    if not value.given:
        return ""
    damage = Damage.parse(value.text)
    if max(damage.count, damage.sides, abs(damage.bonus)) > RATING_LIMIT:
        help = f"keep each of its numbers to {RATING_LIMIT} or less; the hardest-hitting playbook deals 2d3"
        log.report("limit", value.place, "this damage is too large", help)
        return ""
    return str(damage)
