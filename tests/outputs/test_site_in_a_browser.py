"""The site as a Grave Keeper meets it: from a folder, and from under a sub-path of a server."""

import functools
import http.server
import threading
from urllib.parse import unquote

import pytest

from browser import PHONE, accessibility_faults, browser  # noqa: F401
from support import DRAWING, FERRY, STORY_LINE, Workspace, edited

pytestmark = pytest.mark.slow

STORY = "library/the-last-ferry"
EVERY_TITLE = ["Alone at the Café", "Long Night", "The Last Ferry"]
PAGES = [
    "index.html",
    f"{STORY}/index.html",
    f"{STORY}/keeper.html",
    f"{STORY}/players.html",
    f"{STORY}/players/odile-marsh.html",
    f"{STORY}/handouts/the-ticket.html",
    f"{STORY}/handouts/the-log.html",
    "frames/hapless/index.html",
    "frames/hapless/keeper.html",
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Workspace(tmp_path_factory.mktemp("site"))
    wide = "| A | B | C | D | E | F |\n|---|---|---|---|---|---|\n|" + " Unpronounceable |" * 6
    project.write("installments/map.svg", DRAWING)
    project.ferry((STORY_LINE, f"![A map](map.svg)\n\n{wide}\n\n{'W' * 90}"))
    solo = (
        ("The Last Ferry", "Alone at the Café"),
        ("hapless", "revenge"),
        ("players: 2", "players: 1"),
        ("minutes: 60", "minutes: 30"),
    )
    project.write("installments/café.md", edited(FERRY, *solo, ("[drowning]", "[Spiders, children in danger]")))
    long = (("The Last Ferry", "Long Night"), ("players: 2", "players: 2+"), ("minutes: 60", "minutes: 180"))
    long += (("[drowning]", "[a child in danger]"),)
    project.write("installments/long.md", edited(FERRY, *long, ("[Gravepress]", "[The Night Shift]")))
    project.build(paper="letter", out=project.root / "served/under/here", jobs=2)
    return project.root / "served/under/here"


@pytest.fixture(scope="module", params=["file", "sub-path"])
def home(request, site):
    if request.param == "file":
        yield f"{site.as_uri()}/"
        return
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site.parent.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/under/here/"
        server.shutdown()


@pytest.fixture
def visit(browser, home):  # noqa: F811
    """Any script error, missing file or request beyond the site fails the test."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def note_failure(request):
        # Leaving a page aborts its requests, and axe tries to read style sheets, which file:// forbids.
        if "ABORTED" not in request.failure and request.resource_type != "xhr":
            faults.append(request.url)

    def open_page(path, **options):
        context = browser.new_context(viewport=PHONE, **options)
        contexts.append(context)
        context.route(lambda url: not url.startswith(home), refuse)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("response", lambda response: response.status < 400 or faults.append(response.url))
        context.on("requestfailed", note_failure)
        page = context.new_page()
        page.goto(home + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def titles(page):
    return page.locator(".card:visible h2").all_text_contents()


def test_search_and_filters_narrow_the_catalogue(visit):
    page = visit("index.html")
    assert titles(page) == EVERY_TITLE
    for words, expected in (("CAFE", EVERY_TITLE[:1]), ("shift night", ["Long Night"]), ("Drowned Pilot", [])):
        page.get_by_label("Search").fill(words)
        assert titles(page) == expected
    assert page.get_by_role("status").text_content() == "No story fits."
    choices = [
        ("game", "Stories from the Grave", EVERY_TITLE),
        ("frame", "Revenge", EVERY_TITLE[:1]),
        ("players", "2", EVERY_TITLE[1:]),
        ("players", "5", ["Long Night"]),
        ("minutes", "60", ["Alone at the Café", "The Last Ferry"]),
    ]
    for name, value, expected in choices:
        page.get_by_role("button", name="Show all").click()
        page.locator(f"select[name={name}]").select_option(value)
        assert titles(page) == expected
    page.get_by_text("Leave out stories").click()
    page.get_by_label("spiders").check()
    assert titles(page) == ["The Last Ferry"]


def test_a_subject_is_left_out_however_it_is_worded_and_so_is_a_pack_that_has_it(visit):
    page = visit("index.html")
    page.get_by_text("Leave out stories").click()
    assert page.locator(".download:visible h3").first.text_content() == "Stories from the Grave"
    page.get_by_label("children in danger").check()
    assert titles(page) == ["The Last Ferry"]
    assert page.locator(".download:visible h3").all_text_contents() == [
        "Blank character sheets",
        "Blank installment sheet",
    ]


def test_the_keyboard_alone_leads_to_a_download(visit, site):
    page = visit("index.html")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.type("café")
    for _ in ("game", "frame", "players", "length", "warnings", "show all", "the story"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    link = page.get_by_role("link", name="Letter PDF").first
    assert "pages" in link.text_content()
    assert "kB" in link.text_content()
    with page.expect_download() as download:
        link.press("Alt+Enter")
    assert download.value.path().read_bytes() == (site / "library/café/café-table-letter.pdf").read_bytes()


def test_the_site_reads_without_scripts(visit):
    page = visit("index.html", java_script_enabled=False)
    assert titles(page) == EVERY_TITLE
    assert not page.get_by_label("Search").is_visible()
    page.get_by_role("link", name="The Last Ferry").click()
    assert "Drowned" not in page.content()
    page.get_by_role("link", name="Open on screen").first.click()
    assert "only eleven died" in page.content()


@pytest.mark.parametrize("path", PAGES)
def test_each_page_is_accessible_and_fits_a_phone(visit, path):
    page = visit(path)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert accessibility_faults(page) == {}


def test_every_link_leads_somewhere(visit, home, site):
    for path in PAGES:
        for address in visit(path).evaluate("[...document.links].map(link => link.href)"):
            file, _, anchor = unquote(address.removeprefix(home)).partition("#")
            assert (site / file).is_file(), address
            assert not anchor or f'id="{anchor}"' in (site / file).read_text(encoding="utf-8"), address
