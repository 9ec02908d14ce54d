"""Where each part of a book starts, and the bookmarks that follow from that."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from urllib.parse import unquote

from gravepress.core.book_links import BOOK_LINK
from gravepress.pdf.jobs import TWO_SIDED, Bookmark, Contents


@dataclass(frozen=True)
class Part:
    """One PDF of a book. With `under`, its bookmarks go under one of that title, inside the previous part's.

    With `of`, each of its own top bookmarks starts with that, such as “Undead:”, to tell it from another part's.
    `folder` is that of its source, by which links find it.
    """

    contents: Contents
    under: str | None = None
    of: str | None = None
    folder: str = ""
    on_the_right: bool = False


def starts(parts: Sequence[Part], first_page: int = 0) -> list[int]:
    pages = []
    for part in parts:
        # What is printed on both sides of a sheet must start on a front too, even if that leaves a page blank.
        pages.append(first_page + first_page % 2 * (part.on_the_right or TWO_SIDED in part.contents.anchors))
        first_page = pages[-1] + part.contents.length
    return pages


def outline(parts: Sequence[Part], first_page: int = 0) -> list[Bookmark]:
    """The parts' bookmarks, with their pages in the book."""
    marks: list[Bookmark] = []
    for part, start in zip(parts, starts(parts, first_page), strict=True):
        own = shifted(part.contents.bookmarks, start)
        if part.of:
            own = tuple(replace(mark, title=f"{part.of} {mark.title}") for mark in own)
        if part.under and marks:
            own = own[0].children if len(own) == 1 and own[0].title == marks[-1].title else own
            marks[-1] = replace(marks[-1], children=(*marks[-1].children, Bookmark(part.under, start, children=own)))
        else:
            marks += own
    return marks


def referred_to(parts: Sequence[Part]) -> dict[str, Bookmark]:
    """Where in the book each link between its parts leads. If the heading was left out, to the source's first page."""
    firsts = {part.folder: (part, start) for part, start in reversed(list(zip(parts, starts(parts), strict=True)))}
    found = {}
    for address in (address for part in parts for address in part.contents.references):
        folder, _, anchor = map(unquote, address.removeprefix(BOOK_LINK).partition("#"))
        part, start = firsts.get(folder, (parts[0], 0))
        found[address] = shifted([part.contents.anchors.get(anchor, Bookmark("", 0))], start)[0]
    return found


def shifted(marks: Iterable[Bookmark], offset: int) -> tuple[Bookmark, ...]:
    return tuple(Bookmark(mark.title, mark.page + offset, mark.point, shifted(mark.children, offset)) for mark in marks)
