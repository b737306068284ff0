"""The boards left for every set of cells, counted twice in ways that share nothing.

A set is a number whose bit i stands for cell `order[i]`. Its low bits are the diagram's first half.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.mines.diagram import START, Groups
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.unfolding import Choice, unfold

Numbers = NDArray[np.int32]
# float32 gets the fast matrix product. It is exact here: every term and every sum is a whole number
# of boards, at most C(25, 12), and it holds all whole numbers up to 2**24.
Ways = NDArray[np.float32]

BLOCK = 2**17
"""The sets handled at a time: few enough to stay in the processor's cache."""


def every_set(field: Minefield) -> Iterator[tuple[Numbers, Numbers, Numbers]]:
    """In blocks: sets, their boards left by the diagram, and their boards left by the rule."""
    choices = unfold(field.boards)
    half = len(choices) // 2
    forward, backward = _forward(choices[:half]), _backward(choices[half:]).T

    bit = {choice.cell: 1 << place for place, choice in enumerate(choices)}
    safe_cells = _list_boards(field.binding, bit, field.mode) ^ (2 ** len(choices) - 1)
    listed = np.zeros((2**half, len(backward)), np.int32)
    listed[safe_cells % 2**half, safe_cells >> half] = 1
    _sum_over_supersets(listed)

    lows = np.arange(2**half, dtype=np.int32)
    highs = np.arange(len(backward), dtype=np.int32)[:, None] << half
    width = BLOCK // len(backward)
    for start in range(0, len(lows), width):
        block = slice(start, start + width)
        by_diagram = (backward @ forward[:, block]).astype(np.int32)
        by_rule = listed[block].T.copy()
        _sum_over_supersets(by_rule)
        yield (highs | lows[block]).ravel(), by_diagram.ravel(), by_rule.ravel()


def _forward(choices: list[Choice]) -> Ways:
    """`[state, set]`: the ways to reach a state with no mine on the set."""
    ways = np.array([[0], [1]], np.float32)
    for choice in choices:
        after = np.zeros((choice.following.max() + 1, 2, ways.shape[1]), np.float32)
        for (safe, mine), arrivals in zip(
            choice.following.tolist()[START:], ways[START:], strict=True
        ):
            after[safe] += arrivals
            after[mine, 0] += arrivals
        ways = after.reshape(len(after), -1)
    return ways


def _backward(choices: list[Choice]) -> Ways:
    """`[state, set]`: the ways to finish from a state with no mine on the set."""
    ways = np.array([[0], [1]], np.float32)
    for choice in reversed(choices):
        safe, mine = ways[choice.following[:, 0]], ways[choice.following[:, 1]]
        ways = np.stack([safe + mine, safe], axis=2).reshape(len(safe), -1)
    return ways


def _list_boards(groups: Groups, bit: dict[int, int], mines: int) -> Numbers:
    """Every placing of the mines that each group allows. The diagram plays no part."""
    half = len(bit) // 2
    lows = np.arange(2**half, dtype=np.int32)
    highs = np.arange(2 ** (len(bit) - half), dtype=np.int32) << half
    placings = [
        highs[np.bitwise_count(highs) == high, None] | lows[np.bitwise_count(lows) == mines - high]
        for high in range(mines + 1)
    ]
    boards: Numbers = np.concatenate(placings, axis=None)
    for group, allowed in groups.items():
        allows = np.array([count in allowed for count in range(len(group) + 1)])
        boards = boards[allows.take(np.bitwise_count(boards & sum(bit[cell] for cell in group)))]
    return boards


def _sum_over_supersets(table: Numbers) -> None:
    """Add to each row, in place, the rows whose numbers have all its bits."""
    for place in range(len(table).bit_length() - 1):
        pairs = table.reshape(-1, 2, table.shape[1] << place)
        pairs[:, 0] += pairs[:, 1]
