"""Everything that one source can name: its own entries, then the project's bestiaries', then the built-in ones."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from gravepress.system import Names, Problem, Text, fold, listed, misspelt, quoted
from gravepress.systems.when_darkness_falls.entries import (
    Cult,
    Entries,
    Family,
    Monster,
    Motivation,
    Power,
    Spell,
    Table,
)
from gravepress.systems.when_darkness_falls.plurals import singulars
from gravepress.systems.when_darkness_falls.slips import is_slip

T = TypeVar("T", Monster, Family, Power, Spell, Cult, Motivation, Table)

_DETAIL = re.compile(r"\s*\(([^()]*)\)\Z")


class Shelf(Generic[T]):
    """Entries of one sort. The first with a name hides any later one."""

    def __init__(self, entries: Iterable[T], other_names: Callable[[T], Iterable[str]] = lambda entry: ()) -> None:
        first: dict[str, T] = {}
        for entry in entries:
            first.setdefault(fold(entry.name), entry)
        self.entries: list[T] = list(first.values())
        self.spellings: list[tuple[str, T]] = [(entry.name, entry) for entry in self.entries]
        self.spellings += [(name, entry) for entry in self.entries for name in other_names(entry)]
        self.names: Names[T] = Names(self.spellings)

    def exact(self, typed: str) -> T | None:
        return next(filter(None, map(self.names.exact, singulars(typed))), None)

    def find(self, typed: str) -> T | None:
        """The entry of that name, in the plural too, or the only one that it is short for."""
        return self.exact(typed) or next(filter(None, map(self.names.find, singulars(typed))), None)

    def slip(self, typed: Text, what: str, otherwise: str) -> Problem | None:
        """For a name that was not found: its problem, if it is unlikely to be meant as a new one."""
        near = [name for name in self.names.names if any(is_slip(each, name) for each in singulars(typed.strip("[]")))]
        if not near:
            return None
        problem = misspelt(typed, near, f"{quoted(typed)} is not a known {what}", f"did you mean “{near[0]}”?")
        return Problem(problem.place, problem.message, f"{problem.help} If not, {otherwise}", problem.fix)

    def ambiguity(self, typed: Text) -> Problem | None:
        fits = [quoted(name) for name, _ in self.names.fitting(typed)]
        if len(fits) < 2:
            return None
        return Problem(typed.place, f"{quoted(typed)} could mean {listed(fits)}", "write more of the name")


class Lore:
    def __init__(self, sources: Sequence[Entries]) -> None:
        self.families: Shelf[Family] = Shelf((e for each in sources for e in each.families), lambda e: e.also_called)
        self.monsters: Shelf[Monster] = Shelf((e for each in sources for e in each.monsters), self.other_names)
        self.powers: Shelf[Power] = Shelf(entry for each in sources for entry in each.powers)
        self.spells: Shelf[Spell] = Shelf(entry for each in sources for entry in each.spells)
        self.cults: Shelf[Cult] = Shelf(entry for each in sources for entry in each.cults)
        self.motivations: Shelf[Motivation] = Shelf(entry for each in sources for entry in each.motivations)
        self.tables: Shelf[Table] = Shelf(entry for each in sources for entry in each.tables)
        self.human_forms = Names((each.human_form.name, each) for each in self.monsters.entries if each.human_form)

    def family_of(self, monster: Monster) -> Family | None:
        return self.families.find(monster.family) if monster.family else None

    def other_names(self, monster: Monster) -> list[str]:
        """Its own, and those that its family gives it: an Earth Spirit is an Earth Elemental."""
        family = self.family_of(monster)
        words = [family.name, *family.also_called] if family else []
        stem, _, last = monster.name.rpartition(" ")
        swapped = [f"{stem} {word}" for word in words if fold(word) != fold(last)]
        return [*monster.also_called, *(swapped if stem and len(swapped) < len(words) else ())]

    def human_line(self, monster: Monster) -> Monster | None:
        family = self.family_of(monster)
        return self.monsters.find(family.human_form) if family and family.human_form and monster.human_form else None

    def power(self, typed: Text) -> tuple[Power | None, Text, str]:
        """A power as a monster lists it, such as `Achilles Heel (tail)`: the power, its name and the detail."""
        detail = None if self.powers.exact(typed) else _DETAIL.search(typed[:200])
        name = typed.part(0, detail.start()) if detail and detail.start() else typed
        return self.powers.find(name), name, detail[1] if detail and name is not typed else ""

    def enemies(self) -> defaultdict[str, set[str]]:
        """The cults that each attacks on sight, by name. It is enough that either names the other."""
        enemies: defaultdict[str, set[str]] = defaultdict(set)
        for cult in self.cults.entries:
            for other in {(self.cults.find(typed) or Cult(typed)).name for typed in cult.enemies} - {cult.name}:
                enemies[cult.name].add(other)
                enemies[other].add(cult.name)
        return enemies
