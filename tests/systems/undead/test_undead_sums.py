"""Undead's arithmetic, against brute force and the game's tables."""

import json
from fractions import Fraction
from itertools import product

import pytest

from gravepress.systems.undead.odds import Damage, odds, triumph
from support import EXAMPLES, edited

TOLL = (EXAMPLES / "undead-the-toll.md").read_text(encoding="utf-8")
PATH = "installments/toll.md"
ARMOUR = "armour: [chainmail, shield]"
FOUR_DICE = list(product(range(1, 7), repeat=4))


def ketil(project, playbook, keys):
    project.write(PATH, edited(TOLL, ("draugr", playbook), (ARMOUR, keys.replace("\n", "\n    "))))
    return project.export(path=PATH)["characters"][0]


def balance(project, *edits):
    project.write(PATH, edited(TOLL, *edits))
    result = project.run("balance", PATH)
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


@pytest.mark.parametrize("modifier", [-100, *range(-11, 12), 100])
def test_odds_match_every_throw_of_the_dice(modifier):
    margins = [a + b + modifier - c - d for a, b, c, d in FOUR_DICE]
    counts = sum(m < 0 for m in margins), margins.count(0), sum(m > 0 for m in margins)
    assert [each.chance for each in odds(modifier)] == [Fraction(count, 1296) for count in counts]
    assert triumph(modifier) == Fraction(sum(a + b + modifier > max(12, c + d) for a, b, c, d in FOUR_DICE), 1296)


def test_the_odds_query(project):
    answer = json.loads(project.run("odds", "undead", "--modifier", "0", "--format", "json").stdout)
    assert answer == {"format": 1, "odds": {"failure": "575/1296", "partial": "73/648", "success": "575/1296"}}
    assert "above 12 on 8%" in " ".join(project.run("odds", "undead", "--modifier", "+2").stdout.split())
    assert project.run("odds", "undead", "--modifier", "101").exit_code == 2


@pytest.mark.parametrize(("dice", "armour"), [("2d2", 0), ("2d3", 3), ("1d3+1", 2), ("3d4-2", 1), ("d6", 0), ("2", 1)])
def test_hits_to_fell_match_a_long_fight(dice, armour):
    damage = Damage.parse(dice)
    throws = product(range(1, damage.sides + 1), repeat=damage.count)
    dealt = [max(sum(faces) + damage.bonus - armour, 0) for faces in throws]
    standing, hits = {8: 1.0}, 0
    for _ in range(200):
        hits += sum(standing.values())
        before, standing = standing, {}
        for (left, chance), blow in product(before.items(), dealt):
            if left > blow:
                standing[left - blow] = standing.get(left - blow, 0) + chance / len(dealt)
    assert damage.hits_to_fell(8, armour) == pytest.approx(hits)
    assert damage.range_through(armour) == "–".join(map(str, sorted({min(dealt), max(dealt)})))


def test_a_blow_that_never_gets_through():
    assert Damage.parse("1d2").hits_to_fell(8, 2) is None


@pytest.mark.parametrize(
    ("playbook", "damage", "magic", "incorporeal", "bears_plate"),
    [
        ("banshee", "1", "", True, False),
        ("death-knight", "2d3", "", False, True),
        ("Draugr", "2d2", "Charming/Intimidating", False, True),
        ("drowned_ghost", "1", "", True, False),
        ("ghost", "1", "", True, False),
        ("a ghoul", "1d2", "", False, False),
        ("lich", "1", "Insightful", False, False),
        ("mummy", "1d3", "", False, False),
        ("revenant", "2d2", "", False, False),
        ("skeleton", "1d2", "", False, True),
        ("SNOW WOMAN", "1d2", "Charming/Intimidating", False, False),
        ("vampire", "1d3", "", False, False),
        ("zombie", "1d3", "", False, False),
    ],
)
def test_the_thirteen_playbooks(project, playbook, damage, magic, incorporeal, bears_plate):
    pc = ketil(project, playbook, "armour: plate")
    assert (pc["playbook"]["damage"], pc["magic"], pc["incorporeal"]) == (damage, magic, incorporeal)
    assert (pc["hit_points"], pc["penalty"]) == (8, 0 if bears_plate else -1)


