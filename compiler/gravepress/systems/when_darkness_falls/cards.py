"""A monster's stat card: its line, with all that it names written out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from gravepress.system import Stat, Text, message
from gravepress.systems.when_darkness_falls.entries import Family, Monster, Power, Spell
from gravepress.systems.when_darkness_falls.local_words import LocalWords
from gravepress.systems.when_darkness_falls.lore import Lore

COLUMNS = (
    message("Att", context="stat"),
    message("Def", context="stat"),
    message("Arm", context="stat"),
    message("Act", context="stat"),
    message("Int", context="stat"),
    message("M/R", context="stat"),
    message("Hits", context="stat"),
    message("Damage", context="stat"),
)
STAT_LABELS: dict[str, str] = {str(label): label for label in (*COLUMNS, message("Move", context="stat"))}

_ALSO_CALLED = {
    "att": ("Attack", "Atk"),
    "def": ("Defence", "Defense"),
    "arm": ("Armour", "Armor"),
    "act": ("Actions", "Acts"),
    "int": ("Intelligence",),
    "run": (),
    "hits": ("Wounds",),
}


def line_stats(monster: Monster, local: LocalWords) -> tuple[Stat, ...]:
    """The line, under every label that a writer may restate it with."""
    line = monster.line
    stats = [
        Stat(stat.title(), written=(str(line[stat]),), also_called=others)
        for stat, others in _ALSO_CALLED.items()
        if stat in line
    ]
    if pace := _pace(monster):
        stats.append(Stat("Move", written=(str(line["move"]), pace), also_called=("Movement", "Mv")))
        stats.append(Stat("M/R", written=(pace,), also_called=("Move/Run", "M / R")))
    if monster.damage:
        stats.append(Stat("Damage", written=(monster.damage,), also_called=("Dam", "Dmg")))
    translated = (local.translations(STAT_LABELS.get(stat.label, "")) for stat in stats)
    return tuple(
        replace(stat, also_called=(*stat.also_called, *others)) for stat, others in zip(stats, translated, strict=True)
    )


def _pace(monster: Monster) -> str:
    return f"{monster.line['move']}/{monster.line['run']}" if monster.line.keys() >= {"move", "run"} else ""


def _columns(monster: Monster | None) -> list[tuple[str, str]]:
    if monster is None or not monster.line:
        return []
    figures = {stat.title(): str(number) for stat, number in monster.line.items()}
    figures |= {"M/R": _pace(monster), "Damage": monster.damage.replace("-", "−")}
    return [(label, figures.get(label) or "–") for label in COLUMNS]


@dataclass(frozen=True, eq=False)
class HeldPower:
    """A power as one monster has it. Of all the places where it is printed, links lead to the `target`."""

    power: Power
    detail: str
    target: bool


@dataclass(frozen=True, eq=False)
class Card:
    monster: Monster
    also_called: list[str]
    line: list[tuple[str, str]]
    powers: list[HeldPower]
    spells: list[Spell]
    family: Family | None
    family_powers: list[HeldPower]
    human_line: list[tuple[str, str]]
    human_powers: list[HeldPower]

    @property
    def all_powers(self) -> Iterator[Power]:
        return (held.power for held in (*self.powers, *self.family_powers, *self.human_powers))


@dataclass
class CardMaker:
    """Makes the cards of one document. `placed` are the powers that links already have somewhere to lead to."""

    lore: Lore
    placed: set[Power] = field(default_factory=set)

    def card(self, monster: Monster) -> Card:
        family, human_line = self.lore.family_of(monster), self.lore.human_line(monster)
        human_powers = (power for form in (monster.human_form, human_line) if form for power in form.powers)
        return Card(
            monster=monster,
            also_called=self.lore.other_names(monster),
            line=_columns(monster),
            powers=self._held(monster.powers),
            spells=list(dict.fromkeys(self.lore.spells.within_entry(name) or Spell(name) for name in monster.spells)),
            family=family,
            family_powers=self._held(family.powers if family else ()),
            human_line=_columns(human_line),
            human_powers=self._held(human_powers),
        )

    def _held(self, names: Iterable[Text]) -> list[HeldPower]:
        held: dict[tuple[Power, str], HeldPower] = {}
        for power, name, detail in map(self.lore.power, names):
            is_target = power is not None and power not in self.placed
            power = power or Power(name)
            held.setdefault((power, detail), HeldPower(power, detail, is_target))
            self.placed.add(power)
        return list(held.values())
