"""Every kind of change reaches an open page, and an error leaves the last good one in place."""

import os
import shutil
from pathlib import Path

import pytest
from live_server import BAD_TRAITS, KEEPER, STORY, eventually, serve  # noqa: F401

from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.project.discovery import find_project
from gravepress.serve import pages
from gravepress.theme.rendering import Theme
from random_edits import watch_reading
from support import DRAWING, EXAMPLES, FERRY, FERRY_PATH, STORY_LINE, edited

pytestmark = pytest.mark.slow

FRAME = (EXAMPLES / "the-locked-room.yaml").read_text(encoding="utf-8")
OTHER = "/library/other/keeper.html"


def test_every_way_of_saving_shows(project, serve):  # noqa: F811
    source = project.ferry()
    server = serve()
    server.shows(STORY_LINE)

    before = source.stat()
    project.ferry(("shore lights", "shore LIGHTS"))
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))
    server.shows("shore LIGHTS")

    project.write("installments/.saving", edited(FERRY, (STORY_LINE, "By rename."))).replace(source)
    server.shows("By rename.")

    source.write_bytes(b"")
    assert "By rename." in server.reports("front-matter")["html"]
    project.ferry((STORY_LINE, "After truncating."))
    assert not server.shows("After truncating.")["held"]

    other = project.write("installments/new/deep/other.md", edited(FERRY, ("The Last Ferry", "Another")))
    server.shows("Another", "/")
    other.write_text(edited(FERRY, (STORY_LINE, "In a new folder.")), encoding="utf-8")
    server.shows("In a new folder.", OTHER)
    other.rename(other.with_name("third.md"))
    server.shows("no such page", OTHER)
    server.shows("In a new folder.", "/library/third/keeper.html")

    shutil.rmtree(project.root / "installments")
    eventually(lambda: server.state(KEEPER)["failures"])
    project.ferry((STORY_LINE, "Back again."))
    server.shows("Back again.")
    assert [each.name for each in project.root.iterdir()] == ["installments"]


def test_what_a_story_draws_on_shows(project, serve):  # noqa: F811
    project.write("installments/the-locked-room.yaml", FRAME)
    project.write("art/map.svg", DRAWING)
    project.ferry(("hapless", "the-locked-room"), (STORY_LINE, "![A map](../art/map.svg)"))
    for path in EXAMPLES.glob("horror-cards-*"):
        project.write(f"installments/{path.name}", path.read_bytes())
    server = serve()

    project.write("installments/the-locked-room.yaml", edited(FRAME, ("Thin Air", "Foul Air")))
    version = server.shows("Foul Air")["version"]
    project.write("art/map.svg", DRAWING.replace("90", "91"))
    eventually(lambda: server.state(KEEPER)["version"] != version)

    survey, deck = "/library/horror-cards-the-survey/keeper.html", "installments/horror-cards-check-deck.yaml"
    version = server.state(survey)["version"]
    project.write(deck, project.read(deck).replace("copies: 3", "copies: 9"))
    eventually(lambda: server.state(survey)["version"] != version)

    project.write("mine/theme.css", "p { color: red }")
    project.write("gravepress.yaml", "title: From the Cellar\ntheme: mine")
    server.shows("From the Cellar")
    look = server.shows("assets/theme.css")["look"]
    project.write("mine/theme.css", "p { color: tan }")
    eventually(lambda: server.state(KEEPER)["look"] != look)
    assert server.get("/assets/theme.css").text == "p { color: tan }"


