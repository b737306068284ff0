"""Local stand-ins for a static host, and for a publisher's outside services."""

import mimetypes
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event
from urllib.parse import unquote, urlsplit

from tests.browser.chromium import running


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.log = []

    def handle_error(self, *_):
        """A browser drops connections whenever it likes."""


class _Logging:
    def log_request(self, code, *_):
        self.server.log.append((self.path, int(code)))

    def log_message(self, *_):
        pass


class _Static(_Logging, SimpleHTTPRequestHandler):
    pass


def static_host(folder):
    """The plain server of `python -m http.server`."""
    return running(_Server(partial(_Static, directory=folder)))


@dataclass
class Host:
    """A static host with the habits of real ones. Any field may be changed while it runs."""

    files: dict
    folder: str = "/games/x/"
    slash: str = "adds"
    """What it does about a folder's last slash: "adds", "ignores" or "drops"."""
    serves_folders: bool = True
    refuses: tuple = ()
    """Endings of names."""
    missing: tuple = (404, "404.html")
    headers: dict = field(default_factory=dict)
    is_down: bool = False

    def answer(self, path):
        """The status, and a file's name or else an address to go to."""
        name = unquote(f"{path}/" if f"{path}/" == self.folder else path).removeprefix(self.folder)
        index = f"{name.rstrip('/')}/index.html".lstrip("/")
        if name.endswith(self.refuses) or (index in self.files and not self.serves_folders):
            return 403, None
        if index not in self.files:
            return (200, name) if name in self.files else self.missing
        if self.slash == ("drops" if path.endswith("/") else "adds"):
            return 301, path.rstrip("/") if self.slash == "drops" else f"{path}/"
        return 200, index

    def cache_control(self, path):
        """As the docs advise, and as careless hosts apply it: to a 404 too."""
        return "max-age=31536000, immutable" if "/assets/" in path else "no-cache"


@contextmanager
def hosting(files, **habits):
    host = Host(dict(files), **habits)

    class Handler(_Logging, BaseHTTPRequestHandler):
        def do_GET(self):
            if host.is_down:
                return
            path = urlsplit(self.path).path
            status, name = host.answer(path)
            body = host.files.get(name, b"")
            headers = {
                "Content-Type": mimetypes.guess_type(name or "")[0] or "text/plain",
                "Content-Length": len(body),
                "Cache-Control": host.cache_control(path),
                **({"Location": name} if status == 301 else host.headers),
            }
            self.send_response(status)
            for pair in headers.items():
                self.send_header(*pair)
            self.end_headers()
            self.wfile.write(body)

    with running(_Server(Handler)) as server:
        host.origin, host.log, host.url = server.origin, server.log, server.origin + host.folder
        yield host


@contextmanager
def service(answers, hang=False):
    """Answers each path with its (type, text). One that hangs answers nothing until the end."""
    over = Event()

    class Handler(_Logging, BaseHTTPRequestHandler):
        def do_GET(self):
            if hang:
                over.wait()
            kind, text = answers.get(self.path, ("text/plain", ""))
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(text.encode())

    with running(_Server(Handler)) as server:
        try:
            yield server
        finally:
            over.set()
