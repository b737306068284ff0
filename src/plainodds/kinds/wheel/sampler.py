"""Spinning a wheel that has too many tickets to list, many times at once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import Bits, below
from plainodds.core.sampler import BLOCK


@dataclass(frozen=True)
class RimPlayer:
    """Draws a ticket for each round, and looks for its segment."""

    ends: NDArray[np.uint64]
    earnings: NDArray[np.int64]

    def play(self, bits: Bits, rounds: int) -> int:
        total = 0
        while rounds:
            tickets = below(bits, min(rounds, BLOCK), int(self.ends[-1]))
            total += int(self.earnings.take(self.ends.searchsorted(tickets, "right")).sum())
            rounds -= len(tickets)
        return total
