"""A table on a narrow screen.

It stays as it is if it fits. Else a table of figures has each row's name on a line of its own, or is turned on its
side; and any other becomes one paragraph for each row.
"""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gravepress.epub.markup import HEADINGS, add, add_class, add_text, classes, words_in

_Rows = Sequence[Sequence[Element]]
# Widths are in ems, and those of letters are from the widest font that a reader is likely to have.
_ACROSS, _PADDING, _BOLD = 25, 0.5, 1.12
_NARROW_LETTERS, _WIDE_LETTERS = "fijlrtI .,:;!/()'’-", "mwMW%+−–—"
# A column of sentences, or of the names beside figures, is hard to read if it is narrower than this.
_SENTENCE_COLUMN, _NAME_COLUMN = 10, 8
# Enough for “3d6, high 2”, and for “−10”.
_LETTERS_IN_A_FIGURE, _LETTERS_IN_A_RATING = 11, 3
# A row's shorter cells run on in one line.
_SHORT_CELL = 24
_MOST_SPANNED = 1_000
_BLOCKS = {"blockquote", "div", "figure", "hr", "ol", "p", "pre", "section", "table", "ul", *HEADINGS}


class _Need(NamedTuple):
    """A column's: the least width that breaks no word, and the most that it can use."""

    least: float
    most: float


def fitted(table: Element, colon: str = ":") -> Element:
    rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in _rows(table)]
    rows = [row for row in rows if row]
    head = rows.pop(0) if len(rows) > 1 and all(cell.tag == "th" for cell in rows[0]) else []
    head, rows = _without_bars(head, rows)
    grid = [head, *rows] if head else rows
    is_regular = len({len(row) for row in grid}) == 1 and not any(_is_joined(cell) for row in grid for cell in row)
    made = Element("div", table.attrib)
    add_class(made, "fitted")
    # Links may lead to a row, which is about to be replaced.
    for each in (*table, *_rows(table)):
        if each.tag == "caption":
            made.append(_renamed(each, "p", "table-title"))
        elif name := each.attrib.pop("id", None):
            add(made, "div", attributes={"id": name})
    narrowed = _narrowed(head, rows) if is_regular else None
    made.extend([narrowed] if narrowed is not None else [_record(head, row, colon) for row in rows])
    return made


def _narrowed(head: list[Element], rows: _Rows) -> Element | None:
    grid = [head, *rows] if head else rows
    is_figures = all(_is_figure(cell) for row in rows for cell in row[1:])
    if _fits(needs := _needs(grid, _NAME_COLUMN if is_figures else 0)):
        return _table(head, rows, needs)
    if not (head and is_figures):
        return None
    figures = [row if len(words_in(row[0])) <= _LETTERS_IN_A_RATING else [Element("td"), *row[1:]] for row in rows]
    if _fits(needs := _needs([head, *figures])):
        return _with_names(_table(head, figures, needs), [row[0] for row in rows])
    turned = list(zip(*grid, strict=True))
    if _fits(needs := _needs(turned)):
        return _table(turned[0], turned[1:], needs)
    return None


def _rows(table: Element) -> list[Element]:
    return [row for group in ("thead", "tbody", "tfoot") for row in table.findall(f"{group}/tr")]


def _span(cell: Element) -> int:
    return min(max(int(cell.get("colspan", "1")), 1), _MOST_SPANNED)


def _is_joined(cell: Element) -> bool:
    return _span(cell) > 1 or cell.get("rowspan", "1") != "1"


def _is_empty(cell: Element) -> bool:
    return not words_in(cell) and not any(each.tag == "img" or "id" in each.attrib for each in cell.iter())


def _without_bars(head: list[Element], rows: list[list[Element]]) -> tuple[list[Element], list[list[Element]]]:
    """A column that only draws the odds beside it comes out empty."""
    if any(len(row) != len(head) for row in rows):
        return head, rows
    bars = (number for number, cell in enumerate(head) if number and "picture" in classes(cell))
    empty = {number for number in bars if all(_is_empty(row[number]) for row in rows)}
    head, *rows = ([cell for number, cell in enumerate(row) if number not in empty] for row in (head, *rows))
    return head, rows


