"""A sample of each game on half-letter, A5 and 6 × 9. Lengths are in points."""

import shutil
from collections import Counter

import pypdfium2
import pytest

from pdfs import bookmarks, page_texts, pages_of
from support import REPOSITORY, Workspace

pytestmark = pytest.mark.slow

SIZES = {"half-letter": (396, 612), "a5": (419.5, 595.3)}
SHEETS = {"half-letter": "letter", "a5": "a4"}
STORIES = [
    "our-mr-dunnage",
    "everybody-off-the-floor",
    "the-corpse-road",
    "the-pumps-at-sallow-drove",
    "the-earlier-film",
]
# The narrowest and the shortest. What fits both fits 6 × 9, which the tests of books are on.
TIGHTEST = ["half-letter", "a5"]
every_paper = pytest.mark.parametrize("paper", TIGHTEST)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("small"))
    shutil.copytree(REPOSITORY / "installments", project.root / "installments")
    for path in (project.root / "installments").glob("*.*"):
        if path.stem not in STORIES:
            path.unlink()
    for folder in ("pages", "francais"):
        shutil.rmtree(project.root / "installments" / folder)
    assert project.build(paper=TIGHTEST, booklet=True, strict=True, jobs=2).ok
    return project.root / "build"


def size_of(page):
    return pytest.approx((page.width, page.height), abs=0.1)


@every_paper
@pytest.mark.parametrize("story", STORIES)
def test_a_story_is_in_one_column_of_readable_type_after_a_run_sheet_of_two_pages_at_most(built, paper, story):
    path = built / f"library/{story}/{story}-keeper-{paper}.pdf"
    pages, starts = pages_of(path), [number for depth, _, number in bookmarks(path) if depth == 1]
    assert all(SIZES[paper] == size_of(page) for page in pages)
    assert starts[0] == 2
    assert starts[1] <= 4
    sizes = Counter()
    with pypdfium2.PdfDocument(path) as pdf:
        for letters in (page.get_textpage() for page in pdf):
            # WeasyPrint gives sizes in CSS pixels.
            sizes.update(pypdfium2.raw.FPDFText_GetFontSize(letters, n) * 0.75 for n in range(letters.count_chars()))
    real = {size: count for size, count in sizes.items() if size > 1}
    assert sum(count for size, count in real.items() if size >= 9.49) > 0.85 * sum(real.values())
    middle = SIZES[paper][0] / 2
    assert all(any(word.left < middle < word.right for word in page.words) for page in pages[5:8])


@every_paper
@pytest.mark.parametrize(("story", "last"), [("our-mr-dunnage", "FLAW TRIGGERED"), ("the-corpse-road", "Next level")])
def test_each_character_has_one_page(built, paper, story, last):
    texts = page_texts(built / f"library/{story}/{story}-players-{paper}.pdf")
    assert ["Played by" in text and last in text for text in texts[:5]] == [True, True, True, True, False]


@every_paper
def test_cards_and_tear_off_sheets_keep_their_size_and_stay_out_of_the_pack(built, paper):
    sheets = f"library/everybody-off-the-floor/everybody-off-the-floor-players-{SHEETS[paper]}.pdf"
    assert pages_of(built / sheets)[0].width > 590
    assert sheets.rpartition("/")[2] in (built / "library/everybody-off-the-floor/index.html").read_text()
    for game in ("sacrifice", "horror-cards"):
        assert all(SIZES[paper] == size_of(page) for page in pages_of(built / f"packs/{game}-{paper}.pdf"))
        assert f"packs/{game}-{paper}.pdf" in (built / "index.html").read_text()


@every_paper
def test_a_booklet_has_its_pages_at_full_size(built, paper):
    plain, folded = (pages_of(built / f"packs/undead-{paper}{end}.pdf") for end in ("", "-booklet"))
    assert size_of(folded[0]) == {"half-letter": (792, 612), "a5": (841.9, 595.3)}[paper]
    widths = [{w.right - w.left for w in pages[0].words if w.text == "Undead"} for pages in (plain, folded)]
    assert max(widths[1]) == pytest.approx(max(widths[0]), rel=0.002)
