"""The figures by which one way of playing is usually reviewed."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import Literal

import numpy as np

from plainodds.core.distribution import VOLATILITY_FACTOR, Distribution, Table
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
    mode_name: str | None = None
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
    profit_chance: Fraction | float
    """The chance of getting more than the stake."""
    below_stake_chance: Fraction | None = None
    free_spin_chance: Fraction | None = None
    standard_deviation: float
    volatility_index: float
    top_multiplier: Fraction | None
    """None if every prize can be beaten."""
    top_chance: Fraction | None
    range_method: Literal["binomial", "normal"]
    ranges: tuple[Range, ...]


def line_of(policy: Policy) -> Line:
    paid, table = policy.distribution, policy.distribution.table
    ranges = [_normal_range(paid, rounds) for rounds in RANGE_ROUNDS]
    method: Literal["binomial", "normal"] = "normal"
    if table and len(table.ways) <= 2:
        ranges, method = [_binomial_range(table, rounds) for rounds in RANGE_ROUNDS], "binomial"
    return Line(
        mode=policy.mode,
        mode_name=policy.mode_name,
        **policy.name.as_fields(),
        tickets=paid.tickets,
        rtp=paid.rtp,
        house_edge=1 - paid.rtp,
        hit_frequency=paid.hit_frequency,
        profit_chance=paid.profit_chance,
        **policy.chances,
        standard_deviation=sqrt(paid.variance),
        volatility_index=VOLATILITY_FACTOR * sqrt(paid.variance),
        top_multiplier=paid.top_multiplier,
        top_chance=table.chance_of(table.top_multiplier) if table else None,
        range_method=method,
        ranges=tuple(ranges),
    )


def _normal_range(paid: Distribution, rounds: int) -> Range:
    reach = -NormalDist().inv_cdf(TAIL) * sqrt(paid.variance / rounds)
    return Range(rounds, max(0.0, paid.rtp - reach), paid.rtp + reach)


def _binomial_range(paid: Table, rounds: int) -> Range:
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
