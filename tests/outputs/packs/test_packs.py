"""Packs, booklets and bleed, read back from the PDFs."""

import re
import shutil

import pikepdf
import PIL.Image
import pytest

import gravepress
from gravepress.engine.editions import publication
from gravepress.engine.evaluation import Engine
from gravepress.engine.formats import Format
from gravepress.engine.inputs import View
from gravepress.engine.packs import pack_lists
from gravepress.outputs.packs import front
from gravepress.outputs.packs.anthology import Anthology
from gravepress.pdf.merge.booklets import sides
from gravepress.pdf.weasy import typesetter
from gravepress.project.discovery import find_project
from pdfs import bookmarks, links, page_texts, pages_of, picture_of
from support import EXAMPLES, FERRY, FERRY_PATH, Workspace, edited

pytestmark = pytest.mark.slow

SETTINGS = """\
paper: a4
packs:
  - title: Wet Graves
    installments: [The Second Ferry, the-last-ferry, unfinished]
    foreword: |
      Mind the *step*.[^1]

      [^1]: It is wet.
"""
PACK = "build/packs/wet-graves-a4.pdf"
KEEPER = "build/library/the-last-ferry/the-last-ferry-keeper-a4"


@pytest.fixture(scope="module")
def anthology(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("anthology"))
    project.write("gravepress.yaml", SETTINGS)
    project.ferry(("Count the passengers", "Mind the [[Grave Tokens]]. Count the passengers"))
    project.write(
        "installments/second.md", edited(FERRY, ("The Last Ferry", "The Second Ferry"), ("hapless", "consequences"))
    )
    project.write(
        "installments/unfinished.md", edited(FERRY, ("title: The Last Ferry", "title: Unfinished\ndraft: true"))
    )
    assert project.build(booklet=True, bleed=True, jobs=2).diagnostics == ()
    return project


def test_a_pack_has_its_parts_in_order_and_the_rules_once(anthology):
    chapters = [title for depth, title, _ in bookmarks(anthology.root / PACK) if depth == 0]
    assert chapters == [
        "Wet Graves", "Foreword", "Contents", "The Second Ferry", "The Last Ferry", "Handouts to Print",
        "Story Frames", "Rules at the Table", "Character Sheet", "Installment Sheet", "Credits",
    ]  # fmt: skip
    text = " ".join(page_texts(anthology.root / PACK))
    assert text.count("Only players roll;") == 1
    assert text.count("Valid for one crossing") == 4
    assert "It is wet." in text
    assert "Dire Climax" in text
    assert "0123456789" not in text


@pytest.mark.parametrize("path", [PACK, PACK.replace(".pdf", "-bleed.pdf")])
def test_every_page_but_the_covers_prints_its_own_number(anthology, path):
    marks = bookmarks(anthology.root / path)
    covers = {page for depth, title, page in marks if depth == 0 and ("Ferry" in title or title == "Wet Graves")}
    for page in pages_of(anthology.root / path):
        middle = [word.text for word in page.words if word.top > page.height - 55 and 270 < word.left < 320]
        assert middle == ([] if page.number in covers else [str(page.number)])


def test_the_contents_give_true_pages_and_link_to_them(anthology):
    path = anthology.root / PACK
    pages, marks = pages_of(path), [mark for mark in bookmarks(path) if mark[0] <= 1][3:]
    contents = re.sub(r"[\s.]", "", pages[2].text).lower()
    listed = [mark for mark in marks if re.sub(r"[\s.]", "", f"{mark[1]}{mark[2]}").lower() in contents]
    assert {mark for mark in marks if mark[0] == 0} < set(listed)
    assert {link.target for link in links(path) if link.page == 3} == {page for _, _, page in listed}
    for _, title, page in (mark for mark in marks if mark[1] != "For the players"):
        assert title.lower() in pages[page - 1].text.lower()


def test_a_link_to_the_rules_leads_to_the_packs_own(anthology):
    path = anthology.root / PACK
    rules = next(page for _, title, page in bookmarks(path) if title == "Rules at the Table")
    page, word = next((page, word) for page in pages_of(path) for word in page.words if word.text.startswith("Rules)"))
    assert {link.target for link in links(path) if link.page == page.number and link.touches(word)} == {rules}


