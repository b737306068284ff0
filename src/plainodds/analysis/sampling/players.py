"""Playing many rounds of one policy. Each round draws a board or word and sees what it earns.

Earnings are summed as whole numbers of a unit, so the order of the sum cannot change it.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.analysis.policy import Policy
from plainodds.analysis.sampling.bits import Bits, below, lanes
from plainodds.analysis.steps import unfold
from plainodds.kinds.mines.boards import Boards
from plainodds.kinds.mines.diagram import START
from plainodds.kinds.word.game import WordGame, score

MAX_LISTED = 2**16
"""The most boards that a 16-bit lane can choose from."""
WORD_UNITS = 2**40
"""Units in a word game's top prize: far finer than any sample's error, and a block fits int64."""
# Rounds at a time: enough to hide Python's overhead, and few enough to stay in the cache.
TABLE_BLOCK = 2**17
STRETCH_BLOCK = 3 * 2**17
DIAGRAM_BLOCK = 2**15
MAX_STRETCHES = 6


@dataclass(frozen=True)
class TablePlayer:
    """Draws from a list of every board or word."""

    earnings: NDArray[Any]
    """By lane. The list is repeated as often as it fits whole, and the rest earns nothing."""
    accepted: int
    """Lanes from here up would favour the first boards, so they are not rounds."""

    @classmethod
    def of(cls, earnings: NDArray[Any]) -> "TablePlayer":
        copies, spare = divmod(MAX_LISTED, len(earnings))
        return cls(np.pad(np.tile(earnings, copies), (0, spare)), MAX_LISTED - spare)

    def play(self, bits: Bits, rounds: int) -> int:
        add_up: Any = np.count_nonzero if self.earnings.dtype == np.bool_ else np.sum
        # Arrays made afresh for each block can spend more time in page faults than in play.
        places, earned = np.empty(TABLE_BLOCK, np.intp), np.empty(TABLE_BLOCK, self.earnings.dtype)
        total = 0
        while rounds:
            size = min(rounds, TABLE_BLOCK)
            places[:size] = drawn = lanes(bits, size)
            # Every lane is in range, and the default mode would copy `out`.
            total += int(add_up(self.earnings.take(places[:size], out=earned[:size], mode="wrap")))
            rounds -= int(np.count_nonzero(drawn <= self.accepted - 1))
        return total


@dataclass(frozen=True)
class StretchPlayer:
    """A table of wins, kept as its stretches of winning boards. A few comparisons beat a look-up.

    Lane `n` draws board `n // copies`, so a stretch of boards is a stretch of lanes.
    """

    stretches: list[list[int]]
    """The first lane of each, and the one after its last."""
    accepted: int

    @classmethod
    def of(cls, wins: NDArray[np.bool_]) -> "StretchPlayer":
        copies = MAX_LISTED // len(wins)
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


@dataclass(frozen=True)
class PairPlayer:
    """Where a lane holds two words, one look-up plays them both."""

    pairs: TablePlayer
    single: TablePlayer

    @classmethod
    def of(cls, earnings: NDArray[np.int64]) -> "PairPlayer":
        both = np.add.outer(earnings, earnings).ravel()
        return cls(TablePlayer.of(both), TablePlayer.of(earnings))

    def play(self, bits: Bits, rounds: int) -> int:
        return self.pairs.play(bits, rounds // 2) + self.single.play(bits, rounds % 2)


class Fork(NamedTuple):
    """A `Step` with two slots for each state: 2s for a safe cell, and 2s + 1 for a mine.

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


Player = TablePlayer | StretchPlayer | PairPlayer | DiagramPlayer


@lru_cache(maxsize=1)  # The policies of a mode come one after another.
def _forks(boards: Boards) -> list[Fork]:
    return [
        Fork(step.cell, step.if_safe.astype(np.uint64).repeat(2), 2 * step.following.ravel() + 1)
        for step in unfold(boards)
    ]


def is_listed(policy: Policy) -> bool:
    return policy.draws <= MAX_LISTED


def unit(policy: Policy) -> Fraction:
    """The multiplier that a player's count of 1 stands for."""
    return policy.top_multiplier / (WORD_UNITS if isinstance(policy.game, WordGame) else 1)


def make_player(policy: Policy) -> Player:
    game = policy.game
    if isinstance(game, WordGame):
        size = unit(policy) or 1
        units = {each.score: round(each.multiplier / size) for each in game.outcomes(policy.mode)}
        earnings = np.array([units[score(word)] for word in game.words], np.int64)
        return (PairPlayer if policy.draws**2 <= MAX_LISTED else TablePlayer).of(earnings)
    forks = _forks(game.boards(policy.mode))
    player = DiagramPlayer(forks, policy.draws, frozenset(policy.opened or ()))
    if not is_listed(policy):
        return player
    wins = np.zeros(policy.draws, np.bool_)
    wins[player.survivors(np.arange(policy.draws, dtype=np.uint64))] = True
    stretched = StretchPlayer.of(wins)
    return stretched if len(stretched.stretches) <= MAX_STRETCHES else TablePlayer.of(wins)


def play_chunk(player: Player, seeds: np.random.SeedSequence, rounds: int) -> int:
    """The piece of work that a thread or a cluster's worker is given."""
    return player.play(Bits(seeds), rounds)
