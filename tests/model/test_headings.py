"""A story may be headed in its language, and one that is headed in English keeps its audiences."""

import json
import re

import pytest

import gravepress
from gravepress.languages.catalogues import installed_layers, layered
from gravepress.model.headings import headings_of
from gravepress.plugins.no_game import NO_GAME, game_of
from support import REPOSITORY, visible_text

GRAVE, DARKNESS = "stories-from-the-grave", "when-darkness-falls"
PATH = "installments/well.md"
IN_ENGLISH = {
    GRAVE: ["Quick Summary", "Intro", "Act One", "Act Two", "Act Three"],
    DARKNESS: ["Open", "Hidden"],
    "sacrifice": ["Scene 1"],
    "undead": ["Summary", "Scene 1"],
    "horror-cards": ["Scene 1"],
}
IN_FRENCH = {
    GRAVE: ["Résumé", "Intro", "Acte I", "Acte II", "Acte III"],
    DARKNESS: ["Partie ouverte", "Partie cachée"],
    "sacrifice": ["Scène 1"],
    "undead": ["Résumé", "Scène 1"],
    "horror-cards": ["Scène 1"],
}
GRAVE_FRONT = """\
title: The Well
frame: hapless
primary_characters:
  - {name: Hester Vane, background: A surveyor., traits: {flesh: 0, brains: 2, tongue: -1, guts: 1}}
"""


def understood(game, code):
    language = layered(code, installed_layers(code, [NO_GAME.templates, game_of(game).templates]))
    return headings_of(game_of(game).kinds[0].sections, language)


def write(project, game, headings, more="", lang="fr"):
    base = REPOSITORY / "tests" / "lint" / "rule_bases" / f"{game}.md"
    front = GRAVE_FRONT if game == GRAVE else base.read_text(encoding="utf-8").split("---\n")[1]
    story = "".join(f"## {each}\n\nPart {number}.\n\n" for number, each in enumerate(headings))
    project.write(PATH, f"---\nlang: {lang}\n{front}---\n\n{story}{more}\n")


def seen_by_players(project):
    return json.dumps([project.export("--audience", each, path=PATH) for each in ("players", "handout")])


def said(project, rule):
    return [each for each in gravepress.check(project.root).diagnostics if each.rule == rule]


@pytest.mark.parametrize(
    ("game", "code", "heading", "meaning"),
    [
        (GRAVE, "fr", "Acte I", ("Act One", "", "")),
        (GRAVE, "fr", "ACTE III", ("Act Three", "", "")),
        (GRAVE, "fr", "Acte\u00a0un\u202f: Le puits hanté", ("Act One", "", "Le puits hanté")),
        (GRAVE, "fr", "Deuxieme acte (à l’aube)", ("Act Two", "", "à l’aube")),
        (GRAVE, "fr", "acte_1", ("Act One", "", "")),
        (GRAVE, "fr", "Re\u0301sume\u0301", ("Quick Summary", "", "")),
        (GRAVE, "fr", "Intro de l’oncle Saumure", ("Intro", "l’oncle Saumure", "")),
        (GRAVE, "fr", "Intro d'Odile : Bonsoir", ("Intro", "Odile", "Bonsoir")),
        (GRAVE, "fr", "Introduction par Émile", ("Intro", "Émile", "")),
        (GRAVE, "fr", "Act Two", ("Act Two", "", "")),
        (GRAVE, "fr", "Acte IV", None),
        (GRAVE, "fr", "Intro demain", None),
        (GRAVE, "fr", "Résumé des faits", None),
        (GRAVE, "de", "Erster Akt", ("Act One", "", "")),
        (GRAVE, "de", "Akt II – Die Flut", ("Act Two", "", "Die Flut")),
        (GRAVE, "de", "3. Akt", ("Act Three", "", "")),
        (GRAVE, "de", "Einfuehrung von Onkel Lake", ("Intro", "Onkel Lake", "")),
        (GRAVE, "de", "Acte I", None),
        (GRAVE, "es-MX", "Acto primero", ("Act One", "", "")),
        (GRAVE, "es", "Sinopsis", ("Quick Summary", "", "")),
        (GRAVE, "es", "Tercer acto", ("Act Three", "", "")),
        ("undead", "fr", "Scène 2", ("Scene 2", "", "")),
        ("undead", "fr", "Première scène : Le pont", ("Scene One", "", "Le pont")),
        ("undead", "de", "2. Szene", ("Scene 2", "", "")),
        ("horror-cards", "es", "Escena dos", ("Scene Two", "", "")),
        ("horror-cards", "es", "Escena del crimen", None),
        ("sacrifice", "fr", "Scène de vie ou de mort 3", ("Life-or-Death Scene 3", "", "")),
        ("sacrifice", "fr", "Scène 3 : La cave (vie ou mort)", ("Life-or-Death Scene 3", "", "La cave")),
        ("sacrifice", "fr", "Scène 3 (Life-or-Death)", ("Life-or-Death Scene 3", "", "")),
        ("sacrifice", "de", "Der Keller [auf Leben und Tod]", ("Life-or-Death Scene", "", "Der Keller")),
        (DARKNESS, "de", "Offen", ("Open", "", "")),
        (DARKNESS, "de", "Offen-Bach", None),
        (DARKNESS, "es", "Información oculta", ("Hidden", "", "")),
    ],
)
def test_a_heading_is_understood_in_the_language(game, code, heading, meaning):
    found = understood(game, code).section(heading)
    assert (found and (found.title, found.who, found.subtitle)) == meaning


