"""A first visit on a cheap phone and a slow line: what it downloads, and how long it waits."""

import gzip
import mimetypes
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.measure import Result
from benchmarks.phone import phone
from plainodds.catalogue import builtin_files, shipped_files
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import chromium, first_load, running

SLOW_LINE = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 400_000 / 8,
    "uploadThroughput": 400_000 / 8,
}
QUIET_MS = 8000
"""The worker starts on the other pages only after a player has stayed a while."""
_NOTE_READY = """new MutationObserver(() => window.readyAt ??= performance.now())
  .observe(document, { subtree: true, attributeFilter: ["data-phase"] })"""


def run() -> Iterator[Result]:
    packed = _packed_site(shipped_files().values())
    with chromium() as browser, running(_GzippingHost(packed)) as host:
        for game in shipped_files():
            paths = _until_playable(browser, host.url, f"bn/{game}/")
            limit = 32 if game in builtin_files() else 40
            seconds = [_ready_seconds(browser, host.url, game) for _ in range(5)]
            yield Result(f"{game}, until playable", _size(packed, paths), "KB", at_most=limit)
            yield Result("  requests", len(paths), "", at_most=8)
            yield Result("  on the slow line", seconds, "s", at_most=2)
        guides = [_until_playable(browser, host.url, f"bn/{g}/guide/") for g in shipped_files()]
        heaviest = max(_size(packed, paths) for paths in guides)
        yield Result("heaviest guide", heaviest, "KB", at_most=60)

        for name, site in (("three games", _packed_site(())), ("every game", packed)):
            later = _later_download(browser, site)
            yield Result(f"later download, site of {name}", later, "KB", at_most=400)


def _packed_site(games: Iterable[Path]) -> dict[str, bytes]:
    site = render_site(games, SiteConfig())
    return {path: gzip.compress(content, 6) for path, content in site.items()}


def _size(packed: Mapping[str, bytes], paths: Iterable[str]) -> float:
    return sum(len(packed[path]) for path in paths) / 1000


def _until_playable(browser: Browser, url: str, path: str) -> list[str]:
    with phone(browser, url) as (page, _):
        # A game asks for its decoration only once it is playable.
        return [each for each in first_load(page, url, path) if "decoration." not in each]


def _later_download(browser: Browser, packed: Mapping[str, bytes]) -> float:
    """All else that the host sends to a player who stays on Row Ends, with the worker running."""
    with running(_GzippingHost(packed)) as host:
        first = _until_playable(browser, host.url, "bn/row-ends/")
        host.sent.clear()
        with browser.new_context(base_url=host.url) as context:
            page = context.new_page()
            page.goto("bn/row-ends/")
            page.wait_for_function("() => navigator.serviceWorker.controller")
            seen = 0
            while len(host.sent) > seen:
                seen = len(host.sent)
                page.wait_for_timeout(QUIET_MS)
        return _size(packed, (Counter(host.sent) - Counter(first)).elements())


def _ready_seconds(browser: Browser, url: str, game: str) -> float:
    with phone(browser, url, slowed=True) as (page, devtools):
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.add_init_script(_NOTE_READY)
        page.goto(f"bn/{game}/")
        return page.wait_for_function("() => window.readyAt").json_value() / 1000


class _GzippingHost(ThreadingHTTPServer):
    """Serves files that are gzipped already, and notes the path of each that it sends."""

    def __init__(self, packed: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.packed, self.url = packed, f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[str] = []


class _Handler(BaseHTTPRequestHandler):
    server: _GzippingHost

    def do_GET(self) -> None:
        path = f"{self.path[1:]}index.html" if self.path.endswith("/") else self.path[1:]
        content = self.server.packed[path]
        self.server.sent.append(path)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass
