"""The preview from start to stop."""

import gc
import signal
import threading
from contextlib import ExitStack
from pathlib import Path

from gravepress.core.problems import UsageError, is_utf8
from gravepress.preview.journal import Terminal
from gravepress.preview.server import HOST, Server
from gravepress.preview.studio import Studio
from gravepress.preview.views import address
from gravepress.preview.watching import saves
from gravepress.publish.workers import end_spawning

_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def run_preview(given: Path | None, port: int, terminal: Terminal) -> None:
    """Returns on Ctrl-C, or when asked to end. It must be called in the main thread."""
    stop = threading.Event()
    with ExitStack() as ending:
        for number in _ENDINGS:
            # Under nohup, a hang-up is meant to be ignored.
            if number.name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN:
                ending.callback(signal.signal, number, signal.signal(number, lambda *_: stop.set()))
        server = ending.enter_context(Server(port))
        studio = server.studio = Studio(given, terminal, server.listeners.announce)
        ending.callback(end_spawning)
        ending.callback(studio.close)
        if not is_utf8(str(studio.root)):
            raise UsageError(
                f"the preview cannot watch {studio.root} for changes, as a folder's name there is not UTF-8. "
                "Rename that folder, typing the name afresh."
            )
        first_page = studio.start()
        # What has been imported stays to the end, and searching it for garbage would hold up every few saves.
        gc.freeze()
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        ending.callback(server.shutdown)
        terminal.ready(f"http://{HOST}:{server.server_address[1]}{address(first_page)}")
        for paths in saves(lambda: studio.root, lambda: studio.store.cache.folder, stop):
            studio.changed(paths)
