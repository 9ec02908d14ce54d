"""The direct children of a story, by what may be done with each, and a place among them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes

_BLOCKS = {"panel", "box", "stat-block", "handout-copy", "table", "whole"}
_HEADS = {"panel-head", "box-title"}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


@dataclass(frozen=True)
class Position:
    """`inside` is WeasyPrint's own place within that part. The parts that were `moved` are out of the text's flow.

    `figures` wait for the top of a column, and `wide` parts for the top of a page. `inside_wide` is the place in the
    first of those.
    """

    index: int = 0
    inside: Any = None
    moved: frozenset[int] = frozenset()
    figures: tuple[int, ...] = ()
    wide: tuple[int, ...] = ()
    inside_wide: Any = None


def classes(box: Any) -> set[str]:
    return set(box.element.get("class", "").split()) if box.element is not None else set()


def is_wide(box: Any) -> bool:
    return bool(box.style["column_span"] == "all")


def is_block(box: Any) -> bool:
    """A roll, a box, a stat block or the like: it is split only to save a column from ending far short."""
    return not _BLOCKS.isdisjoint(classes(box)) or is_figure(box)


def is_figure(box: Any) -> bool:
    return bool(box.element_tag == "figure" or "figure" in classes(box))


def is_heading(box: Any) -> bool:
    return box.element_tag in _HEADINGS


def next_section(parts: Sequence[Any], start: int, stop: int) -> int:
    """Where the next one starts, or else `stop`. Nothing is moved from one section into another."""
    return next((each for each in range(start, stop) if parts[each].element_tag == "h2"), stop)


def is_head(box: Any) -> bool:
    """A heading, or the title of a block."""
    return is_heading(box) or not _HEADS.isdisjoint(classes(box))


def leads_on(box: Any) -> bool:
    """Whether a column may not end with it."""
    return bool(box.style["break_after"].startswith("avoid") or box.is_floated())


@contextmanager
def free_to_split(blocks: Sequence[Any]) -> Iterator[None]:
    before = [(each.style, each.style["break_inside"]) for each in blocks]
    for style, _ in before:
        style["break_inside"] = "auto"
    yield
    for style, value in before:
        style["break_inside"] = value


@contextmanager
def narrowed(figure: Any, width: float) -> Iterator[None]:
    before, figure.style = figure.style, figure.style.copy()
    figure.style["width"] = figure.style["max_width"] = Dimension(width, "px")
    if not figure.is_floated():
        figure.style["margin_left"] = figure.style["margin_right"] = "auto"
    yield
    figure.style = before


def way_to_split_block(part: Any, inside: Any) -> list[Any]:
    """From the part down to the block that was split, which may be in a list or a quotation. Empty if none was."""
    way = [part]
    while inside and not is_block(way[-1]):
        ((index, inside),) = inside.items()
        if not isinstance(way[-1], boxes.BlockBox) or index >= len(way[-1].children):
            return []
        way.append(way[-1].children[index])
    return way if inside else []


def continued(way: Sequence[Any], word: str) -> Any:
    """The part with nothing in it but the block's heading and that word, or None if it has no heading."""
    block = way[-1]
    head = next(filter(is_head, block.children[:2]), None)
    if head is None or not head.children or not isinstance(head.children[-1], boxes.LineBox):
        return None
    head = head.deepcopy()
    words = boxes.TextBox.anonymous_from(head, f" ({word})")
    words.process_text_transform()
    head.children[-1].children.append(words)
    for outer in reversed(way):
        head = outer.copy_with_children([head])
    return head
