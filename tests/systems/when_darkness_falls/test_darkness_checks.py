"""What `check` says of a scenario or a bestiary, and what it lets pass."""

import re

import pytest
from darkness import LINE, PATH, QUARRY, bestiary, front, only_problem, quarry, story

COLUMNS = "| Att | Def | Arm | Act | Int | M/R | Hits | Damage |"
WEATHER = "tables:\n  - name: Weather\n    text: "

FAULTS = {
    "run-speed": [("run: 12", "run: ‸13")],
    "unknown-power": [("Hold Fast]", "‸Hold Fats]"), ("Hold Fast]", "‸Wall]"), front("powers: [‸Flight]")],
    "unknown-reference": [
        ("monster: Earth Spirit", "monster: ‸Earth Sprit"),
        ("monster: Earth Spirit", "monster: ‸Earth Elementel"),
        ("monster: Earth Spirit", "monster: ‸Minotuars"),
        ("monster: Earth Spirit", "monster: ‸Vampire"),
        ("monster: Earth Spirit", "monster: ‸Spirit"),
        ("protection: Quarry Hound", "protection: 2 ‸Quary Hounds"),
        ("protection: Quarry Hound", 'protection: "[[‸Quary Hound]]"'),
        ("    hides:", "    cult: ‸Yabboo\n    hides:"),
        ("    hits: 5", "    hits: 5\n    spells: ‸Sunbrust"),
        ("    hits: 5", "    hits: 5\n    family: ‸Sprit"),
        ("location: Pump House", "location: ‸Barn"),
    ],
    "invalid-value": [
        ("hits: 5", "hits: ‸0"),
        ("move: 6", "move: ‸-6"),
        ("att: 7", "att: ‸high"),
        ("damage: 1d6-1", "damage: ‸lots"),
        ("damage: 1d6-1", "damage: ‸1d0"),
        ("turn: 2", "turn: ‸0"),
        ("count: 2", "count: ‸0"),
        ("roster:\n  - {turn: 2", "turns: 5\nroster:\n  - {turn: ‸6"),
        front(f"{WEATHER}‸Always foggy."),
    ],
    "limit": [("count: 2", "count: ‸101"), ("damage: 1d6-1", "damage: ‸999d6"), ("turn: 2", "turn: ‸1000")],
    "missing-key": [
        ("name: Quarry Hound\n    att: 7\n    def: 2", "‸name: Quarry Hound"),
        front("powers:\n  - ‸name: Flight"),
        front("placings:\n  - ‸location: Pit"),
    ],
    "unknown-key": [("arm: 1", "‸armour: 1")],
    "duplicate-name": [("[Pump House, Pit,", "[Pump House, Pit, ‸Pit,")],
    "spoiler": [
        (
            "blurb: The blasting has woken something that would rather have slept.\nmonsters:\n  - name: Quarry Hound",
            "blurb: A ‸Quarry Hound wakes.\nmonsters:\n  - name: Quarry Hound\n    secret: true",
        )
    ],
}
WRONG_LINES = [
    "An Earth Elemental (‸Int: 5) wakes.",
    "Two Earth Elementals (Att 7, Def 0, ‸Int=5) wake.",
    "**Earth Spirit:** Att: 7 Def: 0 Arm: 4 Act: 3 ‸Int: 5 M/R: 5/10 Hits: 10 Damage: 1d6+2",
    "[[Minotaur]] – Att 8; ‸M/R 4/8; Hits 10",
    "Minotaur x2, Att 8, ‸Dam 2d6.",
    "Minotaur ‸Att 9 Def 2",
    "The minotaur has an ‸Int of 9.",
    "The Minotaur's ‸Armour is 3.",
    'The Quarry Hound (‸Move 5") waits.',
    "The Hound [‸Damage: d6+1] waits.",
    "A Geologist (‸Hits 10) waits.",
    "A Jackanape (young, ‸hits 4) waits.",
    "### Nuggy Bug\n\nAtt 8, Def 2, ‸Arm 2",
    "## Nuggy Bug\n\nAtt 8, Def 2, ‸Arm 2",
    "Here is the Nuggy Bug:\n\n- Att 8\n- ‸Def 3",
    f"| Monster {COLUMNS}\n{'|-' * 9}|\n| Fire Elemental | 8 | 4 | 0 | 3 | 6 | 4/8 | 8 | ‸1d6 |",
    f"**Minotaur**\n\n{COLUMNS}\n{'|-' * 8}|\n| 8 | 2 | 2 | 3 | ‸7 | 5/10 | 10 | 1d6 |",
    "## Handout: Notes\n\nWater Spirit (‸Hits 9)",
]
GOOD_PROSE = [
    'Earth Elemental (Att 7, Def 0, Arm 4, Act 3, Int 10, Move 5"/10", Hits 10, Damage D6 + 2)',
    "Quarry Hound: Move 6, Run 12, Damage d6−1.",
    "The Minotaur hits 3 models, and the Minotaur moves 2 inches.",
    "The Minotaur (Att +4 in love, Def -1 in rain) has Hits 3 or fewer by then.",
    "Flee the Minotaur. Move 3 models.",
    "The Minotaur (victims save Int 7) has a keeper. He has Att 5, Def 1, Hits 4.",
    "A Giant Bug (Att 3) and a Werewolf (Att 9).",
    "The Earth Spirit in human form (Hits 6).",
    "| Monster | Hits |\n|-|-|\n| Minotaurs | 30 |",
]
GOOD_EDITS = [
    *(("monster: Earth Spirit", f"monster: {name}") for name in ("Werewolf", "Ice Spirit", "Good Spirit", "Hound")),
    ("monster: Earth Spirit", "monster: earth elementals"),
    ("monsters:", "monsters:\n  - {name: Vampire, base_game: true}\n  - Vampire"),
    ("protection: Quarry Hound", "protection: A pit, and a very stout door."),
    ("locations: [Pump House, Pit, Chapel]\n", ""),
    ("    run: 12\n", ""),
    ("Hold Fast]", "Gangly Arm, achilles heel (left ear)]"),
    ("count: 2", "count: d3+1"),
    front("spells: [Grab, Twist & Pull, Fireball]"),
]


