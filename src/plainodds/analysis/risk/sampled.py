"""Playing many sittings side by side, each with its own wallet and carry."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.analysis.forecast import Forecast
from plainodds.analysis.risk.plan import Course, Plan, Spread, credit
from plainodds.core.bits import LANES, Bits, lanes
from plainodds.core.distribution import Table
from plainodds.core.policy import Policy
from plainodds.core.sampler import RoundPlayer, Sampler
from plainodds.core.wallet import COIN
from plainodds.errors import InputError
from plainodds.progress import tell

SITTINGS = 20_000
MAX_SITTINGS = 10**6
MAX_SAMPLED_ROUNDS = 4 * 10**8
"""Over all sittings: long ones are sampled fewer times."""
QUICK_ROUNDS = 3 * 10**7
"""Over all sittings: so many take a few seconds at most."""
LARGEST_PRIZE = 2**60
LARGEST_PLAYED = 2**30
"""The multiplier that is allowed for where there is no top prize."""
HALF = 10**9
"""A carry is multiplied in two halves of nine places, so that each product fits int64."""

Numbers = NDArray[np.int64]


class _Rounds(NamedTuple):
    """What gives so many outcomes, and what reads them."""

    outcomes: Callable[[Bits, int], Numbers]
    credits: Callable[[Numbers], Numbers]
    verdicts: Callable[[Numbers], Numbers]
    """0 for a loss, 1 for a push and 2 for a win."""


def sampled_course(plan: Plan, policy: Policy, bits: Bits, wanted: int | None) -> Course:
    sittings = min(wanted or SITTINGS, MAX_SAMPLED_ROUNDS // plan.rounds)
    table = policy.distribution.table
    played = _listed_rounds(table, policy.sampler) if table else _played_rounds(policy.sampler)
    largest_stake = LARGEST_PRIZE // max(table.top_multiplier if table else LARGEST_PLAYED, 1)
    stake_on = np.array(plan.stakes)
    next_rung = _rung_table(plan)

    balances = np.full(sittings, plan.balance)
    carries, rungs, staked, lengths = (np.zeros(sittings, np.int64) for _ in range(4))
    playing = np.arange(sittings if plan.goes_on(plan.balance) else 0)
    quantiles = []
    forecast = Forecast(
        plan.rounds, is_large=sittings * plan.rounds > QUICK_ROUNDS, may_end_early=True
    )
    for number in range(plan.rounds + 1):
        if number and playing.size:
            # Every sitting draws, so that each keeps its own luck whatever the others do.
            outcomes = played.outcomes(bits, sittings)[playing]
            rung, balance = rungs[playing], balances[playing]
            stakes = np.minimum(stake_on[rung], balance)
            if stakes.max() > largest_stake:
                raise InputError(
                    f"With such a top prize, give a limit of {largest_stake:,} or less."
                )
            wholes, carries[playing] = _pay(stakes, played.credits(outcomes), carries[playing])
            balances[playing] = balance = balance + wholes - stakes
            rungs[playing] = next_rung.take(3 * rung + played.verdicts(outcomes))
            staked[playing] += stakes
            lengths[playing] = number
            forecast.note(number)
            playing = playing[(plan.stake <= balance) & (balance < (plan.goal or np.inf))]
        if number in plan.marks:
            tell(f"Following {sittings:,} sittings", number, plan.rounds)
            quantiles.append(Spread(np.sort(balances), np.ones(sittings)).quantiles())
    return Course(
        quantiles=quantiles,
        final=Spread(np.sort(balances), np.ones(sittings)),
        mean_coins=(sum(balances.tolist()) * COIN + sum(carries.tolist())) / (COIN * sittings),
        mean_rounds=int(lengths.sum()) / sittings,
        mean_staked=sum(staked.tolist()) / sittings,
        sittings=sittings,
        coins_error=_error_of_mean(balances),
        rounds_error=_error_of_mean(lengths),
        staked_error=_error_of_mean(staked),
    )


def _error_of_mean(sample: Numbers) -> float:
    return float(np.std(sample.astype(np.float64))) / sqrt(sample.size)


def _listed_rounds(paid: Table, sampler: Sampler) -> _Rounds:
    """An outcome is a place in the table."""
    credits = _credits(paid.ways)
    verdicts = np.array([(each >= 1) + (each > 1) for each in paid.ways])
    outcomes = _playing(paid, sampler) if sampler.plays_sittings else _drawing(paid)
    return _Rounds(outcomes, lambda outcomes: credits.take(outcomes, axis=1), verdicts.take)


def _played_rounds(sampler: Sampler) -> _Rounds:
    """With no table to draw from, rounds are really played. An outcome is the units earned."""
    player, in_a_stake = sampler.make_player(), int(1 / sampler.unit)
    assert isinstance(player, RoundPlayer)
    below_stake = _credits(units * sampler.unit for units in range(in_a_stake))

    def credits(outcomes: Numbers) -> Numbers:
        found: Numbers = below_stake.take(outcomes % in_a_stake, axis=1)
        found[0] = outcomes // in_a_stake
        return found

    return _Rounds(player.play_each, credits, lambda outcomes: np.sign(outcomes - in_a_stake) + 1)


def _playing(paid: Table, sampler: Sampler) -> Callable[[Bits, int], Numbers]:
    """What plays so many rounds, and finds each one's prize in `paid.ways`."""
    player = sampler.make_player()
    assert isinstance(player, RoundPlayer)
    units = np.array([int(multiplier / sampler.unit) for multiplier in paid.ways])
    rising = units.argsort()
    return lambda bits, count: rising[units[rising].searchsorted(player.play_each(bits, count))]


