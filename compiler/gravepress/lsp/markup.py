"""Markdown for an editor to show, in which a writer's text stays text."""

import re
from collections.abc import Iterable, Sequence

from lsprotocol.types import MarkupContent, MarkupKind

_MARKS = re.compile(r"[\\`*_\[\]<>|#&~$]")


def escaped(text: object) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(str(text).split()))


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [map(escaped, headings), ["---"] * len(headings), *(map(escaped, row) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def markdown(text: str) -> MarkupContent:
    return MarkupContent(MarkupKind.Markdown, text)
