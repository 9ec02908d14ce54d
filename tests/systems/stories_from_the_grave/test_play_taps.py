"""Double taps on the play page. Its clock is the test's, so a busy machine changes nothing."""

import pytest
from playwright.sync_api import expect

from support import FERRY

pytestmark = pytest.mark.slow

# What the page shows and has saved, to tell whether a tap did anything.
STATE = """() => [
  document.querySelector("main").outerHTML, JSON.parse(localStorage[localStorage.key(0)]).steps.length,
  document.activeElement.cloneNode().outerHTML,
]"""
# Where each control takes the finger depends on the fonts, so this puts one that is sure to act under it.
PUT_UNDO_AT = """([x, y]) => {
  const style = document.getElementById("moved") ?? document.head.appendChild(document.createElement("style"));
  style.id = "moved";
  style.textContent = x ? `[data-key=undo] { position: fixed; z-index: 1; left: ${x - 20}px; top: ${y - 20}px }` : "";
}"""


@pytest.fixture
def keeper(built, play):
    keeper = play(built(FERRY), has_touch=True)
    keeper.page.clock.install(time=0)
    keeper.page.clock.pause_at(3600)
    return keeper


def spot(keeper, name):
    """The middle of a button, once any earlier tap is well over."""
    keeper.page.clock.run_for(1000)
    return keeper.page.get_by_role("button", name=name, exact=True).evaluate(
        """button => {
          button.scrollIntoView({block: "nearest"});
          const {x, y, width, height} = button.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        }"""
    )


def tap(keeper, x, y):
    keeper.page.touchscreen.tap(x, y)
    keeper.page.clock.run_for(120)


def double_tap(keeper, name):
    page, (x, y) = keeper.page, spot(keeper, name)
    tap(keeper, x, y)
    after_one = page.evaluate(STATE)
    page.evaluate(PUT_UNDO_AT, [x, y])
    tap(keeper, x + 4, y - 4)
    page.evaluate(PUT_UNDO_AT, [0, 0])
    assert page.evaluate(STATE) == after_one, f"the second tap on {name} did something"


def test_a_double_tap_does_one_thing(keeper):
    keeper.tick("2 1 0 −1")
    double_tap(keeper, "Begin Act One")
    keeper.press("Table")
    for name in ("Scene edit: Wim Tanner", "Undo", "Scene edit: Wim Tanner"):
        double_tap(keeper, name)
    keeper.press("Roll")
    for name in ("Make one up", "Put this Intention aside", "Make one up"):
        double_tap(keeper, name)
    keeper.desk.get_by_label("Your 2 dice").fill("44")
    for name in ("Enter", "Controlled Failure", "Done", "End Act One", "Roll for me"):
        double_tap(keeper, name)
    keeper.sees("After Act One", "purged")
    double_tap(keeper, "Begin Act Two")
    keeper.books("Act Two")


def test_quick_taps_on_one_button_and_the_keyboard_all_count(keeper):
    keeper.begin_ferry()
    keeper.press("Table")
    for name, pool, pause in (("The pool: one more", "Pool 7", 0), ("Undo", "Pool 4", 130)):
        x, y = spot(keeper, name)
        for _ in range(3):
            tap(keeper, x, y)
            keeper.page.clock.run_for(pause)
        keeper.books(pool)

    tap(keeper, *spot(keeper, "End Act One"))
    keeper.page.get_by_role("button", name="Begin Act Two").press("Enter")
    keeper.press("Roll")
    for name in ("End Act Two", "Begin Act Three"):
        keeper.page.get_by_role("button", name=name).press("Enter")
    expect(keeper.status).to_contain_text("Act Three")


def test_a_double_tap_on_a_fold_or_a_box_does_not_undo_itself(keeper):
    keeper.begin_ferry()
    keeper.press("Skulls")
    for part in ("summary", ".ticks-it", ".skull-modifier:not(.repeatable) input >> nth=-1"):
        keeper.page.clock.run_for(1000)
        target = keeper.desk.locator(part).first
        target.evaluate("target => target.scrollIntoView({block: 'center'})")
        box = target.bounding_box()
        for _ in range(2):
            tap(keeper, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(keeper.desk.locator(".skull-modifier input:checked")).to_have_count(2)
