"""The command, in a process of its own, when its workers or its user give up."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from random_edits import story

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a fault is planted in a worker by forking it")

WELL = "installments/well.md"
# The command, with a fault planted in the work on one source.
FAULTY = """
import os, signal, sys, tempfile, time
from pathlib import Path
from gravepress.cli.main import main
from gravepress.engine import pool, printing, sources
from pebble.pool.process import TaskManager

stage, fault, reached = sys.argv[1:]

def fail(*arguments):
    tempfile.mkstemp()
    Path(reached).write_text(str(os.getpid()))
    if fault == "dies":
        os.kill(os.getpid(), signal.SIGKILL)
    time.sleep(600)

if stage == "reading":
    sources.lint = fail
else:
    printing.load_typesetter = lambda: fail
if fault == "hangs":
    # Time is up only once the fault is reached, so that a slow machine cannot fail an honest task.
    def is_late(task):
        return task.timeout == 300 and os.path.exists(reached) and Path(reached).read_text() == str(task.worker_id)

    pool.MOST_SECONDS, TaskManager.timeout = 300, staticmethod(is_late)
signal.signal(signal.SIGINT, signal.default_int_handler)
main(["build", "installments/well.md", "--paper", "letter", "--jobs", "2"])
"""


@pytest.fixture
def well(project):
    """A story that has been built, and edited since."""
    text = story("The Well").replace("The Locked Room", "hapless")
    project.write(WELL, text)
    project.build(only="html")
    project.write(WELL, text.replace("It begins.", f"It begins in {project.root.parent.name}."))
    return project


@pytest.fixture
def launch(tmp_path):
    """Starts Python as the leader of a group, by which what it leaves running can be found."""
    started = []
    (tmp_path / "temporary").mkdir()

    def start(*arguments, stderr=subprocess.PIPE):
        environment = os.environ | {"TMPDIR": str(tmp_path / "temporary")}
        command = [sys.executable, *map(str, arguments)]
        options = {"stdout": subprocess.PIPE, "stderr": stderr, "text": True, "start_new_session": True}
        started.append(subprocess.Popen(command, env=environment, **options))
        return started[-1]

    yield start
    for process in (process for process in started if process.poll() is None):
        os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def assert_nothing_is_left(process, tmp_path):
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    # The output folder's lock is an empty file that every build of it shares.
    assert [path for path in (tmp_path / "temporary").iterdir() if path.suffix != ".lock"] == []


@pytest.mark.parametrize("stage", ["reading", "laying out"])
@pytest.mark.parametrize(("fault", "said"), [("dies", "died (exit code -9)"), ("hangs", "not finished after 300")])
def test_a_worker_that_fails_is_reported_with_its_source(well, launch, tmp_path, stage, fault, said):
    before = well.built()
    process = launch("-c", FAULTY, stage, fault, tmp_path / "reached")
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 2
    assert errors.startswith(f"error: the process that was {stage}")
    assert WELL in errors
    assert said in errors
    assert "Traceback" not in output + errors
    assert well.built() == before
    assert_nothing_is_left(process, tmp_path)


@pytest.mark.parametrize("stage", ["reading", "laying out"])
def test_ctrl_c_stops_every_worker_and_changes_nothing(well, launch, tmp_path, stage):
    before, reached = well.built(), tmp_path / "reached"
    process = launch("-c", FAULTY, stage, "waits", reached)
    while not reached.exists():
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)
    # A terminal sends it to the whole group.
    os.killpg(process.pid, signal.SIGINT)
    output, errors = process.communicate(timeout=120)
    assert process.returncode > 0
    assert "Traceback" not in output + errors
    assert well.built() == before
    assert_nothing_is_left(process, tmp_path)


def test_workers_make_the_same_bytes_as_one_process_and_show_no_progress_in_a_pipe(well, launch, tmp_path):
    process = launch("-m", "gravepress", "build", WELL, "--paper", "letter", "--jobs", "2", "--no-cache")
    output, errors = process.communicate(timeout=300)
    assert (process.returncode, errors) == (0, "")
    assert "[#" not in output
    assert_nothing_is_left(process, tmp_path)
    well.build(WELL, paper="letter", out="alone", cache=False)
    assert any(path.endswith(".pdf") for path in well.built())
    assert well.built() == well.built("alone")


def test_progress_shows_on_a_terminal_and_is_wiped(well, launch):
    ours, theirs = os.openpty()
    process = launch("-m", "gravepress", "build", "--only", "html", "--no-cache", stderr=theirs)
    os.close(theirs)
    shown = b""
    # Reading fails once the other end is closed.
    with os.fdopen(ours, "rb", buffering=0) as terminal, suppress(OSError):
        while more := terminal.read(1000):
            shown += more
    output, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    assert b"\rReading [###" in shown
    assert shown.endswith(b"   \r")
    assert "Reading" not in output
