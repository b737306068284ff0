"""`simulate` beside the usual NumPy one-liner, and beside bare random numbers."""

from collections.abc import Iterator
from functools import partial
from statistics import median

import numpy as np

from benchmarks.measure import EXAMPLES, Result, command_cost, require_same, timings
from plainodds import load_game, simulate

ROUNDS = 2**27
GENERATORS = [np.random.SFC64, np.random.PCG64DXSM, np.random.PCG64]


def run() -> Iterator[Result]:
    mines, words = load_game("no-three"), load_game("lyndon-fold")
    path = mines.paths[-1]
    end = mines.follow(5, path)
    payouts = np.zeros(end.boards)
    payouts[: end.boards_left] = float(end.multiplier)
    rng = np.random.default_rng(1)

    def one_liner() -> None:
        # A million at a time, where it is at its fastest.
        for _ in range(ROUNDS // 2**20):
            payouts[rng.choice(len(payouts), 2**20)].mean()

    def bare_numbers(bits: np.random.BitGenerator) -> None:
        for _ in range(ROUNDS // 2**18):
            bits.random_raw(2**16).view(np.uint16)

    play = partial(simulate, rounds=ROUNDS, seed=1)
    one, two, scattered, word, choice, *bare = (
        ROUNDS / seconds / 1e6
        for seconds in timings(
            partial(play, mines, mode=5, path=path, workers=1),
            partial(play, mines, mode=5, path=path, workers=2),
            partial(play, mines, mode=5, path=[15, 14], workers=1),
            partial(play, words, mode=3, workers=1),
            one_liner,
            *(partial(bare_numbers, generator(1)) for generator in GENERATORS),
            repeats=15,
        )
    )
    fastest = max(bare, key=median)
    yield Result("NumPy, payouts[rng.choice(n, rounds)].mean()", choice, "M/s")
    yield Result("NumPy, bare 16-bit numbers, fastest generator", fastest, "M/s")
    for name, rate in (
        ("no-three", one),
        ("no-three, scattered wins", scattered),
        ("lyndon-fold", word),
    ):
        yield Result(f"{name}, one thread", rate, "M/s")
        yield Result("  against the one-liner", rate / choice, "x", at_least=3)
        yield Result("  against bare numbers", 100 * rate / fastest, "%")
    yield Result("no-three, two threads against one", two / one, "x")

    yield from _large_board()

    _, peak = command_cost(
        "simulate", "no-three", "--mode=5", "--path=0", "--rounds=1e10", repeats=1
    )
    yield Result("peak memory at 10^10 rounds", peak, "MB", at_most=200)


def _large_board() -> Iterator[Result]:
    """The worst case: opening only the last cell makes every round walk all 64 layers."""
    game, rounds, mines = load_game(EXAMPLES / "big-no-three.toml"), 2**20, 10
    rng = np.random.default_rng(1)

    def from_the_diagram() -> float:
        (run,) = simulate(game, mode=mines, path=[63], rounds=rounds, seed=1, workers=1).runs
        return run.measured_rtp / float(game.follow(mines, [63]).multiplier)

    def by_rejection() -> float:
        kept = safe = 0
        cells = np.tile(np.arange(64) < mines, (2**13, 1))
        while kept < rounds:
            boards = rng.permuted(cells, axis=1).view(np.uint8).reshape(-1, 8, 8)
            pairs = boards[:, 1:] + boards[:, :-1]
            valid = (pairs[:, :, 1:] + pairs[:, :, :-1] != 3).all(axis=(1, 2))
            kept += int(valid.sum())
            safe += int((boards[valid, 7, 7] == 0).sum())
        return safe / kept

    # The gap between two such samples has a standard error of 0.0005.
    require_same(round(from_the_diagram() - by_rejection(), 2), 0, "NumPy")
    ours, theirs = (
        rounds / seconds / 1e6 for seconds in timings(from_the_diagram, by_rejection, repeats=5)
    )
    yield Result("NumPy, 8x8 boards by rejection", theirs, "M/s")
    yield Result("8x8 from the diagram, one thread", ours, "M/s")
    yield Result("  against rejection", ours / theirs, "x", at_least=3)
