"""Scripts, styles and icons, in a folder named by their hash."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from rcssmin import cssmin

from plainodds import kinds

STATIC = Path(__file__).parent / "static"
WORKER = STATIC / "bundle" / "worker.js"
Files = dict[str, bytes]
"""A site's files by their paths, with forward slashes."""


class Assets:
    def __init__(self, kind_names: Iterable[str]) -> None:
        paths = {path.name: path for path in STATIC.glob("bundle/*.js") if path != WORKER}
        for path in (*STATIC.glob("css/*.css"), *STATIC.glob("icons/*.*")):
            paths[path.relative_to(STATIC).as_posix()] = path
        for kind in kind_names:
            paths |= {
                f"{kind}/{path.name}": path for path in kinds.folder(kind).glob("bundle/*.js")
            }
        self._files = {name: _content(path) for name, path in sorted(paths.items())}
        self.folder = f"assets/{fingerprint(self._files)}/"

    @property
    def files(self) -> Files:
        return {self.folder + name: content for name, content in self._files.items()}


def _content(path: Path) -> bytes:
    content = path.read_bytes()
    return bytes(cssmin(content)) if path.suffix == ".css" else content


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]
