"""What the play page needs beyond what is printed: the tables as data, and which cults are enemies."""

from collections.abc import Iterable, Iterator

from gravepress.system import Fields, RollTable
from gravepress.systems.when_darkness_falls.entries import CULT_TABLES, Cult, Table
from gravepress.systems.when_darkness_falls.lore import Lore


def play_aids(lore: Lore, tables: Iterable[Table], cults: Iterable[Cult]) -> Fields:
    enemies = lore.enemies()
    names = dict.fromkeys(cult.name for cult in (*cults, *lore.cults.entries))
    wanted = dict.fromkeys((*tables, *filter(None, map(lore.tables.names.exact, CULT_TABLES))))
    return {
        "enemies": [{"name": name, "enemies": sorted(enemies[name])} for name in names],
        "roll_tables": [each for table in wanted for each in _to_roll(table)],
    }


def _to_roll(table: Table) -> Iterator[Fields]:
    """`notes` are its words that are in no table."""
    rolled = list(RollTable.all_in(table.text))
    cells = {cell for each in rolled for words in (each.headings, *(row.cells for row in each.rows)) for cell in words}
    notes = " ".join(line for line in table.text.lines() if line.strip() not in cells)
    for each in rolled:
        rows = [{"on": [n for n in each.results if row.covers(n)], "cells": row.cells[1:]} for row in each.rows]
        yield {"name": table.name, "dice": each.dice, "rows": rows, "notes": notes}
