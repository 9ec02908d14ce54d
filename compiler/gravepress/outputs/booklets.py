"""A copy of a PDF to print on both sides, fold and staple."""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.engine.formats import BOOKLET, Format
from gravepress.engine.plan import Pdf, PdfFile, PdfJob, Site
from gravepress.engine.printing import fingerprint, stored
from gravepress.engine.queries import Context, Query, memory_query, worker_query


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    for pdf in site.pdfs:
        booklet = replace(pdf, format=Format(pdf.format.paper, BOOKLET))
        if pdf.folds and not pdf.format.variant and booklet.format in site.formats:
            yield replace(booklet, job=_job.of(booklet.path, pdf.job))


@memory_query(most=1)
def _job(context: Context, path: str, plain: Query[PdfJob]) -> PdfJob:
    part = context.get(plain)
    identifier = fingerprint(path, part.fingerprint)
    return PdfJob(identifier, _fold.of(path, part.query, identifier), parts=(part,))


@worker_query("folding {0}")
def _fold(context: Context, path: str, plain: Query[PdfFile], identifier: str) -> PdfFile:
    # Imported here so that only a process that makes PDFs waits for pikepdf.
    from gravepress.pdf.merge.booklets import impose

    return stored(context, impose(context.engine.cache.content(context.get(plain).sha256), identifier))
