"""Random bits that a seed repeats on any machine.

NumPy promises that a bit generator's raw stream never changes for a seed. It makes no such promise
for `Generator`'s methods, so none of them is used.
"""

import hashlib
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

LANES = 2**16
"""How many values a 16-bit lane has."""


class Bits(Protocol):
    def random_raw(self, size: int, /) -> NDArray[np.uint64]: ...


def stream(seed: int, identity: str, chunk: int) -> Bits:
    """A stream of its own for each chunk of each identity, whatever else is sampled beside it."""
    # SeedSequence joins its keys end to end, so each has a fixed width of 32 bits.
    key = np.frombuffer(hashlib.sha256(identity.encode()).digest(), "<u4", count=4).tolist()
    return np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(*key, chunk)))


def lanes(bits: Bits, count: int) -> NDArray[np.uint16]:
    """`count` 16-bit numbers, cut from raw 64-bit words, low end first on any machine."""
    words = bits.random_raw((count + 3) // 4).astype("<u8", copy=False)
    return words.view("<u2")[:count]


def below(bits: Bits, count: int, limit: int) -> NDArray[np.uint64]:
    """At most `count` uniform numbers below `limit`. Those past it are dropped, never folded in."""
    numbers = bits.random_raw(count) & np.uint64(2 ** (limit - 1).bit_length() - 1)
    return numbers.compress(numbers < limit)
