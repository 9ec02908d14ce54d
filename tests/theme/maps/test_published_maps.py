"""A map on the site, on paper and on a forum; and what the players get of it."""

import json
import re
from itertools import combinations

import pytest

from browser import assert_reads_on_a_phone, browser, open_page  # noqa: F401
from maps import FERRY_MAP, with_map
from pdfs import everything_in, links, pages_of
from support import DRAWING, FERRY_OUT, FERRY_PATH, STORY_LINE, edited, visible_text

pytestmark = pytest.mark.slow

KEEPER_PDF = f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf"
HEADINGS = "### The saloon\n\nBenches.\n\n### Hold\n\nBilge."
IN_A_HANDOUT = "We cannot put in until the figures agree."


def figure(project, page):
    return re.search(r'<figure class="map.*?</figure>', project.read(f"{FERRY_OUT}/{page}"), re.DOTALL)[0]


def players_copy(project, *edits, **where):
    with_map(project, *edits, **where)
    project.build(only="html")
    return figure(project, "handouts/the-boat.html")


def heights(drawing):
    """Of the rooms' middles, in per cent."""
    whole = float(re.search(r'viewBox="0 0 \S+ (\S+)"', drawing)[1])
    rooms = re.findall(r'class="map-room" x="\S+" y="(\S+)" width="\S+" height="(\S+)"', drawing)
    return [round((float(top) + float(height) / 2) * 100 / whole) for top, height in rooms]


def test_the_key_links_to_headings_and_things_and_a_heading_shows_its_number(project):
    with_map(project, ("name: Wheelhouse", "name: Deckhand"), after=HEADINGS)
    project.build(only="html")
    for name in ("keeper.html", "play.html"):
        page, key = project.read(f"{FERRY_OUT}/{name}"), figure(project, name).partition("<ol")[2]
        assert re.findall(r'class="thing" href="#(.*?)"', key) == ["to-deckhand", "at-the-saloon", "at-hold"]
        headings = re.findall(r'<h3 class="subheading".*?</h3>', page)
        assert [visible_text(each) for each in headings][:2] == ["2 The saloon", "3 Hold"]


def test_the_players_copy_is_as_if_the_secret_place_had_never_been_written(project):
    no_places = [(", at: [40, 80]", ""), (", at: [62, 18]", ""), (", at: [40, 45]", "")]
    line = next(line for line in FERRY_MAP.splitlines(keepends=True) if "secret" in line)
    to_secret = ("{Saloon: a ladder}", "{Hold: a chute, Saloon: a ladder}")
    with_secret = players_copy(project, *no_places, to_secret, after=HEADINGS)
    assert with_secret == players_copy(project, (line, ""), *no_places[1:])
    assert "a ladder" in with_secret
    assert "href" not in with_secret


def test_the_players_copy_has_no_empty_row_where_a_secret_was(project):
    assert heights(players_copy(project)) == [18, 80]
    rows = [("[40, 80]", "[40, 62]"), ("45]}", "40]}\n  - {name: Keel, at: [40, 84]}")]
    assert heights(players_copy(project, *rows)) == [18, 51, 84]
    assert heights(figure(project, "keeper.html")) == [18, 40, 84, 62]


@pytest.mark.parametrize("at", ["The shore lights go out.", IN_A_HANDOUT], ids=["story", "handout"])
def test_no_file_for_players_has_a_secret_place_or_its_line(project, at):
    with_map(project, ("The Hold", "Oubliette"), at=at)
    project.build(FERRY_PATH, paper="letter")
    keepers = ("keeper", "play.html", "table")
    for path, content in project.built(FERRY_OUT).items():
        text = everything_in(project.root / FERRY_OUT / path) if path.endswith(".pdf") else content.decode("latin-1")
        is_keepers = any(word in path for word in keepers)
        assert [word in text for word in ("Oubliette", "hatchway")] == [is_keepers] * 2, path
    for kind in ("json", "bbcode"):
        exported = project.run("export", FERRY_PATH, "--format", kind, "--audience", "handout").stdout
        assert "Wheelhouse" in exported
        assert "Oubliette" not in exported


def test_a_picture_is_published_for_players_only_with_a_handout(project):
    project.write("installments/boat.svg", DRAWING)
    for handout in (False, True):
        with_map(project, ("handout: true", f"handout: {handout}\nimage: boat.svg"))
        project.build(only="html")
        files = json.loads(project.read("build/manifest.json"))["files"]
        (picture,) = [each for each in files if each["path"].endswith(".png") and "/images/" in each["path"]]
        assert picture["audience"] == ("handout" if handout else "keeper")


