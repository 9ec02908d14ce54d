"""A table whose first heading is dice, read as the results that each row covers."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import icepool

from gravepress.core import limits
from gravepress.core.numbers import MINUS_SIGNS, whole_number
from gravepress.parse.prose import Element

_DICE = re.compile(
    rf"(?:roll:?\s+)?\(?(\d*)\s?d(\d+|%)(?:\s*([+{re.escape(MINUS_SIGNS)}]\s?\d+))?\)?(?: roll)?", re.IGNORECASE
)
_NUMBER = rf"[{MINUS_SIGNS}]?\d{{1,6}}"
_BOUND = re.compile(rf"(?P<sign>[<>]=?|[≤≥])\s?(?P<number>{_NUMBER})")
_SPAN = re.compile(
    rf"(?P<low>{_NUMBER})(?:\s*(?:[{MINUS_SIGNS}]|to)\s*(?P<high>{_NUMBER})"
    rf"|(?P<up>\s*\+|\s+(?:or|and)\s+(?:more|higher|above|over|up))"
    rf"|(?P<down>\s*[{MINUS_SIGNS}]|\s+(?:or|and)\s+(?:less|fewer|lower|below|under)))?\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    modifier: int

    @classmethod
    def heading(cls, table: Element) -> "Dice | None":
        match = _DICE.fullmatch(table.children[0].children[0].plain_text.strip())
        if match is None:
            return None
        count, sides, modifier = match[1] or "1", match[2].replace("%", "100"), match[3] or "0"
        dice = cls(*(whole_number(number) or 0 for number in (count, sides, modifier)))
        return dice if dice.count and dice.sides else None

    @property
    def within_limits(self) -> bool:
        return max(self.count, abs(self.modifier)) <= limits.RATING and self.count * self.sides <= limits.TABLE_RESULTS

    @property
    def results(self) -> list[int]:
        if (self.count, self.sides) == (1, 66):
            return [10 * tens + units + self.modifier for tens in range(1, 7) for units in range(1, 7)]
        return list(range(self.count + self.modifier, self.count * self.sides + self.modifier + 1))

    def chance(self, results: set[int]) -> Fraction:
        if self.count == 1:
            return Fraction(len(results), len(self.results))
        total = _total(self.count, self.sides)
        return Fraction(sum(total.quantity(result - self.modifier) for result in results), total.denominator())


@cache
def _total(count: int, sides: int) -> icepool.Die[int]:
    return count @ icepool.d(sides)


def covered(cell: Element, dice: Dice) -> set[int] | None:
    """The possible results that a row's first cell names, or None if it names no numbers."""
    results, found = dice.results, set()
    for part in re.split(r"[,;/]|\s(?:or|and)\s(?=\d)", cell.plain_text):
        span = _SPAN.fullmatch(_BOUND.sub(_in_words, part.strip()))
        if span is None:
            return None
        low, high = (_result(number, dice) for number in (span["low"], span["high"] or span["low"]))
        low, high = results[0] if span["down"] else low, results[-1] if span["up"] else high
        found |= {result for result in results if low <= result <= high}
    return found


def _in_words(bound: re.Match[str]) -> str:
    number = (whole_number(bound["number"]) or 0) + {"<": -1, ">": 1}.get(bound["sign"], 0)
    return f"{number} or less" if bound["sign"][0] in "<≤" else f"{number} or more"


def _result(number: str, dice: Dice) -> int:
    return 100 if (number, dice.sides) == ("00", 100) else whole_number(number) or 0


def as_ranges(numbers: set[int]) -> str:
    """`2, 4-6`."""
    starts = sorted(number for number in numbers if number - 1 not in numbers)
    ends = sorted(number for number in numbers if number + 1 not in numbers)
    return ", ".join(str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True))
