"""Between offsets in a text and the protocol's positions."""

import re
from dataclasses import dataclass

from lsprotocol.types import Position, Range

from gravepress.core.findings import Position as LineAndColumn
from gravepress.core.places import SourceFile
from gravepress.parse.decoding import LINE_END

_NO_UTF8 = re.compile("[\ud800-\udfff]")
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def as_read(text: str) -> str:
    """With the compiler's offsets. Each line keeps its number, and each character its place and its size."""
    return _NO_UTF8.sub("\ufffd", LINE_END.sub("\n", text)).replace("\ufeff", "\u2060")


@dataclass(frozen=True)
class Units:
    """What an editor counts a line's characters in."""

    encoding: str = "utf-16"

    def position(self, file: SourceFile, offset: int) -> Position:
        line, column = file.position(offset)
        codec, size = _CODECS[self.encoding]
        return Position(line - 1, len(file.text[offset - column + 1 : offset].encode(codec)) // size)

    def offset(self, file: SourceFile, position: Position) -> int:
        start, (codec, size) = file.offset(position.line), _CODECS[self.encoding]
        line = file.text[start : file.offset(position.line + 1)].removesuffix("\n")
        return start + len(line.encode(codec)[: position.character * size].decode(codec, "ignore"))

    def range(self, file: SourceFile, start: int, end: int) -> Range:
        return Range(self.position(file, start), self.position(file, end))

    def between(self, file: SourceFile, start: LineAndColumn, end: LineAndColumn) -> Range:
        first, last = (file.offset(line - 1, column - 1) for line, column in (start, end))
        return self.range(file, first, max(first, last))
