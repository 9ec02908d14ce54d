"""What each audience is given, on the site, in print and in a forum post."""

import re
import shutil

import pytest
from darkness import LINE, OUT, PATH, bestiary, front, quarry, story

import gravepress
from browser import assert_reads_on_a_phone, browser, open_page  # noqa: F401
from pdfs import bookmarks, everything_in, page_texts
from support import REPOSITORY, visible_text

pytestmark = pytest.mark.slow

SLUG = "the-pumps-at-sallow-drove"
STORY = f"library/{SLUG}"
RIDDLE = "I have a gate but keep no sheep."
SECRETS = ("Commoners", "rock salt", "Setchell", "Grig", "Bog Warden", "Sallow Girl", "Leading astray", "Dry Shod")


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    root = tmp_path_factory.mktemp("darkness")
    shutil.copytree(REPOSITORY / "installments/when-darkness-falls", root / "installments")
    assert gravepress.build(root, paper="letter", strict=True, jobs=1).diagnostics == ()
    return root / "build"


def keeper_page(project):
    project.build(only="html")
    page = project.read(f"{OUT}/keeper.html")
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)
    return page


def test_the_umpire_has_the_roster_the_weather_and_whole_cards(samples):
    path = samples / STORY / f"{SLUG}-keeper-letter.pdf"
    pages, marks = page_texts(path), {title: page for _, title, page in bookmarks(path)}
    assert (marks["Roster"], marks["Weather Track"], marks["Rules at the Table"]) == (2, 3, len(pages))
    assert "1d3 × Bog Warden" in pages[1]
    assert "3% 56% 25% 8% 6% 3%" in pages[2]
    card = pages[marks["Water Spirit"] - 1].partition("WATER SPIRIT")[2]
    for words in ("7 0 2 3 8 3/6 6 1d6", "Whirlpool Wall: Whoever", "from fire", "Wrath: If", "MARINE BIOLOGIST"):
        assert words in card
    assert "Wet Lung" in pages[marks["Rules at the Table"] - 2].title(), "a printed cult links to it"


def test_players_have_the_riddles_and_no_secret(samples):
    pdf = samples / STORY / f"{SLUG}-players-letter.pdf"
    assert "Willow Holt" in page_texts(pdf)[1], "the table"
    assert RIDDLE in page_texts(pdf)[2]
    texts = [everything_in(path) for path in (pdf, *samples.glob("sheets/*.pdf"))]
    texts += [(samples / STORY / f"{name}.html").read_text(encoding="utf-8") for name in ("players", "index")]
    assert [secret for secret in SECRETS for text in texts if secret.lower() in text.lower()] == []


def test_the_pack_has_the_bestiary_and_the_rules_once(samples):
    titles = [title for _, title, _ in bookmarks(samples / "packs/when-darkness-falls-letter.pdf")]
    assert [titles.count(each) for each in ("Things of the Fen", "Rules at the Table", "Monster Cards")] == [1, 1, 1]
    assert [len(page_texts(path)) for path in samples.glob("sheets/*.pdf")] == [1, 1]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    "path", [f"{STORY}/keeper", f"{STORY}/players", f"{STORY}/index", "bestiaries/the-fifth-update/keeper"]
)
def test_pages_read_on_a_phone(samples, open_page, path, scheme):  # noqa: F811
    assert_reads_on_a_phone(open_page(samples / f"{path}.html", color_scheme=scheme))


def test_a_clue_is_only_its_riddle_to_players(project):
    quarry(project, ("    hides:", "    cult: Bast\n    other: A flask\n    hides:"))
    clues = project.export("--audience", "players", path=PATH)["clues"]
    assert clues == [{"number": 1, "riddle": "Where water climbs a stair."}]


