"""Finds the entries that prose names, with a link or in plain words."""

import re
from collections.abc import Iterable, Iterator

from gravepress.system import Prose, fold
from gravepress.systems.when_darkness_falls.entries import Cult, Monster, Power, Spell, Table
from gravepress.systems.when_darkness_falls.local_words import LocalWords
from gravepress.systems.when_darkness_falls.lore import Lore

Entry = Monster | Power | Spell | Cult | Table

_WORD = r"\w+(?:['’](?!s\b)\w+)?"
_LONGEST_NAME = 6


def mentioned(proses: Iterable[Prose], lore: Lore) -> Iterator[Entry]:
    # “In human form” does not call for a card.
    disguises = {lore.human_line(monster) for monster in lore.monsters.entries}
    spellings: list[tuple[str, Entry]] = [*lore.powers.spellings, *lore.spells.spellings, *lore.cults.spellings]
    spellings += [(name, monster) for name, monster in lore.monsters.spellings if monster not in disguises]
    by_name = {fold(name): entry for name, entry in spellings if _has_more_than_a_name(entry)}
    starts = {fold(word[0])[:3] for name, _ in spellings if (word := re.search(_WORD, name))}
    translated = {fold(name) for shelf in (lore.powers, lore.spells, lore.cults) for name, _ in shelf.translated}
    for prose in proses:
        yield from linked(prose, lore)
        for line in prose.lines():
            yield from _named(line, by_name, starts, translated, lore.local)


def linked(prose: Prose, lore: Lore) -> Iterator[Entry]:
    shelves = (lore.monsters, lore.powers, lore.spells, lore.cults, lore.tables)
    for name in (element.attrs["name"] for element in prose.walk() if element.tag.value == "reference"):
        if entry := next(filter(None, (shelf.names.exact(name) for shelf in shelves)), None):
            yield entry
        elif spirit := lore.human_forms.exact(name):
            yield spirit
        else:
            yield from filter(None, (shelf.names.find(name) for shelf in shelves))


def _has_more_than_a_name(entry: Entry) -> bool:
    if isinstance(entry, Monster):
        return bool(entry.line or entry.powers or entry.description)
    return bool(entry.effect) if isinstance(entry, Power | Spell) else True


def _named(
    line: str, by_name: dict[str, Entry], starts: set[str], translated: set[str], local: LocalWords
) -> Iterator[Entry]:
    words = list(re.finditer(f"{local.elision}|{_WORD}", line))
    for index, first in enumerate(words):
        for last in words[index : index + _LONGEST_NAME] if first[0][:3].casefold() in starts else ():
            typed = line[first.start() : last.end()]
            entry = next(filter(None, (by_name.get(fold(name)) for name in local.singulars(typed))), None)
            # Many powers are ordinary words, which only a capital within a sentence marks out.
            opens_sentence = index == 0 or line[words[index - 1].end() : first.start()].strip() not in ("", ",", "(")
            is_marked = last[0][0].isupper() and not (last is first and opens_sentence and isinstance(entry, Power))
            if translated and fold(typed) in translated:
                # Mur de feu has only one capital, and in German any noun has one.
                is_ordinary = last is first and isinstance(entry, Power) and (opens_sentence or local.capitalises_nouns)
                is_marked = typed[0].isupper() and not is_ordinary
            if entry and (is_marked or isinstance(entry, Monster)):
                yield entry
