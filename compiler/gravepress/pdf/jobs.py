"""What goes to the typesetter, and what comes back. Nothing here needs WeasyPrint."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# Page numbers, and nothing else, are set in this font family, so that they can be found and changed.
FOLIO_FAMILY = "Folio"
FOLIO_SHARED = "in a font that other words have too"
# The anchor of a document whose pages are fronts and backs, to be printed at their true size.
TWO_SIDED = "two-sided"


@dataclass(frozen=True)
class PrintJob:
    """`resources` are the only files that the page may load, by path from the site's root.

    Jobs with the same `assets_key` have the same style sheets and fonts there. `fingerprint` covers all that the PDF
    depends on, and becomes its identifier, so that a PDF can tell whether it is current.
    """

    path: str
    html: str
    resources: Mapping[str, bytes]
    assets_key: str = ""
    fingerprint: str = ""


@dataclass(frozen=True)
class Flaws:
    """What went wrong on the page.

    `overflowing` is text that leaves its place, and `spilling` the parts that would not fit on one page. `bursting`
    names the boxes of a fixed size that hold too much. `coarse` has the file's name, and the pixels an inch, of each
    picture that prints blurred. `fixed_numbers` says how page numbers are set, if a pack could not change them.
    `warnings` are WeasyPrint's own.
    """

    overflowing: tuple[str, ...] = ()
    spilling: tuple[str, ...] = ()
    bursting: tuple[str, ...] = ()
    coarse: tuple[tuple[str, int], ...] = ()
    fixed_numbers: str = ""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Printed:
    content: bytes
    pages: int
    flaws: Flaws = Flaws()


@dataclass(frozen=True)
class FolioFont:
    """The font of page numbers as one PDF holds it: each glyph's character, and its width in thousandths of an em."""

    characters: tuple[tuple[str, str], ...]
    widths: tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Bookmark:
    """`page` counts from 0. `point` is where on the page to look, or None for all of it."""

    title: str
    page: int
    point: tuple[float, float] | None = None
    children: tuple["Bookmark", ...] = ()


@dataclass(frozen=True)
class Contents:
    """What a pack needs to know of a PDF that it binds. It takes the first `length` pages, and these are in them."""

    length: int
    bookmarks: tuple[Bookmark, ...] = ()
    anchors: Mapping[str, Bookmark] = field(default_factory=dict)

    def start(self, free_page: int) -> int:
        """What is printed on both sides of a sheet must start on a front, even if that leaves a page blank."""
        return free_page + (free_page % 2 if TWO_SIDED in self.anchors else 0)
