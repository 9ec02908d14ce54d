"""Breaks a story into columns and pages. Whether a break is bad depends on the room left, which CSS cannot ask."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block

from gravepress.pdf.weasy.story.pages import lay_out_page
from gravepress.pdf.weasy.story.parts import classes


def _is_story(box: Any) -> bool:
    """Anything else that a theme may do with columns is left to WeasyPrint."""
    style = box.style
    is_plain = (style["column_fill"], style["column_width"], style["height"]) == ("auto",) * 3
    has_blocks = bool(box.children) and not isinstance(box.children[0], boxes.LineBox)
    return bool({"story", "cards"} & classes(box)) and is_plain and has_blocks and style["direction"] == "ltr"


@contextmanager
def story_breaks() -> Iterator[None]:
    stock = block.columns_layout

    def columns_layout(context: Any, box: Any, *rest: Any) -> Any:
        has_footnotes = vars(context).setdefault("gravepress_has_footnotes", bool(context.footnotes))
        return (lay_out_page if _is_story(box) and not has_footnotes else stock)(context, box, *rest)

    block.columns_layout = columns_layout
    try:
        yield
    finally:
        block.columns_layout = stock
