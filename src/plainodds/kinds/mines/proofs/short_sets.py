"""The boards left for every small set of cells, on a board too large for all its sets.

A set is cut at its middle cell. The ways to reach that cell with the first half safe, times the
ways to finish with the second half safe, give all sets with that middle in one matrix product.
"""

from collections.abc import Iterator
from math import comb, floor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.families.steps.prices import Prices
from plainodds.families.steps.survey import Alike
from plainodds.kinds.mines.unfolding import Choice

MAX_SETS = 2**26
MAX_HALVES = 2**26
"""Pairs of half a set and a state of the diagram. They decide the memory and much of the time."""


class Halves(NamedTuple):
    """All sets of one size among the cells on one side of a layer."""

    sets: NDArray[np.uint64]
    """Bit i stands for the cell of layer i."""
    ways: NDArray[Any]
    """`[state, set]`: the ways to fill that side with no mine on the set."""


def short_sets(choices: list[Choice], prices: Prices, longest: int) -> tuple[int, list[Alike]]:
    """The size up to which every set was counted, and those that decide some figure of a step."""
    sizes = range(1, longest + 1)
    counted = max((size for size in sizes if _affordable(choices, size)), default=1)
    within = {size: prices.fewest_within_cap(size) for size in sizes[:counted]}
    rows = {(0, prices.boards): 0}
    for size, firsts, seconds, counts in _products(choices, counted, prices.boards):
        for index in _telling(counts.ravel(), prices, within[size]):
            first, second = divmod(index, len(seconds))
            rows[size, int(counts[first, second])] = int(firsts[first] | seconds[second])
    # Once a set can end the round, a larger one may be out of reach in every order.
    for size, left in sorted(rows)[1:]:
        if (multiplier := prices.offered(size, left)) is not None and prices.ends(multiplier):
            counted = min(counted, size)
    kept = (Alike(size, left, left, 0, example) for (size, left), example in rows.items())
    return counted, [alike for alike in kept if alike.size <= counted]


def _affordable(choices: list[Choice], size: int) -> bool:
    cells, (before, after) = len(choices), _split(size)
    halves = sum(
        len(choice.following) * (_up_to(layer, before) + _up_to(cells - layer, after))
        for layer, choice in enumerate(choices)
    )
    return _up_to(cells, size) <= MAX_SETS and halves <= MAX_HALVES


def _up_to(cells: int, size: int) -> int:
    return sum(comb(cells, each) for each in range(size + 1))


def _split(size: int) -> tuple[int, int]:
    """How many cells of a set lie before its middle one, and after."""
    return (size - 1) // 2, size // 2


def _products(
    choices: list[Choice], longest: int, boards: int
) -> Iterator[tuple[int, NDArray[np.uint64], NDArray[np.uint64], NDArray[Any]]]:
    """In blocks: a size, first halves with the middle cell, second halves, and the boards left."""
    # Floats get the fast matrix product. Every term and every sum is a whole number of boards.
    exact = np.float32 if boards <= 2**24 else np.float64 if boards <= 2**53 else np.int64
    most_before, most_after = _split(longest)
    forward = [_edge(most_before, exact)]
    for layer, choice in enumerate(choices[:-1]):
        safe = [_carried(each, choice, 0) for each in forward[-1]]
        mine = [_carried(each, choice, 1) for each in forward[-1]]
        forward.append(_extended(safe, mine, layer))

    backward = _edge(most_after, exact)
    for layer, choice in reversed(list(enumerate(choices))):
        safe, mine = (
            [Halves(each.sets, each.ways[targets]) for each in backward]
            for targets in choice.following.T
        )
        arrivals = forward.pop()
        for size in range(1, longest + 1):
            before, after = _split(size)
            first, second = arrivals[before], safe[after]
            counts = first.ways.T @ second.ways
            yield size, first.sets | np.uint64(1 << layer), second.sets, counts
        backward = _extended(safe, mine, layer)


def _edge(largest: int, exact: type[np.generic]) -> list[Halves]:
    """By size, at either end of the diagram, where the only set is the empty one."""
    empty = Halves(np.zeros(1, np.uint64), np.array([[0], [1]], exact))
    return [empty, *[Halves(empty.sets[:0], empty.ways[:, :0])] * largest]


def _carried(halves: Halves, choice: Choice, mine: int) -> Halves:
    """The ways, moved on to the states that a safe cell or a mine leads to."""
    width = len(halves.sets)
    ways = np.zeros((choice.following.max() + 1, width), halves.ways.dtype)
    # add.at is many times faster on flat indices.
    slots = choice.following[:, mine, None] * width + np.arange(width)
    np.add.at(ways.reshape(-1), slots.ravel(), halves.ways.ravel())
    ways[0] = 0  # Nothing leaves a dead end, and its sum might be too large to be exact.
    return Halves(halves.sets, ways)


def _extended(safe: list[Halves], mine: list[Halves], layer: int) -> list[Halves]:
    """By size, the sets that leave out this layer's cell, and then those that hold it."""
    without = [Halves(one.sets, one.ways + two.ways) for one, two in zip(safe, mine, strict=True)]
    return without[:1] + [
        Halves(
            np.concatenate([left.sets, held.sets | np.uint64(1 << layer)]),
            np.hstack([left.ways, held.ways]),
        )
        for left, held in zip(without[1:], safe, strict=False)
    ]


def _telling(counts: NDArray[Any], prices: Prices, within: int) -> Iterator[int]:
    """Where the extremes lie, on each side of the cap. No other count can decide a figure."""
    rtp, decimals = prices.payout.rtp, prices.payout.decimals
    if len(counts) and (decimals is None or not rtp):
        least = int(counts.argmin())
        if int(counts[least]) >= within:
            # Most blocks lie wholly within the cap, and then nothing has to be picked out.
            yield from (least, int(counts.argmax()))
            return
    counts = counts.astype(np.int64)
    sides = [counts >= within]
    if prices.payout.at_cap == "pay":
        sides.append((counts > 0) & ~sides[0])
    for side in sides:
        if not len(places := np.flatnonzero(side)):
            continue
        keys = [held := counts[places]]
        if rtp and decimals is not None:
            # Rounding down costs a set this remainder, in last places over all boards.
            units = floor(rtp * prices.boards * 10**decimals)
            keys.append(units % held.astype(np.int64 if units < 2**63 else object))
        yield from (int(places[end]) for key in keys for end in (key.argmin(), key.argmax()))
