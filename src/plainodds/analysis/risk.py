"""The outlook of one sitting: the same stake every round, the wallet's carry, and no refill."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from plainodds.analysis.inputs import GameLike, as_game, check_whole, pick_seed
from plainodds.analysis.policy import Policy, policy
from plainodds.analysis.sampling.bits import Bits, lanes, stream
from plainodds.core.spec import Cells
from plainodds.core.wallet import CARRY_PLACES, gross_return

PERCENTS = (5, 25, 50, 75, 95)
FAN_STEPS = 50
MAX_ROUNDS = 100_000
MAX_COINS = 10**9
SITTINGS = 20_000
MAX_SAMPLED_ROUNDS = 4 * 10**8
"""Over all sittings: long ones are sampled fewer times."""
COIN = 10**CARRY_PLACES
NEGLIGIBLE = 1e-200

Spread = tuple[NDArray[np.int64] | list[int], NDArray[np.float64]]
"""Balances in rising order, and the chance of each."""


@dataclass(frozen=True)
class FanStep:
    round: int
    quantiles: dict[int, int]
    """For each of 5, 25, 50, 75 and 95 percent, the balance after this round."""


@dataclass(frozen=True)
class Risk:
    game: str
    mode: int
    opened: Cells | None
    stake: int
    balance: int
    rounds: int
    method: Literal["exact", "sampled"]
    ruin_chance: float
    """Of a balance below the stake at some point, the end included. Play stops there."""
    ahead_chance: float
    """Of ending with more whole coins than at the start."""
    ruin_standard_error: float
    ahead_standard_error: float
    sittings: int | None
    seed: int | None
    quantiles: dict[int, int]
    """Of the final balance, by percent."""
    fan: tuple[FanStep, ...]


def risk(
    game: GameLike,
    mode: int | None = None,
    *,
    path: Iterable[int] | None = None,
    stake: int,
    balance: int,
    rounds: int,
    seed: int | None = None,
) -> Risk:
    """Exact where a round has two outcomes, otherwise sampled. The default path is the first."""
    stake = check_whole("The stake", stake, 1, MAX_COINS)
    balance = check_whole("The balance", balance, 0, MAX_COINS)
    rounds = check_whole("Rounds", rounds, 1, MAX_ROUNDS)
    seed = pick_seed(seed)
    played = policy(as_game(game), mode, path)
    marks = sorted({rounds * step // FAN_STEPS for step in range(FAN_STEPS + 1)})
    if len(played.ways) <= 2:
        sittings, spreads = None, _exact(played, stake, balance, marks)
    else:
        sittings = min(SITTINGS, MAX_SAMPLED_ROUNDS // rounds)
        spreads = _sampled(played, stake, balance, marks, sittings, seed)

    fan = []
    for mark, (balances, chances) in zip(marks, spreads, strict=True):
        # The margin keeps a sum that should be exactly a quarter from falling just short of it.
        places = chances.cumsum().searchsorted(np.array(PERCENTS) / 100 - 1e-11)
        quantiles = {at: int(balances[place]) for at, place in zip(PERCENTS, places, strict=True)}
        fan.append(FanStep(mark, quantiles))
    final = np.asarray(balances)
    ruin, ahead = (
        float(chances[of].sum() / chances.sum()) for of in (final < stake, final > balance)
    )
    return Risk(
        game=played.game.name,
        mode=played.mode,
        opened=played.opened,
        stake=stake,
        balance=balance,
        rounds=rounds,
        method="sampled" if sittings else "exact",
        ruin_chance=ruin,
        ahead_chance=ahead,
        ruin_standard_error=_standard_error(ruin, sittings),
        ahead_standard_error=_standard_error(ahead, sittings),
        sittings=sittings,
        seed=seed if sittings else None,
        quantiles=fan[-1].quantiles,
        fan=tuple(fan),
    )


def _exact(played: Policy, stake: int, balance: int, marks: list[int]) -> Iterator[Spread]:
    """With two outcomes, the number of wins so far decides the wallet to the last place."""
    prize = _credit(stake, played.top_multiplier)
    hit = played.chance_above(0)
    one_round = np.array([float(1 - hit), float(hit)])
    ruined: Counter[int] = Counter()
    # playing[i] is the chance of still playing, with `poorest + i * prize` in the wallet.
    playing, poorest = np.ones(1), balance * COIN
    for number in range(marks[-1] + 1):
        if number and playing.size:
            playing, poorest = np.convolve(playing, one_round), poorest - stake * COIN
        while playing.size and (poorest < stake * COIN or playing[0] < NEGLIGIBLE):
            if poorest < stake * COIN:
                ruined[poorest // COIN] += playing[0]
            playing, poorest = playing[1:], poorest + prize
        while playing.size and playing[-1] < NEGLIGIBLE:
            playing = playing[:-1]
        if number in marks:
            stopped = sorted(ruined)
            going = [(poorest + wins * prize) // COIN for wins in range(playing.size)]
            yield stopped + going, np.concatenate([[ruined[coins] for coins in stopped], playing])


def _sampled(
    played: Policy, stake: int, balance: int, marks: list[int], sittings: int, seed: int
) -> Iterator[Spread]:
    """Only a word game has more than two outcomes, so the draws number a power of two."""
    credits = [divmod(_credit(stake, multiplier), COIN) for multiplier in played.ways]
    wholes, parts = np.repeat(credits, list(played.ways.values()), axis=0).T.copy()
    bits = Bits(stream(seed, played, 0))
    balances, carries = np.full(sittings, balance), np.zeros(sittings, np.int64)
    for number in range(marks[-1] + 1):
        playing = balances >= stake
        if number and playing.any():
            words = lanes(bits, sittings) & (played.draws - 1)
            carries += parts.take(words)
            carried = carries >= COIN
            carries -= carried * COIN
            balances += (wholes.take(words) + carried - stake) * playing
        if number in marks:
            yield np.sort(balances), np.full(sittings, 1 / sittings)


def _credit(stake: int, multiplier: Fraction) -> int:
    """A round's gross return, in the carry's last places."""
    return int(gross_return(stake, multiplier) * COIN)


def _standard_error(chance: float, sittings: int | None) -> float:
    """Two sittings are added to each side, so that a chance never seen is not called certain."""
    if not sittings:
        return 0.0
    softened = (chance * sittings + 2) / (sittings + 4)
    return sqrt(softened * (1 - softened) / sittings)