@pytest.mark.parametrize(("rule", "edit"), [(rule, edit) for rule, edits in FAULTS.items() for edit in edits])
def test_one_mistake_gives_one_diagnostic(project, rule, edit):
    assert only_problem(project, edit).rule == rule


@pytest.mark.parametrize("text", WRONG_LINES)
def test_a_line_restated_wrongly(project, text):
    assert only_problem(project, story(f"Dust.\n\n{text}")).rule == "stat-mismatch"


@pytest.mark.parametrize("edit", [*map(story, GOOD_PROSE), *GOOD_EDITS])
def test_good_work_passes(project, edit):
    quarry(project, edit)
    assert project.problems() == []


def test_fix_mends_a_misspelt_monster(project):
    quarry(project, ("monster: Earth Spirit", "monster: Earth Sprit"))
    project.run("check", "--fix")
    assert project.read(PATH) == QUARRY


def test_bestiaries_draw_on_each_other_and_scenarios_on_them(project):
    bestiary(
        project,
        "a",
        f"monsters: [{{name: Imp, {LINE}, powers: Sting, family: Devil}}]\npowers: [{{name: Hop, effect: Up.}}]",
    )
    bestiary(project, "b", "families: [{name: Devil, powers: Hop}]\npowers: [{name: Sting, effect: Ouch.}]")
    assert only_problem(project, story("An [[Imp]] (‸Hits 2).")).message == "this says 2, but Imp's Hits is 7"


def test_a_project_may_replace_a_built_in_monster(project):
    bestiary(project, "a", f"monsters: [{{name: Earth Spirit, {LINE}}}]")
    assert only_problem(project, ("(Int: 10)", "(‸Int: 10)")).message.endswith("Int is 3")


def test_the_starter_has_only_placeholders(project):
    assert project.run("new", 'The "Pit": 2', "--system", "when-darkness-falls").exit_code == 0
    assert set(project.rules()) == {"placeholder"}


@pytest.mark.parametrize("junk", ["", "[[x]]", "{a: [1]}", "-7", "[{}, [], ²]"])
def test_any_value_gives_diagnostics_and_no_exception(project, junk):
    for number, value in enumerate(re.finditer(r"(?<=: ).*|(?<=:)\n(?:  .*\n)+", QUARRY.partition("\n---")[0])):
        end = "\n" * value[0].endswith("\n")
        project.write(f"installments/{number}.md", f"{QUARRY[: value.start()]} {junk}{end}{QUARRY[value.end() :]}")
    assert project.run("check").exit_code == 1
