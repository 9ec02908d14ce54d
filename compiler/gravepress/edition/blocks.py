"""Prose as plain data."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gravepress.parse.prose import LINES, Tag

_BEFORE_A_GAP = LINES | {Tag.LINE_BREAK}
_BREAKING_SPACES = re.compile(r"[^\S\u00a0\u202f]+")


class Origin(int):
    """Which of its copier's `places` a block came from."""

    def __reduce__(self) -> tuple[type[int], tuple[()]]:
        """In the cache it is 0, for none: it would mean another place in a pack, and change with every edit."""
        return int, ()


@dataclass(frozen=True, slots=True)
class Block:
    tag: Tag
    children: tuple[Block, ...] = ()
    text: str = ""
    attrs: Mapping[str, Any] = field(default_factory=dict)
    origin: int = field(default=0, compare=False, repr=False)

    @property
    def printed(self) -> str:
        """Its `text`, with the quotation marks and spaces of its language."""
        found: str = self.attrs.get("printed", self.text)
        return found

    @property
    def printed_text(self) -> str:
        inner = "".join([child.printed_text for child in self.children])
        return self.printed + inner + " " * (self.tag in _BEFORE_A_GAP)

    @property
    def plain_text(self) -> str:
        return self.text + "".join([child.plain_text for child in self.children]) + " " * (self.tag in _BEFORE_A_GAP)


@dataclass(frozen=True)
class Passage:
    """Its footnotes come last, as blocks of their own."""

    blocks: tuple[Block, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.blocks)

    @property
    def printed(self) -> str:
        """Its words alone, with the quotation marks and spaces of its language."""
        return _BREAKING_SPACES.sub(" ", "".join(block.printed_text for block in self.blocks)).strip()

    def __str__(self) -> str:
        return " ".join("".join(block.plain_text for block in self.blocks).split())
