"""Every read of a project's files goes through ProjectFiles, which keeps it inside the project."""

import os
import stat
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from gravepress.core.names import near_misses
from gravepress.core.places import Place
from gravepress.core.problems import Log, as_utf8, is_utf8, quoted

_MOST_SEARCHED = 100_000
_RENAME = "rename it, typing the name afresh; an old zip file or disk can spoil accented letters"


class FileError(Exception):
    """A file cannot be used. The caller knows the place that named it."""

    def __init__(self, rule: str, message: str, help: str) -> None:
        super().__init__(rule, message, help)
        self.rule, self.message, self.help = rule, message, help

    def report(self, place: Place, log: Log) -> None:
        log.report(self.rule, place, self.message, self.help)


class ProjectFiles:
    """`unsaved` is read in place of what the disk has, or lacks."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.unsaved: dict[Path, bytes] = {}

    def confine(self, path: Path) -> Path:
        """The real path, if that is in the project and under no dot-folder."""
        real = Path(os.path.realpath(path))
        # At a loop of links, realpath gives up and only tidies the rest of the path, which may hold another link.
        if not real.is_relative_to(self.root) or Path(os.path.realpath(real)) != real:
            message = f"{quoted(path.name)} is outside the project"
            raise FileError("outside-project", message, "copy it into the project's folder, and use the copy")
        if any(part.startswith(".") for part in real.relative_to(self.root).parts):
            message = f"{quoted(path.name)} is hidden: its name, or its folder's, starts with a dot"
            raise FileError("outside-project", message, "move it to an ordinary folder of the project")
        return real

    def read(self, path: Path, most_bytes: int) -> bytes:
        try:
            real = self.confine(path)
            self._refuse_bad_name(path)
            content = self.unsaved.get(path, self.unsaved.get(real))
            # A pipe or a device would never finish.
            if content is None and not stat.S_ISREG((status := real.stat()).st_mode):
                raise FileError("missing-file", f"{quoted(path.name)} is not a file", "name a file, not a folder")
            if content is None and status.st_size <= most_bytes:
                content = real.read_bytes()
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise FileError("missing-file", f"there is no file {quoted(path.name)}", self._hint(path)) from None
        except OSError as error:
            message = f"{quoted(path.name)} cannot be read: {error.strerror}"
            raise FileError("missing-file", message, "check the file's name and its permissions") from None
        if content is None or len(content) > most_bytes:
            message = f"{quoted(path.name)} is larger than {most_bytes // 1_000_000} MB"
            raise FileError("limit", message, "make it smaller, or split it")
        return content

    def exists(self, path: Path) -> bool:
        return path in self.unsaved or os.path.lexists(path)

    def is_folder(self, path: Path) -> bool:
        return path.is_dir()

    def matching(self, folder: Path, pattern: str) -> list[Path]:
        return sorted(folder.glob(pattern))

    def namesakes(self, path: Path) -> list[Path]:
        """The files that have its name, whatever their folder, capitals or way of storing accents."""
        return self.by_name.get(loosely(path.name), [])

    def walk(self, folder: Path, skipped: str = ".") -> Iterator[Path]:
        """The files under a folder, in order, but for names that start with a character of `skipped`.

        A folder that may not be entered is given as if it were a file, so that reading it says why.
        """
        pending, seen = [folder], set()
        while pending:
            path = pending.pop()
            try:
                if not path.is_dir():
                    yield path
                elif (real := self.confine(path)) not in seen:
                    seen.add(real)
                    pending += sorted((entry for entry in path.iterdir() if entry.name[0] not in skipped), reverse=True)
            except (FileError, OSError):
                yield path

    def display_name(self, path: Path) -> str:
        """A path as the user would type it, from where they are."""
        here = Path.cwd()
        return as_utf8((path.relative_to(here) if path.is_relative_to(here) else path).as_posix())

    @cached_property
    def by_name(self) -> dict[str, list[Path]]:
        """The project's files, but for those that a build or a package manager put there."""
        found: dict[str, list[Path]] = defaultdict(list)
        searched = 0
        for folder, folders, names in os.walk(self.root):
            is_built = {"manifest.json", "index.html"} <= set(names) and Path(folder) != self.root
            searched += len(names) + 1
            if is_built or "pyvenv.cfg" in names or searched > _MOST_SEARCHED:
                folders.clear()
                continue
            folders[:] = sorted(name for name in folders if name[0] != "." and name != "node_modules")
            for name in sorted(names):
                found[loosely(name)].append(Path(folder, name))
        return found

    def _refuse_bad_name(self, path: Path) -> None:
        """A name within the project goes into pages and the manifest. The project's own folder may have any."""
        for name in path.relative_to(self.root).parts if path.is_relative_to(self.root) else ():
            if not is_utf8(name):
                raise FileError("invalid-value", f"the name {quoted(as_utf8(name))} is not UTF-8", _RENAME)

    def _hint(self, path: Path) -> str:
        try:
            neighbours = sorted(entry.name for entry in self.confine(path.parent).iterdir() if entry.name[0] != ".")
        except (FileError, OSError, ValueError):
            neighbours = []
        near = near_misses(path.name, neighbours)
        if near and is_utf8(near[0]):
            return f"did you mean “{near[0]}”? Capitals matter in file names"
        if garbled := next((name for name in (*near, *neighbours) if not is_utf8(name)), None):
            return f"if you mean {quoted(as_utf8(garbled))}, its name is not UTF-8: {_RENAME}"
        return "a path starts from the folder of the file that names it; check that it is there, spelt this way"


def loosely(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
