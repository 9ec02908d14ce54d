"""Tells style sheets the size of each paper."""

import re
from collections.abc import Iterator

from gravepress.core.papers import PAPER_SIZES, SMALL_PAPERS

_SIZE_BY_NAME = re.compile(rb"(\bsize[ \t]*:[ \t]*)\{\{-? *page\.paper *(?:\| *\w+ *)*-?\}\}")


def paper_sheets() -> Iterator[tuple[str, str]]:
    """Each by its name. A small paper has one of its own, which needs no class on the page's root."""
    usual = {paper: size for paper, size in PAPER_SIZES.items() if paper not in SMALL_PAPERS}
    heights = (f"html.{paper} {{ --page-height: {height}mm; }}\n" for paper, (_, height) in usual.items())
    yield "papers.print.css", "".join(heights)
    for paper in SMALL_PAPERS:
        width, height = PAPER_SIZES[paper]
        variables = f"html {{ --page-width: {width}mm; --page-height: {height}mm; }}\n"
        yield f"if-{paper}.size.print.css", f"@page {{ size: {_lengths(paper)}; }}\n{variables}"


def with_css_sizes(template: bytes) -> bytes:
    """A layout says `size: {{ page.paper }}`, but CSS has no name for some papers. Those are given as lengths."""
    lengths = {paper: _lengths(paper) for paper in SMALL_PAPERS}
    return _SIZE_BY_NAME.sub(rf"\1{{{{ {lengths}.get(page.paper, page.paper) }}}}".encode(), template)


def _lengths(paper: str) -> str:
    return "{}mm {}mm".format(*PAPER_SIZES[paper])
