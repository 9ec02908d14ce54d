"""Reads what a writer gave: keys into a game's dataclass, and a list in words into its items."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_type_hints

from gravepress.system import Prose, Text, Value

T = TypeVar("T")

_READ_AS = {Text: "text", str: "text", tuple[Text, ...]: "texts", Prose: "prose", bool: "flag", int | None: "number"}
_field_types: Callable[[type], dict[str, Any]] = cache(get_type_hints)


def from_keys(record: type[T], value: Value, /, **worked_out: object) -> T:
    """Each field that is not `worked_out` is the key of its name, read as the field's type.

    An `int` that was left out is 0, and a field of the type `Value` is given all of `value`.
    """

    def read(key: str, kind: Any) -> object:
        if kind is int:
            return value[key].number or 0
        return value if kind is Value else getattr(value[key], _READ_AS[kind])

    unread = ((key, kind) for key, kind in _field_types(record).items() if key not in worked_out)
    return record(**{key: read(key, kind) for key, kind in unread}, **worked_out)


def split(text: Text, separator: re.Pattern[str]) -> list[Text]:
    """The parts that are not empty, each with its own place."""
    edges = [0, *(edge for match in separator.finditer(text) for edge in match.span()), len(text)]
    return [part for part in map(text.part, edges[::2], edges[1::2]) if part]
