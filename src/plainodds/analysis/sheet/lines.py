"""The figures by which one way of playing is usually reviewed."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import Literal

import numpy as np

from plainodds.core.distribution import VOLATILITY_FACTOR, Distribution
from plainodds.core.policy import Policy

RANGE_ROUNDS = tuple(10**power for power in range(3, 8))
TAIL = 0.025


@dataclass(frozen=True)
class Range:
    """Where 95% of measured returns lie after so many rounds."""

    rounds: int
    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class Line:
    mode: int
    key: str
    label: str
    policy: int | None = None
    opened: tuple[int, ...] | None = None
    pick: tuple[int, ...] | None = None
    tickets: int
    rtp: Fraction
    house_edge: Fraction
    hit_frequency: Fraction
    """The chance of any return."""
    profit_chance: Fraction
    """The chance of getting more than the stake."""
    standard_deviation: float
    volatility_index: float
    top_multiplier: Fraction
    top_chance: Fraction
    range_method: Literal["binomial", "normal"]
    ranges: tuple[Range, ...]


def line_of(policy: Policy) -> Line:
    paid = policy.distribution
    two_outcomes = len(paid.ways) <= 2
    spread = _binomial_range if two_outcomes else _normal_range
    return Line(
        mode=policy.mode,
        **policy.name.as_fields(),
        tickets=paid.tickets,
        rtp=paid.rtp,
        house_edge=1 - paid.rtp,
        hit_frequency=paid.chance_above(0),
        profit_chance=paid.chance_above(1),
        standard_deviation=sqrt(paid.variance),
        volatility_index=VOLATILITY_FACTOR * sqrt(paid.variance),
        top_multiplier=paid.top_multiplier,
        top_chance=paid.chance_of(paid.top_multiplier),
        range_method="binomial" if two_outcomes else "normal",
        ranges=tuple(spread(paid, rounds) for rounds in RANGE_ROUNDS),
    )


def _normal_range(paid: Distribution, rounds: int) -> Range:
    reach = -NormalDist().inv_cdf(TAIL) * sqrt(paid.variance / rounds)
    return Range(rounds, max(0.0, paid.rtp - reach), paid.rtp + reach)


def _binomial_range(paid: Distribution, rounds: int) -> Range:
    """From the true law of the wins. The normal curve is far off when a win is rare."""
    if not paid.variance:
        return Range(rounds, float(paid.rtp), float(paid.rtp))
    least, hit = min(paid.ways), paid.chance_of(paid.top_multiplier)
    # Further than this from the mean, the chances are too small to move a quantile.
    mean, reach = round(rounds * hit), round(8 * sqrt(rounds * hit * (1 - hit))) + 20
    wins = np.arange(max(0, mean - reach), min(rounds, mean + reach) + 1)
    ratios = (rounds - wins[:-1]) / wins[1:] * float(hit / (1 - hit))
    logs = np.concatenate([[0], np.log(ratios).cumsum()])
    up_to = np.exp(logs - logs.max()).cumsum()
    low, high = wins[up_to.searchsorted(up_to[-1] * np.array([TAIL, 1 - TAIL]))].tolist()
    rise = (paid.top_multiplier - least) / rounds
    return Range(rounds, float(least + low * rise), float(least + high * rise))
