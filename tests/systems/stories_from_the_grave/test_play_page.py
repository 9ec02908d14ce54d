"""The play page in a browser, at phone width, used by its labels as a Grave Keeper would use it."""

import shutil

import pytest
from enumeration import chances, game_ending, shown
from playwright.sync_api import expect

import gravepress
from browser import accessibility_faults, browser, open_page  # noqa: F401
from support import EXAMPLES, FERRY_OUT, REPOSITORY

pytestmark = pytest.mark.slow

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})"


class Keeper:
    def __init__(self, page):
        self.page, self.desk, self.status = page, page.locator("#desk"), page.locator("#status")

    def press(self, *names, within=None):
        for name in names:
            (within or self.page).get_by_role("button", name=name, exact=True).click()

    def tick(self, label, within=None):
        (within or self.desk).get_by_label(label, exact=True).click()

    def group(self, name):
        return self.desk.get_by_role("group", name=name).first

    def panel(self, heading):
        return self.desk.locator("section", has=self.page.get_by_role("heading", name=heading))

    def unfold(self, words):
        self.desk.locator("summary", has_text=words).first.click()

    def take_up(self, goal):
        self.press("Story", f"Roll this: {goal}")

    def dice(self, *handfuls):
        for index, faces in enumerate(handfuls):
            self.desk.locator("form input").nth(index).fill(faces)
        self.page.keyboard.press("Enter")

    def sees(self, *texts):
        for text in texts:
            expect(self.desk).to_contain_text(text)

    def books(self, *texts):
        for text in texts:
            expect(self.status).to_contain_text(text)

    def finds_it_usable(self):
        assert accessibility_faults(self.page) == {}
        assert self.desk.evaluate("desk => desk.scrollWidth <= desk.clientWidth")

    def begin_ferry(self):
        self.tick("2 1 0 −1")
        self.press("Begin Act One")

    def next_act(self, ending, beginning):
        self.press("Roll", f"End Act {ending}", f"Begin Act {beginning}")


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """Each page alone in a folder, as it would be on a phone."""
    root, phone = tmp_path_factory.mktemp("library"), tmp_path_factory.mktemp("phone")
    (root / "installments").mkdir()
    sources = [EXAMPLES / "the-last-ferry.md", REPOSITORY / "installments" / "our-mr-dunnage.md"]
    for source in sources:
        shutil.copy(source, root / "installments")
    assert gravepress.build(root, only="html").ok
    for source in sources:
        shutil.copy(root / "build" / "library" / source.stem / "play.html", phone / f"{source.stem}.html")
    return {source.stem: phone / f"{source.stem}.html" for source in sources}


@pytest.fixture
def play(open_page):  # noqa: F811
    return lambda file, **options: Keeper(open_page(file, **options))


def built_ferry(project, *edits):
    project.ferry(*edits)
    project.build(only="html")
    return project.root / FERRY_OUT / "play.html"


def test_the_last_ferry_from_set_up_to_skulls(pages, play):
    keeper = play(pages["the-last-ferry"])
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

    expect(keeper.desk.get_by_text("if someone is heroic.")).to_be_hidden()
    keeper.unfold("Show the Skull Modifiers")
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


def test_one_of_us_from_set_up_to_skulls(pages, play):
    keeper = play(pages["our-mr-dunnage"], color_scheme="dark")
    for name in ("Bernadette Coyle", "Maurice Lipkin"):
        keeper.tick("1 1 0 0", keeper.panel(name))
    keeper.press("Begin Act One", "Roll", "End Act One")
    expect(keeper.page.get_by_role("button", name="Begin Act Two")).to_be_disabled()
    keeper.sees("The first PC to say anything kind")
    keeper.tick("Leonard Sugg")
    keeper.press("Begin Act Two", "Log")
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
    keeper.unfold("Show the Skull Modifiers")
    keeper.sees("1 clue found", "1 innocent used a Killer Die")
    for modifier in ("each clue", "each Killer Die"):
        keeper.press("How many: one more", within=keeper.group(modifier))
    keeper.tick("+1", keeper.group("both live to the end"))
    expect(keeper.desk.locator(".final")).to_contain_text("2 Skulls")


def test_a_game_survives_a_corrected_story(project, play):
    keeper = play(built_ferry(project))
    keeper.begin_ferry()
    keeper.press("Table", "Scene edit: Wim Tanner")
    keeper.take_up("Get the Deckhand to say why the crossing is free")
    keeper.dice("6666")
    built_ferry(project, ("Wim Tanner", "Wym Tanner"), ("crossing is free", "trip is free"), ("whispers", "hisses"))
    keeper.page.reload()
    keeper.books("Pool 3", "Wym 1")
    keeper.sees("He hisses that they only need one more.")
    keeper.press("Undo", "Undo", "Undo")
    keeper.books("Pool 4", "Wym 0")


