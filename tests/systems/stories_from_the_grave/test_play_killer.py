"""One of Us on the play page, and contests in which two things happen at once."""

import pytest
from playing import DUNNAGE, DUNNAGE_PCS
from playwright.sync_api import expect

from support import FERRY

pytestmark = pytest.mark.slow

IVY, LEONARD, BERNADETTE, MAURICE = DUNNAGE_PCS
FIGHT = "Fight him off among the counters"
# All of the markup that the script writes, and the state that markup does not show.
EVERYTHING_SHOWN = """() => ({
  markup: [...document.querySelectorAll("#status, #desk, #tabs, #said, .played")].map((each) => each.outerHTML),
  fields: [...document.querySelectorAll("input, select")].map((each) => [each.value, each.checked]),
  open: [...document.querySelectorAll("details")].map((each) => each.open),
  focus: document.activeElement.cloneNode().outerHTML,
  scroll: document.getElementById("desk").scrollTop,
})"""


def hunt(keeper, killer):
    """To the start of Act Two."""
    keeper.begin_dunnage()
    keeper.press("Roll", "End Act One")
    keeper.choose_killer(killer)
    keeper.press("Begin Act Two")
    return keeper


def deadly_contest(keeper):
    keeper.press("Roll", "Make one up")
    keeper.desk.get_by_label("Against").select_option("Another PC")
    keeper.tick("Grave: life or sanity is at stake")
    keeper.tick("Both")


def test_nothing_shown_depends_on_who_the_hidden_killer_is(built, play):
    whole, smaller = built(DUNNAGE), built(DUNNAGE, (MAURICE, "Xavier Quint"))
    keeper = play(whole)
    keeper.begin_dunnage()
    keeper.press("Table", f"Scene edit: {IVY}", "End Act One")
    before_the_choice = keeper.storage()

    def dies_by_hand():
        keeper.click(keeper.panel(BERNADETTE).locator("summary").first)
        keeper.tick("Dead or mad", keeper.panel(BERNADETTE))

    steps = {
        "a purge": lambda: keeper.dice("6"),
        "an Undo": lambda: keeper.press("Undo"),
        "a reload": keeper.page.reload,
        "Act Two": lambda: keeper.press("Begin Act Two", "Table"),
        "a Grave roll": lambda: keeper.press("Story", "Roll this: Search the coats before the lights fail"),
        "the odds with a Killer Die": lambda: keeper.tick("Take a Killer Die, to unmask the killer"),
        "Act Three": lambda: keeper.press("Table", "End Act Two", "Begin Act Three", "Roll"),
        "a fight with the killer": lambda: keeper.take_up(FIGHT),
        "Ivy's defeat": lambda: keeper.dice("111", "666"),
        "Ivy's death, and perhaps an heir": lambda: keeper.dice("11"),
        "the log": lambda: keeper.press("Done", "Log"),
        "the table": lambda: keeper.press("Table"),
        "a death with no heir": dies_by_hand,
        "the Intentions left": lambda: keeper.press("Roll"),
        "a PC's new name": lambda: keeper.reopen(smaller),
        "a PC who is gone": lambda: keeper.press("No, set it aside", "Table"),
        "the end": lambda: keeper.press("End the story"),
    }
    games, envelopes = [], []
    for killer in DUNNAGE_PCS:
        keeper.resume(whole, before_the_choice)
        keeper.choose_killer(killer)
        games.append({"the choice": keeper.page.evaluate(EVERYTHING_SHOWN)})
        for name, step in steps.items():
            step()
            games[-1][name] = keeper.page.evaluate(EVERYTHING_SHOWN)
        keeper.press("Table")
        keeper.unfold("Look in the envelope")
        envelopes.append(keeper.panel("The killer").locator("details p").first.inner_text())
    for game in games[1:]:
        for name, shown in game.items():
            assert shown == games[0][name], f"{name} gives the killer away"
    assert envelopes == [
        f"{LEONARD} is the killer.",
        f"{LEONARD} is the killer.",
        f"{BERNADETTE} was the killer, and is out of the story.",
        f"{MAURICE} was the killer, and is out of the story.",
    ]


def test_two_killer_dice_both_count_and_an_announced_heir_is_known(built, play):
    keeper = hunt(play(built(DUNNAGE)), IVY)
    deadly_contest(keeper)
    for name in (IVY, LEONARD):
        keeper.tick("Take a Killer Die, to unmask the killer", keeper.panel(name))
    keeper.dice("6666", "6666")
    keeper.sees(f"{IVY} is the killer.", f"{LEONARD} is not the killer")
    keeper.press("Done")

    deadly_contest(keeper)
    keeper.dice("111", "666")
    keeper.dice("11")
    keeper.sees(f"{LEONARD} is now the killer.")
    keeper.press("Done", "Table")
    keeper.sees(f"{LEONARD} is the killer, and may try to kill any PC.")
    keeper.press("Skulls")
    keeper.sees("1 innocent used a Killer Die")


def test_a_known_killer_can_kill_in_act_two_and_a_dead_one_hunts_no_more(built, play):
    keeper = hunt(play(built(DUNNAGE)), LEONARD)
    keeper.press("Table", "The killer is found out")
    keeper.take_up(FIGHT)
    keeper.dice("111", "111")
    keeper.dice("11")
    keeper.dice("11")
    keeper.books("Ivy out", "Leonard out")
    keeper.sees("The killer is out of the story.")
    keeper.press("Done", "Table")
    keeper.sees(f"{LEONARD} was the killer")
    keeper.press("End Act Two", "Begin Act Three", "Roll")
    expect(keeper.desk.get_by_role("button", name=FIGHT)).to_be_disabled()
    expect(keeper.status).not_to_contain_text("Intentions left")


def test_the_last_two_pcs_both_face_the_table_in_act_two(built, play):
    keeper = play(built(FERRY))
    keeper.begin_ferry()
    keeper.next_act("One", "Two")
    deadly_contest(keeper)
    keeper.dice("11", "1111")
    keeper.dice("11")
    expect(keeper.panel("Grave Failure: Wim Tanner")).to_contain_text("Two dice.")
    keeper.dice("11")
    keeper.sees("No PC is left.")
