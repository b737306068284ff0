"""The prizes that a mode would have if they needed no rounding.

Scores stand in ranks, from the most common up. A rank's prize is proportional to a power of its
rarity, which is one over the chance of reaching at least that rank.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

USUAL_POWER = 0.5
HIGHEST_UNASKED = 10**6
"""The largest prize, unless a higher top is asked for."""

Floats = NDArray[np.float64]


@dataclass(frozen=True, kw_only=True)
class Goals:
    rtp: Fraction
    step: Fraction
    deviation: float | None = None
    top: Fraction | None = None
    hit: Fraction | None = None
    cap: Fraction | None = None


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What the goals leave open. Prizes are counted in steps of the grid."""

    ways: Sequence[int]
    """By rank."""
    budget: Fraction
    """The mean prize that gives the asked return."""
    least: Sequence[int]
    most: Sequence[int]

    @property
    def chances(self) -> Floats:
        tickets = sum(self.ways)
        return np.array([ways / tickets for ways in self.ways])

    def deviation(self, prizes: Floats | Sequence[int]) -> float:
        values, chances = np.asarray(prizes, np.float64), self.chances
        return float(np.sqrt(chances @ (values - chances @ values) ** 2))


def make_frame(ways: Sequence[int], goals: Goals) -> Frame:
    """Where goals clash, the return comes first, then the top prize, then the hit frequency."""
    tickets, budget = sum(ways), goals.rtp / goals.step
    ceiling = min(floor(budget * tickets / ways[-1]), floor((goals.cap or 10**19) / goals.step))
    top = min(ceiling, max(floor((goals.top or HIGHEST_UNASKED) / goals.step), ceil(budget)))
    least_top = top if goals.top else 0
    least, most = [0] * len(ways), [top] * len(ways)
    if goals.hit is not None:
        reaching = list(accumulate(reversed(ways)))[::-1]

        def fault(first: int) -> tuple[bool, bool, Fraction]:
            """Of paying from rank `first` up."""
            cheapest = reaching[first] + max(least_top - 1, 0) * ways[-1]
            miss = abs(Fraction(reaching[first], tickets) - (goals.hit or 0))
            return cheapest > budget * tickets, top * reaching[first] < budget * tickets, miss

        first = min(range(len(ways)), key=fault)
        most[:first] = [0] * first
        least[first:] = [min(1, top)] * (len(ways) - first)
    least[-1] = max(least[-1], least_top)
    return Frame(ways=ways, budget=budget, least=least, most=most)


def make_curve(frame: Frame, goals: Goals) -> Floats:
    """In steps of the grid. A deviation out of reach gets the nearest that there is."""
    chances = frame.chances
    least, most = np.array(frame.least, np.float64), np.array(frame.most, np.float64)
    log_rarity = -np.log(chances[::-1].cumsum()[::-1])

    def with_power(power: float, floors: Floats = least) -> Floats:
        logs = power * (log_rarity - log_rarity[-1])

        def scaled(log_scale: float) -> Floats:
            prizes: Floats = np.exp(np.minimum(logs + log_scale, 99)).clip(floors, most)
            return prizes

        reach = 60 - logs.min()
        return scaled(
            _solve(lambda at: float(chances @ scaled(at)), float(frame.budget), -60, reach)
        )

    def power_at(place: float) -> float:
        """Maps 0 to 1 onto all powers, from flat prizes to all on the rarest."""
        return place / (1 - place + 1e-4)

    if goals.deviation is not None:
        wanted = goals.deviation / goals.step
        place = _solve(lambda at: frame.deviation(with_power(power_at(at))), wanted, 0, 1, 24)
    elif goals.top:
        # The power at which the curve arrives at the top prize by itself.
        free = np.append(least[:-1], 0)
        place = _solve(lambda at: with_power(power_at(at), free)[-1], most[-1] * 0.999, 0, 1, 24)
    else:
        return with_power(USUAL_POWER)
    return with_power(power_at(place))


def _solve(
    rising: Callable[[float], float], wanted: float, low: float, high: float, halvings: int = 48
) -> float:
    for _ in range(halvings):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < wanted else (low, middle)
    return low
