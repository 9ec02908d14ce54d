"""What goes to the typesetter, and what comes back. Nothing here needs WeasyPrint."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.metadata import version
from pathlib import Path

# Added to the identifier of a PDF that drew warnings, so that it is laid out again and they are heard again.
FLAWED = "!"
# Page numbers, and nothing else, are set in this font family, so that they can be found and changed.
FOLIO_FAMILY = "Folio"
# The anchor of a document whose pages are fronts and backs, to be printed at their true size.
TWO_SIDED = "two-sided"


@dataclass(frozen=True)
class PrintJob:
    """`resources` are the only files that the page may load, by path from the site's root."""

    path: str
    html: str
    resources: Mapping[str, bytes]

    @cached_property
    def assets_digest(self) -> str:
        return fingerprint(f"{p} {_digest(c)}" for p, c in sorted(self.resources.items()) if p.startswith("assets/"))

    @cached_property
    def fingerprint(self) -> str:
        digests = [f"{path} {_digest(content)}" for path, content in sorted(self.resources.items())]
        return fingerprint([self.html, *digests])


@dataclass(frozen=True)
class Flaws:
    """What went wrong on the page.

    `overflowing` is text that leaves its place, and `spilling` the parts that would not fit on one page. `bursting`
    names the boxes of a fixed size that hold too much. `coarse` has the size in pixels, and the pixels an inch, of each
    picture that prints blurred. `warnings` are WeasyPrint's own.
    """

    overflowing: tuple[str, ...] = ()
    spilling: tuple[str, ...] = ()
    bursting: tuple[str, ...] = ()
    coarse: tuple[tuple[tuple[int, int], int], ...] = ()
    warnings: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self != Flaws()


@dataclass(frozen=True)
class Printed:
    content: bytes
    pages: int
    flaws: Flaws = Flaws()


def fingerprint(ingredients: Iterable[str]) -> str:
    """Of all that a PDF depends on. It becomes the PDF's identifier, so a PDF can tell whether it is current."""
    return hashlib.sha256("\n".join([_tools(), *ingredients]).encode()).hexdigest()[:32]


@lru_cache(maxsize=128)
def _digest(content: bytes) -> str:
    """Remembered, since every job has the same fonts."""
    return hashlib.sha256(content).hexdigest()


@cache
def _tools() -> str:
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    libraries = ("weasyprint", "pydyf", "fonttools", "pyphen", "pikepdf", "pillow")
    return " ".join([_digest(code), *map(version, libraries)])
