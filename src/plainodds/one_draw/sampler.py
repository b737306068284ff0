"""Playing many one-draw rounds at once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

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
class BlockPlayer:
    """For a kind that plays rounds its own way, a block at a time."""

    play_block: Callable[[Bits, int], NDArray[Any]]
    """Plays at most so many rounds, and gives each one's place in `earnings`."""
    earnings: NDArray[np.int64]

    def play(self, bits: Bits, rounds: int) -> int:
        total = 0
        while rounds:
            places = self.play_block(bits, min(rounds, BLOCK))
            total += int(self.earnings.take(places).sum())
            rounds -= len(places)
        return total


def ticket_player(scores: NDArray[np.int64], units: Mapping[int, int]) -> Player:
    """Draws a ticket for each round, given the score of every ticket."""
    earnings = np.array(list(units.values()), np.int64)[np.searchsorted(list(units), scores)]
    if len(scores) > LANES:
        return BlockPlayer(partial(below, limit=len(scores)), earnings)
    return PairPlayer.of(earnings) if len(scores) ** 2 <= LANES else ListPlayer.of(earnings)
