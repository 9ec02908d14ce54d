"""A flaw in print is shown where it was written, whatever else in the source reads the same."""

import pytest
from PIL import Image

from gravepress.engine.editions import AUDIENCES
from random_edits import example, story, watch_reading
from support import FERRY_PATH, STORY_LINE

pytestmark = pytest.mark.slow

WORD = "x" * 150
UNBROKEN = "pre, .box p { overflow-wrap: normal; hyphens: manual } pre { white-space: pre }"


def lines_of(diagnostics, rule):
    return [(each.file, each.line) for each in diagnostics if each.rule == rule]


def numbers(project, path, wanted):
    return [number for number, line in enumerate(project.read(path).splitlines(), 1) if wanted in line]


def test_of_blocks_with_the_same_words_only_those_that_overflow_are_blamed(project):
    project.write("gravepress.yaml", "theme: mine")
    project.write("mine/theme.css", UNBROKEN)
    boxed = f"> [!note]\n> {WORD}"
    project.ferry((STORY_LINE, f"{WORD}\n\n{boxed}\n\n{WORD}\n"), ("No returns.", f"No returns.\n\n{boxed}\n"))
    expected = [(FERRY_PATH, number) for number in numbers(project, FERRY_PATH, f"> {WORD}")]
    assert len(expected) == 2
    assert lines_of(project.print_ferry().diagnostics, "overflow") == expected


def test_a_wide_table_does_not_hide_the_next(project):
    table = f"{'|W' * 70}|\n{'|-' * 70}|\n\n"
    project.ferry((STORY_LINE, table * 3))
    found = lines_of(project.print_ferry().diagnostics, "overflow")
    assert [line for _, line in found] == numbers(project, FERRY_PATH, "|W|")


def test_a_frames_flaw_is_shown_in_the_frame_which_can_ignore_it(project):
    Image.new("RGB", (90, 40)).save(project.root / "installments/map.png")
    project.write("installments/attic.md", story("The Attic"))
    frame, found = example("the-locked-room.yaml").replace("to think.", "to think. ![A map|300](map.png)"), []
    for ending in ("", "ignore: [low-resolution]\n"):
        project.write("installments/frame.yaml", frame + ending)
        found += [
            lines_of(project.build("installments/attic.md", only="pdf", paper="a4").diagnostics, "low-resolution")
        ]
    assert found == [[("installments/frame.yaml", *numbers(project, "installments/frame.yaml", "map.png"))], []]


def test_of_two_like_uses_of_a_picture_only_the_coarse_one_is_blamed(project):
    Image.new("RGB", (300, 200)).save(project.root / "installments/a.png")
    project.ferry((STORY_LINE, "![A](a.png){width=1in}\n\n![A](a.png){width=3in}\n\n![A](a.png){width=1in}\n"))
    [number] = numbers(project, FERRY_PATH, "3in")
    assert lines_of(project.print_ferry().diagnostics, "low-resolution") == [(FERRY_PATH, number)]


def test_a_first_build_reads_each_source_once_though_it_has_flaws(project, monkeypatch, own_cache):
    Image.new("RGB", (90, 40)).save(project.root / "installments/map.png")
    project.write("installments/frame.yaml", example("the-locked-room.yaml"))
    project.write("installments/attic.md", story("The Attic", "![A map|300](map.png)"))
    project.write("installments/well.md", story("The Well", "![A map|300](map.png)"))
    _, composed = watch_reading(monkeypatch)
    found = project.build(only="pdf", paper="letter", jobs=1)
    assert len(lines_of(found.diagnostics, "low-resolution")) == 2
    assert composed.count("attic") == composed.count("well") == len(AUDIENCES)
