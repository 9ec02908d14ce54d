"""Measures and adjusts boxes that have been laid out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes

from gravepress.pdf.weasy.story.parts import is_block, is_heading, leads_on

# The most that a gap may be widened, in CSS pixels.
_ABOVE_A_HEADING, _BESIDE_A_BLOCK, _BETWEEN_PARAGRAPHS = 12, 6, 1.5
_UNDER_A_REPEATED_HEADING = 4


def bottom_of(laid_out: Sequence[Any], otherwise: float = 0) -> float:
    shown = (each for each in laid_out if not each.is_absolutely_positioned())
    return max((float(each.border_box_y() + each.border_height()) for each in shown), default=otherwise)


def move_to(top: float, laid_out: Sequence[Any]) -> None:
    """Without the margin above them, so that the columns of a page start level."""
    shown = (each for each in laid_out if not each.is_absolutely_positioned() and each.border_height())
    rise = min((each.border_box_y() for each in shown), default=top) - top
    for each in laid_out:
        each.translate(dy=-rise)


def trim(box: Any) -> None:
    """WeasyPrint stretches what it has split to the foot of the column."""
    inner = [each for each in box.children if not each.is_absolutely_positioned()]
    if inner and isinstance(box, boxes.BlockBox):
        trim(inner[-1])
        margin = 0 if box.bottom_margin_collapses() else _last_margin(inner[-1])
        box.height = min(box.height, bottom_of(inner) + margin - box.content_box_y())


def _last_margin(box: Any) -> float:
    inner = box.children[-1:] if isinstance(box, boxes.BlockBox) and box.bottom_margin_collapses() else ()
    return max([box.margin_bottom, *(_last_margin(each) for each in inner if each.is_in_normal_flow())])


def _first_at(box: Any, depth: int) -> Any:
    for _ in range(depth):
        box = next((each for each in box.children if each.is_in_normal_flow()), box)
    return box


def open_foot(part: Any, depth: int) -> None:
    """Of the block that is so deep in the part."""
    box = _first_at(part, depth)
    box.padding_bottom = box.border_bottom_width = box.margin_bottom = 0
    part.height -= bottom_of([part]) - bottom_of([box])


def open_head(part: Any, depth: int) -> None:
    """So that it joins the heading that is repeated above it."""
    box = _first_at(part, depth)
    padding = 0 if box.padding_top else _UNDER_A_REPEATED_HEADING
    box.position_y += box.margin_top + box.border_top_width - padding
    box.margin_top, box.border_top_width, box.padding_top = 0, 0, box.padding_top + padding
    lower = box.border_box_y() - part.border_box_y()
    part.position_y, part.height = part.position_y + lower, part.height - lower


def shrink(box: Any, top: float, bottom: float) -> None:
    """Draws it smaller, with all that is in it, so that it reaches from the one to the other."""
    scale = (bottom - top) / box.border_height()
    box.translate(dy=bottom - bottom_of([box]))
    box.style = box.style.copy()
    box.style["transform"] = (("scale", (scale, scale)),)
    box.style["transform_origin"] = Dimension(50, "%"), Dimension(100, "%")


def line_bottoms(box: Any) -> Iterator[float]:
    if isinstance(box, boxes.LineBox | boxes.TableRowBox):
        yield box.position_y + box.height
    else:
        for each in (each for each in box.children if each.is_in_normal_flow()):
            yield from line_bottoms(each)


def give(laid_out: Sequence[Any]) -> list[float]:
    """How far each gap could be widened without anyone noticing. Text that runs round a picture must stay put."""
    if not all(each.is_in_normal_flow() for each in laid_out):
        return []
    return [_give(above, below) for above, below in pairwise(laid_out)]


def _give(above: Any, below: Any) -> float:
    if leads_on(above) or above.element is below.element or not above.border_height():
        return 0
    if is_heading(below):
        return _ABOVE_A_HEADING
    return _BESIDE_A_BLOCK if is_block(above) or is_block(below) else _BETWEEN_PARAGRAPHS


def most_squeezed(laid_out: Sequence[Any]) -> float:
    return sum(give(laid_out)) / 2


def spread(laid_out: Sequence[Any], room: float) -> None:
    """Widens the gaps, to use up as much of the room as they can. If it is less than none, it narrows them."""
    gaps, lower = give(laid_out), 0.0
    share = min(1, room / sum(gaps)) if any(gaps) else 0
    for gap, each in zip(gaps, laid_out[1:], strict=False):
        lower += gap * share
        each.translate(dy=lower)
