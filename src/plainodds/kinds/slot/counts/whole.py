"""Every prize of a spin with its ways, without listing the windows.

The reels are taken from the left. After each, the stops so far are merged wherever every part's
automaton is in the same state and the same has been paid. Most lines are dead by the third reel, so
few states are left. Moves are worked out once for each state, whatever was paid on the way to it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.slot.counts import TooLargeError
from plainodds.kinds.slot.counts.automata import SPIN_RADIX, Numbers, Part

BATCH = 2**18
"""Rows at a time."""
MOST_ROWS = 3 * 10**6
"""Held at once, which bounds the memory."""
MOST_MOVES = 3 * 10**8
"""At one reel: states times different columns times parts."""
LAST_REEL_EASE = 3
"""The last reel leaves no states to sort, so it may have this many times the moves."""
MOST_SUMS = 4 * 10**7
"""At one reel: pairs of a prize so far and a move."""

SpinWays = dict[tuple[int, int], int]
"""By a spin's units and free spins, how many tickets give them."""
States = NDArray[np.uint16]
"""A row for each part, and a column for each state of them all."""


class _Tally(NamedTuple):
    """So many ways reach this state, with this much paid."""

    state: Numbers
    paid: Numbers
    ways: Numbers


def spin_ways(parts: Sequence[Part]) -> SpinWays:
    states = np.zeros((len(parts), 1), np.uint16)
    tally = _Tally(np.array([0]), np.array([0]), np.array([1]))
    for reel in range(len(parts[0].steps)):
        states, sources, moves = _moves(parts, reel, states)
        tally = _carried(tally, sources, moves)
    prizes = zip(tally.paid.tolist(), tally.ways.tolist(), strict=True)
    return {divmod(paid, SPIN_RADIX): ways for paid, ways in prizes}


def _moves(parts: Sequence[Part], reel: int, states: States) -> tuple[States, Numbers, _Tally]:
    """The states after a reel, and the different moves to them, in the order of their sources."""
    reads, stops = np.unique([part.reads[reel] for part in parts], axis=1, return_counts=True)
    ease = LAST_REEL_EASE if reel == len(parts[0].steps) - 1 else 1
    if states.size * len(stops) > MOST_MOVES * ease:
        raise TooLargeError
    steps = [part.steps[reel] for part in parts]
    onward = [step.states[:, at].astype(np.uint16) for step, at in zip(steps, reads, strict=True)]
    paying = [step.paid[:, at] for step, at in zip(steps, reads, strict=True)]

    reached, moves, known, held = [], [], 0, 0
    for first in range(0, states.shape[1], BATCH // len(stops)):
        batch = states[:, first : first + BATCH // len(stops)]
        after = np.array([table[row].ravel() for table, row in zip(onward, batch, strict=True)])
        paid = np.zeros((batch.shape[1], len(stops)), np.int64)
        for table, row in zip(paying, batch, strict=True):
            paid += table[row]
        examples, target = _groups(list(after))
        source = np.arange(first, first + batch.shape[1]).repeat(len(stops))
        ways = np.tile(stops, batch.shape[1])
        moves.append(_summed([source, target + known, paid.ravel()], ways))
        reached.append(after[:, examples])
        known += len(examples)
        held += len(moves[-1][0])
        if held > MOST_ROWS:
            raise TooLargeError

    found = np.hstack(reached)
    examples, merged = _groups(list(found))
    source, target, paid, ways = map(np.concatenate, zip(*moves, strict=True))
    return found[:, examples], source, _Tally(merged[target], paid, ways)


def _carried(tally: _Tally, sources: Numbers, moves: _Tally) -> _Tally:
    """Takes each row of the tally through every move from its state."""
    from_state = np.bincount(sources)
    first_move = (from_state.cumsum() - from_state)[tally.state]
    sizes = from_state[tally.state]
    if sizes.sum() > MOST_SUMS:
        raise TooLargeError
    pieces: list[_Tally] = []
    for rows in _batches(sizes):
        row = rows.repeat(sizes[rows])
        begins = sizes[rows].cumsum() - sizes[rows]
        move = np.arange(len(row)) + (first_move[rows] - begins).repeat(sizes[rows])
        keys = [moves.state[move], tally.paid[row] + moves.paid[move]]
        pieces.append(_Tally(*_summed(keys, tally.ways[row] * moves.ways[move])))
        if sum(len(piece.ways) for piece in pieces) > MOST_ROWS:
            raise TooLargeError
    state, paid, ways = map(np.concatenate, zip(*pieces, strict=True))
    return _Tally(*_summed([state, paid], ways))


def _batches(sizes: Numbers) -> Iterator[Numbers]:
    """Runs of rows whose sizes add up to about one batch."""
    ends = sizes.cumsum().searchsorted(np.arange(BATCH, sizes.sum(), BATCH))
    yield from np.split(np.arange(len(sizes)), ends)


def _summed(keys: list[Numbers], ways: Numbers) -> list[Numbers]:
    """The different keys in order, and last the sum of each one's ways."""
    examples, group = _groups(keys)
    sums = np.zeros(len(examples), np.int64)
    np.add.at(sums, group, ways)
    return [*(key[examples] for key in keys), sums]


def _groups(columns: Sequence[NDArray[Any]]) -> tuple[Numbers, Numbers]:
    """One place of each different row, and each row's group. Groups are numbered in order.

    The columns are the digits of one number. Before it outgrows 63 bits, its rank replaces it.
    """
    key, size = np.zeros(len(columns[0]), np.int64), 1
    for column in columns:
        radix = int(column.max()) + 1
        if radix > 2**32:
            column = np.unique(column, return_inverse=True)[1]
            radix = len(column)
        if size * radix >= 2**63:
            distinct, key = np.unique(key, return_inverse=True)
            size = len(distinct)
        if radix > 1:
            key *= radix
            key += column
            size *= radix
    distinct, group = np.unique(key, return_inverse=True)
    examples = np.empty(len(distinct), np.int64)
    examples[group] = np.arange(len(group))
    return examples, group
