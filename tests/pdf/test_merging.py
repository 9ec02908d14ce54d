"""Books, merged from small PDFs and read back."""

import io
from functools import cache

import pikepdf
import pytest

from gravepress.core.digests import digest
from gravepress.pdf.documents import contents, identifier, open_pdf
from gravepress.pdf.jobs import PrintJob
from gravepress.pdf.loading import load_typesetter
from gravepress.pdf.merge.book import Book
from gravepress.pdf.merge.outlines import Part, starts
from gravepress.pdf.merge.page_numbers import read_folio_font
from gravepress.pdf.merge.parts import prepare_part
from gravepress.theme.fonts import font_assets
from pdfs import bookmarks, links, page_texts

STYLE = """
@page { size: 300px 200px; margin: 30px; @bottom-center { content: counter(page); font-family: Folio } }
body { font: 10px 'PT Serif' } h2 { break-before: page } .digits { font-family: Folio } input { font: inherit }
h1 { background: url(mark.svg) no-repeat right }
"""
MARK = b'<svg xmlns="http://www.w3.org/2000/svg" width="17" height="13"><path d="M0 0L17 0L9 13"/></svg>'
# A format's holes, a reference, and the ends of a string.
AWKWARD = "100%d %s) of 3 0 R (\\"
STORY = """
<h1>{0}</h1><a href="#act">Act</a> <a href="#rules">Rules</a> <input name="who" title="{0}"><input type="checkbox">
<h2 id="act">Act</h2>{1}<h2 id="not-in-packs">Own rules</h2><p id="rules">Roll.</p>
"""
BODIES = {
    "front": '<h1>Front</h1><p class="digits">0123456789</p><a href="page:3">On</a>',
    "other front": '<h1>Other</h1><p class="digits">0123456789</p>',
    "well": STORY.format("Well", ""),
    "edited well": STORY.format("Well", "<p>It is deep.</p>"),
    "longer well": STORY.format("Well", "<h2>More</h2>"),
    "awkward": STORY.format(AWKWARD, ""),
    "cards": '<h1 id="two-sided">Cards</h1><input type="radio" name="side"><input type="radio" name="side">',
    "ticks": "<h1>Ticks</h1>" + '<input type="checkbox">' * 3,
    "rules": '<h1 id="rules">Rules</h1>',
}
USUAL = ("front", "well", "awkward", "cards", "rules")
STORED = {}


@cache
def printed(name):
    head = f'<html lang="en"><title>{name} ☠ 5%</title><link rel="stylesheet" href="fonts.css"><style>{STYLE}</style>'
    job = PrintJob("a.pdf", head + BODIES[name], {**font_assets(), "mark.svg": MARK}, "merging")
    content = load_typesetter()(job).content
    with open_pdf(content) as pdf:
        return content, contents(pdf), read_folio_font(pdf.pages[0])


@cache
def arguments(*names):
    first, _, digits = printed(names[0])
    parts = [Part(printed(name)[1]) for name in names]
    made = [prepare_part(*printed(name)[:2], start, digits) for name, start in zip(names, starts(parts), strict=True)]
    STORED.update({digest(each): each for each in made})
    return parts, [digest(each) for each in made], first, "f" * 32


def merged(*names):
    return Book(STORED.__getitem__).merge(*arguments(*names)).content


