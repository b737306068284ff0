"""What the service worker is told of a build: its mark, each file's hash, and what a page needs."""

import json
import re
from pathlib import PurePosixPath
from urllib.parse import quote

from plainodds.site.assets import WORKER, Files, fingerprint
from plainodds.site.pages.environment import integrity

LIST = "offline.json"
_NEEDED = re.compile(rb'(?:src|"stylesheet" href)="[./]*(assets/[^"#]+)')


def marked(page: bytes, mark: str) -> bytes:
    return page.replace(b'data-build=""', f'data-build="{mark}"'.encode(), 1)


def with_worker(files: Files, index: str) -> Files:
    """The worker comes last, because a new one is what tells browsers that a new build is up."""
    worker = WORKER.read_bytes()
    mark = fingerprint(files | {"worker.js": worker})
    listing = json.dumps(_listing(files), separators=(",", ":")).encode()
    site = {"build": mark, "list": integrity(listing), "index": index}
    head = f"self.site={json.dumps(site, separators=(',', ':'))};".encode()
    files = {name: marked(c, mark) if name.endswith(".html") else c for name, c in files.items()}
    return files | {LIST: listing, "worker.js": head + worker}


def page_path(name: str) -> str:
    return quote(name.removesuffix("index.html"))


def _listing(files: Files) -> dict[str, object]:
    """Pages have no hash, because hosts add to them. The worker goes by their mark."""
    pages = {name: _needs(files, name) for name in files if name.endswith("index.html")}
    named = {need for needs in pages.values() for need in needs}
    # A script that no page names is a panel, which a game loads when it is first opened.
    panels = [name for name in files if name.endswith(".js") and name not in named]
    for needs in pages.values():
        for play in [PurePosixPath(need) for need in needs if need.endswith("/play.js")]:
            needs += [name for name in panels if PurePosixPath(name).parent in play.parents]
    others = [name for name in files if not name.endswith((".html", ".gitattributes"))]
    return {
        "pages": {page_path(name): needs for name, needs in pages.items()},
        "hashes": {quote(name): integrity(files[name]) for name in others},
    }


def _needs(files: Files, page: str) -> list[str]:
    named = [path.decode() for path in _NEEDED.findall(files[page])]
    return [name for name in dict.fromkeys(named) if name in files]
