"""Card games: the time to prove them, and sampling beside two plain ways to deal in NumPy."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.measure import Result, command_cost, require_same, timings
from plainodds import load_game, prove, simulate

Cards = NDArray[Any]
"""A row for each round. A card is a number below the size of the shoe."""

EXAMPLES = Path(__file__).parents[1] / "examples"
PAIR_PLUS = EXAMPLES / "pair-plus.toml"
BACCARAT = EXAMPLES / "baccarat.toml"
FLUSH = """
kind = "cards"
cards.deal = 4
[[mode]]
score = "suits == 1"
pays = [0, 10]
"""
POKER = """
kind = "cards"
cards.deal = 5
[[mode]]
score = '''8 if straight and suits == 1 else 7 if alike == 4 else 6 if different == 2 else
  5 if suits == 1 else 4 if straight else 3 if alike == 3 else 5 - different'''
pays = [0, 1, 4, 8, 20, 30, 40, 200, 1000]
"""
POINTS = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0])
BANKER_DRAWS_TO = np.array([3, 3, 4, 4, 5, 5, 6, 6, 2, 3])
"""By the points of Player's third card, the highest total on which Banker draws."""
ROUNDS = 2**24
BATCH = 2**14
"""NumPy plays so many rounds at a time, where it is at its fastest."""

rng = np.random.default_rng(1)


def run() -> Iterator[Result]:
    (seconds,) = timings(lambda: prove(load_game(PAIR_PLUS)), repeats=5)
    yield Result("Pair Plus, read and proved", seconds, "s", at_most=1)
    with TemporaryDirectory() as folder:
        poker = Path(folder) / "poker.toml"
        poker.write_text(POKER, encoding="utf-8")
        for name, path in (("five-card hands", poker), ("baccarat", BACCARAT)):
            seconds, megabytes = command_cost("prove", path, repeats=3)
            yield Result(f"plainodds prove, {name}", seconds, "s", at_most=10)
            yield Result("  peak memory", megabytes, "MB", at_most=500)
    yield from _sampling("Dragon Tiger", "dragon-tiger", _dragon, size=416, deal=2)
    yield from _sampling("Pair Plus", PAIR_PLUS, _pair_plus, size=52, deal=3)
    # These have too many tickets to list, so every round is dealt card by card.
    yield from _sampling("Four-card flush", FLUSH, _flush, size=52, deal=4)
    yield from _sampling("Five-card hands", POKER, _poker, size=52, deal=5)
    yield from _sampling("Baccarat", BACCARAT, _player, size=416, deal=6)


def _dragon(cards: Cards) -> NDArray[np.float64]:
    dragon, tiger = (cards % 13).T
    return np.array([0, 0.5, 2])[np.sign(dragon - tiger) + 1]


def _pair_plus(cards: Cards) -> NDArray[np.float64]:
    (low, middle, high), suits = np.sort(cards % 13).T, (cards // 13).T
    pair = (low == middle) | (middle == high)
    flush = (suits[0] == suits[1]) & (suits[1] == suits[2])
    straight = ~pair & ((high - low == 2) | ((low == 0) & (middle == 11)))
    return np.select([straight & flush, low == high, straight, flush, pair], [41.0, 31, 7, 5, 2])


def _flush(cards: Cards) -> NDArray[np.float64]:
    first, *others = (cards // 13).T
    return np.where(np.all([suit == first for suit in others], axis=0), 10.0, 0.0)


def _poker(cards: Cards) -> NDArray[np.float64]:
    ranks = np.sort(cards % 13).T
    pairs = (ranks[1:] == ranks[:-1]).sum(axis=0)
    three, four = ((ranks[gap:] == ranks[:-gap]).any(axis=0) for gap in (2, 3))
    flush = _flush(cards) > 0
    straight = (pairs == 0) & ((ranks[4] - ranks[0] == 4) | ((ranks[0] == 0) & (ranks[1] == 9)))
    hands = [straight & flush, four, pairs == 3, flush, straight, three, pairs == 2, pairs == 1]
    return np.select(hands, [1000.0, 200, 40, 30, 20, 8, 4, 1])


def _player(cards: Cards) -> NDArray[np.float64]:
    """Baccarat's bet on Player."""
    points = POINTS[cards % 13].T
    player, banker, third = (points[0] + points[1]) % 10, (points[2] + points[3]) % 10, points[4]
    natural = (player > 7) | (banker > 7)
    player_draws = ~natural & (player < 6)
    banker_draws = ~natural & (banker <= np.where(player_draws, BANKER_DRAWS_TO[third], 5))
    player, banker = (player + third * player_draws) % 10, (banker + points[5] * banker_draws) % 10
    return np.array([0.0, 1, 2])[np.sign(player - banker) + 1]


def _shuffled(size: int, deal: int) -> Cards:
    return rng.permuted(np.tile(np.arange(size), (BATCH, 1)), axis=1)[:, :deal]


def _without_repeats(size: int, deal: int) -> Cards:
    """A round that drew a card twice is dropped, and still counted as played."""
    cards = rng.integers(size, size=(deal, BATCH))
    differ = [cards[one] != cards[other] for one in range(deal) for other in range(one)]
    return cards.compress(np.all(differ, axis=0), axis=1).T


def _sampling(
    name: str, source: str | Path, pays: Callable[[Cards], Any], size: int, deal: int
) -> Iterator[Result]:
    game, few = load_game(source), ROUNDS // 128

    def with_numpy(dealing: Callable[[int, int], Cards], rounds: int) -> float:
        return float(np.mean([pays(dealing(size, deal)).mean() for _ in range(rounds // BATCH)]))

    def with_plainodds() -> float:
        return simulate(game, mode=1, rounds=ROUNDS, seed=1, workers=1).runs[0].measured_rtp

    shuffling = partial(with_numpy, _shuffled, few)
    drawing = partial(with_numpy, _without_repeats, ROUNDS)
    for peer in (shuffling, drawing):
        require_same(round(with_plainodds() - peer(), 1), 0, "NumPy")
    ours, shuffled, drawn = timings(with_plainodds, shuffling, drawing, repeats=5)
    yield Result(f"{name}, one thread", ROUNDS / ours / 1e6, "M/s")
    yield Result("NumPy, a shuffle for each round", few / shuffled / 1e6, "M/s")
    yield Result("  against it", ROUNDS / ours / (few / shuffled), "x", at_least=3)
    yield Result("NumPy, integers with repeats dropped", ROUNDS / drawn / 1e6, "M/s")
    yield Result("  against it", drawn / ours, "x", at_least=3)
