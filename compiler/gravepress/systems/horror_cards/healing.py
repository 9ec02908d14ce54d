"""A Wound's healing time, as boxes to tick."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from gravepress.system import counted, counted_message, message
from gravepress.systems.horror_cards.vocabulary import Glossary, Vocabulary

# More than this do not fit across a Mini Euro card.
_MOST_BOXES = 12
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_IN_WORDS = {word: number for number, word in enumerate(_WORDS, 1)} | {"a couple of": 2, "a dozen": 12, "an": 1, "a": 1}
_UNITS = "scene|session|minute|hour|night|day|week|fortnight|month|season|year"
_HALF = "[ -]and[ -]a[ -]half"
_TIME = re.compile(
    rf"(?<![\w.,/+])(?:(?P<half>half(?: of)?(?: an?)?|a half)"
    rf"|(?P<fraction>(?:\d{{1,4}} ?)?[¼½¾⅓⅔]|(?:\d{{1,4}} )?\d/[1-9]|\d{{1,4}}[.,]\d{{1,2}})(?: an?| of an?)?"
    rf"|(?P<number>\d{{1,4}}|{'|'.join(_IN_WORDS)})(?P<and_half>{_HALF})?)"
    rf"(?: full| whole)?[ -]?(?P<unit>{_UNITS})s?\b(?P<then_half>{_HALF}\b(?! an?\b))?",
    re.IGNORECASE | re.ASCII,
)
_ANY_UNIT = re.compile(rf"\b(?:{_UNITS})s?\b|\A\d+\Z", re.IGNORECASE)
_ADDED = re.compile(r",? (?:(?:and|plus|then|and then|&|\+) )?", re.IGNORECASE)
# Each unit in the next smaller. So a month is four weeks, as people count a mending bone.
_SMALLER = {
    "year": (12, "month"), "season": (3, "month"), "month": (4, "week"), "fortnight": (2, "week"),
    "week": (7, "day"), "day": (24, "hour"), "hour": (60, "minute"),
}  # fmt: skip
# German dice are 1W6.
_ROLLED = re.compile(r"\b(\d{0,2})[dw](\d{1,3})(?: ?([-+]) ?(\d{1,3}))?\b", re.IGNORECASE)
_TIME_WORDS = (
    message("scene", context="read:time"),
    message("session", context="read:time"),
    message("minute", context="read:time"),
    message("hour", context="read:time"),
    message("night", context="read:time"),
    message("day", context="read:time"),
    message("week", context="read:time"),
    message("fortnight", context="read:time"),
    message("month", context="read:time"),
    message("season", context="read:time"),
    message("year", context="read:time"),
    message("one", context="read:time"),
    message("two", context="read:time"),
    message("three", context="read:time"),
    message("four", context="read:time"),
    message("five", context="read:time"),
    message("six", context="read:time"),
    message("seven", context="read:time"),
    message("eight", context="read:time"),
    message("nine", context="read:time"),
    message("ten", context="read:time"),
    message("eleven", context="read:time"),
    message("twelve", context="read:time"),
    message("half", context="read:time"),
    message("and a half", context="read:time"),
    message("one and a half", context="read:time"),
    message("and", context="read:time"),
)
_GLOSSARY = Glossary(
    {str(word): word for word in _TIME_WORDS}
    | {"14": message("fourteen", context="read:time"), "15": message("fifteen", context="read:time")}
    | {"many": message("twenty, thirty, forty, fifty, sixty, hundred", context="read:time")}
)
# “Vingt-deux jours” is not two days.
_LARGE_NUMBER = re.compile(rf"\bmany(?:[ -]and)?[ -](?:{'|'.join(_WORDS)})\b")


@dataclass(frozen=True)
class HealingBoxes:
    """`each` is the time that one box stands for."""

    count: int
    each: str

    @classmethod
    def for_time(cls, healing: str) -> HealingBoxes | None:
        """For the longest that a range, a choice or a roll allows. None if no time can be made out."""
        longest = _longest(_ROLLED.sub(_highest_roll, healing[:200].replace("−", "-")))
        if not longest or not longest[0]:
            return None
        length, unit = longest
        if unit in _SMALLER and (length.denominator > 1 or unit == "fortnight"):
            length, unit = length * _SMALLER[unit][0], _SMALLER[unit][1]
        number = ceil(length)
        least = ceil(number / _MOST_BOXES)
        step = next((step for step in range(least, 2 * least + 1) if number % step == 0), least)
        return cls(ceil(number / step), unit if step == 1 else counted(step, unit))

    @property
    def time(self) -> str:
        """`each`, as it is printed."""
        figures, _, unit = self.each.rpartition(" ")
        number = int(figures.replace(",", "") or 1)
        times = {
            "scene": counted_message("one scene", "%(num)s scenes", number),
            "session": counted_message("one session", "%(num)s sessions", number),
            "minute": counted_message("one minute", "%(num)s minutes", number),
            "hour": counted_message("one hour", "%(num)s hours", number),
            "night": counted_message("one night", "%(num)s nights", number),
            "day": counted_message("one day", "%(num)s days", number),
            "week": counted_message("one week", "%(num)s weeks", number),
            "month": counted_message("one month", "%(num)s months", number),
            "season": counted_message("one season", "%(num)s seasons", number),
            "year": counted_message("one year", "%(num)s years", number),
        }
        return times[unit.removesuffix("s")]


@dataclass(frozen=True)
class Healing:
    """What can be made out of a card's `healing`."""

    boxes: HealingBoxes | None
    speaks_of_time: bool

    @classmethod
    def read(cls, healing: str, vocabulary: Vocabulary) -> Healing:
        english = _LARGE_NUMBER.sub("many", vocabulary.in_english(healing, _GLOSSARY))
        # In a French source, “an hour” has just become “year hour”.
        boxes = HealingBoxes.for_time(english) or HealingBoxes.for_time(healing)
        return cls(boxes, bool(_ANY_UNIT.search(english)))


