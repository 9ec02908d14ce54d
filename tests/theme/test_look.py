"""The look's fonts, text size and odds, and the host."""

import re
import shutil
from collections import Counter

import pikepdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont

from gravepress.files.fonts import DRAWING_FACES, FACES
from pdfs import pages_of, picture_of
from support import DRAWING, EXAMPLES, FERRY_OUT, REPOSITORY, STORY_LINE, visible_text

pytestmark = pytest.mark.slow

FONTS = {face.file: face.installed.read_bytes() for face in FACES}
KEEPER = f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf"
STORIES = ["the-last-ferry", "horror-cards-the-survey", "sacrifice-night-shift", "undead-the-toll", "wdf-the-quarry"]


@pytest.fixture
def library(project):
    for example in EXAMPLES.iterdir():
        shutil.copy(example, project.root / "installments")
    return project


def keeper_page(project, story):
    return project.read(f"build/library/{story}/keeper.html")


def fonts_in(path):
    with pikepdf.open(path) as pdf:
        return {str(each.BaseFont).partition("+")[2] for page in pdf.pages for each in page.Resources.Font.values()}


def usual_size(path, words):
    """Of the letters on the page that has those words, in points."""
    number = next(page.number for page in pages_of(path) if words in page.text)
    with pypdfium2.PdfDocument(path) as pdf:
        text = pdf[number - 1].get_textpage()
        sizes = (pypdfium2.raw.FPDFText_GetFontSize(text, index) for index in range(text.count_chars()))
        return round(Counter(sizes).most_common(1)[0][0] * 0.75, 1)


def test_headings_and_text_are_printed_in_the_looks_fonts_with_the_bold_that_lies_beside(project):
    project.ferry((STORY_LINE, "The **shore** lights go out."))
    project.write("fonts/Mine-Regular.ttf", FONTS["IBMPlexMono-Regular.ttf"])
    project.write("fonts/Mine-Bold.ttf", FONTS["IBMPlexMono-Bold.ttf"])
    project.write("gravepress.yaml", "look: {fonts: {display: abril fatface, text: fonts/Mine-Regular.ttf}}")
    project.print_ferry()
    names = fonts_in(project.root / KEEPER)
    assert {"Text-IBM-Plex-Mono", "Text-IBM-Plex-Mono-Bold", "Display-Abril-Fatface-Bold"} <= names
    assert "Text-IBM-Plex-Mono-Italic" in names, "it has no italics, so the usual ones stand in"
    assert not {"Anton", "Luckiest-Guy", "PT-Serif"} & names


@pytest.mark.parametrize("fonts", ["", "text: Kalam", "display: mine.ttf"])
def test_a_character_that_the_looks_fonts_have_is_not_missing(project, fonts):
    project.ferry((STORY_LINE, "The lid is marked क."))
    project.write("mine.ttf", FONTS["Kalam-Regular.ttf"])
    project.write("gravepress.yaml", f"look: {{fonts: {{{fonts}}}}}")
    rules = [each.rule for each in project.print_ferry().diagnostics]
    assert ("missing-glyph" in rules) == (not fonts)
    assert not fonts or any(name.endswith(("-Kalam", "-Kalam-Bold")) for name in fonts_in(project.root / KEEPER))


def test_a_variable_font_is_printed_at_fixed_weights(project):
    project.ferry()
    project.write("mine.ttf", next(each for each in DRAWING_FACES if each.family == "Arimo").installed.read_bytes())
    project.write("gravepress.yaml", "look: {fonts: {text: mine.ttf}}")
    project.build(only="html")
    sheet = project.read("build/assets/look/library.screen.css")
    bold = TTFont(project.root / "build/assets" / re.search(r'700; font-style: normal; src: url\("../(.*?)"', sheet)[1])
    assert ("fvar" in bold, bold["OS/2"].usWeightClass) == (False, 700)


def test_noto_serif_has_its_own_italics(project):
    project.ferry()
    project.write("gravepress.yaml", "look: {fonts: {text: Noto Serif}}")
    project.print_ferry()
    assert "Text-Noto-Serif-Italic" in fonts_in(project.root / KEEPER)


def test_a_themes_own_font_and_size_win(project):
    project.ferry()
    project.write("mine/theme.css", ':root { --display: "Kalam"; --heading: "Kalam"; } html { font-size: 9pt; }')
    project.write("gravepress.yaml", "theme: mine\nlook: {fonts: {display: Abril Fatface}, text_size: 14}")
    project.print_ferry()
    assert not any("Abril" in name for name in fonts_in(project.root / KEEPER))
    assert usual_size(project.root / KEEPER, STORY_LINE) <= 9


@pytest.mark.parametrize(("typed", "points", "columns"), [("12.5pt", 12.5, 2), ("16", 16, 1)])
def test_the_story_is_set_at_the_text_size_and_large_print_in_one_column(project, typed, points, columns):
    sentence = "The tide runs out under the keel and takes the lamps with it. "
    project.ferry((STORY_LINE, sentence * 150))
    project.write("gravepress.yaml", f"look: {{text_size: {typed}}}")
    project.print_ferry()
    page = max(pages_of(project.root / KEEPER), key=lambda page: page.text.count("keel"))
    crosses_the_middle = any(word.left < page.width / 2 < word.right and word.top < 700 for word in page.words)
    assert crosses_the_middle == (columns == 1)
    assert 0.91 * points <= usual_size(project.root / KEEPER, page.text) <= points


