"""Serving a site from memory, for `plainodds play`."""

import errno
import json
import os
import socket
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from threading import Condition
from typing import Any
from urllib.parse import quote, unquote

from plainodds.errors import InputError

NEWS = "/.live/news"
_HEARTBEAT_SECONDS = 15

# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".pdf": "application/pdf",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".toml": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
}


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    # On Windows this flag would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, host: str, port: int) -> None:
        self.files: Mapping[str, bytes] = {}
        self.news, self.news_changed = "", Condition()
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, TypeError, UnicodeError) as error:
            raise InputError(_cannot_listen(host, port, error)) from None

    def announce(self, version: str, problem: str = "") -> None:
        """Tell the open pages which site is being served, and what is wrong with the next."""
        with self.news_changed:
            self.news = json.dumps({"version": version, "problem": problem})
            self.news_changed.notify_all()

    @property
    def url(self) -> str:
        host, port = self.socket.getsockname()[:2]
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self.path == NEWS and self.server.news:
            self._stream_news()
        else:
            self.wfile.write(self._begin_answer())

    def do_HEAD(self) -> None:
        self._begin_answer()

    def handle(self) -> None:
        # A browser drops connections whenever it likes.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a log of requests."""

    def _stream_news(self) -> None:
        """Server-sent events. Repeating the last one is how a page that has gone is noticed."""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Connection", "close")
        self.end_headers()
        server, sent = self.server, ""
        while True:
            with server.news_changed:
                if server.news == sent:
                    server.news_changed.wait(_HEARTBEAT_SECONDS)
                sent = server.news
            self.wfile.write(f"retry: 1000\ndata: {sent}\n\n".encode())

    def _begin_answer(self) -> bytes:
        """Send the headers, and return the body."""
        files = self.server.files
        name = unquote(self.path.partition("?")[0]).removeprefix("/")
        if name == "" or name.endswith("/"):
            name += "index.html"
        if f"{name}/index.html" in files:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{quote(name)}/")
        else:
            self.send_response(HTTPStatus.OK if name in files else HTTPStatus.NOT_FOUND)
        name = name if name in files else "404.html"
        body = files[name]
        # Browsers know the other pictures and fonts by their contents.
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return body


def _cannot_listen(host: str, port: int, error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return (
                f"Port {port} is busy; plainodds may be running already. Stop that program, or "
                "choose another port with --port. Each port has its own wallets."
            )
        case errno.EACCES:
            return f"You may not use port {port}. Choose one above 1023 with --port."
    return f"{host!r} is not an address of this computer. Try --host 127.0.0.1."
