"""Poker's proof beside a plain list of every draw, and the page's count of a hand's holds."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.measure import Result, command_cost, require_same, timings
from benchmarks.phone import phone
from plainodds import load_game, simulate
from plainodds.families.decisions.cards import DECK
from plainodds.kinds.poker.deals import distinct_deals, numbers_of, rising
from plainodds.kinds.poker.holds import HOLDS, places_of
from plainodds.kinds.poker.solver import Solver
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import chromium, serving
from tests.browser.player import Player

GAME = "draw-poker"
LISTED_DEALS = 3
FURTHER_MODES = 4
HANDS_IN_PAGE = 20
WARMING_HANDS = 3

# With odds off, nothing is counted until they are switched on. That click is what is timed.
SWITCH_ODDS = """() => {
  const odds = document.querySelector("[data-testid=odds]");
  const start = performance.now();
  odds.click();
  const time = performance.now() - start;
  if (!document.querySelector("[data-testid=advice]").textContent) throw Error("No advice.");
  odds.click();
  return time;
}"""


def run() -> Iterator[Result]:
    seconds, peak = command_cost("prove", GAME, repeats=3)
    yield Result("prove, one table, start-up included", seconds, "s", at_most=2)
    yield Result("  peak memory", peak, "MB", at_most=300)

    text = load_game(GAME).file_text
    mode = text[text.index("[[mode]]") :]
    others = [mode.replace("royal = 500", f"royal = {400 + n}") for n in range(FURTHER_MODES)]
    with TemporaryDirectory() as folder:
        file = Path(folder) / "modes.toml"
        file.write_text("\n".join([text, *others]), encoding="utf-8")
        longer, _ = command_cost("prove", file, repeats=3)
    further = (longer - median(seconds)) / FURTHER_MODES
    yield Result("  each further mode", further, "s", at_most=0.5)

    listing = _time_to_list_a_deal() * len(distinct_deals().weights)
    yield Result(f"every draw listed in NumPy, from {LISTED_DEALS} deals", listing, "s")
    yield Result("  against prove", listing / median(seconds), "x", at_least=100)

    game = load_game(GAME)
    (playing,) = timings(lambda: simulate(game, policy="best", rounds=10**7, workers=1), repeats=3)
    yield Result("simulate, best play, one thread", 10 / playing, "M/s")
    yield Result("32 holds in the page, slowed 4 times", _times_in_page(), "ms", at_most=50)


def _time_to_list_a_deal() -> float:
    """The list of the draws and the score of every hand are made beforehand, and are not timed."""
    solver, deals = Solver(load_game(GAME).spec.tables[1]), distinct_deals().cards
    units = np.zeros(max(solver.table.units) + 1, np.int64)
    units[list(solver.table.units)] = list(solver.table.units.values())
    prizes = units[solver.hand_scores]
    draws = [np.array(list(combinations(range(DECK - 5), size)), np.uint8).T for size in range(6)]
    hands = deals[:, :: deals.shape[1] // LISTED_DEALS + 1].T.tolist()

    def values(hand: list[int]) -> list[Fraction]:
        deck, found = np.setdiff1d(range(DECK), hand).astype(np.uint8), []
        for places in map(places_of, range(HOLDS)):
            drawn = deck[draws[5 - len(places)]]
            held = [np.full(drawn.shape[1], hand[place], np.uint8) for place in places]
            paid = prizes[numbers_of(rising([*held, *drawn]))]
            found.append(Fraction(int(paid.sum()), len(paid)) * solver.table.unit)
        return found

    for hand in hands:
        require_same(solver.values(hand), values(hand), "a list of every draw")
    (seconds,) = timings(lambda: list(map(values, hands)), repeats=3)
    return float(median(seconds)) / len(hands)


def _times_in_page() -> list[float]:
    times = []
    with (
        chromium() as browser,
        serving(render_site([GAME], SiteConfig())) as url,
        phone(browser, url, slowed=True) as (page, _),
    ):
        page.goto(f"bn/{GAME}/")
        player = Player(page, GAME).ready()
        for _hand in range(WARMING_HANDS + HANDS_IN_PAGE):
            player.start()
            times.append(page.evaluate(SWITCH_ODDS))
            player.press("draw")
    return times[WARMING_HANDS:]
