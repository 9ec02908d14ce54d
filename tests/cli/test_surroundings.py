"""Names that are not UTF-8, output that cannot be written, and the ways of Windows."""

import errno
import json
import mimetypes
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gravepress
from gravepress.engine.pool import Pool
from gravepress.pdf.loading import load_typesetter
from support import DRAWING, FERRY, FERRY_OUT, FERRY_PATH, STORY_LINE, Workspace

pytestmark = pytest.mark.slow

# “café” as Latin-1 spells it.
BAD = "caf\udce9"
SHOWN = "caf\N{REPLACEMENT CHARACTER}"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such names and devices")


def command(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | options
    return subprocess.run([sys.executable, "-m", "gravepress", *arguments], check=False, timeout=300, **options)


@on_linux
@pytest.mark.parametrize("path", [f"installments/{BAD}.md", f"installments/{BAD}/story.md"])
def test_every_command_asks_for_a_sources_name_to_be_retyped(project, path):
    project.write(path, FERRY)
    for arguments in (
        ["check"],
        ["check", "--fix"],
        ["check", "--format", "github"],
        ["build"],
        ["build", path],
        ["export", path],
        ["export", path, "--format", "bbcode"],
        ["balance", path],
    ):
        result = project.run(*arguments)
        assert result.exit_code == 1, arguments
        assert f"the name “{SHOWN}" in result.output
    (said,) = json.loads(project.run("check", "--format", "json").stdout)["diagnostics"]
    assert (said["file"], "rename it" in said["help"]) == (path.replace(BAD, SHOWN), True)


@on_linux
@pytest.mark.parametrize("typed", ["café.svg", "caf%E9.svg"])
def test_a_picture_with_a_spoilt_name_is_pointed_out(project, typed):
    project.write(f"installments/{BAD}.svg", DRAWING)
    project.ferry((STORY_LINE, f"![A map]({typed})"))
    (said,) = project.problems()
    assert f"“{SHOWN}.svg”, its name is not UTF-8" in said.help


@on_linux
@pytest.mark.parametrize("name", [f"{BAD}.css", f"{BAD}.html", f"{BAD}/look.css"])
def test_a_themes_file_must_be_named_in_utf_8(project, name):
    project.ferry()
    project.write(f"mine/{name}", "")
    result = project.run("build", "--theme", "mine")
    assert (result.exit_code, "is not UTF-8" in result.stdout) == (1, True)


@on_linux
def test_folders_that_are_not_published_may_have_any_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / f"cache-{BAD}"))
    project, source = Workspace(tmp_path / BAD), f"{BAD}/{FERRY_PATH}"
    assert command("init", BAD).returncode == 0
    project.ferry(("hapless", "hapeless"))
    project.write(f"installments/{BAD}.txt", "Notes")
    assert "Fixed 1 problem." in command("check", BAD, "--fix").stdout
    built = command("build", source, "--paper", "a4", "--out", f"out-{BAD}")
    assert (built.returncode, built.stderr) == (0, "")
    assert (tmp_path / f"out-{BAD}/library/the-last-ferry/the-last-ferry-keeper-a4.pdf").is_file()
    assert json.loads(command("export", source).stdout)["title"] == "The Last Ferry"
    assert command("new", "The Well", cwd=project.root).returncode == 0
    refused = command("serve", BAD, "--port", "0")
    assert (refused.returncode, "is not UTF-8" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    "arguments",
    [
        ["new", BAD],
        ["new", "A", "--frame", BAD],
        ["new", "A", "--system", BAD],
        ["explain", BAD],
        ["check", BAD],
        ["import", f"{BAD}.txt"],
        ["build", "--theme", BAD],
        ["export", BAD],
    ],
    ids=lambda arguments: ascii(" ".join(arguments)),
)
def test_an_argument_that_is_not_utf_8_is_a_wrong_call(project, arguments):
    project.ferry()
    result = project.run(*arguments)
    assert (result.exit_code, SHOWN in result.stderr) == (2, True)


COMMANDS = [
    "--help",
    "--version",
    "check --help",
    "init other",
    "new Well",
    "import notes.txt",
    "check",
    "check --format json",
    "check --format github",
    "explain",
    "build --only html",
    f"export {FERRY_PATH}",
    "odds undead --modifier 1",
    f"balance {FERRY_PATH}",
]


