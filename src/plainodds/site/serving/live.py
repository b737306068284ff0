"""The site of `plainodds play`, made anew whenever one of its files is saved."""

import re
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from threading import Event

from plainodds.errors import PlainoddsError
from plainodds.loading import check_names, load_game
from plainodds.site.assets import Files
from plainodds.site.output.packed import marked
from plainodds.site.pages.evidence import Evidence, gather_evidence
from plainodds.site.pages.rendering import Pages
from plainodds.site.publisher.config import SiteConfig, read_config
from plainodds.site.publisher.files import Warn
from plainodds.site.publisher.publisher import Publisher
from plainodds.site.publisher.wallet import with_site_wallet
from plainodds.site.serving.server import SiteServer

_SCRIPTS = Path(__file__).parent / "script"

POLL_SECONDS = 0.04
"""Asking works everywhere. A system's events can be used up, and miss a shared folder's saves."""

_TAGS = b'<link rel="stylesheet" href="/.live/live.css"><script type="module" src="/.live/live.js">'

Stamp = tuple[int, ...] | None


class LiveSite:
    def __init__(
        self, server: SiteServer, games: Sequence[Path], config: Path | None, warn: Warn
    ) -> None:
        """Gives `server` its site. A mistake in the first one is raised."""
        self._server, self._config, self._warn = server, config, warn
        self._games = games
        self._evidence: dict[Path, tuple[object, Evidence]] = {}
        self._stamps: dict[Path, Stamp] = {}
        self._rebuild()

    def follow(self, tell: Callable[[str], None], stop: Event | None = None) -> None:
        """Rebuild after each change until `stop`. Through a mistake, the last good site stays."""
        while changed := self._wait_for_change(stop or Event()):
            try:
                self._rebuild()
                tell(f"Rebuilt after a change to {', '.join(path.name for path in changed)}.")
            except PlainoddsError as error:
                self._complain(error)

    def _complain(self, error: PlainoddsError) -> None:
        self._server.announce(self._version, problem=str(error))
        self._warn(str(error))

    def _rebuild(self) -> None:
        self._stamps = {}
        for path in filter(None, (self._config, *self._games)):
            self._use(path)
        config = read_config(self._config)
        publisher = Publisher(config, self._warn, self._use)
        evidence = [self._proved(path, config) for path in self._games]
        check_names(each.game for each in evidence)
        publisher.check_names([each.game.name for each in evidence])
        # Never the same twice, so that a page also notices a server that was started again.
        self._version = secrets.token_hex(6)
        self._server.files = _LiveFiles(Pages(evidence, publisher), self._version, self._complain)
        self._server.announce(self._version)

    def _proved(self, path: Path, config: SiteConfig) -> Evidence:
        """Only a game that has changed is proved again."""
        state = self._stamps[path], config.wallet
        if path not in self._evidence or self._evidence[path][0] != state:
            self._evidence[path] = state, gather_evidence(with_site_wallet(load_game(path), config))
        return self._evidence[path][1]

    def _use(self, path: Path) -> None:
        self._stamps.setdefault(path, _stamp(path))

    def _wait_for_change(self, stop: Event) -> list[Path]:
        """An editor may save in several writes, so a change counts once it has stood still."""
        last = self._stamps
        while not stop.wait(POLL_SECONDS):
            now = {path: _stamp(path) for path in self._stamps}
            if now == last != self._stamps:
                return [path for path, stamp in now.items() if stamp != self._stamps[path]]
            last = now
        return []


class _LiveFiles(Mapping[str, bytes]):
    """Renders a page when it is first asked for, so that a save costs one page and not a site."""

    def __init__(
        self, pages: Pages, version: str, complain: Callable[[PlainoddsError], None]
    ) -> None:
        self._version, self._complain = version, complain
        self._renders = {name: cache(render) for name, render in pages.each()}
        live = {f".live/{path.name}": path.read_bytes() for path in _SCRIPTS.glob("live.*")}
        worker = (_SCRIPTS / "worker.js").read_bytes()
        self._ready: Files = pages.assets | live | {"worker.js": worker}

    def __getitem__(self, name: str) -> bytes:
        if name in self._ready:
            return self._ready[name]
        try:
            content = self._renders[name]()
        except PlainoddsError as error:
            self._complain(error)
            content = self._renders["404.html"]()
        return self._listening(content) if name.endswith(".html") else content

    def __contains__(self, name: object) -> bool:
        return name in self._ready or name in self._renders

    def __iter__(self) -> Iterator[str]:
        return iter([*self._ready, *self._renders])

    def __len__(self) -> int:
        return len(self._ready) + len(self._renders)

    def _listening(self, page: bytes) -> bytes:
        page = marked(page, "live").replace(
            b"<html", f'<html data-version="{self._version}"'.encode(), 1
        )
        # The 404 page allows no file at all, and must come back to life with its page.
        page = re.sub(rb"(script|style)-src '(?=sha)", rb"\1-src 'self' '", page, count=2)
        return page.replace(b"</head>", _TAGS + b"</script></head>", 1)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
