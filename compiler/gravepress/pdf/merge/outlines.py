"""Where each part of a book starts, and the bookmarks that follow from that."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gravepress.pdf.jobs import Bookmark, Contents


@dataclass(frozen=True)
class Part:
    """One PDF of a book. With `under`, its bookmarks go under one of that title, inside the previous part's.

    With `of`, each of its own top bookmarks says that it is of that, to tell it from another part's.
    """

    contents: Contents
    under: str | None = None
    of: str | None = None


def starts(parts: Sequence[Part], first_page: int = 0) -> list[int]:
    pages = []
    for part in parts:
        pages.append(part.contents.start(first_page))
        first_page = pages[-1] + part.contents.length
    return pages


def outline(parts: Sequence[Part], first_page: int = 0) -> list[Bookmark]:
    """The parts' bookmarks, with their pages in the book."""
    marks: list[Bookmark] = []
    for part, start in zip(parts, starts(parts, first_page), strict=True):
        own = shifted(part.contents.bookmarks, start)
        if part.of:
            own = tuple(replace(mark, title=f"{part.of}: {mark.title}") for mark in own)
        if part.under and marks:
            marks[-1] = replace(marks[-1], children=(*marks[-1].children, Bookmark(part.under, start, children=own)))
        else:
            marks += own
    return marks


def shifted(marks: Iterable[Bookmark], offset: int) -> tuple[Bookmark, ...]:
    return tuple(Bookmark(mark.title, mark.page + offset, mark.point, shifted(mark.children, offset)) for mark in marks)
