"""Tells the text boxes that stand beside the text from those that only lay it out, and writes each."""

import re
from itertools import pairwise
from typing import NamedTuple

from gravepress.authoring.importing.manuscript import escape_opening
from gravepress.authoring.importing.markdown.boxes import HEADING, ITEM, Role, boxed, opens_for_keeper

_LINE = re.compile(r"[^\n.!?|>]{1,60}")
_LABEL = re.compile(r"(\*{0,2})([^\n.!?:|*<>\[]{1,40})(?::\1|\1:)(?:<br>)?\s+(?=\S)")


class Box(NamedTuple):
    """A text box. `anchor` is the text of the paragraph that it is tied to."""

    blocks: list[str]
    anchor: str


def keepers_boxes(blocks: list[str]) -> list[str]:
    """Each heading or label starts another, since one may be a part of the story."""
    starts = [at for at, block in enumerate(blocks) if not at or (_opening(block) and not ITEM.match(block))]
    return [boxed(Role.KEEPER, _titled(blocks[start:end])) for start, end in pairwise([*starts, len(blocks)])]


def flattened(blocks: list[str | Box]) -> list[str]:
    return [each for block in blocks for each in (block.blocks if isinstance(block, Box) else [block])]


def with_boxes(blocks: list[str | Box]) -> list[str]:
    text = [block for block in blocks if isinstance(block, str)]
    is_all_layout = 3 * sum(map(len, text)) < sum(map(len, flattened(blocks)))
    openings = set(map(_opening, text))
    written: list[str] = []
    # A box must not come between a heading and its text.
    waiting: list[str] = []
    seen = 0
    for block in blocks:
        if isinstance(block, str):
            written += [*waiting, block] if _opening(block) else [block, *waiting]
            waiting, seen = [], seen + 1
            continue
        above, below = text[seen - 1] if seen else "", "".join(text[seen : seen + 1])
        is_cover = not seen or (seen == 1 and bool(block.anchor))
        is_layout = is_all_layout or is_cover or _is_part(block, above, below, openings)
        is_keepers = opens_for_keeper(block.blocks[0])
        if is_layout and not (is_keepers and not is_all_layout):
            written += [*waiting, *block.blocks]
            waiting = []
        else:
            (waiting if _is_heading(above) else written).append(boxed(Role.NOTE, _titled(block.blocks, is_keepers)))
    return written + waiting


def _is_part(box: Box, above: str, below: str, openings: set[str]) -> bool:
    """Whether it is a heading, a part with its label, or all that stands under a heading."""
    opening = _opening(box.blocks[0])
    if opening and opening in openings:
        # The text has that label itself, so this only mentions it.
        return False
    if box.anchor:
        return len(box.blocks) == 1 and _is_heading(box.blocks[0]) and not _is_heading(box.anchor)
    return bool(opening) or (_is_heading(above) and (not below or bool(_opening(below) and not ITEM.match(below))))


def _is_heading(block: str) -> bool:
    is_line = _LINE.fullmatch(block) and not (ITEM.match(block) or _LABEL.match(block))
    return bool(is_line or HEADING.match(block[:9]))


def _opening(block: str) -> str:
    """The words of a heading, or of the label that opens a paragraph, in a form to compare."""
    block = block[item.end() : 200] if (item := ITEM.match(block)) else block[:200]
    line = block.partition("<br>\n")[0]
    words = label[2] if (label := _LABEL.match(block)) else line if _is_heading(line) and not item else ""
    return re.sub(r"</?\w>|[\W_]", "", words).casefold()


def _titled(blocks: list[str], is_keepers: bool = False) -> list[str]:
    """A box's opening is its title, by which a game can tell that the box is one of its parts."""
    first, *rest = blocks
    if is_keepers or HEADING.fullmatch(first) or ITEM.match(first) or not _opening(first):
        return blocks
    label = _LABEL.match(first)
    title, text = (label[2], first[label.end() :]) if label else first.partition("<br>\n")[::2]
    return [f"# {title}", *filter(None, [escape_opening(text)]), *rest]
