"""Playing many keno rounds at once."""

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import LANES, Bits, lanes

URNS = 2**14
"""At a time, so that all their arrays stay in the cache."""


def draw_hits(bits: Bits, rounds: int, numbers: int, marked: int, taken: int) -> NDArray[np.uint16]:
    """For at most `rounds` urns of `numbers` balls, the marked ones among the first `taken`.

    Each ball in an urn has an equal share of a lane's values, the marked balls first. A round with
    a lane past the last share is dropped whole, which favours no ball.
    """
    rounds = min(rounds, URNS)
    marked_left = np.full(rounds, marked, np.uint16)
    fair = np.ones(rounds, np.bool_)
    for balls in range(numbers, numbers - taken, -1):
        lane, share = lanes(bits, rounds), (LANES - 1) // balls
        fair &= lane < balls * share
        marked_left -= lane < marked_left * share
    return marked - marked_left[fair]
