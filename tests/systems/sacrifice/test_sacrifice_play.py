"""The play page."""

import pytest
from playwright.sync_api import expect

from browser import in_firefox_too
from play_scripts import answers, story_in
from support import REPOSITORY

pytestmark = pytest.mark.slow

FLOOR = (REPOSITORY / "installments/sacrifice/everybody-off-the-floor.md").read_text(encoding="utf-8")
DEE = "Dee Kowalczyk"


@pytest.fixture
def floor(built):
    return lambda *edits, **more: built(FLOOR, *edits, slug="everybody-off-the-floor", folder="sacrifice", **more)


@in_firefox_too
def test_the_sample_from_start_to_end(floor, play, browser):
    director = play(floor())
    director.finds_it_usable()
    director.take_up("Hear one pair of wheels under the music")
    director.dice("123")
    director.press("Done")
    director.books("Joanie 0·0")

    director.take_up("Pull Lundy out of his grip")
    director.tick(DEE)
    director.sees("Skate 4, +1 Advantage", "5 dice: needs a 5 or 6", "87% succeed")
    director.tick("Director’s Dice")
    director.sees("7 dice: needs a 5 or 6, and no 1", "100% Twist")
    director.finds_it_usable()
    director.dice("6654321")
    director.sees("Failure, with a bad Twist", "A 1 spoils")
    director.press(*[f"Mark one Trauma: {DEE}"] * 3)
    director.books(f"{DEE} must Sacrifice")
    expect(director.group(f"{DEE}’s Sacrifice")).not_to_contain_text("A class ring")
    director.finds_it_usable()
    director.reloads()
    director.press("Aim", "Done")
    director.books("Dee 1·3")

    director.press("Threat", "Begin a Life-or-Death scene")
    director.tick("Close", director.panel(DEE))
    director.press("Begin round 1")
    expect(director.panel(DEE).get_by_label("Out")).to_be_disabled()
    director.finds_it_usable()
    director.press(f"Roll: {DEE}")
    director.click(director.desk.get_by_role("button", name="Knock him off his wheels"))
    director.sees("Fire extinguisher 3")
    director.dice("123")
    director.press("Spend an Adrenaline (1)")
    director.dice("5562")
    director.sees("Success, with a Twist", "It deals 3 Trauma.")
    director.press("Done", f"End turn: {DEE}")
    director.sees("The Threat acts")
    expect(director.group("Trauma dealt")).to_contain_text("3")
    director.press(*["Mark one Trauma: Marcus Bell"] * 3, "Little brother Theo")
    director.finds_it_usable()
    director.press("The Threat has acted")
    for name in ("Joanie Pruitt", "Marcus Bell", "Wendell Cho"):
        director.press(f"End turn: {name}", "The Threat has acted")
    director.books("Round 2", "Dee 0·3", "Owed 1")
    director.press("End the scene")

    director.take_up("Open the safe")
    director.sees("Investigate 3, −1 circumstances")
    director.dice("12")
    director.press("Deal: succeed now, fail later", "Done", "Owed")
    director.unfold("Just a burn")
    director.press("Wendell takes it")
    director.books("Owed 3")
    director.finds_it_usable()
    director.reloads()
    director.press("Destroyed: Little brother Theo")
    director.take_up("Come out on the other side")
    director.sees("1 die: needs a 4, 5 or 6")
    director.dice("4")
    director.press("Collect the Failure that is owed", "Done", "Log")
    director.books("Owed 1", "Joanie 1·0")
    director.sees("The Director collects: Joanie Pruitt fails after all.")


def test_what_was_torn_off_stays_off_in_a_corrected_story(floor, play):
    director = play(floor())
    director.press(*[f"Mark one Trauma: {DEE}"] * 3, "Six years sober")
    director.reopen(floor(("Six years sober", "Six long years sober"), (DEE, "Dee Kowalczyck")))
    director.sees("“Six years sober” is now “Six long years sober”", "Torn off: Six long years sober")
    director.books("Dee 0·3", "Owed 1")


def test_death_comes_when_the_house_rules_boxes_and_the_parts_have_both_run_out(floor):
    page = floor(settings="format: 1\nsystems: {sacrifice: {trauma_boxes: 6}}")
    body = """
        const table = { story: given, game: rules.RULES.newGame(given) };
        const [pc, torn] = [table.game.pcs[0], []];
        for (let taken = 1; ; taken++) {
          sheets.takeTrauma(table, pc);
          if (pc.dead) return [torn, taken];
          if (pc.owes) torn.push(taken) && sheets.tearOff(given, pc, sheets.tearable(given, pc)[0].name);
        }
    """
    # Joanie has eleven parts that are not locked.
    assert answers("sacrifice", ["rules", "sheets"], body, story_in(page)) == [[3, 6, *range(7, 16)], 16]


def test_a_part_that_was_always_on_the_sheet_is_not_taken_for_one_that_has_gone(floor, play):
    alike = ("Six years sober", "Your good knees")
    director = play(floor(alike))
    director.press(*[f"Mark one Trauma: {DEE}"] * 3, "Your good knees")
    director.reopen(floor())
    director.sees("“Your good knees” is no longer on")
    expect(director.panel(DEE)).not_to_contain_text("Torn off")


def test_the_black_marker_leaves_a_weapons_action_and_writes_over_a_motive(floor, play):
    director = play(floor())
    director.unfold("Parts, and the Black Marker")
    director.tick("Blacked", director.group("Skate wrench"))
    director.type("Write over the Motive", "Skate for ever", director.panel("Joanie Pruitt"))
    director.take_up("Knock him off his wheels")
    director.sees("lacks what this calls for, and falls back on Force", "Motive: Skate for ever")


def test_a_roll_in_hand_passes_to_whoever_is_called_up_even_with_no_weapon(floor, play):
    director = play(floor())
    director.desk.locator("form input").first.fill("Pat Newman")
    director.page.keyboard.press("Enter")
    director.press("Threat", "Begin a Life-or-Death scene", "Begin round 1", "Roll: Wendell Cho")
    director.click(director.desk.get_by_role("button", name="Knock him off his wheels"))
    director.press("Threat", "Roll: Pat Newman")
    expect(director.desk.get_by_role("radio", name="Pat Newman")).to_be_checked()
    director.sees("Pat Newman lacks what this calls for, and falls back on Luck")
    director.press("Threat", "End turn: Pat Newman", "Roll")
    expect(director.desk.get_by_role("radio", name="Pat Newman")).to_be_checked()
