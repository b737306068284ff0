"""A set of bets: coins on some spots of the table."""

import reprlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from plainodds.core.file import MAX_COINS
from plainodds.errors import InputError
from plainodds.families.one_draw.picks import Pick

MAX_SPOTS = 250


class Spot(NamedTuple):
    """Where a chip can lie."""

    mode: int
    pick: Pick


Bets = Mapping[Spot, int]
"""The coins on each spot that has any, in the order of the modes and picks."""


@dataclass(frozen=True)
class Bet:
    """One of a set, as it would be by itself."""

    mode: int
    pick: Pick | None
    label: str
    coins: int
    rtp: Fraction


def typed_bets(given: object) -> Iterator[tuple[str, int]]:
    """Each bet's spot, as it was typed, and its coins."""
    if isinstance(given, Mapping):
        texts = [f"{spot}={coins}" for spot, coins in given.items()]
    elif isinstance(given, Iterable) and not isinstance(given, str):
        texts = list(map(str, given))
    else:
        texts = [str(given)]
    if not texts:
        raise InputError("No bet was given. Give at least one, as NAME=COINS.")
    for text in texts:
        spot, _, coins = (part.strip() for part in text.rpartition("="))
        if not spot:
            raise InputError(f"A bet is NAME=COINS or NAME:PICK=COINS, not {reprlib.repr(text)}.")
        if not (coins.isdecimal() and len(coins) < 20 and 1 <= int(coins) <= MAX_COINS):
            raise InputError(
                f"The coins on {spot[:40]} must be a whole number from 1 to {MAX_COINS}, "
                f"not {reprlib.repr(coins)}."
            )
        yield spot, int(coins)


def bets_key(bets: Bets) -> str:
    """By numbers alone, as in `1=10,3:17=5`."""
    return ",".join(
        f"{':'.join(map(str, (mode, *pick)))}={coins}" for (mode, pick), coins in bets.items()
    )
