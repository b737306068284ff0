"""One-draw games: a formula's exact odds beside icepool, and sampling beside NumPy's own draws."""

from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import icepool
import numpy as np
from numpy.typing import NDArray

from benchmarks.measure import Result, require_same, timings
from plainodds import load_game, simulate

DICE = 7
ROUNDS = 2**24
BATCH = 2**20
"""NumPy plays about a million rounds at a time, where it is at its fastest."""

PRICE = "power = 2\n[payout]\nrtp = 0.96\n"
RISES = f'kind = "dice"\n[dice]\ncount = {DICE}\nfaces = 6\n[[mode]]\nscore = "rises"\n{PRICE}'
PLINKO = f'kind = "plinko"\n[[mode]]\nrows = 16\n{PRICE}'
KENO = f'kind = "keno"\n[keno]\nnumbers = 80\ndrawn = 20\n[[mode]]\npicks = 10\n{PRICE}'


def run() -> Iterator[Result]:
    rng = np.random.default_rng(1)
    yield from _rises()
    yield from _sampling("16-row Plinko", PLINKO, partial(rng.binomial, 16, 0.5), at_least=10)
    yield from _sampling("10-pick keno", KENO, partial(rng.hypergeometric, 20, 60, 10), at_least=3)


def _rises() -> Iterator[Result]:
    def with_icepool() -> dict[int, int]:
        rises = icepool.map(lambda *x: sum(a < b for a, b in pairwise(x)), *[icepool.d6] * DICE)
        return dict(rises.items())

    with TemporaryDirectory() as folder:
        path = Path(folder) / "rises.toml"
        path.write_text(RISES, encoding="utf-8")

        def with_plainodds() -> dict[int, int]:
            return {outcome.score: outcome.ways for outcome in load_game(path).outcomes(1)}

        require_same(with_plainodds(), with_icepool(), "icepool")
        ours, theirs = timings(with_plainodds, with_icepool, repeats=5)
    yield Result(f"icepool {version('icepool')}, rises on {DICE} dice", theirs * 1000, "ms")
    yield Result("plainodds, from the game file", ours * 1000, "ms")
    yield Result("  against icepool", theirs / ours, "x", at_least=50)


def _sampling(
    name: str, text: str, scores: "partial[NDArray[np.int64]]", at_least: int
) -> Iterator[Result]:
    game = load_game(text)
    payouts = np.array([float(outcome.multiplier) for outcome in game.outcomes(1)])

    def with_numpy() -> float:
        return float(np.mean([payouts[scores(BATCH)].mean() for _ in range(ROUNDS // BATCH)]))

    def with_plainodds() -> float:
        return simulate(game, rounds=ROUNDS, seed=1, workers=1).runs[0].measured_rtp

    require_same(round(with_plainodds(), 2), round(with_numpy(), 2), "NumPy")
    ours, theirs = (ROUNDS / each / 1e6 for each in timings(with_plainodds, with_numpy))
    yield Result(f"NumPy, {scores.func.__name__} and a look-up", theirs, "M/s")
    yield Result(f"{name}, one thread", ours, "M/s")
    yield Result("  against NumPy", ours / theirs, "x", at_least=at_least)
