"""Fills in the page numbers of links, once the pages are laid out.

CSS's `target-counter` lays out each page that has one up to three times. So a theme writes `p.0` after a link instead,
in the folio font and with room to either side, and the 0 is changed here.
"""

import re
from typing import Any
from urllib.parse import unquote

from weasyprint.formatting_structure import boxes
from weasyprint.text.line_break import split_first_line

from gravepress.core.book_links import BOOK_LINK
from gravepress.pdf.jobs import FIRST_REFERENCE, FOLIO_FAMILY
from gravepress.pdf.weasy.inspection import anchor_pages

_PLACEHOLDER = re.compile(r"(?<!\d)0(?!\d)")


def number_links(document: Any) -> tuple[str, ...]:
    """The addresses of the links to other parts of a pack, whose pages are known only when it is bound."""
    pages = anchor_pages(document)
    addresses = (link[1] for page in document.pages for link in page.links if link[1].startswith(BOOK_LINK))
    references = {address: number for number, address in enumerate(dict.fromkeys(addresses), FIRST_REFERENCE)}
    for box in (box for page in document.pages for box in page._page_box.descendants(placeholders=True)):
        is_after_link = isinstance(box, boxes.TextBox) and box.element_tag == "a::after"
        if is_after_link and FOLIO_FAMILY in box.style["font_family"]:
            address = box.element.get("href", "")
            if number := pages.get(unquote(address[1:])) if address.startswith("#") else references.get(address):
                text = _PLACEHOLDER.sub(str(number), box.text)
                layout, _, _, width, _, _ = split_first_line(text, box.style, None, None, 0)
                box.position_x -= (width - box.width) / 2
                box.text, box.pango_layout, box.width = text, layout, width
    return tuple(references)


def unlink_what_is_left_out(root: Any) -> None:
    """A link with a page number becomes its words if a pack has left out what it leads to."""
    anchors = {element.get("id") for element in root.iter()}
    for link in root.iterfind(".//a[@class='thing'][@href]"):
        if link.get("href").startswith("#") and unquote(link.get("href")[1:]) not in anchors:
            link.attrib.clear()
