"""`translate`, and `new` in a project's language."""

import re

import pytest

import gravepress
import made_up_language
from gravepress.plugins.registry import installed_games
from support import edited

pytestmark = pytest.mark.slow

GAMES = list(installed_games())


def test_it_writes_the_messages_of_the_games_in_use(project):
    project.ferry()
    result = project.run("translate", "pl")
    text = project.read("locales/pl.po")
    assert (result.exit_code, "fill in the" in result.output) == (0, True)
    assert all(each in text for each in ('msgid "Run Sheet"', 'msgid "Grave Intention"', "nplurals=3", "msgstr[2]"))
    assert 'msgid "Devil Deal"' not in text
    assert project.problems() == []


def test_running_it_again_keeps_all_that_was_written(project):
    project.ferry()
    own = '# Ask Anna.\nmsgid "Run Sheet"\nmsgstr "Scaletta"\n\nmsgid "Of another day"\nmsgstr "Di un altro giorno"\n'
    project.write("locales/IT.po", own + '\n#, fuzzy\nmsgid "Rules"\nmsgstr "Regole?"\n')
    project.run("translate", "it")
    text = project.read("locales/IT.po")
    assert all(each in text for each in ("# Ask Anna.", '"Scaletta"', '"Di un altro giorno"', 'msgid "Credits"'))
    assert re.search(r'#, fuzzy\nmsgid "Rules"\nmsgstr "Regole\?"', text)
    project.run("translate", "it")
    assert project.read("locales/IT.po") == text
    assert [path.name for path in (project.root / "locales").iterdir()] == ["IT.po"]


def test_a_language_that_we_have_shows_our_words_and_copies_none(project):
    project.ferry()
    assert "worded differently" in project.run("translate", "fr").output
    assert re.search(r'#\. Now: Règles\n(#.*\n)*msgid "Rules"\nmsgstr ""\n', project.read("locales/fr.po"))


def test_a_broken_catalogue_is_left_as_it_is(project):
    project.ferry()
    project.write("locales/it.po", broken := 'msgid "Rules"\nmsgstr "Regole\n')
    result = project.run("translate", "it")
    assert (result.exit_code, "locales/it.po:2" in result.output) == (1, True)
    assert project.read("locales/it.po") == broken


@pytest.mark.parametrize("typed", ["../up", "Italian", "fr.po"])
def test_only_a_code_is_taken(project, typed):
    result = project.run("translate", typed)
    assert (result.exit_code, "not the code of a language" in result.output) == (2, True)


@pytest.mark.parametrize(("code", "words"), [("fr", "la couverture"), ("de", "das Titelblatt"), ("es", "la portada")])
def test_each_starter_is_sound_in_each_language(project, code, words):
    project.write("gravepress.yaml", f"lang: {code}\n")
    options = [*(("--system", game) for game in GAMES), ("--frame", "one-of-us"), ("--frame", "mystery")]
    for number, option in enumerate(options):
        project.run("new", f"T{number}", *option)
        assert words in project.read(f"installments/t{number}.md")
    assert {each.rule for each in gravepress.check(project.root).diagnostics} == {"placeholder"}


def test_a_translation_cannot_break_a_starter(project):
    catalogue = edited(
        made_up_language.catalogue(),
        (made_up_language.made_up("TODO a line for the cover."), r"TODO: [a, b] # c\ndraft: true"),
        (f'"{made_up_language.made_up("The Stranger")}"', '"No, Sir"'),
        (f'"{made_up_language.made_up("Comments like this one are never published.")}"', '"--> Out"'),
    )
    made_up_language.speak_it(project)
    project.write(f"locales/{made_up_language.CODE}.po", catalogue)
    project.run("new", "The Last Ferry")
    source = project.export()
    assert source["blurb"].replace("\\", "") == "TODO: [a, b] # c draft: true"
    assert source["supporting_characters"][0]["name"] == "No, Sir"
    assert "Out" not in str(source)
