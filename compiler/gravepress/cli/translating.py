"""The `translate` command."""

from pathlib import Path

import click

from gravepress.authoring.scaffolding import project_at
from gravepress.authoring.translating import draft_catalogue, save
from gravepress.cli.sources import give_up
from gravepress.cli.terminal import say
from gravepress.core.problems import counted, printable
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View
from gravepress.engine.queries import DiagnosedError


@click.command()
@click.argument("lang")
def translate(lang: str) -> None:
    """Write the catalogue that adds a language or changes a word. What is filled in is kept."""
    project = project_at(Path.cwd())
    try:
        with Engine(View(project)) as engine:
            draft = engine.run(lambda context: draft_catalogue(context, lang))
    except DiagnosedError as error:
        give_up(error.findings)
    save(draft, project.files)
    say(f"Wrote {printable(project.files.display_name(draft.path))}, with {counted(draft.total, 'message')}.\n")
    if draft.missing:
        say(f"Next: fill in the {draft.missing:,} that would be printed in English, then run gravepress check")
    else:
        say("Next: fill in only those that you want worded differently, then run gravepress check")
