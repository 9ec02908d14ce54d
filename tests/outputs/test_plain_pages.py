"""A source with `kind: page` belongs to no game, and is the keeper's unless it is public."""

import json
from dataclasses import replace

import jsonschema
import pytest

from gravepress.engine.editions import edition, publication
from gravepress.engine.evaluation import Engine
from gravepress.engine.formats import Format
from gravepress.engine.inputs import View
from gravepress.engine.printing import layout_job
from gravepress.plugins.registry import installed_games
from gravepress.project import entries
from gravepress.project.discovery import find_project
from gravepress.serve.pages import Pages
from matter import SAFETY, SAFETY_PATH, not_the_keepers, page, safety, said, site
from pdfs import bookmarks, page_texts
from support import DRAWING, visible_text

INDEX = "pages/safety-tools/index.html"
MAP = "```map\ntitle: Hall\nplaces: [{name: Porch}, {name: Oubliette, secret: true}]\n```"


def within_engine(project, work):
    with Engine(View(find_project(project.root))) as engine:
        return engine.run(work)


@pytest.mark.parametrize("game", installed_games())
def test_a_project_of_pages_has_nothing_of_any_game(project, game):
    project.write("gravepress.yaml", f"system: {game}")
    safety(project)
    files = [each for each in project.build(strict=True).files if not each.path.startswith("assets/")]
    assert [(each.path, each.audience) for each in files] == [("index.html", "public"), (INDEX, "public")]
    assert f'href="{INDEX}"' in project.read("build/index.html")
    assert "Tap it to move on. 1 It is kinder." in visible_text(project.read(f"build/{INDEX}"))
    assert f"assets/{game}/" not in project.read(f"build/{INDEX}")


def test_a_page_is_the_keepers_down_to_its_title_and_pictures(project):
    project.ferry()
    project.write("installments/a.svg", DRAWING)
    project.write("installments/x.md", page("GM only - Culprits", "GM: the butler.", "credits: '![Seal](a.svg)'"))
    own = [each for each in project.build(only="html").files if each.path.startswith("pages/")]
    assert (len(own), {each.audience for each in own}) == (2, {"keeper"})
    project.build(only="html", audience="players")
    assert not [path for path, content in project.built().items() if b"Culprits" in content or "pages/" in path]


@pytest.mark.parametrize("secret", ["> [!keeper]\n> The Oubliette.", MAP])
def test_what_is_taken_out_of_a_public_page_is_in_a_keepers_copy(project, secret):
    safety(project, f"Welcome.\n\n{secret}")
    pages = site(project)
    assert "Oubliette" in pages["pages/safety-tools/keeper.html"]
    assert "pages/safety-tools/keeper.html" in pages["index.html"]
    assert "Oubliette" not in not_the_keepers(project)
    assert "keeper.html" not in "".join(site(project, audience="players").values())


@pytest.mark.parametrize(
    "prose", ["## For the GM only\n\nHe did it.", "GM: he did it.", "> [!keepr]\n> He did it.", "```roll\ngoal: x\n```"]
)
def test_a_public_page_is_held_to_the_rules_for_players(project, prose):
    safety(project, prose)
    assert project.rules() == ["unsafe-handout"]


@pytest.mark.parametrize(
    ("prose", "kept"),
    [
        ("```roll\ngoal: Swim home\n```", "goal: Swim home"),
        ("## Handout (letter): The Will\n\nAll to Tom.", "Handout (letter): The Will All to Tom."),
        (MAP.replace("title:", "handout: true\ntitle:"), "Oubliette"),
    ],
)
def test_a_roll_or_a_handout_is_named_and_still_printed(project, prose, kept):
    safety(project, prose, keys="")
    assert project.rules() == ["not-on-a-page"]
    pages = site(project)
    assert set(pages) == {"index.html", INDEX}
    assert kept in visible_text(pages[INDEX])


def test_a_page_is_checked_like_any_source_but_its_headings_are_free(project):
    safety(project, "## Act Two\n\n## Act One\n\n## Act One\n\n![Gone](gone.png) [[Nobody]][^9]", "minutes: 5")
    assert project.rules() == ["unknown-key", "missing-file", "unknown-reference", "unknown-reference"]


