"""`--stamp`, `--drafts`, and building several paths."""

import pytest

import gravepress
from pdfs import page_texts, pages_of
from support import EXAMPLES, FERRY, FERRY_OUT, FERRY_PATH, edited

DRAFT = "installments/unfinished.md"


def add_draft(project, *edits):
    project.ferry()
    project.write(DRAFT, edited(FERRY, ("title: The Last Ferry", "title: Unfinished\ndraft: true"), *edits))


@pytest.mark.slow
def test_the_stamp_is_on_every_page_as_typed_and_a_draft_says_so(project):
    add_draft(project)
    stamp = 'Playtest "3" </style> \\ é'
    result = project.build(paper="a4", stamp=stamp, drafts=True, strict=True)
    pdfs = [each.path for each in result.files if each.pages]
    assert sum("unfinished" in path for path in pdfs) == 4
    for path in pdfs:
        for text in page_texts(result.out / path):
            if not text and "-table-" in path:
                continue
            assert text.count(stamp) == 1, path
            assert (f"Draft · {stamp}" in text) == ("unfinished" in path), path


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sacrifice-night-shift.md", "horror-cards-check-deck.yaml"])
def test_sheets_with_no_margin_have_the_stamp_too(project, name):
    path = project.write(f"installments/{name}", (EXAMPLES / name).read_text())
    result = project.build(path, only="pdf", paper="letter", stamp="Round 9", strict=True)
    pages = [page for each in result.files if each.pages for page in pages_of(result.out / each.path)]
    assert {0 < word.top < 30 for page in pages for word in page.words if word.text == "Round"} == {True}
    assert all("Round 9" in page.text for page in pages if page.words)


def test_only_a_stamped_web_page_has_the_stamp(project):
    add_draft(project)
    project.build(only="html", drafts=True)
    assert '--stamp: "Draft"' in project.read("build/library/unfinished/keeper.html")
    assert "if-stamped" in project.read("build/library/unfinished/keeper.html")
    assert "stamp" not in project.read(f"{FERRY_OUT}/keeper.html")
    project.build(only="html")
    assert not any("unfinished" in path for path in project.built())


def test_an_error_in_a_draft_stops_only_a_build_that_asks_for_drafts(project):
    add_draft(project, ("hapless", "haplesss frame"))
    assert project.run("build", "--only", "html").exit_code == 0
    refused = project.run("build", "--only", "html", "--drafts")
    assert (refused.exit_code, "unfinished.md" in refused.output) == (1, True)


def test_a_stamp_that_would_not_fit_is_refused(project):
    project.ferry()
    with pytest.raises(gravepress.UsageError, match="room for 60"):
        gravepress.build(stamp="x" * 61)


def test_several_paths_of_one_project_are_built_and_no_others(project):
    project.ferry()
    for name in ("second", "third"):
        project.write(f"installments/{name}.md", edited(FERRY, ("The Last Ferry", name)))
    assert project.run("build", FERRY_PATH, "installments/third.md", "--only", "html").exit_code == 0
    stories = {path.split("/")[1] for path in project.built() if path.startswith("library/")}
    assert stories == {"the-last-ferry", "third"}


def test_paths_of_two_projects_are_refused(project, tmp_path):
    project.ferry()
    (other := tmp_path / "other" / "installments").mkdir(parents=True)
    with pytest.raises(gravepress.UsageError, match="different projects"):
        gravepress.build(FERRY_PATH, other)
