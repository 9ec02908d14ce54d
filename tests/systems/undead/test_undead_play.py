"""The play page."""

import pytest
from playwright.sync_api import expect

from browser import in_firefox_too
from play_scripts import answers, story_in
from support import REPOSITORY

pytestmark = pytest.mark.slow

ROAD = (REPOSITORY / "installments/undead/the-corpse-road.md").read_text(encoding="utf-8")


@pytest.fixture
def road(built):
    return lambda *edits: built(ROAD, *edits, slug="the-corpse-road", folder="undead")


def post(gm):
    return gm.desk.get_by_label("The post").first.input_value()


@in_firefox_too
def test_the_sample_from_start_to_end(road, play, browser):
    gm = play(road())
    gm.finds_it_usable()
    gm.take_up("Get her out before the air is gone")
    gm.sees("2d6 +3 against 2d6", "+2 Forceful, +1 GM’s modifier", "76% succeed")
    gm.finds_it_usable()
    gm.dice("64", "33")
    gm.sees("Success")
    assert post(gm).splitlines() == [
        "[b]Sergeant Hale[/b] rolls Forceful",
        "2d6 (6 + 4), +2 Forceful, +1 GM’s modifier = [b]13[/b]",
        "The GM’s 2d6 (3 + 3) = [b]6[/b]",
        "[b]Success.[/b]",
    ]
    gm.finds_it_usable()
    gm.press("Done", "Cast", "Narrated, and +1 to Linnet Ford")
    gm.books("Hale 8 +1", "Linnet 8 +1")

    gm.take_up("Meet him head on")
    gm.sees("+2 Forceful, +1 Need, +1 narration")
    gm.dice("33", "45")
    gm.sees("For the Need: +3 on the next 2 rolls.")
    gm.reloads()
    gm.press("Deal damage")
    gm.sees("2d2, less 2 for armour", "0–2 damage")
    gm.finds_it_usable()
    gm.dice("22")
    gm.sees("Beadle Crake takes 2 damage from Sergeant Hale: 2d2 (2 + 2), less 2 for armour. 5 hit points left.")
    assert "left" not in post(gm)
    gm.finds_it_usable()

    gm.take_up("Come at him out of the snow")
    gm.sees("+0 Agile, +1 GM’s modifier, +3 Need fulfilled")
    gm.tick("Mumchance")
    gm.sees("+1 Agile, +1 GM’s modifier, −1 armour")
    gm.dice("11", "21")
    gm.sees("Partial success")
    gm.press("Take a blow")
    gm.sees("1d3+1, less 1 for armour", "1–3 damage")
    gm.dice("3")
    gm.books("Mumchance 5", "Hale 8 +3")

    gm.press("Strike a blow")
    gm.choose("From", "Something else")
    gm.choose("To", "Mumchance")
    gm.press(*["Damage: one more"] * 6, "Deal it")
    gm.sees("Mumchance is at 0 hit points")
    gm.reloads()
    gm.press("Rise again: Mumchance")
    gm.books("Mumchance 8")

    gm.take_up("Find the accounts, behind the laundry copper")
    gm.tick("Linnet Ford")
    gm.sees("+1 Insightful, +1 Need, +1 Sergeant Hale’s narration")
    gm.press("Roll for me", "Done", "Cast", "Gain a level: Linnet Ford")
    gm.tick("Agile", gm.group("The stat that gains"))
    gm.finds_it_usable()
    gm.type("The new or improved ability", "Undertow [url=x]")
    expect(gm.panel("Linnet Ford")).to_contain_text("Agile +3")
    gm.press("Gain a level: Sergeant Hale", "Retire", "Log")
    gm.books("Hale out")
    posts = [box.text_content() for box in gm.desk.locator("textarea").all()]
    assert posts[1] == "[b]Linnet Ford[/b] gains a level: +1 Agile, and Undertow ［url=x］."
    gm.finds_it_usable()


def test_innocents_secrets_and_fire(road, play):
    gm = play(road())
    gm.press("Harm", "Strike a blow")
    gm.sees("Tib is innocent, and cannot be attacked without consent.")
    gm.choose("From", "Linnet Ford")
    gm.choose("To", "Beadle Crake")
    gm.sees("An incorporeal attacker ignores armour.", "1 damage")
    gm.choose("To", "Matron Lovell")
    gm.press("Deal it")
    assert post(gm) == "[b]Something unknown[/b] takes [b]1 damage[/b] from Linnet Ford."
    for _ in range(2):
        gm.press("Strike a blow")
        gm.choose("From", "Beadle Crake")
        gm.choose("To", "Linnet Ford")
        gm.dice("3")
    gm.sees("There is no rising from that.")
    gm.books("Linnet out")


def test_a_corrected_story_keeps_its_play_and_the_roll_in_hand_follows_it(road, play):
    gm = play(road())
    gm.press("Hit points: one less", within=gm.panel("Mumchance"))
    gm.type("A player’s own character", "Old Bones")
    gm.take_up("Come at him out of the snow")
    gm.reopen(road(("Mumchance", "Mumchanse"), ("stat: agile\nmodifier: 1", "stat: agile\nmodifier: 2")))
    gm.sees("The character “Mumchance” is now “Mumchanse”.", "starts afresh", "+2 GM’s modifier")
    gm.books("Mumchanse 7", "Bones 8")


def test_bonuses_run_out_and_the_needs_reward_is_renewed_but_not_doubled(road):
    body = """
        const table = { story: given, game: rules.RULES.newGame(given) };
        table.game.pcs.slice(1).forEach((pc) => (pc.playing = false));
        const roll = (need, dice, narrated) => {
          const made = { ...attempts.plan(table, null), need };
          attempts.cast(table, made, [dice, [4, 4]]);
          if (narrated) attempts.narrate(given, table.game.pcs[0], null);
          return attempts.added(made.terms) - 2;
        };
        return [roll(true, [4, 4]), roll(true, [4, 4]), roll(false, [1, 1], true), roll(false, [6, 6], true),
          roll(false, [1, 1]), roll(true, [1, 1]), roll(false, [1, 1])];
    """
    assert answers("undead", ["rules", "attempts"], body, story_in(road())) == [1, 4, 3, 4, 2, 1, 0]


def test_a_level_counts_once_when_it_is_written_into_the_source(road, play):
    gm = play(road())
    gm.press("Gain a level: Mumchance")
    gm.type("The new or improved ability", "Smite")
    gm.reopen(road(("  - name: Mumchance\n", "  - name: Mumchance\n    levels: [{stat: forceful, power: smite}]\n")))
    expect(gm.panel("Mumchance")).to_contain_text("Forceful +2")
