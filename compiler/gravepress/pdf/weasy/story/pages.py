"""One page of a story: runs of columns, and the wide parts between them."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

from weasyprint.layout import block
from weasyprint.layout.percent import percentage

from gravepress.pdf.weasy.story import geometry
from gravepress.pdf.weasy.story.area import MOST_SHORT, Area
from gravepress.pdf.weasy.story.columns import Run
from gravepress.pdf.weasy.story.parts import (
    Position,
    classes,
    free_to_split,
    is_block,
    is_figure,
    is_heading,
    is_wide,
    narrowed,
    next_section,
    way_to_split_block,
)

# Under a wide part, less than this share of the page is not worth starting columns in.
_LEAST_ROOM = 0.06
# In letters: a paragraph that only introduces a table.
_LONGEST_LEAD_IN = 200
_SMALLEST_CUT_OUT = 0.84


def lay_out_page(
    context: Any,
    story: Any,
    bottom_space: float,
    start: Position | None,
    containing_block: Any,
    is_empty: bool,
    absolute_boxes: list[Any],
    fixed_boxes: list[Any],
    margins: list[float],
    *_: Any,
) -> tuple[Any, Any, dict[str, Any], list[float], bool]:
    """Stands in for WeasyPrint's `columns_layout`. WeasyPrint only passes the Position on to the next page."""
    if "gravepress_parts" not in vars(story):
        story.gravepress_parts = _parts_of(story)
    parts, ornaments = story.gravepress_parts
    box = story.copy_with_children([])
    box.position_y += block.collapse_margin(margins)
    block.block_level_width(box, containing_block)
    gap = box.style["column_gap"]
    gap = box.style["font_size"] if gap == "normal" else percentage(gap, box.style, box.width)
    bottom, height = context.page_bottom - bottom_space, context.current_footnote_area.page.height
    area = Area(context, box, parts, containing_block, (absolute_boxes, fixed_boxes), bottom, height, gap)

    context.in_column, start = True, start or Position()
    page = _Page(area, start, is_empty)
    # With no text that may fill this page, a table starts where it stands, and a picture is made smaller.
    if page.has_a_hole and "cards" not in classes(story):
        area.discard(page.boxes)
        page = _Page(area, start, is_empty, keeps_in_place=True)
        early = page.rest.wide
        if page.has_a_hole and is_empty and _may_come_first(parts, start, early):
            area.discard(page.boxes)
            page = _Page(area, replace(start, wide=early, moved=start.moved | {*early}), is_empty, keeps_in_place=True)
    is_done = not (page.has_text_left or page.rest.wide)
    # Without the ornament, so that it does not hide how little a last page has on it.
    box.height = max((each.position_y + each.height - box.content_box_y() for each in page.boxes), default=0)
    box.gravepress_gap = page.gap(is_done)
    if is_done and page.boxes and ornaments:
        page.place(ornaments)
    context.in_column = False

    box.children = page.boxes
    shown = box if page.boxes or is_done or is_empty else None
    return shown, None if is_done else page.rest, {"break": "any", "page": None}, [], False


def _may_come_first(parts: Sequence[Any], start: Position, waiting: Sequence[int]) -> bool:
    """Pictures may go to the top of the page, if that is in their section."""
    is_free = start.index and not start.wide and all(is_figure(parts[each]) for each in waiting)
    return bool(is_free) and next_section(parts, start.index, waiting[-1]) == waiting[-1]


def _parts_of(story: Any) -> tuple[list[Any], list[Any]]:
    """Those that are always printed, and an ornament that is printed if there is room."""
    parts = [each for each in story.children if "tailpiece" not in classes(each)]
    for index, each in enumerate(parts):
        each.style = each.style.copy()  # Like elements share one.
        if is_block(each):
            each.style["break_inside"] = "avoid"
            if is_wide(each) and not is_figure(each):
                for above in _introduction(parts, index):
                    above.style["column_span"], above.style["break_after"] = "all", "avoid"
    return parts, [each for each in story.children if "tailpiece" in classes(each)]


def _introduction(parts: Sequence[Any], table: int) -> Sequence[Any]:
    """The headings over a table, and a short paragraph that stands under those or ends with a colon."""
    first = table
    if table and parts[table - 1].element_tag == "p" and not is_figure(parts[table - 1]):
        words = "".join(parts[table - 1].element.itertext()).strip()
        before = parts[table - 2] if table > 1 else None
        is_lead_in = (before and is_heading(before)) or (words.endswith(":") and not (before and before.is_floated()))
        first -= bool(is_lead_in and len(words) <= _LONGEST_LEAD_IN)
    while first and is_heading(parts[first - 1]):
        first -= 1
    return parts[first:table]


