"""The papers that a PDF can be laid out for."""

import re

from gravepress.core.messages import message

# Width and height, in millimetres.
PAPER_SIZES = {
    "letter": (215.9, 279.4),
    "a4": (210.0, 297.0),
    "half-letter": (139.7, 215.9),
    "a5": (148.0, 210.0),
    "6x9": (152.4, 228.6),
}
PAPERS = tuple(PAPER_SIZES)
# Each small paper, and the one that is in the printer of someone who uses it.
_FULL_SHEETS = {"half-letter": "letter", "a5": "a4", "6x9": "letter"}
SMALL_PAPERS = tuple(_FULL_SHEETS)
_TITLES = {"letter": message("Letter", context="paper"), "half-letter": message("Half-letter", context="paper")}


def full_sheet(paper: str) -> str:
    """Letter or A4: what this paper's booklets, cards and tear-off sheets are printed on."""
    return _FULL_SHEETS.get(paper, paper)


def paper_title(paper: str) -> str:
    return _TITLES.get(paper) or paper.replace("x", " × ").capitalize()


def paper_named(typed: str) -> str:
    """The paper that is meant by “Half Letter” or “6 × 9”. What names none is returned as it is."""
    return {_bare(paper): paper for paper in PAPERS}.get(_bare(typed), typed)


def _bare(name: str) -> str:
    return re.sub(r"[\W_]|in(ch(es)?)?\b", "", name.casefold().replace("×", "x"))
