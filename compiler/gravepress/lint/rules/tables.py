"""Rules about roll tables."""

from collections.abc import Iterator

from gravepress.core.problems import Problem, quoted
from gravepress.lint.rule import rule
from gravepress.model.roll_tables import Dice, as_ranges, covered, dice_to_roll
from gravepress.model.source import Source
from gravepress.parse.prose import Element


def _roll_tables(source: Source) -> Iterator[tuple[Element, Dice, list[tuple[Element, set[int] | None]]]]:
    for table in source.elements():
        if dice := dice_to_roll(table):
            heading, *cells = (row.children[0] for row in table.children)
            yield heading, dice, [(cell, covered(cell, dice)) for cell in cells]


@rule()
def table_gap(source: Source) -> Iterator[Problem]:
    """A table whose first heading is dice must have a row for every result, or the game stops when it is rolled.

    Bad, in the story:
        | d6 | In the bucket |
        |---|---|
        | 1-3 | Water |
        | 5+ | Hair |
    Good, in the story:
        | d6 | In the bucket |
        |---|---|
        | 1-4 | Water |
        | 5+ | Hair |
    """
    for heading, dice, rows in _roll_tables(source):
        unreadable = [cell for cell, results in rows if results is None]
        gap = set(dice.results).difference(*(results or () for _, results in rows))
        if gap and unreadable:
            message = f"{quoted(unreadable[0].plain_text)} is not a result, so no row has {as_ranges(gap)}"
            yield Problem(unreadable[0].place, message, "write a number or a range, such as 3, 4-5 or 10+")
        elif gap:
            after = next((cell for cell, results in rows if not results or max(results) > min(gap)), None)
            place = (after or (rows[-1][0] if rows else heading)).place
            yield Problem(place, f"this table has no row for {as_ranges(gap)}", "widen a row, or add one")


@rule()
def table_overlap(source: Source) -> Iterator[Problem]:
    """Each result of the dice must lead to one row only.

    Bad, in the story:
        | d6 | In the bucket |
        |---|---|
        | 1-4 | Water |
        | 4-6 | Hair |
    Good, in the story:
        | d6 | In the bucket |
        |---|---|
        | 1-3 | Water |
        | 4-6 | Hair |
    """
    for _, _, rows in _roll_tables(source):
        taken: set[int] = set()
        for cell, results in rows:
            if twice := taken.intersection(results or ()):
                message = f"an earlier row already has {as_ranges(twice)}"
                yield Problem(cell.place, message, "narrow one of the two rows")
            taken.update(results or ())
