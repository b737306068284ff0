"""Samples of really played rounds, beside the exact return (E4, E5)."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import islice
from math import sqrt
from typing import Any, NamedTuple

from plainodds.analysis.forecast import Forecast
from plainodds.analysis.inputs import (
    BetsLike,
    GameLike,
    PickLike,
    as_games,
    check_whole,
    choose_seed,
)
from plainodds.analysis.simulate.pools import Pool, cluster, threads
from plainodds.analysis.simulate.run import Run
from plainodds.analysis.simulate.samples import Samples
from plainodds.core.bits import Bits
from plainodds.core.game import AnyGame, ModeLike
from plainodds.core.policy import Policy
from plainodds.core.sampler import Player
from plainodds.errors import InputError
from plainodds.progress import tell

MAX_ROUNDS = 10**12
BUDGET = 2 * 10**9
"""The look-ups that one game's default runs may cost together: a few seconds' worth."""


class _Order(NamedTuple):
    """A run that is still to be played."""

    game: AnyGame
    policy: Policy
    rounds: int


def simulate(
    games: GameLike | Iterable[GameLike],
    *,
    mode: ModeLike = None,
    path: Iterable[int] | None = None,
    policy: str | None = None,
    pick: PickLike = None,
    bets: BetsLike = None,
    rounds: float | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Samples:
    """Play each mode and policy of the games. `progress` is told the rounds done, and the total.

    A run depends only on the seed, the game's rules, the mode, the policy and the rounds.
    """
    seed = choose_seed(seed)
    asked = None if rounds is None else check_whole("Rounds", rounds, 1, MAX_ROUNDS)
    if workers is not None and scheduler is not None:
        raise InputError("A cluster has its own workers. Give workers or a scheduler, not both.")
    # Each game reads the path, so it must not be one that can be read only once.
    cells = tuple(path) if isinstance(path, Iterator) else path
    orders = [
        _Order(game, each, asked or default_rounds(game, each))
        for game in as_games(games)
        for each in game.policies(mode, cells, policy=policy, pick=pick, bets=bets)
    ]
    pool = threads(workers) if scheduler is None else cluster(scheduler)
    return _play(orders, seed, pool, is_default=asked is None, progress=progress)


def sample_policies(
    game: AnyGame, policies: Iterable[Policy], *, rounds: int | None, seed: int
) -> Samples:
    """The runs that `simulate` gives for these policies, without playing the game's others."""
    orders = [_Order(game, each, rounds or default_rounds(game, each)) for each in policies]
    return _play(orders, seed, threads(None), is_default=rounds is None)


def _play(
    orders: list[_Order],
    seed: int,
    opening: AbstractContextManager[Pool],
    *,
    is_default: bool,
    progress: Callable[[int, int], None] | None = None,
) -> Samples:
    earned, done, total = [0] * len(orders), 0, sum(order.rounds for order in orders)
    work, all_work = 0, sum(order.rounds * order.policy.sampler.lookups for order in orders)
    forecast = Forecast(all_work, is_large=not is_default and all_work > BUDGET)
    with opening as pool:
        chunks = _start_chunks(pool, orders, seed)
        # Only a few chunks are under way at once, so memory stays flat and Ctrl-C is prompt.
        under_way = deque(islice(chunks, 4 * pool.threads))
        while under_way:
            index, size, future = under_way.popleft()
            earned[index] += future.result()
            under_way.extend(islice(chunks, 1))
            done += size
            work += size * orders[index].policy.sampler.lookups
            forecast.note(work)
            tell(
                f"Playing {orders[index].game.name}, mode {orders[index].policy.mode}", done, total
            )
            if progress:
                progress(done, total)
    runs = (_run(order, units, is_default) for order, units in zip(orders, earned, strict=True))
    return Samples(seed, tuple(runs))


def default_rounds(game: AnyGame, policy: Policy) -> int:
    """What rule E4 wants, or else the run's share of its game's budget, cut to one digit."""
    share = BUDGET // (policy.sampler.lookups * game.default_runs)
    scale: int = 10 ** (len(str(share)) - 1)
    return min(policy.sampler.wanted_rounds, share // scale * scale)


def _start_chunks(pool: Pool, orders: list[_Order], seed: int) -> Iterator[tuple[int, int, Any]]:
    """Starts a chunk each time that one is asked for: its run, its rounds and its future."""
    for index, (game, policy, rounds) in enumerate(orders):
        sampler = policy.sampler
        player = pool.share(sampler.make_player)
        for number, start in enumerate(range(0, rounds, sampler.chunk)):
            size, bits = min(sampler.chunk, rounds - start), game.stream(policy, seed, number)
            yield index, size, pool.submit(_play_chunk, player, bits, size)


def _play_chunk(player: Player, bits: Bits, rounds: int) -> int:
    """The piece of work that a thread or a cluster's worker is given."""
    return player.play(bits, rounds)


def _run(order: _Order, units: int, is_default: bool) -> Run:
    game, policy, rounds = order
    exact, sampler = policy.distribution, policy.sampler
    measured = units * sampler.unit / rounds
    error = sqrt(exact.variance / rounds)
    return Run(
        game=game.name,
        mode=policy.mode,
        mode_name=policy.mode_name,
        has_bets=policy.stake is not None,
        rounds=rounds,
        bounded=is_default and rounds < sampler.wanted_rounds,
        exact_rtp=exact.rtp,
        measured_rtp=float(measured),
        standard_error=error,
        distance=float(measured - exact.rtp) / error if error else 0.0,
        wins=units if sampler.counts_wins else None,
        **policy.name.as_fields(),
    )
