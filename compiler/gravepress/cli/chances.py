"""The `odds` and `balance` commands."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from gravepress.cli.options import PATH
from gravepress.cli.sources import give_up, sound_source
from gravepress.cli.terminal import print_data, say
from gravepress.core.findings import fails
from gravepress.core.numbers import whole_number
from gravepress.core.problems import Log, UsageError, listed, printable, quoted
from gravepress.files.reader import ProjectFiles
from gravepress.lint.engine import judge
from gravepress.plugins.questions import Cell, OddsAnswer, OddsQuery, Parameter, Topic
from gravepress.plugins.registry import installed_games
from gravepress.project.discovery import find_root
from gravepress.project.settings import read_settings
from gravepress.schema.values import Value
from gravepress.theme.filters import percent

_PROSE_WIDTH = 100
_BAR_WIDTH = 20
_LONGEST_FRACTION = 24


class _Number(click.IntRange):
    """Takes `−2` and `+2` as a source does, since people paste from their stories."""

    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = whole_number(str(value))
        return super().convert(value if number is None else number, param, ctx)


class _Games(click.Group):
    """A command for each game that has a query. They are made on demand, so that no other command waits for them."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name, game in installed_games().items() if game.odds]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        game = installed_games().get(cmd_name)
        if game is None or game.odds is None:
            raise UsageError(f"there are no odds for {quoted(cmd_name)}. Name {listed(self.list_commands(ctx))}.")
        return _command(cmd_name, game.odds)


@click.group(cls=_Games, subcommand_metavar="SYSTEM [OPTIONS]")
def odds() -> None:
    """Give the exact chances of one roll."""


def _command(system: str, query: OddsQuery) -> click.Command:
    def run(format: str, **given: Any) -> None:
        values = {name: sound_source(value) if isinstance(value, Path) else value for name, value in given.items()}
        answer = query.answer(values, _house_rules(system))
        if format == "json":
            print_data(json.dumps({"format": 1, "odds": {each.key: str(each.chance) for each in answer.odds}}))
        else:
            say("\n".join(_for_people(answer)))

    format = click.Option(["--format"], type=click.Choice(["text", "json"]), default="text", help="Who will read it.")
    return click.Command(system, params=[*map(_parameter, query.parameters), format], callback=run, help=query.help)


def _parameter(parameter: Parameter) -> click.Parameter:
    names, takes = [f"--{parameter.name.replace('_', '-')}"], parameter.takes
    if isinstance(takes, range):
        number = _Number(takes[0], takes[-1])
        return click.Option(names, type=number, metavar="N", required=parameter.required, help=parameter.help)
    if takes == "flag":
        return click.Option(names, is_flag=True, help=parameter.help)
    return click.Argument([parameter.name], type=PATH, required=parameter.required)


def _house_rules(system: str) -> Value:
    """Those of the project that the current folder is in. Odds that ignored a misspelt one would be wrong."""
    log = Log()
    settings = read_settings(ProjectFiles(find_root(Path.cwd()) or Path.cwd()), log)
    if fails(findings := judge(log, settings.severities)):
        give_up(findings)
    return settings.systems[system]


def _for_people(answer: OddsAnswer) -> Iterator[str]:
    yield from (*_wrapped(answer.summary), "")
    width = max(len(each.label) for each in answer.odds)
    for each in answer.odds:
        bar, exact = "#" * round(each.chance * _BAR_WIDTH), str(each.chance)
        exact = exact if len(exact) <= _LONGEST_FRACTION else ""
        yield f"  {printable(each.label):<{width}}  {_text(each.chance):>4}  {bar:.<{_BAR_WIDTH}}  {exact}".rstrip()


@click.command()
@click.argument("file", type=PATH)
def balance(file: Path) -> None:
    """Show how hard a story is: every roll, for every PC."""
    source = sound_source(file)
    if source.is_page:
        raise UsageError("there is nothing to weigh in a page. Name a scenario.")
    game = installed_games()[source.system]
    if game.balance is None or source.kind is not game.kinds[0]:
        raise UsageError(f"there is nothing to weigh in this {source.kind.name} for {game.title}. Name a scenario.")
    say("\n\n".join("\n".join(_topic(topic)) for topic in game.balance(source)))


def _topic(topic: Topic) -> Iterator[str]:
    yield click.style(printable(topic.heading), bold=True)
    for paragraph in topic.paragraphs:
        yield from _wrapped(paragraph, "  ")
    if topic.rows:
        yield from ("", *_table([topic.columns, *topic.rows]))


def _wrapped(paragraph: str, indent: str = "") -> list[str]:
    return textwrap.wrap(printable(paragraph), _PROSE_WIDTH, initial_indent=indent, subsequent_indent=indent)


def _table(cells: Sequence[Sequence[Cell]]) -> Iterator[str]:
    rows = [[_text(cell) for cell in row] for row in cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for *figures, words in rows:
        yield "  ".join(["", *map(str.rjust, figures, widths), words]).rstrip()


def _text(cell: Cell) -> str:
    if isinstance(cell, Fraction):
        return percent(cell).unescape()
    if isinstance(cell, tuple):
        least, most = map(_text, cell)
        return least if least == most else f"{least.removesuffix('%')}–{most}"
    return printable(cell)
