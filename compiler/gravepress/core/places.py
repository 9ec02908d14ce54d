"""Text that knows where in a file it came from."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from gravepress.core.messages import Message

_PIECE = re.compile(r"(\w+)|\S")
_WORD_CHARACTER = re.compile(r"\w")
_ALIGNMENT_WINDOW = 400


class Excerpt:
    """Text derived from a stretch of other text: an unquoted YAML value, a paragraph without its `>` marks."""

    # Set on a line of a built-in source, which is translated.
    message: Message | None = None

    def __init__(self, text: str, origin: Place | None, anchors: list[tuple[int, int]] | None = None) -> None:
        self.text = text
        self.origin = origin
        self._given_anchors = anchors

    def place(self, start: int = 0, end: int | None = None) -> Place:
        return Place(self, start, len(self.text) if end is None else end)

    def part(self, start: int, end: int | None = None) -> Excerpt:
        place = self.place(start, end)
        return place.holding(place.raw)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    def offset(self, line: int, column: int = 0) -> int:
        """The offset of a line and column, both counted from 0."""
        if line >= len(self.line_starts):
            return len(self.text)
        return min(self.line_starts[line] + column, len(self.text))

    def offset_in_origin(self, offset: int) -> int:
        assert self.origin is not None
        here, there = self._anchors[bisect_right(self._anchors, offset, key=lambda anchor: anchor[0]) - 1]
        return min(there + offset - here, self.origin.end)

    @cached_property
    def _anchors(self) -> list[tuple[int, int]]:
        assert self.origin is not None
        return self._given_anchors or _align(self.text, self.origin)


def _align(text: str, origin: Place) -> list[tuple[int, int]]:
    """Pair offsets in `text` with offsets in its origin, by finding each word and mark in turn."""
    anchors = [(0, origin.start)]
    if text == origin.raw:
        return anchors
    source, cursor = origin.within.text, origin.start
    for piece in _PIECE.finditer(text):
        found = source.find(piece[0], cursor, min(origin.end, cursor + len(piece[0]) + _ALIGNMENT_WINDOW))
        # A mark may be one that the parser made, such as a curled quote, so it never skips words.
        if found >= 0 and (piece[1] or not _WORD_CHARACTER.search(source, cursor, found)):
            anchors.append((piece.start(), found))
            cursor = found + len(piece[0])
    return anchors


class SourceFile(Excerpt):
    """A whole file, decoded, with plain line ends."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text, None)
        self.name = name

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of an excerpt. Its line and column are worked out only if a diagnostic needs them."""

    within: Excerpt
    start: int
    end: int

    @property
    def raw(self) -> str:
        return self.within.text[self.start : self.end]

    def holding(self, text: str) -> Excerpt:
        """`text`, as something that was read from here."""
        return Excerpt(text, self)

    def in_file(self) -> tuple[SourceFile, int, int]:
        excerpt, start, end = self.within, self.start, self.end
        while excerpt.origin is not None:
            first = excerpt.offset_in_origin(start)
            last = excerpt.offset_in_origin(end - 1) + 1 if end > start else first
            excerpt, start, end = excerpt.origin.within, first, max(first, last)
        assert isinstance(excerpt, SourceFile)
        return excerpt, min(start, len(excerpt.text)), min(end, len(excerpt.text))

    def __reduce__(self) -> tuple[type[Place], tuple[SourceFile, int, int]]:
        """In a cache it needs only its file."""
        return Place, self.in_file()

    @property
    def line(self) -> int:
        file, start, _ = self.in_file()
        return file.position(start)[0]


class Text(str):
    """A string from a source, which remembers its place. One that was made from a `message` can be translated."""

    place: Place
    message: Message | None = None

    def __new__(cls, value: str, place: Place) -> Self:
        text = super().__new__(cls, value)
        text.place = place
        if type(value) is not str and (message := getattr(value, "message", None)):
            text.message = message
        return text

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Only the words are kept in a cache, or sent to another process."""
        return str, ("".join(self),)

    @cached_property
    def excerpt(self) -> Excerpt:
        return self.place.holding(str(self))

    def part(self, start: int, end: int | None = None) -> Text:
        return Text(self[start:end], self.excerpt.place(start, end))
