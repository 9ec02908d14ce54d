"""Other tools' tables as plain ones: Homebrewery's merged cells, Pandoc's ruled columns, and HTML's."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

# Start a row and a cell of an HTML table. A cell's is followed by its width and height.
ROW, CELL = "\ufdd8", "\ufdd9"
DIVIDER = re.compile(r"(?=.*\|) *+\|?(?>(?: *+:?-++(?:\d{1,3}%-*+)?:? *+(?:\||$))+) *+")
COLUMNS = re.compile(r" *+-{2,}+(?>(?: ++-{2,}+)+) *+")
GRID = re.compile(r" *+(?>(?:\+[-=:]{2,}+)+)\+ *+")
# Word's own limit.
MOST_COLUMNS = 63
_DICE = re.compile(r"(?>(?:<b>|roll|[\W_]){0,12})\d{0,3} ?d(?:\d|%)", re.IGNORECASE)
_LONGEST_REPEATED = 200


def table(rows: list[list[str]], divider: Sequence[str] = ()) -> str:
    """The heading is made as wide as any row, since cells past its end would not print."""
    width = max(map(len, rows))
    rule = [*divider, *["---"] * width][:width]
    lines = [[*rows[0], *[""] * (width - len(rows[0]))], rule, *rows[1:]]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _for_dice(rows: list[list[str]]) -> list[list[str]]:
    """A roll table needs all its numbers in the first column, and a number in every row."""
    head, *body = rows
    if not _DICE.match(head[0]):
        return rows
    starts = [at for at, cell in enumerate(head) if cell == head[0]]
    halves = [slice(start, end) for start, end in pairwise([*starts, None])]
    if len(halves) > 1 and len({tuple(filter(None, head[half])) for half in halves}) == 1:
        head, body = head[halves[-1]], [row[half] for half in halves for row in body if any(row[half])]
        # Halves that are read across have 1 and 2 in the first row.
        if all(re.match(r"[1-9]|0[1-9]", row[0]) for row in body):
            body.sort(key=lambda row: int(re.findall(r"\d{1,9}", row[0])[0]))
    results: list[list[list[str]]] = []
    for row in body:
        if row[0] or not results:
            results.append([])
        results[-1].append(row)
    columns = (zip_longest(*result, fillvalue="") for result in results)
    return [head, *(["<br>".join(dict.fromkeys(filter(None, cells))) for cells in each] for each in columns)]


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]


def from_bars(lines: list[str], at: int) -> str:
    """`at` is the divider's line. A plain table stays as typed."""
    rows = [_cells(line) for line in lines]
    divider = [re.sub(r"\d+%", "", cell) for cell in rows.pop(at)]
    is_merged = any(cell.endswith("^") for row in rows for cell in row)
    is_even = len(rows[0]) == len(divider) == max(map(len, rows)) if rows else False
    is_plain = at == 1 and is_even and not is_merged and "%" not in lines[at] and lines[0].startswith("|")
    if is_plain and _for_dice(rows) == rows:
        return "\n".join(lines)
    rows = [[cell.removesuffix("^").rstrip() for cell in row] for row in rows]
    return table(_for_dice(rows if at else [[""] * len(divider), *rows]), divider)


def from_columns(lines: list[str]) -> str:
    """Pandoc's simple and multiline tables, whose dashes show where the columns are."""
    ruler = next(line for line in lines if COLUMNS.fullmatch(line))
    starts = [0, *(dashes.start() for dashes in re.finditer("-+", ruler))][:MOST_COLUMNS]
    del starts[1]
    is_multiline = "" in lines
    rows: list[list[list[str]]] = [[[] for _ in starts]]
    for line in lines[not lines[0].strip("- ") and lines[0] is not ruler :]:
        if not line.strip("- "):
            rows.append([[] for _ in starts])
            continue
        # A word belongs to the column that it starts in.
        for word in re.finditer(r"\S+", line):
            rows[-1][sum(start <= word.start() + 1 for start in starts) - 1].append(word[0])
        rows += [] if is_multiline or len(rows) == 1 else [[[] for _ in starts]]
    rows[1:] = filter(any, rows[1:])
    return table(_for_dice([[" ".join(cell).replace("|", "\\|") for cell in row] for row in rows]))


def from_grid(lines: list[str]) -> str:
    rows: list[list[list[str]]] = []
    for above, line in pairwise(lines):
        if GRID.fullmatch(line):
            continue
        rows += [[]] if GRID.fullmatch(above) else []
        for column, cell in enumerate(_cells(line)):
            rows[-1] += [[]] if column == len(rows[-1]) else []
            rows[-1][column].append(cell)
    return table(_for_dice([[" ".join(filter(None, cell)) for cell in row] for row in rows] or [[""]]))


def without_marks(text: str) -> str:
    """Cells that ended up in a box, or in the list of what was left out, are only words."""
    return re.sub(rf"{ROW}|{CELL}(?:\d+ \d+{CELL})?", " ", text)


def from_html(text: str) -> list[str]:
    """The caption, and the table."""
    caption: list[str] = []
    rows: list[list[str]] = []
    merged_until: dict[int, int] = {}
    above: dict[int, str] = {}

    def fill(grid: list[str]) -> None:
        """In a roll table, a cell that spans several results is said for each, unless it is long."""
        while merged_until.get(len(grid), 0) > len(rows) and len(grid) < MOST_COLUMNS:
            words = above.get(len(grid), "") if grid and _DICE.match(rows[0][0]) else ""
            grid.append(words if len(words) < _LONGEST_REPEATED else "As above")

    for row in text.split(ROW):
        before, *cells = row.split(CELL)
        caption += [before.strip()] if before.strip() else []
        grid: list[str] = []
        for spans, words in zip(cells[::2], cells[1::2], strict=False):
            fill(grid)
            width, height = (int(number) for number in spans.split())
            width = max(min(width, MOST_COLUMNS - len(grid)), 1)
            merged_until |= {len(grid) + column: len(rows) + height for column in range(width)}
            grid += [" ".join(words.split()).replace("|", "\\|"), *[""] * (width - 1)]
        if grid:
            fill(grid)
            above |= {column: words for column, words in enumerate(grid) if merged_until.get(column, 0) > len(rows)}
            rows.append(grid)
    return [*caption, *([table(_for_dice(rows))] if rows else [])]
