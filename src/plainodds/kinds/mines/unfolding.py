"""One mode's diagram, unfolded so that NumPy can walk it with a single index.

A state is a node together with the mines still to place. Only states that lie on a valid board are
kept. As in the diagram, state 0 of each layer is a dead end and a walk begins at state 1.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.mines.boards import Boards, Counts
from plainodds.kinds.mines.diagram import DEAD, START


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
