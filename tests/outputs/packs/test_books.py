"""A pack's matter, references and index, read back from its PDF."""

import re

import PIL.Image
import pypdfium2
import pytest

from books import chapters, write_book
from pdfs import links, page_texts, pages_of, picture_of
from random_edits import watch_typesetter
from support import FERRY_PATH, Workspace

pytestmark = pytest.mark.slow

PACK = "build/packs/wet-graves-6x9.pdf"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("book"))
    write_book(project)
    assert project.build(only="pdf", strict=True, booklet=True).ok
    return project.root / PACK


def pages_with(path, words):
    return [page.number for page in pages_of(path) if words.lower() in page.text.lower()]


def test_the_matter_is_in_order_and_the_sheets_follow_their_story(book):
    starts, texts = chapters(book), page_texts(book)
    order = ["Contents", "How to Use", "The Last Ferry", "The Attic", "Rules at the Table", "Afterword", "Index"]
    assert [title for title in starts if title in order] == order
    assert all(words in texts[1].upper() for words in ("TWO TALES OF THE SHORE", "EDITOR ONE", "CELLAR PRESS"))
    assert "The tide brings everything back." in texts[-1]
    sheets = [each for each in pages_with(book, "Grave Tokens collected") if each < starts["Rules at the Table"]]
    assert sheets[:2] == [starts["The Attic"] - 2, starts["The Attic"] - 1]


def test_the_copyright_page_credits_everyone(book):
    text = page_texts(book)[2]
    for words in (
        "ISBN 978-3-16-148410-0",
        "Writer Three",
        "CC-BY-4.0",
        "Painter Two",
        "Writer Four",
        "Spectrum Games",
    ):
        assert words in text
    assert "Includes Safety, by Writer Five. Licence: OGL." in text


@pytest.mark.parametrize(("shown", "there"), [("trunkward", "The Trunk Dust"), ("atticward", None)])
def test_a_link_to_another_story_has_its_page_and_leads_there(book, shown, there):
    [target] = pages_with(book, there) if there else [chapters(book)["The Attic"]]
    [page] = (each for each in pages_of(book) if shown in each.text)
    assert re.search(rf"{shown} ?p\.(\d+)", page.text)[1] == str(target)
    [word] = (each for each in page.words if shown in each.text)
    assert {each.target for each in links(book) if each.page == page.number and each.touches(word)} == {target}


def index_of(path):
    """Each name, with its pages and those of them that are bold."""
    with pypdfium2.PdfDocument(path) as pdf:
        letters = pdf[chapters(path)["Index"] - 1].get_textpage()
        text = "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(letters, n)) for n in range(letters.count_chars()))
        objects = [letters.get_textobj(n) if each.isdigit() else None for n, each in enumerate(text)]
        bold = [bool(each) and "Bold" in each.get_font().get_base_name() for each in objects]
    entries = {}
    for entry in re.finditer(r"^([^\r\n(]+) \([\w ]+\) ?((?:\d+(?:–\d+)?(?:,\s+)?)+)", text, re.MULTILINE):
        runs = list(re.finditer(r"(\d+)(?:–(\d+))?", entry[2]))
        pages = [number for run in runs for number in range(int(run[1]), int(run[2] or run[1]) + 1)]
        entries[entry[1]] = pages, [int(run[1]) for run in runs if bold[entry.start(2) + run.start()]]
    return entries


def test_the_index_has_every_page_that_names_a_character_and_the_defining_one_in_bold(book):
    index, starts = index_of(book), chapters(book)
    described = pages_with(book, "A boy in wet oilskins")
    for name, defining in zip(("Deckhand", "Lodger"), described, strict=True):
        assert index[name] == ([each for each in pages_with(book, name) if each != starts["Index"]], [defining])


def test_the_index_files_an_accented_place_under_its_letter(book):
    index = index_of(book)
    assert [name for name in index if name[0] in "DÉLZ" and "," not in name] == [
        "Deckhand",
        "Éaves",
        "Lodger",
        "Zinc Bath",
    ]
    assert index["Zinc Bath"][1] == pages_with(book, "Zinc Bath")[:1]


def test_a_booklet_of_6x9_is_scaled_to_letter_and_keeps_the_back_cover_last(book):
    first = pages_of(book.with_name("wet-graves-6x9-booklet.pdf"))[0]
    assert (first.width, first.height) == (792, 612)
    [tide] = (each for each in first.words if each.text == "tide")
    assert tide.right < first.width / 2


def test_what_is_left_out_is_not_there_and_the_story_is(project, book):
    marks = {
        "covers": "Grave Keeper’s edition",
        "frames": "Story Frames",
        "run-sheets": "Run Sheet",
        "handouts": "Handouts to Print",
        "player-sheets": "Played by",
        "rules": "Only players roll;",
        "blank-sheets": "Installment Sheet",
    }
    assert [part for part, words in marks.items() if not pages_with(book, words)] == []
    write_book(project, f"    leave_out: [{', '.join(marks)}]\n")
    project.build(only="pdf", strict=True)
    bare = project.root / PACK
    assert [part for part, words in marks.items() if pages_with(bare, words)] == []
    assert pages_with(bare, "A boy in wet oilskins")[0] == chapters(bare)["The Last Ferry"]
    assert index_of(bare)["Deckhand"][1] == [chapters(bare)["The Last Ferry"]]


def test_a_full_title_page_and_covers_as_they_are_fill_one_stamped_page_each(project):
    PIL.Image.new("RGB", (1200, 1800), "blue").save(project.write("a.png", ""))
    own, editors = "{image: a.png, as_is: true}", ", ".join(f"Editor Number {each}" for each in range(20))
    titles = f"title: {'The Long Night ' * 8}, subtitle: {'And after ' * 18}"
    keys = f"{titles}, editors: [{editors}], publisher: Cellar Press"
    rest = f"cover: {own}, back_cover: {own}, installments: [the-last-ferry], leave_out: [blank-sheets, rules, frames]"
    project.write("gravepress.yaml", f"paper: half-letter\npacks: [{{{keys}, {rest}}}]")
    project.ferry()
    result = project.build(only="pdf", stamp="Round 9", strict=True)
    [path] = (result.out / each.path for each in result.files if each.kind == "pack")
    texts = page_texts(path)
    assert all("Round 9" in text for text in texts)
    assert "CELLAR PRESS" in texts[1]
    for number in (1, len(texts)):
        assert picture_of(path, number).getpixel((100, 300)) == pytest.approx((0, 0, 255), abs=3)


def test_an_edit_lays_out_its_story_and_only_what_its_page_numbers_move(project, book, monkeypatch):
    write_book(project)
    project.build(only="pdf")
    laid_out = watch_typesetter(monkeypatch)
    project.write(FERRY_PATH, project.read(FERRY_PATH).replace("they go", "they ran"))
    project.build(only="pdf")
    # It links to another story, so the pack has its own copy.
    assert laid_out == ["library/the-last-ferry/the-last-ferry-keeper.pdf"] * 2
    project.write(FERRY_PATH, project.read(FERRY_PATH).replace("they ran.", "they ran.\n\n\\page\n\nOn.\n\n\\page\n\n"))
    project.build(only="pdf")
    assert laid_out[4:] == ["packs/wet-graves.pdf"] * 2
    test_a_link_to_another_story_has_its_page_and_leads_there(project.root / PACK, "trunkward", "The Trunk Dust")
