"""Breaks a story into columns and pages. Whether a break is bad depends on the room left, which CSS cannot ask."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block
from weasyprint.layout.absolute import AbsolutePlaceholder

from gravepress.pdf.weasy.story.pages import lay_out_page
from gravepress.pdf.weasy.story.parts import classes, is_figure


def _is_story(box: Any) -> bool:
    """Anything else that a theme may do with columns is left to WeasyPrint."""
    style = box.style
    is_plain = (style["column_fill"], style["column_width"], style["height"]) == ("auto",) * 3
    has_blocks = bool(box.children) and not isinstance(box.children[0], boxes.LineBox)
    return bool({"story", "cards"} & classes(box)) and is_plain and has_blocks and style["direction"] == "ltr"


@contextmanager
def story_breaks() -> Iterator[None]:
    stock, stock_float, stock_hold = block.columns_layout, block.float_layout, AbsolutePlaceholder.__init__

    def columns_layout(context: Any, box: Any, *rest: Any) -> Any:
        has_footnotes = vars(context).setdefault("gravepress_has_footnotes", bool(context.footnotes))
        return (lay_out_page if _is_story(box) and not has_footnotes else stock)(context, box, *rest)

    def float_layout(context: Any, box: Any, *rest: Any, **named: Any) -> Any:
        """Left to itself, WeasyPrint would part a picture from its caption, and print that over the next page."""
        return stock_float(context, box, *((*rest[:3], -inf) if is_figure(box) else rest), **named)

    def hold(placeholder: Any, box: Any) -> None:
        """A list's marker is not copied as other boxes are, so a trial layout would move one that is in place."""
        stock_hold(placeholder, box.copy() if box.is_outside_marker else box)

    block.columns_layout, block.float_layout, AbsolutePlaceholder.__init__ = columns_layout, float_layout, hold
    try:
        yield
    finally:
        block.columns_layout, block.float_layout, AbsolutePlaceholder.__init__ = stock, stock_float, stock_hold
