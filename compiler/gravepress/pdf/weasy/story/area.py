"""The room that a story has on one page, and trial layouts in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from weasyprint.images import RasterImage
from weasyprint.layout import block, column

from gravepress.pdf.weasy.story import geometry
from gravepress.pdf.weasy.story.parts import classes, continued, free_to_split, is_figure

# Shares of a page's height. A column may end this far short, and a block that is no taller is never split.
MOST_SHORT = 0.23
_SHORT_BLOCK, _SHORT_TABLE = 0.25, 0.18
# Shares of its width that a figure may be given, to fit where it stands. A plan has a least width too.
_NARROWER_PICTURE = 0.9, 0.8, 0.7, 0.6, 0.5
_NARROWER_MAP = {"plan": (0.9, 0.8, 0.72, 0.64, 0.56), "pinned": (0.9, 0.8, 0.7, 0.6)}


@dataclass
class Area:
    """What a story has of one page. `placeholders` are WeasyPrint's lists of boxes to be positioned later."""

    context: Any
    story: Any
    parts: Sequence[Any]
    containing_block: Any
    placeholders: tuple[list[Any], list[Any]]
    bottom: float
    height: float
    gap: float

    @property
    def count(self) -> int:
        return int(self.story.style["column_count"])

    @property
    def column_width(self) -> float:
        return float(max(0, self.story.width - (self.count - 1) * self.gap) / self.count)

    def tallest_whole(self, part: Any) -> float:
        """Up to this height it is never split. A picture or a card is of no use in halves."""
        if is_figure(part) or "cards" in classes(self.story):
            return self.height
        return self.height * (_SHORT_TABLE if "table" in classes(part) else _SHORT_BLOCK)

    def lay_out(
        self, children: Sequence[Any], number: int | None, top: float, bottom: float, inside: Any, is_empty: bool
    ) -> tuple[Any, Any, bool]:
        """In that column, or across all. Gives the box, where it stopped, and whether the writer broke it there."""
        width = self.story.width if number is None else self.column_width
        box = column._create_column_box(self.story, self.containing_block, children, width, top)
        box.position_x += (number or 0) * (width + self.gap)
        space, skipped = self.context.page_bottom - bottom, inside and {0: inside}
        unused = None, None, None, False, None
        with free_to_split(children[:1] if inside else ()):
            laid_out, rest, next_page, *_ = block.block_box_layout(
                self.context, box, space, skipped, self.containing_block, is_empty, *self.placeholders, *unused
            )
        if laid_out is not None and rest:
            geometry.trim(laid_out)
        return laid_out, rest, bool(rest) and block.force_page_break(next_page["break"], self.context)

    def height_of(self, parts: Sequence[Any], number: int | None) -> float:
        """Infinite if they are taller than a page."""
        box, rest, _ = self.lay_out(parts, number, self.bottom - self.height, self.bottom, None, True)
        self.discard([box])
        return inf if rest else sum(each.border_height() for each in box.children)

    def narrower_widths(self, part: Any, figure: Any, number: int | None) -> list[float]:
        """The figure is that part, or in it."""
        box = self.lay_out([part], number, self.bottom - self.height, inf, None, True)[0]
        self.discard([box])
        shown = next((each for each in box.descendants() if each.element is figure.element), None)
        if shown is None:
            return []
        # A tall picture is drawn narrower than its box.
        pictures = (each for each in shown.descendants() if isinstance(getattr(each, "replacement", 0), RasterImage))
        drawn = (min(each.width, each.height * each.replacement.ratio) for each in pictures)
        shares = next((each for kind, each in _NARROWER_MAP.items() if kind in classes(figure)), _NARROWER_PICTURE)
        whole = max(drawn, default=shown.border_width())
        widths = (whole * share for share in shares)
        return [width for width in widths if width >= shown.min_width]

    def repeated_heading(self, way: Sequence[Any], number: int | None, top: float) -> list[Any]:
        """For the rest of a block that was split."""
        translated = (each.value for each in self.story.style["__continued"] or () if each.type == "string")
        word = self.story.element.get("data-continued", next(translated, "continued"))
        if not (heading := way and continued(way, word)):
            return []
        box = self.lay_out([heading], number, top, inf, None, True)[0]
        if geometry.bottom_of(box.children) - top > MOST_SHORT * self.height:
            return []
        geometry.move_to(top, box.children)
        geometry.open_foot(box.children[0], len(way) - 1)
        return list(box.children)

    def discard(self, laid_out: Sequence[Any]) -> None:
        block.remove_placeholders(self.context, laid_out, *self.placeholders)
