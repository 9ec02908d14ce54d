"""Monsters as a published roster and its clues word them."""

import json

import pytest
from darkness import OUT, PATH, briefly, only_problem, protection, quarry, row

import gravepress
from support import visible_text


def notes(project):
    return [(each.rule, each.severity) for each in gravepress.check(project.root).diagnostics]


@pytest.mark.parametrize(
    ("words", "models"),
    [
        ("Minotaur with Axe", "1 Minotaur*/Axe"),
        ("2 Ghouls with Axes", "2 Ghouls/Axes"),
        ("Ghoul (Bast)", "1 Ghoul//Bast"),
        ("2 Acolytes, 1 with Crossbow, 1 with Axe", "1 Acolyte/Crossbow; 1 Acolyte/Axe"),
        ("Old Tom plus 3 Cultists with flails", "1 Old Tom; 3 Cultists/flails"),
        ("d3 Minotaurs with halberds (McDe'ath)", "1d3 Minotaur*/halberds/McDe’ath"),
        ("3 Jackanapes, one with a net", "1 Jackanape*/a net; 2 Jackanape*"),
        ("4 Cultists (2 with guns)", "2 Cultists/guns; 2 Cultists"),
        ("Priest of Bast with 2 Ghouls", "1 Priest//Bast; 2 Ghouls"),
        ("Minotaur with Chalice and Tome", "1 Minotaur*/Chalice and Tome"),
        ("2 axe-wielding Minotaurs", "2 Minotaur*/axe"),
        ("Minotaur (Axe, Bast)", "1 Minotaur*/Axe/Bast"),
        ("2 Nuggy Bugs + 1 Earth Elemental", "2 Nuggy Bug*; 1 Earth Spirit*"),
        ("[[Minotaur]] with Axe", "1 Minotaur*/Axe"),
        ("Minotaur (giant)", "1 Minotaur*"),
    ],
)
def test_a_row_keeps_its_cards_counts_weapons_and_cults(project, words, models):
    quarry(project, row(f"monster: {json.dumps(words)}"))
    assert notes(project) == []
    assert briefly(project.export(path=PATH)["roster"][1]["models"]) == models


def test_keys_serve_the_models_whose_words_give_none(project):
    placing = "placings: [{location: Pit, count: 2, monster: Minotaur, weapon: Halberd, cult: bast}]\nroster:"
    quarry(project, ("roster:", placing), row('monster: "3 Ghouls, 1 with Bow", weapon: Club'))
    scenario = project.export(path=PATH)
    [minotaurs] = scenario["placings"][0]["models"]
    assert (briefly([minotaurs]), minotaurs["line"]["hits"]) == ("2 Minotaur*/Halberd/Bast", 10)
    assert briefly(scenario["roster"][1]["models"]) == "1 Ghoul/Bow; 2 Ghouls/Club"


@pytest.mark.parametrize(
    ("edit", "rule"),
    [
        (row("monster: Minotaur with Axe, weapon: ‸Club"), "invalid-value"),
        (row("monster: Minotaur, cult: ‸Yabooo"), "unknown-reference"),
        (("roster:", "placings: [{location: Pit, item: A key, ‸weapon: Axe}]\nroster:"), "missing-key"),
    ],
)
def test_a_weapon_or_cult_that_would_be_lost_is_an_error(project, edit, rule):
    assert only_problem(project, edit).rule == rule


@pytest.mark.parametrize("words", ["Minotuar with Axe", "Ghoul (Yabooo)", "Giant Minotaur", "Old Minotaur with Axe"])
def test_a_name_that_nearly_has_a_card_or_a_cult_is_noted(project, words):
    quarry(project, row(f"monster: {words}"))
    assert notes(project) == [("doubtful-monster", "info")]


@pytest.mark.parametrize(
    ("words", "models"),
    [
        ("It hangs on a Minotaur, and 2 Ghouls with axes sleep by the door.", "1 Minotaur*; 2 Ghouls/axes"),
        ("Guarded by three Jackanapes who drop from the trees.", "3 Jackanape*"),
        ("An Earth Elemental rises if the stone is moved.", "1 Earth Spirit*"),
        ("Two Bast acolytes, one with a crossbow, patrol.", "1 acolyte/a crossbow/Bast; 1 acolyte//Bast"),
        ("2 Minotaurs stand here. The Minotaurs are asleep.", "2 Minotaur*"),
        ("2 Deep Ones lurk in the well.", "2 Deep Ones"),
        ("A locked door (Int 8) and 2 Traps.", ""),
        ("A statue of a Minotaur, but no Ghouls.", ""),
    ],
)
def test_a_protection_in_prose_has_its_guards(project, words, models):
    quarry(project, protection(words))
    assert briefly(project.export(path=PATH)["clues"][0]["models"]) == models


def test_balance_counts_every_model(project):
    quarry(project, row("monster: Old Tom plus 3 Minotaurs with flails"), protection("Two Jackanapes doze on it."))
    report = " ".join(project.run("balance", PATH).stdout.split())
    # Two hounds of 5 Hits are there already.
    assert "5 2 10 6 40+ 1 × Old Tom (optional), 3 × Minotaur with flails (optional)" in report
    assert "1 2 12 2 × Jackanape, at Pump House" in report


def test_only_the_umpire_is_shown_an_armed_monster_and_its_card(project):
    quarry(project, row("monster: 2 Minotaurs with Halberds, cult: Dagonites"), protection("A Nuggy Bug sits on it."))
    project.build(PATH, only="html")

    def texts(audience):
        asked = ("export", PATH, "--audience", audience, "--format")
        page = visible_text(project.read(f"{OUT}/{audience}.html"))
        return page, *(project.run(*asked, form).stdout for form in ("bbcode", "json"))

    page, post, _ = texts("keeper")
    assert "2 × Minotaur with Halberds (Dagonites)" in page
    assert "2 × [b]Minotaur[/b] with Halberds (Dagonites)" in post
    assert all(power in text for power in ("See You Jimmy", "Nuggy Bug Boogie") for text in (page, post))
    assert "knock" not in page
    secrets = ("Minotaur", "Halberds", "Dagonites", "Nuggy")
    assert [secret for secret in secrets for text in texts("players") if secret in text] == []
