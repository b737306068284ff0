"""What a round can pay. This is all that `risk`, `sheet` and `design` need to know of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

VOLATILITY_FACTOR = 1.645
"""Standard deviations that hold 90% of a normal curve."""


class Distribution(ABC):
    """A round's multiplier, with exact moments. A round that can go on and on has no table."""

    @staticmethod
    def of(prizes: Iterable[tuple[Fraction, int]]) -> Table:
        """The table of these multipliers and their ways. One may come twice, or have no ways."""
        ways: Counter[Fraction] = Counter()
        for multiplier, count in prizes:
            ways[multiplier] += count
        return Table(dict(+ways))

    @property
    def table(self) -> Table | None:
        return None

    @property
    @abstractmethod
    def tickets(self) -> int:
        """How many tickets the first draw of a round has."""

    @property
    @abstractmethod
    def rtp(self) -> Fraction: ...

    @property
    @abstractmethod
    def variance(self) -> Fraction: ...

    @property
    @abstractmethod
    def top_multiplier(self) -> Fraction | None:
        """None if every prize can be beaten."""

    @property
    @abstractmethod
    def hit_frequency(self) -> Fraction:
        """The chance that the first draw wins anything."""

    @property
    @abstractmethod
    def profit_chance(self) -> Fraction | float:
        """The chance of a return above the stake. Without a table it need not be a fraction."""


@dataclass(frozen=True)
class Table(Distribution):
    ways: Mapping[Fraction, int]
    """For each multiplier, how many of the equally likely tickets earn it."""

    @property
    def table(self) -> Table:
        return self

    @cached_property
    def tickets(self) -> int:
        return sum(self.ways.values())

    @cached_property
    def rtp(self) -> Fraction:
        return self._moment(1)

    @cached_property
    def variance(self) -> Fraction:
        return self._moment(2) - self.rtp**2

    @property
    def top_multiplier(self) -> Fraction:
        return max(self.ways)

    @property
    def hit_frequency(self) -> Fraction:
        return self.chance_above(0)

    @property
    def profit_chance(self) -> Fraction:
        return self.chance_above(1)

    def chance_of(self, multiplier: Fraction) -> Fraction:
        return Fraction(self.ways[multiplier], self.tickets)

    def chance_above(self, multiplier: int) -> Fraction:
        ways = sum(count for paid, count in self.ways.items() if paid > multiplier)
        return Fraction(ways, self.tickets)

    def _moment(self, power: int) -> Fraction:
        total = sum(paid**power * count for paid, count in self.ways.items())
        return Fraction(total, self.tickets)
