"""A stranger's source is refused past each limit, reads nothing outside the project, and makes no request."""

import base64
import io
import os
import socket

import PIL.Image
import pytest

import gravepress
from gravepress.core import limits
from marking import assert_fault, front, handout, roll, story, title, wim
from support import DRAWING, FERRY, FERRY_PATH


def picture(size=(4, 4)):
    saved = io.BytesIO()
    PIL.Image.new("1", size).save(saved, "PNG")
    return saved.getvalue()


def drawing(inside):
    return DRAWING.replace("<rect", f"{inside}<rect").replace("<svg", '<svg xmlns:x="http://www.w3.org/1999/xlink"')


def special_rules(total):
    rule = "\n  - {{name: {}, text: Cold., rating_modifier: {{one: -{}}}}}"
    return front("special_rules:" + rule.format("Frost", 1) + rule.format("Ice", total - 1))


@pytest.mark.parametrize(
    ("edit", "most"),
    [
        # The front matter itself is the first level.
        (lambda n: front("x-a: " + "[" * (n - 1) + "]" * (n - 1)), 50),
        (lambda n: front("x-a:\n" + "- " * (n - 1) + "a"), 50),
        (lambda n: front("x-a: &a " + "[" * 30 + "]" * 30 + "\nx-b: " + "[" * (n - 31) + "*a" + "]" * (n - 31)), 50),
        (lambda n: story(">" * n + " Deep."), 50),
        (lambda n: story("- " * n + "Deep."), 50),
        (lambda n: story("".join(f"{'  ' * level}- Deep.\n" for level in range(n))), 50),
        (lambda n: story("<u>" * n + "Deep."), 50),
        (lambda n: front(f"x-a: &a [{'a,' * 999}]\nx-b: [{'*a,' * (n - 1)}]"), 99),
        (lambda n: front(f"x-a: &a {'a' * 99_000}\nx-b: [{'*a,' * n}]"), 20),
        (lambda n: ("rating: 1", f"rating: {n}"), 100),
        (lambda n: ("B2", f"B{n}"), 100),
        (lambda n: wim(f"enhancements: {{guts: -{n}}}"), 100),
        (lambda n: roll(f"trait: guts\nagainst: Deckhand\ncount: {n}"), 100),
        (lambda n: roll(f"trait: guts\nbenefits: {{Rope: 1, Luck: {n - 1}}}"), 100),
        (special_rules, 100),
        (lambda n: front("special_rules:" + "".join(f"\n- {{name: R{i}, text: Cold.}}" for i in range(n))), 100),
        (lambda n: story(f"| {n}d6 | Rats |\n|---|---|\n| 1+ | Many |"), 100),
    ],
)
def test_a_limit_is_reached_and_then_passed(project, edit, most):
    project.ferry(edit(most))
    assert project.rules() == []
    project.ferry(edit(most + 1))
    assert project.rules() == ["limit"]


@pytest.mark.parametrize(
    "edit",
    [
        title("[" * 5_000 + "]" * 5_000),
        front("x-a: [" + "a," * 100_000 + "]"),
        roll("trait: guts\nx-a: " + "{a: " * 60 + "}" * 60),
        ("rating: 1", "rating: " + "9" * 5_000),
        story("> # a\nb\n" * 1_000),
        story("|a" * 300 + "|\n" + "|-" * 300 + "|\n" + "|a|\n" * 300),
    ],
    ids=["brackets", "values", "roll", "digits", "quotes", "cells"],
)
def test_far_past_a_limit(project, edit):
    project.ferry(edit)
    assert project.rules() == ["limit"]


@pytest.mark.parametrize("text", ["- " * 60, f"```\n{'>' * 60}\n```"])
def test_a_ruled_line_is_not_nesting(project, text):
    project.ferry(story(text))
    assert project.rules() == []


@pytest.mark.parametrize(("extra", "rules"), [(0, []), (1, ["limit"])])
def test_the_size_of_a_source(project, extra, rules):
    project.write(FERRY_PATH, f"{FERRY}%%".encode().ljust(2_000_000 - 2 + extra, b"a") + b"%%")
    assert project.rules() == rules


@pytest.mark.parametrize(("extra", "rules"), [(0, []), (1, ["limit"])])
def test_the_size_of_an_image(project, extra, rules):
    project.ferry(story("![A map](map.png)"))
    os.truncate(project.write("installments/map.png", picture()), 50_000_000 + extra)
    assert project.rules() == rules


def test_the_pixels_of_an_image(project, monkeypatch):
    project.ferry(story("![A map](map.png)"))
    project.write("installments/map.png", picture((10_000, 10_001)))
    assert project.rules() == ["limit"]
    # Scaling a picture of the real limit's size takes several seconds.
    monkeypatch.setattr(limits, "IMAGE_PIXELS", 16)
    project.write("installments/map.png", picture((4, 4)))
    assert project.rules() == []


@pytest.mark.parametrize(
    "typed",
    ["![A](art/old map.png)", "![A](<art/old map.png>)", '![A](art\\old%20map.png "B")', "![[art/old map.png|A]]"],
)
def test_an_image_is_found_however_its_path_is_typed(project, typed):
    project.write("installments/art/old map.png", picture())
    project.ferry(story(typed))
    assert project.rules() == []
    assert project.export()["sections"][4]["text"].startswith("![A](")