def _is_figure(cell: Element) -> bool:
    return len(words_in(cell)) <= _LETTERS_IN_A_FIGURE


def _unbroken(cell: Element) -> list[str]:
    """The runs of its text that should each keep to one line."""
    return [words_in(cell)] if cell.tag == "td" and _is_figure(cell) else words_in(cell).split(" ")


def _letter_width(letter: str) -> float:
    if letter in _WIDE_LETTERS or unicodedata.east_asian_width(letter) == "W":
        return 1
    return 0.4 if letter in _NARROW_LETTERS else 0.75 if letter.isupper() else 0.62


def _width(words: str, cell: Element) -> float:
    return sum(map(_letter_width, words)) * (_BOLD if cell.tag == "th" else 1)


def _needs(grid: _Rows, first_column: float = 0) -> list[_Need]:
    found: list[_Need] = []
    for cells in zip(*grid, strict=True):
        least = max(_width(word, cell) for cell in cells for word in _unbroken(cell))
        most = max(_width(words_in(cell), cell) for cell in cells)
        if most > _ACROSS or any(cell.find(".//img") is not None for cell in cells):
            least = max(least, _SENTENCE_COLUMN)
        if not found:
            least = max(least, min(most, first_column))
        found.append(_Need(least + _PADDING, max(most, least) + _PADDING))
    return found


def _fits(needs: Sequence[_Need]) -> bool:
    return len(needs) == 1 or sum(each.least for each in needs) <= _ACROSS


def _table(head: Sequence[Element], rows: _Rows, needs: Sequence[_Need]) -> Element:
    """Its columns have shares of the screen, so at no size of type can it be wider."""
    table, grid = Element("table"), [head, *rows] if head else rows
    spare = max(_ACROSS - sum(least for least, _ in needs), 0)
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
                # In a book that reads from right to left, “7–9” would else be shown as “9–7”.
                cell.attrib.setdefault("dir", "auto")
                line.append(cell)
    return table


def _with_names(table: Element, names: Sequence[Element]) -> Element:
    """Each name that is not in its row goes above it, in a group that a page does not end within."""
    head, body = table
    table[:] = [head]
    for name, figures in zip(names, body, strict=True):
        group = add(table, "tbody", attributes={"class": "named-row"})
        if name is not figures[0]:
            add(group, "tr").append(_renamed(name, "td", "row-head"))
            name.set("colspan", str(len(figures)))
        group.append(figures)
    return table


def _has_blocks(cell: Element) -> bool:
    return any(each.tag in _BLOCKS for each in cell)


def _renamed(cell: Element, tag: str, name: str) -> Element:
    cell.tag, cell.tail = tag, None
    cell.attrib = {key: value for key, value in cell.attrib.items() if key in ("id", "lang", "xml:lang", "dir")}
    add_class(cell, name)
    return cell


def _record(head: Sequence[Element], row: Sequence[Element], colon: str) -> Element:
    """Each cell follows the heading of its column."""
    labels = [words_in(cell) for cell in head for _ in range(_span(cell))]
    record, column, run = Element("div", {"class": "table-row"}), 0, None
    for cell in row:
        label = labels[column] if column < len(labels) and _span(cell) == 1 else ""
        is_first, column = column == 0 and _span(cell) == 1, column + _span(cell)
        if _is_empty(cell):
            continue
        runs_on = not is_first and not _has_blocks(cell) and len(words_in(cell)) <= _SHORT_CELL
        if runs_on and run is not None:
            add_text(run, "\xa0· ")
        line = run if runs_on and run is not None else add(record, "div", "", {"class": "row-head"} if is_first else {})
        if label:
            add(line, "b", label.rstrip(":\xa0") + colon, {"class": "cell-label"}).tail = "\xa0" if runs_on else " "
        if cell.text:
            cell.text = cell.text.lstrip()
        line.append(_renamed(cell, "div" if _has_blocks(cell) else "span", "cell"))
        run = line if runs_on else None
    return record
