"""Rules about roll tables."""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.core.problems import Problem, quoted
from gravepress.languages.language import ENGLISH
from gravepress.lint.rule import MildProblem, rule
from gravepress.model.roll_tables import Dice, as_ranges, covered, dice_to_roll
from gravepress.model.source import Source
from gravepress.parse.prose import Element

_Rows = list[tuple[Element, set[int] | None]]


def _roll_tables(source: Source) -> Iterator[tuple[Element, Dice, _Rows, bool]]:
    """The last is whether English alone makes it a roll table. A source that is sound in English must stay so."""
    for table in source.elements():
        if dice := dice_to_roll(table):
            heading, *cells = (row.children[0] for row in table.children)
            yield heading, dice, [(cell, covered(cell, dice)) for cell in cells], bool(Dice.heading(table, ENGLISH))


@rule()
def table_gap(source: Source) -> Iterator[Problem]:
    """A table whose first heading is dice must have a row for every result, or the game stops when it is rolled.
    This is only a warning if the dice are written in another language, as `2W6` is.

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
    for heading, dice, rows, is_english in _roll_tables(source):
        problem = Problem if is_english else MildProblem
        unreadable = [cell for cell, results in rows if results is None]
        gap = set(dice.results).difference(*(results or () for _, results in rows))
        if gap and unreadable:
            message = f"{quoted(unreadable[0].plain_text)} is not a result, so no row has {as_ranges(gap)}"
            yield problem(unreadable[0].place, message, "write a number or a range, such as 3, 4-5 or 10+")
        elif gap:
            after = next((cell for cell, results in rows if not results or max(results) > min(gap)), None)
            place = (after or (rows[-1][0] if rows else heading)).place
            yield problem(place, f"this table has no row for {as_ranges(gap)}", "widen a row, or add one")


@rule()
def table_overlap(source: Source) -> Iterator[Problem]:
    """Each result of the dice must lead to one row only. This is only a warning if the dice or the results are written
    in another language, as `2W6` and `1 bis 3` are.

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
    for _, dice, rows, is_english in _roll_tables(source):
        in_english = replace(dice, language=ENGLISH)
        is_translated = dice.language.layers and any(covered(cell, in_english) != results for cell, results in rows)
        problem = Problem if is_english and not is_translated else MildProblem
        taken: set[int] = set()
        for cell, results in rows:
            if twice := taken.intersection(results or ()):
                message = f"an earlier row already has {as_ranges(twice)}"
                yield problem(cell.place, message, "narrow one of the two rows")
            taken.update(results or ())
