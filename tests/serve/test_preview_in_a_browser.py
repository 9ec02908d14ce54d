"""The preview as a writer meets it."""

import pytest
from live_server import BAD_TRAITS, KEEPER, STORY, serve  # noqa: F401
from playwright.sync_api import expect as expect_briefly

from browser import PHONE, accessibility_faults, browser  # noqa: F401
from support import STORY_LINE

pytestmark = pytest.mark.slow


class expect:  # noqa: N801
    """Playwright's, with the patience for a busy machine."""

    def __init__(self, locator):
        self._assertions = expect_briefly(locator)

    def __getattr__(self, name):
        return lambda *arguments: getattr(self._assertions, name)(*arguments, timeout=60_000)


@pytest.fixture
def visit(browser):  # noqa: F811
    """Opens a tab. A script error fails the test."""
    context, faults = browser.new_context(viewport=PHONE, reduced_motion="reduce"), []
    context.on("weberror", lambda error: faults.append(error.error.stack))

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
