"""A pack's first pages, down to its contents."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gravepress.core.names import fold
from gravepress.edition.editions import Data
from gravepress.engine.formats import Format
from gravepress.engine.plan import PdfJob
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, cached_query
from gravepress.outputs.packs.anthology import Anthology, pack_edition
from gravepress.outputs.packs.chapters import Chapter
from gravepress.pdf.jobs import Bookmark
from gravepress.pdf.merge.outlines import Part, outline, starts


class Entry(NamedTuple):
    title: str
    page: int
    children: tuple[Entry, ...]
    story: int | None = None

    def for_templates(self) -> Data:
        return self._asdict() | {"children": [each.for_templates() for each in self.children]}


def _entries(marks: Iterable[Bookmark]) -> tuple[Entry, ...]:
    return tuple(Entry(mark.title, mark.page + 1, _entries(mark.children)) for mark in marks)


def contents(book: Anthology, chapters: Sequence[Chapter], parts: list[Part], first_page: int) -> Iterator[Entry]:
    """The headings that every story has would only bury those that a reader looks for."""
    for chapter, part, start in zip(chapters, parts, starts(parts, first_page), strict=True):
        for entry in () if part.under else _entries(outline([part], start)):
            if chapter.story is not None:
                wanted = book.stories[chapter.story].landmarks
                entry = entry._replace(children=tuple(each for each in entry.children if fold(each.title) in wanted))
            yield entry._replace(story=chapter.story)


@cached_query
def front_matter(context: Context, book: Anthology, format: Format, entries: tuple[Entry, ...]) -> PdfJob:
    edition, pictures = pack_edition(context, book)
    pictures |= {path: name for story in book.stories for path, name in story.shown_to("public", story.folder).items()}
    return layout_job(
        context,
        "pack-front.html",
        book.stem,
        book.look,
        format,
        pictures,
        edition=edition,
        stories=[story.abstract(context) for story in book.stories],
        contents=[each.for_templates() for each in entries],
    )
