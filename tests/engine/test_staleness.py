"""An edit makes stale what read the thing that changed, and nothing else."""

import pytest
from PIL import Image

import gravepress
from gravepress.engine import sources
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.project.discovery import find_project
from gravepress.publish.checking import check_project
from random_edits import FRAME, example, prepare_themes_once, start, story, watch_reading
from support import FERRY, FERRY_PATH, STORY_LINE, edited


@pytest.fixture
def checked(project, tmp_path, monkeypatch):
    """Checks the project, and says which sources were read for that. The ferry's frame is a built-in one."""
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    prepare_themes_once(monkeypatch)
    start(project, other_games=True)
    # The help for a name that leads nowhere depends on every source's title.
    project.write("installments/well.md", story("The Well", "See [[attic]]."))
    project.ferry()
    read, lint = [], sources.lint
    monkeypatch.setattr(sources, "lint", lambda source, *rest: read.append(source.slug) or lint(source, *rest))

    def check():
        read.clear()
        gravepress.check()
        return set(read)

    assert {"well", "attic", "the-last-ferry", "survey"} <= check()
    return check


def append(project, path, text):
    project.write(path, project.read(path) + text)


def test_an_edit_to_a_frame_reaches_only_the_stories_that_use_it(project, checked):
    project.write(FRAME, project.read(FRAME).replace("frame1", "frame2"))
    assert checked() == {"the-locked-room", "well", "attic"}


def test_a_new_frame_reaches_only_the_stories_whose_frame_it_replaces(project, checked):
    project.write("installments/hapless.yaml", example("the-locked-room.yaml").replace("The Locked Room", "Hapless"))
    assert checked() == {"hapless", "the-last-ferry"}


@pytest.mark.parametrize("change", [lambda text: f"# A note.\n{text}", lambda text: text.replace("Pack", "Book")])
def test_settings_that_no_source_reads_leave_them_all_alone(project, checked, change):
    project.write("gravepress.yaml", change(project.read("gravepress.yaml")))
    assert checked() == set()


def test_a_house_rule_reaches_only_its_own_game(project, checked):
    settings = "systems:\n  sacrifice: {trauma_boxes: 6}\n"
    project.write("gravepress.yaml", settings)
    checked()
    project.write("gravepress.yaml", settings.replace("6", "9"))
    assert checked() == {"early-shift", "late-shift"}


def test_a_file_of_broken_yaml_leaves_the_others_alone(project, checked):
    project.write("installments/broken.yaml", "title: A\n  frame: b\n- c")
    assert checked() == set()
    assert project.rules() == ["yaml-syntax"]


def test_a_story_that_names_a_frame_in_its_prose_does_not_depend_on_it(project, checked):
    project.ferry((STORY_LINE, "They find the locked room."))
    append(project, FRAME, "colour: red\n")
    with Engine(View(find_project(None))) as engine:
        for name, rules in ((FERRY_PATH, []), ("installments/well.md", ["unknown-key"])):
            errors = engine.run(lambda context, name=name: sources.blocking_errors(context, name))
            assert [each.diagnostic.rule for each in errors] == rules


def test_a_fault_in_the_house_rules_follows_its_line(project, monkeypatch, tmp_path):
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("gravepress.systems.sacrifice.rulebook._TRAUMA_BOXES", range(3, 7, 3))
    project.write("installments/shift.md", example("sacrifice-night-shift.md"))
    with Engine(View(find_project(None))) as engine:
        for comments in range(3):
            project.write("gravepress.yaml", "#\n" * comments + "systems:\n  sacrifice: {trauma_boxes: 9}\n")
            engine.update(View(find_project(None)))
            assert [each.diagnostic.line for each in engine.run(check_project).findings] == [2 + comments]


def test_a_build_reads_no_source_again_to_place_the_flaws_of_a_pdf_that_it_has(project, monkeypatch, own_cache):
    Image.new("RGB", (90, 40)).save(project.root / "installments/map.png")
    project.ferry((STORY_LINE, "![A map|300](map.png)"))
    first = project.print_ferry().diagnostics
    assert "low-resolution" in [each.rule for each in first]
    opened, _ = watch_reading(monkeypatch)
    assert project.print_ferry().diagnostics == first
    assert opened == []


def test_unsaved_text_lies_over_the_disk_and_is_never_taken_for_it(project):
    ferry, new = project.ferry((STORY_LINE, "See [[The Well]].")), project.root / "installments/well.md"
    saved, well = find_project(None), story("The Well").replace("The Locked Room", "hapless").encode()
    with Engine(View(saved)) as engine:

        def errors(unsaved):
            engine.update(View(saved.with_unsaved(unsaved)))
            found = (each.diagnostic for each in engine.run(check_project).findings)
            return [each.rule for each in found if each.severity == "error"]

        assert errors({}) == ["unknown-reference"]
        assert errors({new: well}) == []
        assert errors({ferry: edited(FERRY, ("hapless", "nothing-much")).encode()}) == ["unknown-frame"]
        assert errors({}) == ["unknown-reference"]
    assert not new.exists()


def test_a_save_while_workers_are_reading_is_left_for_the_next_build(project, monkeypatch):
    project.ferry((STORY_LINE, "As it was at first."))
    share_out = Engine._share_out

    def save_first(*arguments):
        project.ferry((STORY_LINE, "Saved meanwhile."))
        share_out(*arguments)

    monkeypatch.setattr(Engine, "_share_out", save_first)
    for words in ("As it was at first.", "Saved meanwhile."):
        project.build(only="html", jobs=2)
        assert all(words in project.read(f"build/library/the-last-ferry/{page}.html") for page in ("keeper", "play"))


def test_a_diagnostic_from_the_cache_keeps_its_end_and_its_fix(project):
    project.ferry(("frame: hapless", "frame: haples"))
    for _ in range(2):
        with Engine(View(find_project(None))) as engine:
            [found] = engine.run(check_project).findings
        said, [fix] = found.diagnostic, found.fix
        assert (said.line, said.column, said.end_line, said.end_column) == (3, 8, 3, 14)
        assert (fix.start, fix.end, fix.text) == ((3, 8), (3, 14), "Hapless")