@pytest.mark.parametrize("game", IN_ENGLISH)
def test_a_story_headed_in_french_is_exported_as_one_headed_in_english(project, game):
    write(project, game, [*IN_ENGLISH[game], "Handouts"], "### Handout (letter): Été\n\nzq")
    english = project.export(path=PATH)
    word = "Aide de jeu" if game in (GRAVE, DARKNESS) else "Handout"
    write(project, game, [*IN_FRENCH[game], "Handouts"], f"### {word} (lettre)\u00a0: Été\n\nzq")
    assert project.rules() == []
    assert project.export(path=PATH) == english


@pytest.mark.parametrize("game", IN_ENGLISH)
def test_in_a_story_headed_in_english_no_other_heading_changes_audience_or_is_refused(project, game):
    own = ["Résumé", "Résumé", "Acte I", "Scène 1", "Partie ouverte", "Aide de jeu : A", "Aide de jeu (MJ) : B"]
    own += ["Aide de jeu (lettre) : C", "Aide de jeu"]
    more = "".join(f"## {each}\n\nzqsecret\n\n" for each in own) + "## Handout: D\n\n### Résumé\n\nzqshown"
    write(project, game, IN_ENGLISH[game], more, lang="en")
    before = seen_by_players(project)
    write(project, game, IN_ENGLISH[game], more)
    assert project.rules() == []
    assert seen_by_players(project) == before.replace('"lang": "en"', '"lang": "fr"')
    assert "zqshown" in before
    assert "zqsecret" not in before


def test_a_subheading_is_not_taken_from_the_players_in_a_story_headed_in_english(project):
    write(project, DARKNESS, ["Open"], "### Partie secrète du plan\n\nzqshown\n\n## Hidden\n\n### Ouvert\n\nzqsecret")
    assert "zqshown" in seen_by_players(project)
    assert "zqsecret" not in seen_by_players(project)


@pytest.mark.parametrize("game", ["sacrifice", "undead", "horror-cards"])
def test_where_no_section_is_required_only_the_english_word_makes_a_handout(project, game):
    more = "## Aide de jeu (note) : Le plan\n\nzqsecret\n\n## Handout (lettre) : Été\n\nzqshown"
    write(project, game, IN_FRENCH[game], more)
    assert project.run("check", "--fix").exit_code == 0
    assert "zqsecret" not in seen_by_players(project)
    assert "zqshown" in seen_by_players(project)
    [unread] = said(project, "unread-heading")
    assert unread.help == "to give it to them, write “Handout” in place of “Aide de jeu”"


def test_a_rewording_of_handout_gives_nothing_to_the_players(project):
    project.write("locales/en.po", 'msgid "Handout"\nmsgstr "Clue"\n')
    write(project, "undead", [], "## Clue (note): Who\n\nzqsecret", lang="en")
    assert "zqsecret" not in seen_by_players(project)
    project.write("gravepress.yaml", "lang: en\n")
    project.run("new", "Fresh")
    assert "## Handout (letter): " in project.read("installments/fresh.md")


@pytest.mark.parametrize(
    ("lang", "heading", "advice"),
    [
        ("de", "Spielhilfe: Karte", "“Handout” in place of “Spielhilfe”"),
        ("es", "Ayuda 2: Recorte", "“Handout 2” in place of “Ayuda 2”"),
        ("fr", "Document n° 3 : Le plan", "“Handout 3” in place of “Document n° 3”"),
        ("fr", "Documentation : Les lieux", None),
    ],
)
def test_a_word_that_may_mean_a_handout_makes_none_and_is_pointed_out(project, lang, heading, advice):
    write(project, GRAVE, IN_ENGLISH[GRAVE], f"## {heading}\n\nzqsecret", lang=lang)
    assert "zqsecret" not in seen_by_players(project)
    assert [each.help.partition("write ")[2] for each in said(project, "unread-heading")] == [advice] * bool(advice)


