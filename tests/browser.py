"""A real browser for tests. To use it: `from browser import browser, open_page  # noqa: F401`."""

import atexit
import os
import shutil
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from support import REPOSITORY

PHONE = {"width": 360, "height": 740}
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})"

# For a test of what browsers do differently: keeping the reader's place, and saved state.
in_firefox_too = pytest.mark.parametrize(
    "browser", ["chromium", pytest.param("firefox", marks=pytest.mark.slow)], indirect=True
)

# The headless shell is the same engine without a window's toolbars, which take longer to open than most of our pages.
_NAMES = {
    "chromium": (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "chrome",
    ),
    "firefox": ("firefox-esr", "firefox"),
}
# The browser must not call home: a test should pass, and mean the same, with no network.
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-first-run",
    "--no-pings",
)


def unavailable(reason):
    """A developer may lack a tool, but CI must not pass by skipping."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@cache
def _playwright():
    """Each module that imports the fixture gets a copy of it, but Playwright can start only once in a thread."""
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright


@cache
def _launched(name):
    program = next(filter(None, map(shutil.which, _NAMES[name])), None)
    if program is None:
        unavailable(f"there is no {name.title()} on PATH")
    if name == "firefox":
        # This channel drives an ordinary Firefox, and not Playwright's own build of it.
        return _playwright().firefox.launch(channel="moz-firefox", executable_path=program)
    return _playwright().chromium.launch(executable_path=program, args=[*_QUIET, "--disable-gpu"])


@pytest.fixture
def browser(request):
    return _launched(getattr(request, "param", "chromium"))


def note_script_errors(context, faults):
    """Firefox reports in the same way that it passes over a table in a font."""
    context.on("weberror", lambda each: "downloadable font" in each.error.stack or faults.append(each.error.stack))


@pytest.fixture
def open_page(browser):
    """Opens a file at phone size, in a fresh profile. A script error or a request to any host fails the test.

    `before` is a script to run first; other keywords are those of Playwright's `new_context`.
    """
    contexts, faults = [], []

    def refuse(route):
        faults.append(f"requested {route.request.url}")
        route.abort()

    def open_file(file, before=None, **options):
        context = browser.new_context(**{"viewport": PHONE, "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(10_000)
        context.route(lambda url: url.startswith("http"), refuse)
        note_script_errors(context, faults)
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.goto(file.as_uri())
        return page

    yield open_file
    for context in contexts:
        context.close()
    assert faults == []


def accessibility_faults(page, only=None):
    """What axe finds wrong with the page as it stands: each rule, with the elements that break it.

    `only` names one rule to try, which is quicker than all.
    """
    axe = REPOSITORY / "node_modules" / "axe-core" / "axe.min.js"
    if not axe.exists():
        unavailable("axe-core is not installed: run npm install")
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.read_text(encoding="utf-8"))
    options = {"resultTypes": ["violations"]} | ({"runOnly": [only]} if only else {})
    found = page.evaluate("options => axe.run(options).then(results => results.violations)", options)
    return {fault["id"]: [node["html"][:200] for node in fault["nodes"]] for fault in found}


def assert_reads_on_a_phone(page):
    """It does not scroll sideways, and axe finds nothing."""
    too_wide = page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth - innerWidth)")
    assert too_wide <= 0, f"{page.url} is {too_wide} px too wide"
    assert accessibility_faults(page) == {}, page.url
