"""Samples of really played rounds, beside the exact return (E4, E5)."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import islice
from math import ceil, sqrt
from typing import Any

from plainodds.analysis.inputs import GameLike, as_games, check_whole, pick_seed
from plainodds.analysis.simulate import pools
from plainodds.analysis.simulate.samples import Run, Samples
from plainodds.core.bits import Bits, stream
from plainodds.core.game import ModeLike, cells_of
from plainodds.core.policy import Policy
from plainodds.core.sampler import Player
from plainodds.errors import InputError
from plainodds.progress import tell

MAX_ROUNDS = 10**12
MILLION = 10**6
EXPECTED_WINS = 40_000
BUDGET = 2 * 10**9
"""The look-ups that one game's default runs may cost together: a few seconds' worth."""


def simulate(
    games: GameLike | Iterable[GameLike],
    *,
    mode: ModeLike = None,
    path: Iterable[int] | None = None,
    rounds: float | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Samples:
    """Play each mode and policy of the games. `progress` is told the rounds done, and the total.

    A run depends only on the seed, the game's rules, the mode, the path and the rounds.
    """
    seed = pick_seed(seed)
    asked = None if rounds is None else check_whole("Rounds", rounds, 1, MAX_ROUNDS)
    if workers is not None and scheduler is not None:
        raise InputError("A cluster has its own workers. Give workers or a scheduler, not both.")
    cells = None if path is None else cells_of(path)
    chosen = [policy for game in as_games(games) for policy in game.policies(mode, cells)]
    sizes = [asked or default_rounds(policy) for policy in chosen]

    earned, done, total = [0] * len(chosen), 0, sum(sizes)
    with pools.threads(workers) if scheduler is None else pools.cluster(scheduler) as pool:
        chunks = _start_chunks(pool, chosen, sizes, seed)
        # Only a few chunks are under way at once, so memory stays flat and Ctrl-C is prompt.
        under_way = deque(islice(chunks, 4 * pool.threads))
        while under_way:
            index, size, future = under_way.popleft()
            earned[index] += future.result()
            under_way.extend(islice(chunks, 1))
            done += size
            tell(f"Playing {chosen[index].game.name}, mode {chosen[index].mode}", done, total)
            if progress:
                progress(done, total)
    runs = (
        _run(policy, size, units, bounded=rounds is None and size < wanted_rounds(policy))
        for policy, size, units in zip(chosen, sizes, earned, strict=True)
    )
    return Samples(seed, tuple(runs))


def wanted_rounds(policy: Policy) -> int:
    """Enough for 40,000 expected wins, in whole millions. One draw plays one million (E4)."""
    tickets = policy.distribution.tickets
    wins = policy.boards_left or tickets
    return ceil(Fraction(EXPECTED_WINS * tickets, wins * MILLION)) * MILLION


def default_rounds(policy: Policy) -> int:
    """What rule E4 wants, or else the run's share of its game's budget, cut to one digit."""
    game = policy.game
    share = BUDGET // (game.sampler(policy).lookups * len(game.modes) * (len(game.paths) or 1))
    scale: int = 10 ** (len(str(share)) - 1)
    return min(wanted_rounds(policy), share // scale * scale)


def _start_chunks(
    pool: pools.Pool, chosen: list[Policy], sizes: list[int], seed: int
) -> Iterator[tuple[int, int, Any]]:
    """Starts a chunk each time that one is asked for: its run, its rounds and its future."""
    for index, (policy, rounds) in enumerate(zip(chosen, sizes, strict=True)):
        sampler = policy.game.sampler(policy)
        player = pool.share(sampler.make_player)
        for number, start in enumerate(range(0, rounds, sampler.chunk)):
            size = min(sampler.chunk, rounds - start)
            yield index, size, pool.submit(_play_chunk, player, stream(seed, policy, number), size)


def _play_chunk(player: Player, bits: Bits, rounds: int) -> int:
    """The piece of work that a thread or a cluster's worker is given."""
    return player.play(bits, rounds)


def _run(policy: Policy, rounds: int, units: int, bounded: bool) -> Run:
    exact = policy.distribution
    measured = units * policy.game.sampler(policy).unit / rounds
    error = sqrt(exact.variance / rounds)
    return Run(
        game=policy.game.name,
        mode=policy.mode,
        rounds=rounds,
        bounded=bounded,
        exact_rtp=exact.rtp,
        measured_rtp=float(measured),
        standard_error=error,
        distance=float(measured - exact.rtp) / error if error else 0.0,
        policy=policy.number,
        opened=policy.opened,
        wins=units if policy.opened else None,
        pick=policy.pick,
    )
