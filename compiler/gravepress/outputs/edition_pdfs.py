"""A PDF of each edition of a source."""

from collections.abc import Iterator

from gravepress.engine.editions import edition, publication
from gravepress.engine.formats import Format
from gravepress.engine.labels import SourceId
from gravepress.engine.plan import Pdf, PdfJob, Site
from gravepress.engine.print_checks import before_printing, origins
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, worker_query
from gravepress.model.source import EditionKind
from gravepress.outputs.true_size import keeps_true_size


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    for format in site.laid_out:
        for each in site.publications:
            for kind in (kind for kind in each.kinds if kind.pdf):
                true_size = keeps_true_size(context, format, (each, kind))
                yield Pdf(
                    stem=each.stem(kind),
                    format=format,
                    kind=kind.name,
                    audience=kind.audience,
                    source=each.path,
                    job=job.of(each.source, kind, format.on_full_sheet if true_size else format),
                    folds=kind.booklet and kind.audience == "keeper" and not true_size,
                    true_size=true_size,
                )


@worker_query("reading {0}")
def job(context: Context, source: SourceId, kind: EditionKind, format: Format) -> PdfJob:
    own = publication(context, source)
    if own.path:
        before_printing(context, own.path)
        origins(context, own.path)
    pictures, shown = own.shown_to(kind.audience, own.folder), edition(context, source, kind.audience).edition
    return layout_job(
        context, own.template(kind), own.stem(kind), own.system, format, pictures, own.path, edition=shown
    )
