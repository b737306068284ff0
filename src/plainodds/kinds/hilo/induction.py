"""The best and the worst strategy of a short game, found backward from its last guess.

A position is worth the better, or the worse, of its prize and its open guesses. A guess is worth
the mean, over the 13 next ranks, of the positions that it wins. Worths are kept as whole numbers:
over the prizes' common denominator, and times 13 for each guess still to come.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from operator import gt, lt
from typing import NamedTuple

from plainodds.kinds.hilo.guesses import GUESSES, RANKS, winning_ranks
from plainodds.kinds.hilo.prices import Prices, Streak

MOST_STREAKS = 4_000
"""The search goes on from at most so many streaks, which keeps it well under a second."""


@dataclass(frozen=True)
class Extreme:
    rtp: Fraction
    guesses: dict[tuple[Streak, int], int]
    """By streak and rank. It banks wherever no guess beats that."""

    def choose(self, streak: Streak, rank: int) -> int | None:
        return self.guesses.get((streak, rank))


class Extremes(NamedTuple):
    worst: Extreme
    best: Extreme
    positions: int


def search(prices: Prices) -> Extremes | None:
    """The worst and the best strategy, or None if the game is too long to search."""
    reachable = list(prices.reachable(MOST_STREAKS))
    if len(reachable) < prices.guesses:
        return None
    streaks = [Streak(length, ways) for length, row in enumerate([[1], *reachable]) for ways in row]
    prizes = {streak: prices.paid(streak) for streak in reversed(streaks)}
    worst, best = (_extreme(prices, prizes, beats) for beats in (lt, gt))
    return Extremes(worst, best, len(streaks) * len(RANKS))


def _extreme(
    prices: Prices, prizes: dict[Streak, Fraction], beats: Callable[[int, int], bool]
) -> Extreme:
    """`prizes` has the longest streaks first, and none that the cap closes."""
    denominator = lcm(*(prize.denominator for prize in prizes.values()))
    winning = {
        (rank, guess): [turned - 1 for turned in winning_ranks(rank, guess)]
        for rank in RANKS
        for guess in GUESSES
    }
    worths: dict[Streak, Sequence[int]] = {}
    chosen: dict[tuple[Streak, int], int] = {}
    for streak, prize in prizes.items():
        banked = int(prize * denominator) * len(RANKS) ** (prices.guesses - streak.length)
        worths[streak] = by_rank = [banked] * len(RANKS)
        if not prices.goes_on(streak):
            continue
        for (rank, guess), places in winning.items():
            if after := worths.get(streak.after(rank, guess)):
                worth = sum([after[place] for place in places])
                must_guess = not streak.length and (streak, rank) not in chosen
                if must_guess or beats(worth, by_rank[rank - 1]):
                    by_rank[rank - 1], chosen[streak, rank] = worth, guess
    tickets = len(RANKS) ** (prices.guesses + 1)
    return Extreme(Fraction(sum(worths[Streak()]), denominator * tickets), chosen)
