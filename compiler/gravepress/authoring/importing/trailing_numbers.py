"""Finds page numbers that were copied onto the end of a page's last line, as in “…but 28”."""

import re
from enum import IntEnum
from itertools import accumulate, pairwise
from statistics import median
from typing import NamedTuple

from gravepress.authoring.importing.manuscript import Manuscript
from gravepress.core.problems import quoted

_TRAILING = re.compile(r"(?<!\S)(?P<word>\S+) (?P<number>[1-9]\d{0,2})$")
_ENDS_SENTENCE = re.compile(r"(?:[^\W\d]{2}|[\"'”’)])[.!?…]+[\"'”’)]{0,2}$|[^\W\d][-\u00ad]$")
_NAMES_NUMBER = re.compile(
    r"\W*(?:act|aged|dc|page|rating|(?:no|nos|p|pp|fig|vol|ch|approx|ca)\.)|.*[:=+−(#\d×/]", re.IGNORECASE
)
_TAKES_NUMBER = re.compile(
    r"is|was|are|were|be|ha[sd]|have|of|or|to|at|in|on|by|for|from|with|than|about|only|just|nearly|over|under|some"
    r"|all|turn\w*|count\w*|roll\w*|cost\w*|reach\w*|scor\w*|(?:show|read|take|need|deal|say|strike|chime|toll)s?|struck|[-–]"
    r"|age|area|cabin|cell|chapter|class|clue|day|door|figure|flat|floor|handout|level|map|number|part|platform|room"
    r"|round|route|scene|step|table|track|ward",
    re.IGNORECASE,
)
_NEEDS_MORE = re.compile(r"but|and|the|an?|that|which|who|his|her|its|their|s?he|they|if|when|because|of|to|with|from")
_NO_NOUN = re.compile(r"(?:the|an?|his|her|its|their|s?he|they|it|you|we|nobody|this|that|there|then|not)\b")
_COUNTED = re.compile(r"(?:feet|foot|ft|men|women|people|children|sheep|per|percent|more|of|[a-z]{2,}[^\Wsiu']s)\b")
# Fewer characters than this are no page, so a table's or a list's numbers make no run.
_SHORTEST_PAGE = 100
_FULL_PAGE = 700


class _Odds(IntEnum):
    """How likely a number is to be a page's, by the words around it."""

    NONE = 0
    LOW = 1
    EVEN = 2
    HIGH = 3


class _Number(NamedTuple):
    line: int
    offset: int
    value: int
    odds: _Odds


def numbers_after_prose(lines: list[str], known: set[int], feet: set[int], manuscript: Manuscript) -> list[int]:
    """The lines that end in a page's number, or are one that counts up with those.

    `known` lines are page numbers already, and `feet` are known to end their pages.
    """
    numbers = _numbers(lines, known, feet)
    run = _likeliest_run(numbers)
    found = [each.line for each in run if each.line not in known]
    trailing = [_ending(lines[index]) for index in found if " " in lines[index]]
    manuscript.guess("The numbers that ended these lines were left out as page numbers", trailing, most=len(trailing))
    taken = {*known, *found}
    unsure = [
        _ending(lines[each.line])
        for each in numbers
        if each.odds is _Odds.HIGH and each.line not in taken and " " in lines[each.line]
    ]
    manuscript.guess("These lines end in a number, which was kept. Delete any page number", unsure)
    return found if trailing else []


def _ending(line: str) -> str:
    return quoted("…" + " ".join(line[-50:].split()[-3:]))


def _numbers(lines: list[str], known: set[int], feet: set[int]) -> list[_Number]:
    offsets = list(accumulate(map(len, lines)))
    filled = [index for index, line in enumerate(lines) if line]
    numbers = []
    for index, below in pairwise([*filled, -1]):
        line = lines[index]
        if index in known or (line.isdecimal() and len(line) < 4):
            value, odds = int(re.findall(r"\d+", line)[0]), _Odds.HIGH if index in known else _Odds.EVEN
        elif end := _TRAILING.search(line[-60:]):
            value, odds = int(end["number"]), _odds(line, end["word"], lines[below] if below > 0 else "")
            odds = _Odds.HIGH if odds and index in feet else odds
        else:
            continue
        numbers += [_Number(index, offsets[index], value, odds)] if odds else []
    return numbers


def _odds(line: str, word: str, below: str) -> _Odds:
    if _NAMES_NUMBER.fullmatch(word):
        return _Odds.NONE
    if _ENDS_SENTENCE.search(word):
        # “…was done. 29” may go on with “men had died”.
        return _Odds.LOW if below[:1].islower() and word[-1] not in "-\u00ad" else _Odds.HIGH
    if line.count(" ") < 3:
        return _Odds.NONE
    if _NEEDS_MORE.fullmatch(word) and _NO_NOUN.match(below):
        return _Odds.HIGH
    # Without its number, “The clock strikes 9” would stop short before the next sentence.
    ends_sentence = word[-1].isalpha() and below[:1].isupper() and not _NEEDS_MORE.fullmatch(word)
    return _Odds.LOW if ends_sentence or _TAKES_NUMBER.fullmatch(word) or _COUNTED.match(below) else _Odds.EVEN


def _likeliest_run(numbers: list[_Number]) -> list[_Number]:
    """Numbers that count up a page apart. A page of art may have none, so one may be skipped between likely ones."""
    best: dict[int, tuple[int, int]] = {}
    previous: list[int] = []
    for at, number in enumerate(numbers):
        choices = [(0, -1)]
        for step in (1, 2):
            score, before = best.get(number.value - step, (0, -1))
            is_apart = before >= 0 and number.offset - numbers[before].offset >= _SHORTEST_PAGE
            if is_apart and (step == 1 or min(number.odds, numbers[before].odds) is _Odds.HIGH):
                choices.append((score, before))
        score, before = max(choices)
        previous.append(before)
        best[number.value] = max(best.get(number.value, (0, -1)), (score + number.odds, at))
    run, at = [], max(best.values(), default=(0, -1))[1]
    while at >= 0:
        run.append(numbers[at])
        at = previous[at]
    return _trimmed(run[::-1])


def _trimmed(run: list[_Number]) -> list[_Number]:
    """A number that reads well in its sentence needs a page number on each side, or pages of an even length."""
    likely = [at for at, each in enumerate(run) if each.odds > _Odds.LOW]
    if not likely:
        return []
    pages = [after.offset - before.offset for before, after in pairwise(run)]
    usual = median(pages) if len(pages) > 1 else 0
    is_even = [page >= _FULL_PAGE and 0.7 * usual <= page <= 1.3 * usual for page in pages]
    first, last = likely[0], likely[-1]
    while first and is_even[first - 1]:
        first -= 1
    while last < len(pages) and is_even[last]:
        last += 1
    is_sure = sum(is_even[first:last]) > 1 or any(each.odds is _Odds.HIGH for each in run)
    return run[first : last + 1] if is_sure and last > first else []
