"""`build --watch`, in a process of its own."""

import os
import queue
import shutil
import signal
import subprocess
import sys
import threading

import pytest

from random_edits import FRAME, Writer, start
from support import FERRY_OUT, STORY_LINE

_PATIENCE = 120


class Watch:
    def __init__(self, *options):
        command = [sys.executable, "-m", "gravepress", "build", "--watch", *options]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.process, self._lines = subprocess.Popen(command, start_new_session=True, **streams), queue.Queue()
        threading.Thread(target=lambda: list(map(self._lines.put, self.process.stdout)), daemon=True).start()

    def says(self, words, and_then=lambda: True):
        """Waits for a build that says so."""
        said = ""
        while True:
            said += (line := self._lines.get(timeout=_PATIENCE))
            assert "Traceback" not in said
            if line.startswith("Waiting"):
                if words in said and and_then():
                    return
                said = ""


@pytest.fixture
def watch():
    started = []
    yield lambda *options: started.append(Watch(*options)) or started[-1]
    for process in (each.process for each in started):
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(_PATIENCE) == 0
        with pytest.raises(ProcessLookupError):
            os.killpg(process.pid, 0)


def test_it_builds_on_each_save_and_outlives_errors(project, watch):
    project.ferry()
    running = watch("--only", "html", "--out", "site")
    running.says("Published")

    def shows(words):
        return lambda: words in project.read(f"{FERRY_OUT.replace('build', 'site')}/keeper.html")

    project.ferry((STORY_LINE, "The lamps go out."))
    running.says("Published", shows("The lamps go out."))
    project.ferry(("hapless", "nothing-much"))
    running.says("[unknown-frame]", shows("The lamps go out."))
    shutil.rmtree(project.root / "installments")
    running.says("error: there is no installments/ folder")
    project.ferry((STORY_LINE, "Back again."))
    running.says("Published", shows("Back again."))


@pytest.mark.slow
def test_after_edits_its_pdfs_and_pack_are_those_of_a_clean_build(project, watch):
    start(project)
    running = watch("--jobs", "2")
    running.says("Published")
    writer = Writer(project, None)
    for edit in (writer.length, lambda: project.write(FRAME, project.read(FRAME).replace("frame1", "frame2"))):
        edit()
        project.build(out=project.root.parent / "clean", cache=False)
        running.says("Published", lambda: project.built() == project.built("../clean"))


def test_it_publishes_in_the_project_after_that_is_renamed(project, watch):
    project.ferry()
    running = watch("--only", "html")
    running.says("Published")
    moved = project.root.rename(project.root.with_name("moved"))
    story = next((moved / "installments").glob("*.md"))
    story.write_text(story.read_text(encoding="utf-8").replace(STORY_LINE, "The lamps go out."), encoding="utf-8")
    running.says("Published", lambda: b"The lamps go out." in (moved / FERRY_OUT / "keeper.html").read_bytes())
    assert not project.root.exists()
