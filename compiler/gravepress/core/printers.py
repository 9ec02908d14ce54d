"""What each print-on-demand printer asks of a paperback on white paper. Lengths are in inches."""

from collections.abc import Mapping
from dataclasses import dataclass

from gravepress.core.papers import PAPER_SIZES

BLEED = 0.125
# How far the words on a spine stay from each fold.
SPINE_MARGIN = 0.0625


@dataclass(frozen=True, kw_only=True)
class Printer:
    """`most_pages` has each paper that it offers. `gutters` has the inside margin for a book of up to so many pages."""

    title: str
    fewest_pages: int
    most_pages: Mapping[str, int]
    gutters: Mapping[int, float]
    bleeds_inside: bool
    page_thickness: float
    cover_thickness: float
    fewest_pages_for_spine_words: int

    def gutter(self, pages: int) -> float:
        return next((width for most, width in self.gutters.items() if pages <= most), max(self.gutters.values()))

    def spine(self, pages: int) -> float:
        return pages * self.page_thickness + self.cover_thickness


PRINTERS = {
    "lulu": Printer(
        title="Lulu",
        fewest_pages=32,
        most_pages={"letter": 800, "a4": 800, "half-letter": 800, "a5": 800, "6x9": 800},
        gutters={59: 0.5, 150: 0.625, 400: 1, 600: 1.125, 800: 1.25},
        bleeds_inside=True,
        page_thickness=1 / 444,
        cover_thickness=0.06,
        fewest_pages_for_spine_words=81,
    ),
    "kdp": Printer(
        title="KDP",
        fewest_pages=24,
        most_pages={"letter": 590, "a4": 780, "half-letter": 828, "6x9": 828},
        gutters={150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875},
        bleeds_inside=False,
        page_thickness=0.002252,
        cover_thickness=0,
        fewest_pages_for_spine_words=80,
    ),
}


def trim_size(paper: str) -> tuple[float, float]:
    width, height = (round(millimetres / 25.4, 4) for millimetres in PAPER_SIZES[paper])
    return width, height
