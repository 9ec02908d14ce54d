"""Captions, credits and portraits reach those who see their pictures, and nobody else."""

import json
import shutil

import pytest

import gravepress
from support import DRAWING, EXAMPLES, FERRY_OUT, REPOSITORY, STORY_LINE, visible_text

BACKGROUND = "A piano tuner carrying his late brother's ashes to the far shore."


@pytest.fixture(autouse=True)
def drawings(project):
    for width, name in enumerate("abcd", 50):
        project.write(f"installments/{name}.svg", DRAWING.replace("90", str(width)))


def in_background(markdown):
    return BACKGROUND, f"|\n      {markdown}"


def found(project):
    return [(each.rule, each.severity) for each in gravepress.check(project.root).diagnostics]


def test_each_edition_credits_only_the_pictures_that_it_shows(project):
    project.ferry(
        ("minutes: 60", "cover: {image: d.svg, credit: Coverer}"),
        in_background("![a](a.svg){credit=Sheeter}\n\n      > [!keeper]\n      > ![b](b.svg){credit=Hider}"),
        (STORY_LINE, "![b](b.svg){credit=Storier}\n\n![b](b.svg){credit=Storier}\n\n"),
        ("No returns.", "![c](c.svg){credit=Propper}"),
    )
    credits = {who: project.export("--audience", who).get("picture_credits") for who in ("public", "players", "keeper")}
    assert credits == {"public": None, "players": ["Sheeter"], "keeper": ["Sheeter", "Hider", "Storier", "Propper"]}
    project.build(only="html")
    players = visible_text(project.read(f"{FERRY_OUT}/players.html"))
    assert "Cover: Coverer. Pictures: Sheeter." in players
    assert not any(name in players for name in ("Hider", "Storier", "Propper"))


@pytest.mark.parametrize("place", [in_background, lambda picture: ("No returns.", picture)], ids=["sheet", "handout"])
def test_where_players_read_a_title_is_a_caption_only_with_braces(project, place):
    project.ferry(place('![a](a.svg "The Drowned Pilot forged it")'))
    assert found(project) == [("hidden-caption", "info")]
    project.build(only="html")
    assert not any(b"forged it" in content for content in project.built().values())
    project.ferry(place('![a](a.svg "Taken in 1931"){}'))
    assert found(project) == []
    project.build(only="html")
    pages = [f"{FERRY_OUT}/players.html", f"{FERRY_OUT}/handouts/the-ticket.html"]
    assert sum("Taken in 1931" in project.read(page) for page in pages) == 1


def test_a_title_on_a_playing_card_is_not_printed(project):
    deck = (EXAMPLES / "horror-cards-burn-deck.yaml").read_text(encoding="utf-8")
    project.write(
        "installments/burn.yaml",
        f"""{deck}  - title: Ash\n    location: arm\n    text: '![a](a.svg "Never heals")'\n""",
    )
    assert ("hidden-caption", "info") in found(project)
    assert "Never heals" not in json.dumps(project.export(path="installments/burn.yaml"))


@pytest.mark.parametrize(
    ("edit", "rule"),
    [
        (in_background('![a](a.svg "The Drowned Pilot"){}'), "spoiler"),
        (in_background('![a](a.svg){credit="the Drowned Pilot"}'), "spoiler"),
        (in_background('![a](a.svg){caption="[[Drowned]]"}'), "spoiler"),
        (("minutes: 60", "cover: {image: a.svg, credit: The Drowned Pilot}"), "spoiler"),
        (("minutes: 60", "cover: {image: a.svg, credit: 'Ida (GM only: a fake)'}"), "unsafe-handout"),
        (("No returns.", '![a](a.svg "GM note: a fake"){}'), "unsafe-handout"),
        (("No returns.", '![a](a.svg){credit="Ida ||a fake||"}'), "unsafe-handout"),
        (("No returns.", '![a][x]{}\n\n[x]: a.svg "GM note: a fake"'), "unsafe-handout"),
        (("No returns.", "![a](a.svg){.wide .gm-only}"), "unsafe-handout"),
    ],
)
def test_captions_and_credits_are_checked_as_all_that_players_read(project, edit, rule):
    project.ferry(edit)
    assert project.rules() == [rule]


def test_a_keepers_characters_portrait_is_in_no_file_for_players(project):
    project.ferry(
        ("  - name: Wim Tanner", "  - name: Wim Tanner\n    portrait: a.svg"),
        ("rating: 1", "rating: 1\n    portrait: ![[b.svg]]"),
    )
    files = project.export()["portraits"]
    assert project.export("--audience", "players")["portraits"] == {"Wim Tanner": files["Wim Tanner"]}
    project.build(only="html", audience="players")
    everything = b"".join(path.encode() + content for path, content in project.built().items())
    assert files["Wim Tanner"] in project.read(f"{FERRY_OUT}/players.html")
    assert files["Deckhand"].encode() not in everything


def test_a_missing_portrait_or_cover_is_an_error_at_its_line(project):
    path = project.ferry(("rating: 1", "rating: 1\n    portrait: z.png"), ("minutes: 60", "cover:\n  as_is: yes"))
    lines = path.read_text(encoding="utf-8").splitlines()
    assert [(each.rule, lines[each.line - 1].strip()) for each in project.problems()] == [
        ("missing-key", "cover:"),
        ("missing-file", "portrait: z.png"),
    ]


@pytest.mark.parametrize(
    ("game", "slug", "players", "keepers"),
    [
        ("sacrifice", "everybody-off-the-floor", "Joanie Pruitt", "The Floor Guard"),
        ("undead", "the-corpse-road", "Linnet Ford", None),
        ("horror-cards", "the-earlier-film", "Maud Okonjo", "The Lodger"),
        # This one is from the bestiary.
        ("when-darkness-falls", "the-pumps-at-sallow-drove", None, "Lantern Man"),
    ],
)
def test_every_game_prints_portraits(project, game, slug, players, keepers):
    shutil.copytree(REPOSITORY / "installments" / game, project.root / "installments", dirs_exist_ok=True)
    project.build(only="html")
    keeper, sheets = (project.read(f"build/library/{slug}/{name}.html") for name in ("keeper", "players"))
    for name in filter(None, (players, keepers)):
        assert keeper.count(f'alt="A portrait of {name}"') == 1
        assert sheets.count(f'alt="A portrait of {name}"') == (name == players)
