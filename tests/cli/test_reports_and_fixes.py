"""What `check` prints, and what `--fix` changes."""

import io
import json
import sys

import pytest

from gravepress.cli.reports import report
from gravepress.project.discovery import find_projects
from gravepress.publish.checking import check_projects
from marking import front, handout, roll, skull, story, title
from support import FERRY, FERRY_PATH, edited


def test_text_shows_the_line_a_caret_and_a_next_step(project):
    project.ferry(("tongue: -1, guts: 1", "tongue: 0, guts: 0"))
    result = project.run("check")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:4] == [
        f"{FERRY_PATH}:14:13: error: Odile Marsh's Traits are 2, 0, 0, 0, which is not one of the three options"
        " [trait-options]",
        "   14 |     traits: {flesh: 0, brains: 2, tongue: 0, guts: 0}",
        "      |             " + "^" * 41,
        "  help: the nearest is Option A (2, 1, 0, -1): raise Guts to 1 and lower Tongue to -1",
    ]


@pytest.mark.parametrize(("before", "width"), [("夜夜", 4), ("e\u0301", 1), ("a\tb", 3), ("word " * 500, 29)])
def test_the_caret_stands_under_the_value(project, before, width):
    project.ferry(story(f"{before}[[Nobody]]"))
    assert project.run("check").stdout.splitlines()[2] == "      | " + " " * (width + 2) + "^" * 6


def test_json(project):
    project.ferry(("hapless", "hapeless"))
    said = {"message": "there is no Story Frame “hapeless”", "help": "did you mean “Hapless”?"}
    expected = {"rule": "unknown-frame", "severity": "error", "file": FERRY_PATH, "line": 3, "column": 8} | said
    expected |= {"end_line": 3, "end_column": 16}
    assert json.loads(project.run("check", "--format", "json").stdout) == {"format": 1, "diagnostics": [expected]}


def test_a_source_cannot_write_its_own_annotation(project):
    project.write("installments/a,b::c.md", edited(FERRY, ("hapless", '"x%0A\\n::error::y"')))
    [line] = project.run("check", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=installments/a%2Cb%3A%3Ac.md,line=3,col=8,title=unknown-frame::")
    assert "“x%250A ::error::y”" in line


@pytest.mark.parametrize("format", ["text", "github"])
def test_a_source_cannot_steer_the_terminal(project, format):
    project.write("installments/a\x07.md", edited(FERRY, ("hapless", '"\\e]0;x\\a\x9b\u202e"')))
    output = project.run("check", "--format", format).stdout
    assert "unknown-frame" in output
    assert not set(output) & set("\x1b\x07\x9b\u202e")


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_is_for_a_terminal_that_wants_it(project, monkeypatch, terminal, no_color, coloured):
    project.ferry(story("TODO"))
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    report(check_projects(find_projects([])).findings, "text")
    assert "placeholder" in stream.getvalue()
    assert ("\x1b[" in stream.getvalue()) == coloured


@pytest.mark.parametrize(("edit", "codes"), [(story("TODO"), (0, 1)), (("hapless", "revenge"), (0, 0))])
def test_strict_fails_on_a_warning_but_not_on_a_note(project, edit, codes):
    project.ferry(edit)
    assert (project.run("check").exit_code, project.run("check", "--strict").exit_code) == codes


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        (title("Cabin #9  # mine"), title('"Cabin #9"  # mine')),
        (title('"It\'s" over: now'), title("'\"It''s\" over: now'")),
        (title("C:\\ is: full"), title("'C:\\ is: full'")),
        (skull("+1 if she says: door #3"), skull('"+1 if she says: door #3"')),
        (front("mintes: 60 # or so"), front("minutes: 60 # or so")),
        (front("ignore: [sumary-length]"), front("ignore: [summary-length]")),
        (("hapless", "hapeless"), ("hapless", "Hapless")),
        (("(ticket)", "(tiket)"), ("(ticket)", "(ticket)")),
        (story("Ask [[Deckhnad|him]] %% why %% now."), story("Ask [[Deckhand|him]] %% why %% now.")),
        (story("> Ask\n> [[Odille]]."), story("> Ask\n> [[Odile]].")),
        (story("Ask [[Odile Marhs]]."), story("Ask [[Odile Marsh]].")),
        (story("Ask the [[Drowned Pilto]]."), story("Ask the [[Drowned Pilot]].")),
        (roll("triat: flesh or gutss"), roll("trait: flesh or Guts")),
        (
            roll("trait: guts\nfailure: [[Deckhnd]] says: no,\n  twice"),
            roll('trait: guts\nfailure: "[[Deckhand]] says: no,\n  twice"'),
        ),
        (
            story("> ```roll\n> goal: Go: now\n> trait: guts\n> ```"),
            story('> ```roll\n> goal: "Go: now"\n> trait: guts\n> ```'),
        ),
        (story("Ask [[Nobody]]."), story("Ask [[Nobody]].")),
        (story("See [[Act Ten]]."), story("See [[Act Ten]].")),
        (handout("> [!keepr]\n> Forged."), handout("> [!keepr]\n> Forged.")),
    ],
)
def test_fix_makes_this_change_and_no_other(project, wrong, right):
    file = project.ferry(wrong)
    for _ in range(2):
        project.run("check", "--fix")
        assert file.read_bytes().decode() == edited(FERRY, right)


@pytest.mark.parametrize(
    ("codec", "mark", "end"),
    [("utf-8", "\ufeff", "\r\n"), ("utf-16-le", "\ufeff", "\r\n"), ("utf-16-be", "", "\r"), ("cp1252", "", "\n")],
)
def test_fix_keeps_the_encoding_the_mark_and_mixed_line_ends(project, codec, mark, end):
    def saved(*edits):
        return (mark + edited(FERRY, *edits).replace("\n", end, 30)).encode(codec)

    file = project.write(FERRY_PATH, saved(title("Café: “Noir”"), story("½ [[Deckhnad]]")))
    file.chmod(0o640)
    assert project.run("check", "--fix").exit_code == 0
    assert file.read_bytes() == saved(title('"Café: “Noir”"'), story("½ [[Deckhand]]"))
    assert file.stat().st_mode & 0o777 == 0o640


def test_fix_mends_the_settings_and_leaves_other_sources_alone(project):
    project.write("gravepress.yaml", "titel: Tales # ours\n")
    project.ferry()
    other = project.write("installments/other.md", edited(FERRY, title("A: B")))
    project.run("check", "--fix", FERRY_PATH)
    assert project.read("gravepress.yaml") == "title: Tales # ours\n"
    assert "title: A: B\n" in other.read_text(encoding="utf-8")
