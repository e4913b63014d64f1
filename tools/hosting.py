"""A stand-in for GitHub Pages, for the browser tests and the benchmarks."""

import gzip
import socket
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from http import HTTPStatus
from typing import Any

from game.site.server import SiteHandler, SiteServer
from game.site.sources import cached_bytes, digest

# Pages compresses these on the way. The site's own archives are compressed already.
COMPRESSED = (".css", ".html", ".js", ".json", ".mjs", ".svg", ".txt", ".wasm", ".webmanifest")


@cache
def gzipped(data: bytes) -> bytes:
    """A file as it crosses the wire."""
    if len(data) < 1_000_000:
        return gzip.compress(data, 6)
    return cached_bytes("gzip", digest(data), lambda: gzip.compress(data, 6))


class _PagesHandler(SiteHandler):
    server: "Host"

    def send_file(self, name: str, data: bytes, headers: Mapping[str, str] | None = None) -> None:
        if not self.server.allow(name):
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            return
        headers = {"Cache-Control": "max-age=600"}
        if self.server.compress and name.endswith(COMPRESSED):
            data = gzipped(data)
            headers["Content-Encoding"] = "gzip"
        self.server.sent.append((name, len(data)))
        super().send_file(name, data, headers)


class Host(SiteServer):
    """Serves a site under a sub-path with Pages' headers. Assign to `files` to publish another release."""

    def __init__(self, files: Mapping[str, bytes], *, compress: bool = False) -> None:
        super().__init__(files, prefix="/demon-solitaire/", handler=_PagesHandler)
        self.compress = compress
        if compress:  # Ahead of time, so that no request waits for it.
            for name in filter(lambda name: name.endswith(COMPRESSED), files):
                gzipped(files[name])
        #: The name and the bytes on the wire of each file sent.
        self.sent: list[tuple[str, int]] = []
        #: Called before each file is sent. It may block, or return False for a server error.
        self.allow: Callable[[str], bool] = lambda name: True
        self._connections: list[socket.socket] = []

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        self._connections.append(connection)
        return connection, address

    def stop(self) -> None:
        """Go away altogether, even for a browser that holds a connection open."""
        self.shutdown()
        self.server_close()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def hosted(files: Mapping[str, bytes], *, compress: bool = False) -> Iterator[Host]:
    """Serve `files`, usually game.site.build.build_release(), until the block ends."""
    host = Host(files, compress=compress)
    threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