def test_a_run_sheet_in_large_print_is_large_too(project):
    project.ferry()
    project.write("gravepress.yaml", "look: {text_size: 18}")
    project.print_ferry()
    assert usual_size(project.root / KEEPER, "QUICK SUMMARY") == 16


@pytest.mark.parametrize("size", [8, 15.5, 24])
def test_nothing_overflows_at_any_size_and_cards_and_forms_stay_as_they_are(library, size):
    def true_sized():
        site = library.root / "build"
        files = [
            *site.glob("sheets/*.pdf"),
            *site.rglob("*burn-deck*cards*.pdf"),
            *site.rglob("*night-shift-players*.pdf"),
        ]
        assert len(files) > 10
        return {file.name: picture_of(file, 1, scale=1).tobytes() for file in files}

    library.build(only="pdf", paper="letter")
    usual = true_sized()
    library.write("gravepress.yaml", f"look: {{text_size: {size}}}")
    found = library.build(only="pdf", paper="letter").diagnostics
    assert [each for each in found if each.rule in ("overflow", "print-warning")] == []
    assert [name for name, picture in true_sized().items() if picture != usual[name]] == []


@pytest.mark.parametrize("odds", ["brief", "off"])
def test_every_games_rolls_have_one_line_of_odds_or_none(library, odds):
    quarry = "installments/wdf-the-quarry.md"
    library.write(quarry, library.read(quarry) + "\n```roll\ngoal: Keep your feet.\nsave: Int\n```\n")
    library.write("gravepress.yaml", f"look:\n  odds: {odds}")
    library.build(only="html")
    for story in STORIES:
        page = keeper_page(library, story)
        rolls = re.split(r'<div class="panel (?:roll|intention)', page.partition('id="fit-reference"')[0])[1:]
        rolls = [re.split(r"<h[23]", each)[0] for each in rolls]
        assert rolls, story
        for roll in rolls:
            assert 'class="odds' not in roll
            assert "save-chances" not in roll
            assert roll.count("brief-odds") == (odds == "brief"), story
            assert ("%" in visible_text(roll)) == (odds == "brief"), story


def test_the_brief_line_spans_the_tables_odds_and_names_the_best(library):
    def first(pattern):
        library.build(only="html")
        return re.search(pattern, keeper_page(library, "the-corpse-road"), re.DOTALL)[0]

    shutil.copytree(REPOSITORY / "installments/undead", library.root / "installments/undead")
    table = first(r'<table class="odds.*?</table>')
    rows = [re.findall(r"<td.*?>(.*?)</td>", row) for row in table.split("<tr>")[2:]]
    column = re.findall(r"<th .*?>(.*?)</th>", table).index("Success")
    (least, _), *_, (most, best) = sorted((int(row[column][:-1]), row[0]) for row in rows)
    library.write("gravepress.yaml", "look: {odds: brief}")
    line = visible_text(first(r'<p class="brief-odds.*?</p>'))
    assert line.startswith(f"Odds: Success {least}–{most}%")
    assert visible_text(best) in line.partition("Best:")[2]


@pytest.mark.parametrize(
    ("heading", "printed", "portrait"),
    [
        ("Intro", "Intro from Uncle <Brine>", "host-portrait"),
        ("Intro from uncle <brine>", "Intro from Uncle <Brine>", "host-portrait"),
        ("Intro from the Grave Hag", "Intro from the Grave Hag", "host hag"),
        ("Intro from Aunt Mort", "Intro from Aunt Mort", None),
    ],
)
def test_the_host_introduces_a_story_that_names_no_other(project, heading, printed, portrait):
    story = project.ferry().read_text()
    project.write("installments/the-last-ferry.md", re.sub("## Intro.*", "## " + heading.replace("<", "\\<"), story))
    project.write("art/brine.svg", DRAWING)
    project.write("gravepress.yaml", "host: {name: Uncle <Brine>, portrait: art/brine.svg}")
    project.build(only="html")
    page = keeper_page(project, "the-last-ferry")
    assert printed in visible_text(page)
    assert [each for each in ("host-portrait", "host hag") if each in page] == ([portrait] if portrait else [])
    play = project.read(f"{FERRY_OUT}/play.html")
    assert ('class="host-portrait" src="data:image/png' in play) == (portrait == "host-portrait")


def test_the_host_has_the_introduction_of_any_other_game(library):
    for story in STORIES[1:]:
        path = f"installments/{story}.md"
        library.write(path, library.read(path) + "\n## Introduction\n\nCome in out of the wet.\n")
    library.write("gravepress.yaml", "host: Uncle Brine")
    library.build(only="html")
    for story in STORIES[1:]:
        assert "Intro from Uncle Brine Come in out of the wet." in visible_text(keeper_page(library, story))
