"""A web page for each edition of a source, and for each of its handouts."""

from collections.abc import Iterator
from dataclasses import replace

from gravepress.engine.editions import HANDOUTS, edition
from gravepress.engine.labels import SourceId
from gravepress.engine.plan import File, Output, Site
from gravepress.engine.queries import Context, worker_query
from gravepress.engine.themes import render, theme
from gravepress.model.source import EditionKind


def outputs(context: Context, site: Site) -> Iterator[Output]:
    for each in site.publications:
        for kind in (kind for kind in each.kinds if kind.html):
            path = each.address(kind)
            query = page.of(each.source, kind, each.template(kind), path)
            yield Output(path=path, kind=kind.name, audience=kind.audience, source=each.path, query=query)
        for name in each.handouts:
            path = f"{each.folder}/handouts/{name}.html"
            query = handout_page.of(each.source, name, path)
            yield Output(path=path, kind="handout", audience="handout", source=each.path, query=query)


@worker_query("reading {0}")
def page(context: Context, source: SourceId, kind: EditionKind, template: str, path: str) -> File:
    shown, images, _ = edition(context, source, kind.audience)
    html = render(context, template, path, shown.game["id"] or None, edition=shown)
    if not kind.standalone:
        return File.of(context, html.encode())
    pictures = {f"{shown.folder}/images/{name}": image.content for name, image in images.items()}
    return File.of(context, *(piece.encode() for piece in theme(context).standalone(html, path, pictures)))


@worker_query("reading {0}")
def handout_page(context: Context, source: SourceId, name: str, path: str) -> File:
    shown = edition(context, source, "handout").edition
    # Its reader has been shown this one, and no other.
    alone = replace(shown, handouts=[each for each in shown.handouts if each["name"] == name])
    return File.of(context, render(context, HANDOUTS.template, path, shown.game["id"], edition=alone).encode())