def test_sides_fold_into_reading_order():
    assert sides(1) == [(3, 0), (1, 2)]
    assert sides(7) == sides(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]


def test_a_booklet_has_two_pages_on_each_landscape_side(anthology):
    pages, booklet = page_texts(anthology.root / PACK), pages_of(anthology.root / PACK.replace(".pdf", "-booklet.pdf"))
    padded = pages + [""] * (-len(pages) % 4)
    assert len(booklet) == len(padded) // 2
    for side, pair in zip(booklet, sides(len(pages)), strict=True):
        assert (round(side.width), round(side.height)) == (842, 595)
        halves = ["".join(word.text for word in side.words if (word.left > 421) == right) for right in (False, True)]
        assert [sorted(half) for half in halves] == [sorted(padded[number].replace(" ", "")) for number in pair]


@pytest.mark.parametrize("path", [f"{KEEPER}-bleed.pdf", PACK.replace(".pdf", "-bleed.pdf")])
def test_bleed_adds_an_eighth_of_an_inch_around_a_true_trim_box(anthology, path):
    with pikepdf.open(anthology.root / path) as pdf:
        for page in pdf.pages:
            assert [round(float(edge)) for edge in page.TrimBox] == [0, 0, 595, 842]
            assert [round(float(edge)) for edge in page.MediaBox] == [-9, -9, 604, 851]
            assert list(page.BleedBox) == list(page.MediaBox)
    assert max(picture_of(anthology.root / path, 1).getpixel((1, 1))) < 60, "the cover's ink runs off the edge"
    inner = picture_of(anthology.root / path, 3)
    assert inner.crop((0, 0, inner.width, 20)).getcolors() == [(inner.width * 20, (255, 255, 255))], "no marks"


def test_a_page_that_is_left_blank_before_a_tear_off_sheet_has_a_trim_box_too(project):
    project.write("installments/shift.md", (EXAMPLES / "sacrifice-night-shift.md").read_text())
    project.build(only="pdf", paper="a4", bleed=True)
    with pikepdf.open(path := project.root / "build/packs/sacrifice-a4-bleed.pdf") as pdf:
        assert {tuple(round(float(edge)) for edge in page.obj.TrimBox) for page in pdf.pages} == {(0, 0, 595, 842)}
    starts = [number for _, _, number in bookmarks(path)]
    assert any(not page_texts(path)[number - 2] for number in starts if number > 1)


def test_an_edit_lays_out_one_story_and_gives_what_a_clean_build_elsewhere_gives(anthology, tmp_path, monkeypatch):
    project = Workspace(shutil.copytree(anthology.root, tmp_path / "edited"))
    project.ferry(("often.", "seldom."))
    laid_out, typeset = [], typesetter.typeset
    monkeypatch.setattr(typesetter, "typeset", lambda job: laid_out.append(job.path) or typeset(job))
    project.build(booklet=True)
    assert [path for path in laid_out if not path.startswith("packs/")] == [
        "library/the-last-ferry/the-last-ferry-keeper.pdf"
    ]
    clean = Workspace(shutil.copytree(project.root, tmp_path / "far" / "away", ignore=shutil.ignore_patterns("build")))
    assert clean.run("build", clean.root, "--booklet", "--jobs", 2, "--no-cache").exit_code == 0
    assert project.built() == clean.built()


def test_a_pack_that_workers_renumbered_after_an_edit_is_the_same(anthology, tmp_path):
    project = Workspace(shutil.copytree(anthology.root, tmp_path / "edited", ignore=shutil.ignore_patterns("build")))
    project.build(jobs=2)
    project.ferry(("often.", "often. " + "The bell rings. " * 400))
    project.build(jobs=2)
    project.build(out=project.root / "clean", cache=False)
    assert project.built() == project.built("clean")


def test_a_pack_is_the_same_from_workers_that_were_renewed_for_it(project, monkeypatch):
    project.ferry()
    project.build(paper="a4")
    monkeypatch.setattr("gravepress.engine.pool._TASKS_A_POOL", 0)
    project.build(paper="a4", out=project.root / "renewed", jobs=2, cache=False)
    assert project.built("renewed") == project.built()


