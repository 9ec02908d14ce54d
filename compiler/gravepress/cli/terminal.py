"""Standard output and standard error, which may be a console, a file on a full disk, or a pipe that nobody reads."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

import click

from gravepress.core.problems import printable

_CURES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "Make room for it, or send it somewhere else."),
    **dict.fromkeys((errno.EFBIG, errno.EIO), "Send it somewhere else."),
    errno.EBADF: "Send it to a file, by ending the command with > and the file's name.",
}


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character must not turn a message into a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def is_console(stream: TextIO | None) -> bool:
    """Python gives None for a stream that was closed before it started."""
    return stream is not None and stream.isatty()


def say(text: str, err: bool = False) -> None:
    wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    coloured = wants_colour and is_console(sys.stderr if err else sys.stdout)
    # GitHub's runner takes `##[` for a command wherever it stands in a line.
    click.echo(text.replace("##[", "## [") if "GITHUB_ACTIONS" in os.environ else text, err=err, color=coloured)


def complain(reason: str) -> None:
    lines = "\n".join(map(printable, reason.split("\n")))
    say(f"{click.style('error:', fg='red', bold=True)} {lines}", err=True)


def print_data(text: str) -> None:
    """For a program to read, so it is UTF-8 whatever the console is, and must arrive whole."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    click.echo(text.encode(), nl=False)
    # Unbuffered, a write that only partly fits raises nothing, but the next one does.
    click.echo(b"")


def explained(error: OSError) -> str:
    if error.filename is not None:
        return f"cannot use {error.filename}: {error.strerror}."
    # Windows reports a closed pipe as an invalid argument.
    if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
        return "the output was cut short, as the program that was reading it has stopped."
    if error.errno in _CURES:
        return f"the output could not all be written: {error.strerror}. {_CURES[error.errno]}"
    return f"the system refused: {error.strerror or error}."


def drop_unwritten() -> None:
    """Python would try again at exit to write what a stream has refused, and fail noisily."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), stream.fileno())
