"""Looks over laid-out pages for what went wrong on them."""

import re
from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.images import RasterImage
from weasyprint.text.line_break import split_first_line

from gravepress.pdf.jobs import FOLIO_FAMILY, FOLIO_SHARED, CoarsePicture, Overflow

FEWEST_PIXELS_AN_INCH = 150

_CSS_PIXELS_AN_INCH = 96
_TOLERANCE = 2
# A share of a page.
_WIDEST_GAP = 0.25
_PAGE_REFERENCE = re.compile(r"[^\W\d]{1,4}\.0")


def anchor_pages(document: Any) -> dict[str, int]:
    """The first page that each anchor is on, from 1."""
    return {anchor: number for number, page in reversed(list(enumerate(document.pages, 1))) for anchor in page.anchors}


def spilling(document: Any) -> set[str]:
    """The parts, each between the anchors `fit-NAME` and `fitted-NAME`, that take more pages than they may.

    That is one, unless a style sheet sets `--most-pages`. Parts of one sort are told apart as `NAME.1`, `NAME.2`.
    """
    pages = anchor_pages(document)
    names = (anchor.removeprefix("fit-") for anchor in pages if anchor.startswith("fit-"))
    spans = {name: (pages[f"fit-{name}"], pages.get(f"fitted-{name}", 0)) for name in names}
    return {
        name.partition(".")[0]
        for name, (first, last) in spans.items()
        if last != first and not 0 < last - first < _most_pages(document.pages[first - 1], f"fit-{name}")
    }


def _most_pages(page: Any, anchor: str) -> int:
    styles = (box.style for box in page._page_box.descendants() if box.style["anchor"] == anchor)
    said = next((style["__most_pages"] for style in styles), None) or ()
    return next((token.int_value for token in said if token.type == "number" and token.is_integer), 1)


def bursting(document: Any, html: str) -> set[str]:
    """The boxes, each named by its `data-shrink`, that hold more than their height has room for."""
    # Looking means visiting every box, and most documents have none that can burst.
    names, pages = set(), document.pages if "data-shrink" in html.lower() else ()
    for box in (box for page in pages for box in page._page_box.descendants(placeholders=True)):
        name = box.element.get("data-shrink") if isinstance(box, boxes.BlockBox) and box.element is not None else None
        if name is not None and name not in names and box.style["height"] != "auto":
            lines = (each for each in box.descendants() if isinstance(each, boxes.LineBox | boxes.ReplacedBox))
            foot = box.content_box_y() + box.height
            if any(line.position_y + line.height > foot + 1 for line in lines) or _is_cut_short(box):
                names.add(name)
    return names


def _is_cut_short(box: Any) -> bool:
    """What would run past the foot of the page is not laid out at all."""
    shown = "".join(each.text for each in box.descendants(placeholders=True) if isinstance(each, boxes.TextBox))
    return sum(map(str.isalnum, shown)) < sum(map(str.isalnum, "".join(box.element.itertext())))


def straggling(document: Any, share: float) -> set[str]:
    """The parts, each an element with the id `snug-NAME`, that run on to a last page for less than that share of it."""
    heights: dict[str, dict[int, float]] = {}
    for number, page in enumerate(document.pages):
        for box in page._page_box.descendants():
            name = box.element.get("id", "") if isinstance(box, boxes.BlockBox) and box.element is not None else ""
            if name.startswith("snug-"):
                heights.setdefault(name.removeprefix("snug-"), {}).setdefault(number, box.height / page.height)
    return {name for name, by_page in heights.items() if len(by_page) > 1 and by_page[max(by_page)] < share}


def gaps(document: Any) -> dict[str, float]:
    """For each story with the id `snug-NAME`, by how much in all its columns end shorter than they may."""
    found: dict[str, float] = {}
    pending = [page._page_box for page in document.pages]
    while pending:
        box = pending.pop()
        if (gap := getattr(box, "gravepress_gap", None)) is None:
            pending += [each for each in box.children if isinstance(each, boxes.BlockBox)]
        elif gap > _WIDEST_GAP and (name := box.element.get("id", "")).startswith("snug-"):
            name = name.removeprefix("snug-")
            found[name] = found.get(name, 0) + gap - _WIDEST_GAP
    return found


