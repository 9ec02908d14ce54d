"""Fills the columns of one stretch of a page, and chooses where each ends."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes

from gravepress.pdf.weasy.story import geometry
from gravepress.pdf.weasy.story.area import MOST_SHORT, Area
from gravepress.pdf.weasy.story.parts import (
    Position,
    classes,
    free_to_split,
    is_block,
    is_figure,
    is_head,
    is_wide,
    leads_on,
    narrowed,
    next_section,
    way_to_split_block,
)

# A heading is not repeated for less than this share of a page, if the break can come earlier.
_LEAST_CONTINUED = 0.08
# How much more even the columns must become for a block to be split between them.
_WORTH_A_SPLIT = 0.08
# In CSS pixels: a split block closes its frame below its last line.
_FOR_A_FOOT = 24
_MOST_WAITING_FIGURES = 3


@dataclass
class Column:
    """`rest` is where the next one starts, and `indexes` are those of the parts that it was offered."""

    box: Any
    start: Position
    rest: Position
    bottom: float
    indexes: Sequence[int]
    is_broken_by_writer: bool = False


@dataclass
class Run:
    """The text before the part `stop`, in columns from `top`. With `is_empty`, something must be placed."""

    area: Area
    stop: int
    top: float
    is_empty: bool

    def fill(self, start: Position, is_last: bool) -> list[Column]:
        """If the text ends on this page and `is_last`, the columns are of about one length."""
        columns: list[Column] = []
        for number in range(self.area.count):
            if self.is_done(start):
                break
            filled = self._column(start, number)
            if self._ends_far_short(filled):
                if columns and (shared := self._share_the_shortfall([*columns, filled])):
                    return self._spread(shared, self.area.bottom)
                if columns and shared is not None:
                    columns, filled = [self._full_column(columns[0].start, 0)], self._column(start, number)
                filled = self._lengthened(filled, number)
            columns.append(filled)
            start = filled.rest
        if not self.is_done(start):
            return self._spread(columns, self.area.bottom)
        return self._evened(columns) if is_last and columns else columns

    def is_done(self, position: Position) -> bool:
        return not position.figures and next(self._indexes(position, self.stop), None) is None

    def _indexes(self, position: Position, stop: int) -> Iterator[int]:
        parts = self.area.parts
        return (each for each in range(position.index, stop) if each not in position.moved and not is_wide(parts[each]))

    def _column(self, start: Position, number: int, stop: int | None = None, bottom: float = 0) -> Column:
        area, stop = self.area, self.stop if stop is None else stop
        bottom = bottom or area.bottom
        above, figures, top = self._figures(start, number, bottom)
        stop = next_section(area.parts, start.index, stop) if figures else stop
        indexes = list(self._indexes(start, stop))
        is_empty, rest = self.is_empty and not above, replace(start, figures=figures)
        way = way_to_split_block(area.parts[start.index], start.inside) if start.inside else []
        heading = area.repeated_heading(way, number, top)
        top = geometry.bottom_of(heading, top)
        children = [area.parts[each] for each in indexes]
        box, stopped, is_forced = area.lay_out(children, number, top, bottom, start.inside, is_empty)
        if box is None:
            box, heading = area.lay_out([], number, top, bottom, None, True)[0], []
        elif stopped:
            ((child, inside),) = stopped.items()
            rest = replace(rest, index=indexes[child], inside=inside)
        else:
            rest = replace(rest, index=stop, inside=None)
        if heading:
            geometry.open_head(box.children[0], len(way) - 1)
        geometry.move_to(top, box.children)
        box.position_y, box.children = self.top, [*above, *heading, *box.children]
        return Column(box, start, rest, geometry.bottom_of(box.children, self.top), indexes, is_forced)

    def _figures(self, start: Position, number: int, bottom: float) -> tuple[list[Any], tuple[int, ...], float]:
        """Those that waited and fit, those that wait on, and where the text starts."""
        placed: list[Any] = []
        top = self.top
        for index in start.figures:
            box = self.area.lay_out([self.area.parts[index]], number, top, inf, None, True)[0]
            geometry.move_to(top, box.children)
            if geometry.bottom_of(box.children) > bottom and (placed or not self.is_empty):
                self.area.discard([box])
                break
            placed += box.children
            top = geometry.bottom_of(placed) + placed[-1].margin_bottom
        return placed, start.figures[len(placed) :], top

    def _shortfall(self, filled: Column) -> float:
        return (self.area.bottom - filled.bottom - sum(geometry.give(filled.box.children))) / self.area.height

    def _ends_far_short(self, filled: Column) -> bool:
        has_more = next(self._indexes(filled.rest, self.stop), None) is not None
        return has_more and not filled.is_broken_by_writer and self._shortfall(filled) > MOST_SHORT

    def _full_column(self, start: Position, number: int) -> Column:
        filled = self._column(start, number)
        return self._lengthened(filled, number) if self._ends_far_short(filled) else filled

    def _lengthened(self, filled: Column, number: int) -> Column:
        """A figure that does not fit waits for the next column. A block is split, if possible between parts."""
        area, start = self.area, filled.start
        following = ((each, area.parts[each]) for each in self._indexes(filled.rest, self.stop))
        index = next((each for each, part in following if is_figure(part) or not leads_on(part)), None)
        if index is None:
            return filled
        part, is_begun = area.parts[index], index == filled.rest.index and filled.rest.inside
        height = inf if is_begun else area.height_of([part], 0)
        if filled.bottom + height - area.bottom < geometry.most_squeezed(filled.box.children):
            area.discard([filled.box])
            if squeezed := self._squeezed(start, number, index):
                return squeezed
            filled = self._column(start, number)
        # A prop that is to be cut out never starts in the room that another has left.
        is_short = height <= area.tallest_whole(part) or ("cut-out" in classes(part) and not is_begun)
        may_wait = is_short and len(filled.rest.figures) < _MOST_WAITING_FIGURES
        if may_wait and is_figure(part):
            area.discard([filled.box])
            return self._around_figure(start, number, index)
        if may_wait and "cards" in classes(area.story) and "cut-out" not in classes(part):
            area.discard([filled.box])
            return self._figure_later(start, number, index) or self._column(start, number)
        bottom = min(area.bottom, max(filled.bottom + height, area.bottom) - _LEAST_CONTINUED * area.height)
        for loosened, limit in () if is_short else (([part], bottom), ([part], 0), (list(_inner_blocks(part)), 0)):
            if self._ends_far_short(filled):
                area.discard([filled.box])
                with free_to_split(loosened):
                    filled = self._column(start, number, bottom=limit)
        return self._inner_figure_smaller(filled, number, part) if self._ends_far_short(filled) else filled

    def _inner_figure_smaller(self, filled: Column, number: int, part: Any) -> Column:
        """One in a box or a list cannot leave it."""
        placed = {each.element for each in filled.box.descendants(placeholders=True)}
        waiting = (each for each in part.descendants() if is_figure(each) and each.element not in placed)
        figure = next(waiting, None)
        for width in self.area.narrower_widths(part, figure, number) if figure else ():
            with narrowed(figure, width), free_to_split(list(_inner_blocks(part))):
                longer = self._column(filled.start, number)
            if not self._ends_far_short(longer):
                self.area.discard([filled.box])
                return longer
            self.area.discard([longer.box])
        return filled

    def _around_figure(self, start: Position, number: int, index: int) -> Column:
        """The first way that fills the column; or else the figure waits, if some text can take its place."""
        for attempt in (self._figure_later, self._figure_smaller, self._figure_earlier):
            if filled := attempt(start, number, index):
                if not self._ends_far_short(filled):
                    return filled
                self.area.discard([filled.box])
        return self._figure_later(start, number, index) or self._column(start, number)

    def _figure_later(self, start: Position, number: int, index: int) -> Column | None:
        """One that text runs round stays with that text."""
        parts = self.area.parts
        stop = next_section(parts, index, self.stop)
        if parts[index].is_floated() or (stop == index + 1 and is_head(parts[index - 1])):
            return None
        longer = replace(self, stop=stop)._full_column(replace(start, moved=start.moved | {index}), number)
        if longer.rest.index <= index:
            self.area.discard([longer.box])
            return None
        waiting = tuple(sorted((*longer.rest.figures, index)))
        return replace(longer, start=start, rest=replace(longer.rest, figures=waiting))

    def _figure_smaller(self, start: Position, number: int, index: int) -> Column | None:
        figure = self.area.parts[index]
        for width in self.area.narrower_widths(figure, figure, number):
            with narrowed(figure, width):
                filled = self._column(start, number)
            if filled.rest.index > index:
                return filled
            self.area.discard([filled.box])
        return None

    def _figure_earlier(self, start: Position, number: int, index: int) -> Column | None:
        parts = self.area.parts
        is_tied = parts[index].is_floated() or is_head(parts[index - 1])
        is_within_a_block = start.inside and is_block(parts[start.index])
        if is_tied or is_within_a_block or start.figures or next_section(parts, start.index, index) < index:
            return None
        return self._full_column(replace(start, figures=(index,), moved=start.moved | {index}), number)

    def _squeezed(self, start: Position, number: int, last: int) -> Column | None:
        """With narrower gaps, so that a block that nearly fits stays whole."""
        filled = self._column(start, number, stop=last + 1, bottom=self.area.bottom + MOST_SHORT * self.area.height)
        excess = filled.bottom - self.area.bottom
        if filled.rest.index <= last or excess > geometry.most_squeezed(filled.box.children):
            self.area.discard([filled.box])
            return None
        geometry.spread(filled.box.children, min(-excess, 0))
        return replace(filled, bottom=geometry.bottom_of(filled.box.children))

    def _share_the_shortfall(self, columns: list[Column]) -> list[Column] | None:
        """Two columns that end a little short are better than a split block. Empty if trying has spoilt them."""
        rest = columns[-1].rest
        if rest.inside or sum(map(self._shortfall, columns)) / len(columns) > MOST_SHORT - 0.04:
            return None
        ending = self._even_ending(columns, may_split=False)
        if ending is None or (self.area.bottom - ending[1]) / self.area.height > MOST_SHORT:
            return None
        evened = self._ended_at(columns, ending, rest.index)
        if evened and max(map(self._shortfall, evened)) <= MOST_SHORT:
            return evened
        self.area.discard([each.box for each in evened])
        return []

    def _evened(self, columns: list[Column]) -> list[Column]:
        best, unsplit = (self._even_ending(columns, may_split) for may_split in (True, False))
        evened = self._ended_at(columns, best, self.stop) if best else columns
        # A block may have no place to break where it was meant to.
        if best != unsplit and not (evened and evened[0].rest.inside):
            self.area.discard([each.box for each in evened])
            evened = self._ended_at(columns, unsplit, self.stop) if unsplit else []
        evened = evened or self.fill(columns[0].start, is_last=False)
        return self._spread(evened, max(each.bottom for each in evened))

    def _even_ending(self, columns: list[Column], may_split: bool) -> tuple[int, float, bool] | None:
        """Where the first of two columns had best end: in or after which part, how far down, and whether inside it."""
        first, area = columns[0], self.area
        if area.count != 2 or first.rest.moved != first.start.moved or any(c.is_broken_by_writer for c in columns):
            return None
        total = sum(each.bottom - self.top for each in columns)
        index_of = {area.parts[each].element: each for each in first.indexes[: len(first.box.children)]}
        costs: dict[tuple[int, float, bool] | None, float] = {None: max(each.bottom - self.top for each in columns)}
        if figures := first.box.children[: len(first.start.figures)] if not first.start.inside else ():
            length = geometry.bottom_of(figures) - self.top
            costs[first.start.index - 1, self.top + length, False] = max(length, total - length)
        for box in (box for box in first.box.children if box.element in index_of and box.height and not leads_on(box)):
            index, end = (
                index_of[box.element],
                geometry.bottom_of(first.box.children[: first.box.children.index(box) + 1]),
            )
            endings = [((index, end, False), 0.0)] if index < first.rest.index else []
            if not is_block(box):
                endings += [((index, line, True), 1) for line in list(geometry.line_bottoms(box))[1:-2]]
            elif may_split and box.border_height() > area.tallest_whole(box):
                lines = list(geometry.line_bottoms(box))[4:-3]
                endings += [((index, line + _FOR_A_FOOT, True), _WORTH_A_SPLIT * area.height) for line in lines]
            for ending, penalty in (each for each in endings if not _is_beside_a_float(each[0], first.box, box)):
                length = ending[1] - self.top
                # The first column should be the longer.
                costs[ending] = max(length, (total - length) * 1.08) + penalty
        return min(costs, key=costs.__getitem__)

    def _ended_at(self, columns: list[Column], ending: tuple[int, float, bool], stop: int) -> list[Column]:
        index, bottom, is_inside = ending
        self.area.discard([each.box for each in columns])
        if is_inside:
            with free_to_split([self.area.parts[index]]):
                first = self._column(columns[0].start, 0, bottom=min(bottom + 0.5, self.area.bottom))
        else:
            first = self._column(columns[0].start, 0, stop=index + 1)
        second = self._column(first.rest, 1, stop=stop)
        if first.box.children and second.rest.index >= stop and not second.rest.figures:
            return [first, second]
        self.area.discard([first.box, second.box])
        return []

    def _spread(self, columns: list[Column], bottom: float) -> list[Column]:
        for each in (each for each in columns if not each.is_broken_by_writer):
            geometry.spread(each.box.children, max(bottom - each.bottom, 0))
            each.bottom = geometry.bottom_of(each.box.children, self.top)
        return columns


def _is_beside_a_float(ending: tuple[int, float, bool], laid_out: Any, box: Any) -> bool:
    """A column that ended there, inside that box, would have no room for the picture."""
    _, bottom, is_inside = ending
    floats = (each for each in laid_out.children if each.is_floated() and each.position_y <= box.content_box_y())
    return is_inside and geometry.bottom_of(list(floats)) > bottom


def _inner_blocks(box: Any) -> Iterator[Any]:
    """Itself, and all in it but a table's rows, headings and pictures."""
    is_container = isinstance(box, boxes.BlockBox | boxes.TableBox | boxes.TableRowGroupBox)
    if is_container and not (box.element_tag == "thead" or is_head(box) or is_figure(box)):
        yield box
        for child in box.children:
            yield from _inner_blocks(child)
