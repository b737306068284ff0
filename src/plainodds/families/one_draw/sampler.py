"""Playing many one-draw rounds at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import LANES, Bits, below
from plainodds.core.sampler import BLOCK, ListPlayer, Player

UNITS = 2**40
"""Units in a mode's top prize: far finer than any sample's error, and a block fits int64."""


@dataclass(frozen=True)
class PairPlayer:
    """Where a lane holds two tickets, one look-up plays them both."""

    pairs: ListPlayer
    single: ListPlayer

    @classmethod
    def of(cls, earnings: NDArray[np.int64]) -> Self:
        both = np.add.outer(earnings, earnings).ravel()
        return cls(ListPlayer.of(both), ListPlayer.of(earnings))

    def play(self, bits: Bits, rounds: int) -> int:
        return self.pairs.play(bits, rounds // 2) + self.single.play(bits, rounds % 2)


@dataclass(frozen=True)
class LongListPlayer:
    """For more tickets than a lane has values."""

    earnings: NDArray[np.int64]

    def play(self, bits: Bits, rounds: int) -> int:
        total = 0
        while rounds:
            tickets = below(bits, min(rounds, BLOCK), len(self.earnings))
            total += int(self.earnings.take(tickets).sum())
            rounds -= len(tickets)
        return total


def ticket_player(scores: NDArray[np.int64], units: Mapping[int, int]) -> Player:
    """Draws a ticket for each round, given the score of every ticket."""
    return earnings_player(ticket_earnings(scores, units))


def ticket_earnings(scores: NDArray[np.int64], units: Mapping[int, int]) -> NDArray[np.int64]:
    """`units` is what each score earns, by rising score."""
    return np.array(list(units.values()), np.int64)[np.searchsorted(list(units), scores)]


def earnings_player(earnings: NDArray[np.int64]) -> Player:
    """Draws a ticket for each round, given what every ticket earns."""
    if len(earnings) > LANES:
        return LongListPlayer(earnings)
    return PairPlayer.of(earnings) if len(earnings) ** 2 <= LANES else ListPlayer.of(earnings)
