"""What any template may write, as XHTML for a narrow screen."""

from xml.etree.ElementTree import fromstring

import pytest
from ebooks import words

from gravepress.epub.cleaning import Pictures, chapter_body

NO_PICTURES = Pictures(lambda _: None, lambda *_: None)


def cleaned(html, in_pack=False):
    body = chapter_body(f"<main>{html}</main>", "library/a/keeper.html", NO_PICTURES, in_pack)
    return body.removeprefix("<body>").removesuffix("</body>")


def fitted(head, *rows):
    cells = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return fromstring(cleaned(f"<table><thead><tr>{''.join(f'<th>{each}</th>' for each in head)}</thead>{cells}"))


def grid(table):
    return [[words(cell) for cell in row] for row in table.iter("tr")]


@pytest.mark.parametrize(
    ("html", "xhtml"),
    [
        ("<details><summary>A</summary>B</details>", "<div><div>A</div>B</div>"),
        ("<b><div>A</div></b>", '<b><span class="block">A</span></b>'),
        ("<ul>A<p>B</p></ul>", "<ul><li>A</li><li><p>B</p></li></ul>"),
        ('<p id="a" onclick="go()">A</p><p id="a">B\x01</p>', '<p id="a">A</p><p>B</p>'),
        ("<p hidden>A</p><!-- B --><style>p {}</style>C", "C"),
        ('<img src="gone.png" alt="A pier">', "<span>A pier</span>"),
        ('<input type="checkbox" checked><input>', '<span class="tick">☑</span> <span class="blank">______</span>'),
        ('<a href="../b/index.html#act">A</a>', '<a href="book:library/b/index.html#act">A</a>'),
        ('<a href="javascript:go()">A</a><a href="https://">B</a>', "<span>A</span><span>B</span>"),
    ],
)
def test_only_what_a_reader_knows_is_kept(html, xhtml):
    assert cleaned(html) == xhtml


def test_a_pack_drops_a_pages_own_credits_and_rules():
    html = 'Tale<div class="credits">Thanks</div><section><div id="not-in-packs"></div>Rules</section>End'
    assert (cleaned(html, in_pack=True), words(fromstring(f"<p>{cleaned(html)}</p>"))) == ("Tale", "TaleThanksRulesEnd")


def test_a_table_that_fits_is_left_as_it_is():
    rows = [["Name", "Notes"], ["Odile", "______"]]
    assert grid(fitted(*rows)) == rows


def test_names_go_above_figures_that_leave_them_no_room():
    head, figures = ["Who", "Roll", "2–6", "7–9", "10+", "End"], ["3d6, high 2", "19%", "45%", "36%", "11%"]
    table = fitted(head, ["Dee Kowalczyk", *figures], ["−1", *figures])
    assert grid(table) == [head, ["Dee Kowalczyk"], ["", *figures], ["−1", *figures]]


def test_a_range_keeps_its_order_in_a_book_that_reads_from_the_right():
    assert [cell.get("dir") for row in fitted(["7–9"], ["<1%"]).iter("tr") for cell in row] == ["auto", "auto"]


def test_a_few_rows_of_many_figures_are_turned():
    skills = ["Convince", "Improvise", "Investigate", "Withstand", "Notice"]
    assert grid(fitted(["Who", *skills], ["Bea", *"12345"])) == [
        ["Who", "Bea"],
        *map(list, zip(skills, "12345", strict=True)),
    ]


def test_columns_of_sentences_become_a_paragraph_for_each_row():
    long = "Knocking from underneath the coal, in threes, all night"
    [row] = fitted(["Hears", "Sees", "Smells", "Dice", "Risk"], [long, long, long, "2", "low"])
    assert [words(line) for line in row] == [
        f"Hears: {long}",
        f"Sees: {long}",
        f"Smells: {long}",
        "Dice: 2 · Risk: low",
    ]
