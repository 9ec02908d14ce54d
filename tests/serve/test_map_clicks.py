"""A click on a previewed map shows the `at` to type."""

from live_server import KEEPER, serve  # noqa: F401
from test_preview_in_a_browser import expect, visit  # noqa: F401

from browser import browser  # noqa: F401
from maps import with_map


def test_a_click_shows_where_it_was_in_per_cent(project, serve, visit):  # noqa: F811
    with_map(project)
    page = visit(serve().home + KEEPER)
    expect(page.locator("gravepress-preview:not([hidden])")).to_have_count(1)
    drawing, spot = page.locator(".map-drawing").first, page.locator(".spot")
    page.evaluate("document.fonts.ready.then(() => {})")
    box = drawing.bounding_box()
    drawing.click(position={"x": box["width"] * 0.8, "y": box["height"] * 0.7})
    expect(spot).to_contain_text("at: [80, 70]")
    page.get_by_text("Wheelhouse").nth(1).click()
    expect(spot).to_be_empty()
