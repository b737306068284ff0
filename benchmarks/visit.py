"""A first visit on a cheap phone and a slow line: what it downloads, and how long it waits."""

import gzip
import mimetypes
from collections.abc import Iterator, Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from math import inf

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
_NOTE_READY = """new MutationObserver(() => window.readyAt ??= performance.now())
  .observe(document, { subtree: true, attributeFilter: ["data-phase"] })"""


def run() -> Iterator[Result]:
    site = render_site(shipped_files().values(), SiteConfig())
    packed = {path: gzip.compress(content, 6) for path, content in site.items()}
    with chromium() as browser, running(_gzipping_host(packed)) as host:
        url = f"http://127.0.0.1:{host.server_port}/"

        def load(path: str) -> tuple[int, float]:
            with phone(browser, url) as (page, _):
                paths = first_load(page, url, path)
            return len(paths), sum(len(packed[each]) for each in paths) / 1000

        for game in shipped_files():
            built_in = game in builtin_files()
            requests, size = load(f"bn/{game}/")
            seconds = min(_ready_seconds(browser, url, game) for _ in range(3))
            yield Result(f"{game}, gzipped", size, "KB", at_most=28 if built_in else 35)
            yield Result("  requests", requests, "", at_most=8)
            yield Result("  ready", seconds, "s", at_most=2 if built_in else inf)
        heaviest = max(load(f"bn/{game}/guide/")[1] for game in shipped_files())
        yield Result("heaviest guide, gzipped", heaviest, "KB", at_most=60)


def _ready_seconds(browser: Browser, url: str, game: str) -> float:
    with phone(browser, url, slowed=True) as (page, devtools):
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.add_init_script(_NOTE_READY)
        page.goto(f"bn/{game}/")
        return page.wait_for_function("() => window.readyAt").json_value() / 1000


def _gzipping_host(packed: Mapping[str, bytes]) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = self.path[1:] + "index.html" * self.path.endswith("/")
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed[path])))
            self.end_headers()
            self.wfile.write(packed[path])

        def log_message(self, *_: object) -> None:
            pass

    return ThreadingHTTPServer(("127.0.0.1", 0), Handler)
