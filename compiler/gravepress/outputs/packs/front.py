"""A pack's first pages, down to its contents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gravepress.core.names import fold
from gravepress.edition.editions import Data
from gravepress.engine.formats import Format
from gravepress.engine.plan import PdfJob
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, cached_query
from gravepress.outputs.packs.anthology import Anthology, credited, pack_edition
from gravepress.outputs.packs.chapters import Chapter
from gravepress.outputs.packs.index import INDEX
from gravepress.pdf.jobs import Bookmark, Contents
from gravepress.pdf.merge.outlines import Part, outline, starts
from gravepress.theme.page_setup import PAGE_REFERENCE


class Entry(NamedTuple):
    title: str
    page: int
    children: tuple[Entry, ...]
    story: int | None = None
    lang: str | None = None

    def for_templates(self, lang: str) -> Data:
        """`lang` is that of whatever it is a part of."""
        own = self.lang or lang
        return self._asdict() | {"lang": own, "children": [each.for_templates(own) for each in self.children]}


def _landmarks(story: Entry, wanted: Sequence[str]) -> tuple[Entry, ...]:
    """Each as often as it is wanted, since the copy of a map among the handouts has the map's name."""
    left, found = Counter(wanted), []
    for entry in (each for section in story.children for each in (section, *section.children)):
        if left[fold(entry.title)] > 0:
            left[fold(entry.title)] -= 1
            found.append(entry)
    return tuple(found)


def _entries(marks: Iterable[Bookmark]) -> tuple[Entry, ...]:
    return tuple(Entry(mark.title, mark.page + 1, _entries(mark.children)) for mark in marks)


def contents(
    context: Context, book: Anthology, format: Format, chapters: Sequence[Chapter], parts: list[Part], first_page: int
) -> list[Entry]:
    """The headings that every story has would only bury those that a reader looks for."""
    entries: list[Entry] = []
    langs = {each.folder: each.lang for each in (*book.front, *book.stories, *book.extras, *book.back)}
    *firsts, after = starts([*parts, Part(Contents(0), on_the_right=format.printer is not None)], first_page)
    for chapter, part, start in zip(chapters, parts, firsts, strict=True):
        if part.under and entries:
            entries[-1] = entries[-1]._replace(children=(*entries[-1].children, Entry(part.under, start + 1, ())))
            continue
        for entry in _entries(outline([part], start)):
            if chapter.story is not None:
                entry = entry._replace(children=_landmarks(entry, book.stories[chapter.story].landmarks))
            entries.append(entry._replace(story=chapter.story, lang=langs.get(chapter.folder)))
    index = Entry(str(book.language(context).say(INDEX)), after + 1, ())
    return [*entries, index] if book.listed.has_index else entries


@cached_query
def front_matter(context: Context, book: Anthology, format: Format, entries: tuple[Entry, ...]) -> PdfJob:
    edition, pictures = pack_edition(context, book)
    sources, credits_pictures = credited(context, book)
    pictures |= credits_pictures | {
        path: name for story in book.stories for path, name in story.shown_to("public", story.folder).items()
    }
    others = (each for each in (*book.front, *book.stories, *book.extras, *book.back) if each.lang != book.lang)
    return layout_job(
        context,
        "pack-front.html",
        book.stem,
        book.look,
        format,
        pictures,
        edition=edition,
        stories=[story.abstract(context) for story in book.stories],
        sources=sources,
        has_title_page=book.listed.has_title_page or format.printer is not None,
        page_references=sorted({each.language(context).say(PAGE_REFERENCE) for each in others}),
        contents=[each.for_templates(book.lang) for each in entries],
    )
