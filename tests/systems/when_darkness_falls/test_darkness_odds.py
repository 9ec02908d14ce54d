"""Weather, saves and `balance`, against enumeration."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from darkness import PATH, front, quarry, story

from gravepress.project.built_in import built_in_sources
from gravepress.systems.when_darkness_falls.lore import Lore
from gravepress.systems.when_darkness_falls.saves import save_chance
from gravepress.systems.when_darkness_falls.weather import STANDARD, weathers

KEYS = 2 * ["full_moon"] + 5 * ["clear"] + 2 * ["light_rain"] + ["heavy_rain", "thunder", "lightning"]


def balance(project):
    result = project.run("balance", PATH)
    assert result.exit_code == 0, result.output
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("turn", [1, 2, 3, 5])
def test_the_weather_is_that_of_every_way_the_dice_can_fall(project, turn):
    counts = Counter()
    for first, second, *steps in product(range(1, 7), repeat=turn + 1):
        number = first + second
        for die in steps:
            number = min(max(number + (-1 if die % 2 else 1), 1), 12)
        counts[KEYS[number - 1]] += 1
    answer = json.loads(project.run("odds", "when-darkness-falls", "--turn", turn, "--format", "json").stdout)
    assert answer["odds"] == {key: str(Fraction(count, counts.total())) for key, count in counts.items()}


def test_there_is_no_turn_0(project):
    assert project.run("odds", "when-darkness-falls", "--turn", 0).exit_code == 2


def test_the_query_and_the_built_in_table_agree():
    [source] = built_in_sources("when-darkness-falls")
    table = weathers(Lore([source.content.entries]))
    assert table[0].effect
    assert [(each.name, each.numbers) for each in table] == [(each.name, each.numbers) for each in STANDARD]


def test_a_save_is_the_share_of_faces_under_the_stat():
    for stat, sides in product(range(-3, 24), (4, 12, 20)):
        faces = range(1, sides + 1)
        assert save_chance(stat, sides, False) == Fraction(sum(face < stat for face in faces), sides)
        assert save_chance(stat, sides, True) == Fraction(sum(face <= stat for face in faces), sides)


def test_balance_adds_up_monsters_and_hits(project):
    more = "roster:\n  - {turn: 7, location: Pit, count: d3, monster: Minotaur}"
    more += "\n  - {turn: 8, location: Pit, monster: Ghoul}"
    quarry(project, ("roster:", more), front("placings: [{location: Pit, monster: Jackanape}]"))
    lines = balance(project)
    assert lines[lines.index("Start 1 6 1 6 1 × Jackanape") + 1 :][:4] == [
        "2 3 16 3 16 2 × Quarry Hound",
        "5 3 16 4 26 1 × Earth Spirit (optional)",
        "7 4–6 26–46 5–7 36–56 1d3 × Minotaur",
        "8 5–7 26–46+ 6–8 36–56+ 1 × Ghoul",
    ]
    assert {"9-11 25% The nearest model is bashed", "Save Move: Earth Quake."} <= set(lines)


def test_a_weather_table_of_ones_own_drives_the_forecast(project):
    rows = "".join(f"      | {row} |\n" for row in ("2d6 | Sky", "-|-", "2-6 | Fog", "7+ | Snow"))
    quarry(project, front(f"turns: 5\ntables:\n  - name: weather\n    text: |\n{rows}"))
    lines = balance(project)
    # On turn 2, half of the 6s have left the fog and half of the 7s have entered it: 15/36 - 5/72 + 6/72.
    assert lines[lines.index("Turn Fog Snow") + 1 :][:2] == ["1 42% 58%", "2 43% 57%"]


@pytest.mark.parametrize(("equal", "row"), [(False, "58% 42%"), (True, "50% 50%")])
def test_a_save_follows_its_modifier_and_the_house_rule(project, equal, row):
    project.write("gravepress.yaml", f"format: 1\nsystems:\n  when-darkness-falls: {{equal_saves: {equal}}}\n")
    quarry(project, story("```roll\ngoal: Heel\nsave: int\nmodifier: +2\nwho: Hound\n```"))
    assert f"{row} Quarry Hound (Int 4)" in balance(project)