def test_only_a_map_in_the_story_itself_crosses_the_columns(project):
    wide = edited(FERRY_MAP, ("handout: true", "wide: true"))
    boxed = "> [!keeper]\n" + "".join(f"> {line}\n" for line in wide.splitlines())
    project.ferry((STORY_LINE, f"\n{wide}\n{boxed}\n"), (IN_A_HANDOUT, f"{IN_A_HANDOUT}\n\n{wide}"))
    project.build(only="html")
    found = re.findall(r'<figure class="(map.*?)"', project.read(f"{FERRY_OUT}/keeper.html"))
    assert found == ["map plan wide", "map plan", "map plan"]


def test_a_writers_words_stay_words(project):
    words = """'</text><b>"&amp;[url]'"""
    with_map(project, ("Wheelhouse", words), ("a ladder", words), ("Two decks, and a wheelhouse forward.", words))
    project.build(only="html")
    assert "<b>" not in figure(project, "keeper.html")
    assert "[url]" not in project.run("export", FERRY_PATH, "--format", "bbcode", "--audience", "keeper").stdout


def test_a_forum_post_has_the_map_in_words(project):
    with_map(project)
    post = project.run("export", FERRY_PATH, "--format", "bbcode", "--audience", "keeper").stdout
    assert "[b]The Boat[/b]\nTwo decks, and a wheelhouse forward. Wheelhouse leads to Saloon (a ladder)." in post
    assert "[*](2) Saloon\n[*](3) The Hold (secret)" in post


def test_in_print_the_key_gives_each_page(project):
    with_map(project, after="Filler. " * 900 + f"\n\n{HEADINGS}")
    project.print_ferry()
    pages = pages_of(project.root / KEEPER_PDF)
    (target,) = [page.number for page in pages if "Benches." in page.text]
    (home,) = [page for page in pages if "hatchway" in page.text]
    assert home.number < target
    assert re.search(rf"Saloon ?p\.{target}\b", home.text)
    assert any((link.page, link.target) == (home.number, target) for link in links(project.root / KEEPER_PDF))


@pytest.mark.parametrize(("count", "more"), [(9, 3), (22, 1), (50, 3)])
def test_in_print_a_crowd_of_long_names_is_on_one_page_and_no_words_touch(project, count, more):
    places = (
        f"  - {{name: zq{n:04} {'Wardroom ' * more}, at: [9{n % 3}, 0], leads_to: {{zq{(n + 1) % count:04}: up}}}}\n"
        for n in range(count)
    )
    with_map(project, fence=f"```map\ntitle: Crowd\nplaces:\n{''.join(places)}```")
    assert project.print_ferry().diagnostics == project.build(only="html").diagnostics
    (page,) = [each for each in pages_of(project.root / KEEPER_PDF) if "zq00" in each.text]
    words = [word for word in page.words if re.fullmatch(r"zq\d+|Wardroom|up", word.text)]
    assert {word.text for word in words} >= {f"zq{n:04}" for n in range(count)}
    assert sum(word.text == "up" for word in words) == count
    assert all(42 < word.left < word.right < page.width - 42 and word.bottom < page.height - 53 for word in words)
    for one, other in combinations(words, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        # The boxes of two lines of one name overlap by their leading.
        assert across < 0.1 or down < 0.25 * (one.bottom - one.top), (one, other)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["keeper.html", "play.html", "handouts/the-boat.html"])
def test_it_reads_on_a_phone(project, open_page, name, scheme):  # noqa: F811
    with_map(project, ("handout: true", "handout: true\nwide: true"), after=HEADINGS)
    project.build(only="html")
    page = open_page(project.root / FERRY_OUT / name, color_scheme=scheme)
    if name == "play.html":
        page.locator("#tabs").get_by_text("Story").click()
    assert_reads_on_a_phone(page)
    room = page.locator(".map-room").first
    box, words = room.bounding_box(), page.locator(".map-name").first.bounding_box()
    assert box["x"] < words["x"] < words["x"] + words["width"] < box["x"] + box["width"]
    assert words["height"] > 10
    red = int(re.search(r"\d+", room.evaluate("room => getComputedStyle(room).fill"))[0])
    assert (red < 128) == (scheme == "dark")
