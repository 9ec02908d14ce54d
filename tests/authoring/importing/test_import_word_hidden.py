"""What Word does not show is kept for the keeper."""

import pytest
from import_support import imported, mill_docx, part, run
from word_support import (
    HIDE,
    SAVED_BY_WORD,
    SHOW,
    cell,
    chart,
    chart_part,
    definition,
    field,
    grid,
    in_list,
    item,
    level,
    p,
    read,
    row,
    smart_art,
    smart_art_part,
    style,
    styled,
    tag,
    text_box,
)

STYLES = "".join(
    [
        style("Aside", HIDE, kind="character"),
        style("Quiet", kind="character", based_on="Aside"),
        style("Quieter", kind="character", based_on="Quiet"),
        style("Told", SHOW, kind="character", based_on="Aside"),
        style("Keeper", HIDE),
        style("KeeperList", based_on="Keeper"),
        style("Ring1", based_on="Ring2"),
        style("Ring2", HIDE, based_on="Ring1"),
        style("Snow", tag("rPr", tag("color", val="FFFFFF")), kind="character"),
        style("Answers", HIDE, kind="table"),
    ]
)
KEEPER = tag("pStyle", val="Keeper")
LODGER = "• Tom Reed: Her lodger."
GHOUL = "He eats ghoulash."
PARTS = {
    "word/styles.xml": part("styles", STYLES),
    "word/diagrams/data1.xml": smart_art_part(GHOUL),
    "word/charts/chart1.xml": chart_part(GHOUL, "", {}),
}
WAYS = {
    "directly": p(LODGER, run(GHOUL, "vanish")),
    "with a closing tag": p(LODGER, tag("r", tag("rPr", tag("vanish", val="true")), tag("t", GHOUL))),
    "and highlighted": p(LODGER, run(GHOUL, 'highlight w:val="yellow"', "vanish")),
    "black highlight": p(LODGER, run(GHOUL, 'highlight w:val="black"')),
    "black shading": p(LODGER, run(GHOUL, 'color w:val="000000"', 'shd w:val="clear" w:fill="0D0D0D"')),
    "red on red": p(LODGER, run(GHOUL, 'color w:val="FF0000"', 'highlight w:val="red"')),
    "white": p(LODGER, run(GHOUL, 'color w:val="ffffff"')),
    "white by its style": p(LODGER, styled(GHOUL, "Snow")),
    "black in a black cell": grid(
        row(LODGER), row(cell(p(run(GHOUL, 'color w:val="000000"')), props=tag("shd", val="solid")))
    ),
    "a speck": p(LODGER, run(GHOUL, 'sz w:val="2"')),
    "character style": p(LODGER, styled(GHOUL, "Aside")),
    "inherited twice": p(LODGER, styled(GHOUL, "Quieter")),
    "paragraph style": p(LODGER) + p(GHOUL, props=KEEPER),
    "inherited paragraph style": p(LODGER) + p(GHOUL, props=tag("pStyle", val="KeeperList")),
    "styles in a ring": p(LODGER) + p(GHOUL, props=tag("pStyle", val="Ring1")),
    "the rest shown": p(run(LODGER, 'vanish w:val="0"'), GHOUL, props=KEEPER),
    "table style": p(LODGER) + grid(row(GHOUL), props=tag("tblStyle", val="Answers")),
    "row": p(LODGER) + grid(row(GHOUL, props=tag("hidden"))),
    "covered cell": grid(row(LODGER), row(cell(GHOUL, props=tag("vMerge")))),
    "in a field": p(LODGER, tag("fldSimple", styled(GHOUL, "Aside"), instr="REF a")),
    "a field's own text": p(LODGER, tag("fldSimple", styled("", "Aside"), instr=f'QUOTE "{GHOUL}"')),
    "the other half of an IF": p(field(tag("r", tag("instrText", "IF 1 = 1 ")) + run(GHOUL), run(LODGER))),
    "in a link": p(LODGER, tag("hyperlink", styled(GHOUL, "Aside"), anchor="a")),
    "in a text box": p(LODGER, text_box(p(styled(GHOUL, "Aside")))),
    "a text box's anchor": p(LODGER, text_box(p(GHOUL), props=HIDE)),
    "a shape switched off": p(LODGER, text_box(p(GHOUL), described='hidden="1"')),
    "an old shape switched off": p(
        LODGER, tag("r", tag("pict", f'<v:rect style="visibility:hidden">{tag("txbxContent", p(GHOUL))}</v:rect>'))
    ),
    "SmartArt": p(LODGER, smart_art("art", HIDE)),
    "chart": p(LODGER, chart("chart", HIDE)),
    "equation": p(LODGER, f"<m:oMath><m:r>{HIDE}<m:t>{GHOUL}</m:t></m:r></m:oMath>"),
    "in what cannot be read": p(LODGER, tag("novelty", styled(GHOUL, "Aside"))),
}


