"""A build loses nothing, leaves nothing stale, and mends what an interrupted one left."""

import errno
import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import gravepress
from support import FERRY, FERRY_OUT, FERRY_PATH, edited

pytestmark = pytest.mark.slow

KILLED_AT_A_STEP = """
import os, signal, sys
import gravepress

steps_left = int(sys.argv[1])

def count(event, arguments):
    global steps_left
    if event in ("os.rename", "os.remove", "os.rmdir") and "build" in str(arguments[0]):
        steps_left -= 1
        if not steps_left:
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(count)
gravepress.build(only="html")
"""


def clean_build(project):
    project.build(only="html", out=project.root / "clean", cache=False)
    return project.built("clean")


def test_the_manifest_lists_every_other_file(project):
    project.ferry()
    project.build(only="html")
    files, manifest = project.built(), json.loads(project.read("build/manifest.json"))
    assert manifest["format"] == 1
    assert {each["path"]: each["sha256"] for each in manifest["files"]} == {
        path: hashlib.sha256(content).hexdigest() for path, content in files.items() if path != "manifest.json"
    }
    log = next(each for each in manifest["files"] if each["path"] == "library/the-last-ferry/handouts/the-log.html")
    assert {key: log[key] for key in log if key not in ("path", "sha256")} == {
        "source": FERRY_PATH, "kind": "handout", "audience": "handout", "paper": None, "pages": None,
    }  # fmt: skip


def test_a_second_build_touches_nothing(project):
    project.ferry()
    project.build(only="html")
    times = {path: path.stat().st_mtime_ns for path in (project.root / "build").rglob("*")}
    project.build(only="html")
    assert {path: path.stat().st_mtime_ns for path in (project.root / "build").rglob("*")} == times


def test_an_error_changes_nothing(project):
    project.ferry(("frame: hapless", "frame: hapeless"))
    assert project.run("build", "--only", "html").exit_code == 1
    assert not (project.root / "build").exists()
    project.ferry()
    project.build(only="html")
    before = project.built()
    project.ferry(("often", "TODO"))
    assert not gravepress.build(only="html", strict=True).ok
    assert project.built() == before


def test_a_broken_draft_is_neither_built_nor_in_the_way(project):
    project.ferry()
    project.write("installments/draft.md", edited(FERRY, ("frame: hapless", "frame: hapeless\ndraft: yes")))
    result = project.build(only="html", strict=True)
    assert [each.rule for each in result.diagnostics] == ["unknown-frame"]
    assert not any("draft" in file.path for file in result.files)


def test_stale_files_go_and_other_peoples_stay(project):
    source = project.ferry()
    project.build(only="html")
    project.write("build/CNAME", "tales.example")
    project.write(f"{FERRY_OUT}/notes.txt", "mine")
    source.rename(source.with_name("renamed.md"))
    project.build(only="html")
    assert project.built() == clean_build(project) | {
        "CNAME": b"tales.example",
        "library/the-last-ferry/notes.txt": b"mine",
    }


def test_building_one_source_keeps_the_others(project):
    project.ferry()
    project.write("installments/other.md", FERRY)
    project.build(only="html")
    project.ferry(("often", "seldom"))
    project.build(FERRY_PATH, only="html")
    assert project.built() == clean_build(project)


@pytest.mark.parametrize("path", ["index.html", "manifest.json", "library"])
def test_a_file_that_no_build_made_is_never_overwritten(project, path):
    project.ferry()
    project.write(f"build/{path}", "mine")
    result = project.run("build", "--only", "html")
    assert result.exit_code == 2
    assert path in result.stderr
    assert project.built() == {path: b"mine"}


