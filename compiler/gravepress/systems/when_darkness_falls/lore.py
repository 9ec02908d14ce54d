"""Everything that one source can name: its own entries, then the project's bestiaries', then the built-in ones."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from gravepress.system import Names, Problem, Text, fold, joined, listed, misspelt, quoted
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
from gravepress.systems.when_darkness_falls.local_words import ENGLISH, LocalWords
from gravepress.systems.when_darkness_falls.slips import is_slip

T = TypeVar("T", Monster, Family, Power, Spell, Cult, Motivation, Table)
E = TypeVar("E")

_DETAIL = re.compile(r"\s*\(([^()]*)\)\Z")


def _in_translation(spellings: Sequence[tuple[str, E]], languages: Iterable[LocalWords]) -> list[tuple[str, E]]:
    return [(each, entry) for local in languages for name, entry in spellings for each in local.translations(name)]


class Shelf(Generic[T]):
    """Entries of one sort. The first with a name hides any later one. A built-in one has its translated name too.

    `languages` are the source's own, and then those of the bestiaries that it draws on.
    """

    def __init__(
        self,
        entries: Iterable[T],
        languages: Sequence[LocalWords],
        other_names: Callable[[T], Iterable[str]] = lambda entry: (),
    ) -> None:
        self._local: LocalWords = languages[0]
        first: dict[str, T] = {}
        # Each name, with the entry that it has come to mean.
        standing: list[tuple[str, T]] = []
        for entry in entries:
            earlier = [first[each] for each in map(fold, self._local.translations(entry.name)) if each in first]
            standing.append((entry.name, first.setdefault(fold(entry.name), earlier[0] if earlier else entry)))
        self.entries: list[T] = list(dict.fromkeys(first.values()))
        self.spellings: list[tuple[str, T]] = [(entry.name, entry) for entry in self.entries]
        self.spellings += [(name, entry) for entry in self.entries for name in other_names(entry)]
        standing += self.spellings[len(self.entries) :]
        taken = {fold(name) for name, _ in self.spellings}
        self.translated: list[tuple[str, T]] = [
            pair for pair in standing + _in_translation(standing, languages[:1]) if fold(pair[0]) not in taken
        ]
        self.spellings += self.translated
        self.names: Names[T] = Names(self.spellings)
        self._abroad: Names[T] = Names(_in_translation(standing, languages[1:]))

    def exact(self, typed: str) -> T | None:
        return next(filter(None, map(self.names.exact, self._local.singulars(typed))), None)

    def find(self, typed: str) -> T | None:
        """The entry of that name, in the plural too, or the only one that it is short for."""
        return self.exact(typed) or next(filter(None, map(self.names.find, self._local.singulars(typed))), None)

    def within_entry(self, typed: str) -> T | None:
        """For a name that another entry gives, which may be from a bestiary in another language."""
        return self.find(typed) or self._abroad.exact(typed)

    def slip(self, typed: Text, what: str, otherwise: str) -> Problem | None:
        """For a name that was not found: its problem, if it is unlikely to be meant as a new one."""
        forms = self._local.singulars(typed.strip("[]"))
        near = [name for name in self.names.names if any(is_slip(each, name) for each in forms)]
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
    def __init__(
        self, sources: Sequence[Entries], local: LocalWords = ENGLISH, abroad: Iterable[LocalWords] = ()
    ) -> None:
        self.local, languages = local, [local, *abroad]
        self.families: Shelf[Family] = Shelf(
            (e for each in sources for e in each.families), languages, lambda e: e.also_called
        )
        self.monsters: Shelf[Monster] = Shelf(
            (e for each in sources for e in each.monsters), languages, self.other_names
        )
        self.powers: Shelf[Power] = Shelf((e for each in sources for e in each.powers), languages)
        self.spells: Shelf[Spell] = Shelf((e for each in sources for e in each.spells), languages)
        self.cults: Shelf[Cult] = Shelf((e for each in sources for e in each.cults), languages)
        self.motivations: Shelf[Motivation] = Shelf((e for each in sources for e in each.motivations), languages)
        self.tables: Shelf[Table] = Shelf((e for each in sources for e in each.tables), languages)
        forms: list[tuple[str, Monster]] = [(e.human_form.name, e) for e in self.monsters.entries if e.human_form]
        self.human_forms = Names([*forms, *_in_translation(forms, [local])])

    def family_of(self, monster: Monster) -> Family | None:
        return self.families.within_entry(monster.family) if monster.family else None

    def other_names(self, monster: Monster) -> list[str]:
        """Its own, and those that its family gives it: an Earth Spirit is an Earth Elemental."""
        family = self.family_of(monster)
        words = [family.name, *family.also_called] if family else []
        stem, _, last = monster.name.rpartition(" ")
        swapped = [joined(" ", (stem, word)) for word in words if fold(word) != fold(last)]
        return list(dict.fromkeys([*monster.also_called, *(swapped if stem and len(swapped) < len(words) else ())]))

    def human_line(self, monster: Monster) -> Monster | None:
        family = self.family_of(monster)
        if not (family and family.human_form and monster.human_form):
            return None
        return self.monsters.within_entry(family.human_form)

    def power(self, typed: Text) -> tuple[Power | None, Text, str]:
        """A power as a monster lists it, such as `Achilles Heel (tail)`: the power, its name and the detail."""
        detail = None if self.powers.exact(typed) else _DETAIL.search(typed[:200])
        name = typed.part(0, detail.start()) if detail and detail.start() else typed
        words = detail[1] if detail and name is not typed else ""
        if words and typed.message:
            words = joined("", [typed.message.values.get("detail", words)])
        return self.powers.within_entry(name), name, words

    def enemies(self) -> defaultdict[str, set[str]]:
        """The cults that each attacks on sight, by name. It is enough that either names the other."""
        enemies: defaultdict[str, set[str]] = defaultdict(set)
        for cult in self.cults.entries:
            for other in {(self.cults.within_entry(typed) or Cult(typed)).name for typed in cult.enemies} - {cult.name}:
                enemies[cult.name].add(other)
                enemies[other].add(cult.name)
        return enemies
