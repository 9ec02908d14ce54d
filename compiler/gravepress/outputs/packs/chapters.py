"""The parts of a pack that follow its contents, in order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gravepress.engine.editions import HANDOUTS, Publication
from gravepress.engine.formats import Format
from gravepress.engine.plan import PdfJob, Site
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, Query, cached_query
from gravepress.engine.themes import has_own_templates, templates, theme
from gravepress.outputs import edition_pdfs
from gravepress.outputs.packs.anthology import FOLDER, Anthology, credited, pack_edition
from gravepress.outputs.sheets import blank_sheets

# So that an edit to a handout does not lay out those of a whole long book again.
_STORIES_A_RUN = 12


class Chapter(NamedTuple):
    """`under` and `of` are as in a Part. `story` is its place among the pack's, if it is one."""

    job: Query[PdfJob]
    under: str | None = None
    of: str | None = None
    story: int | None = None


def chapters(context: Context, site: Site, book: Anthology, format: Format) -> Iterator[Chapter]:
    are_gathered = not _has_own_handouts(context)
    for number, story in enumerate(book.stories):
        yield from (each._replace(story=number) for each in _own(story, format, not are_gathered))
    yield from _gathered_handouts(book, format) if are_gathered else ()
    for extra in book.extras:
        yield from _own(extra, format, not are_gathered)
    names = templates(context)
    titles = {game: None if book.look else title for game, title in book.games.items()}
    for game in (game for game in titles if f"{game}/reference.html" in names):
        template = f"{game}/appendix.html" if f"{game}/appendix.html" in names else "appendix.html"
        yield Chapter(_appendix.of(book, format, template, game), of=titles[game])
    for sheets in (each for each in blank_sheets(context, site.publications) if each.story.system in titles):
        yield Chapter(sheets.pdf(format).job, of=titles[sheets.story.system])
    yield Chapter(_credits.of(book, format))


def _own(source: Publication, format: Format, with_handouts: bool) -> Iterator[Chapter]:
    for kind in (kind for kind in source.kinds if kind.pdf):
        if kind.audience == "keeper" or (kind.audience == "handout" and with_handouts):
            under = "Handouts to print" if kind.audience == "handout" else None
            yield Chapter(edition_pdfs.job.of(source.source, kind, format), under)


@cached_query
def _has_own_handouts(context: Context) -> bool:
    """A project that sets its handouts in its own way has each story's PDF of them after that story."""
    return has_own_templates(context) and HANDOUTS.template in theme(context).own_templates


def _gathered_handouts(book: Anthology, format: Format) -> Iterator[Chapter]:
    for game, game_title in book.games.items():
        owners = [each for each in (*book.stories, *book.extras) if each.system == game and HANDOUTS in each.kinds]
        for first in range(0, len(owners), _STORIES_A_RUN):
            run, title = tuple(owners[first : first + _STORIES_A_RUN]), "Handouts to Print"
            title += f" ({first // _STORIES_A_RUN + 1})" if len(owners) > _STORIES_A_RUN else ""
            yield Chapter(_handouts.of(book.stem, format, title, run), of=None if book.look else game_title)


@cached_query
def _handouts(context: Context, stem: str, format: Format, title: str, owners: tuple[Publication, ...]) -> PdfJob:
    editions = [each.abstract(context, "handout") for each in owners]
    pictures = {path: name for each in owners for path, name in each.shown_to("handout", FOLDER).items()}
    edition = replace(editions[0], folder=FOLDER, about=editions[0].about | {"title": title, "authors": []})
    template, game = "pack-handouts.html", owners[0].system
    return layout_job(context, template, stem, game, format, pictures, edition=edition, stories=editions)


@cached_query
def _appendix(context: Context, book: Anthology, format: Format, template: str, game: str) -> PdfJob:
    stories = [story for story in book.stories if story.system == game]
    editions = [replace(each.abstract(context, "keeper"), picture_credits=[*each.picture_credits]) for each in stories]
    # Frames may have pictures, which the templates look for in the pack's own folder.
    pictures = {path: name for story in stories for path, name in story.shown_to("keeper", FOLDER).items()}
    portraits = [pair for each in editions for pair in each.portraits.items()]
    uses = Counter(name for name, _ in portraits)
    edition = replace(pack_edition(context, book)[0], game=editions[0].game, aids=editions[0].aids)
    # Of two characters with one name, neither gets the other's face.
    edition = replace(edition, portraits={name: found for name, found in portraits if uses[name] == 1})
    return layout_job(context, template, book.stem, game, format, pictures, edition=edition, stories=editions)


@cached_query
def _credits(context: Context, book: Anthology, format: Format) -> PdfJob:
    (edition, own), (sources, pictures) = pack_edition(context, book), credited(context, book)
    stories = sources[: len(book.stories)]
    edition = replace(edition, game=stories[0].game)
    return layout_job(
        context, "pack-credits.html", book.stem, book.look, format, own | pictures, edition=edition, stories=stories
    )
