"""What the preview keeps from one save to the next, and how much of it."""

import tempfile
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar, cast

from gravepress.core.digests import key_of
from gravepress.core.problems import UsageError
from gravepress.project.entries import Label
from gravepress.publish.cache import Cache, CacheFaultError, cache_folder

T = TypeVar("T")

PRUNING_SECONDS = 600.0

_MOST_LABELS = 10_000
_RELAPSE_SECONDS = 20.0


class Store:
    """The cache, or a temporary one in its place if it keeps failing."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.cache, self._tell = Cache(cache_folder()), tell
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._labels: dict[str, Label] = {}
        self._last_fault = self._last_pruning = float("-inf")

    def remember(self, ingredients: Iterable[object], make: Callable[[], T]) -> T:
        """Every source's label is wanted after every save, so those are kept nearer than the disk."""
        ingredients = list(ingredients)
        key = key_of(ingredients)
        if label := self._labels.get(key):
            return cast(T, label)
        value = self.cache.remember(ingredients, make)
        if isinstance(value, Label):
            if len(self._labels) >= _MOST_LABELS:
                self._labels.clear()
            self._labels[key] = value
        return value

    def recover(self, fault: CacheFaultError) -> None:
        if time.monotonic() - self._last_fault > _RELAPSE_SECONDS:
            self.cache.sweep()
            self._last_fault = time.monotonic()
        elif self._scratch is None:
            self._scratch = tempfile.TemporaryDirectory(prefix="gravepress-", ignore_cleanup_errors=True)
            self.cache, self._last_fault = Cache(Path(self._scratch.name)), float("-inf")
            self._tell(f"Going on without the cache: {fault}. Set GRAVEPRESS_CACHE to another folder.")
        else:
            raise UsageError(f"{fault}. Reload this page once that is mended.")

    def prune_if_due(self) -> None:
        if time.monotonic() - self._last_pruning >= PRUNING_SECONDS:
            self._last_pruning = time.monotonic()
            self.cache.prune(time.time() - PRUNING_SECONDS)

    def close(self) -> None:
        if self._scratch:
            self._scratch.cleanup()


class RecentFiles:
    """The files that were last served, by path, up to a total size."""

    def __init__(self, most_bytes: int) -> None:
        self._files: OrderedDict[str, bytes] = OrderedDict()
        self._room = most_bytes

    def get(self, path: str) -> bytes | None:
        return self._files.get(path)

    def put(self, path: str, content: bytes) -> None:
        self._room += len(self._files.pop(path, b"")) - len(content)
        self._files[path] = content
        while self._room < 0:
            self._room += len(self._files.popitem(last=False)[1])
