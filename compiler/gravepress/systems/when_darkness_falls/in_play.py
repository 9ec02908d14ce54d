"""What the play page needs beyond what is printed: the tables as data, and which cults are enemies."""

from collections.abc import Iterable, Iterator

from gravepress.system import Fields, RollTable, message
from gravepress.systems.when_darkness_falls.entries import (
    CULT_TABLES,
    SKY_TABLES,
    Cult,
    Motivation,
    Table,
    translatable_lines,
)
from gravepress.systems.when_darkness_falls.groups import Group
from gravepress.systems.when_darkness_falls.local_words import NONE
from gravepress.systems.when_darkness_falls.lore import Lore

# What the page looks for in a project's own words, besides the English.
_CUES = {
    "again": message("roll again", context="read:in a table"),
    "hostile": message("enemy, attack on sight", context="read:in a table"),
    "still": message("still, calm, no wind", context="read:in a table"),
    "as": message("as", context="read:before another weather"),
    "none": NONE,
    "human": message("in human form", context="read:in a motivation"),
}


def play_aids(
    lore: Lore, tables: Iterable[Table], cults: Iterable[Cult], motivations: Iterable[Motivation], groups: list[Group]
) -> Fields:
    enemies = lore.enemies()
    names = dict.fromkeys(cult.name for cult in (*cults, *lore.cults.entries))
    roles = {lore.tables.names.exact(name): name for name in (*SKY_TABLES, *CULT_TABLES)}
    wanted = dict.fromkeys((*tables, *filter(None, map(lore.tables.names.exact, CULT_TABLES))))
    stock = {each: translatable_lines(each.effect) for each in motivations}
    return {
        "enemies": [{"name": name, "enemies": sorted(enemies[name])} for name in names],
        "roll_tables": [each for table in wanted for each in _to_roll(table, roles.get(table, ""))],
        "play_motivations": [
            {"name": each.name, "effect": next(iter(lines.values()), each.effect)} for each, lines in stock.items()
        ],
        "play_language": {
            "shown": {"".join(each): each for each in _ours(lore, wanted, stock, groups) if _is_translated(each, lore)},
            "cues": {name: lore.local.words(entry) for name, entry in _CUES.items()},
        },
    }


def _is_translated(text: str, lore: Lore) -> bool:
    return lore.local.printed(text) != text


def _ours(lore: Lore, tables: Iterable[Table], motivations: Iterable[Motivation], groups: list[Group]) -> Iterator[str]:
    """All in the page's data that may be built in. Play keeps the English of these, and shows their translation."""
    for entries in (lore.monsters.entries, lore.cults.entries, tables, motivations):
        yield from (each.name for each in entries)
    yield from (monster.human_form.name for monster in lore.monsters.entries if monster.human_form)
    yield from (words for group in groups for words in (group.weapon, group.note))
    for prose in (*(table.text for table in tables), *(each.effect for each in motivations)):
        yield from translatable_lines(prose).values()


def _to_roll(table: Table, role: str) -> Iterator[Fields]:
    """`notes` are its words that are in no table. `role` is the English name, if it is one that the rules call for."""
    rolled = list(RollTable.all_in(table.text))
    cells = {cell for each in rolled for words in (each.headings, *(row.cells for row in each.rows)) for cell in words}
    notes = " ".join(line for line in table.text.lines() if line.strip() not in cells)
    for each in rolled:
        rows = [{"on": [n for n in each.results if row.covers(n)], "cells": row.cells[1:]} for row in each.rows]
        yield {"name": table.name, "role": role, "dice": each.dice, "rows": rows, "notes": notes}
