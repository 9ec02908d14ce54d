"""Reads models as a roster words them: `Ghoul (Bast)`, `Old Tom plus 3 Cultists with flails`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gravepress.system import Text, joined, message, message_list
from gravepress.systems.when_darkness_falls import local_words
from gravepress.systems.when_darkness_falls.amounts import COUNT, NUMBER_WITHIN, RANGE, Amount, split_count
from gravepress.systems.when_darkness_falls.groups import Group
from gravepress.systems.when_darkness_falls.lore import Lore
from gravepress.systems.when_darkness_falls.plurals import singulars

WITH = r"(?:(?:armed |equipped )?with|wielding|carrying|w/)"
# Who, of the models just named, has a weapon.
SHARE = rf"(?:(?P<some>{COUNT})(?: of them)?|(?P<one>another|the other)|each|both|all|(?:the )?(?:others|rest))"

_WIELDING = re.compile(r"\b(\w+)-(?:wielding|armed) ", re.IGNORECASE)
_SHARE = re.compile(rf"{SHARE}?", re.IGNORECASE)
_BRACKETS = re.compile(r" ?\(([^()]*)\)")
_COUNT_ALONE = re.compile(rf"(?:[x×] ?)?({COUNT})", re.IGNORECASE)
_EITHER = re.compile(r"\Aeither ", re.IGNORECASE)
_RIDING = re.compile(r"(?:^| )(?P<each>each )?(?P<how>riding(?: on)?|mounted on|astride|on) ", re.IGNORECASE)
_VAGUE = re.compile(
    r"\A(?:some|several|many|(?:a )?few|(?:lots|dozens|scores|hordes) of"
    r"|(?:an? )?(?:pack|swarm|horde|group|band|gang|mob|flock|herd|number|handful|lot|crowd) of) ",
    re.IGNORECASE,
)
_UNBROKEN = rf"\b{RANGE}\b|\[\[[^\[\]]*\]\]|(?<=\()[^()]*(?=\))|\b\d*d\d+ ?[-+] ?\d+\b(?! with)"
_AROUND_A_CULT = re.compile(r"^(?:of )?(?:the )?(?:cult(?: of|:)? )?(?:the )?| cult$", re.IGNORECASE)
_ONE = Amount.exactly(1)
SEVERAL = Amount.between(2, 2, is_open=True)


@dataclass
class _Kind:
    """One monster, as far as it has been read. `shares` are those of its models that have weapons of their own.

    There is one of it for each `rider`, unless it has a count.
    """

    name: Text
    count: Amount | None
    weapons: list[str] = field(default_factory=list)
    cult: str = ""
    notes: list[str] = field(default_factory=list)
    shares: list[tuple[Amount, list[str]]] = field(default_factory=list)
    was_share_last: bool = False
    is_vague: bool = False
    rider: _Kind | None = None

    def arm(self, weapon: str, count: Amount | None = None) -> None:
        self.was_share_last = count is not None
        if count:
            self.shares.append((count, [weapon]))
        else:
            self.weapons.append(weapon)

    def arm_further(self, weapon: str) -> None:
        (self.shares[-1][1] if self.was_share_last else self.weapons).append(weapon)


class GroupWords:
    """It refuses nothing: words that it cannot place stay with the name that they follow."""

    def __init__(self, lore: Lore) -> None:
        self._lore, self._local = lore, lore.local
        local = lore.local
        also, each, other = map(local.pattern, (local_words.AND, local_words.EACH, local_words.OR))
        self._joint = re.compile(
            rf" ?[,;:] ?(?:(?:and|plus|&|{also}) )?"
            rf"| (?:and|plus|&|\+|[-–—]|(?:led|accompanied|escorted) by|leading|{also}) ",
            re.IGNORECASE,
        )
        armed = local.before(local_words.WITH)
        self._with = re.compile(rf"(?:^|(?: each| both| all| {each})? )(?:{WITH} |{armed})", re.IGNORECASE)
        self._or = re.compile(rf",? (?:or|{other}) (?:else )?", re.IGNORECASE)
        self._each = re.compile(each, re.IGNORECASE)
        self._of = re.compile(rf"{local.before(local_words.OF)}(?:{local.definite})?", re.IGNORECASE)
        names = [name for name, _ in (*lore.monsters.spellings, *lore.cults.spellings)]
        joints = (self._joint, self._with, self._or, _RIDING)
        jointed = sorted((name for name in names if any(each.search(name) for each in joints)), key=len, reverse=True)
        self._unbroken = re.compile("|".join([*map(re.escape, jointed), _UNBROKEN]), re.IGNORECASE)

    def read(self, typed: Text, count: Amount | None = None) -> list[Group]:
        """`count` is for the first monster, if its words give none and it is not the total of them all."""
        first, *others = self._choices(Text(_EITHER.sub("", typed.rstrip(". ")), typed.place))
        groups = self._read_choice(Text(first, typed.place), count)
        if groups and others:
            alternatives = tuple(group for each in others for group in self._read_choice(Text(each, typed.place), None))
            instead = (message("or %(other)s", other=each) for each in others)
            note = joined(", ", filter(None, (groups[-1].note, *instead)))
            groups[-1] = replace(groups[-1], note=note, alternatives=alternatives)
        return groups

    def _choices(self, words: Text) -> list[str]:
        """`Minotaur or 2 Ghouls` is two, but `Minotaur with Axe or Club` is one."""
        masked, choices, start = self._masked(words), [], 0
        for joint in self._or.finditer(masked):
            after = self._or.split(re.split("[,;(]", words[joint.end() :])[0])[0].strip()
            head = self._head_and_arms(Text(after, words.place))[0]
            is_armed = self._with.search(masked, start, joint.start()) or _RIDING.search(masked, start, joint.start())
            if head and (
                self._is_monster(head) or not (is_armed or self._local.is_weapon(head) or self.cult_named(head))
            ):
                choices.append(words[start : joint.start()])
                start = joint.end()
        return [*choices, words[start:]]

    def _read_choice(self, words: Text, count: Amount | None) -> list[Group]:
        kinds: list[_Kind] = []
        self._read_phrases(words, kinds)
        groups = [group for kind in kinds for group in self._groups(kind)]
        if kinds and count and not kinds[0].count and Amount.total(group.count for group in groups) != count:
            kinds[0].count = count
            groups = [group for kind in kinds for group in self._groups(kind)]
        return groups

    def named(self, name: str, count: Amount) -> Group:
        shelf = self._lore.monsters
        spirit = next(filter(None, map(self._lore.human_forms.exact, self._local.singulars(name))), None)
        if spirit and spirit.human_form and not shelf.exact(name):
            return Group.of(name, count, spirit, spirit.human_form.name)
        return Group.of(name.removeprefix("[[").removesuffix("]]"), count, shelf.find(name))

    def is_known(self, name: str) -> bool:
        return bool(
            self._lore.monsters.exact(name) or any(map(self._lore.human_forms.exact, self._local.singulars(name)))
        )

    def is_plural(self, name: str) -> bool:
        """Only where that is sure: Cerberus is one, and so are the Seven Sisters if that is the monster's name."""
        if self.is_known(name):
            return not (self._lore.monsters.names.exact(name) or self._lore.human_forms.exact(name))
        return self._local.is_plural_creature(name) and not NUMBER_WITHIN.search(name)

    def cult_named(self, words: str) -> str:
        cult = self._lore.cults.exact(words) or self._lore.cults.exact(_AROUND_A_CULT.sub("", words))
        return cult.name if cult else ""

    def _masked(self, words: str) -> str:
        """Of the same length, with no joint left inside a name, a link, brackets or dice."""
        return self._unbroken.sub(lambda found: "_" * len(found[0]), words)

    def _read_phrases(self, words: Text, kinds: list[_Kind], in_brackets: bool = False) -> None:
        start, is_aside = 0, in_brackets
        for joint in (*self._joint.finditer(self._masked(words)), None):
            if phrase := words[start : joint.start() if joint else None].strip():
                self._read_phrase(Text(phrase, words.place), kinds, is_aside, in_brackets)
            if joint:
                start, is_aside = joint.end(), in_brackets or not any(map(str.isalpha, joint[0].replace("+", "plus")))

    def _read_phrase(self, phrase: Text, kinds: list[_Kind], is_aside: bool, in_brackets: bool) -> None:
        is_whole = self.is_known(self._counted(phrase)[1])
        asides = [] if is_whole else _BRACKETS.findall(phrase)
        bare = Text(_BRACKETS.sub("", phrase).strip() if asides else phrase, phrase.place)
        riding = None if is_whole else _RIDING.search(self._masked(bare))
        if riding and (riding.start() or kinds) and not in_brackets:
            self._read_rider(bare, riding, kinds, is_aside)
        else:
            self._read_armed(bare, kinds, is_aside, in_brackets)
        for aside in asides if kinds else ():
            self._read_phrases(Text(aside, phrase.place), kinds, in_brackets=True)

    def _read_rider(self, phrase: Text, riding: re.Match[str], kinds: list[_Kind], is_aside: bool) -> None:
        """A mount that is a monster is a model too."""
        if riding.start():
            self._read_armed(Text(phrase[: riding.start()], phrase.place), kinds, is_aside, False)
        mount, arms = self._head_and_arms(Text(phrase[riding.end() :], phrase.place))
        if not kinds:
            return
        rider = kinds[-1]
        rider.notes.append(f"{riding['how']} {mount}".strip())
        if arms:
            rider.arm(arms)
        if mount and self._is_monster(mount):
            kinds.append(self._kind(mount))
            kinds[-1].rider = rider if riding["each"] or self.is_plural(kinds[-1].name) else None

    def _read_armed(self, phrase: Text, kinds: list[_Kind], is_aside: bool, in_brackets: bool) -> None:
        head, arms = self._head_and_arms(phrase)
        who = "" if self._each.fullmatch(head) else self._local.numbers.get(head.lower(), head)
        share = _SHARE.fullmatch(who) if arms else None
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

    def _head_and_arms(self, phrase: Text) -> tuple[Text, Text]:
        found = self._with.search(self._masked(phrase))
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
        elif self._local.is_weapon(words) and count and not kind.weapons and is_aside:
            kind.arm(name, count)
        elif self._local.is_weapon(words) or (
            (kind.weapons or kind.shares) and not (count or is_aside) and name[0].islower()
        ):
            kind.arm_further(words)
        elif in_brackets or (is_aside and not count and words[0].islower()):
            kind.notes.append(words)
        else:
            return False
        return True

    def _counted(self, words: Text) -> tuple[Amount | None, Text]:
        if self.is_known(words):
            return None, words
        local = self._local
        number, name = split_count(
            words, lambda name: self.is_known(name) or local.is_creature(name) or local.is_weapon(name), local, True
        )
        count = Amount.in_words(number.text) if number.given else None
        return count, words if number.given and not count else name

    def _is_monster(self, words: Text) -> bool:
        name = self._kind(words).name
        return self.is_known(name) or self._local.is_creature(name)

    def _kind(self, words: Text) -> _Kind:
        """`2 Bast Ghouls` and `Priest of Bast` have their cult in their name."""
        vague = None if self.is_known(words) else _VAGUE.match(words)
        if vague and not self.is_known(self._counted(words)[1]):
            return replace(self._kind(Text(words[vague.end() :], words.place)), is_vague=True)
        count, name = self._counted(words)
        parts = name.split()
        for cut in () if self.is_known(name) else range(1, len(parts)):
            first, last = " ".join(parts[:cut]), " ".join(parts[cut:])
            if cult := self.cult_named(first):
                return _Kind(Text(last, name.place), count, cult=cult)
            if parts[cut] == "of" and (cult := self.cult_named(last)):
                return _Kind(Text(first, name.place), count, cult=cult)
            if (owner := self._of.match(last)) and (cult := self.cult_named(last[owner.end() :])):
                return _Kind(Text(first, name.place), count, cult=cult)
        return _Kind(name, count)

    def _count(self, kind: _Kind) -> Amount:
        if kind.count:
            return kind.count
        if kind.rider:
            return self._count(kind.rider)
        return SEVERAL if kind.is_vague or self.is_plural(kind.name) else _ONE

    def _groups(self, kind: _Kind) -> Iterator[Group]:
        rest = self._count(kind).less(sum(count.least for count, _ in kind.shares))
        for count, weapons in (*kind.shares, *([(rest, kind.weapons)] if rest.most else [])):
            group = self.named(kind.name, count)
            is_one_of_several = kind.shares and count == _ONE and not group.known
            name = self._singular(group.monster) if is_one_of_several else group.monster
            weapon = ", ".join(weapons) if not weapons or self._or.search(weapons[-1]) else message_list(weapons)
            yield replace(group, monster=name, weapon=weapon, cult=kind.cult, note=", ".join(kind.notes))

    def _singular(self, name: str) -> str:
        forms = singulars(name)[1:]
        return next(filter(self._local.is_creature, sorted(forms, key=len)), forms[0] if forms else name)
