"""An e-book of each story's keeper's edition, and of each pack."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from gravepress.core.messages import message, message_list
from gravepress.edition.editions import Data, Edition
from gravepress.engine.editions import HANDOUTS, Publication, edition
from gravepress.engine.epubs import Body, Picture, bind, chapter, cover
from gravepress.engine.plan import Download, File, Output, Site
from gravepress.engine.queries import Context, DiagnosedError, Query, cached_query, worker_query
from gravepress.engine.settings import library_title
from gravepress.engine.themes import stamp
from gravepress.epub.description import Labels, Metadata, Place
from gravepress.languages.language import Language
from gravepress.languages.typography import typography_of
from gravepress.model.source import Audience, EditionKind
from gravepress.outputs.packs.anthology import FOLDER, Anthology, anthologies, credited, pack_edition
from gravepress.outputs.packs.appendices import appendices, appendix_values
from gravepress.outputs.packs.chapters import FOR_THE_PLAYERS
from gravepress.outputs.packs.index import INDEX, index_entries
from gravepress.theme.page_setup import InPack

_Chapter = tuple[Place, Query[Body]]
_LABEL = "EPUB"
_NAMES_ON_A_COVER = 4


def outputs(context: Context, site: Site) -> list[Output]:
    """They are added to the site's downloads too, so this comes before the pages."""
    if not site.epub:
        return []
    stories = ((story, kind) for story in site.stories for kind in _keepers(story)[:1])
    books = [
        (story.stem(kind), f"{story.folder}/{story.slug}-keeper.epub", "keeper", story.path, _story.of(story))
        for story, kind in stories
    ]
    books += [(each.stem, f"{each.stem}.epub", "pack", None, _pack.of(each)) for each in anthologies(context, site)]
    for stem, path, *_ in books:
        site.downloads[stem] = (*site.downloads.get(stem, ()), Download(path, _LABEL, 0, 0))
    return [
        Output(path=path, kind=f"{kind}-epub", audience="keeper", source=source, query=query)
        for _, path, kind, source, query in books
    ]


def prepare(context: Context, site: Site) -> None:
    """Makes the stories' own books while each is in hand. Errors are met again as the plan is run."""
    for story in (each for each in site.stories if site.epub and _keepers(each)):
        with suppress(DiagnosedError):
            _story(context, story)


def _keepers(source: Publication) -> list[EditionKind]:
    """What is only a web page, such as the one to play from, is no part of a book."""
    return [kind for kind in source.kinds if kind.audience == "keeper" and kind.pdf] or [
        kind for kind in source.kinds if kind.audience == "keeper" and not kind.standalone
    ]


@worker_query("making an e-book of {0.source}")
def _story(context: Context, story: Publication) -> File:
    public, words = story.abstract(context), story.language(context)
    metadata = _metadata(context, story.folder, public, [public], public.about["blurb"].printed, words)
    byline = words.say(_names(metadata.authors))
    art = cover(context, public, story.system, story.shown_to("public", story.folder), byline)
    chapters = list(_source_chapters(context, story, None, "bodymatter"))
    return _bound(context, story.folder, words, metadata, (story.system,), chapters, art)


@cached_query
def _pack(context: Context, book: Anthology) -> File:
    own, (sources, _) = pack_edition(context, book)[0], credited(context, book)
    about, stories, words = own.about, sources[: len(book.stories)], book.language(context)
    description = about["back_blurb"].printed or " · ".join(each.title for each in book.stories)
    metadata = replace(
        _metadata(context, book.stem, own, stories, description, words),
        subtitle=typography_of(words).name(about["subtitle"]),
        editors=tuple(about["editors"]),
        publisher=about["publisher"],
        printed_isbn=about["isbn"],
        rights=_rights(sources),
    )
    edited = message("Edited by %(names)s", names=_names(metadata.editors))
    art = _pack_cover(context, book, str(words.say(edited if metadata.editors else _names(metadata.authors))))
    chapters = list(_pack_chapters(context, book, bool(about["foreword"])))
    return _bound(context, book.stem, words, metadata, tuple(book.games), chapters, art)


@worker_query("drawing the cover of {0.stem}")
def _pack_cover(context: Context, book: Anthology, byline: str) -> Picture:
    own, pictures = pack_edition(context, book)
    return cover(context, own, book.look, pictures, byline)


def _bound(
    context: Context,
    name: str,
    words: Language,
    metadata: Metadata,
    games: tuple[str, ...],
    chapters: list[_Chapter],
    art: Picture,
) -> File:
    bodies = context.get_all((query for _, query in chapters), "Chapters")
    stamps = (words.say(stamp(context, place.paths[0] if place.paths else "")) for place, _ in chapters)
    places = (replace(place, stamp=str(said)) for (place, _), said in zip(chapters, stamps, strict=True))
    return bind(context, name, metadata, games, tuple(zip(places, bodies, strict=True)), art)


def _metadata(
    context: Context, name: str, own: Edition, stories: Sequence[Edition], description: str, words: Language
) -> Metadata:
    return Metadata(
        name=(library_title(context), name),
        title=typography_of(words).name(str(own.about["title"])),
        lang=str(own.about["lang"]),
        authors=_distinct(author for each in stories for author in each.about["authors"]),
        rights=_rights(stories),
        description=description,
        subjects=_distinct(each.game["title"] for each in stories),
        dates=_distinct(each.about["date"] for each in stories),
        labels=Labels.of(words),
    )


def _distinct(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(each) for each in values if each))


