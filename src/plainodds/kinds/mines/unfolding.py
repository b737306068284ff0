"""One mode's diagram, unfolded so that NumPy can walk it with a single index.

A state is a node together with the mines still to place. Only states that lie on a valid board are
kept. As in the diagram, state 0 of each layer is a dead end and a walk begins at state 1.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.mines.boards import Boards, Counts
from plainodds.kinds.mines.diagram import DEAD, START

MOST_LISTED = 2**14
"""So few boards are quicker to look through than their diagram is to count."""


@dataclass(frozen=True)
class Choice:
    cell: int
    following: NDArray[np.intp]
    """`[state]`: the two states that a safe cell and a mine lead to."""
    if_safe: Counts
    """`[state]`: the ways to finish the board if the cell is safe."""


def unfold(boards: Boards) -> list[Choice]:
    width = boards.mines + 1
    nodes, mines = np.array([DEAD, START]), np.array([0, boards.mines])
    choices = []
    for cell, layer, ahead in zip(
        boards.diagram.order, boards.diagram.layers, boards.completions()[1:], strict=True
    ):
        mines_after = mines[:, None] - np.array([0, 1])
        slots = layer[nodes] * width + mines_after
        ways = np.where(mines_after >= 0, ahead.take(slots), 0)
        slots[ways == 0] = DEAD
        used = np.zeros(ahead.size, np.bool_)
        used[slots] = True
        choices.append(Choice(cell, (used.cumsum() - 1)[slots], ways[:, 0].copy()))
        nodes, mines = np.divmod(np.flatnonzero(used), width)
    return choices


def count_listed(boards: Boards, safe: Iterable[int]) -> int:
    """`boards.count(safe)`, from a list of them all."""
    listed = _listed(boards)
    return len(listed) - int(np.count_nonzero(listed & np.uint64(sum(1 << cell for cell in safe))))


@lru_cache(maxsize=64)
def _listed(boards: Boards) -> NDArray[np.uint64]:
    """Each board as a number whose bit i says that cell i is a mine."""
    states, listed = np.array([START]), np.zeros(1, np.uint64)
    for choice in unfold(boards):
        following = choice.following[states]
        both = listed[:, None] | np.array([0, 1 << choice.cell], np.uint64)
        states, listed = following[following != DEAD], both[following != DEAD]
    return listed
