"""A pack with its sources, and the edition that its own pages are given."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gravepress.core.messages import counted_message
from gravepress.edition.editions import Data, Edition
from gravepress.edition.forewords import copy_forewords
from gravepress.engine import settings
from gravepress.engine.covers import pack_design
from gravepress.engine.editions import Publication, drawn_cover
from gravepress.engine.languages import language
from gravepress.engine.packs import PackList, pack_at, pack_lists
from gravepress.engine.plan import Site
from gravepress.engine.queries import Context
from gravepress.files.images import Image
from gravepress.languages.language import Language

FOLDER = "packs"


@dataclass(frozen=True)
class Anthology:
    """`front` and `back` are its pages. `extras` are the project's decks and bestiaries for its games.

    `lang` is that of its own pages: the project's, or else its first story's. Each source keeps its own.
    """

    listed: PackList
    stories: tuple[Publication, ...]
    front: tuple[Publication, ...]
    back: tuple[Publication, ...]
    extras: tuple[Publication, ...]
    lang: str = "en"

    @property
    def stem(self) -> str:
        return self.listed.stem

    @property
    def games(self) -> dict[str, str]:
        return {story.system: story.game_title for story in self.stories}

    @property
    def look(self) -> str | None:
        """The game whose styles it has, if it has only one."""
        return self.stories[0].system if len(self.games) == 1 else None

    def language(self, context: Context) -> Language:
        return language(context, self.lang, self.look or "")

    def has(self, part: str) -> bool:
        return part not in self.listed.leave_out


def anthologies(context: Context, site: Site) -> Iterator[Anthology]:
    """A pack is left out unless the site has the keeper's edition of all its stories, and all its pages."""
    kept = {each.path: each for each in site.stories if any(kind.audience == "keeper" for kind in each.kinds)}
    pages = {each.path: each for each in site.publications}
    for pack in pack_lists(context):
        if all(name in kept for name in pack.stories) and all(name in pages for name in (*pack.front, *pack.back)):
            stories = tuple(kept[name] for name in pack.stories)
            games = {each.system for each in stories}
            extras = tuple(each for each in site.publications if each.in_packs and each.path and each.system in games)
            front, back = (tuple(pages[name] for name in names) for names in (pack.front, pack.back))
            yield Anthology(pack, stories, front, back, extras, settings.lang(context) or stories[0].lang)


def pack_edition(context: Context, book: Anthology) -> tuple[Edition, dict[str, str]]:
    """With the cache's name for each picture that it shows, by its path from the site's root.

    Besides a source's keys, its `about` has the pack's `subtitle`, `editors`, `publisher`, `isbn` and `foreword`, its
    `back_blurb`, and its `back_cover`, which is none or has a `file`, a `credit` and `as_is`.
    """
    pack, first, cover = pack_at(context, book.stem), book.stories[0].abstract(context), _cover(context, book)
    words = book.language(context)
    (foreword, blurb), images, _ = copy_forewords((pack.foreword, pack.blurb), pack.images, words)
    images |= {each.file_name: each for each in (cover, pack.back_cover.image) if each}
    back = pack.back_cover
    about: Data = dict.fromkeys(first.about) | {"authors": [], "content_warnings": [], "lang": book.lang}
    about |= {
        "title": pack.title,
        "subtitle": pack.subtitle,
        "editors": list(pack.editors),
        "publisher": pack.publisher,
        "isbn": pack.isbn,
        "foreword": foreword,
        "back_blurb": blurb,
        "back_cover": {"file": back.image.file_name, "credit": back.credit, "as_is": back.as_is}
        if back.image
        else None,
    }
    games = words.say(counted_message("%(num)s game", "%(num)s games", len(book.games)))
    game = first.game if book.look else first.game | {"title": games}
    made = Edition("keeper", pack.slug, "pack", FOLDER, game, about, cover.file_name if cover else None)
    credits = list(dict.fromkeys(pack.picture_credits))
    made = replace(made, cover_credit=pack.cover.credit, cover_as_is=pack.cover.as_is, picture_credits=credits)
    return made, {f"{FOLDER}/images/{name}": context.store(image.content) for name, image in images.items()}


def credited(context: Context, book: Anthology) -> tuple[list[Edition], dict[str, str]]:
    """The public editions of all its sources, and their pictures, which templates look for in the pack's own folder.

    A pack prints the keeper's pages and the handouts, so each has the credits for what is in those. What it
    borrows is credited only once in the book.
    """
    sources = (*book.stories, *book.extras, *book.front, *book.back)
    editions, named = [], {each.title for each in sources}
    for source in sources:
        borrowed = [each for each in source.abstract(context, "keeper").borrowed if each["title"] not in named]
        named.update(each["title"] for each in borrowed)
        editions.append(replace(source.abstract(context), picture_credits=[*source.picture_credits], borrowed=borrowed))
    return editions, {path: name for each in sources for path, name in each.shown_to("public", FOLDER).items()}


def _cover(context: Context, book: Anthology) -> Image | None:
    pack = pack_at(context, book.stem)
    return pack.cover.image or drawn_cover(
        context, pack.slug, [book.look] if book.look else [], pack_design(context, book.stem), is_pack=True
    )