def test_house_rules_and_a_frames_events(project, play):
    rules = "{after_boosting: true, act_three_penalty: -3}"
    project.write("gravepress.yaml", f"format: 1\nsystems:\n  stories-from-the-grave: {rules}\n")
    keeper = play(built_ferry(project, ("frame: hapless", "frame: the-item")))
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


def test_a_writers_benefit_can_be_cleared(project, play):
    keeper = play(built_ferry(project, ("using: Undertow", "using: Undertow\nbenefits: {A rope: 1}")))
    keeper.begin_ferry()
    keeper.take_up("Hold on as the deck tilts")
    keeper.sees("+1 A rope: rating −3")
    expect(keeper.group("Benefits that hold").get_by_role("checkbox")).to_have_count(1)
    keeper.tick("+1 A rope")
    keeper.finds_it_usable()
    keeper.page.reload()
    keeper.dice("123456")
    keeper.sees("at rating −4")


def test_an_events_token_is_taken_on_the_roll(project, play):
    keeper = play(built_ferry(project, ("frame: hapless", "frame: the-item")))
    keeper.begin_ferry()
    keeper.next_act("One", "Two")
    keeper.take_up("Hold on as the deck tilts")
    keeper.unfold("Hard to Get Rid Of")
    keeper.press("Odile Marsh", "Odile Marsh")
    keeper.dice("111111")
    keeper.sees("Two dice, −1.")
    keeper.books("Pool 4", "Odile 2")


def test_dire_climax_gives_no_total_before_its_reroll(project, play):
    keeper = play(built_ferry(project, ("frame: hapless", "frame: consequences")))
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


def test_a_latecomer_joins_with_legal_traits(pages, play):
    keeper = play(pages["the-last-ferry"])
    keeper.tick("In this game", keeper.panel("Wim Tanner"))
    keeper.press("Begin Act One", "Table")
    keeper.unfold("Bring in another PC")
    keeper.press("Wim Tanner")
    keeper.books("Pool 3", "Wim 0")
    expect(keeper.panel("Wim Tanner")).to_contain_text("Flesh 2")


def test_without_storage_it_plays_and_says_so(pages, play):
    keeper = play(pages["the-last-ferry"], before=NO_STORAGE)
    keeper.books("This browser is not saving the game.")
    keeper.begin_ferry()
    keeper.press("Roll", "Make one up", "Roll for me")
    expect(keeper.desk.get_by_role("img")).to_have_count(2)


def test_without_scripts_it_is_the_story(pages, play):
    page = play(pages["the-last-ferry"], java_script_enabled=False).page
    expect(page.get_by_text("The shore lights go out.")).to_be_visible()


def test_a_wide_screen_has_the_story_beside_the_desk(pages, play):
    keeper = play(pages["the-last-ferry"], viewport={"width": 1200, "height": 800})
    keeper.begin_ferry()
    keeper.press("Roll this: Get the Deckhand to say why the crossing is free")
    expect(keeper.page.get_by_label("Your 4 dice")).to_be_in_viewport()
    expect(keeper.page.get_by_text("refuses their money")).to_be_in_viewport()


def test_the_story_keeps_its_place_when_the_phone_is_turned_or_reloaded(pages, play):
    keeper = play(pages["our-mr-dunnage"])
    page, heading = keeper.page, keeper.page.get_by_role("heading", name="Closing Down")
    keeper.press("Story")
    page.get_by_role("link", name="Act Three").click()
    page.wait_for_function("JSON.parse(localStorage[localStorage.key(0)]).view.scroll > 0")
    page.reload()
    expect(heading).to_be_in_viewport()
    page.set_viewport_size({"width": 740, "height": 360})
    expect(heading).to_be_in_viewport()


def test_a_writers_words_stay_words(project, play):
    name = "Wim </script><i id=loose>'&amp; Tanner"
    goal = ("Get the Deckhand", "Don't `'><b id=loose>` get the Deckhand")
    keeper = play(built_ferry(project, ("Wim Tanner", name), goal))
    keeper.begin_ferry()
    keeper.press("Roll")
    keeper.desk.get_by_role("button", name="'><b id=loose>").click()
    keeper.sees(name)
    expect(keeper.page.locator("#loose")).to_have_count(0)


def test_a_page_is_small_enough_to_send(pages):
    assert max(page.stat().st_size for page in pages.values()) < 700_000
