"""A table on a narrow screen: as it is if it fits, else turned on its side, else as one paragraph for each row."""

import unicodedata
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from gravepress.epub.markup import HEADINGS, add, add_class, add_text, classes, holding, words_in

BLANK = "______"

_Rows = Sequence[Sequence[Element]]
# A small reader at a usual size of type has room for about 42, of which a box round the table takes some.
_LETTERS_ACROSS = 39
_PADDING = 1.2
# A column of sentences is hard to read if it is narrower than this.
_SENTENCE, _SENTENCE_COLUMN = 45, 17
# A row's shorter cells run on in one line.
_SHORT_CELL = 24
_MOST_SPANNED = 1_000
_BLOCKS = {"blockquote", "div", "figure", "hr", "ol", "p", "pre", "section", "table", "ul", *HEADINGS}


def fitted(table: Element) -> Element:
    rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in _rows(table)]
    rows = [row for row in rows if row]
    head = rows.pop(0) if len(rows) > 1 and all(cell.tag == "th" for cell in rows[0]) else []
    head, rows = _without_unused_columns(head, rows)
    grid = [head, *rows] if head else rows
    is_regular = len({len(row) for row in grid}) == 1 and not any(_is_joined(cell) for row in grid for cell in row)
    made = holding("div", " ".join(["fitted", *classes(table)]))
    made.attrib |= {name: value for name, value in table.attrib.items() if name != "class"}
    # Links may lead to a row, which is about to be replaced.
    for each in (*table, *_rows(table)):
        if each.tag == "caption":
            made.append(_renamed(each, "p", "table-title"))
        elif name := each.attrib.pop("id", None):
            add(made, "div", attributes={"id": name})
    if is_regular and _fits(grid):
        made.append(_table(head, rows))
    elif is_regular and head and _is_figures(rows) and _fits(turned := list(zip(*grid, strict=True))):
        made.append(_table(turned[0], turned[1:]))
    else:
        made.extend(_record(head, row) for row in rows)
    return made


def _rows(table: Element) -> list[Element]:
    return [row for group in ("thead", "tbody", "tfoot") for row in table.findall(f"{group}/tr")]


def _span(cell: Element) -> int:
    return min(max(int(cell.get("colspan", "1")), 1), _MOST_SPANNED)


def _is_joined(cell: Element) -> bool:
    return _span(cell) > 1 or cell.get("rowspan", "1") != "1"


def _is_empty(cell: Element) -> bool:
    return not words_in(cell) and not any(each.tag == "img" or "id" in each.attrib for each in cell.iter())


def _without_unused_columns(
    head: list[Element], rows: list[list[Element]]
) -> tuple[list[Element], list[list[Element]]]:
    """Those that held a bar of the odds beside it, or only lines to write on."""
    full = [row for row in rows if len(row) == len(head)]

    def is_unused(number: int) -> bool:
        if "picture" in classes(head[number]):
            return all(_is_empty(row[number]) for row in full)
        return all(BLANK in (words := words_in(row[number])) and not words.strip("_☐ ") for row in full)

    is_safe = full and all(len(row) in (1, len(head)) for row in rows)
    kept = [number for number in range(len(head)) if not (is_safe and number and is_unused(number))]
    return [head[n] for n in kept], [[row[n] for n in kept] if len(row) == len(head) else row for row in rows]


def _width(words: str) -> float:
    return sum(2 if unicodedata.east_asian_width(each) == "W" else 1.5 if each in "%–−" else 1 for each in words)


def _needs(grid: _Rows) -> list[tuple[float, float]]:
    """For each column, in letters: the least that breaks no word, and the most that it can use."""
    found = []
    for cells in zip(*grid, strict=True):
        texts = [words_in(cell) for cell in cells]
        least = max(_width(word) for text in texts for word in text.split(" "))
        most = max(map(_width, texts))
        if most > _SENTENCE or any(cell.find(".//img") is not None for cell in cells):
            least = max(least, _SENTENCE_COLUMN)
        found.append((least + _PADDING, max(most, least) + _PADDING))
    return found


def _fits(grid: _Rows) -> bool:
    return len(grid[0]) == 1 or sum(least for least, _ in _needs(grid)) <= _LETTERS_ACROSS


def _is_figures(rows: _Rows) -> bool:
    return all(len(words_in(cell)) <= len(BLANK) for row in rows for cell in row[1:])


def _table(head: Sequence[Element], rows: _Rows) -> Element:
    """Its columns have shares of the screen, so at no size of type can it be wider."""
    table, grid = Element("table"), [head, *rows] if head else rows
    needs = _needs(grid)
    spare = max(_LETTERS_ACROSS - sum(least for least, _ in needs), 0)
    wanted = sum(most - least for least, most in needs)
    widths = [least + (most - least) * min(spare / (wanted or 1), 1) for least, most in needs]
    for cell, width in zip(grid[0], widths, strict=True):
        cell.set("style", f"width: {width / sum(widths):.1%}")
    for group, tag, members in (("thead", "th", [head] if head else []), ("tbody", "td", rows)):
        parent = add(table, group) if members else table
        for row in members:
            line = add(parent, "tr")
            for cell in row:
                cell.tag, cell.tail = "td" if _has_blocks(cell) else tag, None
                cell.attrib.pop("scope", None)
                cell.attrib |= {"scope": "col"} if cell.tag == "th" else {}
                line.append(cell)
    return table


def _has_blocks(cell: Element) -> bool:
    return any(each.tag in _BLOCKS for each in cell)


def _renamed(cell: Element, tag: str, name: str) -> Element:
    cell.tag, cell.tail = tag, None
    cell.attrib = {key: value for key, value in cell.attrib.items() if key in ("id", "lang", "xml:lang", "dir")}
    add_class(cell, name)
    return cell


def _record(head: Sequence[Element], row: Sequence[Element]) -> Element:
    """Each cell follows the heading of its column."""
    labels = [words_in(cell) for cell in head for _ in range(_span(cell))]
    record, column, run = holding("div", "table-row"), 0, None
    for cell in row:
        label = labels[column] if column < len(labels) and _span(cell) == 1 else ""
        is_first, column = column == 0 and _span(cell) == 1, column + _span(cell)
        if _is_empty(cell):
            continue
        runs_on = not is_first and not _has_blocks(cell) and len(words_in(cell)) <= _SHORT_CELL
        if runs_on and run is not None:
            add_text(run, " · ")
        line = run if runs_on and run is not None else add(record, "div", "", {"class": "row-head"} if is_first else {})
        if label:
            add(line, "b", f"{label.rstrip(':')}:", {"class": "cell-label"}).tail = "\xa0" if runs_on else " "
        if cell.text:
            cell.text = cell.text.lstrip()
        line.append(_renamed(cell, "div" if _has_blocks(cell) else "span", "cell"))
        run = line if runs_on else None
    return record
