"""The plan of a site. Each other module here is one kind of thing that is published, and is named in a list below."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from gravepress.engine.editions import AUDIENCES, Publication, publication
from gravepress.engine.formats import Format
from gravepress.engine.labels import SourceId
from gravepress.engine.plan import File, Output, Pdf, Site
from gravepress.engine.print_checks import before_printing
from gravepress.engine.queries import Context, DiagnosedError, worker_query
from gravepress.model.source import Audience
from gravepress.outputs import (
    about,
    assets,
    booklets,
    catalogue,
    edition_pdfs,
    epubs,
    handout_pictures,
    packs,
    pages,
    pictures,
    printers,
    sheets,
    tables,
)

# A kind of PDF may be made from those before it.
_PDFS = (edition_pdfs, tables, handout_pictures, sheets, packs, booklets)
_FILES = (pages, pictures, about, catalogue, assets)


@dataclass(frozen=True)
class Selection:
    """What is to be published of each source. `formats` are in the order that downloads are listed in."""

    formats: tuple[Format, ...]
    audiences: tuple[Audience, ...] = AUDIENCES
    pages: bool = True
    epub: bool = False


def plan(
    context: Context,
    publications: Iterable[Publication],
    selection: Selection,
    finish: Callable[[list[Pdf]], Mapping[Pdf, File | None]] = dict.fromkeys,
) -> dict[str, Output]:
    """Pages give the sizes of PDFs, so `finish` sees those first. It picks which are published, and may make them."""
    site = _site(publications, selection)
    for kind in _PDFS:
        site.pdfs += list(kind.pdfs(context, site))
    site.pdfs += printers.pdfs(context, site, [each for each in selection.formats if each.printer])
    made = finish(site.pdfs)
    for pdf, file in sorted(made.items(), key=lambda pair: selection.formats.index(pair[0].format)):
        site.offer(pdf, file)
    outputs = [pdf.output(file) for pdf, file in made.items()]
    outputs += epubs.outputs(context, site)
    outputs += [each for kind in _FILES if selection.pages for each in kind.outputs(context, site)]
    return {each.path: each for each in outputs}


def prepare(context: Context, sources: Sequence[SourceId], selection: Selection, printed: Sequence[str] = ()) -> None:
    """Does all that needs a source in hand, so that each is read once. Errors are met again as the plan is run."""
    context.engine.prepare([_prepare.of(each, selection, each in printed) for each in sources], "Reading")


@worker_query("reading {0}")
def _prepare(context: Context, source: SourceId, selection: Selection, is_printed: bool) -> None:
    if is_printed and isinstance(source, str):
        before_printing(context, source)
    site = _site([publication(context, source)], selection)
    for picture in handout_pictures.pdfs(context, site):
        site.offer(picture, None)
    # The public page gives the sizes of the PDFs, so it must wait for any.
    for kind in (pages,) if selection.formats else (pages, about):
        for page in kind.outputs(context, site) if selection.pages else ():
            context.get(page.query)
    epubs.prepare(context, site)
    for pdf in edition_pdfs.pdfs(context, site):
        with suppress(DiagnosedError):
            context.get(pdf.job)


def _site(publications: Iterable[Publication], selection: Selection) -> Site:
    shown = (each.only_for(selection.audiences) for each in publications)
    in_order = sorted((each for each in shown if each.kinds), key=lambda each: (each.title.casefold(), each.folder))
    # A printer's format is for whole packs alone.
    return Site(in_order, [each for each in selection.formats if not each.printer], selection.epub)
