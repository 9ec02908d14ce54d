"""Every sample, in each language that we ship and in one that is made up."""

import json
import re
import shutil
import zipfile

import pikepdf
import pytest

import gravepress
import made_up_language
from browser import browser, open_page  # noqa: F401
from keepers import PRESS_AT_RANDOM
from made_up_language import Writing, texts_of
from pdfs import bookmarks, page_texts
from support import REPOSITORY, Workspace

pytestmark = pytest.mark.slow

PLAYED = [
    "our-mr-dunnage",
    "everybody-off-the-floor",
    "the-corpse-road",
    "the-pumps-at-sallow-drove",
    "the-earlier-film",
]
# Packs take half of a build's time, so one stands for them all. It has every part that a pack can have.
ONE_BOOK = f"""packs:
  - title: Working Late
    subtitle: Honest labour
    editors: [Gravepress]
    publisher: The Gravepress
    blurb: A lunch that will not be delivered.
    front: [safety-at-the-table]
    installments: [{", ".join(PLAYED)}]
    index: true
"""
NOTE_TEXTS = """() => {
  window.seen = new Set();
  window.afterEachPress = () => {
    for (const part of document.querySelectorAll("#status, #desk, #tabs, #said, .take-up")) {
      const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) seen.add(texts.currentNode.data);
      for (const each of part.querySelectorAll("*")) {
        for (const name of ["aria-label", "title", "placeholder"]) seen.add(each.getAttribute(name) ?? "");
      }
    }
  };
}"""
NOTE_WHAT_IS_TOO_WIDE = """() => {
  window.seen = new Set();
  window.afterEachPress = () => {
    for (const each of document.querySelectorAll("#status, #desk, #tabs, #desk .button")) {
      if (each.scrollWidth > each.clientWidth + 1) seen.add(each.textContent.slice(0, 80));
    }
  };
}"""


def english_samples(root, settings):
    shutil.copytree(REPOSITORY / "installments", root / "installments", ignore=shutil.ignore_patterns("francais"))
    (root / "gravepress.yaml").write_text(settings, "utf-8")
    return Workspace(root)


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    project = english_samples(tmp_path_factory.mktemp("made-up"), ONE_BOOK)
    made_up_language.speak_it(project)
    # Its words cannot be hyphenated, so they may well overflow.
    assert {each.rule for each in project.build(paper="letter", epub=True, jobs=2).diagnostics} <= {"overflow"}
    return project


@pytest.fixture(scope="module")
def writing(made_up):
    sources = (path for path in made_up.root.rglob("*") if path.suffix in (".md", ".yaml"))
    return Writing(*(path.read_text("utf-8") for path in sources))


def left_in(paths, texts, writing):
    found = {path.name: writing.english_in(texts(path)) for path in paths}
    assert found
    return {name: english for name, english in found.items() if english}


def test_english_of_ours_would_be_noticed(samples, writing):
    left = writing.english_in(texts_of((samples / "library/home-cooking/keeper.html").read_text("utf-8")))
    assert {"Skip to the content", "Starting pool", "Rules at the Table"} <= set(left)


def test_no_page_has_english_of_ours(made_up, writing):
    pages = (made_up.root / "build").rglob("*.html")
    assert left_in(pages, lambda path: texts_of(path.read_text("utf-8")), writing) == {}


def test_no_e_book_has_english_of_ours(made_up, writing):
    def texts(path):
        with zipfile.ZipFile(path) as book:
            return [
                text
                for name in book.namelist()
                if name.endswith(".xhtml")
                for text in texts_of(book.read(name).decode())
            ]

    assert left_in((made_up.root / "build").rglob("*.epub"), texts, writing) == {}


def test_no_forum_post_has_english_of_ours(made_up, writing):
    def texts(path):
        post = made_up.run("export", path, "--format", "bbcode", "--audience", "keeper")
        assert post.exit_code == 0
        return re.split(r"\[[^\[\]]*\]|\n", post.stdout)

    assert left_in((next(made_up.root.rglob(f"{slug}.md")) for slug in PLAYED), texts, writing) == {}


def test_no_pdf_has_english_of_ours(made_up, writing):
    def texts(path):
        """Word by word, since lines and columns break anywhere."""
        with pikepdf.open(path) as pdf:
            tips = [str(each.get("/TU", "")) for page in pdf.pages for each in page.get("/Annots", [])]
        words = (word for text in page_texts(path) for word in re.findall(r"[^\W\d_]+", text))
        # A title's widely set letters may be read back as several words.
        words = (word for word in words if not (word.isupper() and writing.has_in_a_word(word)))
        return [*words, *tips, *(title for _, title, _ in bookmarks(path))]

    assert left_in((made_up.root / "build").rglob("*.pdf"), texts, writing) == {}


@pytest.mark.parametrize("slug", PLAYED)
def test_no_play_page_says_english_of_ours(made_up, writing, open_page, slug):  # noqa: F811
    page = open_page(made_up.root / f"build/library/{slug}/play.html")
    page.evaluate(NOTE_TEXTS)
    page.evaluate(PRESS_AT_RANDOM, [5, 400, ["3", "25", "Éà", ""]])
    seen = page.evaluate("[...seen]")
    assert len(seen) > 100
    assert writing.english_in(seen) == []


def test_paths_and_anchors_are_those_of_the_english(made_up, samples):
    def paths(site):
        files = json.loads((site / "manifest.json").read_text("utf-8"))["files"]
        return {
            each["path"] for each in files if not re.search(r"\.epub$|^packs/|le-chef-a-faim|/images/", each["path"])
        }

    ours = made_up.root / "build"
    assert paths(ours) == paths(samples)
    for path in (path for path in paths(ours) if path.endswith(".html") and path != "index.html"):
        names = [re.findall(r' (?:id|name)="([^"]*)"', (site / path).read_text("utf-8")) for site in (ours, samples)]
        assert [each for each in names[0] if each != "messages"] == names[1], path


@pytest.mark.parametrize(("code", "paper"), [("de", "letter"), ("fr", "a4"), ("es", "letter")])
def test_longer_words_fit_on_paper_and_on_a_phone(tmp_path, open_page, code, paper):  # noqa: F811
    """One story of each game, since the others print the same words of ours."""
    project = english_samples(tmp_path, f"lang: {code}\n")
    stories = [next(project.root.rglob(f"{slug}.md")) for slug in PLAYED]
    assert gravepress.build(*stories, paper=paper, jobs=2).diagnostics == ()
    for slug in PLAYED:
        page = open_page(project.root / f"build/library/{slug}/play.html")
        page.evaluate(NOTE_WHAT_IS_TOO_WIDE)
        page.evaluate(PRESS_AT_RANDOM, [3, 60, ["3", "25"]])
        assert page.evaluate("[...seen]") == [], slug
