"""A source that does not say its game or kind, and one that draws on a faulty companion."""

import re

import pytest

import gravepress
from support import EXAMPLES


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "forgotten", "advice"),
    [
        ("sacrifice-night-shift.md", "system", "add “system: sacrifice”"),
        ("undead-the-toll.md", "system", "add “system: undead”"),
        ("wdf-the-quarry.md", "system", "add “system: when-darkness-falls”"),
        ("horror-cards-the-survey.md", "system", "add “system: horror-cards”"),
        ("horror-cards-check-deck.yaml", "kind", "add “kind: deck”"),
        ("horror-cards-check-deck.yaml", "kind|system", "add “system: horror-cards” and “kind: deck”"),
        ("the-locked-room.yaml", "kind", "add “kind: frame”"),
    ],
)
def test_one_error_says_what_to_add(project, name, forgotten, advice):
    project.write(f"installments/{name}", re.sub(rf"(?m)^({forgotten}):.*\n", "", example(name)))
    assert [(each.rule, each.help) for each in project.problems()] == [("missing-key", advice)]


def test_check_and_build_agree_on_a_lone_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("horror-cards-the-survey.md", "undead-the-toll.md"):
        (tmp_path / name).write_text(example(name), encoding="utf-8")
    deck = example("horror-cards-check-deck.yaml").replace("No effect.", '"Draw a [[Wombat]]."')
    (tmp_path / "check.yaml").write_text(deck, encoding="utf-8")
    for name, faulty in (("horror-cards-the-survey.md", ["check.yaml"]), ("undead-the-toll.md", [])):
        assert [each.file for each in gravepress.check(name).diagnostics] == faulty
        assert [each.file for each in gravepress.build(name, only="html").diagnostics] == faulty
