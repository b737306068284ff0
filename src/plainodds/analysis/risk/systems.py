"""Betting systems. Each is a ladder of stakes, and a rule for moving on it.

A win returns more than the stake and a loss less. A round that just returns it moves nothing.
"""

import reprlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from plainodds.errors import InputError
from plainodds.reading.keys import suggestion


@dataclass(frozen=True)
class System:
    units: Callable[[], Iterator[int]]
    """The stake on each rung, in first stakes."""
    after_win: Callable[[int], int]
    after_loss: Callable[[int], int]
    in_words: str


def _fibonacci() -> Iterator[int]:
    units, following = 1, 1
    while True:
        yield units
        units, following = following, units + following


SYSTEMS = {
    "flat": System(lambda: iter([1]), lambda _: 0, lambda _: 0, "the same stake every round"),
    "martingale": System(
        lambda: (2**rung for rung in count()),
        lambda _: 0,
        lambda rung: rung + 1,
        "double after a loss, and start again after a win",
    ),
    "paroli": System(
        lambda: iter([1, 2, 4]),
        lambda rung: (rung + 1) % 3,
        lambda _: 0,
        "double after a win, and start again after a loss or three wins",
    ),
    "dalembert": System(
        lambda: count(1),
        lambda rung: max(rung - 1, 0),
        lambda rung: rung + 1,
        "one first stake more after a loss, and one less after a win",
    ),
    "fibonacci": System(
        _fibonacci,
        lambda rung: max(rung - 2, 0),
        lambda rung: rung + 1,
        "along 1, 1, 2, 3, 5, …: one place on after a loss, and two back after a win",
    ),
}


def check_system(name: object) -> str:
    """Also as people write it, such as D'Alembert."""
    known = "".join(filter(str.isalpha, str(name))).lower()
    if known not in SYSTEMS:
        raise InputError(
            f"There is no betting system {reprlib.repr(name)}.{suggestion(known, SYSTEMS)} "
            f"Choose from: {', '.join(SYSTEMS)}."
        )
    return known
