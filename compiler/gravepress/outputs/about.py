"""A source's public page: its blurb, warnings and downloads."""

from collections.abc import Iterator

from gravepress.edition.editions import Data
from gravepress.engine.editions import Publication
from gravepress.engine.labels import BuiltIn, companions
from gravepress.engine.plan import Download, File, Output, Site
from gravepress.engine.queries import Context, cached_query
from gravepress.engine.themes import render
from gravepress.outputs import tables
from gravepress.plugins.no_game import game_of

_Downloads = tuple[Download, ...]


def outputs(context: Context, site: Site) -> Iterator[Output]:
    for each in (each for each in site.publications if not each.is_page):
        path = f"{each.folder}/index.html"
        downloads = tuple(site.downloads.get(each.stem(kind), ()) for kind in each.kinds)
        query = _page.of(path, each, downloads, site.downloads.get(tables.stem(each) or "", ()))
        yield Output(path=path, kind="about", audience="public", source=each.path, query=query)


@cached_query
def _page(
    context: Context, path: str, about: Publication, downloads: tuple[_Downloads, ...], table: _Downloads
) -> File:
    editions: list[Data] = [
        {
            "label": kind.label,
            "audience": kind.audience,
            "page": f"{about.folder}/{kind.name}.html" if kind.html else None,
            "pdfs": [each._asdict() for each in pdfs],
            "characters": [{"name": name, "page": page} for name, page in about.characters_in(kind) if kind.html],
        }
        for kind, pdfs in zip(about.kinds, downloads, strict=True)
    ]
    if table:
        pdfs = [each._asdict() for each in table]
        editions.insert(0, {"label": tables.LABEL, "audience": "keeper", "page": None, "pdfs": pdfs, "is_table": True})
    values: Data = {"edition": about.abstract(context), "editions": editions, "companions": _companions(context, about)}
    return File.of(context, render(context, "about.html", path, about.system, **values).encode())


def _companions(context: Context, story: Publication) -> list[dict[str, str]]:
    """The project's decks and the like, which a pack of this story would hold too."""
    words = story.language(context)
    is_for_keeper = story.is_story and any(kind.audience == "keeper" for kind in story.kinds)
    return [
        {
            "kind": kind.name,
            "title": words.label(title) if isinstance(source, BuiltIn) else title,
            "page": f"{kind.folder}/{slug}/index.html",
        }
        for kind in (game_of(story.system).kinds[1:] if is_for_keeper else ())
        if kind.in_packs
        for source, (title, slug) in companions(context, story.system, kind.name, False).items()
    ]
