"""A page for each character, and the words that keep a private note private."""

import shutil

import pytest

from support import EXAMPLES, FERRY_OUT, visible_text

PRIVATE = ("  - name: Odile Marsh\n", "  - name: Odile Marsh\n    private: You took the fares.\n")


@pytest.mark.parametrize(
    "slug", ["the-last-ferry", "sacrifice-night-shift", "undead-the-toll", "horror-cards-the-survey"]
)
def test_each_has_their_own_sheet_and_the_rules_and_nobody_elses(project, slug):
    for file in (EXAMPLES / f"{slug}.md", *EXAMPLES.glob("*-deck.yaml")):
        shutil.copy(file, project.root / "installments")
    pages = [each for each in project.build(only="html").files if each.kind == "character"]
    keeper = project.export(path=f"installments/{slug}.md")
    names = [each["name"] for key in ("primary_characters", "cast", "characters") for each in keeper.get(key, ())]
    assert len(pages) == len(names) > 0
    for name in names:
        path = f"library/{slug}/players/{name.lower().replace(' ', '-')}.html"
        page = project.read(f"build/{path}")
        assert [each for each in names if each in visible_text(page)] == [name]
        assert 'id="rules"' in page
        assert path in project.read(f"build/library/{slug}/index.html")
    assert {each.audience for each in pages} == {"players"}


def test_a_private_note_is_on_no_sheet_and_its_button_says_whose_it_is(project):
    project.ferry(PRIVATE)
    project.build(only="html")
    assert "took the fares" not in project.read(f"{FERRY_OUT}/players/odile-marsh.html")
    keeper = visible_text(project.read(f"{FERRY_OUT}/keeper.html"))
    assert "You took the fares. Show this note only to the player of Odile Marsh" in keeper