def overflowing(document: Any, too_full: set[str]) -> Iterator[Overflow]:
    """Text that runs out of the side of a block around it, or off the page, but not from a box that is `too_full`."""
    for page in document.pages:
        pending = [(child, page.width, 0) for child in reversed(page._page_box.children)]
        while pending:
            box, edge, origin = pending.pop()
            if isinstance(box, boxes.TextBox):
                is_off_page = box.position_y < 0 or box.position_y + box.height > page.height
                if box.text.strip() and (is_off_page or _runs_past(box, edge + _TOLERANCE)):
                    yield Overflow(origin, "".join(box.element.itertext()) if box.element is not None else box.text)
                continue
            if too_full and box.element is not None and box.element.get("data-shrink") in too_full:
                continue
            if any(step == "rotate" for step, _ in box.style["transform"]):
                # What is turned, such as a spine, is laid out as if it were not.
                edge = box.border_box_x() + box.border_width()
            elif isinstance(box, boxes.TableCellBox):
                edge = min(edge, box.content_box_x() + box.width)
            elif isinstance(box, boxes.BlockContainerBox):
                edge = min(edge, box.border_box_x() + box.border_width())
            origin = _origin(box, origin)
            pending += [(child, edge, origin) for child in reversed(getattr(box, "children", ()))]


def _runs_past(text: Any, edge: float) -> bool:
    """Where spaces are kept, as in code, those at the end of a line hang over the edge and print nothing."""
    width = text.width
    if text.position_x + width > edge and text.text != text.text.rstrip():
        _, _, _, width, *_ = split_first_line(text.text.rstrip(), text.style, None, None, text.justification_spacing)
    return bool(text.position_x + width > edge)


def _origin(box: Any, outer: int) -> int:
    own = box.element.get("data-origin", "") if box.element is not None else ""
    return int(own) if own.isdecimal() else outer


def coarse_pictures(document: Any) -> Iterator[CoarsePicture]:
    pending = [(page._page_box, 0) for page in document.pages]
    while pending:
        box, outer = pending.pop()
        origin = _origin(box, outer)
        pending += [(child, origin) for child in getattr(box, "children", ())]
        for address, picture, width in _pictures(box):
            if isinstance(picture, RasterImage) and width:
                resolution = round(picture.width * _CSS_PIXELS_AN_INCH / width)
                if resolution < FEWEST_PIXELS_AN_INCH:
                    yield CoarsePicture(origin, address.rpartition("/")[2], picture.width, resolution)


def _pictures(box: Any) -> Iterator[tuple[str, Any, float]]:
    """Each with its address, and the width that it is drawn at."""
    if isinstance(box, boxes.ReplacedBox) and box.element is not None:
        yield box.element.get("src", ""), box.replacement, box.width
    if getattr(box, "background", None):
        for (kind, address), layer in zip(box.style["background_image"], box.background.layers, strict=False):
            if kind == "url" and layer.image:
                yield address, layer.image, layer.size[0]


def fixed_numbers(document: Any) -> str:
    """How a page number is set, if it is in a way that a pack cannot find and change."""
    for box in (box for page in document.pages for box in page._page_box.descendants(placeholders=True)):
        if isinstance(box, boxes.MarginBox) or "::" in (box.element_tag or ""):
            for style in _page_number_styles(box):
                if (family := box.style["font_family"][0]) != FOLIO_FAMILY:
                    return f"in the font “{family}”"
                if style not in ("decimal", "decimal-leading-zero"):
                    return f"in the style “{style}”"
            if "('pages', " in repr(box.style["content"]):
                return "with the number of pages"
        elif isinstance(box, boxes.TextBox) and box.style["font_family"][0] == FOLIO_FAMILY and _is_in_the_text(box):
            return FOLIO_SHARED
    return ""


def _is_in_the_text(box: Any) -> bool:
    return box.element is not None and box.element.get("class") != "digits"


def _page_number_styles(box: Any) -> Iterator[str]:
    for kind, value in (each for each in box.style["content"] if isinstance(each, tuple)):
        if kind in ("counter()", "target-counter()") and "page" in value:
            yield value[-1]
        elif kind == "string" and box.element_tag == "a::after" and _PAGE_REFERENCE.fullmatch(value.strip()):
            yield "decimal"
