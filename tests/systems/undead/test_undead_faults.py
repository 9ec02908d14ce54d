"""One mistake in an Undead scenario gives one diagnostic, at the value to change."""

import re

import pytest

import gravepress
from support import EXAMPLES, edited

TOLL = (EXAMPLES / "undead-the-toll.md").read_text(encoding="utf-8")
PATH = "installments/toll.md"
ARMOUR = "armour: [chainmail, shield]"
ANNIS = ("against: The Tollkeeper", "against: Annis")
GHOUL = ("draugr", "ghoul")


@pytest.mark.parametrize(
    ("edits", "rule", "at", "says"),
    [
        ([("draugr", "draugir")], "unknown-playbook", "draugir", "“Draugr”"),
        ([("draugr", "werewolf"), (ARMOUR, "magic: true")], "unknown-playbook", "werewolf", "Zombie"),
        ([("    playbook: draugr\n", "")], "missing-key", "name: Ketil", "playbook"),
        ([GHOUL], "armour-penalty", "chainmail", "chainmail and shield"),
        ([GHOUL, (ARMOUR, "armour: leather and a shield")], "armour-penalty", "a shield", "-1 on every roll"),
        ([("chainmail", "chainmale")], "invalid-value", "chainmale", "“chainmail”"),
        ([(ARMOUR, "armour: 3")], "invalid-value", "3", "natural_armour"),
        ([(ARMOUR, "armor: shield")], "unknown-key", "armor", "“armour”"),
        ([GHOUL, (ARMOUR, "magic: true")], "invalid-value", "true", "only by levelling"),
        ([(ARMOUR, "levels: {stat: agile}")], "missing-key", "{stat", "power"),
        ([("agile: -1, ", "")], "missing-key", "stats", "agile"),
        ([("forceful: 2", "forceful: 101")], "limit", "101", "100"),
        ([("hit_points: 6", "hit_points: 0")], "invalid-value", "0", "below 1"),
        ([("hit_points: 6", "damage: lots")], "invalid-value", "lots", "1d3+1"),
        ([("hit_points: 6", "damage: 101d6")], "limit", "101d6", "100"),
        ([("hit_points: 6", "armour: 101")], "limit", "101", "100"),
        ([("hit_points: 6", "harm: cold")], "invalid-value", "cold", "holy, blessed or fire"),
        ([("prey: true", "innocent: true\n    prey: yes")], "invalid-value", "yes", "both innocent and prey"),
        ([ANNIS], "innocent-prey", "Annis", "attacked"),
        ([ANNIS, ("attack:", "feed:")], "innocent-prey", "Annis", "fed on"),
        ([ANNIS, ("attack: true", "attack: true\nconsent: maybe")], "invalid-value", "maybe", "true or false"),
        ([("against: The Tollkeeper", "against: Anis")], "unknown-reference", "Anis", "“Annis”"),
        ([("attack: true", "need: Kettle")], "unknown-reference", "Kettle", "Ketil"),
        ([("stat: forceful", "stat: forcefull")], "invalid-value", "forcefull", "“forceful”"),
        ([("wears the ring.", "fears Ketil (Forceful 3).")], "stat-mismatch", "Forceful 3", "is 2"),
        ([("innocent: true", "secret: true"), ("Hoarding silver", "Annis")], "spoiler", "Annis", "secret"),
    ],
)
def test_one_mistake_is_one_diagnostic(project, edits, rule, at, says):
    text = edited(TOLL, *edits)
    project.write(PATH, text)
    (found,) = project.problems()
    assert found.rule == rule
    assert text.splitlines()[found.line - 1][found.column - 1 :].startswith(at)
    assert says in f"{found.message} {found.help}"


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [ANNIS, ("attack: true", "feed: true\nconsent: true")],
        [ANNIS, ("attack: true", "")],
        [("charming: 1", "Charming/Intimidating: 1"), ("stat: forceful", "stat: Charming / Intimidating")],
        [("wears the ring.", "is no [[Draugr]] or [[Lich]], and has no [[Need]].")],
        [("hit_points: 6", "damage: 2 D6 − 1")],
    ],
)
def test_good_work_is_left_alone(project, edits):
    project.write(PATH, edited(TOLL, *edits))
    assert gravepress.check(project.root).diagnostics == ()


@pytest.mark.parametrize("wrong", ["", "[]", "{a: [1]}", "[[x], {}]", "-7", "true"])
def test_any_value_of_any_key_is_survived(project, wrong):
    more = (
        (ARMOUR, f"{ARMOUR}\n    magic: true\n    powers: {{name: A}}\n    levels: {{stat: agile, power: B}}"),
        ("hit_points: 6", "hit_points: 6\n    damage: 1d3\n    armour: 1\n    harm: fire\n    playbook: lich"),
        ("attack: true", "attack: true\nneed: Ketil\nwho: Ketil"),
    )
    text = edited(TOLL, *more)
    for value in re.finditer(r"(?<=\w: ).+", text[text.index("characters:") :]):
        start, end = (text.index("characters:") + edge for edge in value.span())
        project.write(PATH, text[:start] + wrong + text[end:])
        assert project.run("export", PATH, "--format", "json").exit_code == project.run("balance", PATH).exit_code


def test_a_new_scenario_lacks_only_the_writers_words(project):
    assert project.run("new", 'The "Wake": Part {1}', "--system", "undead").exit_code == 0
    assert {each.rule for each in gravepress.check(project.root).diagnostics} == {"placeholder"}
