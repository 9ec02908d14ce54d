"""Columns that are filled in turn, laid out once.

WeasyPrint first lays out every column as a trial, to learn whether it must balance them. Where nothing asks for
balance, the trial's result is thrown away, so it is skipped.
"""

from typing import Any

from weasyprint.layout import block, column

_stock_columns = column.columns_layout
_stock_block = block.block_box_layout


def _columns_layout(context: Any, box: Any, bottom_space: float, skip_stack: Any, *rest: Any) -> Any:
    first = next(iter(skip_stack)) if skip_stack else 0
    has_spanner = any(child.style["column_span"] == "all" for child in box.children[first:])
    if box.style["column_fill"] != "auto" or has_spanner or context.footnotes:
        return _stock_columns(context, box, bottom_space, skip_stack, *rest)
    trial: list[Any] = []

    def lay_out(context: Any, column_box: Any, *arguments: Any, **named: Any) -> Any:
        # The first column that is asked for is the trial, and “nothing fits” ends it.
        if not trial:
            trial.append(column_box)
            return None, None, None, None, None, None
        block.block_box_layout = _stock_block
        return _stock_block(context, column_box, *arguments, **named)

    # `columns_layout` imports this name each time that it is called.
    block.block_box_layout = lay_out
    try:
        return _stock_columns(context, box, bottom_space, skip_stack, *rest)
    finally:
        block.block_box_layout = _stock_block


SHORTCUTS = [(block, "columns_layout", _columns_layout)]
