"""An edit remakes what takes the page in, or links to the heading, and nothing else."""

import pytest

from matter import SAFETY, attic, in_story, page, safety, site
from random_edits import watch_reading

KEEPER = "library/the-last-ferry/keeper.html"


@pytest.fixture
def remade(project, tmp_path, monkeypatch):
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    safety(project, f"![[Inner]]\n\n{SAFETY}")
    project.write("installments/inner.md", page("Inner", "Breathe.", "public: true"))
    attic(project, "[[The Last Ferry#Act One]] [[Safety Tools#The Card]]")
    in_story(project, "![[Safety Tools]]\n\n[[The Attic#The Trunk]]")
    _, composed = watch_reading(monkeypatch)

    def build():
        composed.clear()
        site(project)
        return set(composed)

    assert {"the-attic", "the-last-ferry", "inner"} <= build()
    return build


def change(project, name, old, new):
    project.write(f"installments/{name}.md", project.read(f"installments/{name}.md").replace(old, new))


def test_an_edit_to_a_page_remakes_only_what_takes_it_in(project, remade):
    change(project, "inner", "Breathe", "Exhale")
    assert remade() == {"inner", "safety-tools", "the-last-ferry"}
    assert "Exhale" in project.read(f"build/{KEEPER}")


def test_prose_in_one_of_two_stories_that_link_to_each_other_leaves_the_other_alone(project, remade):
    for name, old in [("the-attic", "Dust"), ("the-last-ferry", "aloud, often"), ("the-attic", "aloud, often")]:
        change(project, name, old, "Moths")
        assert remade() == {name}


def test_a_renamed_heading_reaches_the_story_that_links_to_it(project, remade):
    change(project, "the-attic", "### The Trunk", "### The Old Trunk")
    assert remade() == {"the-attic", "the-last-ferry"}
    assert "keeper.html#at-the-old-trunk" in project.read(f"build/{KEEPER}")


def test_a_new_page_remakes_nothing_else(project, remade):
    project.write("installments/new.md", page("Thanks", "To all."))
    assert remade() == {"new"}
