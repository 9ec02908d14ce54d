"""What the rolls of most games have in common: their words, who makes them, and the odds for each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gravepress.core.names import Names
from gravepress.model.odds import OddsRow
from gravepress.model.source import Reading, Roll
from gravepress.parse.prose import Prose
from gravepress.plugins.questions import Cell, Topic

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class RollWords:
    """The keys of `roll.json`. A game's own roll may extend this class."""

    goal: Prose
    when: Prose
    outcomes: Mapping[str, Prose]


def outcomes(roll: Roll, keys: Iterable[str]) -> dict[str, Prose]:
    return {key: roll.value[key].prose for key in keys if roll.value[key].given}


def rollers(roll: Roll, characters: Mapping[str, T], reading: Reading) -> list[T]:
    """The characters, given by name, whom the roll's `who` names; without it, all of them."""
    if roll.value["who"].absent:
        return list(characters.values())
    names = Names((name, name) for name in characters)
    found = (reading.resolve(typed, names, "a player's character") for typed in roll.value["who"].texts)
    return [characters[name] for name in dict.fromkeys(found) if name is not None]


def odds_topic(roll: Roll, rows: Sequence[OddsRow], *paragraphs: str) -> Topic:
    """One roll in a balance report."""
    goal = " ".join(" ".join(roll.value["goal"].prose.lines()).split())
    section = roll.section and (roll.section.subtitle or roll.section.title)
    labels = [each.label for each in next((row.odds for row in rows if row.odds), ())]
    cells: list[list[Cell]] = []
    for row in rows:
        blanks = [] if row.odds else ["–"] * len(labels)
        cells.append([*(each.chance for each in row.odds), *blanks, f"{row.who} ({row.how})"])
    return Topic(f"{section}: {goal}" if section else goal, paragraphs, [*labels, "Who"], cells)
