"""Markdown for an editor to show, in which a writer's text stays text."""

import re
from collections.abc import Iterable, Sequence

from lsprotocol.types import MarkupContent, MarkupKind

_MARKS = re.compile(r"[\\`*_\[\]<>|#&~$]")


def escaped(text: object) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(str(text).split()))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Lined up as code, since VS Code cramps a Markdown table and other editors show its marks."""
    lines = [[" ".join(cell.split()).replace("`", "'") for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=False)]
    return "\n".join(["```text", *("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in lines), "```"])


def markdown(text: str) -> MarkupContent:
    return MarkupContent(MarkupKind.Markdown, text)
