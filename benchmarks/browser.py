"""Playing in Chromium: how soon a click is answered, and how smoothly a round moves."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from benchmarks.measure import EXAMPLES, Result
from benchmarks.phone import phone
from plainodds.catalogue import shipped_files
from plainodds.site.build import render_site
from plainodds.site.config import SiteConfig
from tests.browser.chromium import chromium, serving
from tests.browser.player import Player

FRAME_MS = 1000 / 60
IN_PAGE = Path(__file__).with_name("in-page.js")


def run() -> Iterator[Result]:
    games = [*shipped_files().values(), EXAMPLES / "big-no-three.toml"]
    with chromium() as browser, serving(render_site(games, SiteConfig())) as url:
        for game, size, limit in (("no-three", "4x4", FRAME_MS), ("big-no-three", "8x8", 50)):
            with phone(browser, url) as (page, _):
                page.add_init_script(path=IN_PAGE)
                page.goto(f"bn/{game}/")
                Player(page, game).ready().fill_history(1000)
                clicks = page.evaluate("timeClicks(60)")
            for name, times in clicks.items():
                yield Result(f"{size}, {name}, median", median(times), "ms")
                yield Result("  95th percentile", quantiles(times, n=20)[-1], "ms", at_most=limit)

        for game in shipped_files():
            with phone(browser, url, slowed=True) as (page, _):
                page.add_init_script(path=IN_PAGE)
                page.goto(f"bn/{game}/")
                Player(page, game).ready()
                gaps = page.evaluate("timeFrames(5)")
            rate = round(1000 * len(gaps) / sum(gaps))
            yield Result(f"{game}, frames a second", rate, "", at_least=60)
            yield Result("  longest frame", max(gaps), "ms")
