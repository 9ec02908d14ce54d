"""What a source adds to the game, as it is written: names in it are not yet looked up."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gravepress.system import Log, Prose, RollTable, Text, Value, fold, hidden, listed, message, quoted
from gravepress.systems.records import from_keys
from gravepress.systems.when_darkness_falls.amounts import Amount, at_least, read_move
from gravepress.systems.when_darkness_falls.local_words import LocalWords

STATS = ("att", "def", "arm", "act", "int", "move", "run", "hits")
WEATHER = "Weather"
# The umpire always has these beside the weather track.
SKY_TABLES = (WEATHER, "Wind", "Wind Direction")
CULT_TABLES = ("Attack on Sight", "Neutral Cults")

_LINE_KEYS = (*(stat for stat in STATS if stat != "run"), "damage")
_TWO_DICE = tuple(range(2, 13))


def name_of(value: Value) -> Text:
    """An entry may be a name alone."""
    return value.text or value["name"].text


def translatable_lines(prose: Prose) -> dict[str, str]:
    """The message for each line of a built-in source's prose, by its plain text."""
    return {each.plain_text.strip(): each.typed.message for each in prose.walk() if each.typed and each.typed.message}


def _require(entry: Value, keys: tuple[str, ...], log: Log) -> None:
    missing = [f"“{key}”" for key in keys if entry[key].absent]
    # A key that could not be read may be the missing one.
    if missing and entry.sound and not entry["base_game"].flag:
        help = "add what is missing; or, if it is the base game's and needs only its name, add base_game: true"
        log.report("missing-key", entry.key.place, f"{quoted(name_of(entry))} has no {listed(missing)}", help)


@dataclass(frozen=True, eq=False)
class HumanForm:
    name: Text
    powers: tuple[Text, ...]


@dataclass(frozen=True, eq=False)
class Monster:
    """`line` has the STATS, and is empty for a monster that is known by name only."""

    name: Text
    also_called: tuple[Text, ...]
    line: Mapping[str, int]
    damage: str
    powers: tuple[Text, ...]
    spells: tuple[Text, ...]
    weakness: Prose
    family: Text
    active_with: Prose
    double_damage: tuple[Text, ...]
    human_form: HumanForm | None
    description: Prose
    secret: bool
    origin: Value = hidden()

    @classmethod
    def read(cls, entry: Value, log: Log, local: LocalWords) -> Monster:
        read_move(entry, log)
        _require(entry, _LINE_KEYS, log)
        numbers = {
            stat: at_least(int(stat == "hits"), entry[stat], f"a monster's {stat.title()}", log) for stat in STATS
        }
        if entry["run"].absent and numbers["move"] is not None:
            numbers["run"] = 2 * numbers["move"]
        damage, human = Amount.read(local.with_dice(entry["damage"]), 0, "a monster's Damage", log), entry["human_form"]
        return from_keys(
            cls,
            entry,
            line={stat: number for stat, number in numbers.items() if number is not None},
            damage=damage.written if damage else "",
            human_form=HumanForm(name_of(human), human["powers"].texts) if name_of(human) else None,
        )


@dataclass(frozen=True, eq=False)
class Family:
    """Monsters that share powers, as the spirits do. `human_form` names the line that they use in disguise."""

    name: Text
    also_called: tuple[Text, ...]
    powers: tuple[Text, ...]
    text: Prose
    human_form: Text


@dataclass(frozen=True, eq=False)
class Power:
    """One of the base game's has no `effect`."""

    name: Text
    effect: Prose = field(default_factory=Prose)
    save: tuple[Text, ...] = ()

    @classmethod
    def read(cls, entry: Value, log: Log) -> Power:
        _require(entry, ("effect",), log)
        return from_keys(cls, entry)


@dataclass(frozen=True, eq=False)
class Spell:
    name: Text
    alignment: str = ""
    range: str = ""
    modifier: int = 0
    modifier_note: str = ""
    duration: str = ""
    effect: Prose = field(default_factory=Prose)
    perfect: Prose = field(default_factory=Prose)
    fumble: Prose = field(default_factory=Prose)
    save: tuple[Text, ...] = ()

    @classmethod
    def read(cls, entry: Value, log: Log) -> Spell:
        _require(entry, ("alignment", "range", "effect"), log)
        reach = entry["range"].text
        # Only the very words that were read can be translated.
        marked = f"{reach}″" if reach.isdecimal() else reach.replace('"', "″")
        return from_keys(cls, entry, range=reach if marked == reach else marked)


@dataclass(frozen=True, eq=False)
class Cult:
    name: Text
    enemies: tuple[Text, ...] = ()
    description: Prose = field(default_factory=Prose)


@dataclass(frozen=True, eq=False)
class Motivation:
    name: Text
    effect: Prose


@dataclass(frozen=True, eq=False)
class Table:
    name: Text
    text: Prose
    roll: RollTable | None = hidden()

    @classmethod
    def read(cls, entry: Value, log: Log, local: LocalWords) -> Table:
        name, text = name_of(entry), entry["text"]
        table = cls(name, text.prose, next(RollTable.all_in(text.prose), None))
        is_weather = fold(name) in map(fold, (WEATHER, *local.translations(message("Weather"))))
        if is_weather and text.given and not table.suits_weather:
            help = "give it a table headed | 2d6 | Weather | Effect |, or call it something else"
            log.report("invalid-value", text.place, "the weather track needs a table for 2d6", help)
        return table

    @property
    def suits_weather(self) -> bool:
        return bool(self.roll and self.roll.results == _TWO_DICE and len(self.roll.headings) > 1)


@dataclass(frozen=True, eq=False)
class Entries:
    """All that one source defines."""

    monsters: tuple[Monster, ...]
    families: tuple[Family, ...]
    powers: tuple[Power, ...]
    spells: tuple[Spell, ...]
    cults: tuple[Cult, ...]
    motivations: tuple[Motivation, ...]
    tables: tuple[Table, ...]

    @classmethod
    def read(cls, front: Value, log: Log, local: LocalWords) -> Entries:
        def defined(key: str) -> Iterator[Value]:
            return (entry for entry in front[key] if entry["name"].given)

        return cls(
            monsters=tuple(Monster.read(entry, log, local) for entry in defined("monsters")),
            families=tuple(from_keys(Family, entry) for entry in defined("families")),
            powers=tuple(Power.read(entry, log) for entry in defined("powers")),
            spells=tuple(Spell.read(entry, log) for entry in defined("spells")),
            cults=tuple(from_keys(Cult, entry) for entry in defined("cults")),
            motivations=tuple(from_keys(Motivation, entry) for entry in defined("motivations")),
            tables=tuple(Table.read(entry, log, local) for entry in defined("tables")),
        )


def names_alone(front: Value, key: str) -> list[Text]:
    """The items of a list that define nothing, and only ask for something known to be printed."""
    return [entry.text for entry in front[key] if entry.text]
