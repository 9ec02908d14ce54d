"""The `serve` command."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from gravepress.cli.options import PATH
from gravepress.cli.reports import report
from gravepress.cli.terminal import drop_unwritten, explained, say
from gravepress.core.findings import Finding
from gravepress.core.problems import printable
from gravepress.serve.reporting import Reporter
from gravepress.serve.running import run_preview


@contextmanager
def _going_on() -> Iterator[None]:
    """The preview goes on even if nothing reads its output any more."""
    try:
        yield
    except OSError as error:
        with suppress(OSError):
            say(f"The preview goes on, but {explained(error)}", err=True)
        drop_unwritten()


@_going_on()
def _report(findings: Sequence[Finding]) -> None:
    report(findings, "text")


@_going_on()
def _tell(words: str) -> None:
    say("\n".join(map(printable, words.split("\n"))))


@click.command()
@click.argument("path", type=PATH, required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8313,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 picks a free one.",
)
def serve(path: Path | None, port: int) -> None:
    """Preview a project or one source in a browser, as you write. Drafts are included."""
    run_preview(path, port, Reporter(_report, _tell))
