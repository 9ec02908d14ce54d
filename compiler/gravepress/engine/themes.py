"""The theme, and running its templates."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gravepress.core.findings import Finding
from gravepress.core.messages import joined, message
from gravepress.core.problems import Log, ReadError
from gravepress.engine import settings
from gravepress.engine.formats import BLEED, PICTURE, Format
from gravepress.engine.inputs import RecordedFiles, given_stamp
from gravepress.engine.labels import published_drafts
from gravepress.engine.languages import language, project_language
from gravepress.engine.plan import File
from gravepress.engine.queries import Context, DiagnosedError, cached_query, memory_query
from gravepress.plugins.registry import installed_games
from gravepress.theme.page_setup import InPack, PageSetup

if TYPE_CHECKING:
    from gravepress.theme.rendering import Theme


@memory_query()
def _opened(context: Context) -> tuple[Theme, Log]:
    # Imported here so that nothing waits for Jinja unless there is a page to make.
    from gravepress.theme.inheritance import inheriting_scripts
    from gravepress.theme.layers import load_layers
    from gravepress.theme.looks import StyledLayers
    from gravepress.theme.rendering import Theme

    log = Log()
    layers = load_layers(settings.theme_choice(context), installed_games().values(), RecordedFiles(context), log)
    styled = StyledLayers(layers | inheriting_scripts(layers), settings.look(context), list(installed_games()))
    return Theme(styled, settings.library_title(context), context.engine.cache.remember), log


def theme(context: Context) -> Theme:
    return _opened(context)[0]


@cached_query
def theme_findings(context: Context) -> list[Finding]:
    """Those of the look, and of its files. A template's show only when it is run."""
    own = settings.judged(context, _opened(context)[1]) if settings.theme_choice(context).own_folder else []
    return [*settings.look_findings(context), *own]


@cached_query
def templates(context: Context) -> dict[str, str]:
    """The digest of each, by its name."""
    return {name: file.digest for name, file in theme(context).files.items() if name.endswith(".html")}


@cached_query
def has_own_templates(context: Context) -> bool:
    return bool(settings.theme_choice(context).own_folder and theme(context).own_templates)


@cached_query
def assets(context: Context, for_print: bool) -> dict[str, File]:
    return {path: File.of(context, content) for path, content in theme(context).assets(for_print).items()}


@cached_query
def stamp(context: Context, folder: str) -> str:
    """What is printed on every page of the source that is published in that folder. It is still to translate."""
    is_draft = folder in published_drafts(context)
    return joined(" · ", filter(None, (message("Draft") if is_draft else "", given_stamp(context))))


def render(
    context: Context,
    template: str,
    path: str,
    game: str | None,
    format: Format | None = None,
    in_pack: InPack | None = None,
    **values: Any,
) -> str:
    folder = values["edition"].folder if "edition" in values else ""
    if "edition" in values:
        words = language(context, values["edition"].about["lang"], game or "")
    else:
        words = project_language(context, game or "")
    setup = PageSetup(stamp=words.say(stamp(context, folder)), in_pack=in_pack or InPack())
    if format:
        setup = replace(setup, paper=format.paper, printer=format.printer, gutter=format.gutter)
        setup = replace(setup, bleed=format.variant == BLEED, picture=format.variant == PICTURE)
    setup = replace(setup, language=words, other_language=lambda other: language(context, other, game or ""))
    try:
        return theme(context).render(template, path, game, setup, **values)
    except ReadError as error:
        raise DiagnosedError(*settings.judged(context, Log([(error.rule, error.problem)]))) from None
