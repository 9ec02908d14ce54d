"""What stands beside a Word file's text: text boxes, the keeper's styles and labels, and a table of contents."""

import pytest
from import_support import MILL, docx, imported, mill_docx, paragraph, part, run
from word_support import cell, field, grid, p, read, row, style, styled, tag, text_box

LINES = [line for line in MILL.split("\n") if line]
LODGER, SECRET = "• Tom Reed: Her lodger.", "He eats ghoulash."
STYLES = "".join(
    [
        *(style(name) for name in ("GM Only", "toc 1", "heading 2")),
        style("Heir", based_on="GM Only"),
        style("KeeperSecret", kind="character"),
        style("Spoilers", kind="table"),
    ]
)
PARTS = {"word/styles.xml": part("styles", STYLES)}
GM, HEIR, TOC = (tag("pStyle", val=name) for name in ("GM Only", "Heir", "toc 1"))
KEEPERS = {
    "paragraph style": p(LODGER) + p(f"• Ben Roe: {SECRET}", props=GM),
    "inherited style": p(LODGER) + p(f"• Ben Roe: {SECRET}", props=HEIR),
    "character style": p(f"{LODGER} ", styled(SECRET, "KeeperSecret")),
    "table style": p(LODGER) + grid(row(f"• Ben Roe: {SECRET}"), props=tag("tblStyle", val="Spoilers")),
    "hidden label": p(f"{LODGER} ", run("GM ", "vanish"), run("only: ", "vanish", "b"), SECRET),
    "white label": p(f"{LODGER} ", run("Secret: ", 'color w:val="FFFFFF"'), SECRET),
    "hidden label after": p(LODGER) + p(f"• Ben Roe: {SECRET}", run(" (GM only)", "vanish")),
    "hidden label above": p(LODGER) + p(run("GM only:", "vanish")) + p(f"• Ben Roe: {SECRET}"),
    "text box": p(LODGER, text_box(p(f"• Ben Roe: {SECRET}"))),
}


@pytest.mark.parametrize("way", KEEPERS)
def test_what_is_set_apart_is_for_the_keeper_alone(project, way):
    result = imported(project, mill_docx(LODGER, KEEPERS[way], parts=PARTS), "draft.docx")
    players = str([result.view("players"), result.view("handout")])
    assert "Her lodger." in players and "ghoul" not in players
    assert result.text.count(SECRET) == 1 and result.errors == []


def test_the_keepers_style_makes_one_box_in_its_place():
    table = grid(*(row(*(cell(p(text, props=GM)) for text in texts)) for texts in ("ab", "cd")))
    manuscript = read(p("Go."), p("One.", props=GM), p(), p("Two.", props=HEIR), p("On."), table, styles=STYLES)
    assert manuscript.paragraphs == [
        *("Go.", "> [!keeper]\n> One.\n>\n> Two.", "On."),
        "> [!keeper]\n>\n> | a | b |\n> | --- | --- |\n> | c | d |",
    ]


def test_a_hidden_label_over_hidden_text_costs_nothing_that_is_shown():
    manuscript = read(p(run("GM only:", "vanish")), p(run(SECRET, "vanish")), p("Go."))
    assert manuscript.paragraphs == ["Go."]


@pytest.mark.parametrize("is_alone", [False, True])
def test_a_text_box_at_a_pcs_name_is_not_the_background(project, is_alone):
    box = text_box(p(SECRET))
    name = (
        paragraph("Tom Reed", style="heading 2") + p(box) if is_alone else paragraph("Tom Reed", box, style="heading 2")
    )
    body = "".join(name + p("Her lodger.") if line == LODGER else p(line) for line in LINES if "Ida" not in line)
    result = imported(project, docx(body), "draft.docx")
    players = str(result.view("players"))
    assert "Her lodger." in players and "ghoul" not in players and SECRET in result.sections["notes"]


@pytest.mark.parametrize("anchor", ["Act Two: It turns.", ""])
def test_a_text_box_that_mentions_a_part_does_not_start_it(project, anchor):
    body = p("Act Two: It turns.") * (not anchor) + p(anchor, text_box(p("Act Three"), p("Hint at it."))) + p("Still.")
    result = imported(project, mill_docx("Act Two: The Stone turns by itself.", body), "draft.docx")
    assert "It turns.\n\n> [!note] Act Three\n> Hint at it.\n\nStill." in result.text


def label_in_a_box(line):
    label, colon, rest = line.partition(":")
    return p(line) if line[0] == "•" else p(text_box(p(label + colon))) + p(rest)


LAYOUTS = {
    "one box": p(text_box(*map(p, LINES))),
    "a box for each line": p(*(text_box(p(line)) for line in LINES)),
    "labels": "".join(map(label_in_a_box, LINES)),
    "a cover": p(LINES[0], text_box(p(LINES[2]), p(LINES[1]))) + "".join(map(p, LINES[3:])),
    **{
        line: "".join(p(text_box(p(each))) if each == line else p(each) for each in LINES)
        for line in (LINES[0], LINES[1], LODGER, "Act One: The Carter brings it.")
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_text_boxes_that_only_lay_out_the_story_change_nothing(project, layout):
    plain = imported(project, docx("".join(map(p, LINES))), "draft.docx").text
    assert imported(project, docx(LAYOUTS[layout]), "draft.docx").text == plain


ENTRIES = ["Quick Summary 1", "Act One 2", "Act Two 3"]
BEGIN, END = field(r'TOC \o "1-3" \h', run("@")).split(run("@"))
GALLERY = tag("sdtPr", tag("docPartObj", tag("docPartGallery", val="Table of Contents")))
CONTENTS = {
    "field": p(BEGIN, ENTRIES[0]) + p("Act One ", field("PAGEREF a", run("2"))) + p(ENTRIES[2]) + p(END, "Go on"),
    "frame": tag("sdt", GALLERY, tag("sdtContent", *map(p, ENTRIES))) + p("Go on"),
    "styles": "".join(p(each, props=TOC) for each in ENTRIES) + p("Go on"),
}


@pytest.mark.parametrize("way", CONTENTS)
def test_a_table_of_contents_is_left_out_and_listed(way):
    manuscript = read(p("The Mill"), p("Contents"), CONTENTS[way], styles=STYLES)
    assert (manuscript.paragraphs, manuscript.asides) == (["The Mill", "Go on"], [])
    assert manuscript.dropped == ["A table of contents: “Contents”, “Quick Summary 1”, “Act One 2” and “Act Two 3”."]


def test_the_story_is_never_taken_for_a_table_of_contents():
    manuscript = read(p("It is dark.", props=TOC), p(BEGIN), p("No end"), styles=STYLES)
    assert (manuscript.paragraphs, manuscript.dropped) == (["It is dark.", "No end"], [])
