"""What a worker does to PDFs. Each result goes to the cache, and only its description comes back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from gravepress.core.problems import UsageError
from gravepress.pdf.documents import contents, identifier, open_pdf
from gravepress.pdf.jobs import Contents, Flaws, Printed
from gravepress.pdf.loading import load_typesetter
from gravepress.pdf.merge.book import Book
from gravepress.pdf.merge.booklets import impose
from gravepress.pdf.merge.outlines import Part
from gravepress.pdf.merge.page_numbers import FolioFont
from gravepress.pdf.merge.parts import prepare_part
from gravepress.publish.cache import Cache, CacheFaultError
from gravepress.publish.tickets import Ticket
from gravepress.publish.workshop import Workshop

# By path. Only a worker process has any, and it ends with the build.
_open_books: dict[str, Book] = {}


@dataclass(frozen=True)
class Made:
    """A finished PDF. `name` is its name in the cache; `digits` is its font for page numbers."""

    name: str
    size: int
    pages: int
    flaws: Flaws
    contents: Contents
    digits: FolioFont | None = None


def warm_up(workshop: Workshop) -> None:
    # Whatever is missing will be said when there is a PDF to make, after any errors in the sources.
    with suppress(UsageError):
        load_typesetter()


def lay_out(workshop: Workshop, ticket: Ticket) -> Made:
    printed = load_typesetter()(ticket.job(workshop.theme, workshop.cache))
    return _described(printed, workshop.cache)


def fold(workshop: Workshop, made: Made, fingerprint: str) -> Made:
    return _stored(impose(workshop.cache.content(made.name), fingerprint), Flaws(), workshop.cache)


def make_part(workshop: Workshop, made: Made, start: int, digits: FolioFont | None) -> str:
    return workshop.cache.add(prepare_part(workshop.cache.content(made.name), made.contents, start, digits))


def open_book(workshop: Workshop, path: str) -> None:
    """Starts on a book, guessing that it will be bound mostly from the same parts as last time."""
    book = _open_books[path] = Book(workshop.cache.content)
    with suppress(CacheFaultError):
        for name in workshop.cache.get(("last bound", path)) or ():
            book.copy_in(name)


def merge_book(
    workshop: Workshop, path: str, parts: Sequence[Part], prepared: Sequence[str], front: Made, fingerprint: str
) -> Made:
    cache = workshop.cache
    book = _open_books.pop(path, None) or Book(cache.content)
    printed = book.merge(parts, prepared, cache.content(front.name), fingerprint)
    cache.put(("last bound", path), prepared)
    return _stored(printed, front.flaws, cache)


def adopt(content: bytes, pages: int, fingerprint: str, cache: Cache) -> Made | None:
    """A PDF that the cache does not know, if it says that it is current. What was wrong with it is not known."""
    return _stored(Printed(content, pages), Flaws(), cache) if identifier(content) == fingerprint else None


def _described(printed: Printed, cache: Cache) -> Made:
    with open_pdf(printed.content) as pdf:
        facts = contents(pdf), FolioFont.read(pdf.pages[0])
    return Made(cache.add(printed.content), len(printed.content), printed.pages, printed.flaws, *facts)


def _stored(printed: Printed, flaws: Flaws, cache: Cache) -> Made:
    return Made(cache.add(printed.content), len(printed.content), printed.pages, flaws, Contents(printed.pages))