@pytest.mark.parametrize(
    ("rule", "name", "content"),
    [
        ("bad-image", "map.png", b"password"),
        ("bad-image", "map.png", picture((400, 400))[:60]),
        ("bad-image", "map.svg", "<html/>"),
        ("bad-image", "map.svg", '<!DOCTYPE svg [<!ENTITY a SYSTEM "../../secret.png">]><svg>&a;</svg>'),
        ("missing-file", "MAP.png", None),
    ],
)
def test_an_image_must_be_one(project, monkeypatch, rule, name, content):
    # As it is once a PDF has been made.
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)
    if content:
        project.write(f"installments/{name}", content)
    assert_fault(project, rule, story(f"‸![A map]({name})"))


@pytest.fixture
def secret(project):
    """A good image outside the project, with links that lead to it."""
    file = project.write("../secret.png", picture()).resolve()
    project.write(".private/secret.png", picture())
    links = {"link.png": file, "_folder": file.parent, "hidden.png": "../.private/secret.png", "_loop": "_loop"}
    for name, target in links.items():
        (project.root / "installments" / name).symlink_to(target)
    return file


@pytest.mark.parametrize(
    "path",
    [
        *("../../secret.png", "..\\..\\secret.png", "%2E%2E/%2E%2E/secret.png", "{}", "file://{}", "FILE:{}"),
        *("link.png", "_folder/secret.png", "_loop/../link.png", "../.private/secret.png", "hidden.png"),
    ],
)
def test_no_image_comes_from_outside(project, secret, path):
    assert_fault(project, "outside-project", story(f"‸![A map]({path.format(secret)})"))
    assert_fault(project, "outside-project", front(f"cover: ‸'{path.format(secret)}'"))


@pytest.mark.parametrize("name", ["installments/a.md", "installments/more", "gravepress.yaml"])
def test_no_source_comes_from_outside(project, name):
    outside = project.write("../elsewhere/a.md", "hushed: 1")
    (project.root / name).symlink_to(outside if "." in name else outside.parent)
    assert project.rules() == ["outside-project"]
    assert "hushed" not in project.run("check").stdout


REFERENCES = [
    '<image href="{}"/>',
    '<use x:href="{}#a"/>',
    '<g fill="url({})"/>',
    "<g style=\"fill: \\75rl('{}')\"/>",
    '<style>@import "{}";</style>',
    "<style>@font-face {{ src: url({}) }}</style>",
]


@pytest.mark.parametrize("inside", REFERENCES)
def test_a_drawing_loads_nothing(project, secret, inside):
    project.write("installments/map.svg", drawing(inside.format(secret)))
    assert_fault(project, "outside-project", story("‸![A map](map.svg)"))


@pytest.mark.parametrize("media", ["image/svg+xml", "font/ttf", "image/png"])
def test_a_drawing_cannot_carry_another(project, secret, media):
    inner = base64.b64encode(drawing(f'<image href="{secret}"/>').encode()).decode()
    project.write("installments/map.svg", drawing(f'<image href="data:{media};base64,{inner}"/>'))
    assert_fault(project, "bad-image" if "png" in media else "outside-project", story("‸![A map](map.svg)"))


def test_a_source_makes_no_request(project):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        for number, inside in enumerate(REFERENCES):
            project.write(f"installments/{number}.svg", drawing(inside.format(address)))
        images = [address, address.removeprefix("http:"), *(f"{number}.svg" for number in range(len(REFERENCES)))]
        project.ferry(story("\n".join(f"![A map]({each})" for each in images)), front(f"cover: {address}"))
        assert project.rules() == ["outside-project"] * (len(images) + 1)

        project.write("installments/0.svg", f'<?xml-stylesheet href="{address}"?>' + drawing(f'<a href="{address}"/>'))
        project.ferry(story(f'![A map](0.svg) [a]({address}) <img src="{address}"> <link href="{address}">'))
        assert gravepress.build(project.root, only="html").ok

        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    "edits",
    [
        [handout("> [!keeper]\nhushed, without its mark")],
        [handout("> [!note]\n> Shown.\n> [!GK] hushed\n> [!note]\n> hushed")],
        [handout("- Item\n  > [!secret]-\n  > hushed")],
        [handout("> [!keeper]\n> Mark.[^1]\n\n[^1]: hushed")],
        [wim("private: |\n  Shown.\n  > [!gm]\n  > hushed")],
        [("too many.", "too many. <!-- hushed -->")],
        [front("x-plan: hushed\ntags: [hushed]")],
    ],
)
def test_what_is_hidden_reaches_no_player(project, edits):
    project.ferry(*edits)
    for audience in ("public", "players", "handout"):
        assert "hushed" not in str(project.export("--audience", audience))


def test_a_footnote_at_the_end_of_the_file_does_not_get_onto_a_sheet(project):
    project.ferry(("far shore.", "far shore.[^1]"), ("figures agree.\n", "figures agree.\n\n[^1]: hushed\n"))
    assert "hushed" in str(project.export())
    assert "hushed" not in str(project.export("--audience", "players"))
