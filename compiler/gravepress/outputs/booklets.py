"""A copy of a PDF to print on both sides, fold and staple."""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.core.papers import PAPER_SIZES
from gravepress.engine.formats import BOOKLET, Format
from gravepress.engine.plan import Pdf, PdfFile, PdfJob, Site
from gravepress.engine.printing import fingerprint, stored
from gravepress.engine.queries import Context, Query, memory_query, worker_query
from gravepress.outputs.packs.anthology import anthologies

_Sheet = tuple[float, float] | None


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    if not any(format.variant == BOOKLET for format in site.formats):
        return
    with_back_cover = {book.stem for book in anthologies(context, site) if book.listed.has_back_cover}
    for pdf in site.pdfs:
        booklet = replace(pdf, format=Format(pdf.format.paper, BOOKLET))
        if pdf.folds and not pdf.format.variant and booklet.format in site.formats:
            sheet = PAPER_SIZES[pdf.format.on_full_sheet.paper] if pdf.format.is_small else None
            yield replace(booklet, job=_job.of(booklet.path, pdf.job, sheet, pdf.stem in with_back_cover))


@memory_query(most=1)
def _job(context: Context, path: str, plain: Query[PdfJob], sheet: _Sheet, last_is_cover: bool) -> PdfJob:
    part = context.get(plain)
    identifier = fingerprint(path, part.fingerprint)
    return PdfJob(identifier, _fold.of(path, part.query, identifier, sheet, last_is_cover), parts=(part,))


@worker_query("folding {0}")
def _fold(
    context: Context, path: str, plain: Query[PdfFile], identifier: str, sheet: _Sheet, last_is_cover: bool
) -> PdfFile:
    # Imported here so that only a process that makes PDFs waits for pikepdf.
    from gravepress.pdf.merge.booklets import impose

    content = context.engine.cache.content(context.get(plain).sha256)
    return stored(context, impose(content, identifier, sheet, last_is_cover))
