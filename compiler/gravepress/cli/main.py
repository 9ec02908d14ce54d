"""The `gravepress` command. Exit 0: done. 1: the sources have errors. 2: the call or the environment is wrong."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

import click

from gravepress.cli.authoring import check, init, new
from gravepress.cli.building import build
from gravepress.cli.chances import balance, odds
from gravepress.cli.explain import explain
from gravepress.cli.exporting import export
from gravepress.cli.importing import import_
from gravepress.cli.serving import serve
from gravepress.cli.terminal import drop_unwritten, explained, prepare_streams, say
from gravepress.core.problems import UsageError, printable


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        _give_up(str(error))
    except OSError as error:
        _give_up(explained(error))


def _give_up(reason: str) -> NoReturn:
    lines = "\n".join(map(printable, reason.split("\n")))
    with suppress(OSError):
        say(f"{click.style('error:', fg='red', bold=True)} {lines}", err=True)
    drop_unwritten()
    raise SystemExit(2)


class _Commands(click.Group):
    """Left to itself, click answers a closed pipe with exit 1, which would mean that the sources have errors."""

    def main(self, *arguments: Any, **named: Any) -> Any:
        prepare_streams()
        with _explaining():
            return super().main(*arguments, **named)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _explaining():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _explaining():
            _require_current_folder()
            return super().invoke(ctx)


def _require_current_folder() -> None:
    try:
        Path.cwd()
    except FileNotFoundError:
        raise UsageError("the current folder has been deleted. Go to one that exists, with cd.") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gravepress")
def main() -> None:
    """Check tabletop horror scenarios, and publish them as a site and print PDFs.

    To begin: gravepress init my-tales
    """
    # A command keeps most of what it makes, so looking for garbage as often as Python does, or at exit, is wasted.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


for command in (init, new, import_, check, explain, build, serve, export, odds, balance):
    main.add_command(command)
