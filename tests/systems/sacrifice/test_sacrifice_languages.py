"""The Actions and Reactions are printed in the page's language, but rolls, forms and saved games go by the English."""

import json
import re

import pytest
from night_shift import NIGHT_SHIFT, OUT, save

from made_up_language import CODE, Writing, catalogue, made_up, speak_it
from play_scripts import story_in
from support import visible_text

BEA = "Bea Okoro"
BIG_ROLL = "Tear the rail from the ceiling"
NAMED_DEAL = ("> [!deal]", "> [!deal] The latch")


@pytest.fixture
def pages(built):
    """In English, and in the made-up language."""
    other = {"settings": f"lang: {CODE}", "files": ((f"../locales/{CODE}.po", catalogue()),)}
    return built(NIGHT_SHIFT, NAMED_DEAL), built(NIGHT_SHIFT, NAMED_DEAL, **other)


def test_the_play_page_has_the_same_story_in_any_language(pages):
    english, other = pages
    assert story_in(other) == story_in(english)


def test_sheets_have_the_same_fields_in_any_language(project):
    def fields():
        assert project.build(only="html").ok
        html = project.read(f"{OUT}/keeper.html") + project.read(f"{OUT}/players.html")
        return re.findall(r'<(?:input|textarea)[^>]* name="([^"]*)"', html)

    save(project)
    english = fields()
    speak_it(project)
    assert fields() == english
    assert "deal1-1" in english
    sheet = visible_text(project.read(f"{OUT}/players.html"))
    assert all(made_up(words) in sheet for words in ("Sneak", "Withstand", "Aim +1 die"))


@pytest.mark.slow
def test_a_game_saved_in_english_goes_on_in_another_language(pages, play):
    english, other = pages
    director = play(english)
    director.take_up(BIG_ROLL)
    director.dice("123")
    director.press("Deal: succeed now, fail later")
    director.press(*[f"Mark one Trauma: {BEA}"] * 3, "Aim", "Done", "Owed")
    ((key, text),) = director.storage().items()
    saved = json.loads(text)
    # Earlier releases saved a Deal as its sentence.
    saved["game"]["deals"].append({"who": BEA, "terms": "An injury, with no penalty: a limp", "isFailure": False})

    director.resume(other, {key: json.dumps(saved)})
    director.sees("An injury, with no penalty: a limp")
    director.sees(made_up("A Failure, for the Success at “%(goal)s”") % {"goal": BIG_ROLL})
    assert "The latch" in director.desk.locator("summary").all_text_contents()
    director.press(made_up("Cast"))
    director.sees(f"{made_up('Torn off')}: {made_up('Aim')}")
    assert Writing(NIGHT_SHIFT).english_in(director.desk.inner_text().splitlines()) == []
    (resumed,) = director.storage().values()
    assert json.loads(resumed)["game"] == saved["game"] | {"unmatched": []}
    assert json.loads(resumed)["changes"] == []
