"""Mends a line break of WeasyPrint's.

If the words before a link or an emphasis just fit a line, but the space after them does not, it ends that line after
its first word.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.layout import inline

_LONGEST_LINE = 300


@contextmanager
def mended_line_breaks() -> Iterator[None]:
    stock = inline.split_first_line

    def split_first_line(text: str, style: Any, *measures: Any, **named: Any) -> Any:
        line = stock(text, style, *measures, **named)
        layout, _, resume_at, *_ = line
        is_suspect = resume_at and text.endswith(" ") and len(text) < _LONGEST_LINE and " " not in layout.text
        if is_suspect and style["white_space"] == "normal":
            layout, length, resume_at, *size = stock(text[:-1], style, *measures, **named)
            if resume_at is None and size[0] <= measures[1]:
                return layout, length, length + 1, *size
        return line

    inline.split_first_line = split_first_line
    try:
        yield
    finally:
        inline.split_first_line = stock
