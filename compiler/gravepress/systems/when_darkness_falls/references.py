"""Looks up the names that a source uses. One that fits nothing is the base game's, unless it looks like a slip."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, count

from gravepress.system import Problem, Reading, Text, fold, misspelt, quoted
from gravepress.systems.when_darkness_falls.entries import Cult, Entries, Monster, Spell, names_alone
from gravepress.systems.when_darkness_falls.groups import Group
from gravepress.systems.when_darkness_falls.lore import Lore, Shelf, T
from gravepress.systems.when_darkness_falls.mentions import Entry

# Each check is a comparison with every name, and nobody reads the thousandth.
_MOST_CHECKED = 200
_MOST_WORDS = 8


def _how_to_list(name: str, what: str) -> str:
    return f"list it under “{what}s:” as {{name: {name}{'' if what == 'cult' else ', base_game: true'}}}"


class References:
    """`unsure` if something that may have had a name could not be read, so that an unknown name proves nothing."""

    def __init__(self, lore: Lore, reading: Reading, unsure: bool) -> None:
        self.lore, self.unsure, self._reading = lore, unsure, reading
        self._checked, self._doubts = 0, count()
        self.reported = 0

    def monster(self, typed: Text) -> Monster | None:
        """None for one that has only its name."""
        return self._find(self.lore.monsters, typed, "monster")

    def guard(self, typed: Text) -> Monster | None:
        """For words that need not be a monster's name at all, and so must give it in full."""
        found = self.lore.monsters.exact(typed)
        if not found and self._worth_checking():
            self._report(self.lore.monsters.slip(typed, "monster", _how_to_list(typed, "monster")))
        return found

    def doubt(self, group: Group, words: Text) -> None:
        """For a name that was cut out of longer `words`. The cut may be the mistake, so it is only advice."""
        name, note = Text(group.monster, words.place), Text(group.note, words.place)
        if (group.known and not note) or self.unsure or next(self._doubts) >= _MOST_CHECKED:
            return
        monsters, cults = self.lore.monsters, self.lore.cults
        slip = None if group.known else monsters.ambiguity(name) or monsters.slip(name, "monster", "leave it")
        if problem := slip or (cults.slip(note, "cult", "leave it") if note else None):
            self._reading.log.add("doubtful-monster", replace(problem, fix=()))
        else:
            self.doubt_longer_name(group, words)

    def doubt_longer_name(self, group: Group, words: Text) -> None:
        """A Giant Minotaur may be another monster, or a Minotaur whose card would be missed."""
        parts = [] if group.known or self.unsure else group.monster.split()[:_MOST_WORDS]
        runs = (" ".join(parts[start:end]) for start, end in combinations(range(len(parts) + 1), 2))
        if within := next((each for each in map(self.lore.monsters.exact, runs) if each and each.line), None):
            message = f"this is counted as {group.count.written} × {quoted(group.monster)}, which gets no stat card"
            help = (
                f"if it has the line of {quoted(within.name)}, put the other words in brackets after that name; "
                "if it is several models, give each kind its number, and join them with “plus”"
            )
            self._reading.log.report("doubtful-monster", words.place, message, help)

    def spell(self, typed: Text) -> Spell:
        return self._find(self.lore.spells, typed, "spell") or Spell(typed)

    def cult(self, typed: Text) -> Cult:
        return self._find(self.lore.cults, typed, "cult") or Cult(typed)

    def asked_for(self) -> Iterator[Entry]:
        """What the source lists by name alone."""
        front = self._reading.front
        yield from filter(None, map(self.monster, names_alone(front, "monsters")))
        yield from filter(None, map(self.lore.powers.find, names_alone(front, "powers")))
        yield from map(self.spell, names_alone(front, "spells"))
        yield from map(self.cult, names_alone(front, "cults"))

    def check(self, entries: Entries) -> None:
        """The names within a source's own entries, but for powers, which have a rule of their own."""
        for monster in entries.monsters:
            for name in monster.spells:
                self.spell(name)
            if monster.family and not self.lore.family_of(monster):
                self._report_unknown(monster.family, self.lore.families.names.names, "family")
        for family in entries.families:
            if family.human_form and not self.lore.monsters.find(family.human_form):
                self._report_unknown(family.human_form, self.lore.monsters.names.names, "monster")
        for name in (name for cult in entries.cults for name in cult.enemies):
            self.cult(name)
        for sort in (entries.families, entries.motivations):
            seen: dict[str, Text] = {}
            for name in (entry.name for entry in sort):
                if (first := seen.setdefault(fold(name), name)) is not name:
                    message = f"{quoted(name)} is already on line {first.place.line}"
                    self._reading.log.report("duplicate-name", name.place, message, "give one of them another name")

    def _find(self, shelf: Shelf[T], typed: Text, what: str) -> T | None:
        found = shelf.find(typed)
        if not found and self._worth_checking():
            self._report(shelf.ambiguity(typed) or shelf.slip(typed, what, _how_to_list(typed, what)))
        return found

    def _worth_checking(self) -> bool:
        self._checked += 1
        return not self.unsure and self._checked <= _MOST_CHECKED

    def _report_unknown(self, typed: Text, names: list[str], what: str) -> None:
        if self._worth_checking():
            self._report(misspelt(typed, names, f"{quoted(typed)} is not a known {what}"))

    def _report(self, problem: Problem | None) -> None:
        if problem:
            self.reported += 1
            self._reading.log.add("unknown-reference", problem)
