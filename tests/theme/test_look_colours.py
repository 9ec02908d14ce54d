"""`look.colours`, and the variables of a project's own theme."""

import colorsys
import itertools
import re
import shutil

import pytest

from browser import accessibility_faults, browser, open_page  # noqa: F401
from gravepress.core.colours import contrast, read_colour
from gravepress.core.problems import Log
from gravepress.plugins.registry import installed_games
from gravepress.project.look import Look
from gravepress.project.theme_choice import ThemeChoice
from gravepress.theme.layers import load_layers
from gravepress.theme.looks import StyledLayers
from gravepress.theme.variables import page_variables
from pdfs import picture_of
from support import DRAWING, EXAMPLES, FERRY_OUT

pytestmark = pytest.mark.slow

GAMES = list(installed_games())
KEEPER = f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf"
RED, YELLOW = (0xC8, 0x16, 0x1D), (0xFF, 0xD2, 0x1F)
SWEEP = ["#000000", "#ffffff", "#777777"] + [
    "#" + bytes(round(255 * each) for each in colorsys.hls_to_rgb(hue / 6 + 0.02, light, 0.9)).hex()
    for hue, light in itertools.product(range(6), (0.15, 0.35, 0.5, 0.85))
]
# Text, and what it is printed on.
PAIRS = [
    *itertools.product(("ink", "faint", "accent"), ("paper", "caption", "tint")),
    *((f"on-{name}", name) for name in ("band", "alarm", "caption")),
]
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")


def colours_on(path, number):
    picture = picture_of(path, number, scale=1.5)
    return {colour for count, colour in picture.getcolors(10**7) if count > 40}


def ferry_with_a_plain_cover(project):
    """The drawn one has reds and yellows of its own."""
    project.write("installments/plain.svg", DRAWING)
    project.ferry(("title: The Last Ferry", "title: The Last Ferry\ncover: plain.svg"))


def looks():
    yield from ({name: colour} for name in ("main", "second", "boxes") for colour in SWEEP)
    for shift in (0, 5, 14):
        for number, main in enumerate(SWEEP):
            yield {"main": main, "second": SWEEP[number - shift], "boxes": SWEEP[(number + 2 * shift) % len(SWEEP)]}


def resolved(value, variables):
    while found := re.match(r"var\(--([\w-]+)(?:, (#\w+|var\([^()]*\)))?\)", value):
        value = variables.get(found[1]) or found[2] or "unset"
    return read_colour(value.split()[0])


def filled_rules(texts):
    """Each rule that sets both a fill and the colour of the words on it."""
    for selector, body in _RULE.findall("".join(texts)):
        fill, words = re.search(r"background(?:-color)?: ([^;]+)", body), re.search(r"(?<!-)color: ([^;]+)", body)
        if fill and words:
            yield selector.strip(), words[1], fill[1]


@pytest.mark.parametrize("theme", ["pulp", "ink-saver"])
def test_words_can_be_read_whatever_the_colours(theme):
    layers = load_layers(ThemeChoice(theme), installed_games().values(), None, Log())
    faults, rules = [], {}
    for colours in looks():
        styled = StyledLayers(layers, Look(colours=colours), GAMES)
        for game in GAMES:
            texts = [styled.files[name].source.text for name in styled.styles(game, "screen")]
            if game not in rules:
                rules[game] = [*filled_rules(texts), *((a, f"var(--{a})", f"var(--{b})") for a, b in PAIRS)]
            light = page_variables(texts, "screen")
            for variables in (light, light | page_variables(texts, "screen", dark=True)):
                for where, words, fill in rules[game]:
                    pair = resolved(words, variables), resolved(fill, variables)
                    if all(pair) and contrast(*pair) < 4.5:
                        faults.append((colours, game, where, words, fill, pair))
    assert not faults, "\n".join(map(str, faults[:10]))


@pytest.mark.parametrize(
    "colours",
    [
        "{main: gold, second: white, boxes: black}",
        "{main: '#14532d', second: navy, boxes: '#ecfdf5'}",
        "{main: '#808080', second: '#808080'}",
    ],
)
def test_a_browser_finds_no_faint_words_in_any_game(project, open_page, colours):  # noqa: F811
    for example in EXAMPLES.iterdir():
        shutil.copy(example, project.root / "installments")
    project.write("gravepress.yaml", f"look: {{colours: {colours}}}")
    project.build(only="html")
    site = project.root / "build"
    for file in (site / "index.html", *site.glob("library/*/keeper.html"), site / "library/the-last-ferry/play.html"):
        page = open_page(file)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert accessibility_faults(page, only="color-contrast") == {}, (file, scheme)


def test_the_cover_and_the_pages_are_printed_in_the_three_colours(project):
    ferry_with_a_plain_cover(project)
    project.write("gravepress.yaml", "look:\n  colours: {main: '#14532d', second: aqua, boxes: '#ecfdf5'}")
    project.print_ferry()
    top = picture_of(project.root / KEEPER, 1, scale=1.5).crop((0, 0, 918, 290))
    banner = {colour for count, colour in top.getcolors(10**7) if count > 40}
    assert {(0x14, 0x53, 0x2D), (0, 255, 255)} <= banner
    inside = set().union(*(colours_on(project.root / KEEPER, number) for number in (2, 3, 4)))
    assert {(0x14, 0x53, 0x2D), (0, 255, 255), (0xEC, 0xFD, 0xF5)} <= inside
    assert not {RED, YELLOW, (0x7D, 0x0B, 0x10)} & (inside | banner)


@pytest.mark.parametrize("sheet", ["theme.css", "theme.print.css", "stories-from-the-grave/theme.css"])
def test_a_themes_variables_reach_the_banner_and_its_drips_and_win_over_the_look(project, sheet):
    ferry_with_a_plain_cover(project)
    project.write("gravepress.yaml", "theme: mine\nlook: {colours: {main: '#14532d', second: aqua}}")
    project.write(f"mine/{sheet}", ":root { --sea: navy; --alarm: var(--sea); --on-band: #fed; }")
    project.print_ferry()
    top = picture_of(project.root / KEEPER, 1, scale=1.5).crop((0, 0, 918, 290))
    banner = {colour for count, colour in top.getcolors(10**7) if count > 40}
    assert {(0, 0, 128), (255, 238, 221)} <= banner
    assert not {RED, YELLOW, (0x14, 0x53, 0x2D), (0, 255, 255)} & banner


def test_an_old_copy_of_the_themes_style_sheet_keeps_the_drips_that_match_its_banner(project):
    project.ferry()
    project.write("gravepress.yaml", "theme: mine")
    project.write("mine/pulp.css", ":root { --alarm: navy; } .splash-head { background: #c8161d; }")
    project.build(only="html")
    assert "#c8161d" in project.read("build/assets/art/drips.svg")


def test_a_project_without_a_look_has_no_file_of_one(project):
    project.ferry()
    project.build(only="html")
    assert [path for path in project.built() if re.search(r"look[-/]|toml", path)] == []
