"""A source that is too much to print is refused before any page is laid out."""

import pytest

import gravepress
from gravepress.core import limits
from gravepress.engine import printing, sources
from support import FERRY, FERRY_OUT, FERRY_PATH, STORY_LINE

pytestmark = pytest.mark.slow


def table(columns, rows, cell="x"):
    return "|H" * columns + "|\n" + "|-" * columns + "|\n" + (f"|{cell}" * columns + "|\n") * rows + "\n"


@pytest.fixture
def small_limit(monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "PRINTED_CELLS", 1_000)
    # The cache would remember a verdict for other tests.
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))


def refusal(project, monkeypatch):
    monkeypatch.setattr(printing, "load_typesetter", lambda: pytest.fail("a page was laid out"))
    result = gravepress.build(project.root)
    (error,) = [each for each in result.diagnostics if each.severity == "error"]
    assert (result.ok, error.rule) == (False, "limit")
    return project.read(FERRY_PATH).splitlines()[error.line - 1]


def test_a_table_of_64000_cells_is_refused_at_its_first_line(project, monkeypatch):
    project.ferry((STORY_LINE, table(8, 7_999)))
    monkeypatch.setattr(sources, "lint", lambda *_: pytest.fail("the table was read"))
    assert refusal(project, monkeypatch) == "|H" * 8 + "|"


@pytest.mark.parametrize(
    "text",
    [
        table(2, 1) * 200,
        table(600, 1),
        table(50, 3, "abcdefghij" * 4),
        table(4, 100, "*a* **b** [[Odile]]"),
        "- word\n" * 1_000,
    ],
    ids=["many tables", "a wide one", "a letter to a line", "formatted cells", "a list"],
)
def test_all_that_takes_memory_adds_up(project, monkeypatch, small_limit, text):
    project.ferry((STORY_LINE, text))
    assert refusal(project, monkeypatch) in text


@pytest.mark.parametrize("around", ["<!--\n{}-->", "```\n{}```"])
def test_a_table_in_a_comment_or_in_code_has_no_cells(project, small_limit, around):
    project.ferry((STORY_LINE, around.format(table(20, 55)) + "\n\n"))
    assert any(each.pages for each in project.print_ferry().files)


def test_empty_cells_count_for_less(project, small_limit):
    project.ferry((STORY_LINE, table(10, 110, " ")))
    assert any(each.pages for each in project.print_ferry().files)


def test_what_cannot_be_printed_is_still_checked_and_published_as_web_pages(project, small_limit):
    project.ferry()
    project.print_ferry()
    project.ferry((STORY_LINE, table(8, 200, "Bilge")))
    assert project.problems() == []
    assert not gravepress.build(FERRY_PATH, paper="letter").ok
    project.build(only="html")
    assert "Bilge" in project.read(f"{FERRY_OUT}/keeper.html")
    assert not gravepress.build(FERRY_PATH, paper="letter").ok
    project.write("installments/other.md", FERRY.replace("The Last Ferry", "Another"))
    project.build("installments/other.md", paper="letter")
