"""Each handout as a PNG, for a chat or a virtual tabletop. It is laid out alone, so it can show no other."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gravepress.edition.extracts import one_handout
from gravepress.engine.editions import HANDOUTS, Publication
from gravepress.engine.formats import PICTURE, Format
from gravepress.engine.plan import File, Output, Pdf, PdfFile, PdfJob, Site
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, Query, cached_query, worker_query


@dataclass(frozen=True, eq=False, kw_only=True)
class _Picture(Pdf):
    """It is made and kept as a PDF is, and is the same file for every paper."""

    @property
    def path(self) -> str:
        return f"{self.stem}.png"

    def output(self, made: File | None) -> Output:
        return replace(super().output(made), paper=None)

    def identifier_in(self, content: bytes) -> str:
        from gravepress.pdf.pictures import picture_identifier

        return picture_identifier(content)


def stem(source: Publication, name: str) -> str:
    return f"{source.folder}/handouts/{name}"


def pdfs(context: Context, site: Site) -> Iterator[Pdf]:
    handouts = [(source, name) for source in site.publications for name in source.pictured]
    for format in (each for each in site.laid_out if not each.variant):
        for source, name in handouts:
            own, job = stem(source, name), _job.of(source, name)
            yield _Picture(
                stem=own, format=format, kind="handout-picture", audience="handout", source=source.path, job=job
            )


@cached_query
def _job(context: Context, source: Publication, name: str) -> PdfJob:
    alone, own = one_handout(source.abstract(context, "handout"), name), stem(source, name)
    pictures, format = source.shown_to("handout", source.folder), Format("letter", PICTURE)
    page = layout_job(context, HANDOUTS.template, own, source.system, format, pictures, source.path, edition=alone)
    return PdfJob(page.fingerprint, _drawn.of(f"{own}.png", page.query, page.fingerprint), parts=(page,))


@worker_query("drawing {0}")
def _drawn(context: Context, path: str, page: Query[PdfFile], identifier: str) -> PdfFile:
    # Imported here so that only a process that makes pictures waits for PDFium.
    from gravepress.pdf.pictures import prop_picture

    content = prop_picture(context.engine.cache.content(context.get(page).sha256), identifier)
    return PdfFile(context.store(content), len(content))
