"""A pack bound with the gutter that its length calls for, and made fit for the press."""

from dataclasses import dataclass
from typing import NamedTuple

from gravepress.core.papers import SMALL_PAPERS, paper_title
from gravepress.core.printers import PRINTERS, trim_size
from gravepress.core.problems import Log, quoted
from gravepress.engine.formats import Format
from gravepress.engine.packs import pack_at
from gravepress.engine.plan import PdfFile, PdfJob, Site
from gravepress.engine.print_checks import BoundFile
from gravepress.engine.printing import fingerprint, finish, stored
from gravepress.engine.queries import Context, DiagnosedError, Query, cached_query, memory_query, worker_query
from gravepress.engine.settings import all_settings, judged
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


def interior_job(context: Context, site: Site, book: Anthology, format: Format) -> Query[PdfJob]:
    paths = {each.folder: each.path for each in site.publications}
    bindings = []
    for gutter in sorted({max(each, NARROWEST_GUTTER) for each in PRINTERS[format.variant].gutters.values()}):
        own = _Bound(format.paper, format.variant, gutter)
        parts = chapters(context, site, book, own)
        sources = ((path, each.audience, each.job) for each in parts if (path := paths.get(each.folder)))
        bindings.append(_Binding(gutter, bound(context, site, book, own), tuple(sources)))
    return _job.of(book.stem, format, bound(context, site, book, Format(format.paper)), tuple(bindings))


@memory_query(most=2)
def _job(
    context: Context, stem: str, format: Format, ordinary: Query[PdfJob], bindings: tuple[_Binding, ...]
) -> PdfJob:
    """The other bindings differ from the first only in their gutter, so the fingerprint needs no layout."""
    plain, first = context.get(ordinary), context.get(bindings[0].job)
    identifier = fingerprint("interior", PRINTERS[format.variant], plain.fingerprint, first.fingerprint)
    return PdfJob(identifier, _interior.of(stem, format, plain.query, bindings, identifier), parts=(plain,))


@cached_query
def _interior(
    context: Context,
    stem: str,
    format: Format,
    ordinary: Query[PdfFile],
    bindings: tuple[_Binding, ...],
    identifier: str,
) -> PdfFile:
    binding = _settled(context, format, bindings, _even(context.get(ordinary)))
    query = context.get(binding.job).query
    merged = context.get(query)
    _refuse_wrong_length(context, stem, format, _even(merged))
    file = context.get(_pressed.of(f"{stem}-{format.suffix}-interior.pdf", format, query, identifier))
    of_sources = tuple((path, who, context.get(context.get(job).query).flaws) for path, who, job in binding.sources)
    return BoundFile(file.sha256, file.size, pages=file.pages, flaws=merged.flaws + file.flaws, of_sources=of_sources)


def _settled(context: Context, format: Format, bindings: tuple[_Binding, ...], guess: int) -> _Binding:
    """A wider gutter makes more pages, which may call for a wider gutter. Unless the guess is out, one layout does."""

    def called_for(pages: int) -> _Binding:
        return next(each for each in bindings if each.gutter >= PRINTERS[format.variant].gutter(pages))

    binding, tried = called_for(guess), set()
    while True:
        tried.add(binding.gutter)
        needed = called_for(_even(finish(context, [context.get(binding.job)])[0]))
        if needed.gutter <= binding.gutter and needed.gutter in tried:
            return binding
        binding = needed


def _even(file: PdfFile) -> int:
    pages = file.pages or 0
    return pages + pages % 2


def _refuse_wrong_length(context: Context, stem: str, format: Format, pages: int) -> None:
    printer, is_small = PRINTERS[format.variant], format.paper in SMALL_PAPERS
    if pages < printer.fewest_pages:
        limit = f"at least {printer.fewest_pages}"
        paper = "" if is_small else " print it on a smaller paper, such as --paper 6x9;"
        help = f"add a story or some pages to the pack;{paper} or fold and staple it yourself, with --booklet"
    elif pages > printer.most_pages[format.paper]:
        limit = f"at most {printer.most_pages[format.paper]}"
        paper = " print it on a larger paper;" if is_small else ""
        help = f"split it into two packs;{paper} or drop some parts with “leave_out”"
    else:
        return
    pack, log = pack_at(context, stem), Log()
    place = (pack.settings["title"] if pack.settings else all_settings(context)[0].packs).place
    length = f"the pack {quoted(pack.title)} has {pages} pages on {paper_title(format.paper)}"
    log.report("limit", place, f"{length}, and {printer.title} binds {limit}", help)
    raise DiagnosedError(*judged(context, log))


@worker_query("preparing {0}")
def _pressed(context: Context, path: str, format: Format, merged: Query[PdfFile], identifier: str) -> PdfFile:
    # Imported here so that only a process that makes a printer's files waits for PDFium.
    from gravepress.pdf.press.finishing import interior

    cache, bleeds_inside = context.engine.cache, PRINTERS[format.variant].bleeds_inside
    content = cache.content(context.get(merged).sha256)
    printed = interior(content, trim_size(format.paper), bleeds_inside, identifier, cache.remember)
    return stored(context, printed, flaws=printed.flaws)
