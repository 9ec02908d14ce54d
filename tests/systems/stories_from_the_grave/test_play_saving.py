"""What the play page keeps: through a correction to its story, from an older release, and for the next story."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser import in_firefox_too
from support import FERRY

pytestmark = [pytest.mark.slow, in_firefox_too]

LOGBOOK = "Read the swollen logbook before the lamp dies"
CLUE = ("skull_modifiers:", "clues:\n  - {name: The Bell, text: It rings., means: Twelve.}\nskull_modifiers:")
FARE = "if anyone pays a stranger"


def test_a_roll_in_hand_follows_a_corrected_story(built, play):
    keeper = play(built(FERRY, ("grave: true\nat_risk: pc\n", ""), ("game_ending:", "failure:")))
    keeper.begin_ferry()
    keeper.next_act("One", "Two")
    keeper.take_up("Hold on as the deck tilts")
    keeper.press("Boost: one more")
    keeper.dice("111111")
    keeper.reopen(built(FERRY, ("Drowned Pilot", "Ferryman"), ("deck tilts", "deck tips"), ("Marsh", "March")))
    keeper.books("Pool 3", "Odile 1")
    keeper.sees("“Odile Marsh” is now “Odile March”", "now against The Ferryman", "now Grave")
    keeper.page.reload()
    keeper.press("Carry on")
    expect(keeper.desk).not_to_contain_text("The story has changed")
    keeper.sees("Hold on as the deck tips", "Grave Failure: Odile March")
    keeper.press("Undo", "Undo")
    keeper.books("Pool 4", "Odile 0")


def test_a_doubtful_match_is_asked_about_and_nothing_is_lost(built, play):
    first = built(FERRY, CLUE)
    keeper = play(first)
    keeper.begin_ferry()
    keeper.press("Table")
    keeper.tick("Found")
    keeper.press("Skulls")
    keeper.unfold("Show the Skull Modifiers")
    keeper.tick("+1", keeper.group(FARE))
    keeper.take_up(LOGBOOK)
    keeper.press("Boost: one more")
    keeper.dice("6666")
    keeper.press("Story")

    edits = [(LOGBOOK, "Make out the entries"), ("The Bell", "A Foghorn"), ("anyone pays", "nobody pays")]
    keeper.reopen(built(FERRY, CLUE, *edits))
    keeper.press("The story has changed")
    keeper.sees(f"The Intention “{LOGBOOK}” is no longer in the story.")
    keeper.press("Make out the entries", "No, set it aside")
    expect(keeper.desk).not_to_contain_text("pays")
    keeper.unfold("Show it, and decide")
    keeper.sees(f"+1 {FARE}", "+1 if nobody pays")
    keeper.finds_it_usable()
    keeper.press("No, set it aside")
    keeper.sees("Make out the entries", "= 13")
    keeper.press("Skulls")
    keeper.sees("0 clues found", "So far: 0 Skulls")

    keeper.reopen(first)
    keeper.press(LOGBOOK, "Skulls")
    keeper.sees("“The Bell” is back", "1 clue found", "So far: 1 Skull")
    keeper.books("Pool 3", "Odile 1")


def test_a_game_saved_by_the_first_release_opens_whole(built, play):
    saved = Path(__file__).with_name("saved-game-format-1.json").read_text(encoding="utf-8")
    key = "gravepress:stories-from-the-grave/the-last-ferry"
    html = built(FERRY, slug="the-last-ferry")
    keeper = play(html)
    keeper.resume(html, {key: saved})
    keeper.books("Act Two", "Pool 1", "Odile 2", "Wim 1")
    keeper.sees("Brains at rating 2", "The player picks")
    expect(keeper.desk).not_to_contain_text("The story has changed")
    saved_again = json.loads(keeper.storage()[key])
    assert holds(saved_again, json.loads(saved))
    keeper.press("Undo")
    keeper.dice("6666")
    keeper.sees("Hand over")


def holds(now, before):
    """Whether it has all that it had, whatever fields have been added."""
    if isinstance(before, dict):
        return all(holds(now[key], value) for key, value in before.items() if key != "scroll")
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def test_the_score_waits_to_be_asked_for_and_is_offered_to_the_next_story(built, play):
    keeper = play(built(FERRY))
    keeper.begin_ferry()
    keeper.next_act("One", "Two")
    keeper.next_act("Two", "Three")
    keeper.press("Roll", "End the story")
    expect(keeper.desk).not_to_contain_text("0 Skulls")
    keeper.press("Show the score")
    keeper.sees("0 Skulls")
    keeper.tick("+1", keeper.group(FARE))

    keeper.reopen(built(FERRY, slug="the-last-ferry"))
    keeper.sees("“The Last Ferry”, earned 1 Skull.", "starts with 4 Grave Tokens")
    keeper.press("Same group: start from 1 Skull")
    keeper.sees("starts with 1 Grave Token.")


def test_typed_text_stays_with_what_it_was_typed_for(built, play):
    keeper = play(built(FERRY))
    field = keeper.desk.get_by_label
    keeper.tick("2 1 0 −1")
    keeper.unfold("Name the Descriptors")
    field("Flesh Descriptor 1").fill("Lifts pianos")
    keeper.tick("−1", keeper.group("Flesh"))
    expect(field("Flesh Flaw")).to_have_value("")
    field("Played by").first.fill("Sam")
    keeper.page.reload()
    keeper.press("Undo")
    expect(field("Played by").first).to_have_value("Sam")
    expect(field("Flesh Descriptor 1")).to_have_value("Lifts pianos")

    keeper.press("Begin Act One", "Roll", "Make one up", "Boost: one more")
    field("What is the PC trying to do?").fill("Swim for it")
    field("Your 2 dice").fill("66")
    keeper.press("Undo")
    expect(field("What is the PC trying to do?")).to_have_value("Swim for it")
    expect(field("Your 2 dice")).to_have_value("66")
    keeper.press("Put this Intention aside", "Make one up")
    expect(field("Your 2 dice")).to_have_value("")
