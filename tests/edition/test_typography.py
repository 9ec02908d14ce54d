"""A writer's quotation marks and spaces follow the language. Here `~` is a space that does not break."""

import pytest

from gravepress.core.places import SourceFile
from gravepress.core.problems import Log
from gravepress.core.resources import THEMES
from gravepress.edition.passages import EditionCopier
from gravepress.languages.catalogues import installed_layers, layered
from gravepress.languages.typography import typography_of
from gravepress.parse.markdown.parser import parse_markdown


def language(code):
    return layered(code, installed_layers(code, [THEMES / "base"]))


def passage(code, typed):
    prose = parse_markdown(SourceFile("a.md", typed).place(0, len(typed)).holding(typed), Log())
    return EditionCopier({}, {}, {}, language=language(code)).passage(prose)


@pytest.mark.parametrize(
    ("code", "typed", "printed"),
    [
        ("fr", "\"Il a dit 'non' à l'oncle\"", "«~Il a dit “non” à l’oncle~»"),
        ("fr", 'L\'"Albatros" et l\'*"autre"*', "L’«~Albatros~» et l’«~autre~»"),
        ("fr", 'Il dit " bonjour ". Puis " adieu " et part', "Il dit «~bonjour~». Puis «~adieu~» et part"),
        ("fr", '«Il crie "Stop" et part », « oui»', "«~Il crie “Stop” et part~», «~oui~»"),
        ("fr", '“Tel quel” et "pas ça"', "“Tel quel” et «~pas ça~»"),
        ("fr", '"Quoi?!" Oui ; **non**: jamais !', "«~Quoi~?!~» Oui~; non~: jamais~!"),
        ("fr", '"Viens !" dit-elle. "Où?"', "«~Viens~!~» dit-elle. «~Où~?~»"),
        ("fr", 'À 12:30 (?) sur https://a.fr/?q=1 :) `a: "b"`', 'À 12:30 (?) sur https://a.fr/?q=1~:) a: "b"'),
        ("fr", "Voir <https://a.fr/b?> ou [[Odile]]?", "Voir https://a.fr/b? ou Odile~?"),
        ("fr", '"Un discours.\n\n"Sa fin."', "«~Un discours. «~Sa fin.~»"),
        ("fr-CA", "Quoi? Voici: rien !", "Quoi? Voici~: rien~!"),
        ("de", "\"Wie geht's, 'Hans'?\" Klaus' Hut", "„Wie geht’s, ‚Hans‘?“ Klaus’ Hut"),
        ("de-AT", '„So“, »so« und "so": gut!', "„So“, »so« und „so“: gut!"),
        ("es", "\"¿Dijo 'no'?\"", "«¿Dijo “no”?»"),
        ("it", '"Ciao": sì', "“Ciao”: sì"),
    ],
)
def test_prose_is_printed_as_its_language_sets_it(code, typed, printed):
    assert passage(code, typed).printed.replace("\u00a0", "~") == printed


def test_what_is_exported_or_saved_is_the_same_in_every_language():
    typed = 'Forcer la porte "close" ?'
    assert str(passage("fr", typed)) == str(passage("en", typed))


@pytest.mark.parametrize(
    ("code", "typed", "printed"),
    [
        ("fr", 'Jean "Bras d\'Or" Morel', "Jean «~Bras d’Or~» Morel"),
        ("fr", 'Qui a coulé l\'"Albatros"?', "Qui a coulé l’«~Albatros~»~?"),
        ("fr", "width: 2em; background: url('a.png')", "width: 2em; background: url('a.png')"),
        ("de", "Hans \"Glück\" Meier, 'der Alte'", "Hans „Glück“ Meier, ‚der Alte‘"),
        ("en", 'Jack "Lucky" O\'Brien ?', "Jack “Lucky” O’Brien ?"),
    ],
)
def test_a_name_is_set_once_however_often_it_is_printed(code, typed, printed):
    name = typography_of(language(code)).name
    assert name(typed).replace("\u00a0", "~") == printed
    assert name(name(typed)) == name(typed)
