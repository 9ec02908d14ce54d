"""The peak memory of a build's processes, as Linux reports it."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def _children(process: Path) -> list[Path]:
    found = []
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            found += [status.parent] if f"\nPPid:\t{process.name}\n" in status.read_text() else []
    return found


def _peak(process: Path) -> int:
    found = re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())
    return int(found[1]) * 1024 if found else 0


@contextmanager
def largest_processes() -> Iterator[dict[str, int]]:
    """In bytes: `parent` of what this process starts meanwhile, and `worker` of what those start."""
    peaks, done = {"parent": 0, "worker": 0}, threading.Event()

    def watch() -> None:
        while not done.wait(0.5):
            with suppress(OSError):
                for parent in _children(Path("/proc/self").resolve()):
                    peaks["parent"] = max(peaks["parent"], _peak(parent))
                    peaks["worker"] = max(peaks["worker"], *map(_peak, _children(parent)), 0)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peaks
    finally:
        done.set()
        watcher.join()
