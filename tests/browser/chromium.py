"""Starting the system's Chromium, and serving a site to it."""

import os
import shutil
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import sync_playwright

from plainodds.site.serving.server import SiteServer

WHOLE = ["chromium", "chromium-browser", "google-chrome"]
SHELL = "chromium-headless-shell"
"""The same engine with no window around it. Tests take a third less time in it."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
# Chromium prepares these for every new window. Leaving them out makes each test quicker.
UNUSED = "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"


@contextmanager
def chromium(names=WHOLE):
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else names
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Chromium is missing. Run `make browser`, or set CHROMIUM to it."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=[*QUIET, f"--disable-features={UNUSED}"]
        )


@contextmanager
def running(server):
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    with server:
        yield server
        server.shutdown()


@contextmanager
def serving(files):
    server = SiteServer("127.0.0.1", 0)
    server.files = files
    with running(server):
        yield server.url


def first_load(page, site, path):
    """The files that a page asks for, by their paths in the site. An outside one keeps its URL."""
    requests = set()
    page.on("request", lambda request: requests.add(request.url.removeprefix(site)))
    page.goto(path)
    page.wait_for_selector("main[data-phase], [data-testid=try]")
    # Headless Chromium does not always ask for these, but a phone would.
    links = page.locator("link[rel=icon], link[rel=manifest]").evaluate_all(
        "l => l.map(a => a.href)"
    )
    extras = {"worker.js", *(link.removeprefix(site) for link in links)}
    return requests - {path} | {f"{path}index.html"} | extras
