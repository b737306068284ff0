"""What the service worker is told of a build: its mark, each file's hash, and what a page needs."""

import json
from collections.abc import Iterable, Mapping
from urllib.parse import quote

from plainodds.site.assets import WORKER, fingerprint
from plainodds.site.output.packed import PackedSite
from plainodds.site.pages.environment import integrity
from plainodds.site.pages.kit import Kit

LIST = "offline.json"
UNASKED_BYTES = 400_000
"""The most that a visit fetches ahead, as a host sends it compressed."""
_HEADER_BYTES = 400
_UNLISTED = (".html", ".gitattributes", ".nojekyll", "sitemap.xml")


def add_worker(
    files: PackedSite, kits: Mapping[str, Kit], spare: Iterable[str], index: str
) -> None:
    """Marks the pages, and adds the worker and its list. `spare` files are kept if there is room.

    The worker comes last, because a new one is what tells browsers that a new build is up.
    """
    worker, listing = WORKER.read_bytes(), _compact(_listing(files, kits, spare))
    files.add(LIST, listing)
    files.add("worker.js", worker)
    files.mark = fingerprint(files)
    allowance = UNASKED_BYTES - _sent_size(files, LIST) - _sent_size(files, "worker.js")
    site = {"build": files.mark, "list": integrity(listing), "index": index, "allowance": allowance}
    files.add("worker.js", b"self.site=" + _compact(site) + b";" + worker)


def page_path(name: str) -> str:
    return quote(name.removesuffix("index.html"))


def _listing(files: PackedSite, kits: Mapping[str, Kit], spare: Iterable[str]) -> dict[str, object]:
    """Pages have no hash, because hosts add to them. The worker goes by their mark."""
    numbers = {kit: number for number, kit in enumerate(dict.fromkeys(kits.values()))}
    others = [name for name in files if not name.endswith(_UNLISTED)]
    ahead = [name for name, kit in kits.items() if kit.is_fetched_ahead]
    return {
        "pages": {page_path(name): numbers[kit] for name, kit in kits.items()},
        "kits": [
            {"needs": list(map(quote, kit.needs)), "extras": list(map(quote, kit.extras))}
            for kit in numbers
        ],
        "spare": list(map(quote, spare)),
        "hashes": {quote(name): integrity(files[name]) for name in others},
        "sizes": {
            page_path(name): _sent_size(files, name) for name in [*ahead, "404.html", *others]
        },
    }


def _sent_size(files: PackedSite, name: str) -> int:
    return files.packed_size(name) + _HEADER_BYTES


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
