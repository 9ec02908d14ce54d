"""The preview as a writer meets it."""

import pytest
from live_server import BAD_TRAITS, KEEPER, STORY, serve  # noqa: F401
from playwright.sync_api import expect as expect_briefly

from browser import PHONE, accessibility_faults, browser, in_firefox_too, note_script_errors  # noqa: F401
from support import STORY_LINE

pytestmark = pytest.mark.slow


class expect:  # noqa: N801
    """Playwright's, with the patience for a busy machine."""

    def __init__(self, locator):
        self._assertions = expect_briefly(locator)

    def __getattr__(self, name):
        return lambda *given, **named: getattr(self._assertions, name)(*given, **named, timeout=60_000)


@pytest.fixture
def visit(browser):  # noqa: F811
    """Opens a tab. A script error fails the test."""
    context, faults = browser.new_context(viewport=PHONE), []
    note_script_errors(context, faults)

    def open_tab(address):
        page = context.new_page()
        page.goto(address)
        return page

    yield open_tab
    context.close()
    assert faults == []


def height_of(page, words):
    page.evaluate("document.fonts.ready.then(() => {})")
    return page.get_by_text(words).first.bounding_box()["y"]


def test_the_page_follows_saves_errors_and_restarts_and_keeps_its_place(project, serve, visit):  # noqa: F811
    project.ferry()
    server = serve()
    page = visit(server.home + KEEPER)
    story, overlay = page.locator("main"), page.get_by_role("complementary", name="Gravepress preview")
    page.get_by_text(STORY_LINE).evaluate("line => line.scrollIntoView()")
    place = pytest.approx(height_of(page, "Roll for what"), abs=2)

    project.ferry((STORY_LINE, "The lamps go out."), ("Count the passengers", "A new paragraph.\n\nCount them"))
    expect(story).to_contain_text("The lamps go out.")
    assert height_of(page, "Roll for what") == place

    markup = "<img src=x onerror=alert(1)>"
    project.ferry(("frame: hapless", f"frame: {markup}"), (STORY_LINE, "TODO"))
    expect(overlay.locator("mark").first).to_have_text(markup)
    expect(overlay).to_contain_text("installments/the-last-ferry.md, line 3, column 8 [unknown-frame]")
    expect(overlay.get_by_text("[placeholder]")).to_be_hidden()
    expect(story).to_contain_text("The lamps go out.")
    assert overlay.locator("img").count() == 0
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_faults(page) == {}
    overlay.get_by_role("button", name="Hide").click()
    expect(overlay.locator("mark").first).to_be_hidden()
    expect(overlay.get_by_role("button", name="last good version")).to_be_focused()

    project.ferry(("minutes: 60", "draft: true"))
    expect(overlay.get_by_text("Draft", exact=True)).to_be_visible()
    expect(overlay.get_by_role("button")).to_have_count(0)

    scrolled = page.evaluate("window.isFirstLoad = true, scrollY")
    server.stop()
    expect(overlay).to_contain_text("The preview has stopped")
    project.write("gravepress.yaml", "title: Restarted")
    serve(port=server.port)
    expect(page.locator(".masthead")).to_contain_text("Restarted")
    page.wait_for_function("y => !window.isFirstLoad && Math.abs(scrollY - y) < 2", arg=scrolled)


@in_firefox_too
def test_a_save_above_and_below_the_reader_moves_no_words_and_loses_no_entry(project, serve, visit):  # noqa: F811
    project.ferry()
    server = serve()
    page = visit(server.home + KEEPER)
    page.get_by_label("Odile Marsh: player").fill("Sam")
    page.get_by_text(STORY_LINE).evaluate("line => line.scrollIntoView({block: 'center'})")
    place = pytest.approx(height_of(page, STORY_LINE), abs=2)
    for count, title in ((12, "Stories"), (3, "Renamed, so that the page is loaded again")):
        above, below = "Above.\n\n" * count, f"Below {count}."
        project.ferry(("Count the passengers", f"{above}Count the passengers"), ("No returns.", below))
        if count == 3:
            project.write("gravepress.yaml", f"title: {title}")
        expect(page.locator("main")).to_contain_text(below)
        expect(page.locator(".masthead")).to_contain_text(title, ignore_case=True)
        page.wait_for_load_state()
        assert height_of(page, STORY_LINE) == place
        expect(page.get_by_label("Odile Marsh: player")).to_have_value("Sam")
        expect(page.get_by_role("button", name="Clear this sheet")).to_have_count(1)


