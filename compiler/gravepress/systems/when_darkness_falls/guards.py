"""Finds the monsters that a clue's protection names, in a list or in passing."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gravepress.system import Problem, Text, fold, quoted
from gravepress.systems.when_darkness_falls import local_words
from gravepress.systems.when_darkness_falls.amounts import COUNT, Amount
from gravepress.systems.when_darkness_falls.group_words import SHARE, WITH, GroupWords
from gravepress.systems.when_darkness_falls.groups import Group
from gravepress.systems.when_darkness_falls.local_words import LocalWords
from gravepress.systems.when_darkness_falls.lore import Lore
from gravepress.systems.when_darkness_falls.vocabulary import (
    is_creature,
    is_deed,
    is_relic,
    is_thing,
    may_be_noun,
)

_LONGEST_PROTECTION = 2_000
_LONGEST_NAME = 6
_LOOK_BACK = 80

_WORD = r"\[\[[^\[\]]+\]\]|[^\W\d_]\w*(?:['’-](?!s\b)\w+)*"
_NO_ADJECTIVE = rf"an?|the|of|by|from|with|and|or|to|in|on|at|if|when|then|is|are|{COUNT}"
_NOT_THERE = re.compile(
    r"\b(?:no|not|nor|without|like|than|against|(?:statue|picture|painting|carving|bones|skull|corpse|body)s? of|dead)"
    r" (?:(?:an?|the|any) )?\Z",
    re.IGNORECASE,
)
_UNGUARDED = re.compile(
    r"\W*(?:none|nothing|nobody|no one|no guards?|unguarded|unprotected)(?: now)?(?:[.,;:!]| [-–—(])", re.I
)
_POSSESSIVE = re.compile(r"['’]s\b|(?<=s)['’] ")
_GONE = re.compile(
    r",?(?: (?:who|that|which|ha[sd]|have|is|are|was|were|long|all|now|since))*"
    r" (?:left(?! (?:to|here|behind|on|in)\b)|fled|gone|dead|died|departed|used to|no longer|never|once \w+ed)\b",
    re.IGNORECASE,
)
_NEXT_WORD = re.compile(r"[ -](?P<word>[^\W\d_]+)(?P<object> (?:an?|the|it|any\w*|every\w*|whoever)\b)?")
_GUARDED_BY = re.compile(r"\b(?:guarded|watched|protected|defended|patrolled|held|haunted) by \Z", re.IGNORECASE)
_IN_A_LIST = re.compile(r"\A\Z|\A,? (?:and|plus|&|\+) \Z|\A, \Z")
_INSTEAD = re.compile(r",? or (?:else )?", re.IGNORECASE)
_HELP = "say who is there with the clue's “guards” key, as in guards: 2 Ghouls, or guards: none"
_TIMES_OR_BRACKETS = re.compile(r" ?[x×] ?\d+\b| \([^()]{1,80}\)")
_WEAPON_WORDS = re.compile(r"[\w'’-]+(?: (?!(?:and|with) )[\w'’-]+){0,3}")


@dataclass(frozen=True)
class _Mention:
    """A name, with the words since the last one, as far as any count, and all that follow."""

    name: str
    is_plural: bool
    counted: re.Match[str] | None
    before: str
    after: str
    is_english: bool

    @property
    def _next(self) -> str:
        """The next word, if it may be a noun that the name only describes. Only English puts them so."""
        found = None if self.is_plural or not self.is_english else _NEXT_WORD.match(self.after)
        if not found or not may_be_noun(found["word"]):
            return ""
        is_one = self.counted and (self.counted["count"] or "1").lower() in ("1", "one")
        # “A Minotaur traps them”, but “2 wolf traps”.
        is_verb = found["word"].endswith("s") and (is_one or found["object"])
        return "" if is_verb else found["word"]

    @property
    def is_relic(self) -> bool:
        return is_relic(self._next)

    @property
    def rank(self) -> str:
        """A Ghoul priest is one model."""
        return f" {self._next}" if is_creature(self._next) else ""

    @property
    def acts_as_guard(self) -> bool:
        following = _NEXT_WORD.match(self.after)
        is_listed = _IN_A_LIST.match(self.before) and (not following or following["word"] in ("and", "plus"))
        return bool(is_listed or _GUARDED_BY.search(self.before) or (following and is_deed(following["word"])))

    def why_absent(self, is_first: bool) -> str:
        if _POSSESSIVE.match(self.after):
            return "only something of theirs is named"
        if gone := _GONE.match(self.after):
            return f"{quoted(gone[0].strip(', '))} follows it"
        if not is_first and _INSTEAD.fullmatch(self.before):
            return "it follows “or”"
        # With no count, a word in s is more likely what it does.
        if self._next and not self.rank and (self.counted or not self._next.endswith("s")):
            return f"{quoted(f'{self.name} {self._next}')} may be a thing"
        return ""


class Guards:
    """`cast` are the scenario's other models, whose names are monsters' even if the lore lacks them."""

    def __init__(self, lore: Lore, words: GroupWords, cast: Iterable[Group]) -> None:
        self._lore, self._words, self._local = lore, words, lore.local
        local = lore.local
        self._word, self._counted = re.compile(f"{local.elision}|{_WORD}"), _count_before_a_name(local)
        article = rf"(?:{local.definite}|{local.indefinite} )?"
        self._not_there = re.compile(rf"\b{local.before(local_words.NO)}{article}\Z", re.IGNORECASE)
        self._owner = re.compile(rf"\b{local.before(local_words.OF)}{article}\Z", re.IGNORECASE)
        also, each = local.pattern(local_words.AND), local.pattern(local_words.EACH)
        share = rf"(?:,? (?:(?:and|{also}) )?(?:{SHARE}|{each}|{local.number}))?"
        self._before_a_weapon = re.compile(rf"{share},? (?:{WITH} |{local.before(local_words.WITH)})", re.IGNORECASE)
        self._before_another = re.compile(f" (?:and|&|{also}) ")
        self._cast = {fold(name) for group in cast for name in self._local.singulars(group.monster)}
        # “In human form” names nobody.
        self._disguises = {lore.human_line(monster) for monster in lore.monsters.entries} - {None}

    def named_in(self, protection: Text) -> tuple[list[Group], list[Problem]]:
        """The guards, and each guess that was made in counting them."""
        text = re.sub(r"\*+|(?<!\w)_+|_+(?!\w)|\|[^\[\]]*(?=\]\])", "", protection[:_LONGEST_PROTECTION])
        words = list(self._word.finditer(text))
        groups: list[Group] = []
        doubts: list[str] = []
        read_to = 0
        for index, first in enumerate(words):
            if first.start() < read_to:
                continue
            start = max(first.start() - _LOOK_BACK, read_to)
            counted = self._counted.search(text, start, first.start())
            end = self._end_of_name(text, words[index : index + _LONGEST_NAME], counted)
            if end is None:
                continue
            name, before = text[first.start() : end], text[read_to : (counted or first).start()]
            mention = _Mention(name, self._words.is_plural(name), counted, before, text[end:], self._local.is_english)
            read_to = self._end_of_arms(text, end + len(mention.rank))
            arms = text[end + len(mention.rank) : read_to]
            found = self._read(Text(name + arms, protection.place), counted)
            # “The Minotaurs are asleep” speaks of those that have been counted.
            is_repeat = not counted and all(_is_among(group, groups, self._local) for group in found)
            is_denied = any(each.search(text, start, first.start()) for each in (_NOT_THERE, self._not_there))
            if is_repeat or mention.is_relic or is_denied:
                continue
            if _UNGUARDED.match(text):
                if counted:
                    doubts.append(f"{quoted(name)} is not counted, since this starts by saying that nothing guards it")
            elif self._owner.search(text, start, first.start()):
                doubts.append(f"{quoted(name)} is not counted as a guard, since only something of theirs may be meant")
            elif reason := mention.why_absent(is_first=not groups) or self._why_no_monster(mention, arms):
                doubts.append(f"{quoted(name)} is not counted as a guard, since {reason}")
            else:
                groups += found
                doubts += self._guesses(name, found)
        return groups, [Problem(protection.place, doubt, _HELP) for doubt in doubts]

    def _is_monster(self, name: str) -> bool:
        is_cast = not self._cast.isdisjoint(map(fold, self._local.singulars(name)))
        return name.startswith("[[") or self._words.is_known(name) or is_cast or self._local.is_creature(name)

    def _why_no_monster(self, mention: _Mention, arms: str) -> str:
        is_guard = self._is_monster(mention.name) or arms or mention.acts_as_guard
        return "" if is_guard else "no monster has that name"

    def _guesses(self, name: str, found: Sequence[Group]) -> list[str]:
        if not self._is_monster(name):
            return [f"{quoted(name)} is counted as a guard, though no monster has that name"]
        is_open = any(group.count.is_open for group in found)
        return [f"no number is given for {quoted(name)}, so it is counted as 2, the fewest that it can be"] * is_open

    def _read(self, words: Text, counted: re.Match[str] | None) -> list[Group]:
        typed = counted["count"] if counted else None
        count = Amount.in_words(Text(self._local.numbers.get(typed.lower(), typed), words.place)) if typed else None
        cult = self._words.cult_named(counted["adjectives"].strip()) if counted and counted["adjectives"] else ""
        groups = self._words.read(Text(f"{count.written} {words}", words.place) if count else words)
        return [replace(group, cult=group.cult or cult) for group in groups]

    def _end_of_name(self, text: str, words: Sequence[re.Match[str]], counted: re.Match[str] | None) -> int | None:
        start, first = words[0].start(), words[0][0]
        if first.startswith("[["):
            return words[0].end() if self._lore.monsters.find(first) or self._words.is_known(first) else None
        ends = [word.end() for word in words if not re.search(r"[^\w '’-]", text[start : word.end()])]
        # “A Nuggy Bug's nest” has no Nuggy Bugs in it.
        ends = [end for end in ends if text[end - 2 : end] not in ("'s", "’s")]
        for end in reversed(ends):
            name = text[start:end]
            if self._words.is_known(name) or not self._cast.isdisjoint(map(fold, self._local.singulars(name))):
                return None if self._lore.monsters.exact(name) in self._disguises else end
        capitalised = [end for end in ends if all(word[0].isupper() for word in text[start:end].split())]
        if counted and capitalised and not counted["adjectives"]:
            name = text[start : capitalised[-1]]
            is_other = self._local.is_weapon(name) or is_thing(name) or self._words.cult_named(name)
            is_marked = counted["count"] and not self._local.capitalises_nouns
            if self._local.is_creature(name) or (is_marked and not is_other):
                return capitalised[-1]
        return (
            words[0].end()
            if self._local.is_creature(first) and (counted or first[0].isupper() or first[-1] == "s")
            else None
        )

    def _end_of_arms(self, text: str, end: int) -> int:
        """Past the brackets and the weapons that follow a name."""
        is_armed = False
        while True:
            if more := _TIMES_OR_BRACKETS.match(text, end):
                end = more.end()
                continue
            joint = self._before_a_weapon.match(text, end) or (
                self._before_another.match(text, end) if is_armed else None
            )
            words = _WEAPON_WORDS.match(text, joint.end()) if joint else None
            parts = words[0].split() if words else []
            weapon = next(
                filter(self._local.is_weapon, (" ".join(parts[:count]) for count in range(1, len(parts) + 1))), ""
            )
            if not (words and weapon) or any(map(self._local.is_creature, weapon.split())):
                return end
            end, is_armed = words.start() + len(weapon), True


def _is_among(group: Group, others: Iterable[Group], local: LocalWords) -> bool:
    names = set(map(fold, local.singulars(group.monster)))
    return any(not names.isdisjoint(map(fold, local.singulars(other.monster))) for other in others)


def _count_before_a_name(local: LocalWords) -> re.Pattern[str]:
    joints = local.pattern(local_words.WITH, local_words.AND, local_words.OR, local_words.OF)
    no_adjective = rf"(?:{_NO_ADJECTIVE}|{joints}|{local.number}|{local.indefinite}) |{local.definite}"
    adjective = rf"(?:(?!{no_adjective})\S*(?:ous|less|[^\Ws]),? )"
    return re.compile(
        r"(?<![\w–-])(?<!turn )(?<!clue )"
        rf"(?:(?P<count>{COUNT}|{local.number})(?: ?[x×])?|an?|another|{local.indefinite}) "
        rf"(?P<adjectives>{adjective}{{0,3}})\Z",
        re.IGNORECASE,
    )
