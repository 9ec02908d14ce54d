"""Works out the page that each part of a pack starts on, renumbers the parts, and merges them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gravepress.engine.formats import Format
from gravepress.engine.packs import pack_at
from gravepress.engine.plan import PdfFile, PdfJob, Site
from gravepress.engine.printing import fingerprint, finish, stored
from gravepress.engine.queries import Context, Query, cached_query, memory_query, worker_query
from gravepress.engine.themes import templates
from gravepress.outputs.packs.anthology import Anthology
from gravepress.outputs.packs.chapters import Chapter, chapters
from gravepress.outputs.packs.front import contents, front_matter
from gravepress.pdf.jobs import FOLIO_SHARED, FolioFont
from gravepress.pdf.merge.outlines import Part, starts

if TYPE_CHECKING:
    from gravepress.pdf.merge.book import Book

_MOST_LAYOUTS = 3


def bound(context: Context, site: Site, book: Anthology, format: Format) -> Query[PdfJob]:
    return _job.of(book, format, tuple(chapters(context, site, book, format)))


@memory_query(most=1)
def _job(context: Context, book: Anthology, format: Format, chapters: tuple[Chapter, ...]) -> PdfJob:
    jobs = tuple(context.get(each.job) for each in chapters)
    # The contents are not known yet, so the templates stand in for what they will make of them.
    front = front_matter(context, book, format, ()).fingerprint, templates(context)
    identifier = fingerprint(book.stem, front, *(job.fingerprint for job in jobs))
    return PdfJob(identifier, _pack.of(book, format, chapters, identifier), parts=jobs)


@cached_query
def _pack(context: Context, book: Anthology, format: Format, chapters: tuple[Chapter, ...], identifier: str) -> PdfFile:
    jobs = [context.get(each.job) for each in chapters]
    made = finish(context, jobs)
    parts = [Part(file.contents, each.under, each.of) for each, file in zip(chapters, made, strict=True)]
    # The contents give page numbers, which depend on how long the contents are.
    length = 3 if pack_at(context, book.stem).foreword else 2
    for _ in range(_MOST_LAYOUTS):
        job = front_matter(context, book, format, tuple(contents(book, chapters, parts, length)))
        front = context.get(job.query)
        if front.contents.length == length:
            break
        length = front.contents.length
    parts, path = [Part(front.contents), *parts], f"{book.stem}-{format.suffix}.pdf"
    placed = zip((job, *jobs), starts(parts), strict=True)
    fixed = [each.flaws.fixed_numbers for each in (front, *made)]
    digits = None if FOLIO_SHARED in fixed else front.digits
    names = context.get_all((_numbered.of(each.query, start, digits) for each, start in placed), "Numbering")
    merged = _merge(context, path, context.store_object(parts), tuple(names), front.sha256, identifier)
    return replace(merged, flaws=replace(front.flaws, fixed_numbers=max(fixed)))


@worker_query("numbering the pages of a pack")
def _numbered(context: Context, part: Query[PdfFile], start: int, digits: FolioFont | None) -> str:
    # Imported here so that only a process that makes PDFs waits for pikepdf.
    from gravepress.pdf.merge.parts import prepare_part

    file = context.get(part)
    return context.store(prepare_part(context.engine.cache.content(file.sha256), file.contents, start, digits))


@memory_query(most=2)
def _open_book(context: Context, path: str) -> Book:
    """It keeps the parts that it last merged, and after an edit most are the same."""
    from gravepress.pdf.merge.book import Book

    return Book(context.engine.cache.content)


@worker_query("merging {0}")
def _merge(context: Context, path: str, parts: str, names: tuple[str, ...], first: str, identifier: str) -> PdfFile:
    book, front = _open_book(context, path), context.engine.cache.content(first)
    return stored(context, book.merge(context.stored_object(parts), names, front, identifier))
