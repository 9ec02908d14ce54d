"""Who may be fed on, and armour that is not in the table."""

import pytest

import gravepress
from support import EXAMPLES, edited

TOLL = (EXAMPLES / "undead-the-toll.md").read_text(encoding="utf-8")
PATH = "installments/toll.md"
PREY = "    prey: true\n    sins: Drowns lone travellers for their purses.\n"
CROWN = "{name: Barrow crown, armour: 1}"


def save(project, *edits):
    project.write(PATH, edited(TOLL, *edits))


def wearing(pieces):
    return "[chainmail, shield]", pieces


def post(project, audience="keeper"):
    return project.run("export", PATH, "--format", "bbcode", "--audience", audience).stdout


@pytest.mark.parametrize(
    ("standing", "deed", "is_doubtful"),
    [
        ("    prey: false\n", "feed: true", True),
        ("    prey: false\n", "feed: true\nconsent: true", False),
        ("    prey: false\n", "attack: true", False),
        (PREY, "feed: true", False),
        ("", "feed: true\nconsent: true", False),
    ],
)
def test_feeding_on_someone_who_is_not_prey_is_noted(project, standing, deed, is_doubtful):
    save(project, (PREY, standing), ("attack: true", deed))
    found = [(each.rule, each.severity) for each in gravepress.check(project.root).diagnostics]
    assert found == [("doubtful-prey", "info")] * is_doubtful
    assert ("is not prey" in project.run("balance", PATH).stdout) == is_doubtful
    assert ("Not prey:" in post(project)) == is_doubtful
    assert "Not prey" not in post(project, "players")


@pytest.mark.parametrize(
    ("pieces", "total", "from_behind"),
    [
        (CROWN, 1, 1),
        (f"[chainmail, shield, {CROWN}]", 4, 4),
        ("[chainmail, big tower shield]", 4, 4),
        ("[leather, {name: Blessed chainmail, armour: 3}]", 3, 3),
        ("[shield, {name: Shield of Dawn, armour: 3}]", 3, 3),
        ("[leather, {name: Chain of office, armour: 1}]", 2, 2),
        ("[{name: Runed breastplate, armour: 3}]", 3, 0),
        ("[leather, {name: Horned helmet, armour: 2}]", 3, 3),
        ("[plate, bracers, greaves, {name: Bracers of Defence, armour: 2}]", 6, 6),
        ("[bracers, greaves, {name: Bracers of Luck, armour: 0}]", 1, 1),
        ("[{name: Runed bracers, armour: 2}, {name: Runed greaves, armour: 1}]", 3, 3),
        ("[{name: Horned helmet, armour: 2}, {name: Helm of Night, armour: 1}]", 2, 2),
        ("[chainmail, {name: Cursed shield, armour: -1}]", 1, 1),
        ("[{name: Cursed shield, armour: -1}]", -1, -1),
    ],
)
def test_a_magical_piece_is_worth_what_the_writer_says(project, pieces, total, from_behind):
    save(project, wearing(pieces))
    armour = project.export(path=PATH)["characters"][0]["armour"]
    assert (armour["total"], armour["from_behind"]) == (total, from_behind)


@pytest.mark.parametrize(("piece", "rules"), [(CROWN, []), ("{name: Black plate, armour: 5}", ["armour-penalty"])])
def test_a_magical_piece_weighs_what_the_plain_one_does(project, piece, rules):
    save(project, ("draugr", "ghoul"), wearing(f"[{piece}]"))
    assert project.rules() == rules


@pytest.mark.parametrize("piece", ["{name: Barrow crown}", "{armour: 1}", "Barrow crown"])
def test_a_magical_piece_needs_a_name_and_a_worth(project, piece):
    save(project, wearing(f"[{piece}]"))
    assert len(project.problems()) == 1


def test_a_magical_piece_is_printed_and_taken_off_damage(project):
    save(
        project, wearing(f"[leather, {CROWN}]"), ("hit_points: 6", "hit_points: 6\n    damage: 1d4\n    harm: blessed")
    )
    armour = project.export(path=PATH)["characters"][0]["armour"]
    assert armour["own_pieces"] == [{"name": "Barrow crown", "armour": 1, "counts_as": ""}]
    assert "leather, Barrow crown +1" in " ".join(post(project, "players").split())
    report = " ".join(project.run("balance", PATH).stdout.split())
    assert "1d4 2 0–2" in report
    assert "it is blessed" in report


def test_feeding_on_someone_of_whom_nothing_is_said_is_noted_as_such(project):
    save(project, (PREY, ""), ("attack: true", "feed: true"))
    [note] = gravepress.check(project.root).diagnostics
    assert (note.rule, note.severity) == ("doubtful-prey", "info")
    assert "nothing says that they are prey" in note.message
    assert "is not said to be prey" in " ".join(project.run("balance", PATH).stdout.split())


@pytest.mark.parametrize(
    ("piece", "advice"),
    [
        ("chainmail +1", "{name: Magical chainmail, armour: 3}"),
        ("+2 shield", "{name: Magical shield, armour: 3}"),
        ("Cursed plate (-1)", "{name: Cursed plate, armour: 3}"),
        ("Ring +2", "{name: Ring, armour: 2}"),
    ],
)
def test_a_bonus_in_a_name_is_shown_how_to_keep(project, piece, advice):
    save(project, wearing(f'["{piece}"]'))
    [problem] = project.problems()
    assert advice in problem.help
    project.run("check", "--fix")
    assert piece in project.read(PATH)


@pytest.mark.parametrize(
    ("deed", "front", "back"),
    [("attack: true", True, False), ("attack: true\nfrom_behind: true", False, True), ("", True, True)],
)
def test_balance_strikes_a_breastplate_as_the_story_does(project, deed, front, back):
    breastplate = "hit_points: 6\n    armour: [{name: Holy breastplate, armour: 4}]"
    save(project, ("hit_points: 6", breastplate), ("attack: true", deed))
    report = " ".join(project.run("balance", PATH).stdout.split())
    assert ("2d2 4 0 never Ketil on The Tollkeeper" in report) == front
    assert ("2d2 0 2–4 2.3 Ketil on The Tollkeeper, from behind" in report) == back