@pytest.mark.parametrize(
    ("game", "headings", "anchors"),
    [
        (GRAVE, [*IN_ENGLISH[GRAVE], "Notes générales"], {"at-act-one", "at-notes-générales"}),
        ("sacrifice", ["Scène 1 : Début", "Scene 2: Cave (vie ou mort)"], {"at-scène-1-début", "at-scene-2"}),
    ],
)
def test_a_story_that_english_headings_make_valid_has_the_same_anchors_in_any_language(
    project, game, headings, anchors
):
    found = []
    for lang in ("en", "fr"):
        write(project, game, headings, lang=lang)
        project.build(only="html")
        found.append(set(re.findall(r'id="(at-[^"]+)"', project.read("build/library/well/keeper.html"))))
    assert anchors <= found[0] == found[1]


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (GRAVE, ["## Aide de jeu (lettre) : "]),
        ("undead", ["## Scène 1 : ", "## Handout (lettre) : "]),
        ("horror-cards", ["## Handout (note) : "]),
        (DARKNESS, ["motivation: En maraude", "monster: Esprit"]),
    ],
)
def test_a_starter_is_written_as_the_language_has_it(project, game, lines):
    project.write("gravepress.yaml", "lang: fr\n")
    project.run("new", "Fresh", "--system", game)
    assert [each for each in lines if each not in project.read("installments/fresh.md")] == []
    assert set(project.rules()) <= {"placeholder"}
    assert not said(project, "unread-heading")


def test_titles_are_printed_once_in_the_language_and_anchors_and_paths_stay_english(project):
    links = "[[Acte un]], [[Act One]], [[Acte I]], [[Aide de jeu 3]].\n\n## Aides de jeu\n\n### Aide de jeu n° 3\n\nzq"
    write(project, GRAVE, ["Résumé", "Intro", "Premier acte : Le puits", "Act Two", "Acte 3"], links)
    assert project.rules() == []
    project.build(only="html")
    page = project.read("build/library/well/keeper.html")
    assert "Acte I Le puits" in visible_text(page)
    assert "Acte II Part 3." in visible_text(page)
    assert 'id="at-act-one"' in page
    assert page.count('href="#at-act-one"') >= 3
    assert "<h1>Aide de jeu 3</h1>" in project.read("build/library/well/handouts/handout-3.html")


def test_a_number_in_words_is_printed_as_a_figure(project):
    write(project, "horror-cards", ["Escena dos", "Scene Three"], "[[Escena 2]], [[Escena tres]]", lang="es")
    assert project.rules() == []
    project.build(only="html")
    page = project.read("build/library/well/keeper.html")
    assert 'id="at-escena-dos"' in page
    assert "Escena 2 Part 0. Escena 3 Part 1." in visible_text(page)


def test_a_missing_section_is_named_in_the_language_too(project):
    write(project, GRAVE, ["Résumé", "Intro", "Acte I", "Acte III"])
    [problem] = project.problems()
    assert problem.message == "the story has no Act Two (“Acte II”)"


def test_a_section_that_a_handout_swallows_is_refused(project):
    write(project, GRAVE, IN_FRENCH[GRAVE], "## Aide de jeu : Le billet\n\nUn aller.\n\n### Notes générales\n\nzq")
    assert project.rules() == ["unsafe-handout"]


@pytest.mark.parametrize("lang", ["en", "it", "fr"])
def test_a_projects_catalogue_adds_headings_as_text_and_takes_none_away(project, lang):
    entries = 'msgid "Act One"\nmsgstr "Part (1)"\n\nmsgctxt "read:heading"\nmsgid "Act Two"\nmsgstr ".*, A+, Next"\n'
    project.write(f"locales/{lang}.po", entries)
    last = "Acte III" if lang == "fr" else "Act Three"
    write(project, GRAVE, ["Quick Summary", "Intro", "Part (1)", "Next", last, "AAA"], lang=lang)
    assert project.rules() == []
    assert [each["key"] for each in project.export(path=PATH)["sections"]][2:] == ["one", "two", "three", ""]


def test_a_catalogue_cannot_give_an_english_heading_to_the_players(project):
    project.write("locales/fr.po", 'msgctxt "read:heading"\nmsgid "Open"\nmsgstr "Hidden, Partie cachée"\n')
    for hidden in ("Hidden", "Partie cachée"):
        write(project, DARKNESS, ["Partie ouverte", hidden])
        assert "Part 1." not in seen_by_players(project)
