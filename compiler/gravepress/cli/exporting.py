"""The `export` command."""

import json
from pathlib import Path

import click

from gravepress.cli.authoring import PATH, sound_source_in_library
from gravepress.cli.reports import report
from gravepress.cli.terminal import print_data
from gravepress.core.problems import Log, ReadError
from gravepress.edition.editions import Edition, make_edition
from gravepress.edition.export import as_json
from gravepress.lint.engine import fails
from gravepress.model.source import Audience
from gravepress.plugins.registry import installed_games
from gravepress.project.library import Library

_AUDIENCES: dict[str, Audience] = {"keeper": "keeper", "players": "players", "handout": "handout", "public": "public"}
# A post is pasted where players read, so it holds no secret unless one is asked for.
_DEFAULT_AUDIENCES = {"json": "keeper", "bbcode": "players"}


@click.command()
@click.argument("file", type=PATH)
@click.option("--format", type=click.Choice(list(_DEFAULT_AUDIENCES)), default="json", help="For a program or a forum.")
@click.option(
    "--audience",
    type=click.Choice(list(_AUDIENCES)),
    help="Whose view to print.  [default: keeper for json, players for bbcode]",
)
def export(file: Path, format: str, audience: str | None) -> None:
    """Print a source as JSON, or as a forum post."""
    source, library = sound_source_in_library(file)
    edition, _ = make_edition(source, _AUDIENCES[audience or _DEFAULT_AUDIENCES[format]])
    text = json.dumps(as_json(edition), indent=2, ensure_ascii=False) if format == "json" else _post(edition, library)
    print_data(text)


def _post(edition: Edition, library: Library) -> str:
    """Any errors in the project's theme go to standard error, and end the command."""
    # Imported here so that other commands do not wait for the templates.
    from gravepress.theme.bbcode import forum_post
    from gravepress.theme.layers import load_layers
    from gravepress.theme.rendering import Theme

    log = Log()
    layers = load_layers(library.settings.theme, installed_games().values(), library.project.files, log)
    if not fails(library.judge(log, None), strict=False):
        try:
            return forum_post(Theme(layers, library.settings.title), edition)
        except ReadError as error:
            log.add(error.rule, error.problem)
    report(library.judge(log, None), "text", err=True)
    raise SystemExit(1)
