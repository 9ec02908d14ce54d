"""`gravepress balance`: what can be said exactly. The base game's combat is not known, so no fight is weighed."""

from collections.abc import Iterable, Iterator, Sequence

from gravepress.system import Cell, RollTable, Source, Topic, listed, odds_topic, quoted
from gravepress.systems.when_darkness_falls.amounts import Amount
from gravepress.systems.when_darkness_falls.entries import WEATHER, Power, Spell
from gravepress.systems.when_darkness_falls.groups import Group, distinct_names
from gravepress.systems.when_darkness_falls.saves import USUAL_DIE, chances_by_stat
from gravepress.systems.when_darkness_falls.scenario import Scenario
from gravepress.systems.when_darkness_falls.weather import forecast, weathers


def balance(source: Source) -> list[Topic]:
    scenario = source.content
    assert isinstance(scenario, Scenario)
    return [
        _monsters(scenario),
        *_guards(scenario),
        _weather(scenario),
        *_tables(source, scenario),
        *_saves(scenario),
        *_forced_saves(scenario),
    ]


def _strength(groups: Sequence[Group]) -> list[Cell]:
    hits = Amount.total(group.hits for group in groups if group.hits)
    unknown = "" if hits.is_open or all(group.hits for group in groups) else "+"
    return [Amount.total(group.count for group in groups).written, hits.written + unknown]


def _open_counts(groups: Iterable[Group]) -> list[str]:
    names = distinct_names(group for group in groups if group.count.is_open)
    return [f"No number is given for {listed(names)}, so there may be more than are counted."] if names else []


def _described(group: Group, optional: bool = False) -> str:
    return f"{group.described}{' (optional)' if optional else ''}"


def _monsters(scenario: Scenario) -> Topic:
    heading, roster = "Monsters on the table", scenario.hidden.roster
    sure = [group for placing in scenario.hidden.placings for group in placing.models]
    if not (sure or roster):
        return Topic(heading, ["None is placed, and the roster is empty."])
    has_optional, every = any(arrival.optional for arrival in roster), list(sure)

    def row(turn: str, arrivals: Iterable[str]) -> list[Cell]:
        return [turn, *_strength(sure), *(_strength(every) if has_optional else ()), ", ".join(arrivals)]

    rows = [row("Start", map(_described, sure))] if sure else []
    for turn in dict.fromkeys(arrival.turn for arrival in roster):
        arrivals = [(group, each.optional) for each in roster if each.turn == turn for group in each.models]
        sure += [group for group, optional in arrivals if not optional]
        every += [group for group, _ in arrivals]
        rows.append(row(str(turn), (_described(group, optional) for group, optional in arrivals)))
    paragraphs = ["Running totals, if none is killed or leaves. Combat is the base game's, and is not weighed."]
    if lineless := distinct_names(group for group in every if not group.hits):
        paragraphs.append(f"A + stands for Hits that are not known: those of {listed(lineless, 'and')}.")
    paragraphs += _open_counts(every)
    columns = ["Turn", "Monsters", "Hits", *(["With optional", "Hits"] if has_optional else []), "Arrivals"]
    return Topic(heading, paragraphs, columns, rows)


def _guards(scenario: Scenario) -> Iterator[Topic]:
    clues = scenario.hidden.clues
    rows: list[list[Cell]] = [
        [str(clue.number), *_strength(clue.models), f"{', '.join(map(_described, clue.models))}, at {clue.location}"]
        for clue in clues
        if clue.models
    ]
    paragraphs = ["These are not in the totals."] if rows else []
    paragraphs += _open_counts(group for clue in clues for group in clue.models)
    paragraphs += [
        f"No monster is counted for clue {clue.number}: {quoted(clue.protection.plain_text.rstrip('. '))}."
        for clue in clues
        if clue.protection and not clue.models
    ]
    if paragraphs:
        columns = ["Clue", "Monsters", "Hits", "Guards"] if rows else []
        yield Topic("Monsters that protect clues", paragraphs, columns, rows)


def _weather(scenario: Scenario) -> Topic:
    table = weathers(scenario.lore)
    by_turn = forecast(table, scenario.turns)
    rows: list[list[Cell]] = [[str(turn), *chances, ""] for turn, chances in enumerate(by_turn, 1)]
    return Topic("Weather by turn", (), ["Turn", *(weather.name for weather in table), ""], rows)


def _tables(source: Source, scenario: Scenario) -> Iterator[Topic]:
    named = {table.text: table.name for table in scenario.compendium.tables}
    for prose in dict.fromkeys((*source.prose, *named)):
        for table in RollTable.all_in(prose) if named.get(prose, "").title() != WEATHER else ():
            dice, title = table.headings[0], named.get(prose) or " ".join(table.headings[1:2])
            rows: list[list[Cell]] = [[row.cells[0], row.chance, " ".join(row.cells[1:2])] for row in table.rows]
            yield Topic(f"Table: {title or dice}", (), [dice, "Chance", "Result"], rows)


def _saves(scenario: Scenario) -> Iterator[Topic]:
    for roll, save in scenario.saves.items():
        how = f"Save {save.save} on a d{save.die}{f', at {save.modifier:+}' if save.modifier else ''}."
        topic = odds_topic(roll, save.rows(scenario.equal_saves), how)
        if topic.rows:
            yield topic
        if by_stat := save.by_stat(scenario.equal_saves):
            columns = [save.save, *(str(stat) for stat, _ in by_stat), ""]
            yield Topic(topic.heading, [how], columns, [["Saves", *(chance for _, chance in by_stat), ""]])


def _forced_saves(scenario: Scenario) -> Iterator[Topic]:
    printed = scenario.compendium
    held = (power for card in printed.cards for power in card.all_powers)
    causes: list[Power | Spell] = [*held, *printed.powers, *printed.spells]
    by_stat: dict[str, list[str]] = {}
    for cause in dict.fromkeys(causes):
        for stat in cause.save:
            by_stat.setdefault(stat, []).append(cause.name)
    if by_stat:
        chances = chances_by_stat(scenario.equal_saves)
        paragraphs = [f"Save {stat}: {listed(names, 'and')}." for stat, names in by_stat.items()]
        columns = ["Stat", *(str(stat) for stat, _ in chances), ""]
        row: list[Cell] = [f"Saves on a d{USUAL_DIE}", *(chance for _, chance in chances), ""]
        yield Topic("Saves that powers and spells call for", paragraphs, columns, [row])
