"""The `lsp` command."""

import contextlib
import logging
import sys

import click


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, help="Some editors add this. There is no other way.")
def lsp(stdio: bool) -> None:
    """Serve an editor over the Language Server Protocol. The editor starts this itself."""
    from gravepress.lsp.server import server

    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    protocol = sys.stdout.buffer
    # Anything that a plug-in prints would spoil the protocol.
    with contextlib.redirect_stdout(sys.stderr):
        server.start_io(sys.stdin.buffer, protocol)
