"""Links to another source, and to a heading in it."""

import re

import pytest

from gravepress.engine.editions import publication
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.project.discovery import find_project
from matter import attic, in_handout, in_story, not_the_keepers, page, safety, said, site
from support import FERRY_PATH, visible_text

KEEPER = "library/the-last-ferry/keeper.html"
ATTIC = "library/the-attic/keeper.html"


@pytest.mark.parametrize(
    ("typed", "words", "address"),
    [
        ("[[The Attic]]", "The Attic", "library/the-attic/index.html"),
        ("[[The Attic#Act Two]]", "The Attic, Act Two", f"{ATTIC}#at-act-two"),
        ("[[old/the-attic.md#act two]]", "The Attic, Act Two", f"{ATTIC}#at-act-two"),
        ("[[Attic#Trunk]]", "The Attic, The Trunk", f"{ATTIC}#at-the-trunk"),
        ("[[The Attic#Act Two#The Trunk]]", "The Attic, The Trunk", f"{ATTIC}#at-the-trunk"),
        ("[[The Attic#Act Two|upstairs]]", "upstairs", f"{ATTIC}#at-act-two"),
        ("[[The Attic#Odile]]", "The Attic, Odile Marsh", f"{ATTIC}#to-odile-marsh"),
        ("[[The Attic#The Log]]", "The Attic, The Log", f"{ATTIC}#to-the-log"),
        ("[go *up*](the-attic.md#act-two)", "go <em>up</em>", f"{ATTIC}#at-act-two"),
        ("[[Safety Tools#The Card]]", "Safety Tools, The Card", "pages/safety-tools/index.html#at-the-card"),
        ("[[Cabin #9]]", "Cabin #9", "pages/nine/index.html"),
        ("[[Cabin #9#Door]]", "Cabin #9, Door", "pages/nine/index.html#at-door"),
    ],
)
def test_a_link_reads_as_words_and_leads_to_its_heading(project, typed, words, address):
    attic(project, "Back to [[The Last Ferry#Act One]].")
    safety(project)
    project.write("installments/nine.md", page('"Cabin #9"', "## Door\n\nShut."))
    project.write("installments/cabin.md", page("Cabin", "Logs."))
    in_story(project, f"### Into the Attic\n\nSee {typed}." if "The Attic#" in typed else f"See {typed}.")
    assert said(project, "unknown-heading", "dead-link") == []
    pages, (path, _, anchor) = site(project), address.partition("#")
    assert f'See <a href="../../{address}">{words}</a>.' in pages[KEEPER]
    assert not anchor or f'id="{anchor}"' in pages[path]


@pytest.mark.parametrize(
    ("typed", "words", "help"),
    [
        ("[[The Attic#Act Twoo]]", "The Attic, Act Twoo", "did you mean “Act Two”"),
        ("[[The Attic#Cellar]]", "The Attic, Cellar", "“Quick Summary”"),
        ("[[The Attic#^a1b2]]", "The Attic", "“Quick Summary”"),
        ("[up](the-attic.md#the-trnk)", "up", "did you mean “The Trunk”"),
    ],
)
def test_a_missing_heading_is_an_info_and_the_link_leads_to_the_source(project, typed, words, help):
    attic(project)
    in_story(project, typed)
    [problem] = said(project, "unknown-heading")
    assert (problem.rule, problem.severity) == ("unknown-heading", "info") and help in problem.help
    assert f'<a href="../../library/the-attic/index.html">{words}</a>' in site(project, strict=True)[KEEPER]


def test_a_link_to_its_own_source_stays_on_the_page(project):
    in_story(project, "[[The Last Ferry#Act One]] and [[Act One#Act Three]]")
    html = site(project)[KEEPER]
    assert 'href="#at-act-one">The Last Ferry, Act One</a>' in html and ">Act One, Act Three</a>" in html


def test_a_link_to_a_draft_is_only_words(project):
    attic(project, "", ("players: 2", "players: 2\ndraft: true"))
    in_story(project, "See [[The Attic#Act Two]].")
    assert "See The Attic, Act Two." in site(project, strict=True)[KEEPER]


def test_players_get_no_link_or_heading_of_a_keepers(project):
    attic(project)
    project.write("installments/plot.md", page("Culprits", "## The Butler\n\nHim."))
    links = "[[The Attic#The Trunk]]; [[plot#The Butler]]; [up](the-attic.md#the-trunk); [[Safety Tools#Hush]]."
    safety(project, f"{links}\n\n> [!keeper]\n> ## Hush\n> Now.")
    in_handout(project, links)
    pages = site(project)
    for path in ("library/the-last-ferry/handouts/the-notice.html", "pages/safety-tools/index.html"):
        assert "The Attic; plot; up; Safety Tools." in visible_text(pages[path])
        assert not re.search("library/the-attic|pages/plot|Culprits", pages[path])
    assert not re.search("(?i)trunk|butler|hush", not_the_keepers(project))
    assert "pages/safety-tools/keeper.html#at-hush" in pages[KEEPER]


def test_public_pages_link_to_each_other_and_to_themselves(project):
    safety(project)
    project.write("installments/a.md", page("Welcome", "[[Safety Tools#Asking]]", "public: true"))
    pages = site(project, audience="players")
    assert 'index.html#at-asking">Safety Tools, Asking</a>' in pages["pages/a/index.html"]
    assert {"at-the-card", "at-asking"} <= set(re.findall('href="#([^"]+)', pages["pages/safety-tools/index.html"]))


def test_a_publication_lists_what_it_links_to_with_what_it_takes_in(project):
    attic(project)
    safety(project, "See [[Zed]].")
    project.write("installments/zed.md", page("Zed", "Last."))
    in_story(project, "![[Safety Tools]]\n\n[up](the-attic.md)")
    with Engine(View(find_project(project.root))) as engine:
        assert engine.run(lambda context: publication(context, FERRY_PATH)).links_to == (
            "library/the-attic",
            "pages/zed",
        )


def test_export_writes_links_that_can_be_pasted_back(project):
    attic(project)
    in_story(project, "[[attic#Act Two]] [[The Attic#Act Two|up]] [up](the-attic.md)")
    wanted = "[[The Attic#Act Two]] [[The Attic#Act Two|up]] [up](<../../library/the-attic/index.html>)"
    assert any(wanted in each["text"] for each in project.export()["sections"])
