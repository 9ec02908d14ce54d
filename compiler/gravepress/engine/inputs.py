"""All that a query can see of the world: the project's files, and what was asked of them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gravepress.core import limits
from gravepress.core.digests import digest, key_of
from gravepress.engine.queries import Context, input_query
from gravepress.files.reader import FileError, ProjectFiles
from gravepress.project.discovery import Project


@dataclass(frozen=True)
class View:
    """`theme` overrides the project's. With `drafts`, they count as finished. `stamp` is printed on every page."""

    project: Project
    theme: str | None = None
    drafts: bool = False
    stamp: str = ""


def digest_of(value: object) -> str:
    return digest(value) if isinstance(value, bytes) else key_of([value])


@input_query
def given_theme(context: Context) -> str | None:
    return context.engine.view.theme


@input_query
def includes_drafts(context: Context) -> bool:
    return context.engine.view.drafts


@input_query
def given_stamp(context: Context) -> str:
    return context.engine.view.stamp


@input_query
def is_loose(context: Context) -> bool:
    return context.engine.view.project.loose


@input_query
def source_files(context: Context) -> dict[str, bool]:
    """Each by its path from the project's folder, with whether it was asked for."""
    project = context.engine.view.project
    return {_name(path, project.files.root): path in project.chosen for path in project.paths}


@input_query
def _looked_up(context: Context, method: str, name: str, *arguments: object) -> Any:
    return _look_up(context, method, name, *arguments)


@input_query
def _large_file_digest(context: Context, name: str, most_bytes: int) -> str:
    return digest_of(_look_up(context, "read", name, most_bytes))


def _look_up(context: Context, method: str, name: str, *arguments: object) -> Any:
    """Paths are from the project's folder, so that the cache serves a clone that is somewhere else."""
    files = context.engine.view.project.files
    try:
        found = getattr(files, method)(files.root / name, *arguments)
        if isinstance(found, Iterator | list):
            return [_name(path, files.root) for path in found]
    except FileError as error:
        return FileError(*error.args)
    return _name(found, files.root) if isinstance(found, Path) else found


def _name(path: Path, root: Path) -> str:
    return "" if path == root else str(path).removeprefix(f"{root}{os.sep}").replace(os.sep, "/")


class RecordedFiles(ProjectFiles):
    """The view's files, for the earlier stages to read. Whatever they learn goes into one query's trace."""

    def __init__(self, context: Context) -> None:
        self.root, self._context = context.engine.view.project.files.root, context

    def read(self, path: Path, most_bytes: int) -> bytes:
        if most_bytes <= limits.SOURCE_BYTES:
            return bytes(self._ask("read", path, most_bytes))
        # Pictures are too large to hold for a whole revision.
        name = _name(path, self.root)
        content = _look_up(self._context, "read", name, most_bytes)
        self._context.note(_large_file_digest.of(name, most_bytes), digest_of(digest_of(content)))
        return bytes(_unless_error(content))

    def confine(self, path: Path) -> Path:
        return self.root / str(self._ask("confine", path))

    def exists(self, path: Path) -> bool:
        return bool(self._ask("exists", path))

    def is_folder(self, path: Path) -> bool:
        return bool(self._ask("is_folder", path))

    def walk(self, folder: Path, skipped: str = ".") -> Iterator[Path]:
        return (self.root / name for name in self._ask("walk", folder, skipped))

    def matching(self, folder: Path, pattern: str) -> list[Path]:
        return [self.root / name for name in self._ask("matching", folder, pattern)]

    def namesakes(self, path: Path) -> list[Path]:
        return [self.root / name for name in self._ask("namesakes", path)]

    def display_name(self, path: Path) -> str:
        return str(self._ask("display_name", path))

    def _ask(self, method: str, path: Path, *arguments: object) -> Any:
        return _unless_error(_looked_up(self._context, method, _name(path, self.root), *arguments))


def _unless_error(value: Any) -> Any:
    if isinstance(value, FileError):
        raise FileError(*value.args)
    return value
