"""Counting and numbering the valid boards that have one number of mines."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral

import numpy as np
from numpy.typing import NDArray

from plainodds.errors import InputError
from plainodds.kinds.mines.diagram import START, Diagram

Board = frozenset[int]
"""The cells that are mines."""

# No count exceeds C(64, 32), which fits in int64.
Counts = NDArray[np.int64]


@dataclass(frozen=True)
class Boards:
    diagram: Diagram
    mines: int

    def count(self, safe: Collection[int] = ()) -> int:
        """How many boards have no mine on any cell of `safe`."""
        (first,) = deque(self._backwards(safe), maxlen=1)
        return int(first[START, self.mines])

    def counts_if_safe(self, safe: Collection[int] = ()) -> list[int]:
        """For every cell at once, how many boards are left if it is safe too."""
        completions = self.completions(safe)
        width = self.mines + 1
        # arrivals[node, k]: the ways to reach the node with k mines still to place.
        arrivals = np.zeros_like(completions[0])
        arrivals[START, self.mines] = 1
        counts = [0] * len(self.diagram.order)
        for cell, layer, ahead in zip(
            self.diagram.order, self.diagram.layers, completions[1:], strict=True
        ):
            counts[cell] = int(np.vdot(arrivals, ahead.take(layer[:, 0], axis=0)))
            # add.at is many times faster on flat indices.
            following = np.zeros(ahead.size, np.int64)
            for mine in (0,) if cell in safe else (0, 1):
                slots = layer[:, mine, None] * width + np.arange(width - mine)
                np.add.at(following, slots.ravel(), arrivals[:, mine:].ravel())
            arrivals = following.reshape(ahead.shape)
        return counts

    def board(self, number: int, safe: Collection[int] = ()) -> Board:
        """Board `number`, from 0. Each number below `count(safe)` gives a different board."""
        completions = self.completions(safe) if safe else self._all_completions
        total = int(completions[0][START, self.mines])
        if not isinstance(number, Integral) or not 0 <= number < total:
            raise InputError(f"There is no board {number!r}. Boards go from 0 to {total - 1}.")
        node = START
        mines: list[int] = []
        for cell, layer, ahead in zip(
            self.diagram.order, self.diagram.layers, completions[1:], strict=True
        ):
            if_safe = int(ahead[layer[node, 0], self.mines - len(mines)])
            is_mine = number >= if_safe
            if is_mine:
                number -= if_safe
                mines.append(cell)
            node = layer[node, int(is_mine)]
        return frozenset(mines)

    def completions(self, safe: Collection[int] = ()) -> list[Counts]:
        """For each layer and the end, `[node, k]`: the ways to finish with exactly k mines."""
        return list(self._backwards(safe))[::-1]

    @cached_property
    def _all_completions(self) -> list[Counts]:
        return self.completions()

    def _backwards(self, safe: Collection[int]) -> Iterator[Counts]:
        if off := [cell for cell in safe if cell not in range(len(self.diagram.order))]:
            last = len(self.diagram.order) - 1
            raise InputError(f"Cell {off[0]!r} is off the board. Cells go from 0 to {last}.")
        ahead = np.zeros((2, self.mines + 1), np.int64)
        ahead[START, 0] = 1
        yield ahead
        for cell, layer in zip(self.diagram.order[::-1], self.diagram.layers[::-1], strict=True):
            here = ahead.take(layer[:, 0], axis=0)
            if cell not in safe:
                # One long sum is far quicker than one for each row, so no row may spill over.
                if_mine = ahead.take(layer[:, 1], axis=0)
                if_mine[:, -1] = 0
                here.ravel()[1:] += if_mine.ravel()[:-1]
            yield (ahead := here)


def boards_by_mine_count(diagram: Diagram) -> list[int]:
    counts: list[int] = Boards(diagram, len(diagram.order)).completions()[0][START].tolist()
    return counts
