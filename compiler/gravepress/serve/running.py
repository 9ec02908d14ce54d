"""The preview from start to stop."""

import gc
import threading
from contextlib import ExitStack
from pathlib import Path

from gravepress.engine.pool import end_spawning
from gravepress.engine.watching import saves, until_stopped
from gravepress.serve.answers import address
from gravepress.serve.previewer import Previewer
from gravepress.serve.reporting import Reporter
from gravepress.serve.server import HOST, Server


def run_preview(given: Path | None, port: int, reporter: Reporter) -> None:
    """Returns on Ctrl-C, or when asked to end."""
    with until_stopped() as stop, ExitStack() as ending:
        server = ending.enter_context(Server(port))
        previewer = server.previewer = Previewer(given, reporter, server.listeners.announce)
        ending.callback(end_spawning)
        ending.callback(previewer.close)
        engine = previewer.engine
        watch = saves(lambda: engine.view.project.files.root, lambda: [engine.cache.folder], stop)
        first_page = previewer.start()
        # What has been imported stays to the end, and searching it for garbage would hold up every few saves.
        gc.freeze()
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        ending.callback(server.shutdown)
        url = f"http://{HOST}:{server.server_address[1]}{address(first_page)}"
        reporter.tell(f"Open {url} in a browser.\nIt shows each change as you save it. Press Ctrl-C to stop.\n")
        for _ in watch:
            previewer.saved()
