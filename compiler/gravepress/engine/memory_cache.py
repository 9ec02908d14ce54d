"""A cache for answers about text that may never be saved. It reads what builds left on the disk, and writes nothing."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

from gravepress.engine.cache import Cache, cache_folder

# Each keystroke may leave a few, and a project has some tens for each source.
_MOST_RECORDS = 100_000


class MemoryCache(Cache):
    def __init__(self) -> None:
        super().__init__(cache_folder())
        self._records: OrderedDict[str, Any] = OrderedDict()
        self._files: dict[str, bytes] = {}

    def get(self, ingredients: Iterable[object]) -> Any:
        ingredients = list(ingredients)
        key = repr(ingredients)
        if key not in self._records:
            self.put(ingredients, super().get(ingredients))
        self._records.move_to_end(key)
        return self._records[key]

    def put(self, ingredients: Iterable[object], value: object) -> None:
        self._records[repr(list(ingredients))] = value
        if len(self._records) > _MOST_RECORDS:
            self._records.popitem(last=False)

    def has(self, names: Iterable[str]) -> bool:
        return all(name in self._files for name in names)

    def _read(self, name: str) -> bytes | None:
        return self._files.get(name) or super()._read(name)

    def _write(self, name: str, content: bytes) -> None:
        self._files[name] = content
