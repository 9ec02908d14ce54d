"""What an edit costs in a paperback: a pack on 6 × 9, with an index, and its printer's files."""

import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import gravepress
from gravepress.pdf.jobs import Printed, PrintJob
from gravepress.pdf.loading import load_typesetter

STORIES = 12


class Built(NamedTuple):
    """Of the layouts, `stories` are those of a source's own pages, and `matter` those of the book's."""

    seconds: float
    stories: int
    matter: int


def make_a_book(root: Path, slugs: Iterable[str]) -> None:
    pack = f"{{title: The Book, publisher: The Press, index: true, installments: [{', '.join(slugs)}]}}"
    (root / "gravepress.yaml").write_text(f"paper: 6x9\npacks: [{pack}]\n", encoding="utf-8")


def build_book(root: Path, cache: Path) -> Built:
    """In this process, and so on one core, since that is where the layouts can be counted."""
    os.environ["GRAVEPRESS_CACHE"], paths = str(cache), list[str]()

    def typeset(job: PrintJob) -> Printed:
        paths.append(job.path)
        return load_typesetter()(job)

    started = time.perf_counter()
    with patch("gravepress.engine.printing.load_typesetter", lambda: typeset):
        if not (result := gravepress.build(root, printer="lulu", strict=True)).ok:
            raise SystemExit(str(result.diagnostics))
    stories = sum(path.startswith("library/") for path in paths)
    return Built(time.perf_counter() - started, stories, len(paths) - stories)
