"""Handouts several to a page, between lines to cut along."""

from dataclasses import replace
from posixpath import dirname

from gravepress.engine.editions import HANDOUTS, Publication
from gravepress.engine.formats import Format
from gravepress.engine.plan import PdfJob
from gravepress.engine.printing import layout_job
from gravepress.engine.queries import Context, cached_query
from gravepress.engine.themes import has_own_templates, theme


@cached_query
def has_own_handouts(context: Context) -> bool:
    """A project that sets its handouts in its own way has each story's PDF of them bound as it is."""
    return has_own_templates(context) and HANDOUTS.template in theme(context).own_templates


@cached_query
def cut_outs(context: Context, stem: str, format: Format, title: str, owners: tuple[Publication, ...]) -> PdfJob:
    editions, folder = [each.abstract(context, "handout") for each in owners], dirname(stem)
    pictures = {path: name for each in owners for path, name in each.shown_to("handout", folder).items()}
    edition = replace(editions[0], folder=folder, about=editions[0].about | {"title": title, "authors": []})
    template, game = "pack-handouts.html", owners[0].system
    return layout_job(context, template, stem, game, format, pictures, edition=edition, stories=editions)
