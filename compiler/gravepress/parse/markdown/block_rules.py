"""markdown-it rules for whole lines."""

import re

from markdown_it.rules_block import StateBlock, code, fence, paragraph, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_core import StateCore

from gravepress.core import limits
from gravepress.core.places import Excerpt, Place
from gravepress.core.problems import ReadError, counted
from gravepress.parse.markdown.comments import ROLL_FENCES
from gravepress.parse.prose import VERSE_BOX

_BOX_MARK = re.compile(r"\\?\[ ?! ?([^\[\]\\]{1,100}?) ?\\?\](?!\()([-+]?)\s*(.*)")
_BREAKS = {"\\page": "page_break", "\\column": "column_break"}
_ROLL_OPENING = re.compile(rf"^[ \t]*(?:```+|~~~+) *(?:{'|'.join(ROLL_FENCES)}) *$", re.MULTILINE | re.IGNORECASE)
_DEEP_LINE = re.compile(rf"^(?![-* ]*$)(?: {{0,3}}(?:>|[-*+] |\d{{1,9}}[.)] )){{{limits.NESTING + 1}}}", re.MULTILINE)
_FENCE_LINE = re.compile(r"^ {0,3}(?:```|~~~)", re.MULTILINE)
_PASTED_MARK = re.compile(r"^[ \t>]*(?:[•◦▪][ \t\u00a0]|\|[ :|–—-]+$)", re.MULTILINE)
_PLAIN_MARKS = str.maketrans("•◦▪–—\u00a0", "----- ")
_TICK_BOX = re.compile(r"\[([ xX✓✔\u00a0]?)\](?:\s+|\Z)")
_SPARE_EFFORT = 100_000
# Word and other editors drop the space after the #, or make it a no-break one.
_LOOSE_HEADING = re.compile(r"(#{2,6})(?=[^\W\d])(.*)|(#{1,6})[\u00a0\u3000]+(.*)")


def _line_place(state: StateBlock, line: int) -> Place:
    source: Excerpt = state.env["source"]
    return source.place(state.bMarks[line] + state.tShift[line], state.eMarks[line])


def too_deep(place: Place) -> ReadError:
    return ReadError("limit", place, f"this is nested more than {limits.NESTING} deep", "flatten the lists or quotes")


