"""What each column of one reel is worth, in floats, while the other reels stay as they are.

A column is what a reel shows. The return and the hit frequency are each the mean of that worth over
the reel's stops, so one reckoning prices every change to the reel.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plainodds.errors import InputError
from plainodds.kinds.slot import spin
from plainodds.kinds.slot.counts.diagrams import Numbers, terms_of
from plainodds.kinds.slot.figures import Figures
from plainodds.kinds.slot.spec import ByCount, Machine

MOST_WORDS = 10**7
"""In the masks of one join."""
AT_ONCE = 2**11

Floats = NDArray[np.float64]
Columns = Numbers
"""The symbols' numbers, by column and row."""
Masks = NDArray[np.uint64]
"""A bit for each condition of a hit, set where it can still be met."""


class ReturnEstimate:
    """It leaves out the scatters' prizes, which tuning does not change."""

    def __init__(self, figures: Figures) -> None:
        self.machine = machine = figures.machine
        terms = terms_of(machine).prizes[:-1]
        # A strip is a ring, so all lines are alike.
        self.diagrams = [term.diagram for term in (terms[:1] if machine.lines else terms)]
        self.each_unit = (len(machine.lines) or 1) / machine.stake
        if not figures.spec.free_strips:
            self.each_unit *= float(1 + machine.free_times * figures.mean_free_spins)
        self.matching = np.array(
            [[spin.matches(machine, s, (cell,)) for cell in machine.symbols] for s in machine.runs]
        )

    def worth(self, reels: Sequence[Columns], reel: int, columns: Columns) -> Floats:
        total = np.zeros(len(columns))
        for term, (children, values) in enumerate(self.diagrams):
            chances = [
                np.bincount(self._seen(term, each), minlength=children[0].shape[1]) / len(each)
                for each in reels
            ]
            ahead = np.minimum(values, self.machine.cap or np.inf)
            for later in range(len(reels) - 1, reel, -1):
                ahead = (ahead[children[later]] * chances[later]).sum(axis=1)
            reached = np.array([0.0, 1.0])
            for earlier in range(reel):
                moved = np.outer(reached, chances[earlier]).ravel()
                reached = np.bincount(children[earlier].ravel(), moved, len(children[earlier + 1]))
            by_view = (reached[:, None] * ahead[children[reel]]).sum(axis=0)
            total += by_view[self._seen(term, columns)]
        return total * self.each_unit

    def _seen(self, term: int, columns: Columns) -> Numbers:
        seen: Numbers = columns[:, 0] if self.machine.lines else self.matching[term][columns].sum(1)
        return seen


