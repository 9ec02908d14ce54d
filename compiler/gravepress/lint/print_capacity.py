"""Whether a source is too much to print. The typesetter holds all of a PDF's pages in memory at once."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import accumulate

from gravepress.core import limits
from gravepress.core.places import Place, SourceFile
from gravepress.core.problems import Log
from gravepress.model.embeds import embedded_prose
from gravepress.model.source import Source
from gravepress.parse.markdown.comments import strip_comments
from gravepress.parse.prose import Element, Tag, walk

# The memory that each thing takes, as measured, in tenths of what a cell with a word in it takes.
_FILLED_CELL = 10
_FIRST_LINE = 4
_FURTHER_LINE = 3
_WEIGHTS = {
    Tag.TABLE: 25,
    Tag.ROW: 2,
    Tag.CELL: _FILLED_CELL - _FIRST_LINE,
    Tag.PARAGRAPH: 5,
    Tag.HEADING: 11,
    Tag.ITEM: 11,
    Tag.LINE_BREAK: 4,
    Tag.LINK: 10,
    Tag.REFERENCE: 16,
    Tag.TEXT: 0,
}
_OTHER_WEIGHT = 6

_LETTERS_ACROSS_COLUMN = 55
_LETTERS_ACROSS_PAGE = 142
_LETTERS_OF_PADDING = 2
# A line of one letter takes a little less than others.
_FEWEST_LETTERS = 1.2
_MOST_COLUMNS_IN_ONE = 4

_FENCE_OR_TABLE = re.compile(
    r"^(?P<fence>```|~~~)[\s\S]*?(?:^(?P=fence)|\Z)|^(?P<head>\|.*)\n\|[ :]*-[ :|-]*(?:\n\|.*)*", re.MULTILINE
)
_TYPED_CELL = re.compile(r"(?<!\\)\| ?\w")


def too_many_cells(file: SourceFile) -> Log:
    """Reading a huge table takes seconds, so its cells are first counted as typed, which may only miss some."""
    if file.text.count("|") <= limits.PRINTED_CELLS:
        return Log()
    source = strip_comments(file)
    tables = [found for found in _FENCE_OR_TABLE.finditer(source.text) if found["head"]]
    cells = [len(_TYPED_CELL.findall(table[0])) for table in tables]
    largest = tables[cells.index(max(cells))].span("head") if tables else (0, 0)
    return _past_limit(sum(cells), lambda: source.place(*largest))


def too_much_to_print(source: Source) -> Log:
    blocks = [block for prose in (*source.prose, *embedded_prose(source)) for block in prose.blocks]
    totals = list(accumulate(sum(_weights(block)) for block in blocks))
    cells = max(totals, default=0) // _FILLED_CELL
    # Halfway through the weight lies the one huge table, or one of the many.
    return _past_limit(cells, lambda: blocks[bisect_left(totals, totals[-1] / 2)].place)


def _past_limit(cells: int, place: Callable[[], Place]) -> Log:
    log = Log()
    if cells > limits.PRINTED_CELLS:
        amount = f"its tables and text come to about {cells:,} cells, and the most is {limits.PRINTED_CELLS:,}"
        help = "split it among several sources, or publish only web pages, with --only html"
        log.report("limit", place(), f"this source is too much for one PDF: {amount}", help)
    return log


def _weights(block: Element) -> Iterator[int]:
    for element in walk([block]):
        yield _WEIGHTS.get(element.tag, _OTHER_WEIGHT)
        if element.tag is Tag.ROW:
            texts = [cell.plain_text for cell in element.children]
            yield from (_FIRST_LINE + _FURTHER_LINE * _wraps(text, len(texts)) for text in texts if text)
        elif element.tag in (Tag.PARAGRAPH, Tag.HEADING, Tag.CODE_BLOCK):
            text = element.plain_text
            yield _FURTHER_LINE * (1 + text.count("\n") + len(text) // _LETTERS_ACROSS_COLUMN)


def _wraps(text: str, columns: int) -> int:
    """About how many lines a cell takes after its first."""
    if columns <= _MOST_COLUMNS_IN_ONE:
        # Such a table gives its width to the cells that need it.
        return len(text) // _LETTERS_ACROSS_COLUMN
    letters = _LETTERS_ACROSS_PAGE / columns - _LETTERS_OF_PADDING
    # A cell with no room at all breaks only between words.
    return int((len(text) - 1) / max(letters, _FEWEST_LETTERS)) if letters > 0 else text.count(" ")