def test_an_error_holds_only_the_pages_that_it_bears_on(project, serve):  # noqa: F811
    project.write("installments/the-locked-room.yaml", FRAME)
    project.ferry(("hapless", "the-locked-room"))
    project.write("installments/other.md", edited(FERRY, BAD_TRAITS))
    server = serve()

    never_good = server.reports("trait-options", path=OTHER)
    assert "cannot be shown yet" in never_good["html"]
    assert [each["line"] for each in never_good["problems"] if each["severity"] == "error"] == [14]
    assert server.reports()["links"] == {"installments/other.md": OTHER}
    assert server.settled("/")["links"] == {"installments/other.md": OTHER}
    assert server.output.count("installments/other.md:14:13: error:") == 1

    project.write("installments/other.md", FERRY)
    eventually(lambda: "now in installments/other.md" in server.output)
    for broken, rule in (
        (FRAME + "colour: red\n", "unknown-key"),
        (FRAME + "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n", "merge-conflict"),
    ):
        project.write("installments/the-locked-room.yaml", broken)
        state = server.reports(rule)
        assert state["held"] and "Thin Air" in state["html"]
        assert not server.reports(path=OTHER)["held"]
    project.write("installments/the-locked-room.yaml", FRAME)
    assert not server.reports()["held"]

    project.write("gravepress.yaml", "paper: legal")
    assert server.reports("invalid-value")["held"]
    project.write("mine/parts.html", "{% if %}")
    project.write("gravepress.yaml", "theme: mine")
    eventually(lambda: "mine/parts.html:1:1: error:" in server.output)
    for path in (KEEPER, f"{STORY}/index.html"):
        assert server.reports("invalid-value", path=path)["problems"][0]["file"] == "mine/parts.html"
    assert STORY_LINE in server.state(KEEPER)["html"]


def test_a_lone_draft_is_where_the_address_leads(project, serve, tmp_path):  # noqa: F811
    lone = tmp_path / "desk" / "Café Noir.md"
    lone.parent.mkdir()
    lone.write_text(edited(FERRY, ("minutes: 60", "draft: true")), encoding="utf-8")
    server = serve(str(lone))

    assert server.first_page == "/library/caf%C3%A9-noir/keeper.html"
    assert STORY_LINE in server.get(server.first_page).text
    assert server.state(server.first_page)["draft"]
    server.shows("The Last Ferry (draft)", "/")
    lone.unlink()
    assert "there is no file" in eventually(lambda: server.state(server.first_page)["failures"])[0]
    lone.write_text(FRAME.join(["---\n", "---\n"]), encoding="utf-8")
    assert eventually(lambda: server.state(server.first_page)["movedTo"]).startswith("/frames/caf%C3%A9-noir/")


def test_a_sub_folders_catalogue_is_not_waited_for_and_lists_only_its_own_stories(project, monkeypatch):
    project.write(FERRY_PATH, FERRY)
    project.write("installments/winter/other.md", edited(FERRY, ("The Last Ferry", "Another")))
    site = pages.Pages()
    with Engine(View(find_project(Path("installments/winter")), drafts=True)) as engine:

        def answer(path):
            return engine.run(lambda context: site.answer(context, path))

        with monkeypatch.context() as hurry:
            hurry.setattr(pages, "_PATIENCE_SECONDS", 0)
            _, composed = watch_reading(hurry)
            stand_in = answer("index.html")
        assert stand_in.busy and OTHER.encode() in stand_in.content and not composed
        catalogue = eventually(lambda: not (found := answer("index.html")).busy and found)
        assert b"Another" in catalogue.content and b"The Last Ferry" not in catalogue.content
        assert [answer(each).status for each in (KEEPER[1:], "frames/hapless/keeper.html")] == [200, 200]


def test_the_preview_reuses_the_pages_of_a_build_and_a_build_those_of_the_preview(project, monkeypatch, own_cache):
    def preview():
        with Engine(View(find_project(None), drafts=True)) as engine:
            return engine.run(lambda context: pages.Pages().answer(context, KEEPER[1:])).content

    rendered, render = [], Theme.render
    monkeypatch.setattr(Theme, "render", lambda *given, **named: rendered.append(given[2]) or render(*given, **named))
    project.write("installments/later.md", edited(FERRY, ("minutes: 60", "draft: true"), ("The Last", "A Later")))
    project.ferry((STORY_LINE, "Built first."))
    project.build(FERRY_PATH, paper="letter")
    assert preview() == project.built()[KEEPER[1:]]
    project.ferry((STORY_LINE, "Previewed first."))
    assert b"Previewed first." in preview()
    project.build(FERRY_PATH, paper="letter")
    assert rendered.count(KEEPER[1:]) == 2


def test_a_story_named_like_a_folder_of_the_theme_hides_none_of_its_files(project):
    project.write("installments/art.md", FERRY)
    with Engine(View(find_project(None))) as engine:
        assert engine.run(lambda context: pages.Pages().answer(context, "assets/art/skull.svg")).status == 200
