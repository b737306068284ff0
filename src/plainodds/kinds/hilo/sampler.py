"""Playing many rounds at once. Each round that is still running turns up its own next card."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import LANES, Bits, lanes
from plainodds.core.sampler import BLOCK, Sampler
from plainodds.kinds.hilo.guesses import RANKS, is_right
from plainodds.kinds.hilo.plan import GuessPlan

_RANKS = len(RANKS)
_LOST = -1
_CHUNK = 2**22


@dataclass(frozen=True)
class Guesser:
    """A position is numbered by its streak's place in the plan, times 13, plus its rank from 0."""

    banks: NDArray[np.bool_]
    """By position."""
    leads_to: NDArray[np.intp]
    """By position, times 13, plus the next rank from 0: the next position, or `_LOST`."""
    units: list[int]
    """What each streak banks."""

    @classmethod
    def of(cls, plan: GuessPlan, unit: Fraction) -> Self:
        firsts = {streak: place * _RANKS for place, streak in enumerate(plan.guesses)}
        banks = np.ones(len(firsts) * _RANKS, np.bool_)
        leads_to = np.full((len(banks), _RANKS), _LOST, np.intp)
        for streak, guesses in plan.guesses.items():
            for rank, guess in guesses.items():
                position, first = firsts[streak] + rank - 1, firsts[streak.after(rank, guess)]
                banks[position] = False
                leads_to[position] = [
                    first + turned - 1 if is_right(rank, guess, turned) else _LOST
                    for turned in RANKS
                ]
        return cls(banks, leads_to.ravel(), [int(plan.prizes[each] / unit) for each in firsts])

    def play(self, bits: Bits, rounds: int) -> int:
        banked = np.zeros(len(self.units), np.int64)
        for done in range(0, rounds, BLOCK):
            running = _turn_up(bits, min(BLOCK, rounds - done))
            while len(running):
                after = self.leads_to.take(running * _RANKS + _turn_up(bits, len(running)))
                right = after.compress(after != _LOST)
                banks = self.banks.take(right)
                banked += np.bincount(right.compress(banks) // _RANKS, minlength=len(banked))
                running = right.compress(~banks)
        return sum(count * units for count, units in zip(banked.tolist(), self.units, strict=True))


def _turn_up(bits: Bits, count: int) -> NDArray[np.intp]:
    """So many ranks from 0. The last few lanes would favour low ranks, so they are drawn again."""
    drawn = lanes(bits, count)
    ranks = (drawn % _RANKS).astype(np.intp)
    if len(spare := np.flatnonzero(drawn >= LANES - LANES % _RANKS)):
        ranks[spare] = _turn_up(bits, len(spare))
    return ranks


def make_sampler(plan: GuessPlan) -> Sampler:
    unit = Fraction(1, lcm(*(prize.denominator for prize in plan.prizes.values())))
    return Sampler(
        make_player=partial(Guesser.of, plan, unit), unit=unit, chunk=_CHUNK, lookups=2 * plan.cards
    )
