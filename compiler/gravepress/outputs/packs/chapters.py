"""The parts of a pack that follow its contents, in order."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from gravepress.core.messages import message
from gravepress.engine.editions import HANDOUTS, Publication, edition
from gravepress.engine.formats import Format
from gravepress.engine.plan import PdfJob, Site
from gravepress.engine.print_checks import before_printing
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, Query, cached_query, worker_query
from gravepress.languages.language import base_of
from gravepress.languages.typography import typography_of
from gravepress.model.source import Audience, EditionKind
from gravepress.outputs import edition_pdfs
from gravepress.outputs.cut_outs import cut_outs, has_own_handouts
from gravepress.outputs.packs.anthology import Anthology, credited, pack_edition
from gravepress.outputs.packs.appendices import appendices, appendix_values
from gravepress.outputs.sheets import blank_sheets
from gravepress.outputs.true_size import keeps_true_size
from gravepress.theme.page_setup import InPack

# So that an edit to a handout does not lay out those of a whole long book again.
_STORIES_A_RUN = 12
_INSIDE_A_STORY = ("covers", "run-sheets", "rules")
FOR_THE_PLAYERS = message("For the players")


class Chapter(NamedTuple):
    """`under`, `of` and `folder` are as in a Part. `story` is its place among the pack's, if it is one."""

    job: Query[PdfJob]
    under: str | None = None
    of: str | None = None
    folder: str = ""
    story: int | None = None
    audience: Audience = "keeper"


def chapters(context: Context, site: Site, book: Anthology, format: Format) -> Iterator[Chapter]:
    yield from _pages(context, book, book.front, format)
    for number, story in enumerate(book.stories):
        yield from (each._replace(story=number) for each in _own(context, book, story, format))
    colon = typography_of(book.language(context)).colon
    leads = {game: None if book.look else title + colon for game, title in book.games.items()}
    if book.has("handouts") and not has_own_handouts(context):
        yield from _gathered_handouts(context, book, format, leads)
    for extra in book.extras:
        yield from _own(context, book, extra, format)
    for game, template in appendices(context, book):
        yield Chapter(_appendix.of(book, format, template, game), of=leads[game])
    for sheets in blank_sheets(context, site.publications) if book.has("blank-sheets") else ():
        if sheets.story.system in leads and not keeps_true_size(context, format, sheets):
            yield Chapter(sheets.pdf(format).job, of=leads[sheets.story.system])
    yield from _pages(context, book, book.back, format)
    # Otherwise they are on the copyright page.
    if not (book.listed.has_title_page or format.printer):
        yield Chapter(_closing.of(book, format, "pack-credits.html"))


def back_cover(book: Anthology, format: Format) -> list[Chapter]:
    is_wanted = book.listed.has_back_cover and not format.printer
    return [Chapter(_closing.of(book, format, "pack-back.html"))] if is_wanted else []


def _own(context: Context, book: Anthology, source: Publication, format: Format) -> Iterator[Chapter]:
    """Where the pack changes nothing in an edition, its own PDF serves, and is laid out only once."""
    leave_out = tuple(each for each in book.listed.leave_out if each in _INSIDE_A_STORY)
    in_pack, printed = InPack(leave_out, _linked(context, book, source, format)), _printed(context, source, format)
    for kind in (kind for kind in printed if kind.audience == "keeper"):
        is_changed = in_pack != InPack()
        job = (
            _changed.of(source, kind, format, in_pack)
            if is_changed
            else edition_pdfs.job.of(source.source, kind, format)
        )
        yield Chapter(job, folder=source.folder)
    for kind in printed:
        is_sheets = kind.audience == "players" and book.has("player-sheets")
        if is_sheets or (kind.audience == "handout" and book.has("handouts") and has_own_handouts(context)):
            under = source.language(context).say(FOR_THE_PLAYERS if is_sheets else message("Handouts to print"))
            job = edition_pdfs.job.of(source.source, kind, format)
            yield Chapter(job, str(under), folder=source.folder, audience=kind.audience)


def _printed(context: Context, source: Publication, format: Format) -> list[EditionKind]:
    return [kind for kind in source.kinds if kind.pdf and not keeps_true_size(context, format, (source, kind))]


def _linked(context: Context, book: Anthology, source: Publication, format: Format) -> tuple[str, ...]:
    """The folders of those that it links to, and that have pages in this pack."""
    if not source.links_to:
        return ()
    extras = (each for each in book.extras if _printed(context, each, format))
    folders = {each.folder for each in (*book.front, *book.stories, *extras, *book.back)}
    return tuple(each for each in source.links_to if each in folders)


@worker_query("reading {0.source}")
def _changed(context: Context, source: Publication, kind: EditionKind, format: Format, in_pack: InPack) -> PdfJob:
    # It refuses a source that is too much to print.
    edition_pdfs.job(context, source.source, kind, format)
    pictures, shown = source.shown_to("keeper", source.folder), edition(context, source.source, "keeper").edition
    template, stem = source.template(kind), source.stem(kind)
    return layout_job(context, template, stem, source.system, format, pictures, source.path, in_pack, edition=shown)


def _pages(context: Context, book: Anthology, pages: Iterable[Publication], format: Format) -> Iterator[Chapter]:
    for page in pages:
        in_pack = InPack(bound_with=_linked(context, book, page, format))
        yield Chapter(_page.of(page, book.look, format, in_pack), folder=page.folder)


@worker_query("reading {0.source}")
def _page(context: Context, page: Publication, look: str | None, format: Format, in_pack: InPack) -> PdfJob:
    if page.path:
        before_printing(context, page.path)
    pictures, shown = page.shown_to("keeper", page.folder), edition(context, page.source, "keeper").edition
    stem = f"{page.folder}/{page.slug}"
    return layout_job(context, "page.html", stem, look, format, pictures, page.path, in_pack, edition=shown)


def _gathered_handouts(
    context: Context, book: Anthology, format: Format, leads: Mapping[str, str | None]
) -> Iterator[Chapter]:
    """Those of one game and one language together."""
    sources = [each for each in (*book.stories, *book.extras) if HANDOUTS in each.kinds]
    for game, lang in product(book.games, dict.fromkeys(base_of(each.lang) for each in sources)):
        owners = [each for each in sources if (each.system, base_of(each.lang)) == (game, lang)]
        for first in range(0, len(owners), _STORIES_A_RUN):
            run = tuple(owners[first : first + _STORIES_A_RUN])
            title = str(run[0].language(context).say(message("Handouts to Print")))
            title += f" ({first // _STORIES_A_RUN + 1})" if len(owners) > _STORIES_A_RUN else ""
            yield Chapter(cut_outs.of(book.stem, format, title, run), of=leads[game])


@cached_query
def _appendix(context: Context, book: Anthology, format: Format, template: str, game: str) -> PdfJob:
    (values, pictures), in_pack = appendix_values(context, book, game), InPack(book.listed.leave_out)
    return layout_job(context, template, book.stem, game, format, pictures, None, in_pack, **values)


@cached_query
def _closing(context: Context, book: Anthology, format: Format, template: str) -> PdfJob:
    (own, pictures), (sources, more) = pack_edition(context, book), credited(context, book)
    values = {"edition": own, "stories": sources[: len(book.stories)], "sources": sources}
    return layout_job(context, template, book.stem, book.look, format, pictures | more, None, None, **values)
