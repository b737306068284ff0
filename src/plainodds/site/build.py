"""From games to a static site."""

import os
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path

from plainodds.analysis.inputs import GameLike, as_games, as_path
from plainodds.loading import check_names, load_games
from plainodds.progress import through
from plainodds.site.assets import Files
from plainodds.site.output.folder import write_site
from plainodds.site.output.offline import add_worker, page_path
from plainodds.site.output.packed import PackedSite
from plainodds.site.pages.evidence import gather_evidence
from plainodds.site.pages.rendering import Pages
from plainodds.site.publisher.config import SiteConfig, read_config
from plainodds.site.publisher.files import Warn
from plainodds.site.publisher.publisher import Publisher
from plainodds.site.publisher.wallet import with_site_wallet


def build(
    games: GameLike | Iterable[GameLike] = (),
    *,
    out: str | os.PathLike[str],
    config: str | os.PathLike[str] | None = None,
    warn: Warn = warnings.warn,
) -> list[str]:
    """Write the site of `games`, or of the built-in ones, into `out`. Returns the files' paths."""
    site_config = read_config(None if config is None else as_path(config))
    folder = as_path(out)
    sources = [] if config is None else [site_config.source]
    files = _packed_site(games, site_config, warn, sources.append)
    write_site(files, folder, sources)
    return sorted(files)


def render_site(
    games: GameLike | Iterable[GameLike], config: SiteConfig, *, warn: Warn = warnings.warn
) -> Files:
    """The whole site in memory. It depends on nothing but the games, the config and its files."""
    return dict(_packed_site(games, config, warn, use=lambda path: None))


def _packed_site(
    games: GameLike | Iterable[GameLike],
    config: SiteConfig,
    warn: Warn,
    use: Callable[[Path], None],
) -> PackedSite:
    """`use` is told of each file that the site is made from."""
    loaded = [with_site_wallet(game, config) for game in as_games(games) or load_games()]
    check_names(loaded)
    for game in loaded:
        use(Path(game.spec.source))
    publisher = Publisher(config, warn, use)
    publisher.check_names([game.name for game in loaded])
    evidence = [gather_evidence(game) for game in loaded]
    for game in loaded:
        for doubt in game.doubts():
            warn(f"{game.spec.source}: {doubt}")
    pages = Pages(evidence, publisher)
    renders, files = dict(pages.each()), PackedSite()
    # Without this file, GitHub Pages hides every name that starts with an underscore.
    files.add(".nojekyll", b"")
    for name, content in pages.assets.items():
        files.add(name, content)
    for name in through("Rendering", renders):
        files.add(name, renders[name]())
    publisher.check_translations()

    if config.base_url:
        listed = [page_path(name) for name in sorted(files) if name.endswith("index.html")]
        files.add("sitemap.xml", pages.sitemap(listed))
    add_worker(files, pages.kits(), pages.spare_files, config.index)
    return files
