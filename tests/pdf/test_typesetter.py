"""The typesetter's own corrections and checks, on pages made for each."""

import pytest

from gravepress.pdf.jobs import PrintJob
from gravepress.pdf.loading import load_typesetter
from gravepress.theme.fonts import font_assets
from pdfs import pages_of

HEAD = '<html lang="en"><title>T</title><link rel="stylesheet" href="fonts.css"><style>'
PAGE = "@page { size: 400px 200px; margin: 0 }"


def typeset(style, body):
    html = f"{HEAD}{PAGE} body {{ margin: 0; font: 10px/20px 'IBM Plex Mono' }} p {{ margin: 0 }} {style}</style>{body}"
    return load_typesetter()(PrintJob("a.pdf", html, font_assets(), "fonts"))


def test_words_that_just_fit_before_an_emphasis_stay_on_their_line():
    # Each letter is 6px wide, so the three words fit and the space after them does not.
    words = pages_of(typeset("p { width: 81px }", "<p>one two three <b>four</b></p>").content)[0].words
    tops = {word.text: round(word.bottom / 15) for word in words}
    assert tops["one"] == tops["two"] == tops["three"] < tops["four"]


def test_an_inline_block_with_no_width_is_measured():
    printed = typeset("span { display: inline-block }", "<p>one <span>two <b>three</b> four</span></p>")
    assert [word.text for word in pages_of(printed.content)[0].words] == ["one", "two", "three", "four"]


@pytest.mark.parametrize("top", [0, 135])
@pytest.mark.parametrize(("lines", "bursting"), [(3, ()), (6, ()), (7, ("Card",))])
def test_a_box_shrinks_its_text_and_then_says_so_even_at_the_foot_of_a_page(top, lines, bursting):
    style = f"div {{ position: absolute; top: {top}px; height: 60px }} [data-shrunk='3'] {{ line-height: 10px }}"
    printed = typeset(style, f"<p>&nbsp;</p><div data-shrink='Card'>{'<p>line</p>' * lines}</div>")
    assert (printed.flaws.bursting, printed.flaws.overflowing) == (bursting, ())
    assert bursting or pages_of(printed.content)[0].text.count("line") == lines


def test_a_link_is_given_the_page_that_it_leads_to():
    style = "a::after { content: ' p.0'; font-family: Folio } p { break-after: page }"
    printed = typeset(style, f"<p><a href='#end'>See</a></p>{'<p>On</p>' * 10}<p id='end'>End</p>")
    assert "p.12" in pages_of(printed.content)[0].text
