"""What each laid-out page says, for a pack's index."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from weasyprint.formatting_structure import boxes

from gravepress.pdf.jobs import PageWords

# A table of odds names every character, and tells the reader nothing about them.
_PASSED_OVER = {"odds", "brief-odds", "teaser"}


def page_words(document: Any) -> tuple[PageWords, ...]:
    return tuple(map(_read, document.pages))


def _read(page: Any) -> PageWords:
    flow = (each for each in page._page_box.children if not isinstance(each, boxes.MarginBox))
    # A hyphen at the end of a line may be the writer's or the typesetter's, so none is kept.
    text = "".join(piece for box in flow for piece in _pieces(box)).replace("-\n", "").replace("-", "")
    return PageWords(text, tuple(sorted({unquote(link[1]) for link in page.links if link[0] == "internal"})))


def _pieces(start: Any) -> Iterator[str]:
    pending = [start]
    while pending:
        box = pending.pop()
        if isinstance(box, boxes.TextBox):
            yield " " if "::" in box.element_tag else box.text
            continue
        if isinstance(box, boxes.LineBox):
            yield "\n"
        if box.element is None or _PASSED_OVER.isdisjoint(box.element.get("class", "").split()):
            pending += reversed(getattr(box, "children", ()))
