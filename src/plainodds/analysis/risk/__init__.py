"""The outlook of one sitting: a betting system, the wallet's carry, and no refill."""

from collections.abc import Iterable
from math import inf, sqrt

from plainodds.analysis.inputs import (
    BetsLike,
    GameLike,
    PickLike,
    as_game,
    check_whole,
    choose_seed,
)
from plainodds.analysis.risk.exact import exact_course
from plainodds.analysis.risk.outlook import FanStep, Risk
from plainodds.analysis.risk.plan import MAX_ROUNDS, Plan
from plainodds.analysis.risk.sampled import MAX_SITTINGS, sampled_course
from plainodds.analysis.risk.systems import SYSTEMS, check_system
from plainodds.core.file import MAX_COINS
from plainodds.core.game import ModeLike
from plainodds.errors import InputError
from plainodds.progress import tell


def risk(
    game: GameLike,
    mode: ModeLike = None,
    *,
    path: Iterable[int] | None = None,
    policy: str | None = None,
    pick: PickLike = None,
    bets: BetsLike = None,
    stake: float | None = None,
    balance: float | None = None,
    rounds: float = 500,
    system: str = "flat",
    limit: float | None = None,
    goal: float | None = None,
    sittings: float | None = None,
    seed: int | None = None,
) -> Risk:
    """Exact where the states fit a budget, and otherwise sampled. `sittings` asks for a sample.

    By default: the first mode and policy, and the stake and balance with which its page opens.
    """
    game, system, seed = as_game(game), check_system(system), choose_seed(seed)
    played = game.policy(mode, path, policy=policy, pick=pick, bets=bets)
    if played.stake and stake not in (None, played.stake):
        raise InputError(f"These bets stake {played.stake:,} coins in all. Leave the stake out.")
    wallet, stake = game.spec.wallet, played.stake or stake
    stake = check_whole("The stake", wallet.stake if stake is None else stake, 1, MAX_COINS)
    balance = check_whole("The balance", wallet.start if balance is None else balance, 0, MAX_COINS)
    largest = None if limit is None else check_whole("The limit", limit, stake, MAX_COINS)
    plan = Plan(
        system=SYSTEMS[system],
        stake=stake,
        balance=balance,
        rounds=check_whole("Rounds", rounds, 1, MAX_ROUNDS),
        limit=largest or MAX_COINS,
        goal=None if goal is None else check_whole("The goal", goal, balance + 1, 1000 * MAX_COINS),
    )
    asked = None if sittings is None else check_whole("Sittings", sittings, 1, MAX_SITTINGS)
    paid = played.distribution
    tell(f"Following sittings of {game.name}, mode {played.mode}", 0, 1)
    course = exact_course(plan, paid.table) if paid.table and not asked else None
    course = course or sampled_course(plan, played, game.stream(played, seed), asked)

    final, sittings = course.final, course.sittings
    ruin, ahead = final.share(0, stake), final.share(balance + 1, inf)
    reached = None if plan.goal is None else final.share(plan.goal, inf)
    unfinished = final.share(stake, plan.goal or inf)
    fan = tuple(map(FanStep, sorted(plan.marks), course.quantiles))
    return Risk(
        game=game.name,
        title=game.title(),
        mode=played.mode,
        mode_name=played.mode_name,
        has_bets=played.stake is not None,
        **played.name.as_fields(),
        moves=played.name.moves,
        system=system,
        stake=stake,
        balance=balance,
        rounds=plan.rounds,
        limit=largest,
        goal=plan.goal,
        method="sampled" if sittings else "exact",
        ruin_chance=ruin,
        ahead_chance=ahead,
        goal_chance=reached,
        unfinished_chance=unfinished,
        unfinished_standard_error=_standard_error(unfinished, sittings),
        ruin_standard_error=_standard_error(ruin, sittings),
        ahead_standard_error=_standard_error(ahead, sittings),
        goal_standard_error=None if reached is None else _standard_error(reached, sittings),
        house_edge=1 - paid.rtp,
        mean_balance=course.mean_coins,
        mean_balance_standard_error=course.coins_error,
        mean_rounds_standard_error=course.rounds_error,
        mean_staked_standard_error=course.staked_error,
        mean_rounds=course.mean_rounds,
        mean_staked=course.mean_staked,
        sittings=sittings,
        seed=seed if sittings else None,
        quantiles=course.quantiles[-1],
        fan=tuple(step for step in fan if step.round in plan.even_marks),
        finer_fan=fan,
        sittings_asked=asked,
    )


def _standard_error(chance: float, sittings: int | None) -> float:
    """Two sittings are added to each side, so that a chance never seen is not called certain."""
    if not sittings:
        return 0.0
    softened = (chance * sittings + 2) / (sittings + 4)
    return sqrt(softened * (1 - softened) / sittings)