def test_a_projects_tables_and_cults_are_the_umpires(project):
    table = "tables:\n  - name: Weather\n    text: |\n      | 2d6 | Sky |\n      |-|-|\n      | 2+ | Frogs |"
    bestiary(project, "omens", f"{table}\ncults: [{{name: Toadies, enemies: Bast}}]")
    quarry(project, ("    hides:", "    cult: Bast\n    hides:"))
    page, players = keeper_page(project), project.read(f"{OUT}/players.html")
    assert [(word in page, word in players) for word in ("Frogs", "Toadies")] == [(True, False)] * 2


def test_what_a_source_names_is_printed_with_it(project):
    words = "Two minotaurs cast [[Allergy]] and use Hoover. Tide is out. [[Geologist]], [[Clue 1]], [[Pit]]."
    quarry(project, story(words), front("spells: [Sunburst]"))
    text = visible_text(keeper_page(project))
    for printed in ("See You Jimmy", "must stay 10″ away", "lifted off the table", "Lycanthropes"):
        assert printed in text
    assert "of a body of water is bashed" not in text
    assert "Jackanape" not in text


def test_a_roster_may_name_a_spirit_by_its_human_form(project):
    quarry(project, ("monster: Earth Spirit", "monster: tree surgeon"))
    text = visible_text(keeper_page(project))
    assert "Wood Spirit as Tree Surgeon" in text
    assert "Wall of Thorns" in text


def test_a_link_to_a_monster_is_not_taken_for_a_location(project):
    quarry(project, story("[[Minotaur]] and [[Tide]]"), ("Pit, Chapel]", "Pit, Chapel, Minotaur Pen, Wrath]"))
    assert 'href="#monster-to-minotaur">Minotaur' in keeper_page(project)


def test_footnotes_in_the_front_matter_are_printed(project):
    quarry(
        project,
        ("    hits: 5", "    hits: 5\n    weakness: Cats[^a]"),
        ("Hold Fast]", "Howl]"),
        front("powers:\n  - name: Howl\n    effect: Loud[^b]"),
        story("Dust.\n\n[^a]: Any tabby.\n\n[^b]: For miles."),
    )
    page = keeper_page(project)
    assert [page.count(note) for note in ("Any tabby.", "For miles.")] == [1, 1]


def test_a_forum_post_for_each_audience(project):
    quarry(project)
    bestiary(project, "imps", f"monsters: [{{name: Imp, {LINE}, spells: Allergy}}]")
    players, keeper, update = (
        project.run("export", path, "--format", "bbcode", "--audience", audience).stdout
        for path, audience in ((PATH, "players"), (PATH, "keeper"), ("installments/imps.yaml", "keeper"))
    )
    assert "Where water climbs a stair." in players
    for secret in ("Pump House", "foreman", "Quarry Hound", "Damage 1d6+2", "Turn 5 (optional)"):
        assert (secret in keeper, secret in players) == (True, False)
    assert "M/R 4/8" in update
    assert "must stay 10″ away" in update


def test_a_monster_named_only_in_a_handout_gets_its_card(project):
    quarry(project, story("Dust.\n\n## Handout: The Warning\n\nBeware of the Minotaur."))
    assert "See You Jimmy" in keeper_page(project)


def test_a_footnote_in_a_bestiary_is_not_the_scenarios(project):
    notes = "sections:\n  Notes: |\n    Small.\n\n    [^a]: Any tabby."
    bestiary(project, "imps", f"monsters:\n  - {{name: Imp, {LINE}, weakness: 'Cats[^a]'}}\n{notes}")
    quarry(project, story("The [[Imp]] waits in the dust[^a].\n\n[^a]: Of limestone."))
    page = keeper_page(project)
    assert "Cats" in page
    assert [page.count(each) for each in ("Of limestone.", 'class="note-mark"')] == [1, 1]
    assert "in the dust1" in visible_text(page)
    assert "Any tabby." in project.read("build/bestiaries/imps/keeper.html")
    assert ">Bestiaries</h2>" in project.read("build/index.html")
