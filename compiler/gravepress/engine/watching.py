"""Notices saves. Folders are watched one by one, which leaves out `.git` and bounds a lone file in a home folder."""

import os
import signal
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from watchfiles import Change, watch

from gravepress.core.media_types import IMAGE_SUFFIXES
from gravepress.core.problems import UsageError, is_utf8
from gravepress.project.discovery import SOURCES_FOLDER, SUFFIXES

_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_MOST_FOLDERS = 2_000
_NOT_WATCHED = ("node_modules", "__pycache__")
# Other programs keep rewriting such files, and none can be part of a page.
_NOISE = ("~", ".log", ".tmp", ".lock", ".swp", ".json", ".pdf", ".docx", ".txt", ".db", ".sqlite", "-wal", "-journal")
_QUIET_MS, _LONGEST_BURST_MS, _IDLE_MS = 12, 200, 250
_HALF_SAVED_SECONDS = 0.3
_EDITED = (*SUFFIXES, ".html", ".css", ".js", ".po", *IMAGE_SUFFIXES)


@contextmanager
def until_stopped() -> Iterator[threading.Event]:
    """Ctrl-C, or being asked to end, leaves the block quietly. It must be entered in the main thread."""
    stop = threading.Event()

    def interrupt(*_: object) -> None:
        if not stop.is_set():
            stop.set()
            raise KeyboardInterrupt

    with ExitStack() as ending, suppress(KeyboardInterrupt):
        for number in _ENDINGS:
            # Under nohup, a hang-up is meant to be ignored.
            if number.name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN:
                ending.callback(signal.signal, number, signal.signal(number, interrupt))
        yield stop


def saves(root: Callable[[], Path], ours: Callable[[], list[Path]], stop: threading.Event) -> Iterator[None]:
    """Yields after each save, and whenever a watch has just begun. `ours` are the folders that we write to."""
    if not is_utf8(str(root())):
        raise UsageError(
            f"{root()} cannot be watched for changes, as a folder's name there is not UTF-8. "
            "Rename that folder, typing the name afresh."
        )
    return _saves(root, ours, stop)


def _saves(root: Callable[[], Path], ours: Callable[[], list[Path]], stop: threading.Event) -> Iterator[None]:
    polling = None
    while not stop.is_set():
        try:
            yield from _until_folders_change(root, ours, stop, polling)
        except (OSError, RuntimeError) as error:
            # A folder that went just as it was to be watched is no reason to poll, but having no watches left is.
            if "limit" in str(error) or "Too many open files" in str(error):
                polling = True
            yield
            while not (stop.wait(_IDLE_MS / 1000) or root().is_dir()):
                pass


def _until_folders_change(
    root: Callable[[], Path], ours: Callable[[], list[Path]], stop: threading.Event, polling: bool | None
) -> Iterator[None]:
    def surroundings() -> tuple[Path, int, list[Path]]:
        return root(), root().stat().st_ino, [each.resolve() for each in ours()]

    began = top, _, skipped = surroundings()
    folders, is_first = _folders(top, skipped), True
    for changes in watch(
        *folders,
        watch_filter=lambda _, path: _matters(Path(path), top, skipped),
        debounce=_LONGEST_BURST_MS,
        step=_QUIET_MS,
        stop_event=stop,
        rust_timeout=_IDLE_MS,
        yield_on_timeout=True,
        force_polling=polling,
        recursive=False,
        ignore_permission_denied=True,
    ):
        paths = {Path(path) for _, path in changes}
        _wait_until_whole(paths)
        if paths or is_first:
            yield
        moved = (Path(path) for change, path in changes if change is not Change.modified)
        if surroundings() != began or any(path in folders or os.path.isdir(path) for path in moved):  # noqa: PTH112
            return
        if is_first and folders != _folders(top, skipped):
            return
        is_first = False


def _folders(root: Path, ours: list[Path]) -> list[Path]:
    """The nearest first. A link is not followed: what it leads to is in the project already, or may not be read."""
    found = [root]
    for folder in found:
        with suppress(OSError), os.scandir(folder) as entries:
            inner = (Path(each) for each in entries if each.is_dir(follow_symlinks=False) and each.name.isprintable())
            wanted = [each for each in inner if _matters(each, root, ours)]
            found += sorted(wanted, key=lambda each: (each.name != SOURCES_FOLDER, each))[: _MOST_FOLDERS - len(found)]
    return found


def _matters(path: Path, root: Path, ours: list[Path]) -> bool:
    if path == root:
        return True
    is_ours = path == root / "build" or path in ours or (path.parent in ours and len(path.name) == 2)
    return not (is_ours or path.name.startswith(".") or path.name.endswith(_NOISE) or path.name in _NOT_WATCHED)


def _wait_until_whole(paths: Collection[Path]) -> None:
    """An editor may empty a file, or move it aside, a moment before it writes the new one."""
    deadline = time.monotonic() + _HALF_SAVED_SECONDS
    edited = [path for path in paths if path.suffix.lower() in _EDITED]
    while any(map(_is_empty_or_gone, edited)) and time.monotonic() < deadline:
        time.sleep(_QUIET_MS / 1000)


def _is_empty_or_gone(path: Path) -> bool:
    try:
        return path.stat().st_size == 0
    except OSError:
        return True
