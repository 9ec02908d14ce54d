"""The hidden part's lists: where things are, and what arrives when."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from gravepress.system import Names, Prose, Reading, Text, Value, hidden
from gravepress.systems.records import from_keys, split
from gravepress.systems.when_darkness_falls.amounts import Amount, at_least, split_count
from gravepress.systems.when_darkness_falls.entries import Cult, Monster, name_of
from gravepress.systems.when_darkness_falls.lore import singulars
from gravepress.systems.when_darkness_falls.references import References

_BETWEEN_GUARDS = re.compile(r"[,;] (?:and |plus )?| (?:and|plus|with|&|\+) |\.\Z")
_LONGEST_PROTECTION = 300


@dataclass(frozen=True, eq=False)
class Location:
    name: Text
    description: Prose


@dataclass(frozen=True, eq=False)
class Group:
    """Monsters of one kind. `known` is None for one that has only its name."""

    monster: str
    count: Amount
    known: Monster | None = hidden()
    # The disguise by which the writer named it.
    human_form: str = ""

    @property
    def hits(self) -> Amount | None:
        return self.count.times(self.known.line["hits"]) if self.known and "hits" in self.known.line else None


@dataclass(frozen=True, eq=False)
class Clue:
    """`guards` are the monsters that its `protection` lists."""

    number: int
    riddle: Prose
    location: str
    cult: str
    hides: Prose
    protection: Prose
    other: Prose
    guards: tuple[Group, ...] = hidden()
    known_cult: Cult | None = hidden()


@dataclass(frozen=True, eq=False)
class Placing:
    location: str
    group: Group | None
    motivation: Prose
    item: Prose
    note: Prose


@dataclass(frozen=True, eq=False)
class Arrival:
    turn: int
    location: str
    group: Group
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
        self.clues = [self._clue(number, entry) for number, entry in enumerate(front["clues"], 1)]
        self.placings = [self._placing(entry) for entry in front["placings"]]
        self.roster = sorted(filter(None, map(self._arrival, front["roster"])), key=lambda arrival: arrival.turn)

    def _location(self, entry: Value) -> str:
        typed = entry["location"].text
        if not (typed and self.locations):
            return _unlinked(typed)
        return self._reading.resolve(typed, self._places, "one of the locations") or typed

    def _group(self, entry: Value) -> Group | None:
        log, lore = self._reading.log, self._references.lore
        stated = Amount.read(entry["count"], 1, "the number of monsters", log)
        if not entry["monster"].text:
            return None
        number, typed = self._counted(entry["monster"].text)
        within = Amount.read(number, 1, "the number of monsters", log)
        if stated and within and stated != within:
            message = f"this says {within.written}, but “count” is {stated.written}"
            log.report("invalid-value", number.place, message, "give the number only once")
        count = stated or within or Amount.exactly(1)
        spirit = next(filter(None, map(lore.human_forms.exact, singulars(typed))), None)
        if spirit and spirit.human_form and not lore.monsters.exact(typed):
            return Group(spirit.name, count, spirit, spirit.human_form.name)
        known = self._references.monster(typed)
        return Group(known.name if known else _unlinked(typed if within else entry["monster"].text), count, known)

    def _counted(self, typed: Text) -> tuple[Value, Text]:
        """A known name is taken whole, even if it is the Seven Sisters."""
        shelf = self._references.lore.monsters
        return (Value(typed, typed.place), typed) if shelf.exact(typed) else split_count(typed, shelf.exact)

    def _guards(self, protection: Text) -> Iterator[Group]:
        if not 0 < len(protection) < _LONGEST_PROTECTION:
            return
        shelf = self._references.lore.monsters
        is_one = shelf.exact(self._counted(protection)[1])
        phrases = [protection] if is_one else split(protection, _BETWEEN_GUARDS)
        for number, name in map(self._counted, phrases):
            # A link that leads nowhere is reported as a link, and most other words are no monster's name.
            may_be_name = "." not in name and (len(phrases) == 1 or name[:1].isupper())
            look_up = shelf.find if "[[" in name else self._references.guard if may_be_name else shelf.exact
            known = look_up(name)
            if known or (number.given and all(word[0].isupper() for word in name.split())):
                count = Amount.read(number, 1, "the number of monsters", self._reading.log) or Amount.exactly(1)
                yield Group(known.name if known else name, count, known)

    def _clue(self, number: int, entry: Value) -> Clue:
        cult = self._references.cult(entry["cult"].text) if entry["cult"].given else None
        return from_keys(
            Clue,
            entry,
            number=number,
            location=self._location(entry),
            cult=cult.name if cult else "",
            guards=tuple(self._guards(entry["protection"].text)),
            known_cult=cult,
        )

    def _placing(self, entry: Value) -> Placing:
        if entry.sound and all(entry[key].absent for key in ("monster", "item", "note")):
            message = "this placing puts nothing there"
            self._reading.log.report("missing-key", entry.key.place, message, "add a “monster” or an “item”")
        return from_keys(Placing, entry, location=self._location(entry), group=self._group(entry))

    def _arrival(self, entry: Value) -> Arrival | None:
        turn = at_least(1, entry["turn"], "a turn", self._reading.log)
        location, group = self._location(entry), self._group(entry)
        if turn is None or group is None:
            return None
        return from_keys(Arrival, entry, turn=turn, location=location, group=group)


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
