"""The odds agree with every way that the dice can fall, and pools are made as the rules say."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from night_shift import CAST, PATH, rolling, save, with_keys

from gravepress.systems.sacrifice.dice import Throw, odds, success_with_reroll

MOODS = {"plain": (5, 6), "blessed": (4, 5, 6), "cursed": (6,)}


def falls(dice):
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))


@pytest.mark.parametrize("directors_dice", [False, True])
@pytest.mark.parametrize("pool", range(1, 6))
def test_the_odds_match_brute_force(pool, directors_dice):
    every = falls(pool + 2 if directors_dice else pool)
    total = every.total()
    for (mood, good), need in product(MOODS.items(), (1, 2, 3)):
        won, twisted, trauma = 0, 0, Counter()
        for faces, ways in every.items():
            wins = len([face for face in faces if face in good]) >= need and not (directors_dice and faces[0] == 1)
            won += ways if wins else 0
            twisted += ways if directors_dice or max(Counter(faces).values()) > 1 else 0
            trauma[faces.count(5) + faces.count(6) if wins else 0] += ways
        exact = odds(Throw(pool, need, mood == "blessed", mood == "cursed", directors_dice))
        assert (exact.success, exact.twist) == (Fraction(won, total), Fraction(twisted, total))
        assert exact.trauma == tuple(Fraction(trauma[dealt], total) for dealt in range(len(exact.trauma)))
        assert sum(exact.trauma) == 1


def test_a_reroll_has_one_more_die_but_no_more_than_five():
    won = sum(max(faces[:2]) >= 5 or max(faces[2:]) >= 5 for faces in product(range(1, 7), repeat=5))
    assert success_with_reroll(Throw(2)) == Fraction(won, 6**5)
    assert success_with_reroll(Throw(5)) == 1 - Fraction(2, 3) ** 10
    assert Throw(5, directors_dice=True).reroll.dice == 7


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--dice 2", {"success": "5/9", "failure": "4/9", "twist": "1/6"}),
        ("--dice 0 --blessed", {"success": "1/2", "failure": "1/2", "twist": "0"}),
        ("--dice 9", {"success": "211/243", "failure": "32/243", "twist": "49/54"}),
        ("--dice 2 --cursed --need 2", {"success": "1/36", "failure": "35/36", "twist": "1/6"}),
        ("--dice 1 --directors-dice", {"success": "49/108", "failure": "59/108", "twist": "1"}),
        (
            "--dice 1 --adrenaline --harm",
            {"success": "1/3", "failure": "2/3", "twist": "0", "reroll": "19/27", "trauma_0": "2/3", "trauma_1": "1/3"},
        ),
    ],
)
def test_the_query(project, options, expected):
    result = project.run("odds", "sacrifice", *options.split(), "--format", "json")
    assert json.loads(result.stdout) == {"format": 1, "odds": expected}


def test_the_query_refuses_blessed_with_cursed(project):
    assert project.run("odds", "sacrifice", "--dice", 2, "--blessed", "--cursed").exit_code == 2


def last_roll(project):
    result = project.run("balance", PATH)
    assert result.exit_code == 0, result.output
    return result.stdout.partition("Tear the rail")[2].partition("The cast")[0]


@pytest.mark.parametrize(
    ("keys", "dice"),
    [
        (["action: Stealth"], 1),
        (["reaction: withstand"], 3),
        (["action: [aim, force]"], 3),
        (["action: hotwire"], 4),
        (["weapon: bolt gun"], 3),
        (["luck: true"], 1),
        (["luck: 2", "advantage: true"], 3),
        (["action: aim", "advantage: true", "motive: true", "flow: true"], 3),
        (["action: aim", "advantage: 2", "flow: true"], 4),
        (["action: aim", "advantage: false", "motive: no"], 2),
        (["action: aim", "motive: Bea"], 3),
        (["action: aim", "flow: true", "disadvantage: true"], 2),
        (["action: aim", "modifier: {Dark: -1, Close: +2}"], 3),
        (["action: aim", "modifier: -7"], 1),
        (["action: force", "modifier: 4"], 5),
        (["action: force", "modifier: 4", "disadvantage: true", "directors_dice: true"], 7),
    ],
)
def test_the_pool(project, keys, dice):
    save(project, rolling(*keys), with_keys("special_actions: {Hotwire: 4}"))
    assert int(re.search(r"\((\d) di", last_roll(project))[1]) == dice


def test_balance_gives_each_chance_and_the_luck_that_replaces_a_torn_action(project):
    save(project, rolling("action: aim", "harm: true"))
    rows = [line.split() for line in last_roll(project).splitlines() if "%" in line]
    assert [row[:5] for row in rows] == [
        ["56%", "17%", "87%", "42%", "Bea"],
        ["33%", "0%", "70%", "45%", "Luck,"],
        ["44%", "44%", "11%", "0%", "Bea"],
    ]


@pytest.mark.parametrize(("key", "harms"), [("", True), ("harm: false", False), ("no_risk: true", False)])
def test_a_weapon_harms_unless_told_not_to(project, key, harms):
    save(project, rolling("weapon: Bolt gun", key))
    assert ("Trauma" in last_roll(project)) == harms


def test_without_a_cast_there_is_a_row_for_each_number_of_circles(project):
    save(project, (CAST, ""), ("[[Bea Okoro]]", "Someone"))
    assert re.findall(r"(\d) circle", last_roll(project)) == list("12345")
