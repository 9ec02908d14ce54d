"""`![[A Page]]` puts a page's prose in place."""

import re

import pytest

import gravepress
from gravepress.core import limits
from matter import SAFETY, SAFETY_PATH, attic, in_handout, in_story, not_the_keepers, page, safety, said, site
from support import DRAWING, EXAMPLES, FERRY_PATH, STORY_LINE, visible_text

KEEPER = "library/the-last-ferry/keeper.html"
NOTICE = "library/the-last-ferry/handouts/the-notice.html"
BLURB = "A night crossing in thick fog, with one passenger too many."
BACKGROUND = "A piano tuner carrying his late brother's ashes to the far shore."


def headings(html):
    return [(int(level), words) for level, words in re.findall(r'<h(\d) class="subheading"[^>]*>([^<]*)', html)]


def assert_links_lead_somewhere(html):
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(ids)


def test_a_page_stands_under_the_heading_above_it_even_one_of_its_own_name(project):
    safety(project)
    in_story(project, "### Safety Tools\n\nBefore.\n![[Safety Tools]]\nAfter.\n\n### Next")
    html = site(project, strict=True)[KEEPER]
    assert headings(html) == [(3, "Safety Tools"), (4, "Lines and Veils"), (5, "Asking"), (4, "The Card"), (3, "Next")]
    assert re.search("Before. Agree first.1 Lines .* move on. After.", visible_text(html))


@pytest.mark.parametrize("name", ["Safety Tools#Lines and Veils", "matter/safety-tools.md#lines-and-veils|x"])
def test_a_heading_brings_what_is_under_it_and_links_to_the_rest(project, name):
    safety(project)
    in_story(project, f"![[{name}]]")
    html = site(project)[KEEPER]
    assert headings(html) == [(3, "Lines and Veils"), (4, "Asking")]
    assert not re.search("Agree first|Tap it|kinder", html)
    assert 'href="../../pages/safety-tools/index.html#at-the-card"' in html
    assert_links_lead_somewhere(html)


def test_anchors_and_footnotes_stay_apart_from_the_storys_and_each_others(project):
    map_fence = "```map\ntitle: Table\nplaces: [{name: The Card}]\n```"
    safety(project, f"{SAFETY}\n{map_fence}")
    in_story(project, "### The Card\n\nMine.[^why]\n\n![[Safety Tools]]\n![[Safety Tools]]\n\n[^why]: My note.")
    html = site(project, strict=True)[KEEPER]
    assert_links_lead_somewhere(html)
    assert re.search("Mine.1 Agree first.2 .* 1 My note. 2 It is kinder.", visible_text(html))
    assert html.count('href="#in1-at-the-card"') == html.count('href="#in2-at-the-card"') >= 2


def test_a_picture_is_found_beside_the_page_and_credited_in_the_story(project):
    project.write("installments/matter/art/card.svg", DRAWING)
    safety(project, '![A card](art/card.svg){credit="Ida Crow"}')
    in_story(project, "![[Safety Tools]]")
    html = site(project)[KEEPER]
    [image] = [f for f in project.build(only="html").files if f.kind == "image" and f.audience == "keeper"]
    assert image.path.startswith("library/the-last-ferry/") and image.path in html
    assert "Pictures: Ida Crow." in visible_text(html)


@pytest.mark.parametrize("example", ["sacrifice-night-shift", "undead-the-toll", "wdf-the-quarry"])
def test_any_game_takes_a_page(project, example):
    safety(project)
    text = (EXAMPLES / f"{example}.md").read_text(encoding="utf-8")
    project.write("installments/own.md", f"{text}\n\n## Before Play\n\n![[Safety Tools]]\n")
    assert "Tap it to move on." in site(project)["library/own/keeper.html"]


def test_players_get_a_public_page_without_its_secrets(project):
    safety(project, "Welcome.[^1]\n\n> [!keeper]\n> Hush.[^2]\n>\n> ![[Plot]]\n\n[^1]: Truly.\n\n[^2]: Whisper.")
    project.write("installments/plot.md", page("Plot", "The butler."))
    in_handout(project, "![[Safety Tools]]")
    pages = site(project)
    assert "Welcome.1 1 Truly." in visible_text(pages[NOTICE])
    assert all(word in pages[KEEPER] for word in ("Hush", "Whisper", "butler"))
    assert not re.search("Hush|Whisper|butler", not_the_keepers(project))


PLAYERS_PLACES = {
    "handout": lambda project: in_handout(project, "![[Safety Tools]]"),
    "sentence": lambda project: in_handout(project, "See ![[Safety Tools]] now."),
    "footnote": lambda project: in_handout(project, "See.[^n]\n\n[^n]: ![[Safety Tools]]"),
    "blurb": lambda project: project.ferry((BLURB, '"![[Safety Tools]]"')),
    "sheet": lambda project: project.ferry((BACKGROUND, '"![[Safety Tools#The Card]]"')),
    "page": lambda project: project.write("installments/a.md", page("A", "![[Safety Tools]]", "public: true")),
}


@pytest.mark.parametrize("place", PLAYERS_PLACES)
def test_a_keepers_page_is_refused_where_players_read(project, place):
    safety(project, keys="")
    PLAYERS_PLACES[place](project)
    [problem] = project.problems()
    assert (problem.rule, problem.severity) == ("unsafe-handout", "error")
    assert project.read(problem.file).splitlines()[problem.line - 1][problem.column - 1 :].startswith("![[Safety")


@pytest.mark.parametrize("prose", ["Fear the Drowned Pilot.", "Fear.[^1]\n\n[^1]: The Drowned Pilot.", "![[Inner]]"])
def test_a_secret_name_in_a_page_is_a_spoiler_on_a_players_sheet(project, prose):
    safety(project, prose)
    project.write("installments/inner.md", page("Inner", "The Drowned Pilot waits.", "public: true"))
    project.ferry((BACKGROUND, '"![[Safety Tools]]"'))
    assert [(each.rule, each.file) for each in project.problems()] == [("spoiler", FERRY_PATH)]


