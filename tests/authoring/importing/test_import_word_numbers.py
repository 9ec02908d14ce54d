"""Lists and headings keep the numbers that Word shows."""

import pytest
from import_support import OUT, imported, mill_docx, part
from word_support import (
    SAVED_BY_WORD,
    cell,
    definition,
    grid,
    in_list,
    item,
    level,
    p,
    read,
    row,
    style,
    tag,
    text_box,
    use,
)

from support import visible_text

OUTLINE = definition(1, level(0), level(1), level(2))


def test_a_list_counts_on_past_other_paragraphs_and_other_lists():
    numbering = OUTLINE + definition(2, level(0, start=7))
    written = read(item("Porch"), p("Wet."), item("Crypt", 2), item("Nave"), item("Plain", 0), numbering=numbering)
    assert written.paragraphs == ["1. Porch", "Wet.", "7. Crypt", "2. Nave", "Plain"]


def test_a_second_use_of_a_list_counts_on_unless_it_restarts():
    restart = tag("lvlOverride", tag("startOverride", val=5), ilvl=0)
    letters = tag("lvlOverride", level(0, "upperLetter"), ilvl=0)
    numbering = OUTLINE + use(2, 1) + use(3, 1, restart) + use(4, 1, letters)
    written = read(*(item("x", number) for number in (1, 2, 3, 3, 4)), numbering=numbering)
    assert written.paragraphs == ["1. x", "2. x", "5. x", "6. x", "G. x"]


def test_a_level_restarts_under_each_parent_unless_told_not_to():
    def labels(more):
        numbering = definition(1, level(0, text="%1:"), level(1, "lowerLetter", "%1%2", more=more))
        return [
            each[:-2] for each in read(*(item("x", 1, at) for at in (0, 1, 1, 0, 1)), numbering=numbering).paragraphs
        ]

    assert labels("") == ["1:", "1a", "1b", "2:", "2a"]
    assert labels(tag("lvlRestart", val=0)) == ["1:", "1a", "1b", "2:", "2c"]


@pytest.mark.parametrize(
    ("form", "text", "start", "label"),
    [
        ("decimal", "Room %1:", 3, "Room 3:"),
        ("decimal", "(%1)", 0, "(0)"),
        ("decimal", "[%1]", 2, "\\[2\\]"),
        ("decimal", "#%1", 2, "\\#2"),
        ("decimalZero", "%1.", 7, "07\\."),
        ("lowerLetter", "%1)", 28, "bb)"),
        ("upperRoman", "%1.", 1949, "MCMXLIX."),
        ("lowerRoman", "%1.", 999_999_999, "999999999."),
        ("ordinal", "%1 night", 112, "112th night"),
        ("ordinal", "%1 night", 23, "23rd night"),
        ("cardinalText", "Day %1", 42, "Day Forty-two"),
        ("ordinalText", "%1 Seal", 20, "Twentieth Seal"),
        ("ordinalText", "%1 Seal", 12, "Twelfth Seal"),
        ("decimalEnclosedCircle", "%1", 3, "③"),
        ("none", "Clue:", 1, "Clue:"),
        ("bullet", "Clue:", 1, "Clue:"),
        ("bullet", "o", 1, "-"),
        ("japaneseCounting", "%1.", 4, "4."),
    ],
)
def test_a_label_is_written_as_word_shows_it(form, text, start, label):
    manuscript = read(item("x"), numbering=definition(1, level(0, form, text, start)))
    assert (manuscript.paragraphs, manuscript.asides) == ([f"{label} x"], [])


def test_a_list_with_no_start_begins_where_its_program_begins_it():
    numbering = definition(1, tag("lvl", tag("numFmt", val="decimal"), ilvl=0))
    assert read(item("x"), numbering=numbering).paragraphs == ["1. x"]
    assert read(item("x"), numbering=numbering, parts=SAVED_BY_WORD).paragraphs == ["0. x"]


def test_styles_number_headings_and_paragraphs():
    numbering = definition(
        1,
        level(0, "upperRoman", more=tag("pStyle", val="heading 1")),
        level(1, text="%1.%2", more=tag("pStyle", val="heading 2") + tag("isLgl")),
    ) + definition(2, tag("numStyleLink", val="Rooms")) + definition(3, level(0, text="Room %1:"))  # fmt: skip
    styles = [
        *(style(name, tag("pPr", tag("numPr", tag("numId", val=1)))) for name in ("heading 1", "heading 2")),
        style("Rooms", tag("pPr", in_list(3)), kind="numbering"),
        style("Room", tag("pPr", in_list(2))),
        style("Dark room", based_on="Room"),
    ]
    used = ["heading 1", "heading 1", "heading 2", "Room", "Dark room"]
    blocks = [p("x", props=tag("pStyle", val=name)) for name in used]
    unnumbered = p("x", props=tag("pStyle", val="heading 1") + in_list(0))
    written = read(*blocks, unnumbered, styles="".join(styles), numbering=numbering)
    assert written.paragraphs == ["## I. x", "## II. x", "### 2.1 x", "Room 1: x", "Room 2: x", "## x"]


def test_cells_are_numbered_even_when_empty():
    table = grid(row("d6", "Sound"), row(cell(item("")), "Hum"), row(cell(item("or more")), "Thud"))
    written = read(table, item("After"), numbering=OUTLINE)
    assert written.paragraphs == ["| d6 | Sound |\n| --- | --- |\n| 1. | Hum |\n| 2. or more | Thud |", "3. After"]


def test_deleted_items_and_text_boxes_take_no_number_from_the_text():
    gone = p(tag("del", tag("r", tag("delText", "Gone"))), props=in_list() + tag("rPr", tag("del")))
    written = read(item("a"), gone, p(text_box(item("boxed"))), item("b"), numbering=OUTLINE)
    assert written.paragraphs == ["1. a", "> [!note]\n> 1. boxed", "2. b"]


def test_the_printed_page_has_the_same_numbers(project):
    numbering = "".join(
        [
            definition(1, level(0, start=99), level(1, start=4), level(2, "lowerLetter", "%3)")),
            *(definition(number, level(0)) for number in (2, 3)),
        ]
    )
    places = [("Porch", 1, 0), ("Nave", 1, 0), ("Pew", 1, 1), ("Hymn", 1, 2), ("Font", 1, 1)]
    places += [("Oar", 2, 0), ("Rope", 3, 0), ("Bell", 3, 0)]
    body = p("General Notes") + "".join(item(*each) for each in places)
    parts = {"word/numbering.xml": part("numbering", numbering)}
    result = imported(project, mill_docx("General Notes: Keep it turning.", body, parts=parts), "draft.docx")
    project.build(OUT, only="html")
    page = project.read("build/library/out/keeper.html")
    assert "a) Hymn" in visible_text(page) and "<pre" not in page
    for printed in ("99. Porch", "100. Nave", "4. Pew", "5. Font", "1. Oar", "1. Rope", "2. Bell"):
        assert printed in result.sections["notes"]
