"""Each game's page, with its controls pressed at random, and its story corrected meanwhile."""

import pytest

from keepers import PRESS_AT_RANDOM
from support import REPOSITORY

# Each sample, with a correction that renames a character and a goal beyond recognition.
SAMPLES = {
    "undead/the-corpse-road": (("Sergeant Hale", "Corporal Winter"), ("Meet him head on", "Charge")),
    "sacrifice/everybody-off-the-floor": (("Joanie Pruitt", "Joanie Zabrowskaya"), ("Open the safe", "Crack it")),
    "horror-cards/the-earlier-film": (("Tomas Reyl", "Tomas Quarrington"), ("Take the revolver from him", "Disarm")),
    "when-darkness-falls/the-pumps-at-sallow-drove": (("Bog Warden", "Fen Reeve"), ("Keep hold of the crate", "Grip")),
}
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
        keeper.page.evaluate(PRESS_AT_RANDOM, [seed * 1000 + round_, 100])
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
    keeper.page.evaluate(PRESS_AT_RANDOM, [7, 300])
    keeper.reloads()
    keeper.press("Log")
    assert keeper.desk.locator(".log li").count() > 5