@pytest.mark.parametrize(
    ("playbook", "keys", "front", "behind", "penalty"),
    [
        ("draugr", ARMOUR, 3, 3, 0),
        ("draugr", "armour: Plate armor and a tower shield", 6, 6, 0),
        ("draugr", "armour: [leather, scale, shield, tower shield]", 5, 5, 0),
        ("draugr", "armour: [breastplate, hide]", 2, 1, 0),
        ("ghoul", "armour: none", 0, 0, 0),
        ("ghoul", "armour: [arcane, helmet, greaves]", 1, 1, 0),
        ("ghoul", "armour: bracers with greaves", 1, 1, -1),
        ("ghoul", "armour: [leather, shield]", 2, 2, -1),
        ("ghoul", "armour: leather\nnatural_armour: 2", 3, 3, 0),
        ("revenant", f"{ARMOUR}\nnatural_armour: 2", 3, 3, 0),
        ("revenant", "armour: shield\nnatural_armour: 2", 2, 2, 0),
        ("revenant", "armour: [chain mail, tower shield]", 4, 4, -1),
    ],
)
def test_armour(project, playbook, keys, front, behind, penalty):
    pc = ketil(project, playbook, keys)
    assert (pc["armour"]["total"], pc["armour"]["from_behind"], pc["penalty"]) == (front, behind, penalty)


def test_levels_raise_stats_improve_powers_and_teach_magic(project):
    levels = "[{stat: agile, power: Gnaw}, {stat: intimidating, power: Hex, magic: insightful}]"
    pc = ketil(project, "ghoul", f"powers: {{name: Gnaw}}\nlevels: {levels}")
    assert pc["stats"] == {"Forceful": 2, "Agile": 0, "Insightful": 0, "Charming/Intimidating": 2}
    assert [level["improves"] for level in pc["levels"]] == [True, False]
    assert pc["magic"] == ketil(project, "mummy", "magic: true")["magic"] == "Insightful"


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([], "34% 11% 56% Ketil (2d6+1)"),
        ([("draugr", "ghoul")], "44% 11% 44% Ketil (2d6)"),
        ([("attack: true", "need: Ketil")], "Ketil (2d6+2)"),
        ([("attack: true", "need: true")], "Ketil (2d6+2)"),
        ([("attack: true", "need: no")], "No roll pursues the Need of Ketil"),
        ([("modifier: -1", "modifier: {Rust: 2, Dark: -5}")], "Ketil (2d6−1)"),
        ([("stat: forceful", "stat: [agile, intimidating]")], "Ketil (2d6)"),
        ([("stat: forceful", "stat: magic")], "Ketil (2d6)"),
        ([("stat: forceful", "stat: magic"), ("draugr", "skeleton")], "Ketil (no magic)"),
        ([("hit_points: 6", "hit_points: 6\n    armour: 4")], "2d2 4 0 never Ketil on The Tollkeeper"),
        ([("hit_points: 6", "hit_points: 6\n    armour: 4"), ("draugr", "ghost")], "1 0 1 6.0 Ketil on"),
        ([("hit_points: 6", "playbook: banshee")], "1 0 1 8.0 The Tollkeeper on Ketil"),
        ([("hit_points: 6", "damage: 100d100")], "100d100 3 97–9997 1.0 The Tollkeeper on Ketil"),
    ],
)
def test_balance(project, edits, expected):
    assert expected in balance(project, *edits)


@pytest.mark.parametrize(
    ("stat", "behind", "dealt"), [("forceful", "no", "0"), ("magic", "no", "0–1"), ("magic", "yes", "1–3")]
)
def test_an_attack_prints_its_damage(project, stat, behind, dealt):
    edits = ("draugr", "lich"), ("hit_points: 6", "armour: breastplate\n    damage: 2d3")
    project.write(PATH, edited(TOLL, *edits, ("stat: forceful", f"stat: {stat}\nfrom_behind: {behind}")))
    post = project.run("export", PATH, "--format", "bbcode", "--audience", "keeper").stdout
    assert f": Ketil [b]{dealt}[/b]." in post
    assert "in return[/b] costs Ketil [b]0–3[/b]." in post
