"""Whole skills, a stat less a tag, and cards that are paid for or drawn again."""

import json
import re
from fractions import Fraction
from itertools import permutations, product

import pytest

import gravepress
from gravepress.systems.horror_cards.odds import Makeup
from support import EXAMPLES, edited, visible_text

SURVEY = (EXAMPLES / "horror-cards-the-survey.md").read_text(encoding="utf-8")
SCENARIO, DECK = "installments/the-survey.md", "installments/check.yaml"
CHECK = """system: horror-cards
kind: deck
title: Check
cards:
  - {title: Steady, copies: 2, success: true}
  - {title: Push On, copies: 2, conditional: true, tags: [Strain]}
  - {title: Second Wind, copies: 2, redraw: true}
  - {title: Nothing, copies: 4}
"""


def save(project, *edits):
    project.write(DECK, CHECK)
    project.write(SCENARIO, edited(SURVEY, *edits))


def balance(project):
    return " ".join(project.run("balance", SCENARIO).stdout.split())


def notes(project):
    return [(each.rule, each.severity) for each in gravepress.check(project.root).diagnostics]


def succeeds_at_best(shuffled, drawn):
    for card in shuffled:
        if drawn and card in "sc":
            return True
        drawn -= bool(drawn) and card != "r"
    return False


@pytest.mark.parametrize("drawn", [1, 2, 3, 5])
def test_both_bounds_are_those_of_playing_out_every_shuffle(drawn):
    for sure, paid, again, blank in product((0, 1), (0, 1), (1, 2), (0, 3)):
        deck = "s" * sure + "c" * paid + "r" * again + "-" * blank
        shuffles = set(permutations(deck))
        least = Fraction(sum("s" in each[:drawn] for each in shuffles), len(shuffles))
        most = Fraction(sum(succeeds_at_best(each, drawn) for each in shuffles), len(shuffles))
        results = Makeup(len(deck), sure, 0, 0, paid, again).results(drawn)
        assert [each.chance for each in results] == [least, most, 1 - least], deck


def test_the_query_gives_both_bounds(project):
    save(project)
    answer = json.loads(project.run("odds", "horror-cards", DECK, "--draw", 1, "--format", "json").stdout)
    assert answer["odds"] == {"success": "1/5", "success_at_best": "1/2", "failure": "4/5"}


def test_a_deck_whose_only_successes_are_paid_for_can_succeed(project):
    project.write(DECK, CHECK.replace("success: true", "success: true, conditional: true"))
    assert notes(project) == []
    answer = json.loads(project.run("odds", "horror-cards", DECK, "--draw", 1, "--format", "json").stdout)
    assert (answer["odds"]["success"], answer["odds"]["success_at_best"]) == ("0", "1/2")


@pytest.mark.parametrize(
    ("has", "cards", "noted"),
    [("French", 3, []), ("french", 3, []), ("French Literature", 2, [("partial-skill", "info")])],
)
def test_only_a_skills_whole_name_gives_a_card(project, has, cards, noted):
    save(project, ("Latin", has), ("skill: Surveying", "skill: French"))
    assert f"Ines Varga ({cards} cards)" in balance(project)
    assert notes(project) == noted


@pytest.mark.parametrize("stat", ["Dexterity minus Strain", "dexterity - strain", "Dexterity less [[Strain]]"])
def test_each_tag_held_takes_a_card_away(project, stat):
    save(project, ("stat: dexterity", f"stat: {stat}"))
    assert notes(project) == []
    report = balance(project)
    assert "53% 93% 47% 0% 0% Ines Varga (3 cards)" in report
    assert "38% 79% 62% 0% 0% Ines Varga, with 1 Strain (2 cards)" in report
    assert "20% 50% 80% 0% 0% Ines Varga, with 2 Strain (1 card)" in report


def test_a_tag_that_no_card_bears_is_an_error(project):
    save(project, ("stat: dexterity", "stat: Dexterity minus Strane"))
    [problem] = project.problems()
    assert (problem.rule, problem.column, "“Strain”" in problem.help) == ("unknown-reference", 23, True)


def test_pages_and_posts_show_the_tag_the_marks_and_both_bounds(project):
    save(project, ("stat: dexterity", "stat: Dexterity minus Strain"))
    project.build(only="html")
    page = visible_text(project.read("build/library/the-survey/keeper.html"))
    assert "3cards53%93%47%" in page.replace(" ", "")
    post = project.run("export", SCENARIO, "--format", "bbcode", "--audience", "keeper").stdout
    assert all("Dexterity minus Strain" in text and "93%" in text for text in (page, post))
    cards = project.run("export", DECK, "--format", "bbcode", "--audience", "keeper").stdout
    for text in (visible_text(project.read("build/library/check/cards.html")), cards):
        assert (text.count("Success, if paid"), text.count("Draw again")) == (1, 1)


@pytest.mark.parametrize("tag", ["Wound", "Wounds"])
def test_wounds_held_agree_with_their_number(project, tag):
    save(project, ("stat: dexterity", f"stat: Dexterity minus {tag}"))
    assert all(words in balance(project) for words in ("with 1 Wound (2 cards)", "with 2 Wounds (1 card)"))


@pytest.mark.parametrize(
    ("skills", "advice"),
    [
        ('"Surveying, Medicine (Cats, Dogs), Law"', ["[Surveying, Medicine (Cats, Dogs), Law]"]),
        ('[Surveying, "Law, Maritime"]', []),
        ('["Law, Maritime"]', []),
    ],
)
def test_skills_that_are_quoted_together_are_shown_as_a_list(project, skills, advice):
    save(project, (re.search(r"skills: .*", SURVEY)[0], f"skills: {skills}"))
    assert [each.help.partition(": ")[2] for each in gravepress.check(project.root).diagnostics] == advice


@pytest.mark.parametrize(
    ("keys", "missing"),
    [
        ('text: "You may take 2 [[Stress]] to succeed."', ["conditional"]),
        ('text: "You may take 2 Stress. If you do, you succeed."', ["conditional"]),
        ("text: Take 1 Stress to draw again.", ["redraw"]),
        ("text: You may draw another card.", ["redraw"]),
        ("text: Draw another Wound. You cannot draw again.", []),
        ("success: true, text: You succeed. You may take 1 Stress.", []),
        ("conditional: false, text: Take care to succeed next time.", []),
    ],
)
def test_an_offer_that_the_odds_would_miss_is_noted(project, keys, missing):
    project.write(DECK, f"{CHECK}  - {{title: Bargain, {keys}}}\n")
    assert notes(project) == [("unmarked-offer", "info")] * len(missing)
    assert [re.search(r"\w+(?=: true)", each.help)[0] for each in gravepress.check(project.root).diagnostics] == missing
