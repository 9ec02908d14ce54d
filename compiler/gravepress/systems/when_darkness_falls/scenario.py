"""A scenario: the open part for everyone, and the hidden part for the umpire."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from gravepress.system import Audience, Fields, Prose, Reading, SectionKind, Text, Thing, fold, message
from gravepress.systems.records import from_keys
from gravepress.systems.when_darkness_falls.amounts import at_least
from gravepress.systems.when_darkness_falls.bestiary import USUAL_TURNS, Bestiary
from gravepress.systems.when_darkness_falls.compendium import Compendium, entry_thing, thing
from gravepress.systems.when_darkness_falls.entries import CULT_TABLES, SKY_TABLES, Cult, Monster, Motivation
from gravepress.systems.when_darkness_falls.groups import Group, distinct_names
from gravepress.systems.when_darkness_falls.in_play import play_aids
from gravepress.systems.when_darkness_falls.mentions import Entry
from gravepress.systems.when_darkness_falls.roster import HiddenLists, turn_by_turn
from gravepress.systems.when_darkness_falls.weather import forecast, weathers

# “Open-cast Pit” is no part for the players.
_PART = r"(?!-\w)(?:\s+(?:part|section|information|info))?"
SECTIONS = (
    SectionKind("open", "Open", f"open{_PART}", required=True, order=1, for_players=True),
    SectionKind("hidden", "Hidden", f"hidden{_PART}", required=True, order=2),
)


@dataclass(frozen=True, eq=False)
class SpecialRule:
    name: Text
    text: Prose


class Scenario(Bestiary):
    def __init__(self, reading: Reading) -> None:
        super().__init__(reading)
        self.hidden = HiddenLists(reading, self.references)
        self.special_rules = [from_keys(SpecialRule, rule) for rule in reading.front["special_rules"]]
        self.turns = self._turns()

    def _turns(self) -> int:
        front, log = self.reading.front, self.reading.log
        stated = at_least(1, front["turns"], "the number of turns", log)
        last = max((arrival.turn for arrival in self.hidden.roster), default=0)
        if stated and last > stated:
            late = [entry["turn"] for entry in front["roster"] if (entry["turn"].number or 0) > stated]
            message = f"the roster goes on to turn {last}, but the game ends with turn {stated}"
            place = (late[0] if len(late) == 1 else front["turns"]).place
            log.report("invalid-value", place, message, "bring the monsters on sooner, or raise “turns”")
        return max(stated or USUAL_TURNS, last)

    @property
    def groups(self) -> list[Group]:
        # What a clue's protection seems to name must not be listed as the base game's monsters.
        guards = (group for clue in self.hidden.clues for group in clue.models if group.known or clue.guards)
        return [each for group in (*self.hidden.models, *guards) for each in (group, *group.alternatives)]

    @cached_property
    def _used(self) -> list[Entry]:
        cults = [clue.known_cult for clue in self.hidden.clues if clue.known_cult]
        named = (Text(group.cult, self.reading.front.place) for group in self.groups if group.cult)
        cults += [self.lore.cults.exact(name) or Cult(name) for name in named]
        return [*(group.known for group in self.groups if group.known), *cults, *self.named()]

    @cached_property
    def compendium(self) -> Compendium:
        wanted = [*self._used, *self.own()]
        find, in_rules = self.lore.tables.names.exact, self.built_in_lore.tables.entries
        # The page of rules has the cults' tables, so they are printed only if the project has replaced them.
        tables = [*map(find, SKY_TABLES), *(table for table in map(find, CULT_TABLES) if table not in in_rules)]
        return Compendium(self.lore, [*filter(None, tables), *wanted])

    def things(self) -> Iterator[Thing]:
        used = set(self._used)
        yield from (
            entry_thing(each, self.local, isinstance(each, Monster) and each not in used) for each in self.own()
        )
        yield from (thing(location.name, "location") for location in self.hidden.locations)
        yield from (thing(rule.name, "special rule") for rule in self.special_rules)
        for clue in self.hidden.clues:
            name = message("Clue %(number)s", number=clue.number)
            main = thing(str(name), "clue")
            yield from (replace(main, name=each) for each in dict.fromkeys((self.local.printed(name), main.name)))
        # Counted as its own, so that `[[Minotaur]]` is not taken as short for a location called Minotaur Pen.
        own = {entry.name for entry in self.own()}
        yield from (each for each in self.compendium.things(printed=True) if each.name not in own)

    def terms(self) -> Iterable[Thing]:
        return self.compendium.things(printed=False)

    def view(self, audience: Audience) -> object:
        hidden = self.hidden
        if audience != "keeper":
            return {"clues": [{"number": clue.number, "riddle": clue.riddle} for clue in hidden.clues]}
        play = {"turns": self.turns, "special_rules": self.special_rules, "roster": hidden.roster}
        lists = {"locations": hidden.locations, "clues": hidden.clues, "placings": hidden.placings}
        return play | lists | vars(self.entries)

    def aids(self, audience: Audience) -> Fields:
        if audience != "keeper":
            return super().aids(audience)
        weather, motivations = weathers(self.lore), self._motivations()
        whole = [*(each.group for each in self.hidden.placings), *(each.group for each in self.hidden.roster)]
        return {
            **super().aids(audience),
            **play_aids(self.lore, self.compendium.tables, self.compendium.cults, motivations, self.groups),
            "turns": list(turn_by_turn(self.hidden.roster, self.turns)),
            "motivations": motivations,
            "name_only": list(dict.fromkeys(group.monster for group in whole if group and not group.known)),
            "without_cards": distinct_names(group for group in self.groups if not group.known),
            "weather": weather,
            "forecast": forecast(weather, self.turns),
            "sky_tables": [table.name for table in map(self.lore.tables.names.exact, SKY_TABLES) if table],
        }

    def _motivations(self) -> list[Motivation]:
        """Its own, and the stock ones that its monsters have."""
        wants = [*(each.motivation for each in self.hidden.placings), *(each.motivation for each in self.hidden.roster)]
        said = " ".join({fold(prose.plain_text) for prose in wants})
        shelf = self.lore.motivations
        named = {each for name, each in shelf.spellings if fold(name) in said}
        return [each for each in shelf.entries if each in named or each in self.entries.motivations]
