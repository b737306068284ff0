"""Counting every possible sitting. Coins are exact; chances are summed as floats."""

from collections import Counter
from fractions import Fraction
from functools import cache

import numpy as np
from numpy.typing import NDArray

from plainodds.analysis.risk.plan import Course, Plan, Spread, credit
from plainodds.core.distribution import Table
from plainodds.core.wallet import COIN

MAX_MOVES = 500_000
"""States times outcomes."""
MAX_WORK = 3 * 10**8
"""Moves times rounds."""
NEGLIGIBLE = 1e-200

State = tuple[int, int]
"""The wallet in the carry's last places, and the system's rung."""


def exact_course(plan: Plan, paid: Table) -> Course | None:
    """None if the states are past the budget."""
    if len(paid.ways) <= 2 and len(set(plan.stakes)) == 1:
        return _by_wins(plan, paid)
    explored = _explore(plan, list(paid.ways))
    return _by_states(plan, paid, *explored) if explored else None


def _by_wins(plan: Plan, paid: Table) -> Course:
    """With two outcomes and one stake, the wins so far decide the wallet to the last place."""
    low, high = min(paid.ways), max(paid.ways)
    loss = plan.stake * COIN - credit(plan.stake, low)
    rise = credit(plan.stake, high) - credit(plan.stake, low)
    one_round = np.array([float(paid.chance_of(each)) for each in sorted(paid.ways)])
    stopped: Counter[int] = Counter()
    # playing[i] is the chance of still playing, with `poorest + i * rise` in the wallet.
    playing, poorest = np.ones(1), plan.balance * COIN

    def wallets() -> tuple[list[int], NDArray[np.float64]]:
        going = {poorest + wins * rise: chance for wins, chance in enumerate(playing.tolist())}
        coins, chances = zip(*sorted([*stopped.items(), *going.items()]), strict=True)
        return list(coins), np.array(chances)

    quantiles, mean_rounds = [], 0.0
    for number in range(plan.rounds + 1):
        if number and playing.size:
            mean_rounds += playing.sum()
            playing, poorest = np.convolve(playing, one_round), poorest - loss
        while playing.size and (playing[0] < NEGLIGIBLE or not plan.goes_on(poorest // COIN)):
            if playing[0] >= NEGLIGIBLE:
                stopped[poorest] += playing[0]
            playing, poorest = playing[1:], poorest + rise
        while playing.size:
            richest = poorest + (playing.size - 1) * rise
            if playing[-1] >= NEGLIGIBLE:
                if plan.goes_on(richest // COIN):
                    break
                stopped[richest] += playing[-1]
            playing = playing[:-1]
        if number in plan.marks:
            quantiles.append(_spread(*wallets()).quantiles())
    return _course(quantiles, *wallets(), mean_rounds, mean_rounds * plan.stake)


def _explore(plan: Plan, multipliers: list[Fraction]) -> tuple[list[State], list[list[int]]] | None:
    """Every state that a sitting can reach, and for each outcome the state that follows."""
    budget = min(MAX_MOVES, MAX_WORK // plan.rounds) // len(multipliers)
    gains = cache(lambda stake: [credit(stake, each) - stake * COIN for each in multipliers])
    rungs = cache(lambda rung: [plan.next_rung(rung, each) for each in multipliers])
    numbers: dict[State, int] = {(plan.balance * COIN, 0): 0}
    states, following = list(numbers), list[list[int]]()
    for played in range(plan.rounds):
        newest = states[len(following) :]
        # With no goal there is no highest balance, so each round goes on finding as many.
        expected = 0 if plan.goal else len(newest) * (plan.rounds - played) // 4
        if not newest:
            break
        if len(states) + expected > budget:
            return None
        for coins, rung in newest:
            afterwards = [(coins, rung)] * len(multipliers)
            if plan.goes_on(coins // COIN):
                moves = zip(gains(min(plan.stakes[rung], coins // COIN)), rungs(rung), strict=True)
                afterwards = [(coins + gain, next_rung) for gain, next_rung in moves]
            for state in afterwards:
                if numbers.setdefault(state, len(states)) == len(states):
                    states.append(state)
            following.append([numbers[state] for state in afterwards])
            if len(states) > budget:
                return None
    return states, following


def _by_states(plan: Plan, paid: Table, states: list[State], following: list[list[int]]) -> Course:
    """States that are first met in the last round lead nowhere, so `following` may be shorter."""
    one_round = np.array([float(paid.chance_of(each)) for each in paid.ways])
    targets, movers = np.array(following).ravel(), len(following)
    stakes = np.array(
        [
            min(plan.stakes[rung], coins // COIN) * plan.goes_on(coins // COIN)
            for coins, rung in states
        ],
        np.float64,
    )
    order = sorted(range(len(states)), key=states.__getitem__)
    coins = [states[number][0] for number in order]
    balances, rising = np.array([each // COIN for each in coins]), np.array(order)

    chances, visits = np.zeros(len(states)), np.zeros(len(states))
    chances[0], quantiles = 1, []
    for number in range(plan.rounds + 1):
        if number:
            visits += chances
            moved = np.outer(chances[:movers], one_round).ravel()
            chances = np.bincount(targets, moved, len(states)).astype(np.float64, copy=False)
            chances[chances < NEGLIGIBLE] = 0  # Smaller floats are many times slower.
        if number in plan.marks:
            quantiles.append(Spread(balances, chances[rising]).quantiles())
    mean_rounds, mean_staked = visits[stakes > 0].sum(), (visits * stakes).sum()
    return _course(quantiles, coins, chances[rising], mean_rounds, mean_staked)


def _spread(coins: list[int], chances: NDArray[np.float64]) -> Spread:
    return Spread(np.array([each // COIN for each in coins]), chances)


def _course(
    quantiles: list[dict[int, int]],
    coins: list[int],
    chances: NDArray[np.float64],
    mean_rounds: float,
    mean_staked: float,
) -> Course:
    return Course(
        quantiles=quantiles,
        final=_spread(coins, chances),
        mean_coins=float(chances @ [each / COIN for each in coins]),
        mean_rounds=float(mean_rounds),
        mean_staked=float(mean_staked),
    )
