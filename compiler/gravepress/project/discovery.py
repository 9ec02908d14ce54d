"""From the paths that a user gives to projects and their source files."""

import os
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path

from gravepress.core.problems import UsageError
from gravepress.files.reader import ProjectFiles
from gravepress.project.settings import SETTINGS_FILE

SOURCES_FOLDER = "installments"
SUFFIXES = (".md", ".yaml", ".yml")

_DOCUMENTS = (".markdown", ".txt", ".docx", ".doc", ".odt", ".rtf")
_NOT_SOURCES = ("readme", "license", "licence")


@dataclass
class Project:
    """`paths` are all its sources, and `chosen` those that were asked for.

    A `loose` project is a file or folder outside any real one. Its unchosen files are read only as companions.
    """

    files: ProjectFiles
    loose: bool
    paths: list[Path] = field(default_factory=list)
    chosen: set[Path] = field(default_factory=set)
    one_file: bool = False

    def with_unsaved(self, unsaved: Mapping[Path, bytes]) -> "Project":
        """As it would be if these files were saved, new sources among them."""
        files, folder = copy(self.files), self.files.root / SOURCES_FOLDER
        files.unsaved = dict(unsaved)
        new = {path for path in unsaved if path.is_relative_to(folder) and _is_source(path)}.difference(self.paths)
        return replace(self, files=files, paths=sorted({*self.paths, *new}), chosen=self.chosen | new)

    def passed_over(self) -> list[Path]:
        """Files among the sources that may have been meant as such."""
        paths = self.files.walk(self.files.root / SOURCES_FOLDER, skipped="_.") if not self.one_file else ()
        return [path for path in paths if path.suffix.lower() in _DOCUMENTS and _is_source(path.with_suffix(".md"))]

    @property
    def default_output(self) -> Path:
        return (Path.cwd() if self.loose else self.files.root) / "build"


def find_projects(paths: Sequence[Path]) -> list[Project]:
    projects: dict[Path, Project] = {}
    for found in [find_project(path) for path in paths] or [find_project(None)]:
        project = projects.setdefault(found.files.root, found)
        project.paths = sorted({*project.paths, *found.paths})
        project.chosen |= found.chosen
        project.one_file &= found.one_file
    return list(projects.values())


def find_one_project(paths: Sequence[Path]) -> Project:
    first, *others = find_projects(paths)
    if others:
        where = f"{first.files.root} and {others[0].files.root}"
        raise UsageError(f"these paths are in different projects, {where}. Build one project at a time.")
    return first


def find_project(given: Path | None) -> Project:
    """With no path, the whole of the project that the current folder is in."""
    path = _absolute(given or Path())
    root = find_root(path)
    if root is None and (given is None or path == Path.cwd()) and not any(map(_is_source, path.iterdir())):
        advice = "Start one with “gravepress init”, or name a file."
        raise UsageError(f"there is no {SOURCES_FOLDER}/ folder here. {advice}")
    files = ProjectFiles(root or (path if path.is_dir() else path.parent))
    if root is None:
        neighbours = [each for each in path.parent.iterdir() if _is_source(each)] if not path.is_dir() else []
        everything = [each for each in neighbours if each.suffix != ".md" and each.is_file()]
    else:
        everything = _sources_in(root / SOURCES_FOLDER, files)
    if root and (given is None or path in (root, root / SETTINGS_FILE)):
        chosen = everything
    elif path.is_dir():
        chosen = _sources_in(path, files)
    elif path.suffix.lower() in SUFFIXES:
        chosen = [path]
    else:
        raise UsageError(f"{given} is not a source: its name should end in .md, .yaml or .yml.")
    return Project(files, root is None, sorted({*everything, *chosen}), set(chosen), one_file=chosen == [path])


def find_root(path: Path) -> Path | None:
    """The nearest folder that has settings, or has `path` in its sources folder, or is `path` and has such a folder."""
    for folder in (path, *path.parents):
        sources = folder / SOURCES_FOLDER
        is_near = folder == path or path.is_relative_to(sources)
        if os.path.lexists(folder / SETTINGS_FILE) or (is_near and sources.is_dir()):
            return folder
    return None


def _absolute(given: Path) -> Path:
    """Folders are resolved, but not a link to a file or one among the sources: reading it must be free to refuse."""
    path = Path(os.path.abspath(given))  # noqa: PTH100
    if not os.path.lexists(path):
        raise UsageError(f"there is no file or folder {given}.")
    root = find_root(path) or (path if path.is_dir() else path.parent)
    return root.resolve() / path.relative_to(root)


def _is_source(path: Path) -> bool:
    is_skipped = path.name[0] in "_." or path.name.partition(".")[0].lower() in _NOT_SOURCES
    return path.suffix.lower() in SUFFIXES and not is_skipped and path.name != SETTINGS_FILE


def _sources_in(folder: Path, files: ProjectFiles) -> list[Path]:
    return [path for path in files.walk(folder, skipped="_.") if _is_source(path) or path.is_dir()]
