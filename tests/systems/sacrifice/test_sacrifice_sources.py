"""What `check` says of an episode, and who is shown which part of it."""

import re
import shutil

import pytest
from night_shift import CAST, NIGHT_SHIFT, OUT, PATH, REACTIONS, STAKE, rolling, save, with_keys

import gravepress
from support import REPOSITORY, visible_text

ANOTHER = CAST.removeprefix("cast:\n").replace("Bea Okoro", "Ivo Marsh").replace("Bolt gun", "Cleaver")
TWO_CHARACTERS = (CAST, CAST + ANOTHER)

MISTAKES = [
    ([("force: 3", "force: 6")], "circle-range", "6"),
    ([("force: 3", "force: 0")], "circle-range", "0"),
    ([("force: 3", "force: {circles: 7}")], "circle-range", "7"),
    ([("think: 1", "think: -1")], "circle-range", "-1"),
    ([with_keys("special_actions: {Hotwire: 9}")], "circle-range", "9"),
    ([("force: 3", "force: 101")], "limit", "101"),
    ([("force: 3", "force: lots")], "invalid-value", "lots"),
    ([("force: 3, ", "")], "missing-rating", "{aim"),
    ([("force: 3", "force: {locked: true}")], "missing-rating", "{locked"),
    ([("think: 1, withstand: 3", "")], "missing-rating", "{notice"),
    ([(REACTIONS, "")], "missing-rating", "name: Bea"),
    ([with_keys("special_actions:", "  Hotwire:")], "invalid-value", "Hotwire"),
    ([("think: 1", "thnik: 1")], "unknown-key", "thnik"),
    ([("think: 1", "brains: 1")], "unknown-key", "brains"),
    ([("reactions:", "saves:")], "unknown-key", "saves"),
    ([with_keys("special_actions: {Notice: 2}")], "duplicate-name", "Notice"),
    ([(STAKE, STAKE + "      - bolt gun\n")], "duplicate-name", "bolt gun"),
    ([("action: aim", "action: shoot")], "unknown-reference", "shoot"),
    ([("bonus_dice: 1", "bonus_dice: 9")], "invalid-value", "9"),
    ([("locked: true", "locked: false, unlock: At dawn")], "invalid-value", "false"),
    ([with_keys("trauma_boxes: 10")], "invalid-value", "10"),
    ([with_keys("adrenaline_boxes: 0")], "invalid-value", "0"),
    ([("need: 2", "need: 8")], "invalid-value", "8"),
    ([("need: 2", "need: 4")], "impossible-roll", "4"),
    ([rolling("need: 2")], "missing-key", "```roll"),
    ([rolling("action: froce", "need: 2")], "unknown-reference", "froce"),
    ([rolling("action: notice")], "unknown-reference", "notice"),
    ([rolling("action: aim", "weapon: Bolt gun")], "invalid-value", "aim"),
    ([rolling("action: aim", "motive: Sam")], "unknown-reference", "Sam"),
    ([rolling("action: aim", "harm: true", "no_risk: yes")], "invalid-value", "true"),
    ([rolling("reaction: react", "harm: true")], "invalid-value", "true"),
    ([rolling("luck: 6")], "invalid-value", "6"),
    ([TWO_CHARACTERS, rolling("weapon: Cleaver", "who: Bea")], "invalid-value", "Bea"),
    ([rolling("action: aim", "cursed: true", "blessed: yes")], "blessed-and-cursed", "yes"),
    ([rolling("action: sneak", "need: 2")], "impossible-roll", "2"),
    ([rolling("luck: true", "need: 2")], "impossible-roll", "2"),
    ([rolling("action: force", "need: 3", "disadvantage: true")], "impossible-roll", "3"),
    ([("finds the rail", "(Force 2) finds the rail")], "stat-mismatch", "Force 2"),
    ([("  description: T", "  secret: true\n  description: T"), ("Small spaces", "The Hook Man")], "spoiler", "Hook"),
    ([("> [!deal]", "## Handout: A Note\n\n> [!deal]")], "unsafe-handout", "[!deal]"),
    ([("[!deal]", "[!deel]")], "stray-markup", "[!deel]"),
]


@pytest.mark.parametrize(("edits", "rule", "at"), MISTAKES)
def test_one_mistake_gives_one_diagnostic_at_the_value_to_change(project, edits, rule, at):
    save(project, *edits)
    (found,) = gravepress.check(project.root).diagnostics
    assert found.rule == rule
    assert project.read(PATH).splitlines()[found.line - 1][found.column - 1 :].lstrip("> ").startswith(at)


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [TWO_CHARACTERS],
        [("sneak: 1", "Stealth: 1")],
        [("[!deal]", "[!Devil-Deal]")],
        [("finds the rail", "takes the [[Bolt gun]] and [[Sam]], who is [[Doomed]], to the rail")],
        [rolling("action: [sneak, aim]", "need: 2")],
        [rolling("action: sneak", "need: 2", "motive: Bea")],
        [rolling("action: sneak", "need: 3", "directors_dice: true")],
    ],
)
def test_good_work_passes(project, edits):
    save(project, *edits)
    assert not gravepress.check(project.root).diagnostics


