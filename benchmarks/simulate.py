"""`simulate` beside the usual NumPy one-liner, and beside bare random numbers."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.measure import EXAMPLES, Result, best_seconds, command_cost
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
        for seconds in best_seconds(
            partial(play, mines, mode=5, path=path, workers=1),
            partial(play, mines, mode=5, path=path, workers=2),
            partial(play, mines, mode=5, path=[15, 14], workers=1),
            partial(play, words, mode=3, workers=1),
            one_liner,
            *(partial(bare_numbers, generator(1)) for generator in GENERATORS),
            repeats=15,
        )
    )
    yield Result("NumPy, payouts[rng.choice(n, rounds)].mean()", choice, "M/s")
    yield Result("NumPy, bare 16-bit numbers, fastest generator", max(bare), "M/s")
    for name, rate in (
        ("no-three", one),
        ("no-three, scattered wins", scattered),
        ("lyndon-fold", word),
    ):
        yield Result(f"{name}, one thread", rate, "M/s")
        yield Result("  against the one-liner", rate / choice, "x", at_least=3)
        yield Result("  against bare numbers", 100 * rate / max(bare), "%")
    yield Result("no-three, two threads against one", two / one, "x")

    # The worst case: opening only the last cell makes every round walk all 64 layers.
    big, rounds = load_game(EXAMPLES / "big-no-three.toml"), 4_000_000
    last_cell = partial(simulate, big, mode=10, path=[63], rounds=rounds, seed=1, workers=1)
    (seconds,) = best_seconds(last_cell, repeats=5)
    yield Result("8x8 from the diagram, one thread", rounds / seconds / 1e6, "M/s", at_least=4)

    _, peak = command_cost(
        "simulate", "no-three", "--mode=5", "--path=0", "--rounds=1e10", repeats=1
    )
    yield Result("peak memory at 10^10 rounds", peak, "MB", at_most=200)
