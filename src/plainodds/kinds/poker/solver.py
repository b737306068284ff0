"""The exact value of every hold of every deal, and where a way of playing ends up.

First, for every set of up to four cards, count the hands of each score that contain it. A hold ends
in just those hands that contain the held cards and none of the discards, so inclusion and exclusion
over the discards gives its count from the 32 subsets of the deal. No draw is ever listed.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from math import comb, lcm
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from plainodds.families.decisions.cards import DECK
from plainodds.kinds.poker.deals import ALL_HANDS, SETS_BELOW, all_sets, distinct_deals, numbers_of
from plainodds.kinds.poker.hands import HAND, PayTable
from plainodds.kinds.poker.holds import HOLDS, places_of
from plainodds.kinds.poker.patterns import hand_scores

Holds = NDArray[np.uint8]
"""The hold of each distinct deal."""
Numbers = NDArray[np.int64]

_DRAWS = [comb(DECK - HAND, HAND - hold.bit_count()) for hold in range(HOLDS)]
SHARES = lcm(*_DRAWS)
"""Every deal is cut into so many equal shares, and any draw to any hold gets a whole number."""
SHARES_OF_A_DRAW = np.array([SHARES // draws for draws in _DRAWS])
TICKETS = ALL_HANDS * SHARES
_STARTS = [0, *accumulate(comb(DECK, size) for size in range(HAND))]
"""Where the sets of each size begin among the subsets. Those of five are the distinct deals."""
_BY_PREFERENCE = np.array(sorted(range(HOLDS), key=int.bit_count), np.uint8)
"""Of holds that tie in value and in variance, the one that keeps most cards is played."""
_PREFERENCE = _BY_PREFERENCE.argsort().astype(np.uint8)
_HALF = 2**30
"""A large prize's square is summed in two halves, so that each sum fits 64 bits."""
_BLOCK = 2**11
"""Deals at a time: few enough to stay in the cache."""


