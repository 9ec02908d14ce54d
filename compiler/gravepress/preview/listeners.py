"""Tells the open pages that something has changed.

It takes WebSockets to do so: a browser allows six event streams to one server, and a seventh tab would never load.
"""

import base64
import hashlib
import socket
import threading
from contextlib import suppress

# From RFC 6455: the handshake's constant, one final frame of text, and one that closes.
_HANDSHAKE = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_CHANGED = b"\x81\x07changed"
_GOODBYE = b"\x88\x00"


def acceptance(key: str) -> str:
    return base64.b64encode(hashlib.sha1(key.encode() + _HANDSHAKE, usedforsecurity=False).digest()).decode()


class Listeners:
    def __init__(self) -> None:
        self._connections: set[socket.socket] = set()
        self._lock = threading.Lock()

    def attend(self, connection: socket.socket) -> None:
        """Returns when the page has gone. A page says nothing but goodbye, so what it sends is not read."""
        # With a timeout, a page that has stopped reading cannot hold up the others.
        connection.settimeout(1)
        with self._lock:
            self._connections.add(connection)
        try:
            # It may have missed a save since it was loaded.
            self._send(connection, _CHANGED)
            while connection in self._connections:
                with suppress(TimeoutError):
                    connection.recv(256)
                    self._send(connection, _GOODBYE)
                    return
        finally:
            with self._lock:
                self._connections.discard(connection)

    def announce(self) -> None:
        with self._lock:
            connections = list(self._connections)
        for connection in connections:
            self._send(connection, _CHANGED)

    def _send(self, connection: socket.socket, frame: bytes) -> None:
        with self._lock:
            try:
                connection.sendall(frame)
            except OSError:
                self._connections.discard(connection)
