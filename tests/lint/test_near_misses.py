"""What is nearly a keeper's note fails closed, and what is nearly markup is read as meant or pointed out."""

import pytest

import gravepress
from marking import assert_fault, clean_export, front, handout, story
from support import DRAWING


@pytest.mark.parametrize(
    "typed",
    [
        "> ‸[!note] GM only\n> A forgery.",
        "‸> **Keeper:** a forgery.",
        "### ‸Keeper's notes\n\nA forgery.",
        "‸Signed.^[A forgery.]",
        "‸```\ngoal: Spot the forgery\ntrait: brains\n```",
        "> [!keeper]\n> A forgery.\n\n‸> A bad one.",
    ],
)
def test_a_keepers_note_in_another_dress_is_refused_in_a_handout(project, typed):
    assert_fault(project, "unsafe-handout", handout(typed))


def test_a_lighthouse_keeper_may_write_a_letter(project):
    assert clean_export(
        project, handout("### The keeper of the light\n\n> Keeper of the light, I remain.\n\nKeeper: J. Vane")
    )


@pytest.mark.parametrize(("in_story", "is_shown"), [("Fog.", True), ("Fog.[^1]", False)])
def test_a_footnote_that_the_story_also_calls_for_is_the_keepers(project, in_story, is_shown):
    project.ferry(story(in_story), handout("Signed.[^1]\n\n[^1]: Illegibly."))
    assert ("Illegibly" in str(project.export("--audience", "handout"))) == is_shown


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("•\tRope\n•\tLamp", "- Rope\n- Lamp"),
        ("| A | B |\n|—|—|\n| 1 | 2 |", "| A | B |\n| --- | --- |\n| 1 | 2 |"),
        ("```\n• Rope\n```", "~~~~\n• Rope\n~~~~"),
        ("### The Roof\n\n[[Act Two#The Roof|up]]", "### The Roof\n\n[[The Roof|up]]"),
    ],
)
def test_pasted_marks_are_read_as_meant(project, typed, expected):
    assert clean_export(project, story(typed))["sections"][4]["text"].startswith(expected)


@pytest.mark.parametrize(
    "typed",
    [
        "| A | B |\n| 1 | 2 |",
        "'''intention\ngoal: Swim\n'''",
        "```\ngoal: Swim\n```",
        "The [Deckhand]] waits.",
        "It is ==cold==.",
        "Cold.^[Very.]",
        "> [!read-alod]\n> Cold.",
    ],
)
def test_markup_that_will_print_as_typed_is_pointed_out(project, typed):
    project.ferry(story(typed))
    assert [(each.rule, each.severity) for each in gravepress.check().diagnostics] == [("stray-markup", "info")]


def test_dice_in_brackets_make_a_roll_table(project):
    project.ferry(("| d6 |", "| Roll (1d6) |"), ("| 4-5 |", "| 5 |"))
    assert project.rules() == ["table-gap"]


@pytest.mark.parametrize("edit", [story("![A map](Old%20Map.svg)"), front("cover: old map.svg")])
def test_a_picture_in_another_folder_is_found_for_the_writer(project, edit):
    project.write("installments/attachments/Old Map.svg", DRAWING)
    project.ferry(edit)
    (problem,) = project.problems()
    assert (problem.rule, "“attachments/Old Map.svg”" in problem.help) == ("missing-file", True)


def test_check_finds_a_misspelt_theme_and_says_what_it_skipped(project):
    project.write("my-look/theme.css", "")
    project.write("gravepress.yaml", "theme: my-lok")
    project.write("installments/story.md.txt", "")
    said = project.run("check").stdout
    assert "did you mean “my-look”" in said
    assert "Skipped story.md.txt" in said
