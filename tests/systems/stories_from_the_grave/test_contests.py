"""PC against PC, with the chances of both rolls together."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from enumeration import chances, game_ending, shown

from pdfs import page_texts
from support import FERRY_OUT, FERRY_PATH, visible_text

DECKHAND = "trait: tongue\nagainst: Deckhand\n"
WIM = "to the far shore.\n"
WIMS_TRAITS = (WIM, f"{WIM}    traits: {{flesh: 0, brains: -1, tongue: 2, guts: 1}}\n")
TONGUE_AGAINST_GUTS = (DECKHAND, "trait: tongue\nwho: Wim Tanner\nagainst: Odile Marsh\nusing: guts\n")
ODILES_TRAITS = ", traits: {flesh: 0, brains: 2, tongue: -1, guts: 1}"
HEADER = f"""---
title: The Last Ferry
frame: hapless
primary_characters:
  - {{name: Odile Marsh, background: A nurse.{ODILES_TRAITS}}}
  - {{name: Wim Tanner, background: A clerk., traits: {{flesh: 0, brains: -1, tongue: 2, guts: 1}}}}
skull_modifiers: [+½ for each PC who dies., +½ for each lie., +1 if the boat sinks.]
---
## Quick Summary

They fight.

## Intro

Welcome.

"""
RESULTS = ("wins", "partly_wins", "draw", "both_fail", "partly_loses", "loses")
# By the other PC's band, then the roller's.
TABLE = {
    "failure": {"failure": "both_fail", "partial": "partly_wins", "success": "wins"},
    "partial": {"failure": "partly_loses", "partial": "draw", "success": "wins"},
    "success": {"failure": "loses", "partial": "loses", "success": "draw"},
}


def joint(own, other):
    found = Counter()
    for (mine, first), (theirs, second) in product(own.items(), other.items()):
        found[TABLE[theirs][mine]] += first * second
    return [found[result] for result in RESULTS]


def figures(own, other):
    return " ".join(map(shown, joint(chances(own), chances(other))))


def balance(project):
    return " ".join(project.run("balance", FERRY_PATH).stdout.split())


def post(project):
    return project.run("export", FERRY_PATH, "--format", "bbcode", "--audience", "keeper").stdout


@pytest.mark.parametrize(("own", "other"), [(2, 1), (0, 0), (-2, 1)])
def test_the_query_gives_the_joint_chances(project, own, other):
    asked = ("--rating", own, "--modifier", 1, "--against", other, "--format", "json")
    answer = json.loads(project.run("odds", "stories-from-the-grave", *asked).stdout)["odds"]
    assert [Fraction(answer[result]) for result in RESULTS] == joint(chances(own, 1), chances(other))


def test_tongue_meets_guts_in_balance_on_the_page_in_a_post_and_in_print(project):
    project.ferry(WIMS_TRAITS, TONGUE_AGAINST_GUTS)
    assert f"{figures(2, 1)} Tongue 2 (Wim Tanner) against Guts 1 (Odile Marsh)" in balance(project)
    assert project.build(FERRY_PATH, paper="letter", strict=True).diagnostics == ()
    printed = " ".join(page_texts(project.root / FERRY_OUT / "the-last-ferry-keeper-letter.pdf"))
    for text in (visible_text(project.read(f"{FERRY_OUT}/keeper.html")), printed):
        assert "".join(f"Tongue 2 v Guts 1 {figures(2, 1)}".split()) in "".join(text.split())
    assert "they roll [b]Guts[/b]" in post(project)
    assert all(figure in post(project) for figure in figures(2, 1).split())


def test_obstacles_are_the_rollers_and_the_same_trait_opposes_by_default(project):
    project.ferry(WIMS_TRAITS, (DECKHAND, "trait: tongue\nagainst: Odile Marsh\nobstacles: 1\n"))
    assert f"{figures(1, -1)} Tongue 2 (Wim Tanner) against Tongue -1 (Odile Marsh)" in balance(project)


def test_a_rivals_rating_may_be_changed_for_once(project):
    project.ferry(WIMS_TRAITS, TONGUE_AGAINST_GUTS, ("using: guts", "using: {guts: -1}"))
    assert project.problems() == []
    assert figures(2, -1) in balance(project)


def test_traits_that_a_player_will_choose_are_each_tried(project):
    project.ferry(TONGUE_AGAINST_GUTS)
    report = balance(project)
    assert all(f"{figures(rating, 1)} Tongue {rating} (if chosen)" in report for rating in (-1, 0, 1, 2))


def test_many_pairs_are_printed_as_a_grid(project):
    third = (WIM, f"{WIM}  - {{name: Ada Quill, background: A stowaway.}}\n")
    project.ferry(third, ("players: 2", "players: 3"), (DECKHAND, "trait: tongue\nagainst: Ada Quill\nusing: guts\n"))
    project.build(FERRY_PATH, only="html")
    cells = [joint(chances(2), chances(other)) for other in (-1, 0, 1, 2)]
    row = " ".join(f"{shown(sum(cell[:2]))} / {shown(sum(cell[4:]))}" for cell in cells)
    assert f"Tongue 2 {row}" in visible_text(project.read(f"{FERRY_OUT}/keeper.html"))


def test_a_pc_cannot_oppose_with_what_they_lack(project):
    project.ferry(TONGUE_AGAINST_GUTS, ("using: guts", "using: Undertow"))
    assert project.rules() == ["unknown-reference"]


def test_an_opponent_at_risk_is_told_of_in_a_whole_sentence(project):
    project.ferry(("at_risk: pc", "at_risk: opponent"))
    sentence = f"If the PC succeeds, the opponent’s chance of Game Ending is {shown(game_ending(3))}."
    assert sentence in post(project)
    assert sentence in balance(project)


def duel(at_risk):
    keys = f"trait: tongue\nwho: Wim Tanner\nagainst: Odile Marsh\nusing: guts\ngrave: true\nat_risk: {at_risk}\n"
    return (
        f"{HEADER}## Act One\n\nCalm.\n\n## Act Two\n\nCalm.\n\n## Act Three\n\n```intention\ngoal: Duel\n{keys}```\n"
    )


def ending(own, other, tokens=0, boost=0):
    """Both fail, partly loses, or loses; and then the table."""
    return sum(joint(chances(own, boost), chances(other))[3:]) * game_ending(3, tokens)


@pytest.mark.parametrize("at_risk", ["pc", "opponent", "both"])
def test_a_grave_contest_can_end_whoever_is_at_risk_and_does_not_win_or_draw(project, at_risk):
    project.write(FERRY_PATH, duel(at_risk))
    report = balance(project)
    for name, own, other, is_safe in (("Wim Tanner", 2, 1, "opponent"), ("Odile Marsh", 1, 2, "pc")):
        through = (1 if at_risk == is_safe else 1 - ending(own, other, tokens) for tokens in (0, 2, 4, 6))
        assert f"{' '.join(map(shown, through))} {name}" in report
    assert (f"{shown(ending(2, 1))} {shown(ending(2, 1, 2, 2))} 0% Wim Tanner" in report) == (at_risk != "opponent")
    for text in (report, post(project)):
        assert (f"with no tokens, is {shown(ending(1, 2))}" in text) == (at_risk != "pc")
    assert (f"[b]{shown(ending(2, 1))}[/b]" in post(project)) == (at_risk != "opponent")


def test_a_rival_whose_traits_are_open_gives_a_range_and_print_gives_the_worst(project):
    project.write(FERRY_PATH, duel("pc").replace(ODILES_TRAITS, ""))
    assert f"{shown(ending(2, -1))[:-1]}–{shown(ending(2, 2))}" in balance(project)
    assert all(words in post(project) for words in (f"[b]{shown(ending(2, 2))}[/b]", "against the strongest rating"))


def test_a_skull_modifier_for_each_pc_has_a_box_for_each(project):
    project.write(FERRY_PATH, duel("pc"))
    project.build(FERRY_PATH, only="html")
    page = project.read(f"{FERRY_OUT}/keeper.html")
    boxes = re.findall(r'<span class="boxes">(.*?)<b>', page.partition('id="run-skulls"')[2], re.DOTALL)
    assert [each.count("<input") for each in boxes[:3]] == [2, 4, 1]