class HitEstimate:
    """A spin hits by its scatters, or if every reel meets one same condition: the shortest run
    that pays, or a pattern. Wilds alone are taken to pay, which is seldom wrong."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        empty = np.zeros((0, machine.reels, machine.rows, len(machine.symbols)), bool)
        meets: Any = np.array(list(_conditions(machine)) or empty)
        self.masks = _packed(meets.transpose(1, 2, 3, 0))
        """By reel, row and symbol."""
        self.idle = _packed(meets.all(axis=3).any(axis=2).T)
        """By reel, the conditions that any column meets."""
        self.every = _packed(np.ones(len(meets), bool))
        self.is_scatter = np.array([each == machine.scatter for each in machine.symbols])
        counts = range(machine.reels * machine.rows + 1)
        self.scatters_miss = np.array([not _scatters_hit(machine, count) for count in counts])
        self.work = 0
        """Words of masks that it has gone through."""

    def worth(self, reels: Sequence[Columns], reel: int, columns: Columns) -> Floats:
        if (self.idle[reel] == self.every).all():
            return np.zeros(len(columns))
        others, chances = self._others(reels, reel)
        masks, group = _distinct(self._masks(reel, columns))
        self.work += others.size * len(masks) // 20
        width, rows = chances.shape[1], self.machine.rows
        by_scatters = [self.scatters_miss[more : more + width] for more in range(rows + 1)]
        missing = chances @ np.array(by_scatters).T
        misses = np.zeros((len(masks), rows + 1))
        for first in range(0, len(others), AT_ONCE):
            batch = slice(first, first + AT_ONCE)
            is_miss = np.ones((len(masks), len(others[batch])), bool)
            for own, theirs in zip(masks.T, others[batch].T.copy(), strict=True):
                is_miss &= own[:, None] & theirs == 0
            misses += is_miss @ missing[batch]
        found: Floats = 1 - misses[group, self.is_scatter[columns].sum(axis=1)]
        return found

    def _others(self, reels: Sequence[Columns], reel: int) -> tuple[Masks, Floats]:
        """What the other reels leave open without a hit, and its chance by their scatters."""
        masks, chances = self.every[None], np.ones((1, 1))
        # The last reels matter to few conditions, so they have few different masks.
        waiting = [each for each in range(len(reels)) if each != reel]
        while waiting:
            joining = waiting.pop()
            own, own_chances = self._reel(joining, reels[joining])
            if masks.size * len(own) > MOST_WORDS:
                raise InputError(
                    "This slot is too large to tune to a hit frequency. Give only a return, or use "
                    "shorter strips or fewer lines."
                )
            self.work += masks.size * len(own)
            both = (masks[:, None] & own).reshape(-1, masks.shape[1])
            certain = np.bitwise_and.reduce(self.idle[[reel, *waiting]])
            left, right = np.divmod((~(both & certain).any(axis=1)).nonzero()[0], len(own))
            masks, group = _distinct(both[left * len(own) + right])
            before, chances = chances, np.zeros((len(masks), chances.shape[1] + self.machine.rows))
            for seen in np.flatnonzero(before.any(axis=0)):
                for more in np.flatnonzero(own_chances.any(axis=0)):
                    together = before[left, seen] * own_chances[right, more]
                    chances[:, seen + more] += np.bincount(group, together, len(masks))
        return masks, chances

    def _reel(self, reel: int, columns: Columns) -> tuple[Masks, Floats]:
        masks, group = _distinct(self._masks(reel, columns))
        chances = np.zeros((len(masks), self.machine.rows + 1))
        np.add.at(chances, (group, self.is_scatter[columns].sum(axis=1)), 1 / len(columns))
        return masks, chances

    def _masks(self, reel: int, columns: Columns) -> Masks:
        by_row = self.masks[reel][np.arange(self.machine.rows), columns]
        masks: Masks = np.bitwise_or.reduce(by_row, axis=1)
        return masks


def _conditions(machine: Machine) -> Iterator[NDArray[np.bool_]]:
    """Each says, by reel, row and symbol, whether such a cell meets it."""
    wanted = [list(pattern.allowed) for pattern in machine.patterns if pattern.units]
    for symbol, pays in machine.runs.items():
        if length := _shortest(pays):
            anything = [frozenset(machine.symbols)] * (machine.reels - length)
            wanted.append([frozenset([symbol, *machine.wilds])] * length + anything)
    rows = np.eye(machine.rows, dtype=bool)
    places = [rows[list(line)] for line in machine.lines] or [np.ones((1, machine.rows), bool)]
    for allowed in wanted:
        fits = np.array([[symbol in each for symbol in machine.symbols] for each in allowed])
        yield from (place[:, :, None] & fits[:, None, :] for place in places)


def _scatters_hit(machine: Machine, count: int) -> bool:
    win = spin.scatter_win(machine, count)
    return bool(spin.spins_won(machine, count) or (win and win.units))


def _shortest(pays: ByCount) -> int:
    return min((length for length, units in pays.items() if units), default=0)


def _packed(bits: NDArray[Any]) -> Masks:
    """The last axis becomes words, at least one."""
    padding = [(0, 0)] * (bits.ndim - 1) + [(0, 64 - bits.shape[-1] % 64)]
    return np.ascontiguousarray(np.packbits(np.pad(bits, padding), axis=-1)).view(np.uint64)


def _distinct(masks: Masks) -> tuple[Masks, Numbers]:
    """The different ones, and the place of each among them. They are told apart by a hash, since
    the exact count has the last word."""
    key = np.zeros(len(masks), np.uint64)
    for word in masks.T:
        key = (key ^ word) * np.uint64(0x9E3779B97F4A7C15)
        key ^= key >> np.uint64(32)
    _, examples, group = np.unique(key, return_index=True, return_inverse=True)
    return masks[examples], group
