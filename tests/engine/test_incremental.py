"""After any edits, a build gives just what a clean one would.

To try more seeds: GRAVEPRESS_SEEDS=20 pytest tests/engine/test_incremental.py
"""

import os
import shutil
import subprocess
import sys
from random import Random

import pytest

import gravepress
from random_edits import (
    ATTIC,
    EDITS,
    OTHER_GAMES_EDITS,
    SETTINGS_EDITS,
    THEME_EDITS,
    Writer,
    example,
    prepare_themes_once,
    start,
    watch_typesetter,
)
from support import DRAWING, REPOSITORY

pytestmark = pytest.mark.slow

SEEDS = range(int(os.environ.get("GRAVEPRESS_SEEDS", "1")))


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    prepare_themes_once(monkeypatch)


def build_both_ways(project, done, **options):
    """Whether it could be built. `done` are the edits so far."""
    before, done = project.built(), str(done)
    incremental = gravepress.build(project.root, **options)
    fresh = project.root.parent / "clean"
    shutil.rmtree(fresh, ignore_errors=True)
    clean = gravepress.build(project.root, out=fresh, **options | {"cache": False})
    assert incremental.diagnostics == clean.diagnostics, done
    assert incremental.ok == clean.ok, done
    built, expected = project.built(), project.built(fresh) if clean.ok else before
    assert [path for path in sorted({*built, *expected}) if built.get(path) != expected.get(path)] == [], done
    return clean.ok


def edit_and_compare(project, random, steps, **options):
    writer, done = Writer(project, random), []
    assert build_both_ways(project, done, **options)
    for edits in steps:
        done.append(edits)
        for edit in edits:
            getattr(writer, edit)()
        if build_both_ways(project, done, audience=writer.audience, **options):
            writer.remember()
        else:
            # Left as it is, an error would hide what every later edit does.
            writer.go_back(writer.history[-1])
            done.append("mended")
        # Players are shown little, so most edits would not show either.
        writer.audience = None


@pytest.mark.parametrize("seed", SEEDS)
def test_pages_are_never_stale(project, seed):
    start(project, other_games=seed > 0)
    random = Random(seed)
    # An edit that has everything made again would hide a fault in another, so most have a step to themselves.
    steps = [[edit] for edit in EDITS if edit not in (*SETTINGS_EDITS, *THEME_EDITS, *OTHER_GAMES_EDITS)]
    for edits in (SETTINGS_EDITS, THEME_EDITS):
        shuffled = random.sample(edits, len(edits))
        steps += [shuffled[::2], shuffled[1::2]]
    edit_and_compare(project, random, random.sample(steps, len(steps)), only="html")


@pytest.mark.parametrize("seed", SEEDS)
def test_pages_that_draw_on_decks_and_bestiaries_are_never_stale(project, seed):
    start(project, stories=False, other_games=True)
    random = Random(seed)
    edits = [*OTHER_GAMES_EDITS, "draft", "move"]
    edit_and_compare(project, random, [[edit] for edit in random.sample(edits, len(edits))], only="html")


@pytest.mark.parametrize("seed", SEEDS)
def test_pdfs_and_the_pack_are_never_stale(project, monkeypatch, seed):
    watch_typesetter(monkeypatch)
    start(project)
    random = Random(seed)
    steps = [["length", "output_damaged"], ["foreword_picture"], ["change_audience"]]
    # Some edits lay every PDF out again, which is too slow for every run.
    steps += [random.sample(EDITS, 2) for _ in range(4 if seed else 0)]
    edit_and_compare(project, random, random.sample(steps, len(steps)))


def test_a_pdf_follows_its_style_sheets(project, monkeypatch):
    watch_typesetter(monkeypatch)
    start(project)
    for _ in range(2):
        project.build(ATTIC, only="pdf", audience="players")
        project.build(ATTIC, only="pdf", audience="players", out="clean", cache=False)
        assert project.built() == project.built("clean")
        assert "library/attic/attic-players-letter.pdf" in project.built()
        Writer(project, Random(0)).style()


def test_a_bad_house_rule_is_found_whichever_source_is_read_first(project, monkeypatch):
    # As in a game whose code is stricter than its schema.
    monkeypatch.setattr("gravepress.systems.sacrifice.rulebook._TRAUMA_BOXES", range(3, 7, 3))
    project.write("gravepress.yaml", "systems:\n  sacrifice: {trauma_boxes: 9}\n")
    first = project.write("installments/early.md", example("sacrifice-night-shift.md"))
    project.write("installments/late.md", example("sacrifice-night-shift.md"))
    assert project.rules() == ["invalid-value"]
    assert not build_both_ways(project, [], only="html")
    first.unlink()
    assert not build_both_ways(project, [], only="html")


def test_a_pack_follows_the_template_of_its_contents(project, monkeypatch):
    watch_typesetter(monkeypatch)
    start(project)
    assert build_both_ways(project, [])
    template = (REPOSITORY / "themes/base/pack-front.html").read_text(encoding="utf-8")
    project.write("look/pack-front.html", template.replace("{{ entry.title }}", "Tale: {{ entry.title }}"))
    assert build_both_ways(project, [])


def test_a_drawing_is_the_same_once_the_typesetter_is_loaded():
    script = f"""
from gravepress.files.images import decode_image
before = decode_image({DRAWING.encode()}, "map.svg")
import weasyprint
assert decode_image({DRAWING.encode()}, "map.svg") == before
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_build_reports_a_bad_house_rule_once(project, monkeypatch):
    monkeypatch.setattr("gravepress.systems.sacrifice.rulebook._TRAUMA_BOXES", range(3, 7, 3))
    project.write("gravepress.yaml", "systems:\n  sacrifice: {trauma_boxes: 9}\n")
    for name in ("early", "late"):
        project.write(f"installments/{name}.md", example("sacrifice-night-shift.md"))
    assert project.run("build", "--only", "html").stdout.count("[invalid-value]") == 1