class Solver:
    def __init__(self, table: PayTable) -> None:
        self.table = table
        self.hand_scores = hand_scores(table)
        self._counts = _hands_containing(self.hand_scores, list(table.prizes))
        self._prizes = self._sums(list(table.units.values()))

    def extreme_holds(self) -> dict[Literal["best", "worst"], Holds]:
        """Of holds that have the same value, both take the one with the least variance."""
        units = list(self.table.units.values())
        high_squares = self._sums([prize**2 // _HALF for prize in units])
        low_squares = self._sums([prize**2 % _HALF for prize in units])
        best, worst = [], []
        for start in range(0, self._subsets.shape[1], _BLOCK):
            subsets = self._subsets[:, start : start + _BLOCK].astype(np.intp)
            values = _over_draws(self._prizes, subsets)
            squares = [_over_draws(low_squares, subsets)]
            if max(units) ** 2 >= _HALF:
                carried, low = np.divmod(squares[0], _HALF)
                squares = [_over_draws(high_squares, subsets) + carried, low]
            best.append(_least(-values, *squares))
            worst.append(_least(values, *squares))
        return {"best": np.concatenate(best), "worst": np.concatenate(worst)}

    def shares_of_holds(self, deal: int) -> dict[int, list[int]]:
        """By score, and then by hold, the shares of one deal that end in it."""
        subsets = self._subsets[:, [deal]]
        return {
            score: _over_draws(counts, subsets).ravel().tolist()
            for score, counts in self._counts.items()
        }

    def values(self, hand: Sequence[int]) -> list[Fraction]:
        """By hold, the mean multiplier of any one hand. Its cards may be in any order."""
        sums = np.empty(HOLDS, np.int64)
        for kept in range(HOLDS):
            cards = sorted(hand[place] for place in places_of(kept))
            number = sum(comb(card, size) for size, card in enumerate(cards, 1))
            if len(cards) < HAND:
                sums[kept] = self._prizes[_STARTS[len(cards)] + number]
            else:
                sums[kept] = self.table.units[int(self.hand_scores[number])]
        totals = _over_draws(sums, np.arange(HOLDS)[:, None]).ravel().tolist()
        return [Fraction(total, SHARES * self.table.unit.denominator) for total in totals]

    def ways(self, holds: Holds) -> dict[int, int]:
        """By score, how many of the `TICKETS` end in it when each deal gets its hold."""
        times_counted = np.zeros(_STARTS[HAND] + len(holds), np.int64)
        for hold in range(HOLDS):
            deals = np.flatnonzero(holds == hold)
            shares = distinct_deals().weights[deals] * SHARES_OF_A_DRAW[hold]
            for subset, numbers in enumerate(self._subsets):
                if subset & hold == hold:
                    sign = (-1) ** (subset ^ hold).bit_count()
                    np.add.at(times_counted, numbers.take(deals), sign * shares)
        return {score: int(counts @ times_counted) for score, counts in self._counts.items()}

    @cached_property
    def _subsets(self) -> NDArray[np.int32]:
        """Alike for every pay table, but its 17 MB should not outlive the proof."""
        return _number_subsets()

    def _sums(self, worths: list[int]) -> Numbers:
        """For each subset, what all the hands that contain it are worth."""
        sums = np.zeros(len(self._counts[0]), np.int64)
        for worth, counts in zip(worths, self._counts.values(), strict=True):
            if worth:
                sums += counts * np.int64(worth)
        return sums


@lru_cache(maxsize=3)  # Each takes up to 50 MB, and a history seldom mixes more modes.
def solver_of(table: PayTable) -> Solver:
    return Solver(table)


def _number_subsets() -> NDArray[np.int32]:
    """By the places that it keeps, and then by deal, each subset's number."""
    cards = distinct_deals().cards
    subsets = np.empty((HOLDS, cards.shape[1]), np.int32)
    for kept in range(HOLDS - 1):
        subsets[kept] = _STARTS[kept.bit_count()] + numbers_of(cards[list(places_of(kept))])
    subsets[-1] = _STARTS[HAND] + np.arange(cards.shape[1])
    return subsets


def _without_one(size: int) -> list[NDArray[np.intp]]:
    """By a place, and then by a set of this size, the number of the set that lacks that card."""
    sets = all_sets(size)
    numbers = (numbers_of(np.delete(sets, place, axis=0)) for place in range(size))
    return [np.broadcast_to(each, sets.shape[1]).astype(np.intp) for each in numbers]


def _hands_containing(
    scores: NDArray[np.uint8], listed: list[int]
) -> Mapping[int, NDArray[np.int32]]:
    """By score, and then by subset, how many hands of that score contain the subset."""
    of_deals = scores[numbers_of(distinct_deals().cards)]
    counts = np.zeros((len(listed), _STARTS[HAND] + len(of_deals)), np.int32)
    *by_size, fives = np.split(counts, _STARTS[1:], axis=1)
    fives[:] = np.equal.outer(listed, of_deals)

    row_starts = np.zeros(max(listed) + 1, np.intp)
    row_starts[listed] = np.arange(len(listed)) * counts.shape[1] + _STARTS[HAND - 1]
    without_one = {size: _without_one(size) for size in range(1, HAND)}
    cells, one = counts.ravel(), np.int32(1)
    for top in range(HAND - 1, DECK):
        # The hands with this top card are the first sets of four, each with the card added.
        first, count = SETS_BELOW[HAND, top], SETS_BELOW[HAND - 1, top]
        rows = row_starts.take(scores[first : first + count])
        np.add.at(cells, rows + np.arange(count), one)
        for three in without_one[HAND - 1]:
            np.add.at(cells[count:], rows + three[:count], one)

    for size in range(HAND - 1, 0, -1):
        for larger, smaller in zip(by_size[size], by_size[size - 1], strict=True):
            for numbers in without_one[size]:
                np.add.at(smaller, numbers, larger)
            # A hand was met once for each of its cards that is not in the smaller set.
            smaller //= HAND - size + 1
    return dict(zip(listed, counts, strict=True))


def _over_draws(sums: NDArray[np.integer], subsets: NDArray[np.integer]) -> Numbers:
    """From sums over the hands that contain each subset, sums over the shares of each hold."""
    totals = sums.take(subsets).astype(np.int64, copy=False)
    for place in range(HAND):
        pairs = totals.reshape(-1, 2, 2**place, totals.shape[1])
        pairs[:, 0] -= pairs[:, 1]
    totals *= SHARES_OF_A_DRAW[:, None]
    return totals


def _least(first: Numbers, *later: Numbers) -> Holds:
    """For each deal, the hold with the least of the first figure. Later ones break ties."""
    tied = first == first.min(axis=0)
    for figures in later:
        tied &= figures == np.where(tied, figures, np.iinfo(np.int64).max).min(axis=0)
    holds: Holds = _BY_PREFERENCE.take((tied * _PREFERENCE[:, None]).max(axis=0))
    return holds
