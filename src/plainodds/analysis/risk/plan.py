"""How a sitting is played, and what is known of it at the end."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.analysis.risk.systems import System
from plainodds.core.wallet import COIN, gross_return

PERCENTS = (5, 25, 50, 75, 95)
FAN_STEPS = 50
LONG_SITTING = 2000
MAX_ROUNDS = 100_000


@dataclass(frozen=True, kw_only=True)
class Plan:
    system: System
    stake: int
    balance: int
    rounds: int
    limit: int
    goal: int | None

    @cached_property
    def even_marks(self) -> set[int]:
        return {self.rounds * step // FAN_STEPS for step in range(FAN_STEPS + 1)}

    @cached_property
    def marks(self) -> set[int]:
        """The rounds after which the balances are noted.

        A long sitting has more of them near its start, since all may be over by the first even one.
        """
        if self.rounds <= LONG_SITTING:
            return self.even_marks
        early = np.geomspace(1, self.rounds, 2 * FAN_STEPS).round().astype(int)
        return self.even_marks.union(early.tolist())

    @cached_property
    def stakes(self) -> list[int]:
        """By rung, cut down to the limit. A system that climbs on losses goes no further."""
        stakes = []
        for units in islice(self.system.units(), self.rounds):
            stakes.append(min(units * self.stake, self.limit))
            if stakes[-1] == self.limit and self.system.after_loss(0):
                break
        return stakes

    def next_rung(self, rung: int, multiplier: Fraction | int) -> int:
        if multiplier == 1:
            return rung
        move = self.system.after_win if multiplier > 1 else self.system.after_loss
        return min(move(rung), len(self.stakes) - 1)

    def goes_on(self, balance: int) -> bool:
        return self.stake <= balance and (self.goal is None or balance < self.goal)


class Spread(NamedTuple):
    """Balances in rising order, and the weight of each: a chance, or a number of sittings."""

    balances: NDArray[np.generic]
    weights: NDArray[np.float64]

    def quantiles(self) -> dict[int, int]:
        up_to = self.weights.cumsum()
        # The margin keeps a sum that should be exactly a quarter from falling just short of it.
        places = up_to.searchsorted(up_to[-1] * (np.array(PERCENTS) / 100 - 1e-11))
        return dict(zip(PERCENTS, self.balances[places].tolist(), strict=True))

    def share(self, low: int, high: float) -> float:
        """Of the balances from `low` up to, but without, `high`."""
        balances: NDArray[np.int64] = np.asarray(self.balances)
        return float(self.weights[(low <= balances) & (balances < high)].sum() / self.weights.sum())


@dataclass(frozen=True, kw_only=True)
class Course:
    quantiles: list[dict[int, int]]
    """At each of the plan's marks."""
    final: Spread
    mean_coins: float
    """At the end, the carry included."""
    mean_rounds: float
    mean_staked: float
    sittings: int | None = None
    """None where every possible sitting is counted."""
    coins_error: float = 0.0
    rounds_error: float = 0.0
    staked_error: float = 0.0
    """The standard errors of the three means."""


def credit(stake: int, multiplier: Fraction) -> int:
    """A round's gross return, in the carry's last places."""
    return int(gross_return(stake, multiplier) * COIN)
