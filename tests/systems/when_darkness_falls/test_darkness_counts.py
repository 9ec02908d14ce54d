"""How many models a row or a clue has, and what is said where that is in doubt."""

import json

import pytest
from darkness import LINE, OUT, PATH, briefly, protection, quarry, row

import gravepress
from support import visible_text

NAMES = ("Wolf", "Harpy", "Lantern Man", "Hound of the Moor", "Man-at-Arms", "Pale Child", "Fishwife")
MONSTERS = ("monsters:\n", "monsters:\n" + "".join(f"  - {{name: {name}, {LINE}}}\n" for name in NAMES))
NAMED = ("Three shifts", f"{', '.join(f'[[{name}]]' for name in NAMES)}. Three shifts")


def notes(project):
    found = gravepress.check(project.root).diagnostics
    assert {each.severity for each in found} <= {"info"}
    return [f"{each.rule}: {each.message} {each.help}" for each in found]


def assert_said(project, rule, said):
    assert [note.startswith(rule) and said in note for note in notes(project)] == [True] * bool(said), notes(project)


@pytest.mark.parametrize(
    ("words", "models", "said"),
    [
        ("2 Lantern Men with hooks and lamps", "2 Lantern Man*/hooks and lamps", ""),
        ("2 Hounds of the Moor", "2 Hound of the Moor*", ""),
        ("Three Men-at-Arms and two Pale Children", "3 Man-at-Arms*; 2 Pale Child*", ""),
        ("2 Fishwives + 3 WOLVES", "2 Fishwife*; 3 Wolf*", ""),
        ("Half a dozen Wolves", "6 Wolf*", ""),
        ("Two dozen Rats", "24 Rats", ""),
        ("A couple of Ghouls", "2 Ghouls", ""),
        ("2-4 Harpies", "2–4 Harpy*", "write 1d3+1"),
        ("two or three Ghouls", "2–3 Ghouls", "brings on 3"),
        ("Harpies (2 - 4)", "2–4 Harpy*", "write 1d3+1"),
        ("Up to 4 Wolves", "1–4 Wolf*", "write 1d4"),
        ("1d6-1 Wolves with claws", "1d6-1 Wolf*/claws", ""),
        ("Wolves", "2+ Wolf*", "no number"),
        ("A pack of Wolves", "2+ Wolf*", "no number"),
        ("Cerberus", "1 Cerberus", ""),
        ("Minotaur or 2 Jackanapes", "1 Minotaur*", "a choice"),
        ("Minotaur with Axe or Club", "1 Minotaur*/Axe or Club", ""),
        ("Cultist riding a Nuggy Bug", "1 Cultist; 1 Nuggy Bug*", ""),
        ("3 Cultists mounted on Wolves", "3 Cultists; 3 Wolf*", ""),
        ("2 Cultists riding a Nuggy Bug", "2 Cultists; 1 Nuggy Bug*", ""),
        ("Minotaur riding a bicycle", "1 Minotaur*", ""),
        ("Priest herding 3 Ghouls", "1 Priest herding 3 Ghouls", "has a number in it"),
        ("3 Cultists with Shotgun, Axe and Flail", "3 Cultists/Shotgun, Axe and Flail", ""),
    ],
)
def test_a_row_has_its_count_or_says_why_not(project, words, models, said):
    quarry(project, MONSTERS, NAMED, row(f"monster: {json.dumps(words)}"))
    assert briefly(project.export(path=PATH)["roster"][1]["models"]) == models
    assert_said(project, "doubtful-count", said)


@pytest.mark.parametrize(
    ("keys", "models", "said"),
    [
        ("count: 3, monster: Wolves", "3 Wolf*", ""),
        ("count: 3, monster: Cultists riding Wolves", "3 Cultists; 3 Wolf*", ""),
        ("count: 2-4, monster: Wolf", "2–4 Wolf*", "not a roll"),
        ("count: 3, monster: Half a dozen Wolves", "6 Wolf*", "“count” is 3"),
    ],
)
def test_the_count_key_meets_the_words(project, keys, models, said):
    quarry(project, MONSTERS, NAMED, row(keys))
    assert briefly(project.export(path=PATH)["roster"][1]["models"]) == models
    assert_said(project, "doubtful-count", said)


def test_both_monsters_of_a_choice_are_printed_with_their_cards(project):
    quarry(project, row("monster: Minotaur or 2 Jackanapes"))
    post = project.run("export", PATH, "--format", "bbcode", "--audience", "keeper").stdout
    assert all(words in post for words in ("(or 2 Jackanapes)", "See You Jimmy", "Swing Out Sister"))


@pytest.mark.parametrize(
    ("words", "models", "said"),
    [
        ("A pit 10 Feet deep, with 6 Iron Spikes.", "", ""),
        ("A shaft, with 3 Swinging Pendulums.", "", "no monster has that name"),
        ("A pit with 3 Wolves, and a further two Harpies.", "3 Wolf*; 2 Harpy*", ""),
        ("Guarded by 3 Deep Ones.", "3 Deep Ones", "no monster has that name"),
        ("None. The Harpies left years ago.", "", ""),
        ("A lock. The Harpies are long gone.", "", "“are long gone”"),
        ("It is inside a wolf trap, under a Minotaur skull.", "", ""),
        ("It is in a wolf kennel.", "", "may be a thing"),
        ("A Minotaur traps whoever comes.", "1 Minotaur*", ""),
        ("It lies in a Nuggy Bug's nest.", "", "something of theirs"),
        ("Jackanapes drop from the trees.", "2+ Jackanape*", "no number"),
        ("Half a dozen Hounds of the Moor circle it.", "6 Hound of the Moor*", ""),
        ("There is a Minotaur or 2 Wolves.", "1 Minotaur*", "“or”"),
        ("Two Ghoul priests chant.", "2 Ghoul", ""),
    ],
)
def test_a_protection_has_only_sure_guards_or_says_what_was_guessed(project, words, models, said):
    quarry(project, MONSTERS, NAMED, protection(words))
    assert briefly(project.export(path=PATH)["clues"][0]["models"]) == models
    assert_said(project, "doubtful-guards", said)


@pytest.mark.parametrize(("guards", "models"), [("none", ""), ("2 Nuggy Bugs with Axes", "2 Nuggy Bug*/Axes")])
def test_the_guards_key_overrules_the_protection(project, guards, models):
    quarry(project, ("protection: Quarry Hound", f"protection: Minotaurs are said to come.\n    guards: {guards}"))
    assert notes(project) == []
    assert briefly(project.export(path=PATH)["clues"][0]["models"]) == models
    project.build(PATH, only="html")
    assert ("Guards: 2 × Nuggy Bug with Axes" in visible_text(project.read(f"{OUT}/keeper.html"))) == bool(models)
    assert "Nuggy" not in project.read(f"{OUT}/players.html")


def test_balance_marks_a_count_that_is_open(project):
    quarry(project, protection("Jackanapes drop from the trees."))
    report = " ".join(project.run("balance", PATH).stdout.split())
    assert "1 2+ 12+ 2+ × Jackanape" in report
    assert "No number is given for Jackanape" in report
