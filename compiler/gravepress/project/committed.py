"""The projects of a git repository as a commit would hold them, for the pre-commit hook."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gravepress.core.problems import Log, quoted
from gravepress.files.reader import FileError, ProjectFiles, loosely
from gravepress.plugins.registry import installed_games
from gravepress.project.discovery import SOURCES_FOLDER, Project, find_projects, find_root
from gravepress.project.entries import open_entry
from gravepress.project.settings import SETTINGS_FILE, read_settings
from gravepress.schema.library import load_schema

# A blog or a manual may have these in its front matter too.
_COMMON_KEYS = {
    *("title", "kind", "authors", "license", "credits", "version", "date", "cover", "lang", "draft", "tags"),
    *("aliases", "cssclasses", "created", "updated", "synopsis", "sections", "tables", "size"),
}


class _TrackedFiles(ProjectFiles):
    """A picture that is on this disk but not in git will be missing from everyone else's copy."""

    def __init__(self, root: Path, tracked: set[str]) -> None:
        super().__init__(root)
        self._tracked = tracked

    def has(self, path: Path) -> bool:
        return _spelling(path) in self._tracked or _spelling(Path(os.path.realpath(path))) in self._tracked

    def is_folder(self, path: Path) -> bool:
        start = _spelling(path) + os.sep
        return path.is_dir() and any(name.startswith(start) for name in self._tracked)

    def walk(self, folder: Path, skipped: str = ".") -> Iterator[Path]:
        return filter(self.has, super().walk(folder, skipped))

    def read(self, path: Path, most_bytes: int) -> bytes:
        content = super().read(path, most_bytes)
        if not self.has(path):
            raise FileError("missing-file", f"{quoted(path.name)} is not in git", "add it to the commit, with git add")
        return content


def committed_projects(paths: Sequence[Path]) -> tuple[list[Project], list[Project]]:
    """As git has them, and as the disk does. With no paths, every project under the current folder."""
    tracked = _tracked_paths()
    if not paths:
        here = Path.cwd()
        found = ProjectFiles(here).walk(here) if tracked is None else tracked
        folders = {path.parent for path in found if _marks_project(path.relative_to(here))}
        roots = sorted(set(filter(None, map(find_root, folders))))
        projects = list(filter(_is_ours, find_projects(roots))) if roots else []
    else:
        projects = find_projects(paths)
    if tracked is None:
        return projects, projects
    spellings = set(map(_spelling, tracked))
    return [_only_tracked(project, _TrackedFiles(project.files.root, spellings)) for project in projects], projects


def _is_ours(project: Project) -> bool:
    """Other things come in installments too. Keys are sought in the text, since a story's YAML may be broken."""
    if os.path.lexists(project.files.root / SETTINGS_FILE):
        return True
    kinds = [kind for game in installed_games().values() for kind in game.kinds]
    keys = {key for kind in kinds for key in load_schema(kind.schema)["properties"]} - _COMMON_KEYS
    sign = re.compile(rf"""^["']?(?:{"|".join(keys)})["']? ?:""", re.MULTILINE)
    system = read_settings(project.files, Log()).system
    return any(sign.search(open_entry(path, project.files, system).file.text) for path in project.paths)


def _marks_project(path: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in path.parts)
    return not is_hidden and (path.name == SETTINGS_FILE or SOURCES_FOLDER in path.parent.parts)


def _only_tracked(project: Project, files: _TrackedFiles) -> Project:
    paths = list(filter(files.has, project.paths))
    return replace(project, files=files, paths=paths, chosen=project.chosen.intersection(paths))


def _tracked_paths() -> list[Path] | None:
    try:
        listed = subprocess.run(["git", "ls-files", "-z", "--recurse-submodules"], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    here = Path.cwd()
    return [here / os.fsdecode(name) for name in listed.stdout.split(b"\0") if name]


def _spelling(path: Path) -> str:
    """On macOS and Windows, git and the disk may differ in a name's capitals, or in how they store an accent."""
    return loosely(str(path))
