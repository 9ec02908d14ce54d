"""A table whose first heading is dice, read as the results that each row covers."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf
from typing import Any, cast

from gravepress.core import limits
from gravepress.core.numbers import MINUS_SIGNS, whole_number
from gravepress.core.places import Text
from gravepress.languages.language import ENGLISH, Language
from gravepress.languages.word_lists import WordList, unaccented
from gravepress.model.dice import rolled
from gravepress.parse.prose import Element, Prose, Tag
from gravepress.schema.printed_words import with_english_dice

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
_ROLL = WordList("roll table", "roll", "Before the dice that head a table, as in “Roll 2d6”.")
_FROM = WordList("roll table", "from", "Before a range of results, as in “from 1 to 3”.")
# The longer come first, since “or” starts “or more”.
_IN_RESULTS = (
    WordList("roll table", "or more", "After a result, as in “10 or more”."),
    WordList("roll table", "or less", "After a result, as in “6 or less”."),
    WordList("roll table", "or", "Between two results, as in “1 or 2”."),
    WordList("roll table", "to", "In a range of results, as in “1 to 3”."),
)


def read_in_language(prose: Iterable[Prose], language: Language) -> None:
    """Each table is given its source's language, which it keeps when another source shows it."""
    for element in (element for each in prose for element in each.walk()) if language.layers else ():
        if element.tag is Tag.TABLE:
            cast(dict[str, Any], element.attrs)["language"] = language


@dataclass(frozen=True)
class Dice:
    """`language` is that in which their table's results are read, besides English."""

    count: int
    sides: int
    modifier: int
    language: Language = field(default=ENGLISH, repr=False, compare=False)

    @classmethod
    def heading(cls, table: Element, language: Language) -> "Dice | None":
        cell = table.children[0].children[0]
        typed = with_english_dice(Text(cell.plain_text.strip(), cell.place), language)
        match = _DICE.fullmatch(typed) or _DICE.fullmatch(_heading_in_english(typed, language))
        if match is None:
            return None
        count, sides, modifier = match[1] or "1", match[2].replace("%", "100"), match[3] or "0"
        dice = cls(whole_number(count) or 0, whole_number(sides) or 0, whole_number(modifier) or 0, language)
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
        total = rolled(self.count, self.sides)
        return Fraction(sum(total.quantity(result - self.modifier) for result in results), total.denominator())


def _heading_in_english(typed: Text, language: Language) -> str:
    """Without the word before the dice, as in “Wurf: W6”."""
    word = re.match(rf"{_ROLL.pattern(language)} ?:? ", unaccented(typed), re.IGNORECASE)
    return with_english_dice(Text(typed[word.end() :], typed.place), language) if word else ""


def dice_to_roll(element: Element) -> Dice | None:
    """Those that head a roll table, unless they are too many to work out."""
    dice = Dice.heading(element, element.attrs.get("language", ENGLISH)) if element.tag is Tag.TABLE else None
    return dice if dice and dice.within_limits else None


@dataclass(frozen=True)
class RollRow:
    """`cells` are its words, the numbers first. It `covers` what it names, even if the dice cannot roll that."""

    cells: tuple[str, ...]
    chance: Fraction
    _spans: tuple[tuple[float, float], ...]

    def covers(self, number: int) -> bool:
        return any(low <= number <= high for low, high in self._spans)


@dataclass(frozen=True)
class RollTable:
    """A roll table as a game sees it. `results` are the totals that its `dice` can give."""

    headings: tuple[str, ...]
    results: tuple[int, ...]
    rows: tuple[RollRow, ...]
    dice: Dice | None = None

    @classmethod
    def all_in(cls, prose: Prose) -> "Iterator[RollTable]":
        for table in prose.walk():
            if dice := dice_to_roll(table):
                head, *rows = table.children
                yield cls(_words(head), tuple(dice.results), tuple(_row(row, dice) for row in rows), dice)


def _words(row: Element) -> tuple[str, ...]:
    return tuple(cell.plain_text.strip() for cell in row.children)


def _row(row: Element, dice: Dice) -> RollRow:
    numbers = row.children[0]
    return RollRow(_words(row), dice.chance(covered(numbers, dice) or set()), tuple(_spans(numbers, dice) or ()))


def covered(cell: Element, dice: Dice) -> set[int] | None:
    """The possible results that a row's first cell names, or None if it names no numbers."""
    spans, results = _spans(cell, dice), dice.results
    return None if spans is None else {result for low, high in spans for result in results if low <= result <= high}


def _spans(cell: Element, dice: Dice) -> list[tuple[float, float]] | None:
    spans = []
    for part in re.split(r"[,;/]|\s(?:or|and)\s(?=\d)", _results_in_english(cell.plain_text, dice.language)):
        span = _SPAN.fullmatch(_BOUND.sub(_in_words, part.strip()))
        if span is None:
            return None
        low, high = (_result(number, dice) for number in (span["low"], span["high"] or span["low"]))
        spans.append((-inf if span["down"] else low, inf if span["up"] else high))
    return spans


def _results_in_english(typed: str, language: Language) -> str:
    for words in _IN_RESULTS if language.layers else ():
        after_a_number = rf"(?<=\d) ?{words.pattern(language)}(?![^\W\d]| +[^\W\d])"
        typed = re.sub(after_a_number, f" {words.english}", unaccented(typed), flags=re.IGNORECASE)
    return re.sub(rf"(?i)^\s*{_FROM.pattern(language)} (?=\d+ to)", "", typed) if language.layers else typed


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
