"""Reads models as a roster words them: `Ghoul (Bast)`, `Old Tom plus 3 Cultists with flails`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gravepress.system import Text
from gravepress.systems.when_darkness_falls.amounts import COUNT, Amount, split_count
from gravepress.systems.when_darkness_falls.groups import Group
from gravepress.systems.when_darkness_falls.lore import Lore, singulars
from gravepress.systems.when_darkness_falls.vocabulary import is_creature, is_weapon

WITH = r"(?:(?:armed |equipped )?with|wielding|carrying|w/)"
# Who, of the models just named, has a weapon.
SHARE = rf"(?:(?P<some>{COUNT})(?: of them)?|(?P<one>another|the other)|each|both|all|(?:the )?(?:others|rest))"

_JOINT = re.compile(
    r" ?[,;:] ?(?:(?:and|plus|&) )?| (?:and|plus|&|\+|[-–—]|(?:led|accompanied|escorted) by|leading) ", re.IGNORECASE
)
_WITH = re.compile(rf"(?:^|(?: each| both| all)? ){WITH} ", re.IGNORECASE)
_WIELDING = re.compile(r"\b(\w+)-(?:wielding|armed) ", re.IGNORECASE)
_SHARE = re.compile(rf"{SHARE}?", re.IGNORECASE)
_BRACKETS = re.compile(r" ?\(([^()]*)\)")
_COUNT_ALONE = re.compile(rf"(?:[x×] ?)?({COUNT})", re.IGNORECASE)
_UNBROKEN = r"\[\[[^\[\]]*\]\]|(?<=\()[^()]*(?=\))|\b\d*d\d+ ?[-+] ?\d+\b(?! with)"
_AROUND_A_CULT = re.compile(r"^(?:of )?(?:the )?(?:cult(?: of|:)? )?(?:the )?| cult$", re.IGNORECASE)
_ONE = Amount.exactly(1)


@dataclass
class _Kind:
    """One monster, as far as it has been read. `shares` are those of its models that have a weapon of their own."""

    name: Text
    count: Amount | None
    weapon: str = ""
    cult: str = ""
    notes: list[str] = field(default_factory=list)
    shares: list[tuple[Amount, str]] = field(default_factory=list)
    was_share_last: bool = False

    def arm(self, weapon: str, count: Amount | None = None) -> None:
        self.was_share_last = count is not None
        if count:
            self.shares.append((count, weapon))
        else:
            self.weapon = f"{self.weapon} and {weapon}" if self.weapon else weapon

    def arm_further(self, weapon: str) -> None:
        if self.was_share_last:
            count, first = self.shares.pop()
            self.arm(f"{first} and {weapon}", count)
        else:
            self.arm(weapon)


class GroupWords:
    """It refuses nothing: words that it cannot place stay with the name that they follow."""

    def __init__(self, lore: Lore) -> None:
        self._lore = lore
        names = [name for name, _ in (*lore.monsters.spellings, *lore.cults.spellings)]
        jointed = sorted((name for name in names if _JOINT.search(name) or _WITH.search(name)), key=len, reverse=True)
        self._unbroken = re.compile("|".join([*map(re.escape, jointed), _UNBROKEN]), re.IGNORECASE)

    def read(self, typed: Text, count: Amount | None = None) -> list[Group]:
        """`count` is for the first monster, if its words give none and it is not the total of them all."""
        kinds: list[_Kind] = []
        self._read_phrases(Text(typed.rstrip(". "), typed.place), kinds)
        groups = [group for kind in kinds for group in self._groups(kind)]
        if kinds and count and not kinds[0].count and Amount.total(group.count for group in groups) != count:
            kinds[0].count = count
            groups = [group for kind in kinds for group in self._groups(kind)]
        return groups

    def named(self, name: str, count: Amount) -> Group:
        shelf = self._lore.monsters
        spirit = next(filter(None, map(self._lore.human_forms.exact, singulars(name))), None)
        if spirit and spirit.human_form and not shelf.exact(name):
            return Group.of(name, count, spirit, spirit.human_form.name)
        return Group.of(name.removeprefix("[[").removesuffix("]]"), count, shelf.find(name))

    def is_known(self, name: str) -> bool:
        return bool(self._lore.monsters.exact(name) or any(map(self._lore.human_forms.exact, singulars(name))))

    def cult_named(self, words: str) -> str:
        cult = self._lore.cults.exact(words) or self._lore.cults.exact(_AROUND_A_CULT.sub("", words))
        return cult.name if cult else ""

    def _masked(self, words: str) -> str:
        """Of the same length, with no joint left inside a name, a link, brackets or dice."""
        return self._unbroken.sub(lambda found: "_" * len(found[0]), words)

    def _read_phrases(self, words: Text, kinds: list[_Kind], in_brackets: bool = False) -> None:
        start, is_aside = 0, in_brackets
        for joint in (*_JOINT.finditer(self._masked(words)), None):
            if phrase := words[start : joint.start() if joint else None].strip():
                self._read_phrase(Text(phrase, words.place), kinds, is_aside, in_brackets)
            if joint:
                start, is_aside = joint.end(), in_brackets or not any(map(str.isalpha, joint[0].replace("+", "plus")))

    def _read_phrase(self, phrase: Text, kinds: list[_Kind], is_aside: bool, in_brackets: bool) -> None:
        is_whole = self.is_known(self._counted(phrase)[1])
        asides = [] if is_whole else _BRACKETS.findall(phrase)
        bare = Text(_BRACKETS.sub("", phrase).strip() if asides else phrase, phrase.place)
        head, arms = self._head_and_arms(bare)
        share = _SHARE.fullmatch(head) if arms else None
        if kinds and share:
            some = Amount.in_words(Text(share["some"], head.place)) if share["some"] else None
            kinds[-1].arm(arms, _ONE if share["one"] else some)
        else:
            if head and not (kinds and not arms and self._adds_to(kinds[-1], head, is_aside, in_brackets)):
                kinds.append(self._kind(head))
            if arms and (not kinds or self._is_monster(self._head_and_arms(arms)[0])):
                self._read_phrase(arms, kinds, False, False)
            elif arms:
                kinds[-1].arm(arms)
        for aside in asides if kinds else ():
            self._read_phrases(Text(aside, phrase.place), kinds, in_brackets=True)

    def _head_and_arms(self, phrase: Text) -> tuple[Text, Text]:
        found = _WITH.search(self._masked(phrase))
        parts = (phrase[: found.start()], phrase[found.end() :]) if found else (phrase, "")
        if not found and not self.is_known(phrase) and (wielding := _WIELDING.search(phrase)):
            parts = phrase[: wielding.start()] + phrase[wielding.end() :], wielding[1]
        return Text(parts[0], phrase.place), Text(parts[1], phrase.place)

    def _adds_to(self, kind: _Kind, words: Text, is_aside: bool, in_brackets: bool) -> bool:
        """Takes words that say more of `kind`, and leaves those that name another monster."""
        count, name = self._counted(words)
        alone = _COUNT_ALONE.fullmatch(words)
        if cult := self.cult_named(words):
            kind.cult = cult
        elif alone and not kind.count and (number := Amount.in_words(Text(alone[1], words.place))):
            kind.count = number
        elif self._is_monster(words) and (count or not in_brackets):
            return False
        elif is_weapon(words) and count and not kind.weapon and is_aside:
            kind.arm(name, count)
        elif is_weapon(words) or ((kind.weapon or kind.shares) and not (count or is_aside) and name[0].islower()):
            kind.arm_further(words)
        elif in_brackets or (is_aside and not count and words[0].islower()):
            kind.notes.append(words)
        else:
            return False
        return True

    def _counted(self, words: Text) -> tuple[Amount | None, Text]:
        if self.is_known(words):
            return None, words
        number, name = split_count(words, lambda name: self.is_known(name) or is_creature(name) or is_weapon(name))
        count = Amount.in_words(number.text) if number.given else None
        return count, words if number.given and not count else name

    def _is_monster(self, words: Text) -> bool:
        name = self._kind(words).name
        return self.is_known(name) or is_creature(name)

    def _kind(self, words: Text) -> _Kind:
        """`2 Bast Ghouls` and `Priest of Bast` have their cult in their name."""
        count, name = self._counted(words)
        parts = name.split()
        for cut in () if self.is_known(name) else range(1, len(parts)):
            first, last = " ".join(parts[:cut]), " ".join(parts[cut:])
            if cult := self.cult_named(first):
                return _Kind(Text(last, name.place), count, cult=cult)
            if parts[cut] == "of" and (cult := self.cult_named(last)):
                return _Kind(Text(first, name.place), count, cult=cult)
        return _Kind(name, count)

    def _groups(self, kind: _Kind) -> Iterator[Group]:
        rest = (kind.count or _ONE).less(sum(count.least for count, _ in kind.shares))
        for count, weapon in (*kind.shares, *([(rest, kind.weapon)] if rest.most else [])):
            group = self.named(kind.name, count)
            name = _singular(group.monster) if kind.shares and count == _ONE and not group.known else group.monster
            yield replace(group, monster=name, weapon=weapon, cult=kind.cult, note=", ".join(kind.notes))


def _singular(name: str) -> str:
    forms = singulars(name)[1:]
    return next(filter(is_creature, sorted(forms, key=len)), forms[0] if forms else name)
