"""Dropping many balls at once."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import Bits, lanes

BALLS = 2**15
"""At a time. Larger arrays, made afresh, spend more time in page faults than in play."""


def drop(bits: Bits, balls: int, rows: int) -> NDArray[np.uint8]:
    """Each ball's slot. A bit of its lane is a bounce, and the ones go right."""
    bounces = lanes(bits, balls) if rows <= 16 else lanes(bits, 2 * balls).view("<u4")
    slots: NDArray[np.uint8] = np.bitwise_count(bounces & (2**rows - 1))
    return slots


@dataclass(frozen=True)
class BallPlayer:
    rows: int
    units: Mapping[int, int]
    """What each slot earns."""

    def play(self, bits: Bits, rounds: int) -> int:
        # Counting is the slow part, so two balls are counted at once: their slots are two bytes.
        pairs = np.zeros((self.rows + 1, 256), np.int64)
        for done in range(0, rounds // 2 * 2, BALLS):
            slots = drop(bits, min(BALLS, rounds // 2 * 2 - done), self.rows)
            pairs += np.bincount(slots.view(np.uint16), minlength=pairs.size).reshape(pairs.shape)
        balls = pairs.sum(axis=1) + pairs.sum(axis=0)[: self.rows + 1]
        balls[drop(bits, rounds % 2, self.rows)] += 1
        return sum(int(balls[slot]) * earned for slot, earned in self.units.items())
