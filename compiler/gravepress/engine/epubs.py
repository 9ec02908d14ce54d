"""From templates to an EPUB. A chapter depends on its HTML and pictures alone, wherever those came from.

Most of `epub` is imported only as a query runs, so that a build without e-books does not wait for its libraries.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from gravepress.core.digests import digest
from gravepress.core.places import SourceFile
from gravepress.core.problems import Log
from gravepress.edition.editions import Edition
from gravepress.engine import settings
from gravepress.engine.languages import language
from gravepress.engine.plan import File
from gravepress.engine.queries import Context, DiagnosedError, cached_query, worker_query
from gravepress.engine.themes import assets, render, stamp, theme
from gravepress.epub.description import Metadata, Place
from gravepress.files.data_addresses import read_data_address
from gravepress.files.images import Image
from gravepress.files.reader import FileError
from gravepress.languages.typography import typography_of
from gravepress.theme.page_setup import InPack

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


class Picture(NamedTuple):
    """`address` is in the book, and `stored` in the cache."""

    address: str
    stored: str


class Body(NamedTuple):
    """A chapter's, by its name in the cache."""

    stored: str
    pictures: tuple[Picture, ...]


def chapter(
    context: Context,
    template: str,
    path: str,
    game: str | None,
    pictures: Mapping[str, str],
    in_pack: InPack | None,
    *,
    edition: Edition,
    **values: object,
) -> Body:
    """The web page that would be at `path`. `pictures` are names in the cache, by path from the site's root."""
    html = render(context, template, path, game, None, in_pack, edition=edition, **values)
    shown = tuple((path, name) for path, name in pictures.items() if path.rpartition("/")[2] in html)
    colon = typography_of(language(context, edition.about["lang"], game or "")).colon
    return _converted(context, path, context.store(html.encode()), shown, in_pack is not None, colon)


@cached_query
def _converted(
    context: Context, path: str, html: str, shown: tuple[tuple[str, str], ...], in_pack: bool, colon: str
) -> Body:
    from gravepress.epub.cleaning import Pictures, chapter_body
    from gravepress.epub.pictures import drawing_file

    content, by_path, used = context.engine.cache.content, dict(shown), dict[str, Picture]()

    def picture(source: str) -> Picture | None:
        if source.startswith("data:image/"):
            suffix = ".svg" if source.startswith("data:image/svg") else ""
            return _picture(context, context.store(read_data_address(source)), f"picture{suffix}")
        asset = assets(context, False).get(source) if source.startswith("assets/") else None
        stored = asset.sha256 if asset else by_path.get(source)
        return _picture(context, stored, source.rpartition("/")[2]) if stored else None

    def use(found: Picture | None) -> str | None:
        return used.setdefault(found.address, found).address if found else None

    def drawing(svg: Element, background: str) -> str | None:
        behind = picture(background)
        file = drawing_file(svg, _loaded(context, behind) if behind else None)
        return use(_picture(context, context.store(file), "drawing.svg"))

    body = chapter_body(
        content(html).decode(), path, Pictures(lambda source: use(picture(source)), drawing), in_pack, colon
    )
    return Body(context.store(body.encode()), tuple(used.values()))


@cached_query
def _picture(context: Context, stored: str, name: str) -> Picture:
    from gravepress.epub.pictures import for_book

    with _blaming_the_theme(context):
        return _kept(context, for_book(context.engine.cache.content(stored), name))


@contextmanager
def _blaming_the_theme(context: Context) -> Iterator[None]:
    """A source's pictures were checked as it was read, so one that cannot be drawn now comes from a template."""
    try:
        yield
    except FileError as error:
        log = Log()
        error.report(SourceFile(str(settings.theme_choice(context).own_folder or "gravepress.yaml"), "").place(), log)
        raise DiagnosedError(*settings.judged(context, log)) from None


def _kept(context: Context, image: Image) -> Picture:
    return Picture(f"images/{image.file_name}", context.store(image.content))


def _loaded(context: Context, picture: Picture) -> Image:
    return Image(context.engine.cache.content(picture.stored), picture.address[picture.address.rfind(".") :], None)


def cover(context: Context, edition: Edition, game: str | None, pictures: Mapping[str, str], byline: str) -> Picture:
    from gravepress.epub.cleaning import style_sheets
    from gravepress.epub.cover import CoverWords, cover_style, titled_cover

    stored = pictures.get(f"{edition.folder}/images/{edition.cover}")
    art = _picture(context, stored, edition.cover) if stored and edition.cover else None
    if art and edition.cover_as_is:
        return art
    about, path = edition.about, f"{edition.folder}/index.html"
    sheets = style_sheets(render(context, "layout.html", path, game, edition=edition), path)
    label = theme(context).library_title if edition.game["title"] == about["title"] else edition.game["title"]
    own = language(context, about["lang"], game or "")
    label = " · ".join(filter(None, (label, own.say(stamp(context, edition.folder)))))
    words = CoverWords(*map(typography_of(own).name, (label, about["title"], about.get("subtitle") or "", byline)))
    style = cover_style(sheets, theme(context).assets(for_print=False))
    font = digest(style.title_font or b"")
    made = context.engine.cache.remember(
        ("e-book cover", words, art, style.ground, style.ink, font),
        lambda: titled_cover(words, _loaded(context, art) if art else None, style),
    )
    return _kept(context, made)


@worker_query("binding {0}")
def bind(
    context: Context,
    path: str,
    metadata: Metadata,
    games: tuple[str, ...],
    chapters: tuple[tuple[Place, Body], ...],
    cover: Picture,
) -> File:
    from gravepress.epub.package import write_epub

    content = context.engine.cache.content
    shown = (cover, *(each for _, body in chapters for each in body.pictures))
    pictures = {address: content(stored) for address, stored in dict(shown).items()}
    bodies = [(place, content(body.stored).decode()) for place, body in chapters]
    return File.of(context, write_epub(metadata, games, bodies, pictures, cover.address))
