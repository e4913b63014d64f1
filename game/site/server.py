"""Serves a site from memory, on loopback only."""

import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote, urlsplit

# Spelt out because some systems' own tables get the scripts' types wrong, and browsers then refuse them.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
}


class SiteHandler(BaseHTTPRequestHandler):
    """Answers one connection."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = path.removeprefix(self.server.prefix) or "index.html"
        if path.startswith(self.server.prefix) and name in self.server.files:
            self.send_file(name, self.server.files[name])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, name: str, data: bytes, headers: Mapping[str, str] | None = None) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        )
        self.send_header("Content-Length", str(len(data)))
        for header, value in (headers or {"Cache-Control": "no-cache"}).items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    """Serves `files` below `prefix`. Port 0 takes any free port."""

    request_queue_size = 64
    # On Windows this option would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self,
        files: Mapping[str, bytes],
        port: int = 0,
        prefix: str = "/",
        handler: type[SiteHandler] = SiteHandler,
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.files = files
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def server_bind(self) -> None:
        """Take the port without looking up the computer's name, which stalls some Macs for half a minute."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report an error, unless a browser merely hung up half-way through a file."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
