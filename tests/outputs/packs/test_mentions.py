import pytest

from gravepress.core.alphabets import Alphabet
from gravepress.engine.index_terms import Term
from gravepress.outputs.packs.mentions import mentions
from gravepress.pdf.jobs import PageWords

TERMS = [
    Term(("Odile Marsh",), "PC", "to-odile"),
    Term(("Old Tom Vane",), "SC", "to-tom"),
    Term(("Jean-Luc Vane",), "SC", "to-jean"),
    Term(("The Hold",), "place", ""),
    Term(("Marsh Lane",), "place", ""),
    Term(("The Brass Key",), "clue", "to-key"),
    Term(("Grig", "Grigs"), "monster", "monster-grig"),
]


@pytest.mark.parametrize(
    ("text", "links", "named"),
    [
        ("ODILE MARSH", (), ["Odile Marsh"]),
        ("It is Odile’s.", (), ["Odile Marsh"]),
        ("she", ("to-odile",), ["Odile Marsh"]),
        ("Down Marsh\nLane", (), ["Marsh Lane"]),
        ("Old habits. A Vane did it.", (), []),
        ("JeanLuc and Tom", (), ["Old Tom Vane", "Jean-Luc Vane"]),
        ("Hold on to the hold.", (), []),
        ("Go down to the Hold.", (), ["The Hold"]),
        ("a brass key", (), ["The Brass Key"]),
        ("Key to the map", (), []),
        ("two Grigs", (), ["Grig"]),
    ],
)
def test_a_page_mentions_what_it_names_or_links_to(text, links, named):
    found = mentions(TERMS, [PageWords("an old hold", ()), PageWords(text, links)], Alphabet("en"))
    assert {term.names[0]: pages for term, pages in found.items() if pages} == {name: {1} for name in named}
