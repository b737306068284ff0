"""A whole strategy as a table, and the exact chance of each prize that it can bank."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from plainodds.core.distribution import Distribution, Table
from plainodds.kinds.hilo.guesses import RANKS, winning_ranks
from plainodds.kinds.hilo.prices import Prices, Streak

Strategy = Callable[[Streak, int], int | None]
"""From the streak and the rank on show to an open guess, or to None for banking."""


@dataclass(frozen=True)
class GuessPlan:
    guesses: dict[Streak, dict[int, int]]
    """By each streak that it can reach, shortest first, and by rank. It banks on any other rank."""
    prizes: dict[Streak, Fraction]

    @classmethod
    def of(cls, prices: Prices, strategy: Strategy) -> Self:
        guesses: dict[Streak, dict[int, int]] = {}
        streaks = {Streak()}
        while streaks:
            longer = set()
            for streak in sorted(streaks):
                chosen = {rank: strategy(streak, rank) for rank in RANKS}
                guesses[streak] = {rank: each for rank, each in chosen.items() if each is not None}
                longer |= {streak.after(*move) for move in guesses[streak].items()}
            streaks = longer
        return cls(guesses, {streak: prices.paid(streak) for streak in guesses})

    @property
    def cards(self) -> int:
        """The most that it turns up."""
        return max(self.guesses).length + 1

    def distribution(self) -> Table:
        """Suits decide nothing, so a ticket here is a rank for each of its cards."""
        tickets, cards = len(RANKS) ** self.cards, self.cards
        arriving: defaultdict[Streak, Counter[int]] = defaultdict(Counter)
        arriving[Streak()].update(RANKS)
        banked = []
        for streak, guesses in self.guesses.items():
            unseen = len(RANKS) ** (cards - 1 - streak.length)
            for rank, ways in arriving.pop(streak, Counter()).items():
                if rank not in guesses:
                    banked.append((self.prizes[streak], ways * unseen))
                    continue
                after = arriving[streak.after(rank, guesses[rank])]
                for turned in winning_ranks(rank, guesses[rank]):
                    after[turned] += ways
        return Distribution.of([(Fraction(0), tickets - sum(ways for _, ways in banked)), *banked])
