"""A web page for each edition of a source, for each of its characters, and for each of its handouts."""

from collections.abc import Iterator
from dataclasses import replace
from posixpath import basename

from gravepress.edition.editions import Data, Edition
from gravepress.edition.extracts import one_character, one_handout
from gravepress.engine.editions import HANDOUTS, edition
from gravepress.engine.labels import SourceId
from gravepress.engine.plan import File, Output, Site
from gravepress.engine.queries import Context, worker_query
from gravepress.engine.themes import render, theme
from gravepress.model.source import EditionKind
from gravepress.outputs import handout_pictures


def outputs(context: Context, site: Site) -> Iterator[Output]:
    for each in site.publications:
        pictured = tuple(name for name in each.pictured if handout_pictures.stem(each, name) in site.downloads)
        for kind in (kind for kind in each.kinds if kind.html):
            path, is_linked = each.address(kind), kind.audience == "keeper"
            query = page.of(each.source, kind, each.template(kind), path, pictured if is_linked else ())
            yield Output(path=path, kind=kind.name, audience=kind.audience, source=each.path, query=query)
            paths = tuple(path for _, path in each.characters_in(kind))
            for number, path in enumerate(paths):
                query = character_page.of(each.source, kind, each.template(kind), paths, number)
                yield Output(path=path, kind="character", audience=kind.audience, source=each.path, query=query)
        for name in each.handouts:
            path = f"{each.folder}/handouts/{name}.html"
            query = handout_page.of(each.source, name, path, name in pictured)
            yield Output(path=path, kind="handout", audience="handout", source=each.path, query=query)


@worker_query("reading {0}")
def page(
    context: Context, source: SourceId, kind: EditionKind, template: str, path: str, pictured: tuple[str, ...] = ()
) -> File:
    shown, images, _ = edition(context, source, kind.audience)
    # They are in no keeper's edition, but a player who is elsewhere must be sent them.
    given = _with_pictures(edition(context, source, "handout").edition, pictured).handouts if pictured else []
    slips = [{"title": each["title"], "picture": each["picture"]} for each in given if each["print_only"]]
    html = render(
        context, template, path, shown.game["id"] or None, edition=_with_pictures(shown, pictured), slips=slips
    )
    if not kind.standalone:
        return File.of(context, html.encode())
    pictures = {f"{shown.folder}/images/{name}": image.content for name, image in images.items()}
    return File.of(context, *(piece.encode() for piece in theme(context).standalone(html, path, pictures)))


@worker_query("reading {0}")
def character_page(
    context: Context, source: SourceId, kind: EditionKind, template: str, paths: tuple[str, ...], number: int
) -> File:
    alone, name = one_character(edition(context, source, kind.audience).edition, kind, number)
    values: Data = {"edition": alone, "character": name, "character_pages": list(map(basename, paths))}
    return File.of(context, render(context, template, paths[number], alone.game["id"], **values).encode())


@worker_query("reading {0}")
def handout_page(context: Context, source: SourceId, name: str, path: str, is_pictured: bool) -> File:
    alone = _with_pictures(one_handout(edition(context, source, "handout").edition, name), (name,) * is_pictured)
    return File.of(context, render(context, HANDOUTS.template, path, alone.game["id"], edition=alone).encode())


def _with_pictures(shown: Edition, pictured: tuple[str, ...]) -> Edition:
    paths = {name: f"{shown.folder}/handouts/{name}.png" for name in pictured}
    return replace(shown, handouts=[each | {"picture": paths.get(each["name"])} for each in shown.handouts])
