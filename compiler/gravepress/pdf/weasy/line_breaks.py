"""Mends two line breaks of WeasyPrint's.

If the words before a link or an emphasis just fit a line, but the space after them does not, it ends that line after
its first word. And within an emphasis that starts a line, it takes every word for the line's first, and so cuts it
where the line ends.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline

_LONGEST_LINE = 300


@contextmanager
def mended_line_breaks() -> Iterator[None]:
    stock, stock_box, stock_text = inline.split_first_line, inline.split_inline_box, inline.split_text_box
    line_starts: list[float] = []

    def split_inline_box(context: Any, box: Any, position_x: float, *rest: Any, **named: Any) -> Any:
        if not isinstance(box, boxes.LineBox):
            return stock_box(context, box, position_x, *rest, **named)
        line_starts.append(position_x)
        line = stock_box(context, box, position_x, *rest, **named)
        line_starts.pop()
        return line

    def split_text_box(context: Any, box: Any, width: float, skip: int, is_line_start: bool = True) -> Any:
        # Text that is only being measured, for the width of an inline block, has no position yet.
        is_later = bool(line_starts) and getattr(box, "position_x", 0) > line_starts[-1] + 1
        return stock_text(context, box, width, skip, is_line_start=is_line_start and not is_later)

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
    inline.split_inline_box, inline.split_text_box = split_inline_box, split_text_box
    try:
        yield
    finally:
        inline.split_first_line, inline.split_inline_box, inline.split_text_box = stock, stock_box, stock_text
