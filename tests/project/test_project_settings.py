"""`gravepress.yaml`, and which files are a project's sources."""

import pytest

import gravepress
from gravepress.core.papers import PAPERS
from gravepress.project.settings import settings_schema
from marking import assert_one_problem, front, story, title
from support import EXAMPLES, FERRY, FERRY_PATH, edited

FRAME = (EXAMPLES / "the-locked-room.yaml").read_text(encoding="utf-8")
TODO = story("TODO")


def levels(*paths):
    return [(each.rule, each.severity) for each in gravepress.check(*paths).diagnostics]


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("invalid-value", "format: ‸2"),
        ("invalid-value", "paper: [a4, ‸a3]"),
        ("invalid-value", "system: ‸dnd"),
        ("invalid-value", "require: [‸licnese]"),
        ("invalid-value", "rules: {placeholder: ‸quiet}"),
        ("invalid-value", "rules: {spoiler: ‸off}"),
        ("invalid-value", "rules:\n  Unknown Key: ‸warning"),
        ("invalid-value", "systems:\n  stories-from-the-grave: {act_three_penalty: ‸3}"),
        ("unknown-key", "rules: {‸sumary-length: off}"),
        ("unknown-key", "rules: {‸zzz: off}"),
        ("unknown-key", "systems: {‸grave: {act_three_penalty: -3}}"),
        ("unknown-key", "systems:\n  stories-from-the-grave: {‸act_3_penalty: -3}"),
        ("unknown-key", "title: A\n‸papers: a4"),
        ("duplicate-key", "title: A\n‸Title: B"),
        ("unquoted-text", "title: ‸Tales: Volume One"),
        ("cut-off-text", "title: ‸Tales #1"),
        ("yaml-syntax", "rules:\n‸\tplaceholder: off"),
        ("missing-key", "packs:\n  - ‸title: Wet Graves"),
        ("front-matter", "‸- title"),
    ],
)
def test_a_fault_in_the_settings(project, rule, text):
    project.ferry()
    assert_one_problem(project, rule, text + "\n", "gravepress.yaml")


@pytest.mark.parametrize(
    ("settings", "edits", "expected"),
    [
        ("", [TODO], [("placeholder", "warning")]),
        ("# Nothing yet.", [], []),
        ("rules: {placeholder: off}", [TODO], []),
        ("Rules: {PLACEHOLDER: Error}", [TODO], [("placeholder", "error")]),
        ("rules: {sc_rating: info}", [("rating: 1", "rating: -1")], [("sc-rating", "info")]),
        ("rules: {unquoted-text: off}", [title("A: B")], []),
        ("", [TODO, front("ignore: Placeholder")], []),
        ("", [("rating: 1", "rating: -1"), front("ignore: [sc-rating]")], [("sc-rating", "error")]),
        ("rules: {placeholder: error}", [TODO, front("ignore: placeholder")], [("placeholder", "error")]),
        ("require: [authors, License]", [], []),
        ("require: cover", [], [("missing-key", "error")]),
        ("require: authors", [("[Gravepress]", "[]")], [("missing-key", "error")]),
        ("require: authors", [("authors", "autors")], [("unknown-key", "error")]),
        ("require: title", [title("")], [("missing-key", "error")]),
    ],
)
def test_settings_decide_what_is_reported(project, settings, edits, expected):
    project.write("gravepress.yaml", settings)
    project.ferry(*edits)
    assert levels() == expected


def test_a_house_rule_changes_the_printed_odds(project):
    project.ferry()
    pages = []
    for settings in ("", "systems: {Stories from the Grave: {act three penalty: −3}}"):
        project.write("gravepress.yaml", settings)
        project.build(only="html")
        pages.append(project.read("build/library/the-last-ferry/keeper.html"))
    assert pages[0] != pages[1]


def test_sources_are_found_at_any_depth_but_notes_are_skipped(project):
    sources = ["a.md", "deep/er/b.YAML", "c.yml", "License to Kill.md"]
    skipped = ["README.md", "deep/LICENSE.md", "_notes.md", ".a.md", "_old/d.md", ".obsidian/e.yaml", "f.txt"]
    for name in sources + skipped:
        project.write(f"installments/{name}", "Only notes.")
    assert {each.file for each in project.problems()} == {f"installments/{name}" for name in sources}


@pytest.mark.parametrize(
    ("first", "second"), [("The Well.md", "z/the_well.md"), ("Cafe\u0301.md", "z/CAFÉ.md"), ("夜 1.md", "夜—1!.md")]
)
def test_two_files_with_one_slug(project, first, second):
    project.write(f"installments/{first}", FERRY)
    assert_one_problem(project, "duplicate-slug", "‸" + FERRY, f"installments/{second}")
    assert levels(f"installments/{first}") == [("duplicate-slug", "error")]


def test_settings_are_found_upwards_and_only_the_named_file_is_checked(project, monkeypatch):
    project.write("gravepress.yaml", "rules: {placeholder: info}")
    project.write("installments/broken.md", "Only notes.")
    monkeypatch.chdir(project.write("installments/deep/a.md", edited(FERRY, TODO)).parent)
    assert levels("a.md") == [("placeholder", "info")]


def test_a_lone_file_uses_the_frame_beside_it_and_minds_nothing_else(tmp_path):
    (tmp_path / "room.yaml").write_text(FRAME, encoding="utf-8")
    (tmp_path / "compose.yaml").write_text("services: [", encoding="utf-8")
    (tmp_path / "a.md").write_text(edited(FERRY, ("hapless", "the locked room")), encoding="utf-8")
    assert levels(tmp_path / "a.md") == []


@pytest.mark.parametrize("path", ["nowhere.md", "notes.txt"])
def test_a_path_that_is_no_source_is_a_wrong_call(project, path):
    project.write("notes.txt", "Buy rope.")
    result = project.run("check", path)
    assert result.exit_code == 2
    assert path in result.stderr


def test_the_projects_frame_comes_before_a_built_in_one(project):
    project.ferry()
    project.write("installments/frames/mine.yaml", edited(FRAME, ("The Locked Room", "Hapless")))
    assert project.export()["story_frame"]["special_rules"][0]["name"] == "Thin Air"


def test_a_draft_is_checked_but_is_not_built_and_blocks_nothing(project):
    project.ferry()
    project.write("installments/next.md", edited(FERRY, front("draft: true"), ("rating: 1", "rating: -1")))
    assert project.rules() == ["sc-rating"]
    project.build(only="html")
    assert not any("next" in path for path in project.built())


def test_a_broken_file_named_like_a_frame_does_not_take_the_frame_away(project):
    project.ferry()
    project.write("installments/hapless.md", "---\ndraft: true\n\ttitle: Hapless\n---\n")
    assert project.export()["frame"] == "Hapless"


def test_an_unreadable_frame_is_never_passed_over_in_silence(project):
    project.ferry(("hapless", "room"))
    project.write("installments/room.yaml", FRAME + "\tbroken")
    assert levels(FERRY_PATH) == [("unknown-frame", "error")]


def test_a_link_leads_to_this_file_then_the_game_then_another_source(project):
    for name in ("Deckhand", "Flaw", "The Sequel"):
        project.write(f"installments/{name}.md", edited(FERRY, title(name.upper())))
    project.ferry(story("[[deckhand]] [[flaw]] [[sequel]]"))
    text = project.export()["sections"][4]["text"]
    assert text.startswith("[[Deckhand|deckhand]] [[Flaw|flaw]] [[THE SEQUEL|sequel]]")


def test_the_schema_offers_every_paper():
    assert settings_schema()["properties"]["paper"]["items"]["enum"] == list(PAPERS)
