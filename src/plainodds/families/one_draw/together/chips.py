"""Which sums of coins a table's chips can make."""

from functools import lru_cache
from math import gcd

MOST_SEARCHED = 2**24
"""Sums are searched up to so many times the chips' common divisor. A larger one is let pass."""


def can_make(chips: tuple[int, ...], coins: int) -> bool:
    """Whether one or more chips add up to so many coins. Each may be laid any number of times."""
    unit = gcd(*chips)
    if coins < min(chips) or coins % unit:
        return False
    sums = _sums(tuple(chip // unit for chip in chips))
    byte, bit = divmod(coins // unit, 8)
    return byte >= len(sums) or bool(sums[byte] >> bit & 1)


@lru_cache(maxsize=4)
def _sums(chips: tuple[int, ...]) -> bytes:
    """A bit for each number from 0, which is set if it is a sum of chips.

    The chips have no common divisor, so by Schur's bound every number from the smallest times the
    largest is a sum.
    """
    size = min(min(chips) * max(chips), MOST_SEARCHED) // 8 + 1
    sums, within = 1, (1 << 8 * size) - 1
    for chip in chips:
        # Any pile of one chip is made of piles of 1, 2, 4 and so on.
        pile = chip
        while pile < 8 * size:
            sums = (sums | sums << pile) & within
            pile *= 2
    return sums.to_bytes(size, "little")
