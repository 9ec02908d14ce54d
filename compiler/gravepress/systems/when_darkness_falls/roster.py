"""The hidden part's lists: where things are, and what arrives when."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

from gravepress.system import Names, Prose, Reading, Text, Value, fold, hidden, print_as, quoted
from gravepress.systems.records import from_keys, split
from gravepress.systems.when_darkness_falls.amounts import Amount, at_least, split_count
from gravepress.systems.when_darkness_falls.counts import count_doubts
from gravepress.systems.when_darkness_falls.entries import Cult, name_of
from gravepress.systems.when_darkness_falls.group_words import SEVERAL, GroupWords
from gravepress.systems.when_darkness_falls.groups import Group
from gravepress.systems.when_darkness_falls.guards import Guards
from gravepress.systems.when_darkness_falls.local_words import NONE
from gravepress.systems.when_darkness_falls.references import References

_BETWEEN_GUARDS = re.compile(r"[,;] (?:and |plus )?| (?:and|plus|with|&|\+) |\.\Z")
_LONGEST_LIST = 300
_NO_GUARDS = ("none", "no", "nobody", "nothing", "false", "0")


@dataclass(frozen=True, eq=False)
class Location:
    name: Text
    description: Prose


@dataclass(frozen=True, eq=False)
class Clue:
    """`models` are its `guards`, if the writer gave those, or else those that its `protection` names."""

    number: int
    riddle: Prose
    location: str
    cult: str
    hides: Prose
    protection: Prose
    guards: Text
    other: Prose
    models: tuple[Group, ...]
    known_cult: Cult | None = hidden()


@dataclass(frozen=True, eq=False)
class Placing:
    """`group` is its `monster` taken as one name, and `models` are all that those words hold."""

    location: str
    group: Group | None
    models: tuple[Group, ...]
    motivation: Prose
    item: Prose
    note: Prose


@dataclass(frozen=True, eq=False)
class Arrival:
    """`group` and `models` are as in a Placing."""

    turn: int
    location: str
    group: Group
    models: tuple[Group, ...]
    motivation: Prose
    optional: bool
    note: Prose


class HiddenLists:
    """Reads them, with each name put as the thing itself spells it."""

    def __init__(self, reading: Reading, references: References) -> None:
        self._reading, self._references = reading, references
        front = reading.front
        self.locations = [Location(name_of(e), e["description"].prose) for e in front["locations"] if name_of(e)]
        self._places = Names((location.name, location.name) for location in self.locations)
        self._words = GroupWords(references.lore)
        self.placings = [self._placing(entry) for entry in front["placings"]]
        self.roster = sorted(filter(None, map(self._arrival, front["roster"])), key=lambda arrival: arrival.turn)
        self.models = [group for rows in (self.placings, self.roster) for row in rows for group in row.models]
        self._guards = Guards(references.lore, self._words, self.models)
        self.clues = [self._clue(number, entry) for number, entry in enumerate(front["clues"], 1)]

    def _location(self, entry: Value) -> str:
        typed = entry["location"].text
        if not (typed and self.locations):
            return _unlinked(typed)
        return self._reading.resolve(typed, self._places, "one of the locations") or typed

    def _monsters(self, entry: Value) -> tuple[Group | None, tuple[Group, ...]]:
        log, count = self._reading.log, self._references.lore.local.with_dice(entry["count"])
        stated = Amount.of_range(count.text) or Amount.read(count, 1, "the number of monsters", log)
        if not entry["monster"].text:
            return None, ()
        whole, models = self._models(entry["monster"], stated)
        doubts = count_doubts(models, entry["monster"].text) if count.sound else ()
        for problem in islice(doubts, 1):
            log.add("doubtful-count", problem)
        cult = self._references.cult(entry["cult"].text).name if entry["cult"].given else ""
        weapon = entry["weapon"].text
        self._refuse_two(entry["weapon"], weapon, [group.weapon for group in models])
        self._refuse_two(entry["cult"], cult, [group.cult for group in models])
        armed = (replace(group, weapon=group.weapon or weapon, cult=group.cult or cult) for group in models)
        return replace(whole, weapon=weapon, cult=cult), tuple(armed)

    def _models(self, value: Value, stated: Amount | None) -> tuple[Group, list[Group]]:
        """The words as one name, and all that they hold."""
        log, words = self._reading.log, value.text
        if not (stated or self._words.is_known(words)):
            words = self._references.lore.local.dice(words)
        number, typed = self._counted(words)
        within = Amount.read(number, 1, "the number of monsters", log)
        whole = self._words.named(typed if within or self._words.is_known(typed) else words, Amount.exactly(1))
        if not whole.known:
            whole = Group.of(whole.monster, whole.count, self._references.monster(typed))
        whole = replace(whole, count=stated or within or whole.count)
        if whole.known:
            is_unnumbered = not (stated or number.given) and self._words.is_plural(typed)
            models = [replace(whole, count=SEVERAL) if is_unnumbered else whole]
        else:
            models = [] if len(words) > _LONGEST_LIST else self._words.read(words, stated)
            if models[1:] or any(_says_more(group, whole) for group in models):
                for group in (each for model in models for each in (model, *model.alternatives)):
                    self._references.doubt(group, words)
            else:
                models = [whole]
                if value.sound:
                    self._references.doubt_longer_name(whole, words)
        total = Amount.total(group.count for group in models)
        if stated and within and stated not in (within, total if models[1:] else None):
            message = f"this says {within.written}, but “count” is {stated.written}"
            log.report("invalid-value", number.place, message, "give the number only once")
        elif stated and not within and not models[1:] and models[0].count != stated:
            message = f"“count” is {stated.written}, but this says {models[0].count.written}, which is what is counted"
            log.report("doubtful-count", words.place, message, "give the number only once")
        return whole, models

    def _refuse_two(self, key: Value, given: str, in_words: Sequence[str]) -> None:
        """A key serves the models whose words give none. If it serves none, it would be lost."""
        if given and all(each and not fold(each).rstrip("s").endswith(fold(given).rstrip("s")) for each in in_words):
            message = f"this says {quoted(given)}, but “monster” says {quoted(in_words[0])}"
            self._reading.log.report("invalid-value", key.place, message, f"give the {key.key} only once")

    def _counted(self, typed: Text) -> tuple[Value, Text]:
        """A known name is taken whole, even if it is the Seven Sisters."""
        shelf, local = self._references.lore.monsters, self._references.lore.local
        number, name = split_count(typed, shelf.exact, local)
        # In `2 or 3 Ghouls`, the 2 is not the count.
        is_whole = shelf.exact(typed) or name != split_count(typed, shelf.exact, local, any_form=True)[1]
        return (Value(typed, typed.place), typed) if is_whole else (number, name)

    def _check_listed_guards(self, protection: Text) -> None:
        """Only in a plain list is a word sure to be meant as a monster's name, and so worth an error."""
        shelf = self._references.lore.monsters
        if not 0 < len(protection) < _LONGEST_LIST or shelf.exact(self._counted(protection)[1]):
            return
        phrases = split(protection, _BETWEEN_GUARDS)
        for _, name in map(self._counted, phrases):
            # A link that leads nowhere is reported as a link.
            if "[[" not in name and "." not in name and (len(phrases) == 1 or name[:1].isupper()):
                self._references.guard(name)

    def _clue(self, number: int, entry: Value) -> Clue:
        cult = self._references.cult(entry["cult"].text) if entry["cult"].given else None
        return from_keys(
            Clue,
            entry,
            number=number,
            location=self._location(entry),
            cult=cult.name if cult else "",
            models=tuple(self._guards_of(entry)),
            known_cult=cult,
        )

    def _guards_of(self, clue: Value) -> list[Group]:
        protection, guards = clue["protection"].text, clue["guards"]
        if guards.absent:
            reported = self._references.reported
            self._check_listed_guards(protection)
            models, doubts = self._guards.named_in(self._references.lore.local.dice(protection))
            is_quiet = self._references.unsure or self._references.reported > reported
            for problem in () if is_quiet else doubts[:1]:
                self._reading.log.add("doubtful-guards", problem)
            return models
        if not guards.text or fold(guards.text) in (*_NO_GUARDS, *map(fold, self._references.lore.local.words(NONE))):
            return []
        _, models = self._models(guards, None)
        for problem in islice(count_doubts(models, guards.text, is_row=False), 1):
            self._reading.log.add("doubtful-count", problem)
        return models

    def _placing(self, entry: Value) -> Placing:
        if entry.sound and all(entry[key].absent for key in ("monster", "item", "note")):
            message = "this placing puts nothing there"
            self._reading.log.report("missing-key", entry.key.place, message, "add a “monster” or an “item”")
        for key in ("weapon", "cult") if entry.sound and entry["monster"].absent else ():
            if entry[key].given:
                message = f"this placing has a “{key}”, but no monster"
                help = "add a “monster”; what only lies there is an “item”"
                self._reading.log.report("missing-key", entry[key].key.place, message, help)
        location, (group, models) = self._location(entry), self._monsters(entry)
        self._mark_stock(entry["motivation"].prose)
        return from_keys(Placing, entry, location=location, group=group, models=models)

    def _arrival(self, entry: Value) -> Arrival | None:
        turn = at_least(1, entry["turn"], "a turn", self._reading.log)
        location, (group, models) = self._location(entry), self._monsters(entry)
        if turn is None or group is None:
            return None
        self._mark_stock(entry["motivation"].prose)
        return from_keys(Arrival, entry, turn=turn, location=location, group=group, models=models)

    def _mark_stock(self, motivation: Prose) -> None:
        """A built-in one that is typed in English is printed as its legend names it."""
        stock = self._references.lore.motivations.names.exact(motivation.plain_text)
        if stock and stock.name.message and fold(stock.name) == fold(motivation.plain_text):
            print_as(motivation, stock.name.message)


def _says_more(group: Group, whole: Group) -> bool:
    is_recounted = group.count != whole.count or group.monster != whole.monster.rstrip(". ")
    return bool(group.weapon or group.cult or group.note or group.known or is_recounted)


def _unlinked(name: str) -> str:
    return name.removeprefix("[[").removesuffix("]]")


@dataclass(frozen=True)
class Turn:
    """One turn's arrivals, or a stretch of turns with none."""

    first: int
    last: int
    arrivals: list[Arrival]


def turn_by_turn(roster: Sequence[Arrival], turns: int) -> Iterator[Turn]:
    """The `roster` is in order of turn."""
    next_turn = 1
    for turn, arrivals in groupby(roster, lambda arrival: arrival.turn):
        if turn > next_turn:
            yield Turn(next_turn, turn - 1, [])
        yield Turn(turn, turn, list(arrivals))
        next_turn = turn + 1
    if roster and next_turn <= turns:
        yield Turn(next_turn, turns, [])
