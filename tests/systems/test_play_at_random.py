"""Each game's page, with its controls pressed at random, and its story corrected meanwhile."""

import pytest

from support import REPOSITORY

# Each sample, with a correction that renames a character and a goal beyond recognition.
SAMPLES = {
    "undead/the-corpse-road": (("Sergeant Hale", "Corporal Winter"), ("Meet him head on", "Charge")),
    "sacrifice/everybody-off-the-floor": (("Joanie Pruitt", "Joanie Zabrowskaya"), ("Open the safe", "Crack it")),
    "horror-cards/the-earlier-film": (("Tomas Reyl", "Tomas Quarrington"), ("Take the revolver from him", "Disarm")),
    "when-darkness-falls/the-pumps-at-sallow-drove": (("Bog Warden", "Fen Reeve"), ("Keep hold of the crate", "Grip")),
}
PRESS = """([seed, count]) => {
  const random = (below) => Math.floor(((seed = (seed * 16807) % 2147483647) / 2147483647) * below);
  Math.random = () => random(1e6) / 1e6;
  const any = (things) => things[random(things.length)];
  for (let step = 0; step < count; step++) {
    const chance = random(100);
    const from = chance < 10 ? "#tabs" : chance < 13 ? "#reading .take-up" : chance < 16 ? "#status" : "#desk";
    const controls = [...document.querySelectorAll(`${from} :is(button, select, input)`)];
    const control = any(controls.filter((each) => !each.disabled && !/^(restart-now|.*-copy)$/.test(each.dataset.key)));
    if (control?.type === "text") {
      control.value = any(["3", "25", "Ann <b>", "Bob's [b]", "Luck", "constructor"]);
      control.dispatchEvent(new Event("input"));
      control.form?.requestSubmit();
    } else if (control?.options) {
      control.selectedIndex = random(control.options.length);
      control.dispatchEvent(new Event("change"));
    } else control?.click();
    const seen = document.querySelector("#desk").textContent + document.querySelector("#status").textContent;
    const fault = /.{0,60}(undefined|NaN|\\bnull\\b|\\bfalse\\b(?! [a-z])|\\[object).{0,60}/.exec(seen);
    if (fault) throw new Error(fault[0]);
  }
}"""
UNDO_ALL = "() => { for (let undo; !(undo = document.querySelector('[data-key=undo]')).disabled; ) undo.click(); }"


def sample(built, name, *edits):
    folder, slug = name.split("/")
    source = (REPOSITORY / f"installments/{name}.md").read_text(encoding="utf-8")
    return built(source, *edits, slug=slug, folder=folder)


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_no_order_of_presses_and_corrections_breaks_a_page(built, play, name, seed=1):
    pages = [sample(built, name), sample(built, name, *SAMPLES[name])]
    keeper = play(pages[0])
    for round_ in (1, 2):
        keeper.page.evaluate(PRESS, [seed * 1000 + round_, 100])
        keeper.reloads()
        keeper.reopen(pages[round_ % 2])
        assert keeper.status.locator(".unsaved").count() == 0
    keeper.press("Log")
    keeper.page.evaluate(UNDO_ALL)
    keeper.press("Log")
    keeper.sees("Nothing has happened yet.")


@pytest.mark.slow
@pytest.mark.parametrize(
    "front",
    [
        "system: undead",
        "system: sacrifice\nthreat: It",
        "system: horror-cards",
        "system: when-darkness-falls\n---\n## Open\n\nDark.\n\n## Hidden\n\nDarker.\n",
    ],
)
def test_a_story_with_no_cast_decks_or_rolls_can_be_played(built, play, front):
    keeper = play(built(f"---\ntitle: Bare\n{front}\n---\n\n## Scene 1\n\nDark.\n"))
    keeper.finds_it_usable()
    keeper.page.evaluate(PRESS, [7, 300])
    keeper.reloads()
    keeper.press("Log")
    assert keeper.desk.locator(".log li").count() > 5
