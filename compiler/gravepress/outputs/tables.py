"""The table PDF: all that one game of a story needs, bound from its editions' PDFs."""

from collections.abc import Iterator
from dataclasses import fields, replace

from gravepress.core.messages import message
from gravepress.edition.editions import Data, Edition
from gravepress.engine.editions import HANDOUTS, Publication
from gravepress.engine.formats import Format
from gravepress.engine.plan import Pdf, PdfFile, PdfJob, Site
from gravepress.engine.printing import fingerprint, layout_job, stored
from gravepress.engine.queries import Context, Query, cached_query, memory_query, worker_query
from gravepress.model.about import About
from gravepress.model.source import EditionKind
from gravepress.outputs import edition_pdfs
from gravepress.outputs.cut_outs import cut_outs, has_own_handouts
from gravepress.outputs.true_size import keeps_true_size
from gravepress.pdf.jobs import FOLIO_SHARED

KIND = "table"
LABEL = message("Everything for tonight, in one file")

_Parts = tuple[tuple[EditionKind, Query[PdfFile]], ...]


def stem(story: Publication) -> str | None:
    """None unless the keeper's edition is printed. A game's own edition of that name comes first."""
    is_printed = any(kind.pdf and kind.audience == "keeper" for kind in story.kinds)
    has_one = story.is_story and is_printed and all(kind.name != KIND for kind in story.kinds)
    return f"{story.folder}/{story.slug}-{KIND}" if has_one else None


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    for format in (each for each in site.laid_out if not each.variant):
        for story, own in ((story, own) for story in site.stories if (own := stem(story))):
            # One file should need one size of paper.
            true_size = any(keeps_true_size(context, format, (story, kind)) for kind in story.kinds if kind.pdf)
            job = _job.of(story, own, format.on_full_sheet if true_size else format)
            yield Pdf(
                stem=own, format=format, kind=KIND, audience="keeper", source=story.path, job=job, true_size=true_size
            )


@memory_query(most=1)
def _job(context: Context, story: Publication, stem: str, format: Format) -> PdfJob:
    kinds = sorted((kind for kind in story.kinds if kind.pdf), key=lambda kind: kind.audience != "keeper")
    words = story.language(context)
    jobs = [
        cut_outs(context, stem, format, words.label(HANDOUTS.label), (story,))
        if kind == HANDOUTS and not has_own_handouts(context)
        else edition_pdfs.job(context, story.source, kind, format)
        for kind in kinds
    ]
    folio = _folio(context, story.system, story.lang, format)
    kinds = [replace(kind, label=str(words.label(kind.label))) for kind in kinds]
    identifier = fingerprint(stem, *(job.fingerprint for job in (folio, *jobs)), *(kind.label for kind in kinds))
    parts = tuple((kind, job.query) for kind, job in zip(kinds, jobs, strict=True))
    bound = _bind.of(f"{stem}-{format.suffix}.pdf", parts, folio.query, identifier)
    return PdfJob(identifier, bound, parts=(folio, *jobs))


@cached_query
def _folio(context: Context, game: str, lang: str, format: Format) -> PdfJob:
    """A PDF holds only the digits that it prints, and the new page numbers may need others."""
    # A project's own `layout.html` may ask for any key.
    about: Data = dict.fromkeys(each.name for each in fields(About))
    about |= {"title": "Page numbers", "lang": lang, "authors": [], "content_warnings": [], "credits": []}
    edition = Edition("public", "digits", "sheet", "sheets", {"id": game, "title": "", "credit": ""}, about, None)
    return layout_job(context, "digits.html", "sheets/digits", game, format, {}, edition=edition)


@worker_query("binding {0}")
def _bind(context: Context, path: str, parts: _Parts, folio: Query[PdfFile], identifier: str) -> PdfFile:
    # Imported here so that only a process that makes PDFs waits for pikepdf.
    from gravepress.pdf.merge.table import TablePart, bind_table

    content, files, numbers = context.engine.cache.content, [context.get(part) for _, part in parts], context.get(folio)
    digits = None if any(each.flaws.fixed_numbers == FOLIO_SHARED for each in files) else numbers.digits
    taken = [
        TablePart(content(file.sha256), kind.label, kind.audience != "keeper")
        for (kind, _), file in zip(parts, files, strict=True)
    ]
    return stored(context, bind_table(taken, content(numbers.sha256), digits, identifier))
