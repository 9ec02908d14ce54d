"""The work of an engine that is already running."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.sources import check
from gravepress.project.discovery import find_project


@contextmanager
def watching(project: Path, cores: int) -> Iterator[Callable[[Callable[[], None]], float]]:
    """Gives a function that makes a save, and says how many seconds `build --watch` took to publish it."""
    command = [sys.executable, "-m", "gravepress", "build", "--watch", "--strict", "--jobs", str(cores)]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as process:

        def until_published(save: Callable[[], None]) -> float:
            started = time.perf_counter()
            save()
            said = next(line for line in process.stdout if line.startswith(("Published", "Nothing")))
            if not said.startswith("Published"):
                sys.exit(said)
            taken = time.perf_counter() - started
            # As a writer would, between saves.
            time.sleep(4)
            return taken

        try:
            until_published(lambda: None)
            yield until_published
        finally:
            process.terminate()


def check_unsaved(project: Path, source: Path, edits: int = 9) -> list[float]:
    """The seconds from each edit of a source's unsaved text to its diagnostics."""
    saved, name, seconds = find_project(project), source.relative_to(project).as_posix(), []
    with Engine(View(saved)) as engine:
        for _ in range(edits + 1):
            text = source.read_bytes().replace(b"## Act Two\n", b"## Act Two\n\n%b.\n" % os.urandom(4).hex().encode())
            started = time.perf_counter()
            engine.update(View(saved.with_unsaved({source.resolve(): text})))
            engine.run(lambda context: check(context, name))
            seconds.append(time.perf_counter() - started)
    return seconds[1:]
