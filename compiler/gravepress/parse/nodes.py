"""YAML as it was typed. What each value is, text or number, is for the schema to say."""

from __future__ import annotations

from dataclasses import dataclass

from gravepress.core.places import Place


@dataclass(frozen=True, slots=True)
class Scalar:
    """`plain`: without quotes. `as_typed`: YAML could not read it, so it is the line's own text."""

    place: Place
    text: str
    plain: bool = True
    as_typed: bool = False


@dataclass(frozen=True, slots=True)
class Sequence:
    place: Place
    items: tuple[Node, ...]
    inline: bool


@dataclass(frozen=True, slots=True)
class Mapping:
    place: Place
    pairs: tuple[tuple[Node, Node], ...]
    inline: bool


Node = Scalar | Sequence | Mapping
