"""A YAML value once the schema has said what it is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gravepress.core.places import Place, Text
from gravepress.parse.prose import Prose
from gravepress.schema.library import Schema


@dataclass(eq=False)
class Value:
    """Safe to read whatever the writer typed: what is absent or `broken` reads as empty.

    A broken value has been reported already, so a rule that finds one keeps quiet.
    """

    key: Text
    place: Place
    data: Text | int | bool | list[Value] | dict[str, Value] | None = None
    prose: Prose = field(default_factory=Prose)
    schema: Schema = field(default_factory=dict)
    broken: bool = False

    def __getitem__(self, key: str) -> Value:
        """A key's value. An absent one stands at the place of the map that lacks it."""
        if isinstance(self.data, dict) and key in self.data:
            return self.data[key]
        return Value(Text(key, self.key.place), self.key.place, broken=self.broken)

    def __iter__(self) -> Iterator[Value]:
        """The sound items of a list, or the sound values of a map."""
        return (child for child in self.children if child.given)

    @property
    def children(self) -> list[Value]:
        if isinstance(self.data, dict):
            return list(self.data.values())
        return self.data if isinstance(self.data, list) else []

    @property
    def given(self) -> bool:
        return self.data is not None

    @property
    def absent(self) -> bool:
        return self.data is None and not self.broken

    @property
    def sound(self) -> bool:
        return not any(value.broken for value in self.walk())

    @property
    def text(self) -> Text:
        return self.data if isinstance(self.data, Text) else Text("", self.place)

    @property
    def texts(self) -> tuple[Text, ...]:
        return tuple(item.text for item in self)

    @property
    def number(self) -> int | None:
        return self.data if isinstance(self.data, int) else None

    @property
    def flag(self) -> bool:
        return self.data is True

    def walk(self) -> Iterator[Value]:
        yield self
        for child in self.children:
            yield from child.walk()

    def reject(self) -> None:
        self.data, self.prose, self.broken = None, Prose(), True

    def as_json(self) -> Any:
        if isinstance(self.data, dict):
            return {key: child.as_json() for key, child in self.data.items()}
        return [child.as_json() for child in self.data] if isinstance(self.data, list) else self.data