def depth_guard(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """Stops early, where markdown-it would silently drop the rest. A list takes two of its levels."""
    if state.level > 2 * limits.NESTING:
        raise too_deep(_line_place(state, line))
    return False


def refuse_deep_lines(source: Excerpt) -> None:
    """A line of very many `>` or `-` marks, outside code, is refused without reading all that comes before it."""
    line = _DEEP_LINE.search(source.text)
    if line and len(_FENCE_LINE.findall(source.text, 0, line.start())) % 2 == 0:
        raise too_deep(source.place(*line.span()))


def effort_guard(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Each quote looks ahead as far as the next blank line, so very many without one would take for ever."""
    state.env["effort"] = state.env.get("effort", 0) + silent
    if state.env["effort"] > _SPARE_EFFORT + len(state.bMarks):
        message = "too many quotes run together here"
        raise ReadError("limit", _line_place(state, line), message, "put a blank line after each")
    return False


def _push_line(state: StateBlock, line: int, kind: str, tag: str, content: str) -> None:
    state.push(f"{kind}_open", tag, 1).map = [line, line + 1]
    inline = state.push("inline", "", 0)
    inline.content, inline.map, inline.children = content.strip(), [line, line + 1], []
    state.push(f"{kind}_close", tag, -1)
    state.line = line + 1


def box_mark(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`[!type] Title`, on a line that starts with `>`."""
    start = state.bMarks[line] + state.tShift[line]
    if state.src[start : start + 1] not in ("[", "\\"):
        return False
    mark = _BOX_MARK.match(state.src, start, state.eMarks[line])
    if mark is None or not state.src[state.src.rfind("\n", 0, start) + 1 : start].rstrip().endswith(">"):
        return False
    if not silent:
        _push_line(state, line, "box_mark", "", mark[3])
        state.tokens[-3].meta = {"type": mark[1], "folded": mark[2] == "-", "span": (start, mark.end(1) + 1)}
        if mark[1].casefold() == VERSE_BOX:
            state.env["verse"] = range(line, end)
        # A next line without its `>` still belongs to the box, as it would to any quoted paragraph.
        if line + 1 < end and state.sCount[line + 1] < 0:
            paragraph(state, line + 1, end, False)
    return True


def print_break(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    kind = _BREAKS.get(getLine(state, line).strip().lower())
    if kind is None or state.is_code_block(line):
        return False
    if not silent:
        state.push(kind, "", 0).map = [line, line + 1]
        state.line = line + 1
    return True


def loose_heading(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    heading = _LOOSE_HEADING.fullmatch(getLine(state, line))
    if heading is None or state.is_code_block(line):
        return False
    if not silent:
        _push_line(state, line, "heading", f"h{len(heading[1] or heading[3])}", heading[2] or heading[4])
    return True


def indented_code(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A paragraph from a word processor starts with a tab, and is not code. Nor is an indented stanza."""
    is_paragraph = state.level == 0 and state.src.startswith("\t", state.bMarks[line])
    is_paragraph = is_paragraph or line in state.env.get("verse", ())
    return not is_paragraph and code(state, line, end, silent)


def mend_pasted_marks(state: StateCore) -> None:
    """A word processor's bullets, and the dashes that it makes of a table's hyphens. No character moves."""
    if not any(chr(mark) in state.src for mark in _PLAIN_MARKS):
        return
    parts = _FENCE_LINE.split(state.src)
    fences = _FENCE_LINE.findall(state.src)
    parts[::2] = [_PASTED_MARK.sub(lambda mark: mark[0].translate(_PLAIN_MARKS), part) for part in parts[::2]]
    state.src = "".join(piece for pair in zip(parts, [*fences, ""], strict=True) for piece in pair)


def tick_boxes(state: StateCore) -> None:
    """`- [ ] Rope` and `- [x] Lamp`."""
    for item, first, words in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        is_item = item.type == "list_item_open" and first.type == "paragraph_open"
        if is_item and (box := _TICK_BOX.match(words.content)):
            item.meta["ticked"], words.content = bool(box[1].strip()), words.content[box.end() :]


def closed_fence(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A fence that is never closed would swallow the story after it."""
    if not fence(state, line, end, silent):
        return False
    if not silent:
        token = state.tokens[-1]
        closed = state.line - line - 1 > token.content.count("\n") and not _ROLL_OPENING.search(token.content)
        if not closed and (len(token.markup) == 3 or token.info.strip().lower() in ROLL_FENCES):
            message, help = "this block is never closed", f"end it with a line of {token.markup}"
            raise ReadError("yaml-syntax", _line_place(state, line), message, help)
    return True


def _is_surely_row(state: StateBlock, line: int) -> bool:
    return getLine(state, line).startswith("|") and 0 <= state.sCount[line] - state.blkIndent < 4


def _refuse_large_table(state: StateBlock, line: int, width: int, end: int) -> None:
    # markdown-it ends a table without a word once it has filled in 0x10000 missing cells.
    cells = width * (end - line - 1)
    if state.env.get("cells", 0) + cells > limits.TABLE_CELLS or cells + 2 * width > 0x10000:
        message = "the tables in this file have too many cells"
        raise ReadError("limit", _line_place(state, line), message, "split them among several sources")


def whole_table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A table, but with a word about cells that markdown-it would silently drop."""
    if not table(state, line, end, True):
        return False
    if silent:
        return True
    width = len(re.findall("-+", getLine(state, line + 1)))
    # Rows that start with a bar are counted first, since that is much faster than reading them.
    rows = range(line + 2, min(end, line + 2 + limits.TABLE_CELLS // width))
    last = next((row for row in rows if not _is_surely_row(state, row)), rows.stop)
    _refuse_large_table(state, line, width, last)
    table(state, line, end, False)
    _refuse_large_table(state, line, width, state.line)
    state.env["cells"] = state.env.get("cells", 0) + width * (state.line - line - 1)
    for row in range(line + 2, state.line):
        cells = escapedSplit(getLine(state, row).strip().removeprefix("|"))
        if any(cell.strip() for cell in cells[width:]):
            state.env["log"].report(
                "invalid-value",
                _line_place(state, row),
                f"this row has more cells than the table's {counted(width, 'heading')}",
                "add a heading, or write \\| for a bar that is part of the text",
            )
    return True
