"""Works out the page that each part of a pack starts on, renumbers the parts, and merges them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from gravepress.engine.formats import Format
from gravepress.engine.packs import pack_at
from gravepress.engine.plan import PdfFile, PdfJob, Site
from gravepress.engine.printing import fingerprint, finish, stored
from gravepress.engine.queries import Context, Query, cached_query, memory_query, worker_query
from gravepress.engine.themes import templates
from gravepress.outputs.packs.anthology import Anthology
from gravepress.outputs.packs.chapters import Chapter, back_cover, chapters
from gravepress.outputs.packs.front import contents, front_matter
from gravepress.outputs.packs.index import index_entries, index_job
from gravepress.pdf.jobs import FOLIO_SHARED, FolioFont
from gravepress.pdf.merge.outlines import Part, referred_to, starts

if TYPE_CHECKING:
    from gravepress.pdf.merge.book import Book

_MOST_LAYOUTS = 3


def bound(context: Context, site: Site, book: Anthology, format: Format) -> Query[PdfJob]:
    return _job.of(book, format, tuple(chapters(context, site, book, format)))


@memory_query(most=1)
def _job(context: Context, book: Anthology, format: Format, chapters: tuple[Chapter, ...]) -> PdfJob:
    jobs = tuple(context.get(each.job) for each in (*chapters, *back_cover(book, format)))
    # The contents and the index are not known yet, so the templates stand in for what they will make of them.
    front = front_matter(context, book, format, ()).fingerprint, templates(context)
    terms = [each.term for each in index_entries(context, book)] if book.listed.has_index else None
    identifier = fingerprint(book.stem, front, terms, book.language(context).digest, *(job.fingerprint for job in jobs))
    return PdfJob(identifier, _pack.of(book, format, chapters, identifier), parts=jobs)


@cached_query
def _pack(context: Context, book: Anthology, format: Format, chapters: tuple[Chapter, ...], identifier: str) -> PdfFile:
    is_for_printer = format.printer is not None
    jobs = [context.get(each.job) for each in chapters]
    files = zip(chapters, finish(context, jobs), strict=True)
    # Each part was laid out from a right page, with its gutter and its page numbers placed for that.
    parts = [Part(file.contents, each.under, each.of, each.folder, is_for_printer) for each, file in files]
    jobs.insert(0, _front(context, book, format, chapters, parts))
    front = context.get(jobs[0].query)
    parts.insert(0, Part(front.contents))
    last = [index_job(context, book, format, parts)] if book.listed.has_index else []
    last += [context.get(each.job) for each in back_cover(book, format)]
    parts += [Part(context.get(job.query).contents, on_the_right=is_for_printer) for job in last]
    jobs += last

    made = [context.get(job.query) for job in jobs]
    fixed = [each.flaws.fixed_numbers for each in made]
    digits, targets = None if FOLIO_SHARED in fixed else front.digits, referred_to(parts)
    numbered = (
        _numbered.of(
            job.query, start, digits, tuple(targets[each].page + 1 for each in part.contents.references), book.lang
        )
        for job, part, start in zip(jobs, parts, starts(parts), strict=True)
    )
    names, path = tuple(context.get_all(numbered, "Numbering")), f"{book.stem}-{format.suffix}.pdf"
    merged = _merge(context, path, context.store_object(parts), names, front.sha256, identifier)
    flaws = front.flaws + made[-1].flaws if back_cover(book, format) else front.flaws
    return replace(merged, flaws=replace(flaws, fixed_numbers=max(fixed)))


def _front(context: Context, book: Anthology, format: Format, chapters: Sequence[Chapter], parts: list[Part]) -> PdfJob:
    """The contents give page numbers, which depend on how long the contents are."""
    has_title_page = book.listed.has_title_page or format.printer is not None
    length = 1 + (not format.printer) + 2 * has_title_page + bool(pack_at(context, book.stem).foreword)
    for _ in range(_MOST_LAYOUTS):
        job = front_matter(context, book, format, tuple(contents(context, book, format, chapters, parts, length)))
        guessed, length = length, context.get(job.query).contents.length
        if length == guessed:
            break
    return job


@worker_query("numbering the pages of a pack")
def _numbered(
    context: Context, part: Query[PdfFile], start: int, digits: FolioFont | None, referred: tuple[int, ...], lang: str
) -> str:
    # Imported here so that only a process that makes PDFs waits for pikepdf.
    from gravepress.pdf.merge.parts import prepare_part

    file = context.get(part)
    content = context.engine.cache.content(file.sha256)
    return context.store(prepare_part(content, file.contents, start, digits, referred, lang=lang))


@memory_query(most=2)
def _open_book(context: Context, path: str) -> Book:
    """It keeps the parts that it last merged, and after an edit most are the same."""
    from gravepress.pdf.merge.book import Book

    return Book(context.engine.cache.content)


@worker_query("merging {0}")
def _merge(context: Context, path: str, parts: str, names: tuple[str, ...], first: str, identifier: str) -> PdfFile:
    book, front = _open_book(context, path), context.engine.cache.content(first)
    return stored(context, book.merge(context.stored_object(parts), names, front, identifier))
