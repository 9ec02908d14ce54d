"""Finds the monsters that a clue's protection names, in a list or in passing."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gravepress.system import Text, fold
from gravepress.systems.when_darkness_falls.amounts import COUNT, Amount
from gravepress.systems.when_darkness_falls.group_words import SHARE, WITH, GroupWords
from gravepress.systems.when_darkness_falls.groups import Group
from gravepress.systems.when_darkness_falls.lore import Lore, singulars
from gravepress.systems.when_darkness_falls.vocabulary import is_creature, is_thing, is_weapon

_LONGEST_PROTECTION = 2_000
_LONGEST_NAME = 6
_LOOK_BACK = 80

_WORD = re.compile(r"\[\[[^\[\]]+\]\]|[^\W\d_]\w*(?:['’-](?!s\b)\w+)*")
_ADJECTIVE = r"(?!(?:an?|the|of|by|from|with|and|or|to|in|on|at|if|when|then|is|are) )(?:\S*(?:ous|less|[^\Ws]),? )"
_COUNTED = re.compile(
    r"(?<![\w–-])(?<!turn )(?<!clue )"
    rf"(?:(?P<count>{COUNT})(?: ?[x×])?|an?|another) (?P<adjectives>{_ADJECTIVE}{{0,3}})\Z",
    re.IGNORECASE,
)
_NOT_THERE = re.compile(
    r"\b(?:no|not|nor|without|like|than|against|(?:statue|picture|painting|carving|bones|skull|corpse|body)s? of|dead)"
    r" (?:(?:an?|the|any) )?\Z",
    re.IGNORECASE,
)
_ONLY_DESCRIBES = re.compile(r"['’]s\b|(?<=s)['’] |(?<!s) (?:statue|mask|skull|key|costume|track)s?\b", re.IGNORECASE)
_TIMES_OR_BRACKETS = re.compile(r" ?[x×] ?\d+\b| \([^()]{1,80}\)")
_BEFORE_A_WEAPON = re.compile(rf"(?:,? (?:and )?{SHARE})?,? {WITH} ", re.IGNORECASE)
_BEFORE_ANOTHER = re.compile(" (?:and|&) ")
_WEAPON_WORDS = re.compile(r"[\w'’-]+(?: (?!(?:and|with) )[\w'’-]+){0,3}")


class Guards:
    """`cast` are the scenario's other models, whose names are monsters' even if the lore lacks them."""

    def __init__(self, lore: Lore, words: GroupWords, cast: Iterable[Group]) -> None:
        self._lore, self._words = lore, words
        self._cast = {fold(name) for group in cast for name in singulars(group.monster)}
        # “In human form” names nobody.
        self._disguises = {lore.human_line(monster) for monster in lore.monsters.entries} - {None}

    def named_in(self, protection: Text) -> list[Group]:
        text = re.sub(r"\*+|(?<!\w)_+|_+(?!\w)|\|[^\[\]]*(?=\]\])", "", protection[:_LONGEST_PROTECTION])
        words = list(_WORD.finditer(text))
        groups: list[Group] = []
        read_to = 0
        for index, first in enumerate(words):
            if first.start() < read_to:
                continue
            start = max(first.start() - _LOOK_BACK, read_to)
            counted = _COUNTED.search(text, start, first.start())
            end = self._end_of_name(text, words[index : index + _LONGEST_NAME], counted)
            if end is None:
                continue
            read_to = _end_of_arms(text, end)
            is_absent = _NOT_THERE.search(text, start, first.start()) or _ONLY_DESCRIBES.match(text, end)
            found = [] if is_absent else self._read(Text(text[first.start() : read_to], protection.place), counted)
            # “The Minotaurs are asleep” speaks of those that have been counted.
            if counted or not all(_is_among(group, groups) for group in found):
                groups += found
        return groups

    def _read(self, words: Text, counted: re.Match[str] | None) -> list[Group]:
        count = Amount.in_words(Text(counted["count"], words.place)) if counted and counted["count"] else None
        cult = self._words.cult_named(counted["adjectives"].strip()) if counted and counted["adjectives"] else ""
        groups = self._words.read(Text(f"{count.written} {words}", words.place) if count else words)
        return [replace(group, cult=group.cult or cult) for group in groups]

    def _end_of_name(self, text: str, words: Sequence[re.Match[str]], counted: re.Match[str] | None) -> int | None:
        start, first = words[0].start(), words[0][0]
        if first.startswith("[["):
            return words[0].end() if self._lore.monsters.find(first) or self._words.is_known(first) else None
        ends = [word.end() for word in words if not re.search(r"[^\w '’-]", text[start : word.end()])]
        for end in reversed(ends):
            name = text[start:end]
            if self._words.is_known(name) or not self._cast.isdisjoint(map(fold, singulars(name))):
                return None if self._lore.monsters.exact(name) in self._disguises else end
        capitalised = [end for end in ends if all(word[0].isupper() for word in text[start:end].split())]
        if counted and capitalised and not counted["adjectives"]:
            name = text[start : capitalised[-1]]
            is_other = is_weapon(name) or is_thing(name) or self._words.cult_named(name)
            if is_creature(name) or (counted["count"] and not is_other):
                return capitalised[-1]
        return words[0].end() if is_creature(first) and (counted or first[0].isupper() or first[-1] == "s") else None


def _is_among(group: Group, others: Iterable[Group]) -> bool:
    names = set(map(fold, singulars(group.monster)))
    return any(not names.isdisjoint(map(fold, singulars(other.monster))) for other in others)


def _end_of_arms(text: str, end: int) -> int:
    """Past the brackets and the weapons that follow a name."""
    is_armed = False
    while True:
        if more := _TIMES_OR_BRACKETS.match(text, end):
            end = more.end()
            continue
        joint = _BEFORE_A_WEAPON.match(text, end) or (_BEFORE_ANOTHER.match(text, end) if is_armed else None)
        words = _WEAPON_WORDS.match(text, joint.end()) if joint else None
        parts = words[0].split() if words else []
        weapon = next(filter(is_weapon, (" ".join(parts[:count]) for count in range(1, len(parts) + 1))), "")
        if not (words and weapon) or any(map(is_creature, weapon.split())):
            return end
        end, is_armed = words.start() + len(weapon), True