def test_a_page_is_held_to_the_games_own_word_for_its_keeper(project):
    safety(project, "## Notes for the Director\n\nHe did it.")
    text = (EXAMPLES / "sacrifice-night-shift.md").read_text(encoding="utf-8")
    project.write("installments/own.md", f"{text}\n\n## Handout: Rules\n\n![[Safety Tools]]\n")
    assert project.rules() == ["unsafe-handout"]


@pytest.mark.parametrize(
    ("prose", "keys", "rule", "words"),
    [
        ("![[Safety Tools]]", "draft: true", "bad-embed", "is a draft"),
        ("![[Safety Tools#The Crad]]", "", "bad-embed", "did you mean “The Card”?"),
        ("![[Safety Tols#The Card]]", "", "unknown-reference", "did you mean “Safety Tools”"),
        ("Use ![[Safety Tools]] now.", "", "embed-as-link", "a line of its own"),
        ("| A |\n|-|\n| ![[Safety Tools]] |", "", "embed-as-link", "a line of its own"),
        ("![[Safety]]", "", "embed-as-link", "its whole name"),
    ],
)
def test_an_embed_that_cannot_be_obeyed_says_why(project, prose, keys, rule, words):
    safety(project, keys=keys)
    in_story(project, prose)
    [problem] = said(project, "embed-as-link")
    assert problem.rule == rule and words in f"{problem.message} {problem.help}"


def test_an_embed_of_anything_else_is_still_a_link_or_a_picture(project):
    attic(project)
    project.write("installments/a.svg", DRAWING)
    in_story(project, "![[The Attic]]\n\n![[Deckhand]]\n\n![[a.svg|A door]]")
    html = site(project, strict=True)[KEEPER]
    assert '<a href="../../library/the-attic/index.html">The Attic</a>' in html and 'alt="A door"' in html


def test_a_draft_may_take_in_a_draft(project):
    safety(project, keys="draft: true")
    project.ferry((STORY_LINE, "![[Safety Tools]]\n\n"), ("players: 2", "players: 2\ndraft: true"))
    assert project.rules() == []


@pytest.mark.parametrize(
    "broken", [page("Safety Tools", "![Gone](gone.png)"), "---\ntitle: Safety Tools\nkind: [\n---\n"]
)
def test_a_pages_error_stops_a_story_that_is_built_alone(project, broken):
    project.write(SAFETY_PATH, broken)
    in_story(project, "![[Safety Tools]]")
    for result in (gravepress.check(FERRY_PATH), gravepress.build(FERRY_PATH, only="html")):
        assert (result.ok, {each.file for each in result.diagnostics if each.severity == "error"}) == (
            False,
            {SAFETY_PATH},
        )
    assert project.run("export", FERRY_PATH).exit_code == 1


def test_a_circle_is_reported_on_each_page_in_it(project):
    for own, other in ("ab", "ba", "cc", "da"):
        project.write(f"installments/{own}.md", page(own.upper() * 2, f"![[{other * 2}]]"))
    assert [(each.rule, each.file[-4]) for each in project.problems()] == [("bad-embed", name) for name in "abc"]


def test_a_page_may_repeat_another_part_of_itself(project):
    safety(project, "## One\n\nRefrain.\n\n## Two\n\n![[Safety Tools#One]]")
    html = site(project, strict=True)["pages/safety-tools/index.html"]
    assert html.count("Refrain.") == 2
    assert_links_lead_somewhere(html)


def nest(project, depth, times=1, last="The end."):
    for level in range(depth + 1):
        prose = f"![[P{level + 1}]]\n\n" * times if level < depth else last
        project.write(f"installments/p{level}.md", page(f"P{level}", prose))


def test_pages_nest_as_deep_as_the_limit_and_no_deeper(project):
    nest(project, limits.EMBED_DEPTH)
    assert "The end." in site(project)["pages/p0/index.html"]
    nest(project, limits.EMBED_DEPTH + 1)
    assert [(each.rule, each.file) for each in project.problems()] == [("limit", "installments/p0.md")]


@pytest.mark.parametrize(("depth", "times", "last"), [(5, 100, "x"), (1, 201, "x"), (1, 60, "word " * 2000)], ids="abc")
def test_too_many_or_too_much_is_a_limit(project, depth, times, last):
    nest(project, depth, times, last)
    assert set(project.rules()) == {"limit"}


def test_a_page_or_a_frame_is_credited_to_those_who_are_shown_its_words(project):
    safety(project, keys="authors: [Writer Five]\ncredits: [Thanks to all.]")
    frame = (EXAMPLES / "the-locked-room.yaml").read_text()
    project.write("installments/room.yaml", f"{frame}authors: [Writer Six]\nlicense: OGL\n")
    project.ferry(("hapless", "The Locked Room"), (STORY_LINE, "![[Safety Tools]]\n\n"))
    text = visible_text(site(project)["library/the-last-ferry/keeper.html"])
    assert "Includes Safety Tools, by Writer Five. Thanks to all." in text
    assert "Includes The Locked Room, by Writer Six. Licence: OGL." in text
    assert "Writer Five" not in not_the_keepers(project)


def test_a_page_in_a_handout_is_credited_under_it(project):
    safety(project, keys="public: true\nlicense: CC-BY-4.0")
    in_handout(project, "![[Safety Tools]]")
    text = visible_text(site(project)["library/the-last-ferry/handouts/the-notice.html"])
    assert "Includes Safety Tools. Licence: CC-BY-4.0." in text
