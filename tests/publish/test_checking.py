"""`check` and `build` agree, and neither loads what it does not use."""

import subprocess
import sys

import pytest

import gravepress
from random_edits import prepare_themes_once
from support import FERRY, edited

FAULTS = {
    "theme.css": "p { background: url(nope.png) }",
    "theme.print.css": "@import 'https://fonts.example/a.css';",
    "art/own.png": "not a picture",
    "parts.html": "{% if %}",
    "handouts.html": "{% include 'nope.html' %}",
    "catalogue.html": "{{ nope }}",
    "about.html": "<img src='https://tales.example/a.png'>",
    "pack-credits.html": "{{ stories.nope.nope }}",
    "stories-from-the-grave/blank-map.html": "{{ 1 / 0 }}",
}


@pytest.mark.parametrize("name", FAULTS)
def test_check_finds_each_fault_of_a_theme_that_would_stop_a_build(project, monkeypatch, name):
    prepare_themes_once(monkeypatch)
    project.ferry()
    project.write("gravepress.yaml", "theme: look\npaper: a4")
    project.write(f"look/{name}", FAULTS[name])
    checked, built = gravepress.check(), gravepress.build()
    assert [each.file for each in checked.diagnostics if each.severity == "error"] == [f"look/{name}"]
    assert (checked.ok, built.ok, checked.diagnostics) == (False, False, built.diagnostics)


def test_check_works_where_there_can_be_no_cache(project, monkeypatch):
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(project.write("../a-file", "Mine.") / "cache"))
    project.ferry(("hapless", "nothing-much"))
    assert project.rules() == ["unknown-frame"]


@pytest.mark.parametrize("command", [["--version"], ["check"], ["build", "--audience", "players", "--paper", "a4"]])
def test_with_nothing_changed_no_game_and_no_large_library_is_loaded(project, command, own_cache):
    project.ferry()
    script = f"""
import sys
from gravepress.cli.main import main
try:
    main({command})
finally:
    large = "gravepress.systems icepool jinja2 jsonschema pebble pikepdf PIL weasyprint".split()
    print([name for name in large if name in sys.modules])
"""
    for _ in range(2):
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[]"


def test_the_projects_commonest_wording_of_a_warning_is_suggested_however_the_list_is_typed(project):
    typed = {"one": "fire, children in danger", "two": "\n  - Children in danger", "three": "[a child in danger, Fire]"}
    for name, warnings in typed.items():
        project.write(f"installments/{name}.md", edited(FERRY, ("[drowning]", warnings)))
    found = [each for each in gravepress.check(project.root, strict=True).diagnostics if each.rule == "warning-wording"]
    assert [(each.file, each.severity, each.help) for each in found] == [
        ("installments/three.md", "info", "write “children in danger” here too")
    ]
