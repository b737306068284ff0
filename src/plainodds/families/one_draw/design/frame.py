"""What the goals leave open: the least and the most that each rank may pay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from math import ceil, floor, gcd
from operator import mul

import numpy as np
from numpy.typing import NDArray

from plainodds.core.design import Goals
from plainodds.display import exactly, percent
from plainodds.errors import InputError
from plainodds.families.one_draw.design.ranks import Ranking
from plainodds.families.one_draw.game import Ways

HIGHEST_UNASKED = 10**6
"""The largest new prize, unless a higher top is asked for."""
EXACT_FLOATS = 2**53

Floats = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True)
class Frame:
    """Each list goes by rank. Prizes are counted in steps."""

    step: Fraction
    rtp: Fraction
    ways: Sequence[int]
    least: Sequence[int]
    most: Sequence[int]
    holds_top: bool
    """Whether the last rank should pay its most. It gives way to the return, and so is no bound."""

    @cached_property
    def tickets(self) -> int:
        return sum(self.ways)

    @property
    def budget(self) -> Fraction:
        """What all the tickets together may pay."""
        return self.rtp / self.step * self.tickets

    @property
    def may_be_exact(self) -> bool:
        """Whether whole steps can add up to the budget, and floats can tell that they do."""
        return self.budget < EXACT_FLOATS and not self.budget % gcd(*self.ways)

    @cached_property
    def chances(self) -> Floats:
        return np.array([ways / self.tickets for ways in self.ways])

    @property
    def least_with_top(self) -> Sequence[int]:
        return [*self.least[:-1], self.most[-1]] if self.holds_top else self.least

    def shortfall(self, prizes: Sequence[int]) -> Fraction:
        """How far their return is under the asked one."""
        spent: int = sum(map(mul, prizes, self.ways))
        return self.rtp - spent * self.step / self.tickets

    def deviation(self, prizes: Floats | Sequence[float]) -> float:
        """In stakes."""
        values = np.asarray(prizes, np.float64) * float(self.step)
        return float(np.sqrt(self.chances @ (values - self.chances @ values) ** 2))


def make_frame(
    ranking: Ranking, by_score: Ways, goals: Goals, step: Fraction, cap: Fraction | None
) -> Frame:
    ways = [sum(by_score[score] for score in rank) for rank in ranking.ranks]
    budget = goals.rtp / step * sum(ways)
    reaching = list(accumulate(reversed(ways)))[::-1]
    pins = _pins(ranking, goals, step)

    # The first rank that pays lies above every pin of 0, and no higher than any other pin.
    latest = min((rank for rank, prize in pins.items() if prize), default=len(ways) - 1)
    zeros = [rank + 1 for rank, prize in pins.items() if not prize]
    first = max([min(ranking.losing, latest), *zeros])
    if first == len(ways):
        raise InputError("Keeping that prize at 0 leaves no score that can pay.")

    top = floor(budget / ways[-1])
    if goals.top or ranking.shape is None:
        enough = ceil(budget / reaching[first])
        top = min(top, max(floor((goals.top or HIGHEST_UNASKED) / step), enough))
    if cap:
        top = min(top, floor(cap / step))
    top = max([top, *pins.values()])

    if hit := goals.hit:

        def faults(rank: int) -> tuple[bool, bool, Fraction]:
            """What goes wrong if this is the first rank that pays, gravest first."""
            cheapest = reaching[rank] + (top - 1) * ways[-1] * bool(goals.top)
            dearest = top * reaching[rank]
            miss = abs(Fraction(reaching[rank], reaching[0]) - hit)
            return cheapest > budget, dearest < budget, miss

        first = min(range(first, latest + 1), key=faults)

    smallest = 1 if goals.hit or ranking.shape else 0
    lows = [pins.get(rank, smallest if rank >= first else 0) for rank in range(len(ways))]
    highs = [pins.get(rank, top if rank >= first else 0) for rank in range(len(ways))]
    least, most = list(accumulate(lows, max)), list(accumulate(reversed(highs), min))[::-1]
    spare = budget - sum(map(mul, least, ways))
    if spare < 0 and any(pins.values()):
        needed = percent(goals.rtp - spare * step / reaching[0])
        raise InputError(
            f"With the prizes that are kept, and none of the better scores paying less, the return "
            f"is at least {needed}. Keep fewer prizes, or lower ones."
        )
    if spare < 0 or not top:
        raise too_coarse(step)
    top = min(most[-1], least[-1] + floor(spare / ways[-1]))
    return Frame(
        step=step,
        rtp=goals.rtp,
        ways=ways,
        least=least,
        most=[min(each, top) for each in most],
        holds_top=bool(goals.top),
    )


def too_coarse(step: Fraction) -> InputError:
    return InputError(f"A step of {exactly(step)} is too coarse for these prizes. Lower it.")


def _pins(ranking: Ranking, goals: Goals, step: Fraction) -> Mapping[int, int]:
    """The prizes that are kept, by rank and in steps."""
    kept = [
        (rank, goals.keep[score], score)
        for rank, scores in enumerate(ranking.ranks)
        for score in scores
        if score in goals.keep
    ]
    for (rank, prize, score), (next_rank, next_prize, next_score) in pairwise(kept):
        if rank == next_rank and prize != next_prize:
            raise InputError(
                f"Scores {score} and {next_score} share a prize. Keep both at the same one."
            )
        if prize > next_prize:
            raise InputError(
                f"Score {score} ranks below score {next_score}, so it cannot keep a higher prize."
            )
    return {rank: int(prize / step) for rank, prize, _ in kept}
