"""A whole round, from the distributions of its paid spin and of a free one.

Let X be a spin's prize and N the spins that it wins. A free spin, with all that it leads to, has
the mean m = E[X] / (1 - E[N]) and the variance v = Var(X + Nm) / (1 - E[N]). The paid spin then
returns E[X + Nm], with the variance Var(X + Nm) + E[N]v.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from plainodds.core.distribution import Distribution
from plainodds.kinds.slot.counts.pairs import Sums
from plainodds.kinds.slot.counts.whole import SpinWays
from plainodds.kinds.slot.profit import profit_chance
from plainodds.kinds.slot.spec import Machine


@dataclass(frozen=True)
class SpinOdds:
    """One spin on one set of strips, before any cap or free spin's multiplier."""

    machine: Machine
    ways: SpinWays

    @cached_property
    def sums(self) -> Sums:
        def total(of_units: int, of_spins: int) -> int:
            items = self.ways.items()
            return sum(units**of_units * spins**of_spins * ways for (units, spins), ways in items)

        return Sums(total(0, 0), total(1, 0), total(2, 0), total(0, 1), total(0, 2), total(1, 1))

    @property
    def mean(self) -> Fraction:
        """In stakes."""
        return self.machine.multiplier(self.sums.units) / self.sums.tickets

    @property
    def mean_spins(self) -> Fraction:
        return Fraction(self.sums.spins, self.sums.tickets)

    @property
    def hit_frequency(self) -> Fraction:
        """The chance of coins or spins."""
        return self.chance(lambda units, spins: bool(units or spins))

    @property
    def below_stake_chance(self) -> Fraction:
        """The chance of coins, but fewer than the stake, and of no spins."""
        capped, stake = self.machine.capped, self.machine.stake
        return self.chance(lambda units, spins: 0 < capped(units) < stake and not spins)

    @property
    def free_spin_chance(self) -> Fraction:
        return self.chance(lambda _, spins: spins > 0)

    def chance(self, holds: Callable[[int, int], bool]) -> Fraction:
        ways = sum(ways for outcome, ways in self.ways.items() if holds(*outcome))
        return Fraction(ways, self.sums.tickets)

    def variance(self, times: int, each_spin: Fraction) -> Fraction:
        """Of the prize, so many times over, if each spin won is worth exactly `each_spin`."""
        sums, each_unit = self.sums, self.machine.multiplier(times)
        square = (
            each_unit**2 * sums.units_squared
            + 2 * each_unit * each_spin * sums.units_by_spins
            + each_spin**2 * sums.spins_squared
        )
        return square / sums.tickets - (times * self.mean + each_spin * self.mean_spins) ** 2


@dataclass(frozen=True)
class WithFreeSpins(Distribution):
    paid: SpinOdds
    free: SpinOdds

    @property
    def tickets(self) -> int:
        return self.paid.sums.tickets

    @cached_property
    def rtp(self) -> Fraction:
        return self.paid.mean + self.paid.mean_spins * self._worth

    @cached_property
    def variance(self) -> Fraction:
        of_a_free_spin = self.free.variance(self._times, self._worth) / (1 - self.free.mean_spins)
        return self.paid.variance(1, self._worth) + self.paid.mean_spins * of_a_free_spin

    @property
    def top_multiplier(self) -> Fraction | None:
        best_free = self._times * max(units for units, _ in self.free.ways)
        if self.free.mean_spins and best_free:
            return None
        best = max(units + spins * best_free for units, spins in self.paid.ways)
        return self.paid.machine.multiplier(best)

    @property
    def hit_frequency(self) -> Fraction:
        return self.paid.hit_frequency

    @cached_property
    def profit_chance(self) -> float:
        return profit_chance(self.paid.ways, self.free.ways, self._times, self.paid.machine.stake)

    @property
    def _times(self) -> int:
        return self.paid.machine.free_times

    @property
    def _worth(self) -> Fraction:
        """Of one free spin, with all that it leads to."""
        return self._times * self.free.mean / (1 - self.free.mean_spins)
