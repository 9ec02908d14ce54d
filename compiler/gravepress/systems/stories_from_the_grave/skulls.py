"""Skull Modifiers: sentences that start with a signed amount."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gravepress.system import (
    SIGN,
    Language,
    Prose,
    Reading,
    Text,
    WordList,
    fold,
    hidden,
    message,
    unaccented,
    whole_number,
)

_VULGAR = "¼-¾⅐-⅞"
_SIZE = rf"(?:\d{{1,6}} ?)?[{_VULGAR}]|(?:\d{{1,6}} )?\d{{1,6}} ?[/⁄] ?\d{{1,6}}|\d{{0,6}}[.,]\d{{1,6}}|\d{{1,12}}"

_UNIT = WordList("Skull Modifier", "Skull, Skulls", "What may follow a Skull Modifier's amount, as in “+1 Skull if…”.")
_OR = WordList("Skull Modifier", "or", "What stands between two amounts, as in “-1 or +1 if…”.")
_EACH = WordList(
    "Skull Modifier", "for each, for every, per", "What starts a Skull Modifier that is scored many times."
)
_PER = WordList("Skull Modifier", "per", "Words that mean “for each” only before a clue or a PC, as in “+1 per clue”.")
_CLUE = WordList("Skull Modifier", "clue", "After “for each”, it is scored at most as many times as there are clues.")
_PC = WordList(
    "Skull Modifier",
    "PC, player, primary character",
    "After “for each”, it is scored at most as many times as there are PCs.",
)
_WHICH = WordList(
    "Skull Modifier",
    "surviving, living, dead, other",
    "What may stand between “for each” and the PC or the clue, as in “for each surviving PC”.",
)
_CONTENT = WordList("Skull Modifier", "gratuitous content", "What shows that a story has its own wording of this one.")
_WITHOUT = WordList("Skull Modifier", "no, without", "What turns “gratuitous content” into its opposite.")

_COUNTS_PCS = (
    r"(?:for each|for every|per) (?:(?:surviving|living|dead|other) )?(?:PC|player|primary character)\b(?!'s)"
    r"|for each of those endings\b"
)
_GRATUITOUS = re.compile(r"(?<!\bno )(?<!without )\bgratuitous content\b|^(?:for )?gratuitous\W*$", re.IGNORECASE)


class _Patterns(NamedTuple):
    """For text that is `unaccented`, in English or in the source's language."""

    amount: re.Pattern[str]
    repeats: re.Pattern[str]
    counts_clues: re.Pattern[str]
    counts_pcs: re.Pattern[str]
    gratuitous: re.Pattern[str]


@lru_cache(maxsize=16)
def _patterns(language: Language) -> _Patterns:
    each, clue, pc = (words.pattern(language) for words in (_EACH, _CLUE, _PC))
    counts = rf"(?:{each}|{_PER.pattern(language)}) (?:{_WHICH.pattern(language)} ){{0,3}}"
    patterns = (
        rf"(?P<bold>\*\*)?(?P<sign>±|\+/{SIGN}|{SIGN}) ?(?P<size>{_SIZE})"
        rf"(?: ?(?:/|or|{_OR.pattern(language)}) ?(?P<other_sign>{SIGN}) ?(?P<other_size>{_SIZE}))?(?![-–.,/]?\d)"
        rf"(?: (?:skulls?|{_UNIT.pattern(language)})\b)?(?(bold)(?: ?:)?\*\*)(?:\. )?[\s:,]*(?:[-–—] )?",
        rf"[*_]*(?:for each|for every|per|{each}|{counts}(?:{clue}|{pc}))\b",
        rf"(?:for each|for every|per) clue\b|{counts}{clue}(?![\w-])",
        rf"{_COUNTS_PCS}|{counts}{pc}(?![\w-])",
        rf"(?P<not>\b{_WITHOUT.pattern(language)} ?)?\b{_CONTENT.pattern(language)}\b",
    )
    return _Patterns(*(re.compile(pattern, re.IGNORECASE) for pattern in patterns))


@dataclass(frozen=True, eq=False)
class SkullModifier:
    """Two `amounts` if it swings either way, and none if the sentence does not start with one."""

    amounts: tuple[Fraction, ...]
    text: Prose
    repeatable: bool
    typed: Text = hidden()
    typed_amount: Text = hidden()
    language: Language = hidden()

    @classmethod
    def read(cls, typed: Text, reading: Reading) -> SkullModifier:
        language, patterns = reading.language, _patterns(reading.language)
        match = patterns.amount.match(unaccented(typed))
        if match is None:
            return cls((), reading.prose(typed), False, typed, typed.part(0, 0), language)
        size, words = _size(match["size"]), typed.part(match.end())
        amounts = {-size, size} if match["sign"][0] == "±" or "/" in match["sign"] else {_signed(match["sign"], size)}
        if match["other_size"]:
            amounts.add(_signed(match["other_sign"], _size(match["other_size"])))
        amount = typed.part(match.start("sign"), max(match.end("size"), match.end("other_size")))
        repeats = patterns.repeats.match(unaccented(words))
        return cls(tuple(sorted(amounts)), reading.prose(words), bool(repeats), typed, amount, language)

    @property
    def is_for_gratuitous_content(self) -> bool:
        words = self.text.plain_text
        is_named = any(not each["not"] for each in _patterns(self.language).gratuitous.finditer(unaccented(words)))
        is_ours = self.wording in _translations(message("for gratuitous content."), self.language)
        return is_named or is_ours or bool(_GRATUITOUS.search(words))

    def most_times(self, pcs: int, clues: int) -> int | None:
        """None if nothing in the story limits it."""
        words, patterns = unaccented(" ".join(self.text.plain_text.split())), _patterns(self.language)
        if not self.repeatable:
            return 1
        if patterns.counts_pcs.match(words):
            return pcs
        return clues if clues and patterns.counts_clues.match(words) else None

    @property
    def wording(self) -> str:
        return fold(self.text.plain_text)

    def wordings(self, language: Language) -> list[str]:
        """A built-in one is the same modifier in its translation."""
        lines = (line.typed.message for line in self.text.blocks if line.typed and line.typed.message)
        return [self.wording, *(each for line in lines for each in _translations(line, language))]


def _translations(words: str, language: Language) -> list[str]:
    key = getattr(words, "key", None)
    return [fold(each) for each in language.wordings(key)] if key else []


def _signed(sign: str, size: Fraction) -> Fraction:
    return size * (whole_number(f"{sign}1") or 0)


def _size(typed: str) -> Fraction:
    spaced = re.sub(f"[{_VULGAR}]", lambda glyph: f" {glyph[0]}", typed)
    plain = re.sub(r" ?[/⁄] ?", "/", unicodedata.normalize("NFKC", spaced)).replace(",", ".")
    try:
        return sum((Fraction(part) for part in plain.split()), Fraction(0))
    except (ValueError, ZeroDivisionError):
        return Fraction(0)
