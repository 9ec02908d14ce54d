"""Doubtful text is read rightly, or the doubt is listed."""

import json

import pytest
from import_support import imported, mill, mill_docx, paragraph

from support import visible_text

NOTES = "Keep it turning."
LODGER = "Her lodger."
BAKES = "• +1 if anyone bakes."
CANARY = "+1 for each canary that is saved from the cat in the end"


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("Subtract 1 Skull if she never looks", "-1 Skull if she never looks"),
        ("Add one Skull if she looks", "+1 Skull if she looks"),
        ("Lose half a Skull per lie", "-½ Skull per lie"),
        ("gain two for a song", "+2 for a song"),
        ("If she never looks, deduct a Skull.", "-1 Skull If she never looks"),
        ("Gratuitous content: +1", "+1 Gratuitous content"),
    ],
)
def test_a_modifier_on_the_next_line(project, line, written):
    result = mill(project, (BAKES, f"{CANARY}\n{line}"))
    assert f"  - {CANARY}\n  - {written}\n" in result.text and not result.errors


def test_lines_that_are_joined_are_listed(project):
    result = mill(
        project, (BAKES, f"{CANARY}\nNo Skulls if she flees"), ("tea.", "tea with anyone.\nVillagers gossip.")
    )
    assert "may be its own: “No Skulls if she flees”" in result.said
    assert "“Carter” was taken to include “Villagers gossip.”" in result.said


@pytest.mark.parametrize(
    "text",
    [
        "A dispatcher. Her motto: never look back.",
        "A dispatcher. Motto: never look back.",
        "He is the keeper of the light.",
        "A night driver, forty-two, who does not know how to swim.",
    ],
)
def test_harmless_backgrounds(project, text):
    pc = mill(project, (LODGER, f"{text} Casting: Tall.")).view()["primary_characters"][1]
    assert (pc["background"], pc["casting"]) == (text, "Tall.")


@pytest.mark.parametrize(
    ("secret", "cause"),
    [
        ("He doesn't know he is a ghoul.", "“doesn't know”"),
        ("The keeper makes him a ghoul.", "“The keeper”"),
        ("GK only: a ghoul.", "“GK”"),
        ("Her motto: secretly be a ghoul.", "“secretly”"),
    ],
)
def test_a_secret_is_explained_and_the_casting_kept(project, secret, cause):
    result = mill(project, (LODGER, f"{LODGER} {secret} Casting: Tall. Ghouls are."))
    assert "Background of “Tom Reed”" in result.said and f"because of {cause}" in result.said
    assert "casting: Tall.\n" in result.text and "Ghouls are." in result.sections["notes"]
    assert "ghoul" not in json.dumps([result.view("players"), result.view("handout")]).lower()


def test_anothers_casting_is_not_taken(project):
    assert "casting:" not in mill(project, (LODGER, f"{LODGER} GK only: he lies. Ned: Dead. Casting: A ghoul.")).text


@pytest.mark.parametrize(
    ("typed", "written", "said"),
    [
        ("The combination is\n\n451\n\nand she knows it.\n\nPage 7", "is 451 and she knows it.", "page number: 451."),
        ("Go to number\n13\nHarbour Street.", "Go to number 13 Harbour Street.", "page number: 13."),
        ("Rain.\n\n22\nTales of Flour", "22", "header or footer: “Tales of Flour”"),
    ],
)
def test_lone_numbers_are_kept_and_listed(project, typed, written, said):
    result = mill(project, (NOTES, typed))
    assert written in result.sections["notes"] and said in result.said


def test_only_the_run_of_pages_is_left_out(project):
    result = mill(project, ("grist.", "grist.\n\n7"), (NOTES, f"{NOTES}\n\n451"), ("is sold.", "is sold.\n\n8"))
    assert "page numbers: 7 and 8." in result.said and "451" in result.sections["notes"]


def test_a_kept_number_does_not_end_the_pcs(project):
    assert "Found 2 PCs" in mill(project, ("debts.", "debts.\n\n22")).said


def test_a_lone_number_in_word(project):
    content = mill_docx(f"General Notes: {NOTES}", paragraph("General Notes") + paragraph("31"))
    assert "page number: 31." in imported(project, content, "draft.docx").said


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("A By Ann Lee", "A"),
        ("Stand By Me, by Ann Lee and Bo Chu", "Stand By Me"),
        *((title, title) for title in ("Death by Drowning", "Stand By Me", "Death by Black Water", "Down by the Sea")),
    ],
)
def test_a_byline_after_the_title(project, typed, title):
    text = mill(project, ("The Mill\n\n", f"{typed} ")).text
    assert f"title: {title}\n" in text and ("  - Ann Lee\n" in text) == (typed != title)


def test_lost_ligatures_are_pointed_at(project):
    said = mill(project, ("Act Three", "Act ree"), (NOTES, "e Ferryman nds it.")).said
    assert "as perhaps in “e Ferryman” and “nds”" in said and "lost letters" not in mill(project).said


def test_brackets_after_a_name_go_to_the_keeper_alone(project):
    result = mill(project, ("Tom Reed:", "Tom Reed (the lighthouse keeper):"))
    assert f"background: {LODGER}\n" in result.text and "lighthouse" in result.sections["notes"]


def test_a_wrapped_label_is_read_whole(project):
    result = mill(project, (LODGER, f"{LODGER} His other\njob: a ghoul."))
    assert "ghoul" not in json.dumps(result.view("players"))


def test_an_sc_rated_0_is_worded_plainly(project):
    project.run("new", "The Test")
    project.build("installments/the-test.md", only="html")
    pages = [path.read_text(encoding="utf-8") for path in project.root.glob("build/**/keeper.html")]
    assert any("no modifier for The Stranger" in visible_text(page) for page in pages)
