"""What a shop or a reader's library is told of a book."""

import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from xml.etree.ElementTree import Element

from gravepress.epub.description import Metadata
from gravepress.epub.markup import add, as_name, language

_NAMESPACE = uuid.UUID("5b0d3c7e-6f0a-4c55-9a57-1d1f6e8b2a44")
# EPUB must have a date of change, and the clock would make every build differ.
_UNDATED = date(2000, 1, 1)
_ISO_DATE = re.compile(r"([12][0-9]{3})(?:-([0-9]{2})(?:-([0-9]{2}))?)?")
_FEATURES = ("tableOfContents", "readingOrder", "structuralNavigation", "displayTransformability")


def write_metadata(book: Metadata, parent: Element) -> None:
    def say(tag: str, words: str, name: str = "", **refinements: str) -> None:
        if words := as_name(words):
            add(parent, f"dc:{tag}", words, {"id": name} if name else {})
            for key, value in refinements.items():
                scheme = {"scheme": "marc:relators"} if key == "role" else {}
                add(parent, "meta", value, {"refines": f"#{name}", "property": key.replace("_", "-"), **scheme})

    say("identifier", uuid.uuid5(_NAMESPACE, ascii(book.name)).urn, "identifier")
    say("title", book.title, "title", title_type="main")
    say("title", book.subtitle, "subtitle", title_type="subtitle")
    say("language", language(book.lang))
    people = [*((each, "aut") for each in book.authors), *((each, "edt") for each in book.editors)]
    for number, (person, role) in enumerate(people, 1):
        say("creator", person, f"creator-{number}", role=role)
    say("publisher", book.publisher)
    say("rights", book.rights)
    say("description", book.description)
    for subject in book.subjects:
        say("subject", subject)
    say("source", book.printed_isbn and f"urn:isbn:{re.sub('[^0-9X]', '', book.printed_isbn.upper())}")
    latest, typed = max(_dates(book), default=(_UNDATED, ""))
    say("date", typed)
    add(parent, "meta", f"{latest.isoformat()}T00:00:00Z", {"property": "dcterms:modified"})
    for key, values in (("accessMode", ("textual", "visual")), ("accessibilityFeature", _FEATURES)):
        for value in values:
            add(parent, "meta", value, {"property": f"schema:{key}"})


def _dates(book: Metadata) -> Iterator[tuple[date, str]]:
    for found in filter(None, (_ISO_DATE.fullmatch(each.strip()) for each in book.dates)):
        with suppress(ValueError):
            yield date(int(found[1]), int(found[2] or 1), int(found[3] or 1)), found[0]
