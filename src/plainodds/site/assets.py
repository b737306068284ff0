"""Scripts, styles and icons, in a folder named by their hash."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

PACKAGE = Path(__file__).parent.parent
WEB, BUNDLES = PACKAGE / "web", PACKAGE / "bundles"
WORKER = BUNDLES / "shared" / "worker.js"
Files = dict[str, bytes]
"""A site's files by their paths, with forward slashes."""

_LOADED_BY = {
    "game": (
        *("{kind}/play.js", "css/{kind}-style.css"),
        *("decoration.js", "css/decoration.css"),
        *("{kind}/decoration.js", "css/{kind}-decoration.css"),
        *("{kind}/history.js", "settings.js", "css/panels.css"),
    ),
    "guide": ("{kind}/trial.js", "css/{kind}-guide.css", "reading.js"),
    "home": ("home.js", "css/home.css", "reading.js"),
    "article": ("home.js", "css/article.css", "reading.js"),
}
"""The bundles that each sort of page loads, at once or later. A kind need not have them all."""


class Assets:
    def __init__(self, kinds: Iterable[str], bundles: Iterable[str]) -> None:
        """`kinds` have a guide in the site, and `bundles` a game's page."""
        paths = {path.name: path for path in BUNDLES.glob("shared/*.js") if path != WORKER}
        paths |= {f"css/{path.name}": path for path in BUNDLES.glob("shared/*.css")}
        paths |= {f"icons/{path.name}": path for path in WEB.glob("icons/*.*")}
        for sort, folders in (("guide", kinds), ("game", bundles)):
            for folder in set(folders):
                paths |= _kinds_bundles(sort, folder)
        self._files = {name: path.read_bytes() for name, path in sorted(paths.items())}
        self.folder = f"assets/{fingerprint(self._files)}/"

    @cached_property
    def files(self) -> Files:
        return {self.folder + name: content for name, content in self._files.items()}

    def loaded_by(self, sort: str, kind: str = "") -> tuple[str, ...]:
        """The paths of the bundles that a page loads."""
        names = (name.format(kind=kind) for name in _LOADED_BY[sort])
        return tuple(self.folder + name for name in names if name in self._files)


def _kinds_bundles(sort: str, kind: str) -> dict[str, Path]:
    """Those that this sort of page loads, by their names in the site."""
    folder, loaded = BUNDLES / "kinds" / kind, {name.format(kind=kind) for name in _LOADED_BY[sort]}
    paths = {f"{kind}/{path.name}": path for path in folder.glob("*.js")}
    paths |= {f"css/{kind}-{path.name}": path for path in folder.glob("*.css")}
    return {name: path for name, path in paths.items() if name in loaded}


def inline_scripts() -> dict[str, str]:
    """The scripts that stand inside a page, by name."""
    return {path.stem: path.read_text("utf-8").strip() for path in BUNDLES.glob("inline/*.js")}


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        content = files[name]
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:12]
