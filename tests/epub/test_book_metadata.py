"""Languages and dates as writers type them, and the words on a cover."""

import io

import pytest
from ebooks import Book, picture

from gravepress.epub.cover import CoverStyle, CoverWords, titled_cover
from gravepress.epub.description import Metadata, Place
from gravepress.epub.package import write_epub


def book(**metadata):
    about = Metadata(**{"name": ("a",), "title": "A", "lang": "en", **metadata})
    chapters = [(Place(title="A", role="bodymatter"), "<body>Fog.</body>")]
    return Book(io.BytesIO(write_epub(about, [], chapters, {"a.png": picture("PNG")}, "a.png")))


@pytest.mark.parametrize(
    ("typed", "code", "direction"),
    [("pt_BR", "pt-BR", "ltr"), ("en-a", "en", "ltr"), ("English", "und", "ltr"), ("he", "he", "rtl")],
)
def test_a_language_is_cut_to_what_is_well_formed(typed, code, direction):
    made = book(lang=typed)
    assert made.said("language") == [code]
    assert made.package.find("{*}spine").get("page-progression-direction") == direction


@pytest.mark.parametrize(
    ("typed", "date", "changed"),
    [
        (("2023-12-31", "2024-03"), ["2024-03"], "2024-03-01"),
        (("Hallowe’en 1987", "2023-02-30"), [], "2000-01-01"),
    ],
)
def test_a_book_has_the_latest_date_that_is_one(typed, date, changed):
    made = book(dates=typed)
    assert made.said("date") == date
    assert made.package.find(".//*[@property='dcterms:modified']").text == f"{changed}T00:00:00Z"


def test_a_cover_leaves_out_emoji_and_curls_quotes():
    style = CoverStyle("#000000", "#ffffff", None)
    typed, printed, other = (
        titled_cover(CoverWords("", title, "", ""), None, style).content for title in ("Wim's 💀", "Wim’s", "Wim")
    )
    assert typed == printed != other
