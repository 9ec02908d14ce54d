"""What goes to the typesetter, and what comes back. Nothing here needs WeasyPrint."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

# Page numbers, and nothing else, are set in this font family, so that they can be found and changed.
FOLIO_FAMILY = "Folio"
FOLIO_SHARED = "in a font that other words have too"
# Until it is bound, a link to another part of a pack prints this, plus its place among the part's references.
FIRST_REFERENCE = 900_000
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


class Overflow(NamedTuple):
    """Text that leaves its place. The `origin` is 0 for what a template printed by itself, here and below."""

    origin: int
    text: str


class CoarsePicture(NamedTuple):
    origin: int
    file_name: str
    width: int
    pixels_an_inch: int


@dataclass(frozen=True)
class Flaws:
    """`spilling` names the parts that would not fit on one page, and `bursting` the fixed boxes that hold too much.

    `fixed_numbers` says how page numbers are set, if a pack could not change them. `warnings` are WeasyPrint's own.
    """

    overflowing: tuple[Overflow, ...] = ()
    spilling: tuple[str, ...] = ()
    bursting: tuple[str, ...] = ()
    coarse: tuple[CoarsePicture, ...] = ()
    fixed_numbers: str = ""
    warnings: tuple[str, ...] = ()

    def __add__(self, other: "Flaws") -> "Flaws":
        return Flaws(**{name: own + getattr(other, name) for name, own in vars(self).items()})


class PageWords(NamedTuple):
    """What a page says, without its hyphens, and the anchors that it links to."""

    text: str
    links: tuple[str, ...]


@dataclass(frozen=True)
class Printed:
    """`references` are the addresses of its links to other parts of a pack, by the numbers that they print."""

    content: bytes
    pages: int
    flaws: Flaws = Flaws()
    references: tuple[str, ...] = ()
    words: tuple[PageWords, ...] = ()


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
    """What a pack needs to know of a PDF that it binds. It takes the first `length` pages, and these are in them.

    `words` is the name in the cache of their PageWords.
    """

    length: int
    bookmarks: tuple[Bookmark, ...] = ()
    anchors: Mapping[str, Bookmark] = field(default_factory=dict)
    references: tuple[str, ...] = ()
    words: str = ""
