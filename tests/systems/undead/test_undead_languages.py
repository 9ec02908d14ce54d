"""Undead in another language: every word changes, and nothing else does."""

import json
import re

import pytest

import made_up_language
from gravepress.systems.undead.armour import BRACERS_WITH_GREAVES, PIECES
from gravepress.systems.undead.rulebook import PLAYBOOKS
from made_up_language import Writing, made_up, texts_of
from play_scripts import story_in
from support import EXAMPLES, edited, visible_text

TOLL = (EXAMPLES / "undead-the-toll.md").read_text(encoding="utf-8")
NO_CHARACTERS = TOLL[: TOLL.index("characters:")] + TOLL[TOLL.index("npcs:") :]


def pages(project):
    project.build(only="html")
    return [project.read(f"build/library/toll/{name}.html") for name in ("keeper", "players", "play")]


def in_made_up_language(built):
    files = ((f"../locales/{made_up_language.CODE}.po", made_up_language.catalogue()),)
    return built(TOLL, settings=f"lang: {made_up_language.CODE}", files=files)


@pytest.mark.parametrize("source", [TOLL, NO_CHARACTERS], ids=["written", "blank"])
def test_ids_classes_fields_and_the_storys_data_are_the_same_in_another_language(project, source):
    project.write("installments/toll.md", source)
    english = pages(project)
    made_up_language.speak_it(project)
    other = pages(project)
    for page, translated in zip(english, other, strict=True):
        names = re.compile(r' (?:id|class|name)="(?!messages)([^"]*)"')
        assert set(names.findall(page)) == set(names.findall(translated))
    assert story_in(english[-1]) == story_in(other[-1])


def test_every_playbook_and_piece_of_armour_is_in_the_catalogue(project):
    project.write("installments/toll.md", TOLL)
    made_up_language.speak_it(project)
    rules = visible_text(pages(project)[1])
    assert [each.name for each in (*PLAYBOOKS, *PIECES, BRACERS_WITH_GREAVES) if made_up(each.name) not in rules] == []


def test_each_playbook_is_said_to_bear_what_it_does(project):
    npcs = "".join(f"  - {{name: Shade {at}, playbook: {each.name}}}\n" for at, each in enumerate(PLAYBOOKS))
    project.write("installments/toll.md", edited(TOLL, ("npcs:\n", f"npcs:\n{npcs}")))
    told = re.findall(r'(?s)id="playbook-\w+">(.*?)</div>', pages(project)[0])
    for playbook, words in zip(PLAYBOOKS, told, strict=True):
        assert f"Bears {playbook.bears.words}" in words
        assert ("starts with" in words, "natural" in words) == (playbook.starts_armoured, playbook.has_natural_armour)


@pytest.mark.slow
def test_a_game_goes_on_in_another_language_and_comes_back(built, play):
    def saved():
        (text,) = gm.storage().values()
        return json.loads(text)["game"]

    gm = play(built(TOLL))
    gm.type("A player’s own character", "Ketil’s Hound")
    gm.take_up("Break the gate")
    gm.tick("For the Need +1: Recover the arm ring taken from his barrow.")
    gm.dice("66", "11")
    gm.press("Narrated, and +1 to Ketil’s Hound")
    gm.reloads()
    before = saved()

    gm.reopen(in_made_up_language(built))
    assert saved() == before
    shown = []
    for name in ("Roll", "Deal damage", "Roll for me", "Cast"):
        gm.press(made_up(name))
        shown += texts_of(gm.desk.inner_html()) + texts_of(gm.status.inner_html())
    # The source has these words too, so they are looked for by name.
    gm.sees(*map(made_up, ("Draugr", "Forceful", "Need fulfilled")), "Ketil" + made_up("’s narration"))
    assert Writing(TOLL, "Ketil’s Hound", "[b]").english_in(shown) == []

    gm.reopen(built(TOLL))
    gm.sees("+3 Need fulfilled, for 2 more rolls", "+1 Ketil’s narration, for 1 more roll")
    assert "changed" not in gm.status.text_content()


@pytest.mark.slow
def test_a_translation_cannot_put_a_tag_in_a_post(built, play):
    catalogue = 'msgid "%(name)s rolls %(stat)s"\nmsgstr "[url=x]%(stat)s, by %(name)s"\n'
    gm = play(built(TOLL, files=(("../locales/en.po", catalogue),)))
    gm.take_up("Break the gate")
    gm.dice("66", "11")
    assert gm.desk.get_by_label("The post").input_value().startswith("［url=x］Forceful, by [b]Ketil[/b]\n")