def _drawing(paid: Table) -> Callable[[Bits, int], Numbers]:
    """What draws so many outcomes, each as its place in `paid.ways`."""
    if LANES % paid.tickets == 0:
        by_ticket = np.repeat(range(len(paid.ways)), list(paid.ways.values()))
        return lambda bits, count: by_ticket.take(lanes(bits, count) & (paid.tickets - 1))

    # Each outcome gets its share of all 64-bit numbers, to within one of them.
    starts = accumulate(list(paid.ways.values())[:-1])
    edges = np.array([(start << 64) // paid.tickets for start in starts], np.uint64)
    # The top 16 bits nearly always decide, which saves the search.
    tops = np.arange(LANES, dtype=np.uint64) << np.uint64(48)
    first, last = (
        edges.searchsorted(ends, "right") for ends in (tops, tops + np.uint64(2**48 - 1))
    )
    by_top = np.where(first == last, first, -1)

    def draw(bits: Bits, count: int) -> Numbers:
        numbers = bits.random_raw(count)
        outcomes: Numbers = by_top.take((numbers >> np.uint64(48)).view(np.int64))
        unsure = np.flatnonzero(outcomes < 0)
        outcomes[unsure] = edges.searchsorted(numbers[unsure], "right")
        return outcomes

    return draw


def _credits(multipliers: Iterable[Fraction]) -> Numbers:
    """Three rows: the whole coins that each pays for one, and the two halves of the rest.

    Each coin of a stake is rounded up to the carry's places, not the stake as a whole. That is at
    most a billionth of a coin more than a wallet pays.
    """
    credits = [credit(1, min(multiplier, Fraction(LARGEST_PRIZE))) for multiplier in multipliers]
    return np.array([(each // COIN, *divmod(each % COIN, HALF)) for each in credits]).T.copy()


def _pay(stakes: Numbers, credits: Numbers, carries: Numbers) -> tuple[Numbers, Numbers]:
    """The whole coins, and the new carries."""
    whole, upper, lower = credits
    billionths = stakes * upper
    coins = billionths // HALF
    carries = carries + (billionths - coins * HALF) * HALF + stakes * lower
    carried = carries // COIN
    return stakes * whole + coins + carried, carries - carried * COIN


def _rung_table(plan: Plan) -> Numbers:
    """Where a sitting moves on its system's ladder, at 3 × its rung + the round's verdict."""
    return np.array(
        [plan.next_rung(rung, each) for rung in range(len(plan.stakes)) for each in (0, 1, 2)]
    )
