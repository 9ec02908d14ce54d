"""Rules that read a story's words serve a French, German or Spanish story as they do an English one."""

import pytest

import gravepress
from gravepress.core.places import SourceFile, Text
from gravepress.core.problems import Log
from gravepress.languages.catalogues import installed_layers, layered
from gravepress.parse.markdown.parser import parse_field
from gravepress.plugins.no_game import game_of
from gravepress.systems.stories_from_the_grave.skulls import SkullModifier
from marking import front, skull, story

BLURB = "blurb: A night crossing"
CAST = "supporting_characters:\n"


def rules(project, lang, *edits):
    project.ferry(front(f"lang: {lang}"), *edits)
    return [each.rule for each in gravepress.check(project.root).diagnostics]


def with_character(entry):
    return CAST, f"{CAST}  - {entry}\n"


@pytest.mark.parametrize(
    ("lang", "name", "blurb", "spoils"),
    [
        ("fr", "Irène", "Le secret d’Irène", True),
        ("fr", "L’Ogre", "Un Ogre rôde", True),
        ("fr", "L’Ogre", "La faim de l'ogre", True),
        ("fr", "Le Noyé", "Le retour du noyé", True),
        ("fr", "Le Noyé", "Un village noyé", False),
        ("de", "Die Nasse Braut", "Im Haus der Nassen Braut", True),
        ("de", "Irene", "Irenes Haus", True),
        ("de", "Das Ei", "Ein Haus", False),
        ("es", "El Ahogado", "La casa del ahogado", True),
        ("es", "El Ahogado", "Un pueblo ahogado", False),
    ],
)
def test_a_secret_name_is_found_in_any_form(project, lang, name, blurb, spoils):
    secret = with_character(f"{{name: {name}, rating: 1, secret: true}}")
    assert ("spoiler" in rules(project, lang, secret, (BLURB, f"blurb: {blurb}. A night crossing"))) == spoils


@pytest.mark.parametrize(("blurb", "spoils"), [("Vers les Cryptes", True), ("Une crypte humide", False)])
def test_a_secret_place_is_found_without_its_article(project, blurb, spoils):
    plan = story("```map\ntitle: Plan\nplaces:\n  - {name: La Crypte, at: [9, 9], secret: true}\n```")
    assert ("spoiler" in rules(project, "fr", plan, (BLURB, f"blurb: {blurb}. A night crossing"))) == spoils


def test_a_name_is_used_and_linked_across_an_apostrophe(project):
    cast = with_character("{name: Irène, rating: 1}\n  - {name: L’Ogre, rating: 1}")
    assert rules(project, "fr", cast, story("La maison d’Irène cache un [[Ogre]].")) == rules(project, "fr")


@pytest.mark.parametrize(
    ("line", "is_placeholder"),
    [("TODO BIEN STOP", False), ("Lo sabe TODO.", False), ("TODO lo que ocurre.", True), ("Y TODO: el final", True)],
)
def test_the_spanish_for_all_is_no_placeholder(project, line, is_placeholder):
    assert ("placeholder" in rules(project, "es", story(line))) == is_placeholder


@pytest.mark.parametrize(("line", "is_wrong"), [("Odile (Esprit : 0)", True), ("Odile (Esprit 3 fois)", False)])
def test_a_rating_is_checked_under_its_translated_name(project, line, is_wrong):
    project.write("locales/fr.po", 'msgid "Brains"\nmsgstr "Esprit"\n')
    assert ("stat-mismatch" in rules(project, "fr", story(line))) == is_wrong


def read_modifiers(project, lang, *lines):
    project.ferry(front(f"lang: {lang}"), skull("\n  - ".join(f'"{each}"' for each in lines)))
    return project.export()["skull_modifiers"]


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("fr", ["+1\u00a0Crâne pour chaque PJ noyé.", "+½ par indice.", "-1 ou +1 parce que.", "+1 for each wish."]),
        ("de", ["+1 Schädel für jeden toten SC.", "+½ pro Hinweis.", "-1 oder +1 jedoch.", "+1 je Wunsch."]),
        ("es", ["+1 Calavera por cada PJ.", "+½ por pista.", "-1 o +1 por valor.", "+1 por cada deseo."]),
    ],
)
def test_a_skull_modifier_is_read_in_the_language(project, lang, lines):
    found = read_modifiers(project, lang, *lines)[:4]
    assert [each["repeatable"] for each in found] == [True, True, False, True]
    assert found[2]["amounts"] == ["-1", "1"]
    assert found[0]["text"].split()[0] in ("pour", "für", "por")


@pytest.mark.parametrize(
    ("code", "words", "limit"),
    [
        ("fr", "pour chaque PJ noyé", 2),
        ("fr", "pour chacune de ces fins", 2),
        ("fr", "par indice trouvé", 5),
        ("fr", "pour chaque vœu", None),
        ("de", "für jeden überlebenden SC", 2),
        ("de", "für jeden gefundenen und verstandenen Hinweis", 5),
        ("de", "für jedes SC-Geheimnis", None),
        ("es", "por cada jugador", 2),
        ("es", "por pista", 5),
    ],
)
def test_a_skull_modifier_that_counts_pcs_or_clues_has_their_number_as_its_limit(code, words, limit):
    language = layered(code, installed_layers(code, [game_of("stories-from-the-grave").templates]))
    typed = Text(words, SourceFile("x.md", words).place(0, len(words)))
    modifier = SkullModifier((), parse_field(typed.excerpt, Log()), True, typed, typed, language)
    assert modifier.most_times(pcs=2, clues=5) == limit


@pytest.mark.parametrize(
    ("line", "count"), [("+1 pour du contenu gratuit.", 1), ("+1 si tout se passe sans contenu gratuit.", 2)]
)
def test_gratuitous_content_is_not_added_twice(project, line, count):
    assert sum("gratuit" in each["text"] for each in read_modifiers(project, "fr", line)) == count


def test_a_catalogue_adds_words_for_skull_modifiers(project):
    project.write("locales/it.po", 'msgctxt "read:Skull Modifier"\nmsgid "for each, for every, per"\nmsgstr "ogni"\n')
    assert read_modifiers(project, "it", "+1 ogni desiderio.")[0]["repeatable"]


def test_the_translation_of_a_frames_modifier_is_a_duplicate_of_it(project):
    project.write("locales/fr.po", 'msgid "if someone is heroic."\nmsgstr "si on est brave."\n')
    edits = skull("frame\n  - +1 si on est brave."), ("frame: ", "frame: hapless\nx-was: ")
    assert "skull-duplicate" in rules(project, "fr", *edits)
