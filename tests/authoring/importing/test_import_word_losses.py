"""Each word of a Word file is written once: in its place, or else under “Not placed”."""

import io
import zipfile

import pytest
from import_support import docx, imported, mill_docx, part, run
from word_support import (
    cell,
    chart,
    chart_part,
    drawing,
    drawn_text,
    drop_cap,
    field,
    grid,
    math,
    p,
    read,
    row,
    ruby,
    smart_art,
    smart_art_part,
    style,
    tag,
    text_box,
)

from gravepress.authoring.importing.word import writing
from gravepress.authoring.importing.word.reading import read_word
from gravepress.core.problems import UsageError

CHOICES = "".join(tag("listEntry", val=each) for each in ("dawn", "dusk"))
FRACTION = math("f", math("num", "a+b"), math("den", "2"))
IN_A_LINE = {
    "Seven": tag("fldSimple", run("Seven"), instr=r"REF room \h"),
    "**3 May** 1931": field(r'DATE \@ "d MMMM yyyy"', run("3 May", "b"), run(" 1931")),
    "Ada": field(tag("r", tag("instrText", "IF ")) + field("QUOTE x") + tag("r", tag("instrText", "= 1")), run("Ada")),
    "1 2 VII": run(" ").join([field("SEQ map", run("1")), field("SEQ map"), field(r"SEQ map \r 7 \* ROMAN")]),
    "dusk": field("FORMDROPDOWN", form=tag("ddList", tag("result", val=1), CHOICES)),
    "☒": field("FORMCHECKBOX", form=tag("checkBox", tag("default", val=0), tag("checked"))),
    "☐": field("FORMCHECKBOX", form=tag("checkBox", tag("default", val=1), tag("checked", val=0))),
    "Nobody": field("FORMTEXT", form=tag("textInput", tag("default", val="Nobody"))),
    "Type a name": field("MACROBUTTON NoMacro Type a name"),
    "✂": field(r'SYMBOL 34 \f "Wingdings" \s 12'),
    "1/2": field(r"EQ \f(1,2)"),
    "(1,5)/(√(3, x+1))": field(r"eq \F(1,5;\r(3,x+1)) \* MERGEFORMAT"),
    "x^2 + (1,000)/y": field(r"EQ x\s\up 8(2) + \f(1\,000, y)"),
    "☒ Armed": tag("sdt", tag("sdtPr", tag("alias", val="x")), tag("sdtContent", run("☒"))) + run(" Armed"),
    "Leeds": tag("smartTag", tag("smartTagPr"), tag("dir", tag("bdo", run("Leeds")))),
    "5μm": run("5") + tag("r", tag("sym", font="Symbol", char="F06D")) + run("m"),
    "α": tag("r", tag("rPr", tag("rFonts", ascii="Symbol")), tag("t", "\uf061")),
    "x<br>\ny z": tag("r", tag("t", "x"), tag("cr"), tag("t", "y"), tag("ptab"), tag("t", "z")),
    "鬼 (oni)": ruby(run("鬼"), run("oni")),
    "(a+b)/2=3x^2": math("oMath", FRACTION, "=3", math("sSup", math("e", "x"), math("sup", "2"))),
    "√(n)(a\\|b)": math("oMath", math("rad", math("deg"), math("e", "n")), math("d", math("e", "a"), math("e", "b"))),
    "moved": tag("moveFrom", run("moved")) + tag("del", tag("r", tag("delText", "x"))) + tag("moveTo", run("moved")),
    "😱": tag(
        "r",
        f'<mc:AlternateContent><mc:Choice Requires="x">{tag("symEx")}</mc:Choice>'
        f"<mc:Fallback>{tag('t', '😱')}</mc:Fallback></mc:AlternateContent>",
    ),
}


def unremarked(manuscript):
    """Its paragraphs, once it is sure that nothing was put aside."""
    assert manuscript.asides == [] and not [
        each for each in manuscript.guesses if "read" in each and "as if" not in each
    ]
    return manuscript.paragraphs


