"""The play page."""

import pytest
from playwright.sync_api import expect

from browser import in_firefox_too
from play_scripts import answers, story_in
from support import REPOSITORY, edited

pytestmark = pytest.mark.slow

FOLDER = REPOSITORY / "installments/horror-cards"
FILM = (FOLDER / "the-earlier-film.md").read_text(encoding="utf-8")
MAUD = "Maud Okonjo"
REAL = "A real card that was drawn"


@pytest.fixture
def film(built):
    def build(*edits, deck=None, with_edits=()):
        files = ((deck, edited((FOLDER / deck).read_text(encoding="utf-8"), *with_edits)),) if deck else ()
        return built(FILM, *edits, slug="the-earlier-film", folder="horror-cards", files=files)

    return build


def draws(gm, *titles):
    for title in titles:
        gm.choose(REAL, title)


def wound(gm, deck):
    gm.press("Hands")
    gm.unfold("Draw a Wound")
    gm.press(deck, within=gm.panel(MAUD))


@in_firefox_too
def test_the_sample_from_start_to_end(film, play, browser):
    gm = play(film())
    gm.finds_it_usable()
    gm.take_up("Make sense of the starred films", "Check this")
    gm.sees("3 cards", "1, +1 skill, +1 equipment", "73% succeed")
    gm.finds_it_usable()
    draws(gm, "No Change", "Incidental Finding")
    gm.reloads()
    draws(gm, "Through the Pain")
    gm.sees("Success, with good and bad side effects", "No bone comes twice", "the skull faces left")
    gm.finds_it_usable()
    gm.press("Draw Cut")
    draws(gm, "Under the Ribs: abdomen")
    gm.sees("Is there armour where it hits?", "Lead apron")
    gm.finds_it_usable()
    gm.press("Doubtful")
    expect(gm.desk.get_by_role("button", name="Draw Torso")).to_have_count(0)
    gm.press("Go on", "Done", "Give it")
    gm.books("Maud 1·1")

    gm.take_up("Take the revolver from him", "Check this")
    gm.sees("Tomas Reyl", "3 cards")
    gm.press("Draw 3", "Done")
    gm.tick(f"{MAUD}, who has 1")
    gm.finds_it_usable()
    gm.press("Give it")
    gm.sees(f"{MAUD} has 2 Stress, and may peek")
    draws(gm, "Sick")
    gm.reloads()
    gm.finds_it_usable()
    gm.press("Pay 2 Stress, and take it")
    gm.sees("Tomas Reyl cannot take one: it takes 2 Stress.")
    gm.press("Go on", "Hands")
    expect(gm.panel(MAUD)).to_contain_text("Cut 1 Wound 1 Bleeding 1 Shock 1 Strain 1")
    gm.finds_it_usable()
    gm.press("Check", "Make one up")
    gm.tick("Physique 1")
    gm.choose("Minus what is held of", "Strain")
    gm.sees("1, +1 Physique, −1 Strain")
    gm.press("Ease or difficulty: one less")
    gm.sees("0 cards: cancelled")
    gm.press("Done", "Hands", "End scene 1")
    gm.books("Scene 2", "Maud 0·1")

    wound(gm, "Cut")
    draws(gm, "Under the Ribs: abdomen")
    gm.press("None", "Draw Torso", "Draw for me", "Go on")
    wound(gm, "Blunt")
    gm.press("Draw for me", "Effective", "Decks")
    gm.sees("Cut: 7 of 9 cards")
    gm.finds_it_usable()

    gm.press("Hands", "Give Stress", *["How much: one more"] * 14)
    gm.tick(f"{MAUD}, who has 0")
    gm.tick("Edith Lark, who has 0")
    gm.press("Give it", *["Draw for me", "Go on"] * 2, "Draw for me")
    gm.sees("Tomas Reyl is insane, and out of play.")
    gm.press("Go on")
    gm.take_up("Fire the store and get through it to the stairs", "Check this")
    gm.press("Draw 4", "Done", "Give none", "Log")
    gm.books("Tomas out")
    gm.sees("That is the end of this character.")


