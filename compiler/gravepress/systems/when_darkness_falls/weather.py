"""The weather number: 2d6 on turn 1, then one step up or down on every later turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from gravepress.system import joined, rolled
from gravepress.systems.when_darkness_falls.entries import WEATHER, translatable_lines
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
    if table is None or table.roll is None or not table.suits_weather:
        return STANDARD
    rows, ours = table.roll.rows, translatable_lines(table.text)
    lowest = 1 if any(row.covers(1) for row in rows) else 2
    found = []
    for row in rows:
        name, *effects = (ours.get(cell, cell) for cell in row.cells[1:])
        numbers = tuple(n for n in NUMBERS if row.covers(max(n, lowest)))
        found.append(Weather(name, numbers, joined(" ", filter(None, effects))))
    return tuple(weather for weather in found if weather.numbers)


def forecast(table: Sequence[Weather], turns: int) -> list[list[Fraction]]:
    """For each turn from the first, the chance of each weather."""
    # The step is −1 or +1, with even chances.
    numbers, step = [rolled(2, 6)], rolled(1, 2) * 2 - 3
    while len(numbers) < turns:
        numbers.append((numbers[-1] + step).clip(NUMBERS[0], NUMBERS[-1]))
    return [[number.is_in(weather.numbers).probability(True) for weather in table] for number in numbers]
