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
        ("", "feed: true", False),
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


@pytest.mark.parametrize("piece", ["{name: Barrow crown}", "{armour: 1}", "{name: Crown, armour: -1}", "Barrow crown"])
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
