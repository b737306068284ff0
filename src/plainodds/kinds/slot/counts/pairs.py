"""The second count: a spin's moments, from the code that pays it.

A prize is a sum of terms, so its square is a sum over pairs of terms. Each pair's two diagrams are
walked side by side through the strips, which takes no longer for many tickets than for few.
"""

from collections.abc import Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

import numpy as np

from plainodds.kinds.slot.counts import TooLargeError
from plainodds.kinds.slot.counts.diagrams import Diagram, Numbers, Term, terms_of, views_by_stop
from plainodds.kinds.slot.spec import Machine, Strips

MOST_STEPS = 5 * 10**8
"""Over all pairs."""
MOST_AT_ONCE = 10**7


class Sums(NamedTuple):
    """Over every ticket of a spin."""

    tickets: int
    units: int
    units_squared: int
    spins: int
    spins_squared: int
    units_by_spins: int


def sums_by_pairs(machine: Machine, strips: Strips) -> Sums:
    terms, views = terms_of(machine), views_by_stop(machine, strips)
    prizes, spins, walk = terms.prizes, terms.spins, _Walk(views)
    always = [np.ones((2, machine.rows + 1), np.int64)] * machine.reels
    one = Term(Diagram(always, np.array([0, 1])), spins.views)
    squares = sum(walk.product(term, term) for term in prizes)
    return Sums(
        tickets=prod(each.shape[1] for each in views),
        units=sum(walk.product(term, one) for term in prizes),
        units_squared=squares + 2 * sum(walk.product(*pair) for pair in combinations(prizes, 2)),
        spins=walk.product(spins, one),
        spins_squared=walk.product(spins, spins),
        units_by_spins=sum(walk.product(term, spins) for term in prizes),
    )


class _Walk:
    def __init__(self, views: Sequence[Numbers]) -> None:
        self._views = views
        self._together: dict[tuple[int, int, int], tuple[Numbers, Numbers]] = {}
        self._steps = 0

    def product(self, first: Term, second: Term) -> int:
        """The sum, over every ticket, of the one's value times the other's."""
        left = right = ways = np.ones(1, np.int64)
        levels = zip(first.diagram.children, second.diagram.children, strict=True)
        for reel, (left_children, right_children) in enumerate(levels):
            seen, stops = self._seen_together(reel, first.views[reel], second.views[reel])
            self._steps += len(ways) * len(stops)
            if self._steps > MOST_STEPS or len(ways) * len(stops) > MOST_AT_ONCE:
                raise TooLargeError
            reached = np.zeros((left_children.max() + 1, right_children.max() + 1), np.int64)
            places = left_children[:, seen[0]][left] * reached.shape[1]
            places += right_children[:, seen[1]][right]
            np.add.at(reached.ravel(), places.ravel(), np.outer(ways, stops).ravel())
            reached[0, :] = reached[:, 0] = 0
            left, right = reached.nonzero()
            ways = reached[left, right]
        # The products may pass 64 bits, so they are taken in Python's own integers.
        factors = (first.diagram.values[left], second.diagram.values[right], ways)
        return sum(map(prod, zip(*(each.tolist() for each in factors), strict=True)))

    def _seen_together(self, reel: int, first: int, second: int) -> tuple[Numbers, Numbers]:
        """The different pairs that two views of a reel show, and the stops that show each."""
        if (reel, first, second) not in self._together:
            both = self._views[reel][[first, second]]
            self._together[reel, first, second] = np.unique(both, axis=1, return_counts=True)
        return self._together[reel, first, second]
