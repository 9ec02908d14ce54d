import json
from dataclasses import asdict
from fractions import Fraction
from itertools import product

import pytest
from enumeration import WORKED_ROLLS, chances, game_ending, shown, total

from gravepress.systems.stories_from_the_grave.odds import dice_for, odds
from support import FERRY_OUT, visible_text

GAME = "stories-from-the-grave"


def asked(project, *arguments):
    result = project.run("odds", GAME, *arguments, "--format", "json")
    assert result.exit_code == 0, result.output
    answer = json.loads(result.stdout)
    assert answer["format"] == 1
    return {key: Fraction(value) for key, value in answer["odds"].items()}


def keeper_text(project, *edits):
    project.ferry(*edits)
    project.build(only="html")
    return visible_text(project.read(f"{FERRY_OUT}/keeper.html").replace("</td>", " </td>"))


def figures(rating, **flags):
    return " ".join(map(shown, chances(rating, **flags).values()))


@pytest.mark.parametrize(("rating", "dice", "modifier", "expected"), WORKED_ROLLS)
def test_the_books_worked_rolls(rating, dice, modifier, expected):
    assert dice_for(rating) == len(dice)
    assert total(dice, rating) + modifier == expected


@pytest.mark.parametrize(("reroll", "killer_die"), list(product((False, True), repeat=2)))
@pytest.mark.parametrize("rating", range(-3, 4))
def test_odds_are_those_of_plain_enumeration(rating, reroll, killer_die):
    for modifier in range(-6, 9):
        assert asdict(odds(rating, modifier, reroll, killer_die)) == chances(rating, modifier, reroll, killer_die)


def test_each_option_reaches_the_odds(project):
    assert asked(project, "--rating", "0") == chances(0)
    assert asked(project, "--rating", "−2", "--modifier", "+3") == chances(-2, 3)
    assert asked(project, "--rating", -1, "--dire-climax") == chances(-1, reroll_highest=True)
    assert asked(project, "--rating", -1, "--killer-die") == chances(-1, killer_die=True)


def test_the_largest_rating_is_still_exact(project):
    # Two dice of 102 fail only if none is above 3, or all but one are 1s or 2s and that one is low enough.
    ways = 3**102 + 102 * 2**101 + 102
    assert asked(project, "--rating", 100)["failure"] == Fraction(ways, 6**102)


@pytest.mark.parametrize(("act", "tokens"), [(2, 0), (2, 3), (3, 1), (3, 4), (3, 40)])
def test_game_ending(project, act, tokens):
    answer = asked(project, "--rating", 1, "--act", act, "--tokens", tokens)
    assert answer["game_ending"] == chances(1)["failure"] * game_ending(act, tokens)


def test_house_rules_apply_anywhere_in_the_project(project, monkeypatch):
    project.write("gravepress.yaml", f"format: 1\nsystems:\n  {GAME}: {{act_three_penalty: -3}}\n")
    monkeypatch.chdir(project.root / "installments")
    assert asked(project, "--rating", 0, "--act", 3)["game_ending"] == Fraction(15, 36) * game_ending(3, penalty=-3)
    assert "By a house rule" in " ".join(project.run("odds", GAME, "--rating", 0, "--act", 3).stdout.split())


def test_a_misspelt_house_rule_is_not_passed_over(project):
    project.write("gravepress.yaml", f"format: 1\nsystems:\n  {GAME}: {{act_tree_penalty: -3}}\n")
    result = project.run("odds", GAME, "--rating", 0)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "unknown-key" in result.stderr


def test_the_answer_for_people(project):
    said = " ".join(project.run("odds", GAME, "--rating", -1, "--modifier", 2).stdout.split())
    assert said.startswith("Rating -1: roll 3 dice, keep the two lowest, add 2.")
    assert f"Failure (6 or less) 36% #######............. {chances(-1, 2)['failure']}" in said


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ([GAME], "--rating"),
        ([GAME, "--rating", "101"], "100"),
        ([GAME, "--rating", "two"], "whole number"),
        ([GAME, "--rating", "0", "--act", "1"], "--act"),
        ([GAME, "--rating", "0", "--tokens", "2"], "Add --act"),
        (["snap", "--rating", "0"], GAME),
    ],
)
def test_a_wrong_call_says_what_to_change(project, arguments, says):
    result = project.run("odds", *arguments)
    assert result.exit_code == 2
    assert says in result.stderr


def test_the_keepers_edition_shows_sums_dice_and_chances(project):
    text = keeper_text(project)
    assert "Tongue, −1 Deckhand." in text
    assert f"−1 Odile Marsh 4d6, low 2 {figures(-2)}" in text
    assert f"2 3d6, high 2 {figures(1)}" in text
    assert "Brains, −1 Failing light, +1 Odile" in text
    assert "Flesh, −4 The Drowned Pilot (Undertow)." in text
    assert f"0 Odile Marsh 6d6, low 2 {shown(chances(-4)['failure'])}" in text
    assert f"2 4d6, low 2 {figures(-2)} {shown(chances(-2)['failure'] * game_ending(3))}" in text
    assert "drip steadily onto the deck 50%" in text
    assert "look at Odile Marsh 33%" in text
    assert "begin to sing 17%" in text


def test_a_crowd_adds_three_at_most(project):
    text = keeper_text(project, ("against: Deckhand", "against: Deckhand\ncount: 9"))
    assert "Tongue, −1 Deckhand, −3 8 more opposing." in text


def test_dire_climax_is_in_the_printed_odds(project):
    text = keeper_text(project, ("frame: hapless", "frame: consequences"))
    assert text.count("Dire Climax: reroll the highest die.") == 1
    assert f"2 4d6, low 2 {figures(-2, reroll_highest=True)}" in text


def test_increasing_difficulty_needs_its_tag(project):
    edits = ("frame: hapless", "frame: careful-what-you-wish-for"), ("trait: brains", "trait: guts")
    text = keeper_text(project, *edits, ("trait: flesh", "trait: guts\ntags: [desire]"))
    assert "(Undertow), −2 Increasing Difficulty." in text
    assert "−1 Increasing Difficulty" not in text
