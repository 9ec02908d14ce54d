"""Whole games on the play page, its special rules, and where it can be used."""

import pytest
from enumeration import chances, game_ending, shown
from playing import DUNNAGE, Keeper
from playwright.sync_api import expect

from browser import NO_STORAGE, in_firefox_too
from support import FERRY

pytestmark = pytest.mark.slow


def test_the_last_ferry_from_set_up_to_skulls(built, play):
    keeper = play(built(FERRY), Keeper)
    page = keeper.page
    expect(page.get_by_role("button", name="Begin Act One")).to_be_disabled()
    keeper.tick("2 1 0 −1")
    keeper.tick("2", keeper.group("Brains"))
    keeper.finds_it_usable()
    keeper.press("Begin Act One")
    keeper.books("Act One", "Pool 4")
    keeper.finds_it_usable()

    keeper.take_up("Get the Deckhand to say why the crossing is free")
    keeper.sees("4 dice, keep the 2 lowest", "Tongue −1, −1 Deckhand: rating −2", "83% 6 or less")
    keeper.tick("Trigger the Flaw −2: Says what she thinks")
    keeper.unfold("Exploit")
    keeper.tick("Triage +3")
    keeper.press("Boost: one more")
    keeper.dice("345")
    keeper.sees("Type 4 digits from 1 to 6")
    keeper.finds_it_usable()

    page.reload()
    expect(page.get_by_label("Your 4 dice")).to_have_value("345")
    keeper.dice("3 4 5 6")
    keeper.books("Pool 3", "Odile 2")
    keeper.press("Conditional Success")
    keeper.sees("= 9", "He tells them, and every passenger hears.")
    keeper.press("Done")
    expect(page.get_by_text("Odile Marsh: Conditional Success", exact=True)).to_be_in_viewport()

    keeper.press("Table", "Scene edit: Wim Tanner", "Rewrite: Wim Tanner", "Undo")
    keeper.books("Pool 2", "Wim 1")
    keeper.next_act("One", "Two")
    expect(page.get_by_role("heading", name="Act Two")).to_be_in_viewport()
    keeper.take_up("Read the swollen logbook before the lamp dies")
    keeper.tick("Wim Tanner")
    keeper.dice("1256")
    keeper.desk.get_by_role("link", name="The Log").click()
    expect(page.get_by_role("dialog")).to_contain_text("Twelve embarked.")
    page.get_by_role("link", name="Go to it").click()
    expect(page.get_by_text("Twelve embarked.")).to_be_in_viewport()
    keeper.press("Roll", "Done", "Roll", "End Act Two")
    keeper.tick("Good Karma: has behaved decently", keeper.panel("Wim Tanner"))
    page.get_by_label("Your die").fill("4")
    page.keyboard.press("Enter")
    keeper.books("Pool 2", "Odile 2", "Wim 0")

    keeper.press("Begin Act Three")
    keeper.take_up("Hold on as the deck tilts")
    ending = shown(chances(-4)["failure"] * game_ending(act=3, tokens=2))
    keeper.sees("Nobody has offered the ashes.", f"Chance of Game Ending: {ending}")
    keeper.dice("123456")
    keeper.sees("Two dice, −3.")
    keeper.dice("34")
    keeper.sees("The bell rings twelve, and the shore lights come on.")
    keeper.finds_it_usable()
    keeper.press("Done", "Roll", "End the story")
    keeper.books("Odile out")

    expect(keeper.desk).not_to_contain_text("0 Skulls")
    keeper.press("How many: one more", within=keeper.group("escapes a Game Ending"))
    for modifier in ("heroic", "stranger’s fare", "gratuitous"):
        keeper.tick("+1", keeper.group(modifier))
    keeper.tick("−1", keeper.group("ending lands"))
    keeper.finds_it_usable()
    page.reload()
    keeper.sees("2½ Skulls", "next story starts with 2 tokens")
    expect(keeper.desk.get_by_text("if someone is heroic.")).to_be_hidden()
    keeper.press("Log")
    keeper.sees("Grave Failure for Odile Marsh: 3 4, total 4. Game Ending.")
    expect(keeper.desk).not_to_contain_text("Rewrite")


