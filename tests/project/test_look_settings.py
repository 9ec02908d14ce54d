"""`look` and `host` as writers type them, and their faults."""

import pytest

from gravepress.files.fonts import FACES
from support import DRAWING

SHEET = "build/assets/look/stories-from-the-grave.screen.css"
ANTON = next(face for face in FACES if face.family == "Anton").installed.read_bytes()


@pytest.mark.parametrize(
    "settings",
    [
        'look:\n  colours:\n    main: "#006400"',
        "look:\n  colours:\n\n    main: #006400   # as on our stall\n    second: #FD0\npaper: a4",
        "look:\r\n  colours:\r\n    main: #006400\r\n",
        "look:\n  colours: {main: #006400, second: gold}",
        "look: {colors: {second: #fd0, main: #006400}}",
        "look:\n  colours: {main: Dark Green}",
        "look:\n  colours: {main: 006400}",
        "look:\n  colours:\n    main: rgb(0, 100, 0)",
    ],
)
def test_a_colour_is_read_as_it_was_meant(project, settings):
    project.ferry()
    project.write("gravepress.yaml", settings)
    assert project.problems() == []
    project.build(only="html")
    assert "--alarm: #006400;" in project.read(SHEET)


@pytest.mark.parametrize(
    ("line", "at", "rule", "words"),
    [
        ("colours: {second: #fd0, main: darkgren}", "darkgren", "invalid-value", "darkgreen"),
        ("colours: {main: #14532}", "14532", "invalid-value", "six hex digits"),
        ("colours: {main: transparent}", "transparent", "invalid-value", "solid"),
        ("colours: {main: 'red; } body {'}", "'red", "invalid-value", "solid"),
        ("colours: {mian: red}", "mian", "unknown-key", "main"),
        ("fonts: {text: PT Serf}", "PT", "invalid-value", "PT Serif"),
        ("fonts: {text: Folio}", "Folio", "invalid-value", "Kalam"),
        ("fonts: {display: fonts/absent.ttf}", "fonts/", "missing-file", "absent.ttf"),
        ("fonts: {display: fonts/words.ttf}", "fonts/", "invalid-value", "not a font"),
        ("fonts: {display: fonts/half.ttf}", "fonts/", "invalid-value", "not a font"),
        ("fonts: {display: ../outside.ttf}", "../", "outside-project", "outside"),
        ("text_size: 7", "7", "invalid-value", "from 8 to 24"),
        ("text_size: 24.5", "24", "invalid-value", "from 8 to 24"),
        ("text_size: large", "large", "invalid-value", "points"),
        ("odds: some", "some", "invalid-value", "brief"),
    ],
)
def test_a_fault_in_the_look_is_reported_at_its_place(project, line, at, rule, words):
    project.ferry()
    project.write("fonts/words.ttf", "Buy a font.")
    project.write("fonts/half.ttf", ANTON[: len(ANTON) // 2])
    project.write("../outside.ttf", ANTON)
    project.write("gravepress.yaml", f"look:\n  {line}\n")
    [problem] = project.problems()
    assert (problem.rule, problem.file, problem.line, problem.column) == (
        rule,
        "gravepress.yaml",
        2,
        line.index(at) + 3,
    )
    assert words in problem.message + problem.help


@pytest.mark.parametrize(
    ("host", "rule"),
    [
        ("{name: Brine, portrait: absent.png}", "missing-file"),
        ("{name: Brine, portrait: words.png}", "bad-image"),
        ("{portrait: brine.svg}", "missing-key"),
    ],
)
def test_a_fault_in_the_host_is_reported(project, host, rule):
    project.ferry()
    project.write("words.png", "Draw him.")
    project.write("brine.svg", DRAWING)
    project.write("gravepress.yaml", f"title: Tales\nhost: {host}\n")
    assert [(each.rule, each.line) for each in project.problems()] == [(rule, 2)]


def test_no_edit_to_the_look_or_its_files_leaves_anything_stale(project, tmp_path, monkeypatch):
    look = "look: {colours: {main: %s}, fonts: {display: a.ttf, text: b.ttf}}\nhost: {name: Brine, portrait: brine.svg}"
    fonts = {face.file: face.installed.read_bytes() for face in FACES}
    project.ferry()
    project.write("a.ttf", ANTON)
    project.write("b.ttf", fonts["IBMPlexMono-Regular.ttf"])
    project.write("brine.svg", DRAWING)
    project.write("gravepress.yaml", look % "navy")
    project.build(only="html")
    edits = [
        ("gravepress.yaml", look % "teal"),
        ("a.ttf", fonts["AbrilFatface-Regular.ttf"]),
        ("b-bold.ttf", fonts["IBMPlexMono-Bold.ttf"]),
        ("brine.svg", DRAWING.replace("<rect", '<rect fill="red"')),
        ("gravepress.yaml", ""),
    ]
    for number, (path, content) in enumerate(edits):
        before = project.built()
        project.write(path, content)
        project.build(only="html")
        with monkeypatch.context() as patch:
            patch.setenv("GRAVEPRESS_CACHE", str(tmp_path / f"cache-{number}"))
            project.build(only="html", out=tmp_path / f"fresh-{number}")
        assert before != project.built() == project.built(tmp_path / f"fresh-{number}"), path
