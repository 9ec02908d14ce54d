"""The `export` command."""

import json
from functools import partial
from pathlib import Path

import click

from gravepress.cli.options import PATH
from gravepress.cli.sources import give_up, with_sound_source
from gravepress.cli.terminal import print_data
from gravepress.core.findings import fails
from gravepress.core.problems import Log, ReadError, UsageError
from gravepress.edition.editions import Edition, make_edition
from gravepress.edition.export import as_json
from gravepress.engine.queries import Context
from gravepress.engine.settings import judged
from gravepress.engine.sources import outline
from gravepress.engine.themes import theme, theme_findings
from gravepress.engine.untranslated import language_findings
from gravepress.languages.language import ENGLISH, Language
from gravepress.model.source import Audience, Source

# A post is pasted where players read, so it holds no secret unless one is asked for.
_DEFAULT_AUDIENCES: dict[str, Audience] = {"json": "keeper", "bbcode": "players"}


@click.command()
@click.argument("file", type=PATH)
@click.option("--format", type=click.Choice(list(_DEFAULT_AUDIENCES)), default="json", help="For a program or a forum.")
@click.option(
    "--audience",
    type=click.Choice(["keeper", "players", "handout", "public"]),
    help="Whose view to print.  [default: keeper for json, players for bbcode]",
)
def export(file: Path, format: str, audience: Audience | None) -> None:
    """Print a source as JSON, or as a forum post."""

    def written(context: Context, source: Source) -> str:
        reader = audience or _DEFAULT_AUDIENCES[format]
        if source.is_keepers_page and reader != "keeper":
            raise UsageError(f"{file} is the keeper's. Add --audience keeper, or give the page “public: true”.")
        # JSON is for programs, which must find the same values in any language.
        language = ENGLISH if format == "json" else source.language
        edition = make_edition(source, reader, partial(outline, context), language).edition
        if format == "json":
            return json.dumps(as_json(edition), indent=2, ensure_ascii=False)
        return _post(context, edition, language)

    print_data(with_sound_source(file, written))


def _post(context: Context, edition: Edition, language: Language) -> str:
    # Imported here so that JSON does not wait for the templates.
    from gravepress.theme.bbcode import forum_post

    if fails(findings := [*theme_findings(context), *language_findings(context)]):
        give_up(findings)
    try:
        return forum_post(theme(context), edition, language)
    except ReadError as error:
        give_up(judged(context, Log([(error.rule, error.problem)])))
