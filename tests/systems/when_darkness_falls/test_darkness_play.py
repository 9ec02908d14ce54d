"""The play page."""

import pytest
from playwright.sync_api import expect

from browser import in_firefox_too
from support import REPOSITORY

pytestmark = pytest.mark.slow

PUMPS = (REPOSITORY / "installments/when-darkness-falls/the-pumps-at-sallow-drove.md").read_text(encoding="utf-8")


@pytest.fixture
def pumps(built):
    return lambda *edits, **more: built(
        PUMPS, *edits, slug="the-pumps-at-sallow-drove", folder="when-darkness-falls", **more
    )


def next_turn(umpire, face):
    umpire.press("Turn")
    umpire.desk.locator(".tray input").fill(face)
    umpire.page.keyboard.press("Enter")


@in_firefox_too
def test_the_sample_from_start_to_end(pumps, play, browser):
    umpire = play(pumps())
    umpire.finds_it_usable()
    umpire.press("Placed", within=umpire.group("Peat Spirit at Engine House"))
    umpire.press("Placed")
    next_turn(umpire, "55")
    umpire.books("Turn 1", "Heavy rain")
    umpire.type("Wind: 2d6", "56")
    umpire.type("Direction: 1d12", "10")
    umpire.type("Direction: 1d12", "4")
    umpire.sees("Gale, SE", "removes any Vampyre")

    next_turn(umpire, "2")
    umpire.sees("Thunder", "attack at −1", "Heavy rain: Ranges −25%", "2 × Grig", "It roams within 10″")
    umpire.finds_it_usable()
    umpire.press("Bring on", "Models")
    expect(umpire.panel("Peat Spirit").first).to_contain_text("of 6")
    umpire.press("Hits: one less", within=umpire.panel("Grig 2"))
    umpire.reloads()
    umpire.click(umpire.panel("Grig 1").locator("summary", has_text="Its card"))
    expect(umpire.panel("Grig 1")).to_contain_text("Damage")
    umpire.finds_it_usable()
    umpire.press(*["Hits: one less"] * 3, within=umpire.panel("Grig 2"))
    umpire.books("Models 2")

    umpire.take_up("Look away from the lantern")
    umpire.sees("d12: under 7", "50% save")
    umpire.finds_it_usable()
    umpire.dice("7")
    umpire.sees("Failed")
    umpire.press("Done", "Roll")
    umpire.type("1d6", "4")
    umpire.sees("A hen coop, afloat.")
    umpire.finds_it_usable()

    umpire.press("Clues", "Bring on 1 × Jackanape")
    umpire.tick("Found", umpire.panel("Clue 2"))
    umpire.books("Clues 1/4", "Models 3")
    umpire.finds_it_usable()

    umpire.press("Turn")
    umpire.unfold("Two cults meet")
    umpire.choose("The other", "Bast")
    umpire.press("They are within 10″, and in sight")
    umpire.type("Neutral Cults: d6", "3")
    next_turn(umpire, "4")
    umpire.books("Turn 3", "Lightning")
    umpire.type("Neutral Cults: d6", "6")
    umpire.type("Attack on Sight: d6", "5")
    umpire.sees("The Commoners and Bast, on turn 3: Charge.")
    umpire.finds_it_usable()
    umpire.press("It is over")

    for face in "661":
        next_turn(umpire, face)
    umpire.books("Turn 6", "Thunder", "Waiting 3")
    umpire.type("1d3: Bog Warden", "2")
    umpire.take_up("Keep hold of the crate")
    umpire.sees("d12: under 5")
    umpire.dice("4")
    umpire.sees("Bog Warden 1 · Att", "Saved")
    umpire.press("Done")
    for face in "111111":
        next_turn(umpire, face)
    umpire.reloads()
    umpire.press("End the game")
    umpire.sees("The game ended on turn 12, with 1 of 4 clues found.")


def test_the_house_rule_lets_an_equal_roll_save(pumps, play):
    umpire = play(pumps(settings="format: 1\nsystems: {when-darkness-falls: {equal_saves: true}}"))
    umpire.take_up("Look away from the lantern")
    umpire.sees("at or under 7", "58% save")
    umpire.dice("7")
    umpire.sees("Saved")


def test_models_and_arrivals_follow_a_corrected_story(pumps, play):
    umpire = play(pumps())
    umpire.press("Begin without weather", *[f"Begin turn {turn}" for turn in range(2, 7)])
    umpire.type("1d3: Bog Warden", "1")
    umpire.press("Models", "Hits: one less")
    umpire.reopen(pumps(("Bog Warden", "Bog Wardon"), ("hits: 7", "hits: 9"), ("count: d3", "count: d6")))
    expect(umpire.panel("Bog Wardon").last).to_contain_text("of 9−8")
    umpire.press("Turn")
    expect(umpire.panel("Arriving")).not_to_contain_text("Bog Wardon")
    umpire.reopen(pumps(("hits: 7", "hits: 1"), ("count: d3", "count: d3\n    weapon: flail")))
    umpire.sees("is now 1d3 × Bog Warden with flail", "Hits have changed, and so it is slain")
