"""Handouts as pictures to send, and the links that lead to them."""

import pytest
from PIL import Image

from gravepress.core import limits
from support import FERRY, FERRY_OUT, FERRY_PATH, visible_text

pytestmark = pytest.mark.slow

TICKET, LOG = (f"{FERRY_OUT}/handouts/{name}.png" for name in ("the-ticket", "the-log"))
SAVE = "Save as picture"


def build(project, **options):
    return {each.path: each for each in project.build(FERRY_PATH, **{"paper": "letter"} | options).files}


def with_handout(project, heading, words):
    project.write(FERRY_PATH, f"{FERRY}\n## {heading}\n\n{words}\n")


def test_each_handout_is_a_picture_of_itself_alone_with_a_link_beside_it(project):
    project.ferry()
    entry = build(project)[TICKET.removeprefix("build/")]
    assert (entry.kind, entry.audience, entry.paper, entry.pages) == ("handout-picture", "handout", None, None)
    with Image.open(project.root / TICKET) as picture:
        assert picture.width == pytest.approx(1200, abs=2)
        assert 300 < picture.height < 900
        assert picture.convert("L").getextrema()[0] < 60
    for page in ("keeper.html", "handouts/the-ticket.html"):
        assert 'handouts/the-ticket.png" download' in project.read(f"{FERRY_OUT}/{page}")
    assert "the-ticket" not in project.read(f"{FERRY_OUT}/index.html") + project.read("build/index.html")

    before = project.built()
    project.ferry(("Twelve embarked", "Thirteen embarked"))
    build(project)
    assert [name for name, was in before.items() if name[-4:] == ".png" and project.built()[name] != was] == [LOG[6:]]


def test_a_build_of_pages_links_only_to_pictures_that_are_there_and_current(project):
    project.ferry()
    build(project, only="html")
    assert SAVE not in project.read(f"{FERRY_OUT}/keeper.html")
    build(project)
    project.ferry(("Twelve embarked", "Thirteen embarked"))
    build(project, only="html")
    assert ((project.root / TICKET).exists(), (project.root / LOG).exists()) == (True, False)
    assert visible_text(project.read(f"{FERRY_OUT}/keeper.html")).count(SAVE) == 1


def test_a_long_handout_is_one_tall_picture_and_one_past_the_limit_has_none(project):
    with_handout(project, "Handout (letter): The Will", "Nothing.\n\n" * 700)
    build(project)
    with Image.open(project.root / FERRY_OUT / "handouts/the-will.png") as picture:
        assert 15_000 < picture.height <= limits.PICTURE_OF_A_HANDOUT_PIXELS
    with_handout(project, "Handout (letter): The Will", "Nothing at all. " * 501)
    assert f"{FERRY_OUT[6:]}/handouts/the-will.png" not in build(project)
    assert SAVE not in project.read(f"{FERRY_OUT}/handouts/the-will.html")
