"""The `gravepress` command. Exit 0: done. 1: the sources have errors. 2: the call or the environment is wrong."""

import atexit
import gc
import io
import sys
from typing import Any

import click

from gravepress.cli.authoring import check, init, new
from gravepress.cli.building import build
from gravepress.cli.chances import balance, odds
from gravepress.cli.explain import explain
from gravepress.cli.exporting import export
from gravepress.cli.importing import import_
from gravepress.cli.reports import say
from gravepress.cli.serving import serve
from gravepress.core.problems import UsageError, printable


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            lines = "\n".join(map(printable, str(error).split("\n")))
            say(f"{click.style('error:', fg='red', bold=True)} {lines}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gravepress")
def main() -> None:
    """Check tabletop horror scenarios, and publish them as a site and print PDFs.

    To begin: gravepress init my-tales
    """
    # A command keeps most of what it makes, so looking for garbage as often as Python does, or at exit, is wasted.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character must not turn a message into a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


for command in (init, new, import_, check, explain, build, serve, export, odds, balance):
    main.add_command(command)
