"""Proofs that leave nothing out: every word, every position, or every size of position."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb
from typing import NamedTuple

import numpy as np

from plainodds.analysis.proofs.counts import every_set
from plainodds.analysis.proofs.proof import Banked, Method, Proof, extremes, offered
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.word.game import WordGame

MAX_CELLS = 25


class Alike(NamedTuple):
    """The sets of cells that a round cannot tell apart, and so pays the same."""

    size: int
    boards_left: int
    sets: int
    examples: dict[int, int]
    """By the true number of boards left, at its least and at its most: a set that has it."""


def by_every_word(game: WordGame, mode: int) -> Proof:
    paid = [game.fold(mode, word).multiplier for word in game.words]
    rtp = Fraction(sum(paid), len(paid))
    return Proof(game.name, mode, game.rtp, rtp, rtp, "every-word", max(paid))


def by_every_position(game: MinesGame, mode: int) -> Proof:
    return _prove(game, mode, "every-position", _sort_sets(game, mode))


def by_symmetry(game: MinesGame, mode: int) -> Proof:
    """For a game with no rule, where the chance of surviving is a ratio of binomials."""
    cells, boards, order = game.spec.cells, game.boards(mode), game.diagram.order
    kinds = (
        Alike(size, boards.count(order[:size]), comb(cells, size), {left: 2**size - 1})
        for size in range(cells + 1)
        for left in [comb(cells - size, mode)]
    )
    return _prove(game, mode, "symmetry", kinds)


def _prove(game: MinesGame, mode: int, method: Method, kinds: Iterator[Alike]) -> Proof:
    """The multiplier is the one that a round pays. The chance of surviving is the true one."""
    (boards,) = next(kinds).examples  # The empty set leaves every board.
    agree = boards == game.boards_by_mine_count[mode]
    positions, top = 0, Fraction(0)
    ends: tuple[Banked, Banked] | None = None
    for size, boards_left, sets, examples in kinds:
        agree &= examples.keys() == {boards_left}
        multiplier = offered(game, mode, size, boards_left)
        if multiplier is None:
            continue
        positions += sets
        top = max(top, multiplier)
        for truly_left, bits in examples.items():
            rtp = Fraction(multiplier.numerator * truly_left, multiplier.denominator * boards)
            if not ends or not ends[0].rtp <= rtp <= ends[1].rtp:
                cells = (cell for place, cell in enumerate(game.diagram.order) if bits >> place & 1)
                ends = extremes([*(ends or ()), Banked(rtp, multiplier, tuple(sorted(cells)))])
    assert ends, "a game with no first move is refused when it is loaded"
    low, high = ends
    return Proof(
        game.name, mode, game.rtp, low.rtp, high.rtp, method, top,
        positions, low.path, high.path, agree,
    )  # fmt: skip


def _sort_sets(game: MinesGame, mode: int) -> Iterator[Alike]:
    """All sets, smallest first, gathered by their size and the diagram's count of boards left."""
    cells, boards = game.spec.cells, game.boards_by_mine_count[mode]
    # One slot for each size and count: far quicker and smaller than sorting 2**25 pairs.
    room = [min(boards, comb(cells - size, mode)) + 1 for size in range(cells + 1)]
    starts = np.cumsum([0, *room])
    sets = np.zeros(starts[-1], np.int64)
    least, most = np.full_like(sets, 2**62), np.full_like(sets, 2**62)
    for bits, by_diagram, by_rule in every_set(game, mode):
        slots = starts.take(np.bitwise_count(bits)) + by_diagram
        np.add.at(sets, slots, 1)
        # A set rides in the low bits of its count, so one minimum finds both.
        counts = by_rule.astype(np.int64) << cells
        np.minimum.at(least, slots, bits + counts)
        np.minimum.at(most, slots, bits - counts)

    for size in range(cells + 1):
        lefts = np.flatnonzero(sets[starts[size] : starts[size + 1]])
        slots = starts[size] + lefts
        columns = (column.tolist() for column in (lefts, sets[slots], least[slots], most[slots]))
        for left, count, low, high in zip(*columns, strict=True):
            examples = {low >> cells: low % 2**cells, -(high >> cells): high % 2**cells}
            yield Alike(size, left, count, examples)
