"""Proofs that leave nothing out: every position, or every size of position."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from math import comb
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from plainodds.core.prizes import Step
from plainodds.core.proof import Findings
from plainodds.kinds.mines.proofs.counts import Numbers, every_set
from plainodds.kinds.mines.proofs.strategies import Banked, offered

if TYPE_CHECKING:
    from plainodds.kinds.mines.game import MinesGame

MAX_CELLS = 25


class Alike(NamedTuple):
    """Sets of cells that a round cannot tell apart, and so pays the same."""

    size: int
    boards_left: int
    """By the diagram, which decides the multiplier."""
    truly_left: int
    """By the rule, which decides the chance."""
    sets: int
    example: int
    """Bit i stands for cell i of the diagram's order."""


def every_size(game: MinesGame, mode: int) -> Iterator[Alike]:
    """For a game with no rule, where the chance of surviving is a ratio of binomials."""
    cells, boards, order = game.spec.cells, game.boards(mode), game.diagram.order
    for size in range(cells + 1):
        left = boards.count(order[:size])
        yield Alike(size, left, comb(cells - size, mode), comb(cells, size), 2**size - 1)


def every_position(game: MinesGame, mode: int) -> list[Alike]:
    """All sets, smallest first."""
    cells, boards = game.spec.cells, game.boards_by_mine_count[mode]
    # One slot for each size and count: far quicker and smaller than sorting 2**25 pairs.
    room = [min(boards, comb(cells - size, mode)) + 1 for size in range(cells + 1)]
    starts = np.cumsum([0, *room])
    sets, examples = np.zeros(starts[-1], np.int64), np.full(starts[-1], 2**cells, np.int32)
    miscounted: list[Alike] = []
    for bits, by_diagram, by_rule in every_set(game, mode):
        if (differs := by_diagram != by_rule).any():
            miscounted += _gather(bits[differs], by_diagram[differs], by_rule[differs])
            bits, by_diagram = bits[~differs], by_diagram[~differs]
        slots = starts.take(np.bitwise_count(bits)) + by_diagram
        np.add.at(sets, slots, 1)
        np.minimum.at(examples, slots, bits)

    used = np.flatnonzero(sets)
    sizes = starts.searchsorted(used, side="right") - 1
    lefts = used - starts[sizes]
    rows = np.column_stack([sizes, lefts, lefts, sets[used], examples[used]]).tolist()
    return sorted([*map(Alike._make, rows), *miscounted])


def _gather(bits: Numbers, by_diagram: Numbers, by_rule: Numbers) -> Iterator[Alike]:
    keys = np.column_stack([np.bitwise_count(bits), by_diagram, by_rule])
    distinct, firsts, sets = np.unique(keys, axis=0, return_index=True, return_counts=True)
    return map(Alike._make, np.column_stack([distinct, sets, bits[firsts]]).tolist())


def findings(game: MinesGame, mode: int, method: str, every: Iterable[Alike]) -> Findings:
    """The multiplier is the one that a round pays. The chance of surviving is the true one."""
    every = list(every)
    paid = list(_paid(game, mode, every))

    def banked(position: _Paid) -> Banked:
        order = game.diagram.order
        cells = (cell for place, cell in enumerate(order) if position.alike.example >> place & 1)
        return Banked(position.rtp, position.multiplier, tuple(sorted(cells)))

    low, high = (banked(end(paid, key=lambda each: each.rtp)) for end in (min, max))
    return Findings(
        method=method,
        lowest=low.rtp,
        highest=high.rtp,
        top_multiplier=max(each.multiplier for each in paid),
        positions=sum(each.alike.sets for each in paid),
        lowest_path=low.path,
        highest_path=high.path,
        counts_agree=all(each.boards_left == each.truly_left for each in every),
    )


def steps(game: MinesGame, mode: int, every: Iterable[Alike]) -> Iterator[Step]:
    for size, group in groupby(_paid(game, mode, list(every)), lambda each: each.alike.size):
        paid = list(group)
        yield Step(
            mode=mode,
            step=size,
            tickets=game.boards_by_mine_count[mode],
            most_ways=paid[-1].alike.boards_left,
            fewest_ways=paid[0].alike.boards_left,
            lowest_multiplier=paid[-1].multiplier,
            highest_multiplier=paid[0].multiplier,
            lowest_rtp=min(each.rtp for each in paid),
            highest_rtp=max(each.rtp for each in paid),
        )


class _Paid(NamedTuple):
    alike: Alike
    multiplier: Fraction
    rtp: Fraction


def _paid(game: MinesGame, mode: int, every: list[Alike]) -> Iterator[_Paid]:
    """The positions that legal play can reach."""
    empty, *others = every
    for alike in others:
        if (multiplier := offered(game, mode, alike.size, alike.boards_left)) is not None:
            yield _Paid(alike, multiplier, multiplier * alike.truly_left / empty.truly_left)
