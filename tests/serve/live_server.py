"""A real `gravepress serve` for tests. To use it: `from live_server import serve  # noqa: F401`."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote

import pytest

STORY = "/library/the-last-ferry"
KEEPER = f"{STORY}/keeper.html"
KEEPER_PDF = f"{STORY}/the-last-ferry-keeper-letter.pdf"
BAD_TRAITS = ("tongue: -1, guts: 1", "tongue: 0, guts: 0")

_PATIENCE = 60


def eventually(look):
    """What `look` gives, once that is anything."""
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


class LiveServer:
    def __init__(self, log, arguments, port, environment):
        self._log = log
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "gravepress", "serve", *arguments, "--port", str(port)],
                stdout=output,
                stderr=subprocess.STDOUT,
                env={**os.environ, **environment},
                start_new_session=True,
            )

    def wait_until_ready(self):
        eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        self.home, port, self.first_page = re.search(r"(http://127\.0\.0\.1:(\d+))(\S+)", self.output).groups()
        self.port = int(port)

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE)
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        response.content = response.read()
        response.text = response.content.decode(errors="replace")
        connection.close()
        return response

    def state(self, path):
        """What an open page would be told. Unlike loading the page, this relies on the watcher."""
        return json.loads(self.get(f"/_preview/state?path={quote(path)}").content)

    def settled(self, path):
        return eventually(lambda: not (state := self.state(path))["busy"] and state)

    def shows(self, words, path=KEEPER):
        return eventually(lambda: words in (state := self.state(path))["html"] and state)

    def reports(self, *rules, path=KEEPER):
        def look():
            state = self.state(path)
            return [each["rule"] for each in state["problems"] if each["severity"] == "error"] == [*rules] and state

        return eventually(look)

    def children(self):
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(number) for each in lists for number in _text_if_there(each).split()]

    def workers(self):
        return [each for each in self.children() if "spawn_main" in _text_if_there(Path(f"/proc/{each}/cmdline"))]

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(_PATIENCE)
        finally:
            self.process.kill()


def _text_if_there(path):
    try:
        return path.read_text()
    except OSError:
        return ""


@pytest.fixture
def serve(project, tmp_path):
    """Starts a server in the project. One that prints a traceback, or does not end cleanly, fails the test."""
    servers = []

    def start(*arguments, port=0, **environment):
        servers.append(LiveServer(tmp_path / f"server-{len(servers)}.log", arguments, port, environment))
        servers[-1].wait_until_ready()
        return servers[-1]

    yield start
    endings = [(each.stop(), "Traceback" in each.output) for each in servers]
    assert endings == [(0, False)] * len(servers), [each.output for each in servers]