@on_linux
@pytest.mark.parametrize("line", COMMANDS)
def test_a_full_disk_under_standard_output_is_said_in_one_line(project, line):
    project.ferry((STORY_LINE, "TODO"))
    project.write("notes.txt", "The Pit\n\nAct One\n\nIt is dark.\n")
    with Path("/dev/full").open("w") as full:
        result = command(*line.split(), stdout=full)
    (said,) = result.stderr.splitlines()
    assert (result.returncode, "No space left on device" in said) == (2, True)


@on_linux
@pytest.mark.parametrize("line", ["--help", "explain", f"export {FERRY_PATH}"])
def test_a_closed_pipe_is_not_taken_for_errors_in_the_sources(project, line):
    project.ferry()
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        result, unheard = command(*line.split(), stdout=pipe), command(*line.split(), stdout=pipe, stderr=pipe)
    (said,) = result.stderr.splitlines()
    assert (result.returncode, unheard.returncode, "cut short" in said) == (2, 2, True)


@on_linux
def test_without_standard_output_only_data_is_refused(project):
    project.ferry()
    results = [command(*line, preexec_fn=lambda: os.close(1)) for line in (["check"], ["export", FERRY_PATH])]
    assert [(each.returncode, "is closed" in each.stderr) for each in results] == [(0, False), (2, True)]
    assert "Send it to a file" in results[1].stderr


@on_linux
def test_the_preview_says_once_that_its_output_is_lost_and_ends_cleanly(project):
    project.ferry((STORY_LINE, "TODO"))
    arguments = [sys.executable, "-m", "gravepress", "serve", "--port", "0"]
    with (
        Path("/dev/full").open("w") as full,
        subprocess.Popen(arguments, stdout=full, stderr=subprocess.PIPE, text=True) as preview,
    ):
        first = preview.stderr.readline()
        preview.terminate()
        assert ("No space left" in first, preview.stderr.read(), preview.wait()) == (True, "", 0)


def exhaust_memory(state):
    raise MemoryError


def test_a_worker_that_runs_out_of_memory_names_its_task():
    with closing(Pool(1)) as pool, pytest.raises(gravepress.UsageError, match="while folding"):
        list(pool.run(exhaust_memory, [("folding", ())]))


def test_the_systems_table_of_file_types_is_never_asked(project, monkeypatch):
    load_typesetter()
    asked = []
    for owner in (mimetypes, mimetypes.MimeTypes):
        monkeypatch.setattr(owner, "guess_type", lambda *name, **_: asked.append(name) or ("text/plain", None))
    project.write("installments/map.svg", DRAWING)
    project.ferry((STORY_LINE, "![A map](map.svg)"))
    built = project.build(FERRY_PATH, paper="a4", cache=False)
    assert (asked, [each for each in built.diagnostics if each.rule == "print-warning"]) == ([], [])


@pytest.mark.parametrize(("method", "options"), [("replace", []), ("read_bytes", []), ("unlink", ["--only", "html"])])
def test_a_pdf_that_a_viewer_holds_is_named_and_the_next_build_mends_all(project, monkeypatch, method, options):
    held, stock = f"{FERRY_OUT}/the-last-ferry-keeper-letter.pdf", getattr(Path, method)

    def refusing(*paths, **named):
        if project.root / held in paths:
            raise PermissionError(errno.EACCES, "Access is denied")
        return stock(*paths, **named)

    project.ferry()
    project.print_ferry()
    project.ferry((STORY_LINE, "A gull cries."))
    arguments = ["build", FERRY_PATH, "--paper", "letter", *options]
    with monkeypatch.context() as patch:
        patch.setattr(Path, method, refusing)
        result = project.run(*arguments)
    assert (result.exit_code, f"{Path(held)} is open in another program" in result.stderr) == (2, True)
    assert project.run(*arguments).exit_code == 0


@pytest.mark.parametrize(
    ("title", "name"),
    [("Con", "the-con"), ("NUL!", "the-nul"), ("com1", "the-com1"), ("LPT²", "the-lpt²"), ("Con Man", "con-man")],
)
def test_new_avoids_the_names_that_windows_reserves(project, title, name):
    assert project.run("new", title).exit_code == 0
    assert [path.name for path in (project.root / "installments").iterdir()] == [f"{name}.md"]
    assert project.run("new", title).exit_code == 2
