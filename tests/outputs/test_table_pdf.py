"""The one file to print for a game, read back as sheets of paper."""

import re
import shutil

import pikepdf
import pytest

from pdfs import Markers, bookmarks, links, page_texts, pages_of
from support import EXAMPLES, FERRY, FERRY_OUT, FERRY_PATH, STORY_LINE, Workspace, visible_text

pytestmark = pytest.mark.slow

TABLE = f"{FERRY_OUT}/the-last-ferry-table-letter.pdf"
OTHER_GAMES = ["sacrifice-night-shift", "undead-the-toll", "wdf-the-quarry", "horror-cards-the-survey"]


def words(text):
    """Without its numbers, since those of pages change."""
    return re.sub(r"\d+", "", text).split()


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("table"))
    project.ferry((STORY_LINE, "Look for [[The Ticket]]."))
    for name in OTHER_GAMES:
        shutil.copy(EXAMPLES / f"{name}.md", project.root / "installments")
    for deck in EXAMPLES.glob("*-deck.yaml"):
        shutil.copy(deck, project.root / "installments")
    project.write("gravepress.yaml", "packs: []")
    project.build(paper="letter")
    return project


@pytest.mark.parametrize("slug", ["the-last-ferry", *OTHER_GAMES])
def test_it_has_the_story_and_the_sheets_and_the_rules_once_and_no_cover(library, slug):
    keeper, players, table = (
        [words(text) for text in page_texts(library.root / f"build/library/{slug}/{slug}-{kind}-letter.pdf")]
        for kind in ("keeper", "players", "table")
    )
    assert table[: len(keeper) - 1] == keeper[1:]
    sheets = [page for page in players[:-1] if page]
    assert [page for page in table[len(keeper) - 1 :] if page][: len(sheets)] == sheets
    assert keeper[0] not in table
    assert players[-1] not in table[len(keeper) - 1 :]


@pytest.mark.parametrize("slug", ["the-last-ferry", *OTHER_GAMES])
def test_what_is_handed_out_has_a_blank_back_and_no_sheet_is_wasted(library, slug):
    folder = library.root / f"build/library/{slug}"
    table, own = page_texts(folder / f"{slug}-table-letter.pdf"), len(page_texts(folder / f"{slug}-keeper-letter.pdf"))
    handed_out = table[own - own % 2 :]
    assert handed_out
    assert all(table[::2])
    assert not any(handed_out[1::2])
    with pikepdf.open(folder / f"{slug}-table-letter.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


def test_the_props_share_a_page(library):
    assert re.search("Twelve embarked.*Valid for one", page_texts(library.root / TABLE)[-1])


def test_its_page_numbers_references_and_bookmarks_are_its_own(library):
    pages = pages_of(library.root / TABLE)
    for page in (page for page in pages if page.words):
        assert max(page.words, key=lambda word: word.bottom).text == str(page.number)
    said = [
        (int(number[1]), link.target)
        for link in links(library.root / TABLE)
        for word in pages[link.page - 1].words
        if link.touches(word) and (number := re.search(r"p\.(\d+)", word.text))
    ]
    assert said
    assert all(printed == target for printed, target in said)
    marks = {title: page for _, title, page in bookmarks(library.root / TABLE)}
    assert (marks["Run Sheet"], marks["Handouts"]) == (1, len(pages))
    assert "ODILE" in pages[marks["Players’ sheets and rules"] - 1].text.upper()


def test_its_fields_are_those_of_the_run_sheet_and_the_players(library):
    def fields(path):
        with pikepdf.open(path) as pdf:
            return [str(note.T) for page in pdf.pages for note in page.get("/Annots", ()) if "/T" in note]

    own = [fields(library.root / TABLE.replace("table", kind)) for kind in ("keeper", "players")]
    assert len(set(fields(library.root / TABLE))) == sum(map(len, own)) > 0


def test_it_is_the_first_download(library):
    about = library.read(f"{FERRY_OUT}/index.html")
    assert re.search(r'href="[^"]*\.pdf"', about)[0].endswith('the-last-ferry-table-letter.pdf"')
    assert "Print it on both sides" in visible_text(about)


def test_a_scenario_leads_to_its_decks(library):
    assert "library/horror-cards-check-deck/index.html" in library.read(
        "build/library/horror-cards-the-survey/index.html"
    )


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_a_long_letter_has_sheets_to_itself_on_both_sides_and_no_prop_is_begun_under_another(project, paper):
    mark = Markers()
    props = [("letter", 700), ("diary", 120), ("letter", 150), ("newspaper", 20)]
    props = [(style, mark(count)) for style, count in props]
    table = "| A | B | C | D | E |\n|---|---|---|---|---|\n| Featherstonehaugh | 1 | 2 | 3 | 4 |"
    handouts = "".join(f"\n## Handout ({style}): Prop {n}\n\n{text}\n" for n, (style, text) in enumerate(props))
    project.write(FERRY_PATH, f"{FERRY}{handouts}\n{table}\n")
    project.build(FERRY_PATH, only="pdf", paper=paper)
    path = project.root / TABLE.replace("letter", paper)
    first = max(page for _, title, page in bookmarks(path) if title == "Handouts") - 1
    pages = [text.lower() for text in page_texts(path)[first:]]
    long, *others = ([n for n, page in enumerate(pages) if set(page.split()) & set(text.split())] for _, text in props)
    assert long == list(range(long[0], len(pages))) and len(long) > 1 and long[0] % 2 == 0
    assert all(len(each) == 1 and not pages[each[0] + 1] for each in others)
    assert "featherstonehaugh" in pages[others[-1][0]].replace("- ", "").replace(" ", "")


def test_tear_off_sheets_bring_the_whole_file_to_a_full_sheet(project):
    shutil.copy(EXAMPLES / "sacrifice-night-shift.md", project.root / "installments/shift.md")
    project.ferry()
    built = project.build("installments/shift.md", only="pdf", paper="a5", bleed=True).files
    assert [each.path for each in built if "table" in each.kind] == ["library/shift/shift-table-a4.pdf"]
    assert {round(page.width) for page in pages_of(project.root / "build/library/shift/shift-table-a4.pdf")} == {595}


def test_a_site_for_players_has_neither_it_nor_pictures_of_handouts(project):
    project.ferry()
    kinds = {each.kind for each in project.build(FERRY_PATH, paper="letter", audience="players").files}
    assert "character" in kinds
    assert not kinds & {"table", "handout-picture"}
