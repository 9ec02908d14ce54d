"""Lays a document out again in type of other sizes, until its parts fit and its pages end well."""

import gc
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from gravepress.pdf.jobs import PrintJob
from gravepress.pdf.weasy.inspection import bursting, gaps, spilling, straggling

# From the root's `data-tighten`, and the step of each box that is shrunk, to a document.
LayOut = Callable[[set[str], Mapping[str, int]], Any]
_Resized = Callable[[frozenset[str], str], Any]

_TIGHTEST = 3
_SNUGGER, _LOOSER = ("1", "2"), "loose"
# Shares of a page.
_A_FEW_LINES, _NEARLY_EMPTY = 0.24, 0.18
# Past either of these, one layout takes hundreds of megabytes, so a second is never held beside it.
_MANY_TAGS = 20_000
_MANY_CHARACTERS = 500_000


def is_large(job: PrintJob) -> bool:
    return len(job.html) > _MANY_CHARACTERS or job.html.count("<") > _MANY_TAGS


def fit(job: PrintJob, lay_out: LayOut) -> Any:
    """Sets a part smaller, step by step, to keep it on its page or in its box; then tries for better breaks."""
    steps: set[str] = set()
    shrunk: dict[str, int] = {}
    document = lay_out(steps, shrunk)
    for step in range(1, _TIGHTEST + 1):
        too_long, too_full = spilling(document), bursting(document, job.html)
        if not (too_long or too_full):
            break
        steps |= {f"{name}-{step}" for name in too_long}
        shrunk |= dict.fromkeys(too_full, step)
        if is_large(job):
            del document
            gc.collect()
        document = lay_out(steps, shrunk)
    if is_large(job):
        return document

    @cache
    def resized(names: frozenset[str], step: str) -> Any:
        return lay_out(steps | {f"{name}-{step}" for name in names}, shrunk)

    return _without_gaps(_without_stragglers(document, resized), resized)


def _without_stragglers(document: Any, resized: _Resized) -> Any:
    """Smaller, to save a page that a part barely needs; or else larger, to fill more of it."""
    stragglers = frozenset(straggling(document, _A_FEW_LINES))
    for step in _SNUGGER if stragglers else ():
        if len((snugger := resized(stragglers, step)).pages) < len(document.pages):
            return snugger
    if stragglers and (nearly_empty := frozenset(straggling(document, _NEARLY_EMPTY))):
        looser = resized(nearly_empty, _LOOSER)
        return looser if len(looser.pages) == len(document.pages) else document
    return document


def _without_gaps(document: Any, resized: _Resized) -> Any:
    """Where a tall picture can neither move nor shrink, type of another size moves the text before it."""
    names = frozenset(gaps(document))
    for step in (_SNUGGER[0], _LOOSER, *_SNUGGER[1:]):
        if not gaps(document):
            break
        other = resized(names, step)
        if sum(gaps(other).values()) < sum(gaps(document).values()) and not straggling(other, _NEARLY_EMPTY):
            document = other
    return document
