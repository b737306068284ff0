"""Playing many keno rounds at once."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from plainodds.core.bits import LANES, Bits, lanes

URNS = 2**16
"""At a time: enough to hide Python's overhead, and few enough to stay in the cache."""


@dataclass(frozen=True, kw_only=True)
class UrnPlayer:
    """A round takes some balls from an urn, and its hits are the marked ones among them."""

    balls: int
    marked: int
    taken: int
    units: Mapping[int, int]
    """What each number of hits earns."""

    def play(self, bits: Bits, rounds: int) -> int:
        total = 0
        while rounds:
            for hits, count in enumerate(self.tally(bits, min(rounds, URNS))):
                total += count * self.units.get(hits, 0)
                rounds -= count
        return total

    def tally(self, bits: Bits, urns: int) -> list[int]:
        """By hits, the rounds that so many urns give.

        Each ball in an urn has an equal share of a lane's values, the marked balls first. An urn
        with a lane past the last share is not a round, which favours no ball.
        """
        marked_left = np.full(urns, self.marked, np.uint16)
        fair = np.ones(urns, np.bool_)
        # Arrays made afresh for each ball can spend more time in page faults than in play.
        edge, below = np.empty_like(marked_left), np.empty_like(fair)
        for balls in range(self.balls, self.balls - self.taken, -1):
            lane, share = lanes(bits, urns), (LANES - 1) // balls
            fair &= np.less(lane, balls * share, out=below)
            marked_left -= np.less(lane, np.multiply(marked_left, share, out=edge), out=below)
        left = range(self.marked, self.marked - self.taken - 1, -1)
        return [int(np.count_nonzero(fair & (marked_left == each))) for each in left]
