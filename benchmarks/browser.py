"""Playing in Chromium: how soon a click is answered, and how smoothly a round moves."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import Any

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
FRAME_REPORTS = ["-*", "disabled-by-default-devtools.timeline.frame"]
IN_PAGE = Path(__file__).with_name("in-page.js")


def run() -> Iterator[Result]:
    games = [*shipped_files().values(), EXAMPLES / "big-no-three.toml"]
    with chromium() as browser, serving(render_site(games, SiteConfig())) as url:
        for game, size, limit in (("no-three", "4x4", FRAME_MS), ("big-no-three", "8x8", 50)):
            runs = [_clicks(browser, url, game) for _ in range(REPEATS)]
            for name in runs[0]:
                times = min((each[name] for each in runs), key=_slow_end)
                yield Result(f"{size}, {name}, median", median(times), "ms")
                yield Result("  95th percentile", _slow_end(times), "ms", at_most=limit)

        for game in shipped_files():
            with phone(browser, url, slowed=True) as (page, _):
                _open(page, game)
                browser.start_tracing(page=page, categories=FRAME_REPORTS)
                page.evaluate("playRounds(5)")
                trace = json.loads(browser.stop_tracing())
                gaps = page.evaluate("timeFrames(5)")
            shown = round(60 * _share_shown(trace["traceEvents"]))
            yield Result(f"{game}, animation frames a second", shown, "", at_least=60)
            yield Result("  script frames a second", round(1000 * len(gaps) / sum(gaps)), "")
            yield Result("  longest script frame", max(gaps), "ms")


def _open(page: Page, game: str) -> Player:
    page.add_init_script(path=IN_PAGE)
    page.goto(f"bn/{game}/")
    return Player(page, game).ready()


def _clicks(browser: Browser, url: str, game: str) -> dict[str, list[float]]:
    with phone(browser, url) as (page, _):
        _open(page, game).fill_history(1000)
        return page.evaluate("timeClicks(60)")


def _slow_end(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _share_shown(events: list[dict[str, Any]]) -> float:
    """Of the frames in which something moved. Chromium may report one frame twice."""
    shown, lost = set(), set()
    for event in events:
        report = event["args"].get("frame_reporter")
        if report and (report["has_compositor_animation"] or report["has_main_animation"]):
            if report["affects_smoothness"]:
                lost.add(report["frame_sequence"])
            elif "PRESENTED" in report["state"]:
                shown.add(report["frame_sequence"])
    return len(shown) / len(shown | lost)
