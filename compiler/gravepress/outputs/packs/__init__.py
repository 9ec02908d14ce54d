"""An anthology: its own front and back matter, merged with the finished PDFs of its stories."""

from collections.abc import Iterator

from gravepress.engine.plan import Pdf, Site
from gravepress.engine.queries import Context
from gravepress.outputs.packs.anthology import anthologies
from gravepress.outputs.packs.binding import bound


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    books = list(anthologies(context, site))
    for format in site.laid_out:
        for book in books:
            job = bound(context, site, book, format)
            yield Pdf(stem=book.stem, format=format, kind="pack", audience="keeper", job=job, folds=True)
