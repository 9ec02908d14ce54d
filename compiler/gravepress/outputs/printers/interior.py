"""A pack bound with the gutter that its length calls for, and made fit for the press."""

from dataclasses import dataclass
from typing import NamedTuple

from gravepress.core.printers import PRINTERS, trim_size
from gravepress.engine.formats import Format
from gravepress.engine.plan import PdfFile, PdfJob, Site
from gravepress.engine.print_checks import BoundFile
from gravepress.engine.printing import fingerprint, finish, stored
from gravepress.engine.queries import Context, Query, cached_query, memory_query, worker_query
from gravepress.model.source import Audience
from gravepress.outputs.packs.anthology import Anthology
from gravepress.outputs.packs.binding import bound
from gravepress.outputs.packs.chapters import chapters

# In inches. A narrower one is allowed in a thin book, but is hard to read into; and this one suits most books.
NARROWEST_GUTTER = 0.625


@dataclass(frozen=True, order=True)
class _Bound(Format):
    @property
    def is_small(self) -> bool:
        """Cards and tear-off sheets need the whole of a loose sheet, so a bound page of any size is too small."""
        return True


class _Binding(NamedTuple):
    """The pack with one gutter. `sources` has the job of each part that comes from one source, with its path."""

    gutter: float
    job: Query[PdfJob]
    sources: tuple[tuple[str, Audience, Query[PdfJob]], ...]


class Interior(NamedTuple):
    """`ordinary` is the pack without a gutter, whose length is a first guess at which of the `bindings` is needed."""

    stem: str
    format: Format
    ordinary: Query[PdfJob]
    bindings: tuple[_Binding, ...]


def interior_of(context: Context, site: Site, book: Anthology, format: Format) -> Interior:
    paths = {each.folder: each.path for each in site.publications}
    bindings = []
    for gutter in sorted({max(each, NARROWEST_GUTTER) for each in PRINTERS[format.variant].gutters.values()}):
        own = _Bound(format.paper, format.variant, gutter)
        parts = chapters(context, site, book, own)
        sources = ((path, each.audience, each.job) for each in parts if (path := paths.get(each.folder)))
        bindings.append(_Binding(gutter, bound(context, site, book, own), tuple(sources)))
    return Interior(book.stem, format, bound(context, site, book, Format(format.paper)), tuple(bindings))


@memory_query(most=2)
def interior_job(context: Context, interior: Interior) -> PdfJob:
    """The other bindings differ from the first only in their gutter, so the fingerprint needs no layout."""
    plain, first = context.get(interior.ordinary), context.get(interior.bindings[0].job)
    identifier = fingerprint("interior", PRINTERS[interior.format.variant], plain.fingerprint, first.fingerprint)
    return PdfJob(identifier, _made.of(interior, identifier), parts=(plain,))


@cached_query
def _made(context: Context, interior: Interior, identifier: str) -> PdfFile:
    binding, format = _settled(context, interior), interior.format
    query = context.get(binding.job).query
    file = context.get(_pressed.of(f"{interior.stem}-{format.suffix}-interior.pdf", format, query, identifier))
    flaws = context.get(query).flaws + file.flaws
    of_sources = tuple((path, who, context.get(context.get(job).query).flaws) for path, who, job in binding.sources)
    return BoundFile(file.sha256, file.size, pages=file.pages, flaws=flaws, of_sources=of_sources)


@cached_query
def page_count(context: Context, interior: Interior) -> int:
    return _pages(context, _settled(context, interior).job)


def _settled(context: Context, interior: Interior) -> _Binding:
    """A wider gutter makes more pages, which may call for a wider gutter. Unless the guess is out, one layout does."""

    def called_for(job: Query[PdfJob]) -> _Binding:
        least = PRINTERS[interior.format.variant].gutter(_pages(context, job))
        return next(each for each in interior.bindings if each.gutter >= least)

    binding, tried = called_for(interior.ordinary), set()
    while True:
        tried.add(binding.gutter)
        needed = called_for(binding.job)
        if needed.gutter <= binding.gutter and needed.gutter in tried:
            return binding
        binding = needed


def _pages(context: Context, job: Query[PdfJob]) -> int:
    """A leaf has two."""
    pages = finish(context, [context.get(job)])[0].pages or 0
    return pages + pages % 2


@worker_query("preparing {0}")
def _pressed(context: Context, path: str, format: Format, merged: Query[PdfFile], identifier: str) -> PdfFile:
    # Imported here so that only a process that makes a printer's files waits for PDFium.
    from gravepress.pdf.press.finishing import interior

    cache, bleeds_inside = context.engine.cache, PRINTERS[format.variant].bleeds_inside
    content = cache.content(context.get(merged).sha256)
    printed = interior(content, trim_size(format.paper), bleeds_inside, identifier, cache.remember)
    return stored(context, printed, flaws=printed.flaws)
