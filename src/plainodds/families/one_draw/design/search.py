"""Choosing one prize for each rank, at the least cost, so that together they use up a budget.

The search meets in the middle. One half of the ranks is walked up from the first, and the other
down from the last, each keeping only its most promising partial tables. Every lower half is then
joined to the upper half that completes it best. So a few thousand of each stand for millions of
tables, and that is usually enough for one of them to spend the budget exactly.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import gcd, inf

import numpy as np
from numpy.typing import NDArray

from plainodds.families.one_draw.design.frame import EXACT_FLOATS, Floats

MOST_KEPT, KEPT_IN_ALL = 8000, 80_000
"""Partial tables, at one rank and over all. Counts and not times, so every machine agrees."""
SIEVED_RANKS = 10
"""At each end. Past them the ranks that are left seldom have a common divisor."""

Places = NDArray[np.intp]


@dataclass(frozen=True, kw_only=True)
class Choice:
    """The prizes that one rank may have, in steps."""

    ways: int
    costs: Mapping[int, float]
    """By prize, rising."""
    aim: float
    give: float
    """How far from its aim the prize can move for a cost of 1. It is 0 if it cannot move."""


@dataclass(frozen=True, kw_only=True)
class Terms:
    budget: int
    unspent_cost: float
    """For each step of one ticket that is not paid out."""
    inexact_cost: float
    """For leaving anything at all. If it is infinite, only exact tables are given."""
    strict: bool
    """Whether each rank that pays must pay more than the one before."""


@dataclass(frozen=True)
class _Half:
    """Partial tables, each a place in every array."""

    spent: Floats
    cost: Floats
    edge: Floats
    """The prize of the rank that was chosen last."""
    trail: Sequence[tuple[Places, Places]]
    """For each rank as it was walked: the table that this one grew from, and its prize's place."""

    def prize_places(self, table: int) -> list[int]:
        """The places of a table's prizes, from the rank chosen last back to the first."""
        chosen = []
        for parents, places in reversed(self.trail):
            chosen.append(int(places[table]))
            table = parents[table]
        return chosen


def tables(choices: Sequence[Choice], terms: Terms) -> Iterator[list[int]]:
    """Tables that never fall from rank to rank and stay within the budget, cheapest first."""
    if not all(choice.costs for choice in choices):
        return
    # Ranks with one prize add no tables, so the halves get equal shares of the others.
    free = [rank for rank, choice in enumerate(choices) if len(choice.costs) > 1]
    middle = free[len(free) // 2] if free else 0
    lower = _walk(choices, middle, 1, terms)
    upper = _walk(choices[::-1], len(choices) - middle, -1, terms)
    prizes = [list(choice.costs) for choice in choices]
    for low, high in _joined(lower, upper, terms):
        places = lower.prize_places(low)[::-1] + upper.prize_places(high)
        yield [offered[place] for offered, place in zip(prizes, places, strict=True)]


def _walk(choices: Sequence[Choice], count: int, direction: int, terms: Terms) -> _Half:
    """The best tables for the first `count` choices. `direction` is 1 up the ranks, or -1 down."""
    kept = min(MOST_KEPT, KEPT_IN_ALL // len(choices))
    # Spending e too much costs the ranks still to come e² over their room, at the least.
    squares = [(choice.ways * choice.give) ** 2 for choice in choices]
    rooms = list(accumulate(reversed(squares), initial=1.0))[-2::-1]
    half = _Half(np.zeros(1), np.zeros(1), np.array([-direction * np.inf]), [])
    aimed = 0.0
    for walked, (choice, room) in enumerate(zip(choices[:count], rooms, strict=False), 1):
        prizes, costs = np.array(list(choice.costs.items()), np.float64).reshape(-1, 2).T
        edge = half.edge[:, None]
        lower, upper = (edge, prizes) if direction == 1 else (prizes, edge)
        parents, places = np.nonzero(_in_order(lower, upper, terms.strict))
        spent = half.spent[parents] + prizes[places] * float(choice.ways)
        if terms.inexact_cost == inf and walked <= SIEVED_RANKS:
            fits = _can_be_spent(terms.budget - spent, choices[walked:])
            parents, places, spent = parents[fits], places[fits], spent[fits]
        cost = half.cost[parents] + costs[places]
        aimed += choice.ways * choice.aim
        best = _best_distinct(cost + (spent - aimed) ** 2 / room, spent, places, kept)
        trail = [*half.trail, (parents[best], places[best])]
        half = _Half(spent[best], cost[best], prizes[places[best]], trail)
    return half


def _can_be_spent(left: Floats, choices: Sequence[Choice]) -> NDArray[np.bool_]:
    """A test by remainders. In a Plinko of 20 rows, 19 divides the ways of all but four slots."""
    least, stride = 0, 0
    for choice in choices:
        lowest = min(choice.costs)
        least += choice.ways * lowest
        stride = gcd(stride, *(choice.ways * (prize - lowest) for prize in choice.costs))
    return np.equal((left - float(least)) % float(stride or 1), 0)


def _in_order(lower: Floats | float, upper: Floats, strict: bool) -> NDArray[np.bool_]:
    may_tie = (upper == 0) | (not strict)
    return np.where(may_tie, lower <= upper, lower < upper)


def _best_distinct(outlook: Floats, spent: Floats, places: Places, count: int) -> Places:
    """The lowest outlooks. Of tables that spend the same and end alike, one is enough."""
    best = np.arange(len(outlook))
    if len(best) > 3 * count:
        best = np.flatnonzero(outlook <= np.partition(outlook, 3 * count)[3 * count])
    best = best[np.lexsort((outlook[best], spent[best], places[best]))]
    is_new = np.ones(len(best), np.bool_)
    is_new[1:] = (np.diff(spent[best]) != 0) | (np.diff(places[best]) != 0)
    best = best[is_new]
    return best[np.argsort(outlook[best], kind="stable")[:count]]


def _joined(lower: _Half, upper: _Half, terms: Terms) -> Iterator[tuple[int, int]]:
    """Each lower half with the upper half that suits it best, cheapest first."""
    # Where floats cannot see a single ticket, a hair of the budget covers their errors.
    budget = terms.budget if terms.budget < EXACT_FLOATS else terms.budget * (1 - 1e-12)
    totals, partners = np.full(len(lower.spent), np.inf), np.zeros(len(lower.spent), np.intp)
    by_spent = np.lexsort((-upper.cost, upper.spent))
    for edge in np.unique(lower.edge):
        lows = np.flatnonzero(lower.edge == edge)
        highs = by_spent[_in_order(edge, upper.edge[by_spent], terms.strict)]
        left = budget - lower.spent[lows]
        fullest = np.searchsorted(upper.spent[highs], left, "right") - 1
        lows, left, fullest = lows[fullest >= 0], left[fullest >= 0], fullest[fullest >= 0]

        # The cost of what is unspent is linear, so a running minimum gives the best that fits.
        net = upper.cost[highs] - terms.unspent_cost * upper.spent[highs]
        is_record = net == np.minimum.accumulate(net)
        cheapest = np.maximum.accumulate(np.arange(len(net)) * is_record)[fullest]
        for candidates in (highs[cheapest], highs[fullest]):
            unspent = left - upper.spent[candidates]
            total = lower.cost[lows] + upper.cost[candidates]
            total += np.where(unspent > 0, terms.inexact_cost + terms.unspent_cost * unspent, 0)
            gains = total < totals[lows]
            totals[lows[gains]], partners[lows[gains]] = total[gains], candidates[gains]
    for low in np.argsort(totals, kind="stable")[: np.isfinite(totals).sum()]:
        yield int(low), int(partners[low])
