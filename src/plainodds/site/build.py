"""From games to a static site."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from plainodds.analysis.inputs import GameLike, as_games
from plainodds.loading import check_names, load_games
from plainodds.site.assets import WORKER, Assets, Files, fingerprint
from plainodds.site.config import SiteConfig, read_config
from plainodds.site.evidence import gather_evidence
from plainodds.site.output import write_site
from plainodds.site.pages import Pages


def build(
    games: GameLike | Iterable[GameLike] = (),
    *,
    out: str | os.PathLike[str],
    config: str | os.PathLike[str] | None = None,
) -> list[str]:
    """Write the site of `games`, or of the built-in ones, into `out`. Returns the files' paths."""
    files = render_site(games, read_config(None if config is None else Path(config)))
    write_site(files, Path(out))
    return sorted(files)


def render_site(games: GameLike | Iterable[GameLike], config: SiteConfig) -> Files:
    """The whole site in memory. It depends on nothing but its arguments."""
    loaded = as_games(games) or load_games()
    check_names(loaded)
    assets = Assets(game.kind for game in loaded)
    pages = Pages([gather_evidence(game) for game in loaded], config, assets)
    files = assets.files | pages.render()
    worker = WORKER.read_bytes()

    # Pages and worker carry the same mark, so the worker can tell its own pages from any others.
    mark = fingerprint(files | {"worker.js": worker})
    paths = [quote(name.removesuffix("index.html")) for name in files]
    for name in files:
        if name.endswith(".html"):
            files[name] = files[name].replace(b'data-build=""', f'data-build="{mark}"'.encode(), 1)
    filled = f"self.site={json.dumps({'build': mark, 'files': paths})};\n".encode()

    files["404.html"] = pages.not_found()
    if config.base_url:
        files["sitemap.xml"] = pages.sitemap([path for path in paths if path.endswith("/")])
    # Last, because a new worker is what tells browsers that a new build is up.
    files["worker.js"] = filled + worker
    return files
