"""Scripts, styles and icons, in a folder named by their hash."""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
WEB, BUNDLES = PACKAGE / "web", PACKAGE / "bundles"
WORKER = BUNDLES / "shared" / "worker.js"
Files = dict[str, bytes]
"""A site's files by their paths, with forward slashes."""


class Assets:
    def __init__(self, kind_names: Iterable[str]) -> None:
        paths = {path.name: path for path in BUNDLES.glob("shared/*.js") if path != WORKER}
        paths |= {f"css/{path.name}": path for path in BUNDLES.glob("shared/*.css")}
        paths |= {f"icons/{path.name}": path for path in WEB.glob("icons/*.*")}
        for kind in kind_names:
            bundle = BUNDLES / "kinds" / kind
            paths |= {f"{kind}/{path.name}": path for path in bundle.glob("*.js")}
            paths |= {f"css/{kind}-{path.name}": path for path in bundle.glob("*.css")}
        self._files = {name: path.read_bytes() for name, path in sorted(paths.items())}
        self.folder = f"assets/{fingerprint(self._files)}/"

    @property
    def files(self) -> Files:
        return {self.folder + name: content for name, content in self._files.items()}


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]