@pytest.mark.parametrize("shown", IN_A_LINE, ids=range(len(IN_A_LINE)))
def test_what_stands_in_a_line_stays_there(shown):
    assert unremarked(read(p("Go to ", IN_A_LINE[shown], " now."))) == [f"Go to {shown} now."]


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (field(r'HYPERLINK "https://example.org/a" \l "Crypt"', run("a "), run("map")), "/a#Crypt"),
        (field(r'hyperlink \o "A \"tip\"" "https://example.org/a?b=1" \t "_blank"', run("a map")), "/a?b=1"),
        (tag("fldSimple", run("a map"), instr=r"HYPERLINK https://example.org/ \l !/crypt"), "/#!/crypt"),
        (f'<w:hyperlink r:id="site" w:anchor="Crypt (old)">{run("a map")}</w:hyperlink>', "/a#Crypt%20%28old%29"),
        (f'<w:hyperlink r:id="site">{field("REF a", run("a"))}{run(" map")}</w:hyperlink>', "/a#top"),
    ],
    ids=range(5),
)
def test_a_link_keeps_its_whole_address(link, address):
    manuscript = read(p("See ", link, "."), links={"site": "https://example.org/a#top"})
    assert unremarked(manuscript) == [f"See [a map](https://example.org{address})."]


def test_a_link_to_nowhere_on_the_web_keeps_its_words():
    links = [field(r'HYPERLINK \l "a"', run("One")), f'<w:hyperlink r:id="gone">{run("Two")}</w:hyperlink>']
    assert unremarked(read(*map(p, links))) == ["One", "Two"]


def test_the_address_of_another_file_is_listed():
    links = [
        f'<w:hyperlink r:id="next">{run("One")}</w:hyperlink>',
        field('HYPERLINK "file:///C:/map.pdf"', run("Two")),
    ]
    manuscript = read(*map(p, links), links={"next": "sequel.docx"})
    assert unremarked(manuscript) == ["One", "Two"]
    assert manuscript.dropped == ["Addresses that are not on the web: “sequel.docx” and “file:///C:/map.pdf”."]


def test_the_words_of_shapes_follow_their_paragraph_once():
    group = drawing("".join(f"<wps:wsp>{tag('txbxContent', p(each))}</wps:wsp>" for each in ("North", "South")))
    old = f'<v:oval>{tag("txbxContent", p("Well"))}</v:oval><v:shape><v:textpath string="Beware"/></v:shape>'
    manuscript = read(
        p("Be", text_box(p("Outer", text_box(p("Inner")))), "fore"),
        p(tag("r", group), tag("r", tag("pict", old)), tag("r", drawing(drawn_text("Canvas")))),
    )
    assert unremarked(manuscript) == ["Before", "Outer", "Inner", "North", "South", "Well", "Beware", "Canvas"]


def test_smart_art_is_an_outline_and_a_chart_is_its_words():
    parts = {
        "word/diagrams/data1.xml": smart_art_part("Son", "Abbot", "Daughter", under=[(1, 2), (1, 0)]),
        "word/charts/chart1.xml": chart_part("The toll", "Deaths", {"May": 4, "June": 7}),
    }
    links = {"art": "diagrams/data1.xml", "chart": "/word/charts/chart1.xml"}
    assert unremarked(read(p(smart_art("art")), p(chart("chart")), parts=parts, links=links)) == [
        *("- Abbot", "    - Daughter", "    - Son"),
        *("(TODO a chart was here)", "The toll", "- Deaths: May 4; June 7"),
    ]


def test_a_drop_cap_is_joined_to_its_paragraph():
    by_style = p(run("“R", "b"), props=tag("pStyle", val="Initial"))
    styles = style("Initial", tag("pPr", tag("framePr", dropCap="margin")))
    blocks = [drop_cap("F"), tag("bookmarkEnd", id=1), p("og."), by_style, p("un.”"), drop_cap("I")]
    assert unremarked(read(*blocks, styles=styles)) == ["Fog.", "<b>“R</b>un.”", "I"]


def test_cells_keep_their_columns():
    table = grid(
        row("a", "b", "c"),
        row("d", props=tag("gridBefore", val=2)),
        row(cell("e", props=tag("gridSpan", val=2)), cell("f", props=tag("vMerge", val="restart"))),
        tag("sdt", tag("sdtContent", row("g", cell("", props=tag("vMerge")), props=tag("gridBefore", val=1)))),
        row("gone", "gone", "gone", props=tag("del")),
        row(cell("", props=tag("vMerge")), tag("bookmarkEnd", id=1), "h", cell(grid(row("i", "j")))),
    )
    rows = ["a | b | c", "--- | --- | ---", " |  | d", "e |  | f", " | g | ", " | h | i<br>j"]
    assert unremarked(read(table)) == ["\n".join(f"| {each} |" for each in rows)]