def test_one_of_us_from_set_up_to_skulls(built, play):
    keeper = play(built(DUNNAGE), Keeper, color_scheme="dark")
    keeper.begin_dunnage()
    keeper.press("Roll", "End Act One")
    expect(keeper.page.get_by_role("button", name="Begin Act Two")).to_be_disabled()
    keeper.unfold("Choose the killer")
    keeper.sees("The first PC to say anything kind")
    keeper.finds_it_usable()
    keeper.press("Leonard Sugg", "Begin Act Two", "Log")
    assert keeper.desk.inner_text().count("Leonard") == 1

    keeper.take_up("Search the coats before the lights fail")
    keeper.sees("only an innocent who has used a Killer Die can die")
    keeper.tick("Take a Killer Die, to unmask the killer")
    keeper.sees("4 dice, drop the lowest, keep the 2 lowest")
    keeper.dice("1236")
    keeper.sees("= 5", "Ivy Threlfall is not the killer")
    keeper.dice("13")
    keeper.sees("They are found on a hanger")
    keeper.press("Done", "Table")
    keeper.tick("Understood", keeper.group("The Overcoat Pocket"))
    keeper.finds_it_usable()

    keeper.take_up("Work out what the book is doing")
    keeper.tick("Take a Killer Die, to unmask the killer")
    keeper.dice("166")
    keeper.sees("Leonard Sugg is the killer.")
    keeper.books("3 Intentions left")
    keeper.page.reload()
    keeper.press("Done", "Roll")
    for _ in range(3):
        keeper.press("Make one up")
        keeper.dice("666")
        last_result = keeper.desk.inner_text()
        keeper.press("Done")
    assert "That was the last Intention." in last_result
    keeper.sees("That was the last Intention.")
    keeper.press("Make one up")
    keeper.sees("Act Two has no Intentions left.")
    keeper.press("Put this Intention aside")

    keeper.next_act("Two", "Three")
    keeper.books("10 Intentions left")
    keeper.take_up("Fight him off among the counters")
    keeper.finds_it_usable()
    keeper.dice("166", "123")
    keeper.sees("Bernadette Coyle wins", "He goes down under a rack of remnants")
    keeper.dice("33")
    keeper.sees("Bernadette Coyle is now the killer.")
    keeper.books("9 Intentions left", "Leonard out")
    keeper.press("Done", "Roll", "End the story")
    keeper.sees("1 clue found", "1 innocent used a Killer Die")
    for modifier in ("each clue", "each Killer Die"):
        keeper.press("How many: one more", within=keeper.group(modifier))
    keeper.tick("+1", keeper.group("both live to the end"))
    expect(keeper.desk.locator(".final")).to_contain_text("2 Skulls")


def test_house_rules_and_a_frames_events(built, play):
    rules = "{after_boosting: true, act_three_penalty: -3}"
    settings = f"format: 1\nsystems:\n  stories-from-the-grave: {rules}\n"
    keeper = play(built(FERRY, ("frame: hapless", "frame: the-item"), settings=settings))
    keeper.begin_ferry()
    keeper.next_act("One", "Two")
    keeper.press("Table", "Odile Marsh")
    keeper.books("Pool 4", "Odile 1")
    keeper.next_act("Two", "Three")
    keeper.take_up("Hold on as the deck tilts")
    keeper.dice("336666")
    keeper.press("Boost +1 now, for 2 tokens")
    keeper.sees("The player picks")
    keeper.unfold("Force a reroll")
    keeper.desk.get_by_role("checkbox").first.click()
    keeper.press("Have them rerolled")
    keeper.dice("1")
    keeper.books("Pool 2", "Odile 0")
    keeper.sees("Two dice, −3.")


def test_a_writers_benefit_can_be_cleared(built, play):
    keeper = play(built(FERRY, ("using: Undertow", "using: Undertow\nbenefits: {A rope: 1}")))
    keeper.begin_ferry()
    keeper.take_up("Hold on as the deck tilts")
    keeper.sees("+1 A rope: rating −3")
    expect(keeper.group("Benefits that hold").get_by_role("checkbox")).to_have_count(1)
    keeper.tick("+1 A rope")
    keeper.finds_it_usable()
    keeper.page.reload()
    keeper.dice("123456")
    keeper.sees("at rating −4")


def test_an_events_token_is_taken_on_the_roll(built, play):
    keeper = play(built(FERRY, ("frame: hapless", "frame: the-item")))
    keeper.begin_ferry()
    keeper.next_act("One", "Two")
    keeper.take_up("Hold on as the deck tilts")
    keeper.unfold("Hard to Get Rid Of")
    keeper.press("Odile Marsh", "Odile Marsh")
    keeper.dice("111111")
    keeper.sees("Two dice, −1.")
    keeper.books("Pool 4", "Odile 2")


def test_dire_climax_gives_no_total_before_its_reroll(built, play):
    keeper = play(built(FERRY, ("frame: hapless", "frame: consequences")))
    keeper.begin_ferry()
    keeper.next_act("One", "Two")
    keeper.next_act("Two", "Three")
    keeper.take_up("Hold on as the deck tilts")
    keeper.dice("666666")
    keeper.sees("= ?", "roll the 6 again")
    keeper.dice("1")
    keeper.sees("= 7")
    keeper.press("Log")
    expect(keeper.desk).not_to_contain_text("Total 12")


def test_a_latecomer_joins_with_legal_traits(built, play):
    keeper = play(built(FERRY))
    keeper.tick("In this game", keeper.panel("Wim Tanner"))
    keeper.press("Begin Act One", "Table")
    keeper.unfold("Bring in another PC")
    keeper.press("Wim Tanner")
    keeper.books("Pool 3", "Wim 0")
    expect(keeper.panel("Wim Tanner")).to_contain_text("Flesh 2")