@pytest.mark.parametrize("way", WAYS)
def test_hidden_text_is_for_the_keeper_alone(project, way):
    links = {"art": "diagrams/data1.xml", "chart": "charts/chart1.xml"}
    parts = {name: text for name, text in PARTS.items() if "styles" in name or way[1:].lower() in ("martart", "hart")}
    result = imported(project, mill_docx(LODGER, WAYS[way], parts=parts, links=links), "draft.docx")
    players = str([result.view("players"), result.view("handout")])
    assert "Her lodger." in players and "ghoul" not in players
    assert "ghoulash" in result.sections["notes"].partition("Hidden text:")[2]


def test_text_that_a_style_or_a_run_shows_again_stays_in_place():
    was_hidden = tag("r", tag("rPr", tag("rPrChange", HIDE)), tag("t", "Three"))
    manuscript = read(
        p(styled("One", "Told")),
        p(styled("Two", "Aside", tag("vanish", val="off"))),
        p(was_hidden),
        p("Four", props=HIDE),
        p(run("Five", "webHidden")),
        styles=STYLES,
    )
    assert (manuscript.paragraphs, manuscript.asides) == (["One", "Two", "Three", "Four", "Five"], [])


def test_white_text_on_something_dark_is_ordinary():
    white, dark = run("Seen", 'color w:val="FFFFFF"'), tag("shd", val="clear", fill="1F3864")
    styles = style("Band", tag("pPr", dark)) + style("Title")
    styles += style("Dark", tag("tblStylePr", tag("tcPr", dark), type="firstRow"), kind="table")
    manuscript = read(
        p(run("Seen", 'color w:val="FFFFFF"', 'highlight w:val="black"')),
        *(p(white, props=each) for each in (dark, tag("pStyle", val="Band"), tag("pStyle", val="Title"))),
        p("Seen", props=tag("shd", fill="000000")),
        grid(row(cell(p(white), props=dark))),
        grid(row(cell(p(white))), props=tag("tblStyle", val="Dark")),
        p(text_box(p(white))),
        p("Seen", run(" ", 'color w:val="FFFFFF"'), "too"),
        styles=styles,
    )
    assert manuscript.asides == [] and manuscript.paragraphs[-1] == "Seen too"
    page = part("document", tag("background", color="000000") + tag("body", p(white), p("Too")))
    assert read(parts={"word/document.xml": page}).paragraphs == ["Seen", "Too"]


def test_two_hidden_styles_cancel_out_only_in_a_file_from_word():
    twice = p("Open") + p(styled("Twice", "Aside"), props=KEEPER)
    assert read(twice, styles=STYLES, parts=SAVED_BY_WORD).paragraphs == ["Open", "Twice"]
    assert read(twice, styles=STYLES).asides == ["Hidden text: Twice"]


@pytest.mark.parametrize(
    "default",
    [tag("docDefaults", tag("rPrDefault", HIDE)), style("Normal", HIDE, default=1)],
    ids=["document", "style"],
)
def test_text_may_be_hidden_by_default(default):
    manuscript = read(p("Dark"), p("Light", props=tag("pStyle", val="Shown")), styles=default + style("Shown", SHOW))
    assert (manuscript.paragraphs, manuscript.asides) == (["Light"], ["Hidden text: Dark"])


@pytest.mark.parametrize(
    ("where", "look", "hidden"),
    [
        ("lastCol", tag("tblLook", lastColumn=1), "bdf"),
        ("lastCol", tag("tblLook", val="0100"), "bdf"),
        ("lastCol", tag("tblLook", val="04A0"), ""),
        ("firstRow", "", "ab"),
        ("band2Horz", tag("tblLook", firstRow=1), "ef"),
        ("seCell", tag("tblLook", lastRow=1, lastColumn=1), "f"),
    ],
)
def test_a_table_style_hides_only_the_part_that_it_names(where, look, hidden):
    styles = style("Base", tag("tblStylePr", HIDE, type=where), kind="table") + style(
        "Quiz", kind="table", based_on="Base"
    )
    table = grid(row("a", "b"), row("c", "d"), row("e", "f"), props=tag("tblStyle", val="Quiz") + look)
    assert read(table, styles=styles).asides == [f"Hidden text: {letter}" for letter in hidden]


def test_hidden_pieces_keep_their_words_apart_and_their_links_and_numbers():
    link = f'<w:hyperlink r:id="site">{run("map", "vanish")}</w:hyperlink>'
    manuscript = read(
        p(run("rope", "vanish"), "Open", run("knife", "vanish"), " door", link),
        item("Porch"),
        p("Vault", props=KEEPER + in_list()),
        item("Nave"),
        styles=STYLES,
        numbering=definition(1, level(0)),
        links={"site": "https://example.org/"},
    )
    assert manuscript.paragraphs == ["Open door", "1. Porch", "3. Nave"]
    assert manuscript.asides == ["Hidden text: rope knife [map](https://example.org/)", "Hidden text: 2. Vault"]


def test_a_hidden_row_leaves_no_gap():
    table = grid(row("a", "b"), row("c", "d", props=tag("hidden")), row("e", "f"))
    assert read(table).paragraphs == ["| a | b |\n| --- | --- |\n| e | f |"]
