"""The files that `site.toml` names, and those that they name in turn."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from plainodds.errors import FileError
from plainodds.reading.text import read_bytes, read_text
from plainodds.site.assets import Files, fingerprint
from plainodds.site.publisher.config import SiteConfig

KB = 1024
MAX_TEXT_BYTES = 256 * KB
MAX_LINKED_BYTES = 1024 * KB
LINKED_TYPES = (
    ".avif",
    ".gif",
    ".jpeg",
    ".jpg",
    ".png",
    ".svg",
    ".webp",
    ".otf",
    ".ttf",
    ".woff",
    ".woff2",
)

Warn = Callable[[str], None]


class OwnFiles:
    """Reads them, and gathers those that the site is to publish as `assets`."""

    def __init__(self, config: SiteConfig, warn: Warn, use: Callable[[Path], None]) -> None:
        self.config, self.warn, self._use = config, warn, use
        self.assets: Files = {}

    def find(self, name: str | Path, beside: Path | None = None) -> Path:
        """Where a file would be. `play` watches that place even while nothing is there."""
        path = (beside or self.config.source).parent / name
        self._use(path)
        return path

    @contextmanager
    def under(self, key: str) -> Iterator[None]:
        """A fault in a file is told under the key that led to it."""
        try:
            yield
        except FileError as error:
            raise FileError(str(self.config.source), key, str(error)) from None

    def publish(self, name: str, content: bytes) -> str:
        """Returns its path in the site."""
        path = hashed_path(name, content)
        self.assets[path] = content
        return path

    def publish_linked(self, address: str, source: Path) -> str:
        """A picture or font that a style sheet or page links to."""
        name, *_ = re.split(r"[?#]", address)
        path = self.find(unquote(name), beside=source)
        suffix = path.suffix.lower()
        if suffix not in LINKED_TYPES or "\0" in str(path):
            problem = f"{address[:80]} is not a picture or a font. Use one of: "
            raise FileError(str(source), "", f"{problem}{', '.join(LINKED_TYPES)}.")
        plain = re.sub(r"[^a-z0-9]+", "-", path.stem.lower())
        link = self.publish(f"own-{plain}{suffix}", read_file(path, MAX_LINKED_BYTES))
        return link + "".join(address.partition("#")[1:])


def hashed_path(name: str, content: bytes) -> str:
    """It changes whenever the file does, so a browser may keep the file for ever."""
    return f"assets/{fingerprint({name: content})}/{name}"


def is_outside(address: str) -> bool:
    """True for an address with a scheme or a host."""
    return bool(re.match(r"[a-z][a-z0-9+.-]*:|//", address, re.I))


def read_file(path: Path, max_bytes: int) -> bytes:
    """A file to publish. An SVG is text, which the site has in UTF-8 with plain line ends."""
    if path.suffix.lower() == ".svg":
        return re.sub(r"^\s*<\?xml .*?\?>", "", read_text(path, max_bytes), flags=re.S).encode()
    return read_bytes(path, max_bytes)
