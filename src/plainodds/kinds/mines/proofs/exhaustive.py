"""Counts that leave nothing out: every position, or every size of position."""

from collections.abc import Iterator
from math import comb

import numpy as np
from numpy.typing import NDArray

from plainodds.families.steps.survey import Alike
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.proofs.counts import Numbers, every_set

MAX_CELLS = 25


def every_size(field: Minefield) -> Iterator[Alike]:
    """For a mode that no rule binds, where the chance of surviving is a ratio of binomials."""
    cells, boards, order = field.spec.cells, field.boards, field.order
    for size in range(cells - field.mode + 2):
        left = boards.count(order[:size])
        yield Alike(size, left, comb(cells - size, field.mode), comb(cells, size), 2**size - 1)


def every_position(field: Minefield) -> list[Alike]:
    """All sets, but for those that a round would bank itself on the way to."""
    cells, boards = field.spec.cells, field.prices.boards
    reached = _reached(field) if field.spec.payout.at_cap == "pay" else None
    # One slot for each size and count: far quicker and smaller than sorting 2**25 pairs.
    room = [min(boards, comb(cells - size, field.mode)) + 1 for size in range(cells + 1)]
    starts = np.cumsum([0, *room])
    sets, examples = np.zeros(starts[-1], np.int64), np.full(starts[-1], 2**cells, np.int32)
    miscounted: list[Alike] = []
    for bits, by_diagram, by_rule in every_set(field):
        if (differs := by_diagram != by_rule).any():
            miscounted += _gather(bits[differs], by_diagram[differs], by_rule[differs])
            bits, by_diagram = bits[~differs], by_diagram[~differs]
        if reached is not None:
            kept = reached[bits]
            bits, by_diagram = bits[kept], by_diagram[kept]
        slots = starts.take(np.bitwise_count(bits)) + by_diagram
        np.add.at(sets, slots, 1)
        np.minimum.at(examples, slots, bits)

    used = np.flatnonzero(sets)
    sizes = starts.searchsorted(used, side="right") - 1
    lefts = used - starts[sizes]
    rows = np.column_stack([sizes, lefts, lefts, sets[used], examples[used]]).tolist()
    return [*map(Alike._make, rows), *miscounted]


def _reached(field: Minefield) -> NDArray[np.bool_]:
    """By set: whether it is one cell more than a set on which the round goes on."""
    cells, prices = field.spec.cells, field.prices
    enough = np.array([0, *(prices.fewest_to_go_on(size) for size in range(1, cells + 1))])
    goes_on = np.zeros(2**cells, np.bool_)
    for bits, by_diagram, _ in every_set(field):
        goes_on[bits] = by_diagram >= enough.take(np.bitwise_count(bits))
    reached = goes_on.copy()
    for place in range(cells):
        reached.reshape(-1, 2, 1 << place)[:, 1] |= goes_on.reshape(-1, 2, 1 << place)[:, 0]
    return reached


def _gather(bits: Numbers, by_diagram: Numbers, by_rule: Numbers) -> Iterator[Alike]:
    keys = np.column_stack([np.bitwise_count(bits), by_diagram, by_rule])
    distinct, firsts, sets = np.unique(keys, axis=0, return_index=True, return_counts=True)
    return map(Alike._make, np.column_stack([distinct, sets, bits[firsts]]).tolist())
