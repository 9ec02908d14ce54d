"""Maps and pictures stay readable wherever they are put."""

import pytest
from PIL import Image

from browser import browser  # noqa: F401
from maps import FERRY_MAP, with_map
from pdfs import pages_of
from support import FERRY_OUT, FERRY_PATH, STORY_LINE

pytestmark = pytest.mark.slow

IN_A_HANDOUT = "We cannot put in until the figures agree."


def test_in_a_handout_rooms_and_labels_cover_what_is_under_them(project, browser):  # noqa: F811
    with_map(project, ("handout: true\n", ""), at=IN_A_HANDOUT)
    project.build(only="html")
    pages = (project.root / FERRY_OUT / "handouts").glob("*.html")
    page = browser.new_page()
    page.goto(next(each for each in pages if "map-room" in each.read_text()).as_uri())
    fills = page.eval_on_selector_all(".map-room, .map-plate", "all => all.map(each => getComputedStyle(each).fill)")
    assert set(fills) == {"rgb(255, 255, 255)"}


def test_large_print_does_not_shrink_the_players_copy(project):
    more = "".join(f"\n  - {{name: Cabin {number}}}" for number in range(9))
    with_map(project, ("45]}", f"45]}}{more}"))
    widths = []
    for look in ("", "look: {text_size: 18}"):
        project.write("gravepress.yaml", f"title: Tales\n{look}\n")
        project.print_ferry()
        pages = pages_of(project.root / FERRY_OUT / "the-last-ferry-handouts-letter.pdf")
        widths += [word.right - word.left for page in pages for word in page.words if "ladder" in word.text]
    usual, large = widths
    assert large >= usual - 0.1


@pytest.mark.parametrize("side", ["left", "right"])
def test_tall_pictures_keep_to_the_margin_and_to_the_screen(project, browser, side):  # noqa: F811
    Image.new("RGB", (200, 2000)).save(project.root / "installments/tall.png")
    tall = f'{STORY_LINE}\n\n![A](tall.png "Mast"){{.{side} width=20px}}\nWords.\n'
    project.ferry((STORY_LINE, tall), ("A piano tuner", "A ![B](tall.png) piano tuner"))
    project.build(only="html")
    page = browser.new_page(viewport={"width": 390, "height": 700})
    page.goto((project.root / FERRY_OUT / "keeper.html").as_uri())
    edges = page.eval_on_selector_all(".figure, .figure img", f"all => all.map(e => e.getBoundingClientRect().{side})")
    assert edges[0] == pytest.approx(edges[1], abs=1)
    for name in ("keeper.html", "players.html"):
        page.goto((project.root / FERRY_OUT / name).as_uri())
        assert page.locator("img[alt=B]").first.bounding_box()["height"] < 500


def test_only_the_file_that_prints_coarsely_is_blamed(project):
    for name, colour in (("small", "red"), ("large", "blue")):
        Image.new("RGB", (600, 400), colour).save(project.root / f"installments/{name}.png")
    project.ferry((STORY_LINE, f"{STORY_LINE}\n\n![A](small.png){{width=1in}}\n\n![B](large.png){{.wide}}\n"))
    (found,) = [each for each in project.print_ferry().diagnostics if each.rule == "low-resolution"]
    assert "large.png" in project.read(FERRY_PATH).splitlines()[found.line - 1]


@pytest.mark.parametrize(("braces", "blamed"), [("{.wide}", ["cover", ".wide"]), ("{width=1in}", ["cover"])])
def test_only_the_use_of_a_file_that_prints_coarsely_is_blamed(project, braces, blamed):
    Image.new("RGB", (600, 400), "red").save(project.root / "installments/a.png")
    project.ferry(
        (STORY_LINE, f"{STORY_LINE}\n\n![A](a.png){{.left}}\nWords.\n\n![A](a.png){braces}\n"),
        ("    background: A piano tuner", "    portrait: a.png\n    background: A piano tuner"),
        ("\nblurb:", "\ncover: a.png\nblurb:"),
    )
    lines = project.read(FERRY_PATH).splitlines()
    found = [lines[each.line - 1] for each in project.print_ferry().diagnostics if each.rule == "low-resolution"]
    assert all(word in line for word, line in zip(blamed, found, strict=True))