def test_a_book_is_a_sound_pdf_with_its_first_parts_title():
    content = merged(*USUAL)
    with pikepdf.open(io.BytesIO(content), attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert (pdf.docinfo.Title, pdf.Root.Lang) == ("front ☠ 5%", "en")
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"
    assert identifier(content) == "f" * 32
    assert b"/Struct" not in content


def test_pages_are_renumbered_and_a_blank_one_comes_before_two_sided_ones():
    assert [text[-1:] for text in page_texts(merged(*USUAL))][1:] == ["2", "3", "4", "5", "", "7", "8"]


def test_links_and_bookmarks_lead_to_the_books_pages():
    content = merged(*USUAL)
    assert [(link.page, link.target) for link in links(io.BytesIO(content))] == [(1, 3), (2, 3), (2, 8), (4, 5), (4, 8)]
    marks = [(0, "Front", 1), (0, "Well", 2), (1, "Act", 3), (0, AWKWARD, 4), (1, "Act", 5), (0, "Cards", 7)]
    assert bookmarks(io.BytesIO(content)) == [*marks, (0, "Rules", 8)]


def test_bookmarks_are_closed_and_joined_both_ways():
    with open_pdf(merged("front", "longer well", "rules")) as pdf:
        root = pdf.Root.Outlines
        story = root.First.Next
        assert (root.Count, story.Count) == (3, -2)
        assert [each.Title for each in (story.Prev, root.Last.Prev, story.Last.Prev)] == ["Front", "Well", "Act"]
        assert story.Last.Parent.Parent.objgen == root.objgen


def test_each_story_has_fields_of_its_own_but_shares_their_font_and_its_drawings():
    with open_pdf(merged("front", "well", "awkward", "well")) as pdf:
        boxes = [field for field in pdf.Root.AcroForm.Fields if field.FT == "/Tx"]
        assert [str(box.T) for box in boxes] == ["page2-who", "page4-who", "page6-who"]
        assert boxes[1].TU == AWKWARD
        (font,) = pdf.Root.AcroForm.DR.Font.keys()
        resources = [pdf.pages[number].Resources for number in (1, 3, 5)]
        assert len({each.Font[font].DescendantFonts[0].FontDescriptor.FontFile2.objgen for each in resources}) == 1
        assert len({each.XObject.x0.objgen for each in resources}) == 1
        notes = [note.objgen for page in pdf.pages for note in page.get("/Annots", ())]
        assert len(set(notes)) == len(notes)


def test_a_font_that_two_stories_set_alike_is_held_once_and_so_is_a_tick():
    with open_pdf(merged("front", "well", "awkward", "well", "ticks")) as pdf:
        first, again = ({font.objgen for _, font in pdf.pages[number].Resources.Font.items()} for number in (1, 5))
        assert first == again
        ticks = [tick for note in pdf.pages[7].Annots for _, tick in note.AP.N.items()]
        assert len(ticks) >= 3 and len({tick.objgen for tick in ticks}) == 1


@pytest.mark.parametrize(
    ("between", "new"),
    [
        (("front", "edited well", "awkward", "cards", "rules"), 1),
        (("front", "longer well", "awkward", "cards", "rules"), 2),
        (("front", "awkward", "well", "cards", "rules"), 2),
        (("front", "well", "awkward", "cards"), 0),
        (("front", "well", "awkward", "rules"), 1),
        (("other front", "well", "awkward", "cards", "rules"), 1),
    ],
)
def test_a_later_merge_fetches_only_new_parts_and_gives_what_a_fresh_book_gives(between, new):
    fetched = []
    book = Book(lambda name: fetched.append(name) or STORED[name])
    book.merge(*arguments(*USUAL))
    assert book.merge(*arguments(*between)).content == merged(*between)
    assert len(fetched) == len(USUAL) + new
    assert book.merge(*arguments(*USUAL)).content == merged(*USUAL)


def test_a_merge_that_fails_does_not_spoil_the_next():
    parts, names, first, fingerprint = arguments(*USUAL)
    book = Book(STORED.__getitem__)
    with pytest.raises(KeyError):
        book.merge(parts, [*names[:2], "missing", *names[3:]], first, fingerprint)
    assert book.merge(parts, names, first, fingerprint).content == merged(*USUAL)


def test_parts_that_are_no_longer_used_are_let_go():
    parts, (front, story), first, fingerprint = arguments("front", "well")
    book, sizes = Book(lambda name: STORED.get(name, STORED[story])), []
    for edit in range(200):
        book.merge(parts, [front, f"edit {edit}"], first, fingerprint)
        sizes.append(len(book._pdf.objects))
    assert max(sizes[100:]) <= max(sizes[:100])