def test_without_storage_it_plays_and_says_so(built, play):
    keeper = play(built(FERRY), before=NO_STORAGE)
    keeper.books("This browser is not saving the game.")
    keeper.begin_ferry()
    keeper.press("Roll", "Make one up", "Roll for me")
    expect(keeper.desk.get_by_role("img")).to_have_count(2)


def test_without_scripts_it_is_the_story(built, play):
    page = play(built(FERRY), java_script_enabled=False).page
    expect(page.get_by_text("The shore lights go out.")).to_be_visible()


def test_a_wide_screen_has_the_story_beside_the_desk(built, play):
    keeper = play(built(FERRY), viewport={"width": 1200, "height": 800})
    keeper.begin_ferry()
    keeper.press("Roll this: Get the Deckhand to say why the crossing is free")
    expect(keeper.page.get_by_label("Your 4 dice")).to_be_in_viewport()
    expect(keeper.page.get_by_text("refuses their money")).to_be_in_viewport()


@in_firefox_too
def test_the_story_keeps_its_place_when_the_phone_is_turned_or_reloaded(built, play):
    keeper = play(built(DUNNAGE))
    page, heading = keeper.page, keeper.page.get_by_role("heading", name="Closing Down")
    keeper.press("Story", "Contents")
    page.get_by_role("link", name="Act Three").click()
    page.wait_for_function("JSON.parse(localStorage[localStorage.key(0)]).view.scroll > 0")
    page.reload()
    expect(heading).to_be_in_viewport()
    page.set_viewport_size({"width": 740, "height": 360})
    expect(heading).to_be_in_viewport()


@in_firefox_too
def test_back_returns_from_a_link_to_the_words_that_were_left(built, play):
    keeper = play(built(DUNNAGE))
    keeper.press("Story", "Contents")
    keeper.page.get_by_role("link", name="Act Three").click()
    expect(keeper.page.get_by_role("heading", name="Closing Down")).to_be_in_viewport()
    keeper.page.evaluate("history.back()")
    expect(keeper.page.get_by_role("heading", name="Quick Summary")).to_be_in_viewport()


def test_the_quick_summary_is_in_one_box_with_its_heading(built, play):
    box = play(built(FERRY)).page.locator(".summary")
    expect(box).to_contain_text("Quick Summary The ferry sank in 1931")


def test_a_writers_words_stay_words(built, play):
    name = "Wim </script><i id=loose>'&amp; Tanner"
    goal = ("Get the Deckhand", "Don't `'><b id=loose>` get the Deckhand")
    keeper = play(built(FERRY, ("Wim Tanner", name), goal))
    keeper.begin_ferry()
    keeper.press("Roll")
    keeper.desk.get_by_role("button", name="'><b id=loose>").click()
    keeper.sees(name)
    expect(keeper.page.locator("#loose")).to_have_count(0)


def test_a_page_is_small_enough_to_send(built):
    assert max(len(built(story).encode()) for story in (FERRY, DUNNAGE)) < 700_000


def test_a_made_up_intention_is_not_replaced_and_a_modifiers_words_tick_it(built, play):
    keeper = play(built(FERRY))
    keeper.begin_ferry()
    keeper.press("Roll", "Make one up")
    goal = keeper.desk.get_by_role("textbox").first
    goal.fill("Ring the bell")
    keeper.press("Story")
    keeper.page.get_by_role("button", name="Roll this").first.click()
    expect(goal).to_have_value("Ring the bell")
    expect(keeper.page.locator("#said")).to_contain_text("put it aside")

    keeper.press("Skulls")
    keeper.unfold("Show the Skull Modifiers")
    modifier = keeper.desk.locator(".skull-modifier:not(.repeatable)").first
    modifier.locator("> div").last.click()
    expect(modifier.get_by_role("checkbox")).to_be_checked()


def test_a_rival_rolls_what_the_writer_names_and_a_player_fills_in_blank_descriptors(built, play):
    wim = (
        "ashes to the far shore.\n",
        "ashes to the far shore.\n    traits: {flesh: 0, brains: 0, tongue: 1, guts: 1}\n",
    )
    contest = "```roll\ngoal: Talk her round\nwho: Wim\ntrait: tongue\nagainst: Odile\nusing: guts\n```\n"
    keeper = play(built(FERRY, wim, ("The shore lights go out.", contest)))
    keeper.unfold("Name the Descriptors and Flaw")
    keeper.type("Tongue Descriptor 1", "Perfect pitch")
    keeper.press("Begin Act One")
    keeper.take_up("Talk her round")
    keeper.sees("Perfect pitch", "Wim Tanner’s 3 dice", "Odile Marsh’s 3 dice")