def _introduces(part: Any) -> bool:
    return is_heading(part) or (part.element_tag == "p" and is_wide(part) and part.style["break_after"] == "avoid")


class _Page:
    def __init__(self, area: Area, start: Position, is_empty: bool, keeps_in_place: bool = False) -> None:
        self._area, self.rest, self._is_empty, self._keeps_in_place = area, start, is_empty, keeps_in_place
        self._top: float = area.story.content_box_y()
        # Where the shortest column ends, of those that the writer did not end.
        self._first_end: float = self._top
        self.boxes: list[Any] = []
        self._place_what_waited()
        while self.has_text_left and not self.rest.inside_wide and (self._is_empty or self.room > _LEAST_ROOM):
            if not self._add_run():
                break
        self.rest = replace(self.rest, moved=frozenset(each for each in self.rest.moved if each >= self.rest.index))

    @property
    def room(self) -> float:
        return (self._area.bottom - self._top) / self._area.height

    def gap(self, is_last: bool = False) -> float:
        """How far short its shortest column ends, as a share of the page; on the last page, short of the longest."""
        return ((self._top if is_last else self._area.bottom) - self._first_end) / self._area.height

    @property
    def has_a_hole(self) -> bool:
        return bool(self.rest.wide) and not self.rest.inside_wide and self.gap() > MOST_SHORT

    @property
    def has_text_left(self) -> bool:
        rest = self.rest
        return bool(rest.figures) or any(each not in rest.moved for each in range(rest.index, len(self._area.parts)))

    def place(self, wide: Sequence[Any], inside: Any = None, may_split: bool = False) -> tuple[bool, Any]:
        """Whether they were placed, and where they stopped."""
        area = self._area
        margin = _margin_top(wide[0])
        top = self._top + (max(margin, self._margin_below()) if self.boxes else 0)
        way = way_to_split_block(wide[0], inside)
        heading = area.repeated_heading(way, None, top)
        below = geometry.bottom_of(heading, top)
        with free_to_split([each for each in wide[-1:] if may_split and not is_figure(each)]):
            box, rest, _ = area.lay_out(wide, None, below if heading else top - margin, area.bottom, inside, True)
        if heading:
            geometry.open_head(box.children[0], len(way) - 1)
        geometry.move_to(below, box.children)
        box.children = [*heading, *box.children]
        is_badly_split = rest and not (may_split and rest.get(len(wide) - 1))
        if not self._is_empty and (geometry.bottom_of(box.children) > area.bottom + 1 or is_badly_split):
            area.discard([box])
            return False, None
        self._add([box], top, geometry.bottom_of(box.children, top))
        return True, rest

    def _margin_below(self) -> float:
        last = (each for box in self.boxes[-1:] for each in box.children[-1:] if each.is_in_normal_flow())
        return float(next((each.margin_bottom for each in last), 0))

    def _add(self, laid_out: list[Any], top: float, bottom: float) -> None:
        for each in laid_out:
            each.position_y, each.height = top, bottom - top
        self.boxes += laid_out
        self._top, self._first_end, self._is_empty = bottom, bottom, False

    def _place_what_waited(self) -> None:
        parts = self._area.parts
        while waiting := self.rest.wide:
            group = waiting[: next((n for n, each in enumerate(waiting, 1) if not _introduces(parts[each])), 1)]
            wide = [parts[each] for each in group]
            may_split = self._is_empty or (self.gap() > MOST_SHORT and self._may_split(wide))
            is_placed, rest = self.place(wide, self.rest.inside_wide, may_split)
            if not (is_placed or self._place_smaller(wide)):
                return
            done, inside = next(iter(rest.items())) if rest else (len(group), None)
            self.rest = replace(self.rest, wide=waiting[done:], inside_wide=inside)
            if inside:
                return

    def _may_split(self, wide: Sequence[Any]) -> bool:
        return (self._keeps_in_place and not is_figure(wide[-1])) or self._area.height_of(wide, None) == inf

    def _place_smaller(self, wide: Sequence[Any]) -> bool:
        if "cut-out" in classes(wide[0]):
            return self._place_cut_out(wide[0])
        last = wide[-1]
        for width in self._area.narrower_widths(last, last, None) if self._keeps_in_place and is_figure(last) else ():
            with narrowed(last, width):
                if self.place(wide)[0]:
                    return True
        return False

    def _place_cut_out(self, prop: Any) -> bool:
        """Two that each take a little over half a page can then share one."""
        area, top = self._area, self._top + self._margin_below()
        if not _SMALLEST_CUT_OUT <= (area.bottom - top) / area.height_of([prop], None) < 1:
            return False
        box = area.lay_out([prop], None, top, inf, None, True)[0]
        geometry.shrink(box.children[0], top, area.bottom)
        self._add([box], top, area.bottom)
        return True

    def _add_run(self) -> bool:
        """The text up to the next wide part, and that part. False once the page is full."""
        area, start = self._area, self.rest
        if start.wide and "cards" not in classes(area.story):
            return False
        stop = len(area.parts) if start.wide else self._next_wide(start)
        columns, is_done = self._columns(start, stop)
        if not is_done or stop == len(area.parts):
            self._add_columns(columns, start, stop, is_done)
            return False
        before = len(self.boxes), self._top, self._is_empty
        self._add_columns(columns, start, stop, is_done)
        if _is_page_break(area.parts[stop]):
            self.rest, self._first_end = replace(self.rest, index=stop + 1), inf
            return self._is_empty
        end = next((n for n in range(stop, len(area.parts)) if not _introduces(area.parts[n])), stop)
        group = tuple(range(stop, end + 1 if is_wide(area.parts[end]) else end))
        self.rest = replace(self.rest, index=group[-1] + 1, wide=group)
        self._place_what_waited()
        if not self.rest.wide or self.rest.inside_wide or self.rest.wide != group:
            return True
        if (stop := self._end_of_filling(group)) == group[-1] + 1:
            return False
        area.discard(self.boxes[before[0] :])
        del self.boxes[before[0] :]
        self._top, self._is_empty = before[1:]
        for each in group[:-1] if "cards" not in classes(area.story) else ():
            area.parts[each].style["column_span"] = "none"  # A heading stays with its text.
        columns, is_done = self._columns(start, stop)
        self._add_columns(columns, start, stop, is_done)
        return False

    def _end_of_filling(self, group: Sequence[int]) -> int:
        """The text before this part may take the place of the group, which then starts the next page."""
        area, parts, after = self._area, self._area.parts, group[-1] + 1
        if "cards" in classes(area.story):
            return len(parts)
        if not is_figure(parts[group[-1]]):
            # A table is read in its turn: it passes no heading, and no text comes before its introduction.
            ends = (each for each in range(after, len(parts)) if is_heading(parts[each]) or is_wide(parts[each]))
            return after if len(group) > 1 or "box" in classes(parts[group[-1]]) else next(ends, len(parts))
        if len(group) > 1 and _ends_what_is_under(parts[group[-2]], parts[after : after + 1]):
            return after
        stop, taken = next_section(parts, after, len(parts)), area.height_of([parts[each] for each in group], None)
        for index in (each for each in range(after, stop) if is_wide(parts[each])):
            # More pictures may wait, so long as no text is needed to fill a page between them.
            taken = 0 if taken > (1 - MOST_SHORT) * area.height else taken
            taken += area.height_of([parts[index]], None) + _margin_top(parts[index]) * 2 * bool(taken)
            if not is_figure(parts[index]) or taken > area.height:
                return index
        return stop

    def _next_wide(self, start: Position) -> int:
        parts = self._area.parts
        ahead = (each for each in range(start.index, len(parts)) if each not in start.moved and is_wide(parts[each]))
        return next(ahead, len(parts))

    def _columns(self, start: Position, stop: int) -> tuple[list[Any], bool]:
        run = Run(self._area, stop, self._top + self._margin_below(), self._is_empty)
        columns = run.fill(start, is_last=True)
        return columns, run.is_done(columns[-1].rest if columns else start)

    def _add_columns(self, columns: list[Any], start: Position, stop: int, is_done: bool) -> None:
        rest, parts = columns[-1].rest if columns else start, self._area.parts
        rest = replace(rest, index=stop) if is_done else rest
        passed = (each for each in range(start.index, rest.index) if each not in start.moved and is_wide(parts[each]))
        self.rest = replace(rest, wide=(*start.wide, *passed))
        if shown := [each for each in columns if each.box.children]:
            self._add([each.box for each in shown], shown[0].box.position_y, max(each.bottom for each in shown))
            ends = [each.bottom for each in columns] + [shown[0].box.position_y] * (self._area.count - len(columns))
            self._first_end = inf if any(each.is_broken_by_writer for each in columns) else min(ends)


def _ends_what_is_under(heading: Any, following: Sequence[Any]) -> bool:
    return all(is_heading(each) and each.element_tag <= heading.element_tag for each in following)


def _is_page_break(box: Any) -> bool:
    return "page-break" in classes(box)


def _margin_top(box: Any) -> float:
    margin = box.style["margin_top"]
    return float(margin.value) if margin != "auto" and margin.unit == "px" else 0