def test_a_manifest_or_a_link_cannot_lead_out_of_the_folder(project):
    project.ferry()
    project.build(only="html")
    precious = project.write("precious/keep.txt", "mine")
    (project.root / "build/door").symlink_to(precious.parent)
    manifest = json.loads(project.read("build/manifest.json"))
    manifest["files"] += [{"path": path} for path in ("../precious/keep.txt", str(precious), "door/keep.txt")]
    project.write("build/manifest.json", json.dumps(manifest))
    project.build(only="html")
    assert precious.read_text() == "mine"


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_build_killed_at_any_step_is_mended_by_the_next(project):
    project.ferry()
    wanted = clean_build(project)
    for step in range(1, 200):
        project.build(only="html")
        before = project.built()
        # The killed build withdraws one handout, and adds another that the next build must withdraw in turn.
        project.ferry(("The Log", "The Ledger"))
        killed = subprocess.run([sys.executable, "-c", KILLED_AT_A_STEP, str(step)], check=False)
        if killed.returncode == 0:
            break
        assert killed.returncode == -signal.SIGKILL
        for path, content in project.built().items():
            assert not path.endswith(".html") or content == before.get(path) or content.endswith(b"</html>")
        project.ferry()
        project.build(only="html")
        assert project.built() == wanted, f"killed at step {step}"
    assert 5 < step < 199


@pytest.mark.parametrize("files_that_fit", [0, 1, 20])
def test_a_full_disk_is_explained_and_then_mended(project, monkeypatch, files_that_fit):
    project.ferry()
    real_open, written = Path.open, []

    def open_until_full(path, mode="r", *arguments, **options):
        file = real_open(path, mode, *arguments, **options)
        if "x" in mode and len(written) == files_that_fit:
            with file:
                file.write(b"half")
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        written.extend([path] if "x" in mode else [])
        return file

    with monkeypatch.context() as full:
        full.setattr(Path, "open", open_until_full)
        result = project.run("build", "--only", "html")
    assert (result.exit_code, "No space left" in result.stderr) == (2, True)
    assert b"half" not in project.built().values()
    project.build(only="html")
    assert project.built() == clean_build(project)


def test_builds_at_once_take_turns(project):
    project.ferry()
    command = [sys.executable, "-m", "gravepress", "build", "--only", "html"]
    builds = [subprocess.Popen([*command, *extra]) for extra in ([], ["--audience", "players"], [])]
    assert [build.wait() for build in builds] == [0, 0, 0]
    listed = {each["path"] for each in json.loads(project.read("build/manifest.json"))["files"]}
    assert set(project.built()) == {"manifest.json", *listed}
    project.build(only="html")
    assert project.built() == clean_build(project)


def test_building_one_source_does_not_withdraw_another_that_is_broken(project):
    project.ferry()
    project.write("installments/other.md", FERRY)
    project.build(only="html")
    before = project.built()
    project.write("installments/other.md", edited(FERRY, ("minutes:", "minuts:")))
    result = gravepress.build(FERRY_PATH, only="html")
    assert (result.ok, [each.file for each in result.diagnostics]) == (False, ["installments/other.md"])
    assert project.built() == before


def test_an_untouched_file_is_not_read_back_but_one_changed_in_secret_is_mended(project, monkeypatch, tmp_path):
    monkeypatch.setenv("GRAVEPRESS_CACHE", str(tmp_path / "cache"))
    project.ferry()
    for _ in range(2):
        project.build(only="html")
    page, read, stock = project.root / "build" / "index.html", [], Path.read_bytes
    whole, before = page.read_bytes(), page.stat()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda path: read.append(path) or stock(path))
        project.build(only="html")
    assert page.with_name("manifest.json") in read and page not in read
    page.write_bytes(whole.swapcase())
    os.utime(page, ns=(before.st_atime_ns, before.st_mtime_ns))
    project.build(only="html")
    assert page.read_bytes() == whole


def test_a_folder_in_the_theme_is_refused_since_a_players_site_would_publish_it(project):
    project.ferry()
    project.write("gravepress.yaml", "theme: mine")
    project.write("mine/theme.css", "")
    with pytest.raises(gravepress.UsageError, match="is in the theme"):
        gravepress.build(only="html", out="mine/site")
    assert not (project.root / "mine/site").exists()


def test_a_folder_that_has_lost_its_manifest_is_explained(project):
    project.ferry()
    project.build(only="html")
    (project.root / "build/manifest.json").unlink()
    with pytest.raises(gravepress.UsageError, match=r"lost its manifest\.json"):
        gravepress.build(only="html", audience="players")


def test_builds_in_threads_take_turns(project):
    project.ferry()
    script = (
        "import gravepress, concurrent.futures as futures\n"
        "build = lambda out: gravepress.build(out=out, paper='a4', cache=False).ok\n"
        "assert all(futures.ThreadPoolExecutor().map(build, 'ab'))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    assert project.built("a") == project.built("b")
