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
MAX_DOCUMENT_BYTES = 10 * 1024 * KB
_PICTURE_TYPES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
LINKED_TYPES = (*_PICTURE_TYPES, ".otf", ".ttf", ".woff", ".woff2")
_OFFICE_TYPES = (".csv", ".docx", ".odp", ".ods", ".odt", ".pptx", ".xlsx")
DOCUMENT_TYPES = (*_PICTURE_TYPES, *_OFFICE_TYPES, ".epub", ".ipynb", ".pdf", ".txt", ".zip")

Warn = Callable[[str], None]


class PublisherFiles:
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
        path = self._find_linked(address, source)
        if path.suffix.lower() not in LINKED_TYPES:
            problem = f"{address[:80]} is not a picture or a font. Use one of: "
            raise FileError(str(source), "", f"{problem}{', '.join(LINKED_TYPES)}.")
        return self._publish_file(path, address, MAX_LINKED_BYTES)

    def publish_document(self, address: str, source: Path) -> str:
        """A file that a reader opens by following a link."""
        return self._publish_file(self._find_linked(address, source), address, MAX_DOCUMENT_BYTES)

    def _find_linked(self, address: str, source: Path) -> Path:
        name = unquote(re.split(r"[?#]", address)[0])
        if "\0" in name:
            raise FileError(str(source), "", f"{address[:80]} is not the name of a file.")
        return self.find(name, beside=source)

    def _publish_file(self, path: Path, address: str, max_bytes: int) -> str:
        """The prefix keeps it from having a name that some system reserves."""
        plain = re.sub(r"[^a-z0-9]+", "-", path.stem.lower())
        link = self.publish(f"file-{plain}{path.suffix.lower()}", read_file(path, max_bytes))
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
