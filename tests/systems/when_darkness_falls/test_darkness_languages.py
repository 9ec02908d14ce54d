"""Built-in names are printed in a source's language, and read in it, but nothing else depends on it."""

import re

import pytest
from darkness import LINE, OUT, PATH, bestiary, briefly, front, quarry, row, story

from play_scripts import answers, story_in
from support import visible_text

SAVE = "```roll\ngoal: Hold on\nsave: Hits\nwho: Minotaur\n```"


def in_language(code):
    return front(f"lang: {code}")


def page(project, name="keeper"):
    project.build(only="html")
    return project.read(f"{OUT}/{name}.html")


@pytest.mark.parametrize(
    ("code", "words", "models"),
    [
        ("fr", "2 Minotaures avec hache", "2 Minotaur*/hache"),
        ("fr", "un Minotaure et deux Esprits de l'eau", "1 Minotaur*; 2 Water Spirit*"),
        ("fr", "3 Goules dont 1 avec arbalète", "1 Goule/arbalète; 2 Goules"),
        ("fr", "Prêtre de la Rédemption rouge", "1 Prêtre//Red Redemption"),
        ("fr", "Minotaure armé d'une hache et un bouclier", "1 Minotaur*/une hache and un bouclier"),
        ("fr", "Géologue", "1 Earth Spirit*"),
        ("fr", "La Dame blanche", "1 La Dame blanche"),
        ("de", "zwei Minotauren mit Axt und Schild", "2 Minotaur*/Axt and Schild"),
        ("de", "1W6 Minotauren und W3 Ghule", "1d6 Minotaur*; 1d3 Ghule"),
        ("de", "Subjekt W2", "1 Subjekt W2"),
        ("de", "2 Erdgeister sowie 3 Ghule (Rote Erlösung)", "2 Earth Spirit*; 3 Ghule//Red Redemption"),
        ("es", "2 Elementales de fuego y un Minotauro con hacha", "2 Fire Spirit*; 1 Minotaur*/hacha"),
        ("en", "2 Tamias avec hache", "2 Tamias avec hache"),
        ("en", "Sapajou", "1 Sapajou"),
    ],
)
def test_a_row_is_read_in_the_sources_language(project, code, words, models):
    quarry(project, in_language(code), row(f'monster: "{words}"'))
    assert briefly(project.export(path=PATH)["roster"][1]["models"]) == models


@pytest.mark.parametrize(
    ("code", "words", "models"),
    [
        ("fr", "Deux Minotaures avec des haches gardent la porte.", "2 Minotaur*/des haches"),
        ("fr", "L'Esprit du feu veille, mais pas de Minotaure.", "1 Fire Spirit*"),
        ("fr", "Une statue de Minotaure.", ""),
        ("de", "Bewacht von einem Minotaurus und drei Kultisten.", "1 Minotaur*; 3 Kultisten"),
    ],
)
def test_guards_are_found_in_the_sources_language(project, code, words, models):
    quarry(project, in_language(code), ("protection: Quarry Hound", f'protection: "{words}"'))
    assert briefly(project.export(path=PATH)["clues"][0]["models"]) == models


def test_a_translated_name_leads_to_the_card_and_its_line_is_checked(project):
    quarry(project, in_language("fr"), story("Le [[Minotaure]] (PV 10) craint l'Éclat solaire et l'Esprit de l'air."))
    html = page(project)
    assert 'href="#monster-to-minotaur">Minotaure' in html
    for words in (
        "Coup de boule",
        "Soufflerie",
        "toute la table",
        "sauf contre sa faiblesse",
        "ou Élémentaire de terre",
    ):
        assert words in visible_text(html)
    quarry(project, in_language("fr"), story("Le [[Minotaure]] (PV 4)."))
    assert "stat-mismatch" in [each.rule for each in project.problems()]


def test_a_projects_own_entry_takes_a_translated_name(project):
    weather = "tables:\n  - name: Météo\n    text: |\n      | 2d6 | Ciel |\n      |-|-|\n      | 2+ | Grenouilles |"
    bestiary(project, "siens", f"lang: fr\nmonsters: [{{name: Minotaure, {LINE}}}]\n{weather}")
    quarry(project, in_language("fr"), row("monster: Minotaure"), story("[[Minotaur]]"))
    assert "Coup de boule" not in page(project)
    data = story_in(project.read(f"{OUT}/play.html"))
    assert [each["name"] for each in data["weather"]] == ["Grenouilles"]
    assert data["roster"][1]["models"][0]["line"]["hits"] == 7


def test_a_french_bestiary_serves_an_english_scenario(project):
    bestiary(project, "siens", f"lang: fr\nmonsters: [{{name: Lutin, {LINE}, powers: Noyade}}]")
    quarry(project, row("monster: Lutin"))
    assert "saves Int or takes d6" in page(project)


def test_anchors_fields_and_saved_games_are_the_same_in_any_language(project):
    body = """
        const story = scenario.readScenario(given);
        const table = { story, game: rules.RULES.newGame(story) };
        const said = story.rows.map((row) => models.bringOn(table, row, []));
        said.push(turns.nextTurn(table, [6, 6]), cults.meet(table, ["Yaboo", "Red Redemption"]));
        const [meeting] = table.game.meetings;
        said.push(cults.rollMeeting(table, meeting, cults.tableFor(story, meeting), [1]));
        table.game.turn += 1;
        const { game } = table;
        return [said.join(" "), game, cults.isDue(table, meeting), turns.effectsAt(story, 12).length];
    """
    found = []
    for code in ("en", "de"):
        armed = row("monster: Minotaur with Axe and Shield (Red Redemption) or Geologist")
        quarry(project, in_language(code), armed, story(SAVE))
        html = page(project, "play")
        data = story_in(html)
        said, *played = answers("when-darkness-falls", ["scenario", "rules", "models", "turns", "cults"], body, data)
        del data["language"]
        found.append((data, played, set(re.findall(r' (?:id|name)="(?!messages)([^"]+)"', html))))
    assert found[0] == found[1]
    assert played[1:] == [True, 3]
    for words in ("Minotaurus", "Axe und Shield", "Rote Erlösung", "Blitze", "Auf Hilfe warten"):
        assert words in said


def test_german_dice_are_read_in_keys(project):
    monster = f"monsters:\n  - {{name: Wurm, {LINE.replace('damage: 2', 'damage: 1W6+1')}}}"
    bestiary(project, "Tiere", f"lang: de\n{monster}")
    save = "```roll\ngoal: Halt\nsave: LP\ndie: W8\n```"
    quarry(project, in_language("de"), row("count: W3, monster: Wurm"), story(save))
    assert project.rules() == []
    assert "1d6+1" in page(project)


def test_a_stock_motivation_in_english_is_printed_translated_and_kept_as_typed(project):
    arrival = "roster:\n  - {turn: 1, location: Quarry, monster: Minotaur, motivation: looking for love}\n"
    source = "---\ntitle: Q\nsystem: when-darkness-falls\nlang: de\nturns: 5\n"
    project.write(PATH, f"{source}{arrival}---\n\n## Open\n\nA.\n\n## Hidden\n\nB.\n")
    assert "looking for love" not in visible_text(page(project)).lower()
    assert story_in(page(project, "play"))["roster"][0]["motivation"] == "looking for love"
