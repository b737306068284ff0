"""One round's ticket, from the generator that the caller hands in."""

from __future__ import annotations

import reprlib
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from plainodds.errors import InputError

if TYPE_CHECKING:
    from numpy.random import Generator

Rng: TypeAlias = "Random | Generator"


def random_below(limit: int, rng: Rng) -> int:
    """A whole number from 0 to `limit` - 1, each equally likely, however large `limit` is."""
    if isinstance(rng, Random):
        return rng.randrange(limit)
    if not hasattr(rng, "bit_generator"):
        raise InputError(
            f"Give random.Random() or numpy.random.default_rng() as rng, not {reprlib.repr(rng)}."
        )
    bits = (limit - 1).bit_length()
    while True:
        number = int.from_bytes(rng.bytes(bits // 8 + 1)) & ((1 << bits) - 1)
        if number < limit:
            return number


def fixed_sample(tickets: int, size: int = 64) -> list[int]:
    """The first ticket, the last, and some between. A proof really plays these, whatever else it
    only counts."""
    rng = Random(tickets)
    return sorted({0, tickets - 1, *(random_below(tickets, rng) for _ in range(size - 2))})
