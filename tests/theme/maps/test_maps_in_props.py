"""Maps and pictures stay readable wherever they are put."""

import pytest
from PIL import Image

from browser import browser  # noqa: F401
from maps import with_map
from pdfs import pages_of
from support import FERRY_OUT, FERRY_PATH, STORY_LINE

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
