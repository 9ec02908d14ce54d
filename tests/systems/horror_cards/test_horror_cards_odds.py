"""Odds from the project's own Check deck."""

import json
from fractions import Fraction
from itertools import combinations, product

import pytest

from gravepress.systems.horror_cards.odds import Makeup
from support import EXAMPLES, FERRY, edited, visible_text

CHECK, BURN, SURVEY = (
    EXAMPLES / f"horror-cards-{name}" for name in ("check-deck.yaml", "burn-deck.yaml", "the-survey.md")
)
SCENARIO, DECK = "installments/the-survey.md", "installments/fate.yaml"


def save(project, *edits, deck=()):
    project.write(SCENARIO, edited(SURVEY.read_text(encoding="utf-8"), *edits))
    if deck is not None:
        project.write(DECK, edited(CHECK.read_text(encoding="utf-8"), *deck))


@pytest.mark.parametrize("drawn", range(1, 6))
def test_the_odds_are_those_of_counting_every_hand(drawn):
    for counts in product((0, 1, 3), repeat=4):
        deck = ["", *(marks for marks, count in zip(("s", "sb", "g", "b"), counts, strict=True) for _ in range(count))]
        hands = ["".join(hand) for hand in combinations(deck, min(drawn, len(deck)))]
        success, good, bad = (Fraction(sum(mark in hand for hand in hands), len(hands)) for mark in "sgb")
        makeup = Makeup(len(deck), *("".join(deck).count(mark) for mark in "sgb"))
        assert [each.chance for each in makeup.odds(drawn)] == [success, 1 - success, good, bad]


def test_the_query(project):
    save(project)
    asked = ("odds", "horror-cards", DECK, "--draw", 3, "--format", "json")
    assert json.loads(project.run(*asked).stdout) == {"format": 1, "odds": {"success": "5/6", "failure": "1/6"}}
    odds = json.loads(project.run(*asked, "--side-effects").stdout)["odds"]
    assert (odds["good_side_effect"], odds["bad_side_effect"]) == ("8/15", "3/10")


@pytest.mark.parametrize(
    ("file", "drawn", "says"),
    [
        (DECK, 0, "cancelled"),
        (DECK, 6, "cancelled"),
        ("installments/burn.yaml", 2, "success: true"),
        (SCENARIO, 2, "not a Horror Cards deck"),
        ("installments/ferry.md", 2, "not a Horror Cards deck"),
        ("installments", 2, "is a folder"),
        ("nothing.yaml", 2, "there is no file"),
    ],
)
def test_a_query_that_has_no_answer_says_why(project, file, drawn, says):
    save(project)
    project.write("installments/burn.yaml", BURN.read_bytes())
    project.write("installments/ferry.md", FERRY)
    result = project.run("odds", "horror-cards", file, "--draw", drawn)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_a_deck_with_errors_gives_no_odds(project):
    save(project, deck=[("copies: 3", "copies: many")])
    result = project.run("odds", "horror-cards", DECK, "--draw", 2)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "the Check deck has errors" in project.run("balance", SCENARIO).stdout


@pytest.mark.parametrize(
    ("edit", "rows"),
    [
        (("stress: 1", "stress: 1"), ["83% 17% 53% 30% Ines Varga (3 cards)"]),
        (("skill: Surveying", "skill: [Latin, Surveying]"), ["Ines Varga (3 cards)"]),
        (("skill: Surveying", "skill: Caving"), ["67% 33% 38% 20% Ines Varga (2 cards)"]),
        (("stress: 1", "equipment: rope"), ["Ines Varga (4 cards)"]),
        (("stress: 1", "equipment: no"), ["Ines Varga (3 cards)"]),
        (
            ("stress: 1", "stress: 11\nshock: yes"),
            ["11 Stress, which is 2 Insanity; Shocks could bring that down to 1"],
        ),
        (("stat: dexterity\n", ""), ["Ines Varga (1 card)"]),
        (("stats:", "x-stats:"), ["– – – – Dexterity 0 (0: cancelled)", "Dexterity 3 with the skill (4 cards)"]),
    ],
)
def test_balance_counts_the_cards(project, edit, rows):
    save(project, edit)
    report = " ".join(project.run("balance", SCENARIO).stdout.split())
    assert [row for row in rows if row not in report] == []


@pytest.mark.parametrize(
    ("deck", "shown"), [((), "83%"), (None, "no odds, because the project has no deck titled Check")]
)
def test_a_check_is_printed_with_its_odds_or_the_reason_for_none(project, deck, shown):
    save(project, deck=deck)
    assert project.build(only="html").diagnostics == ()
    check = visible_text(project.read("build/library/the-survey/keeper.html")).partition("Squeeze through the gap")[2]
    assert "Draw 1 + Dexterity + 1 with Surveying − 1 for difficulty" in check
    assert "3 cards" in check
    assert shown in check
    assert ("%" in check.partition("Rules at the Table")[0]) == (deck is not None)


def test_a_change_to_one_deck_reaches_the_sources_that_use_it(project):
    project.write("installments/burn.yaml", BURN.read_bytes())
    save(project, deck=[("No effect.", '"Discard 1 [[Strain]]."')])
    project.build(only="html")
    project.write(DECK, edited(project.read(DECK), ("copies: 4", "copies: 14")))
    project.build(only="html")
    assert "51%" in project.read("build/library/the-survey/keeper.html")
    project.write("installments/burn.yaml", edited(project.read("installments/burn.yaml"), ("Strain", "Ache")))
    result = project.run("build", "--only", "html")
    assert result.exit_code == 1
    assert "fate.yaml" in result.output
