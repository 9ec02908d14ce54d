"""What goes to the typesetter, and what comes back. Nothing here needs WeasyPrint."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.metadata import version
from pathlib import Path


@dataclass(frozen=True)
class PrintJob:
    """`resources` are the only files that the page may load, by path from the site's root."""

    path: str
    html: str
    resources: Mapping[str, bytes]

    @cached_property
    def fingerprint(self) -> str:
        """Of all that the PDF depends on. It becomes the PDF's identifier, so a PDF can tell if it is current."""
        digests = [f"{path} {_digest(content)}" for path, content in sorted(self.resources.items())]
        return _digest("\n".join([_tools(), self.html, *digests]).encode())[:32]


@dataclass(frozen=True)
class Printed:
    """`warnings` are WeasyPrint's own."""

    content: bytes
    pages: int
    warnings: tuple[str, ...] = ()


@lru_cache(maxsize=128)
def _digest(content: bytes) -> str:
    """Remembered, since every job has the same fonts."""
    return hashlib.sha256(content).hexdigest()


@cache
def _tools() -> str:
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return " ".join([_digest(code), *(version(name) for name in ("weasyprint", "pydyf", "fonttools", "pyphen"))])
