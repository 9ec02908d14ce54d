"""YAML as it was typed. What each value is, text or number, is for the schema to say."""

from __future__ import annotations

import re
from dataclasses import dataclass

from gravepress.core import limits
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


@dataclass
class NodeBudget:
    """Shared by a source's front matter and all its rolls, so that many small bombs are no better than one."""

    left: int = limits.YAML_NODES
    repeated_text_left: int = limits.SOURCE_BYTES


def unwrap_lines(text: str) -> str:
    """Join wrapped lines as YAML does for text without quotes."""
    lines = "\n".join(line.strip() for line in text.split("\n"))
    return re.sub(r"(?<!\n)\n(?!\n)", " ", lines)
