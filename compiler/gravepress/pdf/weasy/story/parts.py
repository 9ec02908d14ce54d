"""The direct children of a story, by what may be done with each, and a place among them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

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


def continued(block: Any, word: str) -> Any:
    """The block with nothing in it but its heading and that word, or None if it has no heading."""
    head = next(filter(is_head, block.children[:2]), None)
    if head is None or not head.children or not isinstance(head.children[-1], boxes.LineBox):
        return None
    head = head.deepcopy()
    words = boxes.TextBox.anonymous_from(head, f" ({word})")
    words.process_text_transform()
    head.children[-1].children.append(words)
    return block.copy_with_children([head])
