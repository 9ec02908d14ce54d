"""Card sheets, measured in the finished PDFs. Lengths are in millimetres."""

import shutil
from collections import Counter
from itertools import groupby, pairwise

import pikepdf
import pypdfium2
import pytest
from PIL import ImageChops

from browser import assert_reads_on_a_phone, browser, open_page  # noqa: F401
from pdfs import links, pages_of, picture_of
from support import EXAMPLES, REPOSITORY, Workspace

pytestmark = pytest.mark.slow

POINT = 25.4 / 72
PIXELS = 8
# Keyword, card size, copies of each card.
DECKS = {
    "poker": ("Check", (63.5, 88.9), {"Alpha": 7, "Beta": 4}),
    "mini-euro": ("Shock", (44, 68), {"Gamma": 12, "Delta": 5}),
}
PER_SHEET = {("poker", "letter"): 9, ("poker", "a4"): 9, ("mini-euro", "letter"): 12, ("mini-euro", "a4"): 16}
every_format = pytest.mark.parametrize(("size", "paper"), PER_SHEET)


def deck_source(keyword, size, cards):
    return f"system: horror-cards\nkind: deck\ntitle: {keyword}\nsize: {size}\ncards:\n" + "".join(
        f"  - {card}\n" for card in cards
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("cards"))
    for size, (keyword, _, copies) in DECKS.items():
        cards = [f"{{title: {title}, copies: {n}, success: true, text: '[[Stress]]'}}" for title, n in copies.items()]
        project.write(f"installments/{size}.yaml", deck_source(keyword, size, cards))
    project.write("installments/survey.md", (EXAMPLES / "horror-cards-the-survey.md").read_bytes())
    assert project.build(paper="letter", jobs=1).diagnostics == ()
    for size in DECKS:
        assert project.build(f"installments/{size}.yaml", paper="a4", jobs=1).diagnostics == ()
    return project.root / "build"


def deck_pdf(built, size, paper):
    return built / f"library/{size}/{size}-cards-{paper}.pdf"


def ink(path, number):
    return picture_of(path, number, PIXELS * POINT).convert("L").point(lambda grey: 255 * (grey < 230))


def middles(strip):
    """Of each run of ink along a strip that is one pixel thick."""
    runs = [[index for index, _ in run] for on, run in groupby(enumerate(strip.tobytes()), lambda dot: dot[1]) if on]
    return [(run[0] + run[-1] + 1) / 2 / PIXELS for run in runs]


def cards_on(path, number):
    """The rectangles that cutting along a front's marks gives, in reading order, as left, top, right, bottom."""
    page = ink(path, number)
    top = page.getbbox()[1]
    # The marks are all that there is just inside the top of the grid; each cut is where they cross.
    across = middles(page.crop((0, top + 5, page.width, top + 6)))
    beside = round((across[0] + 1) * PIXELS)
    down = middles(page.crop((beside, 0, beside + 1, page.height)))
    return [(left, top, right, bottom) for top, bottom in pairwise(down) for left, right in pairwise(across)]


def words_in(page, area):
    left, top, right, bottom = (edge / POINT for edge in area)
    inside = (w for w in page.words if left < w.left and w.right < right and top < w.top and w.bottom < bottom)
    return "".join(word.text for word in inside)


def check_sheets(path, numbers, size):
    """`numbers` are the pages of the fronts. Gives how many cards each has."""
    keyword, card_size, copies = DECKS[size]
    pages, found, filled, backs = pages_of(path), Counter(), [], []
    for number in numbers:
        front, back, back_ink = pages[number - 1], pages[number], ink(path, number + 1)
        width = front.width * POINT
        filled.append(0)
        for left, top, right, bottom in cards_on(path, number):
            assert (right - left, bottom - top) == pytest.approx(card_size, abs=0.2)
            # Turning a sheet on its long edge swaps left and right.
            behind = (width - right, top, width - left, bottom)
            face, picture = words_in(front, (left, top, right, bottom)), back_ink.crop([e * PIXELS for e in behind])
            assert words_in(back, behind) == (keyword.upper() if face else "")
            if face:
                assert face.startswith(keyword.upper())
                found.update(title for title in copies if title in face)
                filled[-1] += 1
                backs.append([edge / PIXELS for edge in picture.getbbox()])
            else:
                assert picture.getbbox() is None
    assert found == copies
    left, top, right, bottom = backs[0]
    assert all(each == pytest.approx(backs[0], abs=0.3) for each in backs)
    assert (left + right) / 2 == pytest.approx(card_size[0] / 2, abs=0.25)
    assert min(left, top, card_size[1] - bottom) >= 4.5
    return filled


@every_format
def test_every_copy_has_its_size_and_a_back_behind_it(built, size, paper):
    path, total = deck_pdf(built, size, paper), sum(DECKS[size][2].values())
    assert len(pages_of(path)) == 4
    assert check_sheets(path, (1, 3), size) == [PER_SHEET[size, paper], total - PER_SHEET[size, paper]]


@every_format
def test_a_home_printer_can_reach_all_of_it(built, size, paper):
    for number in (1, 2):
        page = ink(deck_pdf(built, size, paper), number)
        left, top, right, bottom = page.getbbox()
        assert min(left, top, page.width - right, page.height - bottom) / PIXELS >= 6


