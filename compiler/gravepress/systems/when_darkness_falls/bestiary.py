"""A bestiary, which prints as a rules update. A scenario has all that one has, and more."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from gravepress.system import Audience, Content, Fields, OddsRow, Prose, Reading, Roll, Source, Thing
from gravepress.systems.when_darkness_falls.cards import COLUMNS
from gravepress.systems.when_darkness_falls.compendium import Compendium, cult_chart, entry_thing
from gravepress.systems.when_darkness_falls.entries import Entries
from gravepress.systems.when_darkness_falls.local_words import LocalWords
from gravepress.systems.when_darkness_falls.lore import Lore
from gravepress.systems.when_darkness_falls.mentions import Entry, mentioned
from gravepress.systems.when_darkness_falls.references import References
from gravepress.systems.when_darkness_falls.saves import Save, chances_by_stat
from gravepress.systems.when_darkness_falls.weather import forecast, weathers

USUAL_TURNS = 12


class Bestiary(Content):
    """Bestiaries may draw on each other, so names are looked up only once all have been read: when it is linted."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.local = LocalWords(reading.language)
        self.entries = Entries.read(reading.front, reading.log, self.local)
        self.equal_saves = reading.settings["equal_saves"].flag

    @cached_property
    def _companions(self) -> Sequence[Source]:
        return self.reading.companions("bestiary")

    @cached_property
    def references(self) -> References:
        abroad = {each.language for each in self._companions} - {self.reading.language}
        in_order = sorted(abroad, key=lambda language: language.code)
        lore = Lore([self.entries, *_entries_of(self._companions)], self.local, map(LocalWords, in_order))
        unsure = self.reading.names_lost or any(source.names_lost for source in self._companions)
        references = References(lore, self.reading, unsure)
        references.check(self.entries)
        return references

    @property
    def lore(self) -> Lore:
        return self.references.lore

    @cached_property
    def built_in_lore(self) -> Lore:
        return Lore(_entries_of(source for source in self._companions if source.path is None), self.local)

    @cached_property
    def saves(self) -> dict[Roll, Save]:
        return {roll: Save.read(roll, self.references) for roll in self.reading.rolls}

    @cached_property
    def compendium(self) -> Compendium:
        return Compendium(self.lore, [*self.own(), *self.named()], listed=self.entries.powers)

    def own(self) -> list[Entry]:
        entries = self.entries
        return [*entries.monsters, *entries.powers, *entries.spells, *entries.cults, *entries.tables]

    def named(self) -> Iterator[Entry]:
        """What it names anywhere, which is printed with it."""
        yield from self.references.asked_for()
        yield from (monster for save in self.saves.values() for monster in save.monsters if monster)
        yield from mentioned(self.prose(), self.lore)

    def prose(self) -> list[Prose]:
        roots = [value for value in self.reading.front if value.key != "sections"]
        roots += [roll.value for roll in self.reading.rolls]
        fields = [value.prose for root in roots for value in root.walk() if value.prose]
        return [*(part.body for part in self.reading.sections), *(each.body for each in self.reading.handouts), *fields]

    def things(self) -> Iterable[Thing]:
        return (entry_thing(each, self.local) for each in self.own())

    def terms(self) -> Iterable[Thing]:
        return (*self.compendium.things(printed=True), *self.compendium.things(printed=False))

    def view(self, audience: Audience) -> object:
        return self.entries if audience == "keeper" else {}

    def aids(self, audience: Audience) -> Fields:
        return {"rules": self._rules(), **(self.compendium.aids() if audience == "keeper" else {})}

    def roll_view(self, roll: Roll) -> object:
        return self.saves[roll]

    def roll_aids(self, roll: Roll) -> Fields:
        save, equal = self.saves[roll], self.equal_saves
        odds = {"rows": save.rows(equal), "by_stat": save.by_stat(equal), "equal_saves": equal}
        return odds | {"stat": save.stat, "who": save.names}

    def roll_odds(self, roll: Roll) -> list[OddsRow]:
        save = self.saves[roll]
        anyone = (save.row("Anyone", stat, self.equal_saves) for stat, _ in save.by_stat(self.equal_saves))
        return [*save.rows(self.equal_saves), *anyone]

    def _rules(self) -> Fields:
        """The game's own rules, and nothing of the project's: players and blank sheets are given them."""
        lore = self.built_in_lore
        weather = weathers(lore)
        return {
            "columns": COLUMNS,
            "equal_saves": self.equal_saves,
            "saves": chances_by_stat(self.equal_saves),
            "motivations": lore.motivations.entries,
            "cults": cult_chart(lore.cults.entries, lore),
            "tables": {table.name: table.text for table in lore.tables.entries},
            "weather": weather,
            "forecast": forecast(weather, USUAL_TURNS),
        }


def _entries_of(sources: Iterable[Source]) -> list[Entries]:
    return [source.content.entries for source in sources if isinstance(source.content, Bestiary)]
