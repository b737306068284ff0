"""The PAR sheet: the figures by which a game's mathematics is usually reviewed."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import Literal

import numpy as np

from plainodds.analysis.inputs import GameLike, as_game
from plainodds.analysis.policy import Policy, policies
from plainodds.core.spec import Cells
from plainodds.kinds.word.game import WordGame

RANGE_ROUNDS = tuple(10**power for power in range(3, 8))
TAIL = 0.025


@dataclass(frozen=True)
class Range:
    """Where 95% of measured returns lie after so many rounds."""

    rounds: int
    low: float
    high: float


@dataclass(frozen=True)
class Line:
    mode: int
    policy: int | None
    opened: Cells | None
    rtp: Fraction
    house_edge: Fraction
    hit_frequency: Fraction
    """The chance of any return."""
    profit_chance: Fraction
    """The chance of getting more than the stake."""
    standard_deviation: float
    top_multiplier: Fraction
    top_chance: Fraction
    range_method: Literal["binomial", "normal"]
    ranges: tuple[Range, ...]


@dataclass(frozen=True)
class Share:
    """One outcome of a word mode, and the part of the mode's return that it pays."""

    mode: int
    score: int
    words: int
    chance: Fraction
    multiplier: Fraction
    share: Fraction


@dataclass(frozen=True)
class Sheet:
    game: str
    title: dict[str, str]
    rules_hash: str
    stated: Fraction
    lines: tuple[Line, ...]
    outcomes: tuple[Share, ...]


def sheet(game: GameLike) -> Sheet:
    """A line for each mode and policy, and for a word game each outcome's share."""
    game = as_game(game)
    played = policies(game)
    return Sheet(
        game=game.name,
        title=dict(game.spec.title),
        rules_hash=game.spec.rules_hash,
        stated=game.rtp,
        lines=tuple(map(_line, played)),
        outcomes=tuple(share for policy in played for share in _shares(policy)),
    )


def _line(policy: Policy) -> Line:
    two_outcomes = len(policy.ways) <= 2
    spread = _binomial_range if two_outcomes else _normal_range
    return Line(
        mode=policy.mode,
        policy=policy.number,
        opened=policy.opened,
        rtp=policy.rtp,
        house_edge=1 - policy.rtp,
        hit_frequency=policy.chance_above(0),
        profit_chance=policy.chance_above(1),
        standard_deviation=sqrt(policy.variance),
        top_multiplier=policy.top_multiplier,
        top_chance=Fraction(policy.ways[policy.top_multiplier], policy.draws),
        range_method="binomial" if two_outcomes else "normal",
        ranges=tuple(spread(policy, rounds) for rounds in RANGE_ROUNDS),
    )


def _shares(policy: Policy) -> list[Share]:
    if not isinstance(policy.game, WordGame):
        return []
    shares = []
    for outcome in policy.game.outcomes(policy.mode):
        chance, paid = Fraction(outcome.words, policy.draws), outcome.multiplier
        share = chance * paid / (policy.rtp or 1)
        shares.append(Share(policy.mode, outcome.score, outcome.words, chance, paid, share))
    return shares


def _normal_range(policy: Policy, rounds: int) -> Range:
    reach = -NormalDist().inv_cdf(TAIL) * sqrt(policy.variance / rounds)
    return Range(rounds, max(0.0, policy.rtp - reach), policy.rtp + reach)


def _binomial_range(policy: Policy, rounds: int) -> Range:
    """From the true law of the wins. The normal curve is far off when a win is rare."""
    if not policy.variance:
        return Range(rounds, float(policy.rtp), float(policy.rtp))
    hit = policy.chance_above(0)
    # Further than this from the mean, the chances are too small to move a quantile.
    mean, reach = round(rounds * hit), round(8 * sqrt(rounds * hit * (1 - hit))) + 20
    wins = np.arange(max(0, mean - reach), min(rounds, mean + reach) + 1)
    ratios = (rounds - wins[:-1]) / wins[1:] * float(hit / (1 - hit))
    logs = np.concatenate([[0], np.log(ratios).cumsum()])
    up_to = np.exp(logs - logs.max()).cumsum()
    low, high = wins[up_to.searchsorted(up_to[-1] * np.array([TAIL, 1 - TAIL]))].tolist()
    prize = policy.top_multiplier / rounds
    return Range(rounds, float(low * prize), float(high * prize))