def test_a_forgotten_kind_is_one_error(project):
    project.write("installments/a.md", "---\ntitle: A\npublic: true\n---\nWords.")
    [problem] = project.problems()
    assert "kind: page" in problem.help


def test_only_the_keys_that_a_page_has_are_required_of_it(project):
    project.write("gravepress.yaml", "require: [authors, minutes, blurb]")
    safety(project)
    assert [each.message for each in project.problems()] == ["this project requires “authors” in every source"]


def test_a_draft_page_is_built_only_when_asked(project):
    project.ferry()
    safety(project, keys="draft: true")
    assert INDEX not in site(project)
    assert INDEX in site(project, drafts=True)


def test_fix_mends_a_page(project):
    safety(project, keys="licence: CC0-1.0\nauthor: Ida")
    project.write(SAFETY_PATH, project.read(SAFETY_PATH).replace("[[The Card]]", "[[The Crad]]"))
    assert project.run("check", "--fix").exit_code == 0
    assert "[[The Card]]" in project.read(SAFETY_PATH)


def test_export_gives_a_public_page_to_anyone_and_another_only_to_the_keeper(project):
    safety(project)
    data = project.export("--audience", "players", path=SAFETY_PATH)
    assert (data["kind"], data["system"]) == ("page", None)
    assert [each["title"] for each in data["sections"]] == ["", "Lines and Veils", "The Card"]
    assert "Tap it" in project.run("export", SAFETY_PATH, "--format", "bbcode").stdout
    safety(project, keys="")
    refused = project.run("export", SAFETY_PATH, "--format", "bbcode")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "Tap it" in json.dumps(project.export(path=SAFETY_PATH))


def test_new_writes_a_page_that_the_editors_schema_accepts(project):
    project.run("init")
    assert project.run("new", "--page", "Read: This").exit_code == 0
    assert [each.rule for each in said(project)] == ["placeholder"]
    validator = jsonschema.Draft202012Validator(json.loads(project.read(".gravepress/schemas/source.json")))
    assert validator.is_valid({"title": "A", "kind": "page", "public": True})
    assert not validator.is_valid({"title": "A", "kind": "page", "frame": "hapless"})


def test_a_games_own_kind_called_page_is_still_that_games(project, monkeypatch):
    games = dict(installed_games())
    story, frame = games["stories-from-the-grave"].kinds
    games["stories-from-the-grave"] = replace(
        games["stories-from-the-grave"], kinds=(story, replace(frame, name="page"))
    )
    monkeypatch.setattr(entries, "installed_games", lambda: games)
    files = find_project(project.root).files

    def label(keys):
        return entries.open_entry(
            project.write("installments/a.md", page("A", "", keys)), files, "stories-from-the-grave"
        ).label()

    assert (label("").is_page, label("").folder) == (False, f"{frame.folder}/a")
    assert (label("system: undead").is_page, label("system: undead").folder) == (True, "pages/a")


def test_the_preview_lists_and_shows_a_page(project):
    safety(project, keys="")
    answers = within_engine(project, lambda context: [Pages().answer(context, each) for each in (INDEX, "index.html")])
    assert b"Tap it to move on" in answers[0].content
    assert INDEX.encode() in answers[1].content


def test_in_print_the_title_is_the_bookmark_and_heads_the_later_pages(project):
    safety(project, SAFETY.replace("## The Card", "\\page\n\n## The Card"))

    def printed(context):
        own, shown = publication(context, SAFETY_PATH), edition(context, SAFETY_PATH, "keeper").edition
        assert (own.is_page, own.is_story, own.abstract(context).about["title"]) == (True, False, "Safety Tools")
        job = layout_job(context, "page.html", f"{own.folder}/page", "undead", Format("a4"), {}, edition=shown)
        return context.engine.cache.content(context.get(job.query).sha256)

    path = project.write("page.pdf", within_engine(project, printed))
    assert [each[:2] for each in bookmarks(path)][:3] == [(0, "Safety Tools"), (1, "Lines and Veils"), (2, "Asking")]
    assert [text.lower().count("safety tools") for text in page_texts(path)] == [1, 1]