def test_a_player_may_pay_to_succeed_or_draw_again(film, play):
    gm = play(film())
    gm.press("Check", "Make one up")
    gm.sees("33% succeed", "47% at best")
    draws(gm, "Second Opinion")
    gm.press("Draw again")
    draws(gm, "Grit Your Teeth")
    gm.sees("Failure")
    gm.press("Pay to succeed", "Done", "Log")
    gm.sees(f"{MAUD}’s check: Success.")


def test_a_hand_follows_a_corrected_deck(film, play):
    gm = play(film())
    for title in ("Scalp Flap: head", "Tendon: foot"):
        wound(gm, "Cut")
        draws(gm, title)
        gm.press("None", "Go on")
    gm.reopen(film(deck="cut-deck.yaml", with_edits=(("Scalp Flap,", "Scalp Flaps,"), ("Tendon", "Hamstrung"))))
    gm.sees("“Scalp Flap (Cut)” is now “Scalp Flaps (Cut)”", "The card “Tendon (Cut)” is no longer in the story")
    gm.press("Hamstrung (Cut)", "Carry on")
    expect(gm.panel(MAUD)).to_contain_text("Cut 2 Wound 2 Bleeding 1 Pain 1 Strain 1")


def test_a_shock_that_is_put_under_comes_last_and_a_second_needs_more_stress(film):
    body = """
        const story = decks.withDecks(given);
        const table = { story, game: rules.RULES.newGame(story) };
        const [pc] = table.game.pcs;
        const peek = (takes) => {
          const card = decks.topCard(table, "Shock");
          hands.peek(table, pc, card);
          hands.decideOnShock(table, pc, takes);
          return card;
        };
        const [first, second] = [0, 1].map(() => Array.from({ length: 12 }, () => peek(false)));
        hands.giveStress(table, { who: [pc.name], amount: 4, sudden: true });
        peek(true);
        const bars = [hands.barToShock(table, pc)];
        hands.giveStress(table, { who: [pc.name], amount: 2, sudden: true });
        bars.push(hands.barToShock(table, pc));
        peek(true);
        bars.push(hands.barToShock(table, pc));
        hands.discard(table, pc, 0);
        return { first, second, bars, under: table.game.under };
    """
    got = answers("horror-cards", ["rules", "decks", "hands"], body, story_in(film()))
    assert got["first"] == got["second"]
    assert sorted(map(got["first"].count, set(got["first"]))) == [1, 1, 2, 2, 2, 2, 2]
    assert got["bars"] == [
        "a scene brings another only if it gives Stress again",
        "",
        "2 is the most that anyone holds",
    ]
    assert got["under"] == []


def test_cards_of_one_title_keep_apart_and_follow_a_renamed_deck_and_holder(built, play):
    def film_with(title, order, *edits):
        cards = ["{title: Mark, text: Cold., tags: [Chill]}", "{title: Mark, text: Hot.}"][::order]
        deck = f"system: horror-cards\nkind: deck\ntitle: {title}\ncards: [{', '.join(cards)}]"
        return built(FILM, *edits, slug="the-earlier-film", folder="horror-cards", files=(("omen.yaml", deck),))

    gm = play(film_with("Omen", 1))
    wound(gm, "Omen")
    draws(gm, "Mark, Cold. (Omen)")
    gm.press("Go on")
    gm.reopen(film_with("Portent", -1, (MAUD, "Maud Vandermeer-Price")))
    gm.press("Maud Vandermeer-Price")
    expect(gm.panel("Maud Vandermeer-Price")).to_contain_text("Portent 1 Chill 1")


def test_a_theme_with_its_own_roll_template_keeps_the_checks(built, play):
    theme = (("../mine/horror-cards/roll.html", "<aside>{{ roll.goal | inline }}</aside>"),)
    gm = play(built(FILM, folder="horror-cards", settings="format: 1\ntheme: mine", files=theme))
    gm.take_up("Make sense of the starred films", "Check this")
    gm.sees("3 cards")
