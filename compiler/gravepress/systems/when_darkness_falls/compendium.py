"""What one source prints of the lore, and where links to it lead."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from gravepress.system import Prose, Stat, Thing
from gravepress.systems.when_darkness_falls.cards import CardMaker, line_stats
from gravepress.systems.when_darkness_falls.entries import Cult, Monster, Power, Spell, Table
from gravepress.systems.when_darkness_falls.local_words import LocalWords
from gravepress.systems.when_darkness_falls.lore import Lore
from gravepress.systems.when_darkness_falls.mentions import Entry, linked

# More columns than this do not fit across a page.
_CHARTED_CULTS = 8


def thing(name: str, kind: str, stats: tuple[Stat, ...] = (), secret: bool = False, expected: bool = False) -> Thing:
    """A place may share its name with a power, so each kind has anchors of its own."""
    anchor = f"{kind.split()[-1]}-{Thing(name, kind).anchor}"
    return Thing(name, kind, secret=secret, must_appear=expected, stats=stats, own_anchor=anchor)


def entry_thing(entry: Entry, local: LocalWords, expected: bool = False) -> Thing:
    if isinstance(entry, Monster):
        return thing(entry.name, "monster", line_stats(entry, local), entry.secret, expected)
    return thing(entry.name, type(entry).__name__.lower())


@dataclass(frozen=True)
class CultRow:
    """`attacks` follows the order of the rows, and is None where a cult meets itself."""

    cult: Cult
    enemies: list[str]
    attacks: list[bool | None]


def cult_chart(cults: Sequence[Cult], lore: Lore) -> list[CultRow]:
    enemies = lore.enemies()
    columns = cults if 1 < len(cults) <= _CHARTED_CULTS else ()
    rows = []
    for cult in cults:
        attacks = [None if other is cult else other.name in enemies[cult.name] for other in columns]
        rows.append(CultRow(cult, sorted(enemies[cult.name]), attacks))
    return rows


def _with_links_followed(wanted: Iterable[Entry], lore: Lore) -> list[Entry]:
    entries = dict.fromkeys(wanted)
    pending, seen = list(entries), set(entries)
    # The list grows as it is read.
    for entry in pending:
        found = [each for part in vars(entry).values() if isinstance(part, Prose) for each in linked(part, lore)]
        entries.update(dict.fromkeys(found))
        if isinstance(entry, Monster):
            card = CardMaker(lore).card(entry)
            found += [*card.all_powers, *card.spells]
        pending += [each for each in dict.fromkeys(found) if each not in seen]
        seen.update(found)
    return list(entries)


class Compendium:
    """The `wanted` entries, and all that those name. The `listed` powers are printed apart from any card."""

    def __init__(self, lore: Lore, wanted: Iterable[Entry], listed: Iterable[Power] = ()) -> None:
        self._lore = lore
        entries = _with_links_followed(wanted, lore)
        listed = list(listed)
        maker = CardMaker(lore, set(listed))
        self.cards = [maker.card(entry) for entry in entries if isinstance(entry, Monster)]
        self.powers = [*listed, *(each for each in entries if isinstance(each, Power) and each not in maker.placed)]
        spells = [*(each for each in entries if isinstance(each, Spell)), *(s for c in self.cards for s in c.spells)]
        self.spells = list({spell.name: spell for spell in spells}.values())
        self.cults = list({entry.name: entry for entry in entries if isinstance(entry, Cult)}.values())
        self.tables = [entry for entry in entries if isinstance(entry, Table)]
        self._printed: set[Entry] = {*entries, *maker.placed, *self.spells}

    def aids(self) -> dict[str, object]:
        chart = cult_chart(self.cults, self._lore)
        return {
            "cards": self.cards,
            "powers": self.powers,
            "spells": self.spells,
            "cults": chart,
            "tables": self.tables,
        }

    def things(self, printed: bool) -> Iterator[Thing]:
        """Links to what is not `printed` lead to the rules, and its line can still be checked."""
        lore = self._lore
        for shelf in (lore.monsters, lore.powers, lore.spells, lore.cults, lore.tables):
            translated = defaultdict[Entry, list[str]](list)
            for name, each in shelf.translated:
                translated[each].append(name)
            for entry in (entry for entry in shelf.entries if (entry in self._printed) == printed):
                main = entry_thing(entry, lore.local)
                anchor = main.anchor if printed else "rules"
                for name, stats in self._names(entry, main, translated[entry]):
                    secret = main.secret and stats is main.stats
                    # A plain string, since only what a source defines itself can be a duplicate there.
                    yield Thing("".join(name), main.kind, secret=secret, stats=stats, own_anchor=anchor)

    def _names(self, entry: Entry, main: Thing, translated: list[str]) -> Iterator[tuple[str, tuple[Stat, ...]]]:
        """The one that is printed comes first, since an index lists that."""
        local = self._lore.local
        printed = [name for name in translated if name == local.printed(entry.name)]
        yield from ((name, main.stats) for name in dict.fromkeys((*printed, entry.name, *translated)))
        if isinstance(entry, Monster):
            yield from ((name, main.stats) for name in self._lore.other_names(entry))
            if entry.human_form:
                line, disguise = self._lore.human_line(entry), entry.human_form.name
                stats = line_stats(line, local) if line else ()
                yield from ((name, stats) for name in (disguise, *local.translations(disguise)))
