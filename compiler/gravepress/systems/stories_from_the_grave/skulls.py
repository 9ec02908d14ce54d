"""Skull Modifiers: sentences that start with a signed amount."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from gravepress.system import SIGN, Prose, Reading, Text, fold, hidden, whole_number

_VULGAR = "¼-¾⅐-⅞"
_SIZE = rf"(?:\d{{1,6}} ?)?[{_VULGAR}]|(?:\d{{1,6}} )?\d{{1,6}} ?[/⁄] ?\d{{1,6}}|\d{{0,6}}[.,]\d{{1,6}}|\d{{1,12}}"
_AMOUNT = re.compile(
    r"(?P<bold>\*\*)?"
    rf"(?P<sign>±|\+/{SIGN}|{SIGN}) ?(?P<size>{_SIZE})(?: ?(?:/|or) ?(?P<other_sign>{SIGN}) ?(?P<other_size>{_SIZE}))?"
    r"(?![-–.,/]?\d)(?: skulls?\b)?(?(bold):?\*\*)(?:\. )?[\s:,]*(?:[-–—] )?",
    re.IGNORECASE,
)
_REPEATS = re.compile(r"[*_]*(?:for each|for every|per)\b", re.IGNORECASE)
_EACH = r"(?:for each|for every|per)"
_COUNTS_CLUES = re.compile(rf"{_EACH} clue\b", re.IGNORECASE)
_COUNTS_PCS = re.compile(
    rf"{_EACH} (?:(?:surviving|living|dead|other) )?(?:PC|player|primary character)\b(?!['’]s)"
    r"|for each of those endings\b",
    re.IGNORECASE,
)
_GRATUITOUS = re.compile(r"(?<!\bno )(?<!without )\bgratuitous content\b|^(?:for )?gratuitous\W*$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class SkullModifier:
    """Two `amounts` if it swings either way, and none if the sentence does not start with one."""

    amounts: tuple[Fraction, ...]
    text: Prose
    repeatable: bool
    typed: Text = hidden()
    typed_amount: Text = hidden()

    @classmethod
    def read(cls, typed: Text, reading: Reading) -> SkullModifier:
        match = _AMOUNT.match(typed)
        if match is None:
            return cls((), reading.prose(typed), False, typed, typed.part(0, 0))
        size, words = _size(match["size"]), typed.part(match.end())
        amounts = {-size, size} if match["sign"][0] == "±" or "/" in match["sign"] else {_signed(match["sign"], size)}
        if match["other_size"]:
            amounts.add(_signed(match["other_sign"], _size(match["other_size"])))
        amount = typed.part(match.start("sign"), max(match.end("size"), match.end("other_size")))
        return cls(tuple(sorted(amounts)), reading.prose(words), bool(_REPEATS.match(words)), typed, amount)

    @property
    def is_for_gratuitous_content(self) -> bool:
        return bool(_GRATUITOUS.search(self.text.plain_text))

    def most_times(self, pcs: int, clues: int) -> int | None:
        """None if nothing in the story limits it."""
        words = " ".join(self.text.plain_text.split())
        if not self.repeatable:
            return 1
        if _COUNTS_PCS.match(words):
            return pcs
        return clues if clues and _COUNTS_CLUES.match(words) else None

    @property
    def wording(self) -> str:
        return fold(self.text.plain_text)


def _signed(sign: str, size: Fraction) -> Fraction:
    return size * (whole_number(f"{sign}1") or 0)


def _size(typed: str) -> Fraction:
    spaced = re.sub(f"[{_VULGAR}]", lambda glyph: f" {glyph[0]}", typed)
    plain = re.sub(r" ?[/⁄] ?", "/", unicodedata.normalize("NFKC", spaced)).replace(",", ".")
    try:
        return sum((Fraction(part) for part in plain.split()), Fraction(0))
    except (ValueError, ZeroDivisionError):
        return Fraction(0)
