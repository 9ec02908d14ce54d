"""Notices saves. Folders are watched one by one, which leaves out `.git` and bounds a lone file in a home folder."""

import os
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from gravepress.project.discovery import SOURCES_FOLDER, SUFFIXES

_MOST_FOLDERS = 2_000
_NOT_WATCHED = ("node_modules", "__pycache__")
# Other programs keep rewriting such files, and none can be part of a page.
_NOISE = ("~", ".log", ".tmp", ".lock", ".swp", ".json", ".pdf", ".docx", ".txt", ".db", ".sqlite", "-wal", "-journal")
_QUIET_MS, _LONGEST_BURST_MS, _IDLE_MS = 12, 200, 250
_HALF_SAVED_SECONDS = 0.3
_EDITED = (*SUFFIXES, ".html", ".css", ".js", ".svg", ".png", ".jpg", ".jpeg")


def saves(root: Callable[[], Path], cache: Callable[[], Path], stop: threading.Event) -> Iterator[set[Path] | None]:
    """The files of each save. None means that anything may have changed, as it may have before a watch began."""
    polling = None
    while not stop.is_set():
        try:
            yield from _until_folders_change(root, cache, stop, polling)
        except (OSError, RuntimeError) as error:
            # A folder that went just as it was to be watched is no reason to poll, but having no watches left is.
            if "limit" in str(error) or "Too many open files" in str(error):
                polling = True
            yield None
            stop.wait(_IDLE_MS / 1000)


def _until_folders_change(
    root: Callable[[], Path], cache: Callable[[], Path], stop: threading.Event, polling: bool | None
) -> Iterator[set[Path] | None]:
    def surroundings() -> tuple[Path, int, Path]:
        return root(), root().stat().st_ino, cache().resolve()

    began = top, _, cache_folder = surroundings()
    folders, is_first = _folders(top, cache_folder), True
    for changes in watch(
        *folders,
        watch_filter=lambda _, path: _matters(Path(path), top, cache_folder),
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
            yield None if is_first else paths
        moved = (Path(path) for change, path in changes if change is not Change.modified)
        if surroundings() != began or any(path in folders or os.path.isdir(path) for path in moved):  # noqa: PTH112
            return
        if is_first and folders != _folders(top, cache_folder):
            return
        is_first = False


def _folders(root: Path, cache: Path) -> list[Path]:
    """The nearest first. A link is not followed: what it leads to is in the project already, or may not be read."""
    found = [root]
    for folder in found:
        with suppress(OSError), os.scandir(folder) as entries:
            inner = (Path(each) for each in entries if each.is_dir(follow_symlinks=False) and each.name.isprintable())
            wanted = [each for each in inner if _matters(each, root, cache)]
            found += sorted(wanted, key=lambda each: (each.name != SOURCES_FOLDER, each))[: _MOST_FOLDERS - len(found)]
    return found


def _matters(path: Path, root: Path, cache: Path) -> bool:
    if path == root:
        return True
    is_ours = path == root / "build" or path == cache or (cache in (root, path.parent) and len(path.name) == 2)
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
