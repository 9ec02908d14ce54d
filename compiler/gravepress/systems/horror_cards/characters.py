"""The players' characters, and the GM's."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from gravepress.system import Log, Names, Prose, Stat, Text, Thing, Value, fold, hidden, listed, misspelt, quoted
from gravepress.systems.cast import PlayerCharacter
from gravepress.systems.horror_cards.rulebook import Rulebook
from gravepress.systems.horror_cards.vocabulary import Vocabulary, printed
from gravepress.systems.records import from_keys

_LEVEL = re.compile(r"\A\{.*:|(?::\s*\+?\d+|\s\+\d|\(\+?\d\))\Z")
_ARTICLE = re.compile(r"\A(?:the|an?) ", re.IGNORECASE)
_BARE_LEVEL = re.compile(r"\s\d\Z")


@dataclass(frozen=True, eq=False)
class Character(PlayerCharacter):
    """`stats` is empty if the player is to choose them. `written` has the value that each was read from."""

    description: Prose
    stats: Mapping[str, int]
    skills: tuple[Text, ...]
    equipment: tuple[Text, ...]
    written: Mapping[str, Value] = hidden()

    @classmethod
    def read(cls, value: Value, rulebook: Rulebook, vocabulary: Vocabulary, log: Log) -> Character:
        _refuse_levels(value["skills"], log)
        written = _read_stats(value, rulebook, vocabulary, log) if value["stats"].given and rulebook.stats else {}
        return from_keys(
            cls,
            value,
            stats={stat: level.number for stat, level in written.items() if level.number is not None},
            skills=tuple({fold(skill): skill for skill in value["skills"].texts}.values()),
            written=written,
        )

    @property
    def points(self) -> int:
        return sum(self.stats.values()) + len(self.skills)

    def has_skill(self, typed: str) -> bool:
        """French Literature is not French."""
        return any(_plain(skill) == _plain(typed) for skill in self.skills)

    def skills_that_hold(self, typed: str) -> list[str]:
        """Those of which `typed` is the whole name, or only some words."""
        return [name for name, _ in Names((skill, skill) for skill in self.skills).fitting(typed)]

    def thing(self) -> Thing:
        return Thing(self.name, "PC", stats=tuple(Stat(printed(stat), (level,)) for stat, level in self.stats.items()))


def _plain(skill: str) -> str:
    return fold(_ARTICLE.sub("", skill))


def _refuse_levels(skills: Value, log: Log) -> None:
    """One name that ends in a number may be “Formula 1”."""
    numbered = [skill for skill in skills.texts if _BARE_LEVEL.search(skill)]
    levelled = [skill for skill in skills.texts if _LEVEL.search(skill)] or (numbered if len(numbered) > 1 else [])
    if levelled:
        help = "list only their names, as in skills: [Locks, First Aid]; each costs 1 point, and adds one card"
        log.report("invalid-value", levelled[0].place, "skills have no levels", help)
        skills.reject()


def _read_stats(character: Value, rulebook: Rulebook, vocabulary: Vocabulary, log: Log) -> dict[str, Value]:
    """In the project's order."""
    stats, names, found = character["stats"], vocabulary.names(rulebook.stats), {}
    for level in stats.children:
        if stat := names.exact(level.key):
            found[stat] = level
        elif not level.broken:
            help = f"the stats are {listed(rulebook.stats, 'and')}; for others, list “stats” in gravepress.yaml"
            log.add("unknown-key", misspelt(level.key, rulebook.stats, f"there is no stat {quoted(level.key)}", help))
            level.reject()
    missing = [stat for stat in rulebook.stats if stat not in found or found[stat].absent]
    if missing and stats.sound:
        message = f"{character['name'].text or 'this character'} has no {listed(missing)}"
        log.report("missing-key", stats.place, message, f"add it; for someone ordinary, {missing[0].lower()}: 1")
    return {stat: found[stat] for stat in rulebook.stats if stat in found}