def test_strict_xml_is_read_like_any_other():
    body = part("document", tag("body", p("Open", run("Shut", "vanish"))))
    strict = body.replace("schemas.openxmlformats.org/wordprocessingml/2006", "purl.oclc.org/ooxml/wordprocessingml")
    manuscript = read(parts={"word/document.xml": strict.replace("w:", "x:").replace(":w=", ":x=").encode("utf-16")})
    assert (manuscript.paragraphs, manuscript.asides) == (["Open"], ["Hidden text: Shut"])


def test_words_that_were_not_converted_are_under_not_placed(project):
    body = p("General Notes: Mind the step.") + p("Ring ", tag("novelty", run("the")), " bell *twice*.")
    parts = {
        "word/footnotes.xml": part("footnotes", tag("footnote", p("A stray note."), id=3)),
        "word/diagrams/data1.xml": smart_art_part("A stray drawing."),
    }
    result = imported(project, mill_docx("General Notes: Keep it turning.", body, parts=parts), "draft.docx")
    assert result.sections["notes"].split("Not read in place:")[1:] == [
        f" {words}{end}"
        for words, end in (("Ring the bell \\*twice\\*.", "\n\n"), ("A stray note.", "\n\n"), ("A stray drawing.", ""))
    ]
    assert "3 passages could not be read in place" in result.said and "which Word calls “novelty”" in result.said


def test_a_word_lost_after_conversion_is_found_too(monkeypatch):
    monkeypatch.setattr(writing, "tidy", lambda text: text.replace("not ", "", text.count("open")))
    manuscript = read(p("It is not far."), p("Do not open it."), p("not"), p("Or not at all."))
    assert manuscript.asides == ["Not read in place: Do not open it."]


@pytest.mark.parametrize(
    ("block", "advice"),
    [
        ('<w:altChunk r:id="page"/>', "Another document is inserted"),
        (p(field(r"REF room \h")), "1 field, such as a cross-reference"),
        (p(tag("r", tag("sym", font="Runes", char="F041"))), "A symbol from a picture font"),
        (p(tag("r", tag("contentPart"))), "which Word calls “contentPart”"),
    ],
    ids=range(4),
)
def test_a_loss_that_has_no_words_is_told(block, advice):
    (guess,) = read(p("Text"), block).guesses
    assert advice in guess


def test_a_long_label_or_address_cannot_be_repeated_without_end():
    link = field(f"HYPERLINK https://example.org/{'a' * 100_000}", run("x") * 300)
    level = tag("lvl", tag("lvlText", val="a" * 100_000), ilvl=0)
    numbering = tag("abstractNum", level, abstractNumId=1) + tag("num", tag("abstractNumId", val=1), numId=1)
    for body in (p(link), p("x", props=tag("numPr", tag("numId", val=1))) * 300):
        with pytest.raises(UsageError, match="too large"):
            read(body, numbering=numbering)


def test_the_text_may_be_in_a_part_of_any_name():
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(docx(p("Open", run("Shut", "vanish"))))) as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            new.writestr(name.replace("document.xml", "document2.xml"), old.read(name))
        schemas = "http://schemas.openxmlformats.org"
        new.writestr(
            "_rels/.rels",
            f'<Relationships xmlns="{schemas}/package/2006/relationships"><Relationship Id="a" '
            f'Type="{schemas}/officeDocument/2006/relationships/officeDocument" Target="/word/document2.xml"/>'
            "</Relationships>",
        )
    manuscript = read_word(saved.getvalue(), "draft.docx")
    assert (manuscript.paragraphs, manuscript.asides) == (["Open"], ["Hidden text: Shut"])


def test_a_writers_marks_do_not_join_with_markdowns():
    note = tag("r", tag("footnoteReference", id=1))
    manuscript = read(
        p(note, ": so ", note, "(aside)"),
        p(f'<w:hyperlink r:id="site">{run("^map")}{note}</w:hyperlink>'),
        p(run("old", "strike"), "~new"),
        parts={"word/footnotes.xml": part("footnotes", tag("footnote", p("Note."), id=1))},
        links={"site": "https://example.org/"},
    )
    assert unremarked(manuscript) == [
        "[^1]\\: so [^1]\\(aside)",
        "[\\^map](https://example.org/)[^1]",
        "~~old~~\\~new",
        "[^1]: Note.",
    ]
