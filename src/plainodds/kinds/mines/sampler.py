"""Playing many rounds of one path. Each round draws a board, and counts 1 if the path survives."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import LANES, Bits, below, lanes
from plainodds.core.sampler import SLOW_CHUNK, ListPlayer, Player, Sampler
from plainodds.families.steps.field import Cells
from plainodds.kinds.mines.boards import Boards
from plainodds.kinds.mines.diagram import START
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.unfolding import unfold

# Rounds at a time: enough to hide Python's overhead, and few enough to stay in the cache.
STRETCH_BLOCK = 3 * 2**17
DIAGRAM_BLOCK = 2**15
MAX_STRETCHES = 6


def make_sampler(field: Minefield, opened: Cells) -> Sampler:
    make_player = partial(_player, field.boards, opened)
    if field.prices.boards <= LANES:
        return Sampler(make_player=make_player)
    return Sampler(make_player=make_player, chunk=SLOW_CHUNK, lookups=field.spec.cells)


def _player(boards: Boards, opened: Cells) -> Player:
    count = boards.count()
    walker = DiagramPlayer(_forks(boards), count, frozenset(opened))
    if count > LANES:
        return walker
    wins = np.zeros(count, np.bool_)
    wins[walker.survivors(np.arange(count, dtype=np.uint64))] = True
    stretched = StretchPlayer.of(wins)
    return stretched if len(stretched.stretches) <= MAX_STRETCHES else ListPlayer.of(wins)


@dataclass(frozen=True)
class StretchPlayer:
    """A list of wins, kept as its stretches of winning boards. A few comparisons beat a look-up.

    Lane `n` draws board `n // copies`, so a stretch of boards is a stretch of lanes.
    """

    stretches: list[list[int]]
    """The first lane of each, and the one after its last."""
    accepted: int

    @classmethod
    def of(cls, wins: NDArray[np.bool_]) -> StretchPlayer:
        copies = LANES // len(wins)
        edges = np.flatnonzero(np.diff(wins, prepend=False, append=False)) * copies
        return cls(edges.reshape(-1, 2).tolist(), copies * len(wins))

    def play(self, bits: Bits, rounds: int) -> int:
        wins, scratch = 0, np.empty(STRETCH_BLOCK, np.bool_)
        while rounds:
            drawn = lanes(bits, min(rounds, STRETCH_BLOCK))
            flags, origin = scratch[: len(drawn)], 0
            rounds -= int(np.count_nonzero(np.less_equal(drawn, self.accepted - 1, out=flags)))
            for first, after in self.stretches:
                # Lanes before the stretch wrap round to high numbers, so one comparison is enough.
                drawn -= first - origin
                origin = first
                wins += int(np.count_nonzero(np.less_equal(drawn, after - 1 - first, out=flags)))
            del drawn  # So the next block gets the same memory, which is still in the cache.
        return wins


class Fork(NamedTuple):
    """A `Choice` with two slots for each state: 2s for a safe cell, and 2s + 1 for a mine.

    A walk rests on the odd slot, and a safe cell moves it down by one.
    """

    cell: int
    if_safe: NDArray[np.uint64]
    following: NDArray[np.intp]


@dataclass(frozen=True)
class DiagramPlayer:
    """Draws a board's number, and walks the diagram to see where that board has its mines."""

    forks: list[Fork]
    boards: int
    opened: frozenset[int]

    def play(self, bits: Bits, rounds: int) -> int:
        wins = 0
        while rounds:
            numbers = below(bits, DIAGRAM_BLOCK, self.boards)[:rounds]
            wins += len(self.survivors(numbers))
            rounds -= len(numbers)
        return wins

    def survivors(self, numbers: NDArray[np.uint64]) -> NDArray[np.uint64]:
        """Those whose board has no mine on an opened cell: `Boards.board`, for many at once."""
        last = max(place for place, fork in enumerate(self.forks) if fork.cell in self.opened)
        rests, slots = numbers.copy(), np.full(len(numbers), 2 * START + 1)
        scratch = np.empty_like(numbers)
        for cell, if_safe, following in self.forks[: last + 1]:
            past = if_safe.take(slots, out=scratch[: len(slots)], mode="wrap")
            # Where the cell is safe this wraps round, to a huge number whose top bit is set.
            np.subtract(rests, past, out=past)
            np.minimum(rests, past, out=rests)
            moves = past.view(np.int64)
            moves >>= 63
            if cell in self.opened:
                alive = np.flatnonzero(moves != 0)
                numbers, rests = numbers[alive], rests[alive]
                slots, moves = slots[alive], moves[alive]
            moves += slots
            following.take(moves, out=slots, mode="wrap")
        return numbers


@lru_cache(maxsize=1)  # The policies of a mode come one after another.
def _forks(boards: Boards) -> list[Fork]:
    return [
        Fork(
            choice.cell,
            choice.if_safe.astype(np.uint64).repeat(2),
            2 * choice.following.ravel() + 1,
        )
        for choice in unfold(boards)
    ]
