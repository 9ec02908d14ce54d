"""One source, for a command whose output is something else."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

import click

from gravepress.cli.reports import report
from gravepress.core.findings import Finding, fails
from gravepress.core.problems import UsageError
from gravepress.engine.evaluation import Engine
from gravepress.engine.inputs import View, source_files
from gravepress.engine.packs import settings_findings
from gravepress.engine.queries import Context
from gravepress.engine.sources import check, loaded, with_embedded
from gravepress.model.source import Source
from gravepress.project.discovery import find_project

T = TypeVar("T")


def sound_source(file: Path) -> Source:
    return with_sound_source(file, lambda context, source: source)


def with_sound_source(file: Path, use: Callable[[Context, Source], T]) -> T:
    if file.is_dir():
        raise UsageError(f"{file} is a folder. Name one source.")
    project = find_project(file)
    if len(project.chosen) != 1 or file.name == "gravepress.yaml":
        raise UsageError(f"{file} is not a source.")

    def read(context: Context) -> T:
        [name] = (name for name, is_chosen in source_files(context).items() if is_chosen)
        own = [each for file in with_embedded(context, [name]) for each in check(context, file).findings]
        if fails(findings := [*settings_findings(context), *own]):
            give_up(findings)
        return use(context, *loaded(context, [name]))

    # A Source reads on as it is used, so the engine lasts as long as the command.
    return click.get_current_context().with_resource(Engine(View(project))).run(read)


def give_up(findings: list[Finding]) -> NoReturn:
    report(findings, "text", err=True)
    raise SystemExit(1)
