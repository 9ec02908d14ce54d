"""How the flags of `build`, a pack's keys and a theme change an e-book."""

import subprocess
import sys

import pytest
from ebooks import FERRY_BOOK, PACK_BOOK, Book, built_book, picture, words

from matter import attic
from support import FERRY_PATH, STORY_LINE

OWN_COVER = ("minutes: 60", "minutes: 60\ncover: {image: cover.png, as_is: true}")
PACK = "{title: %s, cover: {image: installments/cover.png, as_is: true}, installments: [%s], leave_out: [%s]}"
ONLY_IN = {
    "covers": "Grave Keeper’s edition",
    "frames": "Story Frames",
    "run-sheets": "Starting pool",
    "handouts": "Handouts to show",
    "player-sheets": "Grave Tokens collected",
    "rules": "The same Intention cannot be tried again",
}


@pytest.fixture
def ferry(project):
    """With covers of its own, as drawing one takes most of the time."""
    project.write("installments/cover.png", picture("PNG"))
    project.write("gravepress.yaml", f"packs: [{PACK % ('Wet Graves', 'the-last-ferry', '')}]")
    project.ferry(OWN_COVER)
    return project


def epubs(project):
    return sorted(path for path in project.built() if path.endswith(".epub"))


def test_a_pack_leaves_out_just_what_it_is_told_to(ferry):
    packs = [PACK % (part, "the-last-ferry", part) for part in (*ONLY_IN, "blank-sheets")]
    ferry.write("gravepress.yaml", f"packs: [{', '.join(packs)}]")
    ferry.build(only="html", epub=True)
    for part in (*ONLY_IN, "blank-sheets"):
        text = Book(ferry.root / f"build/packs/{part}.epub").text
        assert [name for name, phrase in ONLY_IN.items() if phrase not in text] == [part] * (part in ONLY_IN)
        assert ("The ferry sank in 1931" in text, "Twelve embarked" in text) == (True, True)


def test_a_lettered_cover_is_used_as_it_is_and_once(ferry):
    book = built_book(ferry)
    assert (book.cover.size, len(book.all("img"))) == ((120, 80), 1)


def test_every_chapter_has_the_stamp_and_a_draft_says_that_it_is_one(ferry):
    attic(ferry, "", OWN_COVER, ("players: 2", "draft: true"))
    draft = built_book(ferry, "library/the-attic/the-attic-keeper.epub", stamp="Test <3>", drafts=True)
    for book, stamp in ((draft, "Draft · Test <3>"), (Book(ferry.root / "build" / PACK_BOOK), "Test <3>")):
        _, *pages = book.pages.values()
        assert {words(body[0]) for body in pages} == {stamp}
    assert "Test" not in built_book(ferry).text
    assert epubs(ferry) == [FERRY_BOOK, PACK_BOOK]


def test_a_build_for_players_makes_no_e_books_and_removes_earlier_ones(ferry):
    ferry.build(only="html", epub=True)
    assert epubs(ferry) == [FERRY_BOOK, PACK_BOOK]
    assert "cannot go with --audience players" in ferry.run("build", "--epub", "--audience", "players").output
    ferry.build(only="html", audience="players")
    assert (epubs(ferry), ".epub" in ferry.read("build/index.html")) == ([], False)


def test_a_build_of_one_file_brings_the_e_books_up_to_date(ferry):
    ferry.build(only="html", epub=True)
    before = ferry.built()
    ferry.ferry(OWN_COVER, (STORY_LINE, "They come on again."))
    ferry.build(FERRY_PATH, only="html")
    assert [ferry.built()[path] != before[path] for path in epubs(ferry)] == [True, True]


def test_a_build_without_e_books_does_not_load_what_makes_them(ferry):
    code = "import sys, gravepress; assert gravepress.build('.', only='html').ok; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith(("gravepress.epub.", "tinyhtml5"))] == [
        "gravepress.epub.description"
    ]


@pytest.mark.slow
def test_another_process_without_the_cache_makes_the_same_bytes(ferry):
    ferry.ferry(("minutes: 60", "cover: cover.png"))
    ferry.build(only="html", epub=True)
    command = ["-m", "gravepress", "build", "--only", "html", "--epub", "--no-cache", "--jobs", "1", "--out", "again"]
    subprocess.run([sys.executable, *command], capture_output=True, check=True)
    first, again = ferry.built(), ferry.built("again")
    assert [first[path] == again[path] for path in (FERRY_BOOK, PACK_BOOK)] == [True, True]


def test_a_theme_gives_the_cover_its_colours_and_the_book_its_templates(ferry):
    ferry.ferry(("minutes: 60", "cover: cover.png"))
    ferry.write("theme/theme.css", ":root { --band: #204080; --on-band: #ffffff }")
    ferry.write(
        "theme/handouts.html", "<main><h1>Props</h1><center>Keep <blink>dry</blink><script>go()</script></main>"
    )
    book = built_book(ferry, theme="theme")
    assert book.cover.getpixel((10, 10)) == pytest.approx((32, 64, 128), abs=4)
    assert words(list(book.pages.values())[-1]) == "PropsKeep dry"


def test_a_long_story_is_cut_into_files_that_links_cross(ferry):
    ferry.ferry(OWN_COVER, (STORY_LINE, "[[#Act Three|Skip]]\n\n" + f"{'Fog. ' * 400}\n\n" * 70))
    book = built_book(ferry)
    assert (book.text.count("Fog."), max(len(book.files[name]) for name in book.pages) < 140_000) == (28_000, True)
    assert words(book.follow(book.links("Skip")[0])) == "Act Three"
