"""What a round can pay. This is all that `risk`, `sheet` and `design` need to know of a game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Self

VOLATILITY_FACTOR = 1.645
"""Standard deviations that hold 90% of a normal curve."""


@dataclass(frozen=True)
class Distribution:
    ways: Mapping[Fraction, int]
    """For each multiplier, how many of the equally likely tickets earn it."""

    @classmethod
    def of(cls, prizes: Iterable[tuple[Fraction, int]]) -> Self:
        """From multipliers and their ways. One may come twice, or have no ways."""
        ways: Counter[Fraction] = Counter()
        for multiplier, count in prizes:
            ways[multiplier] += count
        return cls(dict(+ways))

    @cached_property
    def tickets(self) -> int:
        return sum(self.ways.values())

    @property
    def top_multiplier(self) -> Fraction:
        return max(self.ways)

    @cached_property
    def rtp(self) -> Fraction:
        return self._moment(1)

    @cached_property
    def variance(self) -> Fraction:
        return self._moment(2) - self.rtp**2

    def chance_of(self, multiplier: Fraction) -> Fraction:
        return Fraction(self.ways[multiplier], self.tickets)

    def chance_above(self, multiplier: int) -> Fraction:
        ways = sum(count for paid, count in self.ways.items() if paid > multiplier)
        return Fraction(ways, self.tickets)

    def _moment(self, power: int) -> Fraction:
        total = sum(paid**power * count for paid, count in self.ways.items())
        return Fraction(total, self.tickets)
