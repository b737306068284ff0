"""Samples of really played rounds, beside the exact return (E4, E5)."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import islice
from math import ceil, sqrt
from typing import Any

from plainodds.analysis.inputs import GameLike, as_games, check_whole, pick_seed
from plainodds.analysis.policy import Policy, policies
from plainodds.analysis.sampling import pools
from plainodds.analysis.sampling.bits import stream
from plainodds.analysis.sampling.players import is_listed, make_player, play_chunk, unit
from plainodds.core.spec import Cells
from plainodds.errors import InputError
from plainodds.kinds.word.game import WordGame

MAX_ROUNDS = 10**12
MILLION = 10**6
EXPECTED_WINS = 40_000
BUDGET = 2 * 10**9
"""The look-ups that one game's default runs may cost together: a few seconds' worth."""
# A chunk has its own random stream, so changing these sizes changes what a seed gives.
LISTED_CHUNK = 2**24
DIAGRAM_CHUNK = 2**18


@dataclass(frozen=True)
class Run:
    game: str
    mode: int
    rounds: int
    bounded: bool
    """Whether the default sample is smaller than rule E4 asks, to keep it quick."""
    exact_rtp: Fraction
    measured_rtp: float
    standard_error: float
    """From the exact variance, so it is right even for a sample with no win."""
    distance: float
    """Measured less exact, in standard errors."""
    policy: int | None
    """The path's number among the game's own. None for another path, and for a word game."""
    opened: Cells | None
    wins: int | None


@dataclass(frozen=True)
class Samples:
    seed: int
    runs: tuple[Run, ...]


def simulate(
    games: GameLike | Iterable[GameLike],
    *,
    mode: int | None = None,
    path: Iterable[int] | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Samples:
    """Play each mode and policy of the games. `progress` is told the rounds done, and the total.

    A run depends only on the seed, the game's rules, the mode, the path and the rounds.
    """
    seed = pick_seed(seed)
    if rounds is not None:
        rounds = check_whole("Rounds", rounds, 1, MAX_ROUNDS)
    if workers is not None and scheduler is not None:
        raise InputError("A cluster has its own workers. Give workers or a scheduler, not both.")
    cells = None if path is None else tuple(path)
    chosen = [policy for game in as_games(games) for policy in policies(game, mode, cells)]
    sizes = [rounds or default_rounds(policy) for policy in chosen]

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
            if progress:
                progress(done, total)
    runs = (
        _run(policy, size, units, bounded=rounds is None and size < wanted_rounds(policy))
        for policy, size, units in zip(chosen, sizes, earned, strict=True)
    )
    return Samples(seed, tuple(runs))


def wanted_rounds(policy: Policy) -> int:
    """Enough for 40,000 expected wins, in whole millions. A word mode plays one million (E4)."""
    wins = policy.boards_left or policy.draws
    return ceil(Fraction(EXPECTED_WINS * policy.draws, wins * MILLION)) * MILLION


def default_rounds(policy: Policy) -> int:
    """What rule E4 wants, or else the run's share of its game's budget, cut to one digit."""
    game = policy.game
    if isinstance(game, WordGame):
        return wanted_rounds(policy)
    lookups = 1 if is_listed(policy) else game.spec.cells
    share = BUDGET // (lookups * len(game.modes) * len(game.paths))
    scale: int = 10 ** (len(str(share)) - 1)
    return min(wanted_rounds(policy), share // scale * scale)


def _start_chunks(
    pool: pools.Pool, chosen: list[Policy], sizes: list[int], seed: int
) -> Iterator[tuple[int, int, Any]]:
    """Starts a chunk each time that one is asked for: its run, its rounds and its future."""
    for index, (policy, rounds) in enumerate(zip(chosen, sizes, strict=True)):
        player = pool.share(partial(make_player, policy))
        chunk = LISTED_CHUNK if is_listed(policy) else DIAGRAM_CHUNK
        for number, start in enumerate(range(0, rounds, chunk)):
            size = min(chunk, rounds - start)
            yield index, size, pool.submit(play_chunk, player, stream(seed, policy, number), size)


def _run(policy: Policy, rounds: int, units: int, bounded: bool) -> Run:
    measured = units * unit(policy) / rounds
    error = sqrt(policy.variance / rounds)
    return Run(
        game=policy.game.name,
        mode=policy.mode,
        rounds=rounds,
        bounded=bounded,
        exact_rtp=policy.rtp,
        measured_rtp=float(measured),
        standard_error=error,
        distance=float(measured - policy.rtp) / error if error else 0.0,
        policy=policy.number,
        opened=policy.opened,
        wins=units if policy.opened else None,
    )