def test_a_partial_build_keeps_the_pdfs_that_are_current_and_no_others(anthology, tmp_path):
    project = Workspace(shutil.copytree(anthology.root, tmp_path / "copy"))
    before = project.built()
    project.build(only="html")
    assert project.built() == before
    project.ferry(("often.", "seldom."))
    project.build(only="html")
    gone = set(before) - set(project.built())
    stems = ("library/the-last-ferry/the-last-ferry-keeper-a4", "packs/wet-graves-a4")
    table = "library/the-last-ferry/the-last-ferry-table-a4.pdf"
    assert gone == {table, *(f"{stem}{variant}.pdf" for stem in stems for variant in ("", "-bleed", "-booklet"))}
    assert "keeper-a4" not in project.read("build/library/the-last-ferry/index.html")


def test_a_build_for_players_leaves_only_what_they_may_see(anthology, tmp_path):
    project = Workspace(shutil.copytree(anthology.root, tmp_path / "copy"))
    files = project.build(audience="players").files
    assert {file.audience for file in files} == {"public", "players"}
    assert set(project.built()) == {"manifest.json", *(file.path for file in files)}
    assert not (project.root / "build/packs").exists()
    assert "keeper" not in project.read("build/library/the-last-ferry/index.html")


@pytest.mark.parametrize(
    ("packs", "rule", "says"),
    [
        ("[{title: A, installments: [the-lost-ferry]}]", "unknown-reference", "the-last-ferry"),
        ("[{title: A, installments: [the-last-ferry, The Last Ferry]}]", "duplicate-name", "once"),
        (
            "[{title: A, installments: the-last-ferry}, {title: a, installments: the-last-ferry}]",
            "duplicate-slug",
            "retitle",
        ),
        ("[{title: A, installments: the-last-ferry, cover: ../a.png}]", "outside-project", "copy"),
        ("[{title: A, installments: the-last-ferry, foreword: foreword.md}]", "invalid-value", "themselves"),
        ("[{title: A}]", "missing-key", "in order"),
    ],
)
def test_check_finds_a_faulty_pack(project, packs, rule, says):
    project.ferry()
    project.write("gravepress.yaml", f"title: Tales\npacks: {packs}\n")
    (problem,) = gravepress.check().diagnostics
    assert (problem.rule, problem.file, problem.line) == (rule, "gravepress.yaml", 2)
    assert says in problem.help


def test_a_packs_own_pages_are_proofread(project):
    project.ferry()
    PIL.Image.new("RGB", (300, 300)).save(project.root / "small.png")
    pack = "packs:\n  - title: Wet\n    installments: the-last-ferry\n    cover: small.png\n    foreword: Mind ⚔.\n"
    project.write("gravepress.yaml", pack)
    found = project.build(only="pdf", paper="a4").diagnostics
    assert [(each.rule, each.line) for each in found] == [("low-resolution", 4), ("missing-glyph", 5)]


def test_a_pack_of_two_games_says_whose_rules_and_sheets_are_whose(project):
    project.ferry()
    project.write("installments/toll.md", (EXAMPLES / "undead-the-toll.md").read_text(encoding="utf-8"))
    project.write("gravepress.yaml", "paper: a4\npacks: [{title: Both, installments: [toll, the-last-ferry]}]\n")
    project.build()
    pack = project.root / "build/packs/both-a4.pdf"
    chapters = [title for depth, title, _ in bookmarks(pack) if depth == 0]
    assert len(set(chapters)) == len(chapters)
    assert "Stories from the Grave: Rules at the Table" in chapters
    assert "2 games" in page_texts(pack)[0].lower()


def test_the_contents_of_a_long_pack_start_under_their_title(project):
    def front_matter(context):
        book = Anthology(pack_lists(context)[0], (publication(context, FERRY_PATH),) * 150, (), (), ())
        contents = tuple(front.Entry(f"Tale {number}", number + 1, ()) for number in range(150))
        return engine.cache.content(context.get(front.front_matter(context, book, Format("a4"), contents).query).sha256)

    project.ferry()
    with Engine(View(find_project(None))) as engine:
        pages = [text.lower() for text in page_texts(engine.run(front_matter))]
    assert "contents" in pages[1]
    assert "tale 0" in pages[1]
    assert "tale 149" in pages[2]
