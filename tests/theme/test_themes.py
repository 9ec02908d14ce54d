"""A project's own theme: what it can change, and what it cannot reach."""

import http.server
import threading

import pytest

import gravepress
from gravepress.pdf.jobs import PrintJob
from gravepress.pdf.loading import load_typesetter
from pdfs import pages_of, picture_of
from support import DRAWING, FERRY, FERRY_OUT, edited, visible_text

PLAYERS = "mine/stories-from-the-grave/players.html"


@pytest.fixture
def themed(project):
    project.ferry()
    project.write("gravepress.yaml", "theme: mine\n")
    project.write("mine/theme.css", ":root { --accent: #006400; }")
    return project


@pytest.fixture
def server():
    """A server of our own on loopback, which remembers what it was asked for."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}", asked
        listening.shutdown()


def test_a_style_sheet_is_added_last_and_a_template_is_replaced_alone(themed):
    themed.write(PLAYERS, "{% extends 'layout.html' %}{% block main %}Only {{ edition.about.title }}{% endblock %}")
    themed.build(only="html")
    keeper = themed.read(f"{FERRY_OUT}/keeper.html")
    assert keeper.index("assets/pulp.screen.css") < keeper.index("assets/theme.css")
    assert "Run Sheet" in keeper
    assert "Only The Last Ferry" in visible_text(themed.read(f"{FERRY_OUT}/players.html"))


def test_the_built_in_templates_give_the_same_pages_in_the_sandbox(themed):
    def pages():
        themed.build(only="html")
        return {path: path.read_bytes() for path in (themed.root / "build").rglob("*.html")}

    outside = pages()
    themed.write("mine/unused.html", "")
    assert pages() == outside


@pytest.mark.parametrize(
    ("path", "text", "rule"),
    [
        ("mine/a.css", "\np { background: url(SERVER/a.png); }", "outside-project"),
        ("mine/a.css", "\n@import 'SERVER/a.css';", "outside-project"),
        ("mine/a.css", "\np { background: url('../../outside.svg'); }", "outside-project"),
        ("mine/a.css", "\n@font-face { src: \\75rl(file:OUTSIDE); }", "outside-project"),
        ("mine/a.css", "\np { background: url(art/absent.svg); }", "missing-file"),
        (PLAYERS, "\n<img src='SERVER/a.png'>", "outside-project"),
        (PLAYERS, "\n<style>@import url(SERVER/a.css);</style>", "outside-project"),
        (PLAYERS, "\n{% include '../../outside.svg' %}", "missing-file"),
        (PLAYERS, "\n{{ edition.__class__.__init__.__globals__ }}", "invalid-value"),
        (PLAYERS, "\n{{ edition.content.supporting_characters }}", "invalid-value"),
        (PLAYERS, "\n{% if %}", "invalid-value"),
    ],
)
def test_a_fault_in_a_theme_is_reported_at_its_line(themed, server, path, text, rule):
    outside = themed.write("../outside.svg", DRAWING)
    themed.write(path, text.replace("SERVER", server[0]).replace("OUTSIDE", str(outside)))
    result = gravepress.build(only="html")
    assert [(each.rule, each.file, each.line) for each in result.diagnostics] == [(rule, path, 2)]
    assert (result.ok, server[1], (themed.root / "build").exists()) == (False, [], False)


def test_a_theme_cannot_be_or_link_to_anything_outside(themed):
    outside = themed.write("../elsewhere/theme.css", "p {}")
    (themed.root / "mine/linked.css").symlink_to(outside)
    assert [each.rule for each in gravepress.build(only="html").diagnostics] == ["outside-project"]
    themed.write("gravepress.yaml", "theme: ../elsewhere\n")
    assert [each.rule for each in gravepress.build(only="html").diagnostics] == ["outside-project"]


def test_the_typesetter_itself_reaches_neither_disk_nor_network(tmp_path, server):
    sheet = tmp_path / "outside.css"
    sheet.write_text("p::after { content: 'zqleaked'; }")
    html = f"<html lang=en><link rel=stylesheet href='{sheet.as_uri()}'><p>Plain<img alt=a src='{server[0]}/a.png'>"
    printed = load_typesetter()(PrintJob("a.pdf", html, {}))
    assert "zqleaked" not in pages_of(printed.content)[0].text
    assert (server[1], len(printed.flaws.warnings)) == ([], 2)


def test_an_unknown_theme_on_the_command_line_is_a_wrong_call(project):
    project.ferry()
    result = project.run("build", "--theme", "plup")
    assert (result.exit_code, "pulp" in result.stderr) == (2, True)


def test_ink_saver_has_no_colour_and_little_ink(project):
    project.ferry()
    for file in (file for file in project.print_ferry(theme="ink-saver").files if file.pages):
        for number in range(1, file.pages + 1):
            picture = picture_of(project.root / "build" / file.path, number)
            colours = picture.getcolors(100_000)
            assert all(max(colour) - min(colour) < 12 for _, colour in colours), (file.path, number)
            assert (
                sum(count * (255 - colour[0]) for count, colour in colours) < 0.1 * 255 * picture.width * picture.height
            )


def test_a_drawn_cover_follows_the_frame_and_slug_and_nothing_else(project):
    def covers():
        files = project.build(only="html").files
        return {file.path.split("/")[1]: file.sha256 for file in files if file.kind == "image" and file.source}

    project.ferry()
    project.write("installments/another.md", FERRY)
    first = covers()
    assert first["another"] != first["the-last-ferry"]
    project.ferry(("title: The Last Ferry", "title: Retitled"))
    project.write("installments/another.md", edited(FERRY, ("hapless", "the item")))
    assert covers()["the-last-ferry"] == first["the-last-ferry"]
    assert covers()["another"] != first["another"]