@in_firefox_too
def test_a_pdf_stays_at_its_page_after_a_save(project, serve, visit):  # noqa: F811
    project.ferry()
    page = visit(f"{serve().home}{STORY}/the-last-ferry-keeper-letter.pdf")
    third = page.get_by_alt_text("Page 3")
    expect(third).to_be_attached()
    third.evaluate("image => image.scrollIntoView()")
    page.wait_for_function("image => image.naturalWidth > 1000", arg=third.element_handle())
    before = third.get_attribute("src")
    project.ferry((STORY_LINE, "The lamps go out."))
    expect(third).not_to_have_attribute("src", before)
    assert third.bounding_box()["y"] == pytest.approx(0, abs=2)


def test_a_hidden_panel_opens_only_for_a_new_error_and_a_search_outlasts_a_save(project, serve, visit):  # noqa: F811
    no_frame, no_length = ("frame: hapless", "frame: nothing"), ("minutes: 60", "minutes: long")
    project.ferry()
    page = visit(serve().home + "/index.html")
    page.get_by_label("Search").fill("ferry")
    project.ferry(no_frame, no_length)
    panel, toggle = page.locator("#panel"), page.locator("button.toggle")
    expect(toggle).to_contain_text("2 errors")
    page.get_by_role("button", name="Hide").click()

    project.write("gravepress.yaml", "title: Reloaded")
    expect(page.locator("h1")).to_have_text("Reloaded")
    expect(toggle).to_contain_text("2 errors")
    expect(page.get_by_label("Search")).to_have_value("ferry")
    assert panel.is_hidden()
    project.ferry(no_frame)
    expect(toggle).to_contain_text("1 error")
    assert panel.is_hidden()
    project.ferry(no_frame, no_length)
    expect(panel).to_be_visible()


def test_a_handouts_picture_is_the_one_that_a_build_makes(project, serve):  # noqa: F811
    project.ferry()
    server, path = serve(), f"{STORY}/handouts/the-ticket.png"
    picture = server.get(path).content
    project.print_ferry(cache=False)
    assert picture == project.built()[path[1:]]


def test_many_tabs_and_the_play_page_all_follow(project, serve, visit):  # noqa: F811
    project.ferry(BAD_TRAITS)
    server = serve()
    tabs = [visit(f"{server.home}/library/later/handouts/the-log.html") for _ in range(6)]
    play = visit(f"{server.home}{STORY}/play.html")
    expect(play.get_by_text("[trait-options]")).to_be_visible()
    assert accessibility_faults(play) == {}

    source = project.ferry()
    play.get_by_label("2 1 0 −1", exact=True).click()
    play.get_by_role("button", name="Begin Act One").click()
    project.ferry((STORY_LINE, "The lamps go out."))
    expect(play.locator("#reading")).to_contain_text("The lamps go out.")
    expect(play.locator("#status")).to_contain_text("Act One")
    expect(play.get_by_role("button", name="Begin Act One")).to_have_count(0)

    project.write("installments/later.md", source.read_bytes())
    for tab in tabs:
        expect(tab.locator("main")).to_contain_text("Twelve embarked")


def test_a_download_button_leads_to_the_pdf_and_its_warnings(project, serve, visit):  # noqa: F811
    project.ferry(("No returns.", "No returns. 漢"))
    server = serve()
    page = visit(server.home + server.first_page)

    page.locator(".card").get_by_role("link", name="The Last Ferry").click()
    page.get_by_role("link", name="A4 PDF", exact=True).last.click()
    expect(page.get_by_text("[missing-glyph]")).to_be_visible()
    address = page.get_by_role("link", name="Save this PDF").get_attribute("href")
    assert server.get(address).content.startswith(b"%PDF")
    assert "[missing-glyph]" in server.output
