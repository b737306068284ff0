"""Playing many rounds at once. Each round draws its own ticket, and earns what that ticket pays.

Earnings are summed as whole numbers of a unit, so the order of the sum cannot change it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol, Self, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import LANES, Bits, lanes

# A chunk has its own random stream, so changing these sizes changes what a seed gives.
QUICK_CHUNK = 2**24
SLOW_CHUNK = 2**18
MILLION = 10**6
BLOCK = 2**17
"""Rounds at a time: enough to hide Python's overhead, and few enough to stay in the cache."""


class Player(Protocol):
    def play(self, bits: Bits, rounds: int) -> int:
        """The units that so many rounds earn."""


@runtime_checkable
class RoundPlayer(Player, Protocol):
    """A player that tells each round apart, as a distribution with no table needs. Its unit goes
    into the stake a whole number of times."""

    def play_each(self, bits: Bits, rounds: int) -> NDArray[np.int64]:
        """The units of each of so many rounds."""


@dataclass(frozen=True, kw_only=True)
class Sampler:
    """How one policy is sampled."""

    make_player: Callable[[], Player]
    """Called where the rounds are played, which may be another machine."""
    unit: Fraction = Fraction(1)
    """The multiplier that a player's count of 1 stands for."""
    chunk: int = QUICK_CHUNK
    lookups: int = 1
    """What a round costs, roughly."""
    wanted_rounds: int = MILLION
    """The size of a default sample, if time allows (E4)."""
    counts_wins: bool = False
    """Whether a round earns one unit or nothing, so that the units are the rounds won."""
    plays_sittings: bool = False
    """Whether its `RoundPlayer` plays the sampled sittings of `risk`, though there is a table."""


@dataclass(frozen=True)
class ListPlayer:
    """Draws from a list of what every ticket earns. It holds at most `LANES` tickets."""

    earnings: NDArray[Any]
    """By lane. The list is repeated as often as it fits whole, and the rest earns nothing."""
    accepted: int
    """Lanes from here up would favour the first tickets, so they are not rounds."""

    @classmethod
    def of(cls, earnings: NDArray[Any]) -> Self:
        copies, spare = divmod(LANES, len(earnings))
        return cls(np.pad(np.tile(earnings, copies), (0, spare)), LANES - spare)

    def play(self, bits: Bits, rounds: int) -> int:
        add_up: Any = np.count_nonzero if self.earnings.dtype == np.bool_ else np.sum
        # Arrays made afresh for each block can spend more time in page faults than in play.
        places, earned = np.empty(BLOCK, np.intp), np.empty(BLOCK, self.earnings.dtype)
        total = 0
        while rounds:
            size = min(rounds, BLOCK)
            places[:size] = drawn = lanes(bits, size)
            # Every lane is in range, and the default mode would copy `out`.
            total += int(add_up(self.earnings.take(places[:size], out=earned[:size], mode="wrap")))
            rounds -= int(np.count_nonzero(drawn <= self.accepted - 1))
        return total