@pytest.mark.parametrize("odd", ["", "[]", "{}", "[[1], {a: b}]", "true", "-3"])
def test_no_value_causes_a_traceback(project, odd):
    source = NIGHT_SHIFT.replace(*rolling("weapon: Bolt gun", "need: 2", "motive: Bea", "modifier: 1", "luck: no"))
    source = source.replace(*with_keys("special_actions: {Hotwire: 2}"))
    values = list(re.finditer(r"(?<=\w: )(?:\{.*\}|[^,}\n]+)", source))
    for number, value in enumerate(values):
        project.write(f"installments/{number}.md", source[: value.start()] + odd + source[value.end() :])
    assert all(each.message and each.help for each in gravepress.check(project.root).diagnostics)


def test_the_starter_has_only_placeholders(project):
    assert project.run("new", "Camp: Blood #2", "--system", "sacrifice").exit_code == 0
    assert {each.rule for each in gravepress.check(project.root).diagnostics} == {"placeholder"}


def test_the_sample_is_clean(project):
    shutil.copytree(REPOSITORY / "installments" / "sacrifice", project.root / "installments" / "sacrifice")
    assert not gravepress.check(project.root).diagnostics


@pytest.mark.parametrize(
    ("heading", "trackers"),
    [("Life or Death", 1), ("LIFE-OR-DEATH SCENE 2", 1), ("Scene Two (Life-or-Death)", 1), ("Scene 2", 0)],
)
def test_only_a_life_or_death_scene_has_a_tracker(project, heading, trackers):
    save(project, ("Life-or-Death Scene", heading))
    project.build(only="html")
    assert visible_text(project.read(f"{OUT}/keeper.html")).count("RangeCloseFarOut") == trackers


def test_a_deal_has_a_box_and_a_line_on_the_run_sheet(project):
    save(project)
    project.build(only="html")
    page = project.read(f"{OUT}/keeper.html")
    assert 'class="box devil-deal' in page
    assert page.count("The door opens at once") == 2


@pytest.mark.parametrize(
    ("house", "episode", "own", "expected"),
    [("", "", "", 12), ("6", "", "", 6), ("6", "9", "", 9), ("6", "9", "15", 15)],
)
def test_the_nearest_number_of_boxes_wins(project, house, episode, own, expected):
    project.write("gravepress.yaml", f"systems:\n  sacrifice:\n    adrenaline_boxes: 5\n    trauma_boxes: {house}\n")
    save(project, ("players: 1", f"trauma_boxes: {episode}"), with_keys(f"trauma_boxes: {own}"))
    project.build(only="html")
    page = project.read(f"{OUT}/players.html")
    assert len(re.findall(r'name="pc1-trauma', page)) == expected
    assert len(re.findall(r'name="pc1-adrenaline', page)) == 2 * 5


def test_players_get_their_sheets_and_nothing_of_the_directors(project):
    secrets = [f"zq{number}" for number in range(9)]
    save(
        project,
        ("players: 1", "synopsis: zq0\nsupporting_cast: {name: Foreman, description: zq1}"),
        ("  description: T", "  wants: zq2\n  moves: zq3\n  weakness: zq4\n  description: T"),
        ("locked: true", "unlock: zq5, doom: zq6"),
        ("bonus_dice: 1", "doom: zq7"),
        ("force: 3", "force: {circles: 3, unlock: zq8}"),
    )
    secrets += ["Hook Man", "door opens at once", "Tear the rail"]
    project.build(only="html")
    built = {name: content.decode(errors="replace") for name, content in project.built().items()}
    keepers, players = [built.pop("library/night-shift/keeper.html")], [built["library/night-shift/players.html"]]
    keepers.append(built.pop("library/night-shift/play.html"))
    for format in ("json", "bbcode"):
        for audience, texts in (("keeper", keepers), ("players", players)):
            texts.append(project.run("export", PATH, "--format", format, "--audience", audience).stdout)
    assert not [secret for secret in secrets for text in keepers if secret not in text]
    assert not [secret for secret in secrets for text in (*players, *built.values()) if secret in text]
    assert all(part in text for part in ("Bolt gun", "The family van", "Small spaces") for text in players)