def heights_of(project, edition, word):
    pages = pages_of(project.root / FERRY_OUT / f"the-last-ferry-{edition}-letter.pdf")
    return [each.bottom - each.top for page in pages for each in page.words if each.text == word]


def test_a_map_on_a_sheet_can_be_read(project):
    places = "".join(f"\n        - {{name: Cabin {n}, leads_to: {{Cabin {(n + 1) % 12}: hatch}}}}" for n in range(12))
    background = "A piano tuner carrying his late brother's ashes to the far shore."
    project.ferry((background, f"|\n      ```map\n      places:{places}\n      ```"))
    project.print_ferry()
    assert min(heights_of(project, "players", "hatch")) > 5


@pytest.mark.parametrize(("count", "sentences"), [(10, 40), (30, 25)])
def test_a_large_map_in_a_long_background_keeps_the_sheet_to_its_page(project, count, sentences):
    places = "".join(f"\n        - {{name: Cabin {n}, leads_to: [Cabin {(n + 1) % count}]}}" for n in range(count))
    words = "You tuned every piano on the far shore. " * sentences
    background = "A piano tuner carrying his late brother's ashes to the far shore."
    project.ferry((background, f"|\n      {words}\n\n      ```map\n      places:{places}\n      ```"))
    assert "overflow" not in [each.rule for each in project.print_ferry().diagnostics]
    pages = pages_of(project.root / FERRY_OUT / "the-last-ferry-players-letter.pdf")
    assert ["GRAVE TOKENS COLLECTED" in page.text for page in pages if "Cabin 9" in page.text] == [True]


def test_a_wide_map_in_a_letter_is_lettered_no_smaller(project):
    project.ferry()
    fence = FERRY_MAP.replace("handout: true", "wide: true")
    project.write(FERRY_PATH, project.read(FERRY_PATH) + f"\n## Handout (letter): Away\n\n{fence}")
    project.print_ferry()
    assert min(heights_of(project, "handouts", "ladder")) > 8


def test_on_a_dark_screen_lines_over_a_picture_stay_dark_and_a_credit_is_not_indented(project, browser):  # noqa: F811
    Image.new("RGB", (900, 600), "white").save(project.root / "installments/a.png")
    fence = FERRY_MAP.replace("handout: true", "image: a.png\ncredit: Gravepress")
    project.ferry((STORY_LINE, f"{STORY_LINE}\n\n{fence}"))
    project.write(FERRY_PATH, project.read(FERRY_PATH) + f"\n## Handout (newspaper): News\n\n{fence}")
    project.build(only="html")
    page = browser.new_page(color_scheme="dark")
    page.goto((project.root / FERRY_OUT / "keeper.html").as_uri())
    assert page.eval_on_selector(".map-casing", "each => getComputedStyle(each).stroke") == "rgb(255, 255, 255)"
    page.goto((project.root / FERRY_OUT / "handouts/news.html").as_uri())
    assert page.eval_on_selector(".map-credit", "each => getComputedStyle(each).textIndent") == "0px"


def test_a_short_letter_with_a_long_map_is_one_page(project):
    places = "".join(f"  - {{name: Cabin {n}, leads_to: [Cabin {n + 1}]}}\n" for n in range(9)) + "  - name: Cabin 9\n"
    project.ferry()
    letter = f"\n## Handout (letter): Away\n\nDear Zebra,\n\n```map\nplaces:\n{places}```\n\nYours, Yak\n"
    project.write(FERRY_PATH, project.read(FERRY_PATH) + letter)
    project.print_ferry()
    pages = pages_of(project.root / FERRY_OUT / "the-last-ferry-handouts-letter.pdf")
    assert any("Zebra" in page.text and "Yak" in page.text for page in pages)
