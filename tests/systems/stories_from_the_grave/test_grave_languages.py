"""A story in another language has other words, and the same names behind them."""

import json
import re

import pytest
from playwright.sync_api import expect

from support import FERRY

GERMAN = "format: 1\nlang: de"
KEY = "gravepress:stories-from-the-grave/story"
# The roll then has every sort of term that both a page and a saved game use.
EDITS = (("{Failing light: 1}", "1\nagainst: The Drowned Pilot\ncount: 2"),)


def story_data(html):
    return json.loads(re.search('id="story-data">(.*?)</script>', html)[1])


def test_a_built_in_frame_is_printed_translated_and_known_by_its_english(built):
    english, german = built(FERRY, *EDITS), built(FERRY, *EDITS, settings=GERMAN)
    before, after = story_data(english), story_data(german)
    assert after["translations"]["Good Karma"] == "Gutes Karma"
    assert all(original != words for original, words in after["translations"].items())
    assert after | {"translations": None} == before | {"translations": None}
    for words in (
        "Vom Pech verfolgt",
        "wenn jemand heldenhaft handelt.",
        after["translations"]["for gratuitous content."],
    ):
        assert f">{words}<" in german
    assert set(re.findall(' id="(.*?)"', german)) - {"messages"} == set(re.findall(' id="(.*?)"', english))


@pytest.mark.slow
def test_a_game_goes_from_one_language_to_another_and_back(built, play):
    english = built(FERRY, *EDITS)
    keeper = play(english)
    keeper.begin_ferry()
    keeper.press("Skulls")
    keeper.unfold("Show the Skull Modifiers")
    keeper.tick("+1", keeper.group("if someone is heroic."))
    keeper.tick("+1", keeper.group("for gratuitous content."))
    keeper.take_up("Read the swollen logbook before the lamp dies")
    keeper.tick("−1 Obstacles")
    game = json.loads(keeper.storage()[KEY])["game"]

    keeper.reopen(built(FERRY, *EDITS, settings=GERMAN))
    keeper.sees("The Drowned Pilot (Hirn)", "1 weiterer Gegner")
    expect(keeper.desk.get_by_label("−1 Hindernisse")).not_to_be_checked()
    saved = json.loads(keeper.storage()[KEY])
    assert (saved["game"], saved["changes"]) == (game, [])
    keeper.finds_it_usable()
    keeper.tick("−1 Hindernisse")
    keeper.tick("−1 Hindernisse")

    keeper.reopen(english)
    saved = json.loads(keeper.storage()[KEY])
    assert (saved["game"], saved["changes"]) == (game, [])
