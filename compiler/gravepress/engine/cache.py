"""What earlier builds made, by a digest of all that it depends on.

It is kept outside the project, since what it holds is trusted, and a pull request must not be able to supply any.
"""

import os
import pickle
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from gravepress.core.digests import digest, key_of
from gravepress.engine.tools import all_tools

T = TypeVar("T")

MOST_BYTES = 1_000_000_000
MOST_DAYS = 30
PRUNING_SECONDS = 600.0

_RECORD = ".record"
_OURS = re.compile(r"[0-9a-f]{64}(\.record)?(\.\d+)?")
_DIGEST_LENGTH = 64
# Some file systems keep times to the second, or two.
_CLOCK_SLACK = 3


class CacheFaultError(Exception):
    """Something that the cache should hold is damaged or gone, or cannot be written. The work starts again."""


def cache_folder() -> Path:
    if chosen := os.environ.get("GRAVEPRESS_CACHE"):
        return Path(chosen).absolute()
    homes = {"win32": os.environ.get("LOCALAPPDATA"), "darwin": "~/Library/Caches"}
    return Path(os.environ.get("XDG_CACHE_HOME") or homes.get(sys.platform) or "~/.cache").expanduser() / "gravepress"


@dataclass
class Cache:
    """Holds files under their digests, and records under their keys. Using either marks it as wanted."""

    folder: Path
    _next_pruning: float = field(default=float("-inf"), compare=False)

    def add(self, content: bytes) -> str:
        name = digest(content)
        if not self.has([name]):
            self._write(name, content)
        return name

    def has(self, names: Iterable[str]) -> bool:
        try:
            for name in names:
                os.utime(self._path(name))
        except OSError:
            return False
        return True

    def content(self, name: str, pieces: Sequence[str] = ()) -> bytes:
        """With `pieces`, it is kept as those files, one after another."""
        content = b"".join(self._read(each) or b"" for each in pieces or [name])
        if digest(content) != name:
            raise CacheFaultError(f"{self._path(name)} is damaged or gone")
        return content

    def get(self, ingredients: Iterable[object]) -> Any:
        """None if there is no such record, or it is damaged."""
        name = _record_name(ingredients)
        record = self._read(name)
        if record is None or not _is_whole(name, record):
            return None
        self.has([name])
        return pickle.loads(record[_DIGEST_LENGTH:])

    def put(self, ingredients: Iterable[object], value: object) -> None:
        name, body = _record_name(ingredients), pickle.dumps(value)
        self._write(name, digest(name.encode() + body).encode() + body)

    def remember(self, ingredients: Iterable[object], make: Callable[[], T]) -> T:
        ingredients = list(ingredients)
        value: T | None = self.get(ingredients)
        if value is None:
            value = make()
            self.put(ingredients, value)
        return value

    def sweep(self) -> None:
        """Removes whatever is damaged."""
        for entry in self._entries():
            if not _is_whole(entry.name, self._read(entry.name) or b""):
                with suppress(OSError):
                    Path(entry.path).unlink()

    def prune_if_due(self, in_use_since: float) -> None:
        """A command that stays does so now and then."""
        if time.monotonic() >= self._next_pruning:
            self._next_pruning = time.monotonic() + PRUNING_SECONDS
            self.prune(in_use_since)

    def prune(self, in_use_since: float) -> None:
        """Removes what has long been unused, and then the least recently used, down to the limit."""
        files = []
        for entry in self._entries():
            with suppress(OSError):
                files.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
        total, oldest = sum(size for _, size, _ in files), time.time() - MOST_DAYS * 24 * 60 * 60
        for used, size, path in sorted(files):
            if used >= in_use_since - _CLOCK_SLACK or (total <= MOST_BYTES and used > oldest):
                break
            with suppress(OSError):
                Path(path).unlink()
            total -= size

    def _entries(self) -> Iterator[os.DirEntry[str]]:
        """Only files named as ours are, in case the folder is shared."""
        for shelf in self.folder.glob("[0-9a-f]" * 2):
            with suppress(OSError):
                named = [entry for entry in os.scandir(shelf) if _OURS.fullmatch(entry.name)]
                yield from (entry for entry in named if entry.name.startswith(shelf.name))

    def _path(self, name: str) -> str:
        """Making a Path would take longer than reading the file does."""
        return f"{self.folder}{os.sep}{name[:2]}{os.sep}{name}"

    def _read(self, name: str) -> bytes | None:
        try:
            with open(self._path(name), "rb", buffering=0) as file:  # noqa: PTH123
                return file.readall()
        except OSError:
            return None

    def _write(self, name: str, content: bytes) -> None:
        partial = Path(f"{self._path(name)}.{os.getpid()}{threading.get_native_id()}")
        try:
            try:
                partial.write_bytes(content)
            except FileNotFoundError:
                # It holds keepers' editions, so it is private.
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                partial.parent.mkdir(exist_ok=True)
                partial.write_bytes(content)
            os.replace(partial, self._path(name))  # noqa: PTH105
        except OSError as error:
            with suppress(OSError):
                partial.unlink()
            raise CacheFaultError(f"cannot write to {self.folder}: {error.strerror}") from None


def _record_name(ingredients: Iterable[object]) -> str:
    return key_of([all_tools(), *ingredients]) + _RECORD


def _is_whole(name: str, content: bytes) -> bool:
    if name.endswith(_RECORD):
        return content[:_DIGEST_LENGTH] == digest(name.encode() + content[_DIGEST_LENGTH:]).encode()
    return digest(content) == name
