"""A Wound's healing time, as boxes to tick."""

from __future__ import annotations

import re
from dataclasses import dataclass
from math import ceil

from gravepress.system import counted

# More than this do not fit across a Mini Euro card.
_MOST_BOXES = 12
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_IN_WORDS = {word: number for number, word in enumerate(_WORDS, 1)} | {"a": 1, "an": 1, "a couple of": 2}
_TIME = re.compile(
    rf"(?<![\w.,/+])(?<!half )(?P<number>\d{{1,4}}|{'|'.join(_IN_WORDS)})(?: full| whole)?[ -]?"
    r"(?P<unit>scene|session|minute|hour|night|day|week|fortnight|month|season|year)s?\b",
    re.IGNORECASE,
)
_ROLLED = re.compile(r"\b(\d{0,2})d(\d{1,3})(?: ?([-+]) ?(\d{1,3}))?\b", re.IGNORECASE)


@dataclass(frozen=True)
class HealingBoxes:
    """`each` is the time that one box stands for."""

    count: int
    each: str

    @classmethod
    def for_time(cls, healing: str) -> HealingBoxes | None:
        """For the longest that a range or a roll allows. None for a time in two units, or no time at all."""
        times = list(_TIME.finditer(_ROLLED.sub(_highest_roll, healing[:200].replace("−", "-"))))
        if len({time["unit"].lower() for time in times}) != 1:
            return None
        typed, unit = times[-1]["number"].lower(), times[-1]["unit"].lower()
        number = _IN_WORDS.get(typed) or int(typed)
        if not number:
            return None
        least = ceil(number / _MOST_BOXES)
        step = next((step for step in range(least, 2 * least + 1) if number % step == 0), least)
        return cls(ceil(number / step), unit if step == 1 else counted(step, unit))


def _highest_roll(dice: re.Match[str]) -> str:
    return str(max(int(dice[1] or 1) * int(dice[2]) + int(dice[3] + dice[4] if dice[3] else 0), 0))
