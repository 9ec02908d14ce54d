"""The weather number: 2d6 on turn 1, then one step up or down on every later turn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from gravepress.systems.when_darkness_falls.entries import WEATHER
from gravepress.systems.when_darkness_falls.lore import Lore

NUMBERS = range(1, 13)


@dataclass(frozen=True)
class Weather:
    name: str
    numbers: tuple[int, ...]
    effect: str = ""


# For `odds`, which reads no source. The built-in bestiary has the same table, with its effects.
STANDARD = (
    Weather("Full moon", (1, 2)),
    Weather("Clear", (3, 4, 5, 6, 7)),
    Weather("Light rain", (8, 9)),
    Weather("Heavy rain", (10,)),
    Weather("Thunder", (11,)),
    Weather("Lightning", (12,)),
)


def weathers(lore: Lore) -> tuple[Weather, ...]:
    """The rows of the table called Weather. If none has 1, which 2d6 cannot roll, it goes with 2."""
    table = lore.tables.names.exact(WEATHER)
    if table is None or table.roll is None:
        return STANDARD
    rows = table.roll.rows
    lowest = 1 if any(row.covers(1) for row in rows) else 2
    found = (
        Weather(row.cells[1], tuple(n for n in NUMBERS if row.covers(max(n, lowest))), " ".join(row.cells[2:]).strip())
        for row in rows
    )
    return tuple(weather for weather in found if weather.numbers)


def _numbers_by_turn() -> Iterator[Mapping[int, Fraction]]:
    chances = {number: Fraction(6 - abs(number - 7), 36) for number in NUMBERS}
    while True:
        yield chances
        after = dict.fromkeys(NUMBERS, Fraction(0))
        for number, chance in chances.items():
            after[max(number - 1, NUMBERS[0])] += chance / 2
            after[min(number + 1, NUMBERS[-1])] += chance / 2
        chances = after


def forecast(table: Sequence[Weather], turns: int) -> list[list[Fraction]]:
    """For each turn from the first, the chance of each weather."""
    return [
        [sum((chances[number] for number in weather.numbers), Fraction(0)) for weather in table]
        for chances in islice(_numbers_by_turn(), turns)
    ]