def _names(people: tuple[str, ...]) -> str:
    others = [message("others", context="A, B and others")] if len(people) > _NAMES_ON_A_COVER else []
    return message_list([*people[:_NAMES_ON_A_COVER], *others])


def _rights(sources: Sequence[Edition]) -> str:
    """A licence stands alone only if it is that of every source."""
    abouts = [each.about for each in sources]
    if len({str(each["license"] or "") for each in abouts}) == 1:
        return str(abouts[0]["license"] or "")
    return "; ".join(f"{each['title']}: {each['license']}" for each in abouts if each["license"])


def _pack_chapters(context: Context, book: Anthology, has_foreword: bool) -> Iterator[_Chapter]:
    words = book.language(context)

    def matter(title: str, role: str) -> _Chapter:
        return Place(title=str(words.say(title)), role=role, listed=""), _matter.of(book, role)

    sources = (*book.front, *book.stories, *book.extras, *book.back)
    in_pack = InPack(book.listed.leave_out, tuple(sorted(each.folder for each in sources)))
    yield matter(message("Title page"), "titlepage")
    yield matter(message("Copyright"), "copyright-page")
    yield from [matter(message("Foreword"), "foreword")] if has_foreword else ()
    yield from (_page_chapter(context, page, in_pack) for page in book.front)
    for story in book.stories:
        yield from _source_chapters(context, story, in_pack, "bodymatter")
    for extra in book.extras:
        yield from _source_chapters(context, extra, in_pack, "")
    for game, template in appendices(context, book):
        place = Place(
            paths=(_rules_of(game),), of="" if book.look else book.games[game], colon=typography_of(words).colon
        )
        yield place, _appendix.of(book, game, template)
    yield from (_page_chapter(context, page, in_pack) for page in book.back)
    yield from [matter(INDEX, "index")] if book.listed.has_index else ()


def _rules_of(game: str) -> str:
    return f"{FOLDER}/{game}/rules"


def _page_chapter(context: Context, page: Publication, in_pack: InPack) -> _Chapter:
    paths = page.folder, f"{page.folder}/index.html"
    title = typography_of(page.language(context)).name(page.title)
    return Place(title=title, paths=paths), _edition.of(page, "page.html", paths[1], "keeper", in_pack)


def _source_chapters(context: Context, source: Publication, in_pack: InPack | None, role: str) -> Iterator[_Chapter]:
    """The first path of each is the source's folder, which a link finds the first of them by."""
    folder, rules, left_out = source.folder, _rules_of(source.system), in_pack.leave_out if in_pack else ()
    words = source.language(context)
    title = typography_of(words).name(source.title)

    def made(kind: EditionKind, place: Place, *paths: str) -> _Chapter:
        path = f"{folder}/{kind.name}.html"
        place = replace(place, paths=(folder, path, *paths), also_in=(rules, folder) if place.is_part else (rules,))
        return place, _edition.of(source, source.template(kind), path, kind.audience, in_pack)

    for number, kind in enumerate(_keepers(source)):
        place = Place(title=str(words.label(kind.label)), is_part=True) if number else Place(title=title, role=role)
        yield made(kind, place, f"{folder}/index.html")
    for kind in source.kinds if in_pack and "player-sheets" not in left_out else ():
        if kind.audience == "players" and kind.pdf:
            yield made(kind, Place(title=str(words.say(FOR_THE_PLAYERS)), is_part=True))
    if source.handouts and "handouts" not in left_out:
        pages = (f"{folder}/handouts/{name}.html" for name in source.handouts)
        title = str(words.say(message("Handouts to show")))
        yield made(HANDOUTS, Place(title=title, listed="h1", is_part=True), *pages)


@worker_query("reading {0.source}")
def _edition(
    context: Context, source: Publication, template: str, path: str, audience: Audience, in_pack: InPack | None
) -> Body:
    shown = edition(context, source.source, audience).edition
    shown = replace(shown, handouts=[each for each in shown.handouts if not each["print_only"]])
    # Its own book has just shown this as the cover.
    if in_pack is None:
        shown = replace(shown, cover=None, cover_as_is=False)
    pictures = {f"{source.folder}/images/{each.name}": each.file.sha256 for each in source.pictures}
    return chapter(context, template, path, source.system or None, pictures, in_pack, edition=shown)


@worker_query("making the rules for {0.stem}")
def _appendix(context: Context, book: Anthology, game: str, template: str) -> Body:
    values, pictures = appendix_values(context, book, game)
    return chapter(context, template, f"{book.stem}.html", game, pictures, InPack(book.listed.leave_out), **values)


@worker_query("making the {1} of {0.stem}")
def _matter(context: Context, book: Anthology, part: str) -> Body:
    (own, pictures), (sources, more) = pack_edition(context, book), credited(context, book)
    values: Data = {
        "edition": own,
        "sources": sources,
        "part": part,
        "index": _index(context, book) if part == "index" else [],
    }
    in_pack = InPack(bound_with=tuple(each.folder for each in sources))
    return chapter(context, "epub-matter.html", f"{book.stem}.html", book.look, pictures | more, in_pack, **values)


def _index(context: Context, book: Anthology) -> list[Data]:
    entries = index_entries(context, book)
    return [
        {
            "initial": initial,
            "entries": [
                {"name": e.name, "kind": e.kind, "story": e.source.title, "folder": e.folder, "anchor": e.anchor}
                for e in same
            ],
        }
        for initial, same in groupby(entries, lambda each: each.initial)
    ]
