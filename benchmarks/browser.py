"""Playing in Chromium: how soon a click is answered, and how long a round's frames last."""

from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Browser, Page

from benchmarks.measure import EXAMPLES, Result
from benchmarks.phone import phone
from plainodds.catalogue import shipped_files
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import chromium, serving
from tests.browser.player import Player

FRAME_MS = 1000 / 60
REPEATS = 3
LONGEST_FRAME_MS = 100
ROUNDS = 5
IN_PAGE = Path(__file__).with_name("in-page.js")


def run() -> Iterator[Result]:
    games = [*shipped_files().values(), EXAMPLES / "big-no-three.toml"]
    with chromium() as browser, serving(render_site(games, SiteConfig())) as url:
        for game, size, limit in (("no-three", "4x4", FRAME_MS), ("big-no-three", "8x8", 50)):
            runs = [_clicks(browser, url, game) for _ in range(REPEATS)]
            for name in runs[0]:
                times = [time for each in runs for time in each[name]]
                slow_end = quantiles(times, n=20)[-1]
                yield Result(f"{size}, {name}", times, "ms")
                yield Result("  95th percentile", slow_end, "ms", at_most=limit)

        for game in shipped_files():
            longest = _longest_frames(browser, url, game)
            yield Result(f"{game}, a round's longest frame", longest, "ms")
            yield Result("  in any round", max(longest), "ms", at_most=LONGEST_FRAME_MS)


def _open(page: Page, game: str) -> Player:
    page.add_init_script(path=IN_PAGE)
    page.goto(f"bn/{game}/")
    return Player(page, game).ready()


def _clicks(browser: Browser, url: str, game: str) -> dict[str, list[float]]:
    with phone(browser, url) as (page, _):
        _open(page, game).fill_history(1000)
        return page.evaluate("timeClicks(60)")


def _longest_frames(browser: Browser, url: str, game: str) -> list[float]:
    with phone(browser, url, slowed=True) as (page, _):
        _open(page, game)
        return [page.evaluate("longestFrame()") for _ in range(ROUNDS)]
