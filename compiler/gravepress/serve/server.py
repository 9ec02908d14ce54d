"""HTTP, for this computer only. A path is a name to look up among what was made, and never a place on the disk."""

import errno
import re
import socketserver
import sys
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qs, unquote

from gravepress.core.media_types import media_type
from gravepress.core.problems import UsageError
from gravepress.serve.answers import OWN_FOLDER, Answer, address, missing_page
from gravepress.serve.listeners import Listeners
from gravepress.serve.previewer import Previewer, is_laid_out

HOST = "127.0.0.1"

# Any port, since a tunnel or a container may forward from another.
_OWN_NAMES = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_PAGE_NUMBER = re.compile("[0-9]{1,6}")
_HTML, _TEXT = "text/html; charset=utf-8", "text/plain; charset=utf-8"
# VS Code shows it in a frame, whether it is an application or runs in a browser on this computer.
_FRAMED_BY = "frame-ancestors 'self' vscode-webview: vscode-file: http://127.0.0.1:* http://localhost:*"
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A theme that names another host is an error, but may be previewed before that is mended.
    "Content-Security-Policy": f"default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; {_FRAMED_BY}",
}


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    # Elsewhere this allows a quick restart. On Windows it would allow two servers on one port.
    allow_reuse_address = sys.platform != "win32"
    previewer: Previewer

    def __init__(self, port: int) -> None:
        self.listeners = Listeners()
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            cause = "another program is using it, perhaps another “gravepress serve”"
            cause = cause if error.errno == errno.EADDRINUSE else str(error.strerror).lower()
            raise UsageError(
                f"cannot listen on port {port}: {cause}. Choose another with --port, or any free one with --port 0."
            ) from None

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser may hang up at any moment.
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120
    server: Server

    def do_GET(self) -> None:
        target, _, query = self.path.partition("?")
        asked = {key: values[0] for key, values in parse_qs(query).items()}
        path = _site_path(target)
        if not self._is_from_here():
            self._send(HTTPStatus.FORBIDDEN, _TEXT, f"This preview is only for http://{HOST}.\n".encode())
        elif path == f"{OWN_FOLDER}/changes" and "Sec-WebSocket-Key" in self.headers:
            self._listen()
        elif path == f"{OWN_FOLDER}/state":
            self._send_state(_site_path(asked.get("path", "")), asked.get("version", ""))
        elif path in _own_files():
            self._send_file(path, Answer(content=_own_files()[path]))
        elif path.endswith(".pdf") and "file" in asked and _PAGE_NUMBER.fullmatch(asked.get("page", "")):
            self._send_file(f"{path}.png", self.server.previewer.page_of_pdf(path, asked["file"], int(asked["page"])))
        elif path.endswith(".pdf") and "file" in asked:
            self._send_file(path, self.server.previewer.pdf(path, asked["file"]))
        else:
            self._send_from_site(path)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *arguments: Any) -> None:
        """The terminal is for diagnostics."""

    def _is_from_here(self) -> bool:
        """Another site can point a name of its own at this address, or have a browser send requests to it."""
        host = self.headers.get("Host", "")
        is_followed_link = self.headers.get("Sec-Fetch-Mode") == "navigate"
        return bool(
            _OWN_NAMES.fullmatch(host)
            and self.headers.get("Origin") in (None, f"http://{host}")
            and (self.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin") or is_followed_link)
        )

    def _listen(self) -> None:
        self.close_connection = True
        headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        self.server.listeners.attend(self.connection, f"{self.requestline}\r\n{headers}\r\n".encode("latin-1"))

    def _send_state(self, path: str, version_shown: str) -> None:
        answer = self.server.previewer.answer(path) if path.endswith((".html", ".pdf")) else missing_page()
        self._send(HTTPStatus.OK, "application/json", answer.state(version_shown))

    def _send_from_site(self, path: str) -> None:
        previewer = self.server.previewer
        if path.endswith(".html") or is_laid_out(path):
            previewer.look_again()
        if is_laid_out(path) and not (path.endswith(".pdf") and "text/html" in self.headers.get("Accept", "")):
            self._send_file(path, previewer.pdf(path))
        elif path.endswith((".html", ".pdf")):
            self._send_page(previewer.answer(path))
        else:
            self._send_file(path, previewer.answer(path))

    def _send_file(self, path: str, answer: Answer) -> None:
        if answer.status is HTTPStatus.OK:
            self._send(answer.status, media_type(path, _TEXT), answer.content)
        else:
            self._send_page(answer)

    def _send_page(self, answer: Answer) -> None:
        if answer.moved_to:
            self._send(HTTPStatus.TEMPORARY_REDIRECT, _TEXT, b"", Location=address(answer.moved_to))
        else:
            self._send(answer.status, _HTML, answer.with_overlay())

    def _send(self, status: HTTPStatus, kind: str, content: bytes, **more: str) -> None:
        self.send_response(status)
        for name, value in {**_HEADERS, "Content-Type": kind, "Content-Length": len(content), **more}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)


def _site_path(target: str) -> str:
    path = unquote(target).removeprefix("/")
    return f"{path}index.html" if not path or path.endswith("/") else path


@cache
def _own_files() -> dict[str, bytes]:
    own = (each for each in (files(__package__) / "static").iterdir() if each.name.endswith((".js", ".css")))
    return {f"{OWN_FOLDER}/{each.name}": each.read_bytes() for each in own}
