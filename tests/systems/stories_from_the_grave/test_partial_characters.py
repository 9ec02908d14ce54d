"""Characters of whom the writer gives only part."""

import pytest

import gravepress
from support import FERRY_OUT, FERRY_PATH

DESCRIPTORS = "    descriptors:\n      brains: [Triage, Counts everything]\n      guts: [Has seen worse]\n"
FLAWS = "    flaws:\n      tongue: Says what she thinks\n"


def notes(project):
    return [(each.rule, each.severity) for each in gravepress.check(project.root).diagnostics]


def test_descriptors_and_flaws_left_to_the_player_are_blanks(project):
    project.ferry((DESCRIPTORS + FLAWS, ""))
    assert project.build(FERRY_PATH, only="html").diagnostics == ()
    page = project.read(f"{FERRY_OUT}/players.html")
    blanks = ("Brains Descriptor 1", "Brains Descriptor 2", "Tongue Flaw 1", "Guts Descriptor 1")
    assert all(f"Odile Marsh: {blank}" in page for blank in blanks)
    assert "Odile Marsh: Flesh" not in page
    assert "Odile Marsh: Guts Descriptor 2" not in page


def test_descriptors_without_the_flaw_are_still_a_mistake(project):
    project.ferry((FLAWS, ""))
    assert project.rules() == ["flaw-count"]


@pytest.mark.parametrize("traits", ["F4", "{flesh: 4}"])
def test_a_principals_missing_trait_is_0(project, traits):
    project.ferry(("F4, B2, T0, G3", traits))
    assert notes(project) == [("missing-trait", "info")]
    pilot = project.export()["supporting_characters"][1]
    assert {name.lower(): rating for name, rating in pilot["traits"].items()} == {
        "flesh": 4, "brains": 0, "tongue": 0, "guts": 0,
    }  # fmt: skip


@pytest.mark.parametrize("traits", ["{brains: 2, tongue: -1, guts: 1}", "B2, T-1, G1"])
def test_a_pc_needs_all_four(project, traits):
    project.ferry(("{flesh: 0, brains: 2, tongue: -1, guts: 1}", traits))
    assert len(project.problems()) == 1


def test_a_mundane_sc_with_an_ability_is_noted(project):
    project.ferry(("    rating: 1\n", "    rating: 1\n    special_abilities: {Whistle: 2}\n"))
    assert notes(project) == [("mundane-ability", "info")]


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("His Undertow special ability of 2 drags", ["stat-mismatch"]),
        ("His Undertow (rated 2) drags", ["stat-mismatch"]),
        ("His Undertow special ability of 4 drags", []),
        ("He uses his Undertow ability 2 decks away, and drags", []),
    ],
)
def test_a_rating_is_checked_in_the_books_phrasing(project, words, rules):
    project.ferry(("His Undertow 4 drags", words))
    assert project.rules() == rules
