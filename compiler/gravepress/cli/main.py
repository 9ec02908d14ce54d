"""The `gravepress` command. Exit 0: done. 1: the sources have errors. 2: the call or the environment is wrong."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import click

from gravepress.cli.terminal import complain, drop_unwritten, explained, prepare_streams
from gravepress.core.problems import UsageError

# Each command's module, which is imported only if that command is run.
_COMMANDS = {
    "balance": "chances",
    "build": "building",
    "check": "checking",
    "explain": "explain",
    "export": "exporting",
    "import": "importing",
    "init": "authoring",
    "lsp": "lsp",
    "new": "authoring",
    "odds": "chances",
    "serve": "serving",
    "translate": "translating",
}


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        _give_up(str(error))
    except OSError as error:
        _give_up(explained(error))


def _give_up(reason: str) -> NoReturn:
    with suppress(OSError):
        complain(reason)
    drop_unwritten()
    raise SystemExit(2)


class _Commands(click.Group):
    """Left to itself, click answers a closed pipe with exit 1, which would mean that the sources have errors."""

    def main(self, *arguments: Any, **named: Any) -> Any:
        prepare_streams()
        with _explaining():
            return super().main(*arguments, **named)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # A mistyped name is compared with all of them.
        for module in [_COMMANDS[cmd_name]] if cmd_name in _COMMANDS else _COMMANDS.values():
            for command in vars(import_module(f"gravepress.cli.{module}")).values():
                if isinstance(command, click.Command):
                    self.add_command(command)
        return self.commands.get(cmd_name)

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
