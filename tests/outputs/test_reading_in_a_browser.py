"""A story's pages on a phone: what is entered on them, names, the contents, and the reader's place."""

import shutil

import pytest
from playwright.sync_api import expect

from browser import NO_STORAGE, accessibility_faults, browser, in_firefox_too, open_page  # noqa: F401
from support import EXAMPLES, FERRY, FERRY_OUT, STORY_LINE, Workspace, edited

pytestmark = pytest.mark.slow

FAR_DOWN = "The tide turns.\n\n" * 40 + "Ask [[Odile Marsh]], or see [[Act One]].\n\n- [ ] Light the lamp"
BRANCHES = FERRY.replace("## Act Three", "## Act Three: Ashore\n\nThey land.\n\n## Act Three: Adrift", 1)
OTHER_GAMES = ["sacrifice-night-shift", "undead-the-toll", "wdf-the-quarry", "horror-cards-the-survey"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("reading"))
    project.write("installments/the-last-ferry.md", edited(BRANCHES, (STORY_LINE, FAR_DOWN)))
    for file in (*(EXAMPLES / f"{name}.md" for name in OTHER_GAMES), *EXAMPLES.glob("*-deck.yaml")):
        shutil.copy(file, project.root / "installments")
    project.build(only="html")
    return project.root / "build/library"


def entered(page):
    return (
        page.locator("main")
        .locator("input, textarea")
        .evaluate_all(
            "fields => fields.map(each => each.matches('[type=checkbox], [type=radio]') ? each.checked : each.value)"
        )
    )


def top_of(locator):
    return locator.bounding_box()["y"]


@in_firefox_too
def test_what_is_entered_survives_a_reload_and_can_be_cleared_and_brought_back(site, open_page):  # noqa: F811
    page = open_page(site / "the-last-ferry/keeper.html")
    blank = entered(page)
    page.get_by_label("Odile Marsh: player").fill("<b>Sam</b>")
    page.get_by_label("Odile Marsh: Flaw used in Act Two").check()
    page.get_by_label("Light the lamp").check()
    filled = entered(page)
    # A browser's own memory of a form would hide a fault from a plain reload.
    page = page.context.new_page()
    page.goto((site / "the-last-ferry/keeper.html").as_uri())
    assert entered(page) == filled != blank

    page.get_by_role("button", name="Clear this sheet").dblclick()
    assert entered(page) == [*blank[:-1], True]
    page.get_by_role("button", name="Bring it back").click()
    assert entered(page) == filled
    for name in ("Clear this sheet", "Clear the ticks"):
        page.get_by_role("button", name=name).click()
    page.reload()
    assert entered(page) == blank


@pytest.mark.parametrize("path", [f"{name}/{page}.html" for name in OTHER_GAMES for page in ("keeper", "players")])
def test_every_field_of_every_game_is_kept(site, open_page, path):  # noqa: F811
    page = open_page(site / path)
    page.locator("main").locator("input, textarea").evaluate_all(
        """fields => fields.forEach((each, number) => {
          if (each.matches('[type=checkbox], [type=radio]')) each.checked = number % 3 > 0; else each.value = number;
          each.dispatchEvent(new Event('input', {bubbles: true}));
        })"""
    )
    other = page.context.new_page()
    other.goto(page.url)
    assert entered(other) == entered(page)


@in_firefox_too
def test_an_entry_follows_its_label_through_a_correction_or_is_shown_apart(project, open_page):  # noqa: F811
    project.ferry()
    project.build(only="html")
    page = open_page(project.root / FERRY_OUT / "keeper.html")
    page.get_by_label("Odile Marsh: player").fill("Sam")
    last = page.locator(".modifier .tick").last
    label = last.get_attribute("aria-label")
    last.check()
    project.ferry(("Odile Marsh", "Odile Moss"), ("skull_modifiers:\n", "skull_modifiers:\n  - +1 if it rains.\n"))
    project.build(only="html")
    page.reload()
    assert page.locator(".tick:checked").evaluate_all("all => all.map(each => each.ariaLabel)") == [label]
    expect(page.locator(".kept-apart")).to_contain_text("Odile Marsh: player – Sam")
    page.get_by_role("button", name="Forget these").click()
    page.reload()
    expect(page.locator(".kept-apart")).to_have_count(0)


def test_an_entry_stays_in_its_field_when_the_page_changes_language(project, open_page):  # noqa: F811
    project.ferry()
    project.build(only="html")
    page = open_page(project.root / FERRY_OUT / "players.html")
    page.locator("[name=pc1-notes]").fill("Owes me a coin")
    project.write("gravepress.yaml", "lang: de\n")
    project.build(only="html")
    page.reload()
    expect(page.locator("[name=pc1-notes]")).to_have_value("Owes me a coin")
    expect(page.locator(".kept-apart")).to_have_count(0)
    expect(page.get_by_role("button", name="Diesen Bogen leeren").first).to_be_visible()


