"""Tells the open pages that something has changed.

It takes WebSockets to do so: a browser allows six event streams to one server, and a seventh tab would never load.
"""

import socket
import threading
from contextlib import suppress

from websockets.protocol import OPEN
from websockets.server import ServerProtocol


class Listeners:
    def __init__(self) -> None:
        self._pages: dict[socket.socket, ServerProtocol] = {}
        self._lock = threading.Lock()

    def attend(self, connection: socket.socket, request: bytes) -> None:
        """Answers the `request`, which has been read from the connection already. Returns when the page has gone."""
        protocol = ServerProtocol()
        protocol.receive_data(request)
        for handshake in protocol.events_received():
            protocol.send_response(protocol.accept(handshake))  # type: ignore[arg-type]
        # With a timeout, a page that has stopped reading cannot hold up the others.
        connection.settimeout(1)
        try:
            with self._lock:
                self._pages[connection] = protocol
                # It may have missed a save since it was loaded.
                _send(connection, protocol, b"changed")
            while protocol.state is OPEN:
                with suppress(TimeoutError):
                    received = connection.recv(4096)
                    with self._lock:
                        protocol.receive_data(received) if received else protocol.receive_eof()
                        protocol.events_received()
                        _send(connection, protocol)
        finally:
            with self._lock:
                self._pages.pop(connection, None)

    def announce(self) -> None:
        with self._lock:
            for connection, protocol in self._pages.items():
                with suppress(OSError):
                    _send(connection, protocol, b"changed")


def _send(connection: socket.socket, protocol: ServerProtocol, text: bytes = b"") -> None:
    if text and protocol.state is OPEN:
        protocol.send_text(text)
    connection.sendall(b"".join(protocol.data_to_send()))