@pytest.mark.parametrize("size", DECKS)
def test_in_the_pack_a_deck_starts_on_a_front_and_still_lines_up(built, size):
    pack = built / "packs/horror-cards-letter.pdf"
    fronts = [page for page in pages_of(pack) if f"{DECKS[size][0]} deck · sheet" in page.text]
    assert [page.number % 2 for page in fronts] == [1, 1]
    assert all(str(page.number) in page.text.split() for page in fronts)
    assert sum(check_sheets(pack, [page.number for page in fronts], size)) == sum(DECKS[size][2].values())


def test_the_backs_of_two_decks_differ_without_colour(built):
    emblems = []
    for size in DECKS:
        left, top, right, bottom = cards_on(deck_pdf(built, size, "a4"), 1)[0]
        back = picture_of(deck_pdf(built, size, "a4"), 2, PIXELS * POINT).convert("L").point(lambda g: 255 * (g < 99))
        card = back.crop([edge * PIXELS for edge in (left, top, right, bottom)])
        left, top, right, _ = card.getbbox()
        emblems.append(card.crop((left, top, right, top + right - left)).resize((100, 100)))
    assert sum(ImageChops.difference(*emblems).histogram()[128:]) > 1000


def test_the_printer_is_told_not_to_scale_and_a_keyword_is_no_link(built):
    path = deck_pdf(built, "poker", "letter")
    with pikepdf.open(path) as pdf:
        preferences = pdf.Root.ViewerPreferences
        assert (preferences.PrintScaling, preferences.Duplex) == ("/None", "/DuplexFlipLongEdge")
    assert links(path) == []
    assert pages_of(path)[0].text.count("Stress") == 9
    assert "p." not in pages_of(path)[0].text


@pytest.mark.parametrize(("name", "size"), [("character", "poker"), ("poker", "poker"), ("mini-euro", "mini-euro")])
def test_blank_cards_have_their_size_and_can_be_filled_in(built, name, size):
    path = built / f"sheets/horror-cards-blank-{name}-cards-letter.pdf"
    cards = cards_on(path, 1)
    assert len(cards) == PER_SHEET[size, "letter"]
    assert (cards[0][2] - cards[0][0], cards[0][3] - cards[0][1]) == pytest.approx(DECKS[size][1], abs=0.2)
    with pikepdf.open(path) as pdf:
        names = [str(field.T) for field in pdf.Root.AcroForm.Fields]
    assert len(set(names)) == len(names) >= 5 * len(cards)


def test_a_map_in_a_description_is_printed_below_the_card(project):
    fence = "```map\n      places: [{name: Porch, leads_to: [Larder]}, {name: Larder}]\n      ```"
    source = (EXAMPLES / "horror-cards-the-survey.md").read_text()
    project.write(
        "installments/survey.md", source.replace("    stats:", f"    description: |\n      {fence}\n    stats:", 1)
    )
    result = project.build(paper="letter", only="pdf", audience="players", jobs=1)
    assert "overflow" not in [each.rule for each in result.diagnostics]
    tops = {
        word.text: word.top
        for word in pages_of(project.root / "build/library/survey/survey-players-letter.pdf")[0].words
    }
    assert tops["Porch"] > tops["STRESS"]


def test_a_character_fits_on_one_card(built):
    words = pages_of(built / "library/survey/survey-players-letter.pdf")[0].words
    texts = [word.text for word in words]
    card = words[texts.index("CHARACTER") : texts.index("STRESS") + 1]
    assert {"Varga", "Dexterity", "Latin,"} <= {word.text for word in card}
    assert (max(w.right for w in card) - min(w.left for w in card)) * POINT < 63.5
    assert (max(w.bottom for w in card) - min(w.top for w in card)) * POINT < 88.9


def test_text_shrinks_to_six_points_and_then_overflows_at_its_card(project):
    sentence = "The walls lean in a little further. "
    lengths = [("Short", 1), ("Long", 16), ("Same", 1), ("Same", 60), ("Endless", 61)]
    cards = [f"{{title: {title}, text: Number {n}. {sentence * n}}}" for title, n in lengths]
    project.write("installments/omen.yaml", deck_source("Omen", "mini-euro", cards))
    result = project.build(paper="letter", only="pdf", jobs=1)
    assert [(each.rule, each.line) for each in result.diagnostics] == [("overflow", 9), ("overflow", 10)]

    path = deck_pdf(project.root / "build", "omen", "letter")
    front, _ = pages_of(path)
    assert words_in(front, cards_on(path, 1)[1]).count("further") == 16
    with pypdfium2.PdfDocument(path) as pdf:
        letters = pdf[0].get_textpage()
        # WeasyPrint gives sizes in CSS pixels.
        sizes = {round(pypdfium2.raw.FPDFText_GetFontSize(letters, n) * 0.75, 1) for n in range(letters.count_chars())}
    assert min(size for size in sizes if size > 1) == 6
    assert 8.8 in sizes


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_read_on_a_phone(built, open_page, scheme):  # noqa: F811
    for name in ("survey/index", "survey/keeper", "survey/players", "poker/cards"):
        assert_reads_on_a_phone(open_page(built / f"library/{name}.html", color_scheme=scheme))


def test_the_sample_has_ten_decks_and_no_diagnostics(project):
    shutil.copytree(REPOSITORY / "installments/horror-cards", project.root / "installments", dirs_exist_ok=True)
    assert project.build(only="html", strict=True).diagnostics == ()
    assert len(list(project.root.glob("build/library/*-deck/cards.html"))) == 10
