"""Which rolls Motive and Flow help, and the biggest of Big Rolls."""

import json
from fractions import Fraction
from itertools import product

import pytest
from night_shift import PATH, rolling, save

import gravepress


def last_roll(project):
    report = " ".join(project.run("balance", PATH).stdout.split())
    return report.partition("Tear the rail")[2].partition("The cast")[0]


@pytest.mark.parametrize("reason", ["flow: true", "motive: Bea", "motive: true"])
@pytest.mark.parametrize(
    ("rolled", "dice", "is_action"),
    [
        ("action: force", "4 dice", True),
        ("weapon: Bolt gun", "4 dice", True),
        ("reaction: withstand", "3 dice", False),
        ("luck: 2", "2 dice", False),
    ],
)
def test_motive_and_flow_add_a_die_only_to_an_action(project, reason, rolled, dice, is_action):
    save(project, rolling(rolled, reason))
    assert f"({dice})" in last_roll(project)
    found = [(each.rule, each.severity) for each in gravepress.check(project.root).diagnostics]
    assert found == ([] if is_action else [("action-only", "info")])


def test_luck_in_place_of_a_torn_action_has_no_flow(project):
    save(project, rolling("action: force", "flow: true"))
    assert "Luck, if torn off (1 die)" in last_roll(project)


def test_the_director_may_still_grant_advantage_to_a_reaction(project):
    save(project, rolling("reaction: withstand", "advantage: true"))
    assert "Bea Okoro (4 dice)" in last_roll(project)


@pytest.mark.parametrize(("rolled", "is_shown"), [("action: force", True), ("reaction: react", False)])
def test_a_roll_is_printed_with_flow_only_if_it_counts(project, rolled, is_shown):
    save(project, rolling(rolled, "flow: true"))
    post = project.run("export", PATH, "--format", "bbcode", "--audience", "keeper").stdout
    assert ("[b]Flow[/b]: Advantage" in post) == is_shown


@pytest.mark.parametrize("need", [4, 5, 6])
def test_a_big_roll_may_need_more_than_three(project, need):
    throws = list(product(range(1, 7), repeat=5))
    counted = Fraction(sum(sum(die >= 5 for die in dice) >= need for dice in throws), len(throws))
    answer = project.run("odds", "sacrifice", "--dice", 5, "--need", need, "--format", "json")
    assert Fraction(json.loads(answer.stdout)["odds"]["success"]) == counted
