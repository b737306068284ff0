"""Slots: the count beside a NumPy listing of every window, and sampling beside plain Python."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from math import prod
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.measure import Result, command_cost, require_same, timings
from plainodds import design, load_game, simulate

ATKINS = Path(__file__).parent.parent / "tests/kinds/slot/published/atkins-diet.toml"
TABLES = tomllib.loads(ATKINS.read_text(encoding="utf-8"))
SLOT = TABLES["slot"]
STRIPS = [strip.split() for strip in SLOT["reels"]]
LINES = [[int(row) - 1 for row in line] for line in SLOT["lines"]]
(WILD,), SCATTER = SLOT["wilds"], SLOT["scatter"]
PAYS = {name: [pays.get(str(n), 0) for n in range(6)] for name, pays in SLOT["pays"].items()}
SCATTER_PAYS = [SCATTER["pays"].get(str(count), 0) * len(LINES) for count in range(16)]
SCATTER_SPINS = [SCATTER["spins"].get(str(count), 0) for count in range(16)]
ROUNDS, PYTHON_ROUNDS = 2**21, 2**15


def run() -> Iterator[Result]:
    yield from _counting()
    yield Result("prove Atkins Diet", command_cost("prove", ATKINS)[0], "s", at_most=2)
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "long.toml").write_text(_with_stops(100), encoding="utf-8")
        seconds, peak = command_cost("prove", file, repeats=3)
    yield Result("prove 20 lines on 100^5 stops", seconds, "s", at_most=5)
    yield Result("  peak memory", peak, "MB", at_most=400)
    (seconds,) = timings(lambda: design(ATKINS, "0.94", hit="0.4"), repeats=3)
    yield Result("design Atkins Diet to a return and hit rate", seconds, "s", at_most=5)
    yield from _sampling()


def _counting() -> Iterator[Result]:
    symbols = sorted(set(STRIPS[0]))
    every_line = np.ndindex(*[len(symbols)] * len(STRIPS))
    prizes = np.array([_line_prize([symbols[each] for each in line]) for line in every_line])
    rings = [np.array([symbols.index(each) for each in strip]) for strip in STRIPS]

    def with_numpy() -> dict[int, int]:
        return _list_every_window(rings, prizes, symbols.index(SCATTER["symbol"]))

    def with_plainodds() -> dict[int, int]:
        game: Any = load_game(ATKINS)
        ways: Counter[int] = Counter()
        for (units, _), count in game.figures(1).paid.ways.items():
            ways[units] += count
        return dict(ways)

    require_same(with_plainodds(), with_numpy(), "the listing")
    ours, theirs = timings(with_plainodds, with_numpy, repeats=3)
    yield Result("NumPy, every window of Atkins Diet", theirs * 1000, "ms")
    yield Result("plainodds, from the game file", ours * 1000, "ms")
    yield Result("  against NumPy", theirs / ours, "x", at_least=20)


def _list_every_window(
    rings: list[NDArray[np.int64]], prizes: NDArray[np.int64], scatter: int
) -> dict[int, int]:
    """Each line of each window is looked up in a table, a million windows at a time."""
    width, grid = max(map(max, rings)) + 1, np.ix_(*(np.arange(len(ring)) for ring in rings[1:]))
    rows = [np.array([np.roll(ring, -row) for row in range(SLOT["rows"])]) for ring in rings]
    ways = np.zeros(len(LINES) * prizes.max() + max(SCATTER_PAYS) + 1, np.int64)
    for first in range(len(rings[0])):
        stops = (np.array(first), *grid)
        shown = [reel[:, at] for reel, at in zip(rows, stops, strict=True)]
        paid = np.take(SCATTER_PAYS, sum((each == scatter).sum(axis=0) for each in shown))
        for line in LINES:
            place = 0
            for each, row in zip(shown, line, strict=True):
                place = place * width + each[row]
            paid += prizes.take(place)
        ways += np.bincount(paid.ravel(), minlength=len(ways))
    require_same(ways.sum(), prod(map(len, rings)), "the listing")
    return {int(units): int(ways[units]) for units in ways.nonzero()[0]}


def _sampling() -> Iterator[Result]:
    game = load_game(ATKINS)

    def with_python() -> float:
        rng = Random(1)
        return sum(_round(rng) for _ in range(PYTHON_ROUNDS)) / PYTHON_ROUNDS / len(LINES)

    def with_plainodds() -> float:
        return simulate(game, rounds=ROUNDS, seed=1, workers=1).runs[0].measured_rtp

    # The smaller sample has a standard error of 0.024.
    require_same(abs(with_plainodds() - with_python()) < 0.1, True, "plain Python")
    ours, theirs = timings(with_plainodds, with_python, repeats=5)
    yield Result("plain Python, whole rounds", PYTHON_ROUNDS / theirs / 1e6, "M/s")
    yield Result("plainodds, one thread", ROUNDS / ours / 1e6, "M/s")
    ratio = (ROUNDS / ours) / (PYTHON_ROUNDS / theirs)
    yield Result("  against plain Python", ratio, "x", at_least=50)


def _round(rng: Random) -> int:
    total, left, times = 0, 1, 1
    while left:
        window = []
        for strip in STRIPS:
            stop = rng.randrange(len(strip))
            window.append([strip[(stop + row) % len(strip)] for row in range(3)])
        scatters = sum(shown.count(SCATTER["symbol"]) for shown in window)
        lines = ([window[reel][row] for reel, row in enumerate(line)] for line in LINES)
        total += times * (SCATTER_PAYS[scatters] + sum(map(_line_prize, lines)))
        left, times = left + SCATTER_SPINS[scatters] - 1, SLOT["free"]["times"]
    return total


def _line_prize(cells: list[str]) -> int:
    wilds = 0
    while wilds < len(cells) and cells[wilds] == WILD:
        wilds += 1
    best: int = PAYS[WILD][wilds]
    if wilds < len(cells) and (symbol := cells[wilds]) in PAYS:
        length = wilds + 1
        while length < len(cells) and cells[length] in (symbol, WILD):
            length += 1
        best = max(best, PAYS[symbol][length])
    return best


def _with_stops(stops: int) -> str:
    """The same rules on longer strips. They are shuffled, so few of their columns are alike."""
    rng = Random(1)
    reels = [" ".join(rng.sample((strip * stops)[:stops], stops)) for strip in STRIPS]
    return load_game(TABLES | {"slot": SLOT | {"reels": reels}}).file_text