def _longest(words: str) -> tuple[Fraction, str] | None:
    """`1 week and 3 days` is one time, and `3 days to 2 weeks` is two."""
    times = list(_TIME.finditer(words))
    units = [time["unit"].lower() for time in times]
    shared = [unit for unit in _sizes(units[0]) if all(unit in _sizes(each) for each in units)] if times else []
    if not shared:
        return None
    spans: list[list[tuple[Fraction, str]]] = []
    for index, (time, unit) in enumerate(zip(times, units, strict=True)):
        is_added = index and _ADDED.fullmatch(words, times[index - 1].end(), time.start())
        # After a bare comma, only a smaller unit continues the time.
        if is_added and (is_added[0].strip(", ") or unit in list(_sizes(units[index - 1]))[1:]):
            spans[-1].append((_number(time), unit))
        else:
            spans.append([(_number(time), unit)])
    span = max(spans, key=lambda each: _total(each, shared[0]))
    unit = next(unit for unit in _sizes(span[0][1]) if all(unit in _sizes(each) for _, each in span))
    return _total(span, unit), unit


def _sizes(unit: str) -> dict[str, int]:
    """One of it, in itself and in each smaller unit."""
    times, smaller = _SMALLER.get(unit, (0, ""))
    return {unit: 1, **({each: times * size for each, size in _sizes(smaller).items()} if smaller else {})}


def _total(span: list[tuple[Fraction, str]], unit: str) -> Fraction:
    return sum((number * _sizes(each)[unit] for number, each in span), Fraction(0))


def _number(time: re.Match[str]) -> Fraction:
    halves = Fraction(sum(bool(time[part]) for part in ("half", "and_half", "then_half")), 2)
    typed = (time["number"] or time["fraction"] or "0").lower()
    if typed in _IN_WORDS:
        return _IN_WORDS[typed] + halves
    plain = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅓⅔])", " ", typed)).replace("⁄", "/").replace(",", ".")
    return sum(map(Fraction, plain.split()), halves)


def _highest_roll(dice: re.Match[str]) -> str:
    return str(max(int(dice[1] or 1) * int(dice[2]) + int(dice[3] + dice[4] if dice[3] else 0), 0))