def test_a_renamed_characters_page_shows_what_was_entered_at_its_old_address(project, open_page):  # noqa: F811
    folder = project.root / FERRY_OUT / "players"
    project.ferry()
    project.build(only="html")
    page = open_page(folder / "wim-tanner.html")
    page.get_by_label("Wim Tanner: notes").fill("Owes a penny")
    page.goto((folder / "odile-marsh.html").as_uri())
    page.get_by_label("Odile Marsh: notes").fill("Has the bell")
    project.ferry(("Odile Marsh", "Odile Moss"))
    project.build(only="html")
    page.goto((folder / "wim-tanner.html").as_uri())
    expect(page.locator(".kept-apart")).to_have_count(0)
    page.goto((folder / "odile-moss.html").as_uri())
    expect(page.locator(".kept-apart li")).to_have_text(["Odile Marsh: notes – Has the bell"])


def test_the_play_page_offers_pictures_only_where_they_lie_beside_it(project, open_page, tmp_path):  # noqa: F811
    project.ferry()
    project.build("installments/the-last-ferry.md", paper="letter")
    original = project.root / FERRY_OUT / "play.html"
    for file, count in ((original, 2), (shutil.copy(original, tmp_path / "play.html"), 0)):
        page = open_page(file)
        page.get_by_role("button", name="Story", exact=True).click()
        expect(page.get_by_role("link", name="Save as picture")).to_have_count(count)


def test_a_browser_that_keeps_nothing_says_so(site, open_page):  # noqa: F811
    page = open_page(site / "the-last-ferry/players/odile-marsh.html", before=NO_STORAGE)
    page.get_by_label("played by").fill("Sam")
    expect(page.get_by_role("status")).to_contain_text("a reload loses it")
    assert "Sam" in entered(page)


@in_firefox_too
def test_a_name_is_shown_in_place_and_back_returns_to_the_words_that_were_left(site, open_page):  # noqa: F811
    page = open_page(site / "the-last-ferry/keeper.html")
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("navigation").get_by_role("link", name="Act Two").click()
    line, shown = page.get_by_text("or see"), page.get_by_role("dialog")
    line.evaluate("line => line.scrollIntoView({block: 'center'})")
    place = pytest.approx(top_of(line), abs=2)

    def is_back():
        expect(shown).to_have_count(0)
        expect(line).to_be_in_viewport()
        return top_of(line) == place

    for close in (lambda: page.evaluate("history.back()"), shown.get_by_role("button", name="Close").click):
        line.get_by_role("link", name="Odile Marsh").click()
        expect(shown).to_contain_text("Brains")
        assert top_of(line) == place
        close()
        assert is_back()
        page.wait_for_function("!history.state.inPlace")

    for names in (["Act One"], ["Odile Marsh", "Go to it"]):
        line.get_by_role("link", name=names[0]).click()
        for name in names[1:]:
            shown.get_by_role("link", name=name).click()
        expect(line).not_to_be_in_viewport()
        page.evaluate("history.back()")
        assert is_back()


@pytest.mark.parametrize(
    "slug", ["the-last-ferry", "sacrifice-night-shift", "undead-the-toll", "horror-cards-the-survey"]
)
def test_a_name_in_a_roll_shows_its_stats(site, open_page, slug):  # noqa: F811
    page = open_page(site / slug / "keeper.html")
    name = page.locator(".roll, .intention").locator(".odds a.thing").first
    name.click()
    expect(page.get_by_role("dialog").get_by_role("heading")).to_contain_text(name.text_content())
    assert accessibility_faults(page) == {}


@in_firefox_too
def test_the_catalogue_keeps_its_filters_and_they_narrow_what_is_no_story(site, open_page):  # noqa: F811
    page = open_page(site.parent / "index.html")
    page.locator("select[name=game]").select_option("Horror Cards")
    page.get_by_label("Search").fill("burn, deck")
    for leave in (
        lambda: None,
        page.reload,
        lambda: (
            page.goto((site / "the-last-ferry/index.html").as_uri()),
            page.goto((site.parent / "index.html").as_uri()),
        ),
    ):
        leave()
        expect(page.get_by_label("Search")).to_have_value("burn, deck")
        assert page.locator("main a:visible").all_text_contents() == ["Burn"]
    page.get_by_label("Search").fill("")
    assert page.locator("h2.section:visible").all_text_contents() == ["Decks"]
    page.get_by_role("button", name="Show all").click()
    page.get_by_label("Search").fill("the.lastferry!")
    expect(page.locator("main a:visible")).to_have_text(["The Last Ferry"])


@pytest.mark.parametrize("width", [320, 760, 1200])
def test_every_entry_of_the_contents_can_be_seen_and_branches_are_told_apart(site, open_page, width):  # noqa: F811
    page = open_page(site / "the-last-ferry/keeper.html", viewport={"width": width, "height": 900})
    page.get_by_text("or see").scroll_into_view_if_needed()
    bar = page.get_by_role("navigation")
    assert bar.bounding_box()["height"] < 100
    if width == 320:
        bar.get_by_role("button", name="Contents: Act Two").click()
    for link in bar.get_by_role("link").all():
        expect(link).to_be_in_viewport(ratio=0.99)
    assert {"Act Two", "Act Three: Ashore", "Act Three: Adrift"} <= set(bar.get_by_role("link").all_text_contents())
    bar.get_by_role("link", name="Adrift").click()
    assert 0 <= top_of(page.get_by_role("heading", name="Adrift")) - bar.bounding_box()["height"] < 40
