"""The output folder. Each file arrives whole, and only files that a build made are replaced or removed."""

import contextlib
import os
import tempfile
from collections.abc import Callable, Container, Iterator, Mapping
from pathlib import Path

from filelock import FileLock

from gravepress.core.digests import digest
from gravepress.core.problems import UsageError
from gravepress.publish.manifest import MANIFEST, BuiltFile, is_inside, read_manifest, write_manifest

# Lists what a build is about to write, so that after a crash the next one knows those files for its own.
_PENDING = ".gravepress-journal"
_PARTIAL = ".gravepress-partial"

# A file's digest, with all that the system changes when it is written to or replaced.
Stamp = tuple[str, int, int, int, int]


@contextlib.contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}. Build again once that is mended.") from None


@contextlib.contextmanager
def _perhaps_held(file: Path) -> Iterator[None]:
    """Windows refuses to replace or remove a file that a program has open, and some programs forbid reading it too."""
    try:
        yield
    except PermissionError:
        raise UsageError(
            f"{file} is open in another program, such as a PDF viewer, or you have no permission to change it. "
            "Close it, and build again."
        ) from None


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        if os.path.lexists(path) and not path.is_dir():
            raise UsageError(f"{path} is not a folder. Choose another with --out.")
        self.previous = self._read_manifest()

    @classmethod
    @contextlib.contextmanager
    def locked(cls, path: Path) -> Iterator["OutputFolder"]:
        """Two builds into one folder take turns. The lock is kept outside it, so that it is never published."""
        path = Path(os.path.realpath(path))
        lock = Path(tempfile.gettempdir()) / f"gravepress-{digest(os.fsencode(path))[:24]}.lock"
        with contextlib.ExitStack() as held:
            with _explained(path):
                held.enter_context(FileLock(lock))
                folder = cls(path)
            yield folder

    def intact(self, path: str) -> tuple[BuiltFile, bytes] | None:
        """A file of the last build, if it is still as that build left it."""
        entry, content = self.previous.get(path), self._read(path)
        if entry and content is not None and digest(content) == entry.sha256:
            return entry, content
        return None

    def replace_with(self, files: Mapping[BuiltFile, Callable[[], bytes]], known: Container[Stamp]) -> set[Stamp]:
        """Gives the stamps that are `known` the next time, when those files need not be read back."""
        with _explained(self.path):
            self._replace_with(files, known)
            # A file from the same tick of the clock as the manifest could still change and keep its stamp.
            last = (self.path / MANIFEST).stat().st_ctime_ns
        return {stamp for stamp in map(self._stamp, files) if stamp and stamp[-1] < last}

    def _replace_with(self, files: Mapping[BuiltFile, Callable[[], bytes]], known: Container[Stamp]) -> None:
        wanted, pending = {each.path for each in files}, self._read(_PENDING)
        ours = {*self.previous, *filter(is_inside, (pending or b"").decode(errors="replace").splitlines())}
        changed = {each.path: fetch for each, fetch in files.items() if not self._holds(each, known)}
        for path in changed:
            self._refuse_if_foreign(path, ours)
        stale, manifest = ours - wanted, write_manifest(files)
        if changed or stale:
            self._write(_PENDING, "\n".join(sorted({*ours, *wanted})).encode())
        # Stale files go first, since one may hold a secret that this build is meant to withdraw.
        for path in sorted(stale):
            self._remove(path)
        for path, fetch in changed.items():
            self._write(path, fetch())
        if self._read(MANIFEST) != manifest:
            self._write(MANIFEST, manifest)
        for name in (_PARTIAL, _PENDING):
            (self.path / name).unlink(missing_ok=True)

    def _stamp(self, entry: BuiltFile) -> Stamp | None:
        with contextlib.suppress(OSError):
            found = os.lstat(f"{self.path}/{entry.path}")
            return entry.sha256, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
        return None

    def _holds(self, entry: BuiltFile, known: Container[Stamp]) -> bool:
        if (stamp := self._stamp(entry)) is None or stamp in known:
            return stamp is not None
        content = self._read(entry.path)
        return content is not None and digest(content) == entry.sha256

    def _read_manifest(self) -> dict[str, BuiltFile]:
        if not os.path.lexists(self.path / MANIFEST):
            return {}
        previous = read_manifest(self._read(MANIFEST) or b"")
        if previous is None:
            raise UsageError(
                f"{self.path / MANIFEST} is damaged, or is not Gravepress's. Empty the folder, or use --out."
            )
        return previous

    def _is_plain(self, path: str) -> bool:
        """Whether no link on the way leads somewhere else."""
        file = str(self.path / path)
        return os.path.realpath(file) == file

    def _read(self, path: str) -> bytes | None:
        file = self.path / path
        if not (file.is_file() and self._is_plain(path)):
            return None
        with _perhaps_held(file):
            return file.read_bytes()

    def _refuse_if_foreign(self, path: str, ours: set[str]) -> None:
        file = self.path / path
        in_the_way = [parent for parent in file.parents[: path.count("/")] if parent.is_file()]
        if in_the_way or not self._is_plain(path) or (file.exists() and (path not in ours or file.is_dir())):
            culprit = in_the_way[0] if in_the_way else file
            lost = f" If it is an earlier build's, that has lost its {MANIFEST}: empty the folder." * (not ours)
            raise UsageError(f"{culprit} is in the way, and Gravepress did not make it. Move it, or use --out.{lost}")

    def _write(self, path: str, content: bytes) -> None:
        partial = self.path / _PARTIAL
        (self.path / path).parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        try:
            with partial.open("xb") as file:
                file.write(content)
            with _perhaps_held(self.path / path):
                partial.replace(self.path / path)
        finally:
            partial.unlink(missing_ok=True)

    def _remove(self, path: str) -> None:
        file = self.path / path
        if not self._is_plain(path) or file.is_dir():
            return
        with _perhaps_held(file), contextlib.suppress(FileNotFoundError, NotADirectoryError):
            file.unlink()
        for folder in file.parents[: path.count("/")]:
            with contextlib.suppress(OSError):
                folder.rmdir()
