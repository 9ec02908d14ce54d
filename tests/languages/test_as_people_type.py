"""Small things that writers type in other languages."""

import pytest

import gravepress
from support import STORY_LINE


def rules(project, code, *edits):
    project.ferry(("title:", f"lang: {code}\ntitle:"), *edits)
    return [each.rule for each in gravepress.check(project.root).diagnostics]


def with_character(keys):
    return "supporting_characters:\n", f"supporting_characters:\n  - {{{keys}}}\n"


@pytest.mark.parametrize(
    ("code", "aside"),
    [("de", "Achtung Meister: er lügt."), ("es", "Atención, máster: él miente."), ("fr", "N.d.MJ : il ment.")],
)
def test_a_call_to_the_keeper_is_refused_in_a_handout(project, code, aside):
    assert "unsafe-handout" in rules(project, code, (STORY_LINE, f"Dark.\n\n### Handout: A Card\n\n{aside}\n\n### On"))


def test_an_english_letter_among_the_printed_ones_is_an_error(project):
    assert "invalid-value" in rules(project, "fr", with_character('name: Zed, traits: "Ch3, T0, La1, Tr2"'))


def test_a_link_without_its_accents_mentions_the_character(project):
    edits = with_character("name: Hélène, rating: 0"), (STORY_LINE, "[[Helene]] waits.")
    assert "unused-character" not in rules(project, "fr", *edits)


@pytest.mark.parametrize(("code", "row"), [("fr", "de {} à {}"), ("es", "de {} a {}"), ("de", "von {} bis {}")])
def test_a_range_may_start_with_a_word(project, code, row):
    table = f"| d6 | What |\n|---|---|\n| {row.format(1, 3)} | Fog |\n| {row.format(4, 6)} | Rain |"
    assert "table-gap" not in rules(project, code, (STORY_LINE, f"Dark.\n\n{table}\n"))
