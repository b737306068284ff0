"""Playing many sittings side by side, each with its own wallet and carry."""

from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from plainodds.analysis.risk.plan import Course, Plan, Spread, credit
from plainodds.core.bits import LANES, Bits, lanes
from plainodds.core.distribution import Distribution
from plainodds.core.wallet import COIN
from plainodds.errors import InputError

SITTINGS = 20_000
MAX_SITTINGS = 10**6
MAX_SAMPLED_ROUNDS = 4 * 10**8
"""Over all sittings: long ones are sampled fewer times."""
LARGEST_PRIZE = 2**60
HALF = 10**9
"""A carry is multiplied in two halves of nine places, so that each product fits int64."""

Numbers = NDArray[np.int64]


def sampled_course(plan: Plan, paid: Distribution, bits: Bits, wanted: int | None) -> Course:
    sittings = min(wanted or SITTINGS, MAX_SAMPLED_ROUNDS // plan.rounds)
    draw, pay = _drawing(paid), _paying(paid)
    largest_stake = LARGEST_PRIZE // max(paid.top_multiplier, Fraction(1))
    stake_on = np.array(plan.stakes)
    next_rung = _rung_table(plan, paid)

    balances = np.full(sittings, plan.balance)
    carries, rungs, staked = (np.zeros(sittings, np.int64) for _ in range(3))
    playing = np.arange(sittings if plan.goes_on(plan.balance) else 0)
    quantiles, rounds = [], 0
    for number in range(plan.rounds + 1):
        if number and playing.size:
            # Every sitting draws, so that each keeps its own luck whatever the others do.
            outcomes = draw(bits, sittings)[playing]
            rung, balance = rungs[playing], balances[playing]
            stakes = np.minimum(stake_on[rung], balance)
            if stakes.max() > largest_stake:
                raise InputError(
                    f"With such a top prize, give a limit of {largest_stake:,} or less."
                )
            wholes, carries[playing] = pay(stakes, outcomes, carries[playing])
            balances[playing] = balance = balance + wholes - stakes
            rungs[playing] = next_rung(rung, outcomes)
            staked[playing] += stakes
            rounds += playing.size
            playing = playing[(plan.stake <= balance) & (balance < (plan.goal or np.inf))]
        if number in plan.marks:
            quantiles.append(Spread(np.sort(balances), np.ones(sittings)).quantiles())
    return Course(
        quantiles=quantiles,
        final=Spread(np.sort(balances), np.ones(sittings)),
        mean_coins=(sum(balances.tolist()) * COIN + sum(carries.tolist())) / (COIN * sittings),
        mean_rounds=rounds / sittings,
        mean_staked=sum(staked.tolist()) / sittings,
        sittings=sittings,
    )


def _drawing(paid: Distribution) -> Callable[[Bits, int], Numbers]:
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


def _paying(paid: Distribution) -> Callable[[Numbers, Numbers, Numbers], tuple[Numbers, Numbers]]:
    """What turns stakes, outcomes and carries into whole coins and new carries.

    Each coin of a stake is rounded up to the carry's places, not the stake as a whole. That is at
    most a billionth of a coin more than a wallet pays.
    """
    credits = [credit(1, min(multiplier, Fraction(LARGEST_PRIZE))) for multiplier in paid.ways]
    whole, upper, lower = np.array([(c // COIN, *divmod(c % COIN, HALF)) for c in credits]).T.copy()

    def pay(stakes: Numbers, outcomes: Numbers, carries: Numbers) -> tuple[Numbers, Numbers]:
        billionths = stakes * upper.take(outcomes)
        coins = billionths // HALF
        carries = carries + (billionths - coins * HALF) * HALF + stakes * lower.take(outcomes)
        carried = carries // COIN
        return stakes * whole.take(outcomes) + coins + carried, carries - carried * COIN

    return pay


def _rung_table(plan: Plan, paid: Distribution) -> Callable[[Numbers, Numbers], Numbers]:
    """What moves each sitting on its system's ladder. Only loss, push or win matters."""
    verdicts = np.array([(each >= 1) + (each > 1) for each in paid.ways])
    table = np.array(
        [plan.next_rung(rung, each) for rung in range(len(plan.stakes)) for each in (0, 1, 2)]
    )
    return lambda rungs, outcomes: table.take(3 * rungs + verdicts.take(outcomes))
