"""A row of a pay table that climbs."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, kw_only=True)
class Step:
    """Banking after so many safe moves. Where a rule makes cells differ, each figure is a range."""

    mode: int
    step: int
    tickets: int
    most_ways: int
    """The tickets that survive the safest such moves, which pay the lowest multiplier."""
    fewest_ways: int
    """The ways of the riskiest moves, which pay the highest multiplier."""
    lowest_multiplier: Fraction
    highest_multiplier: Fraction
    lowest_rtp: Fraction
    highest_rtp: Fraction
    bounded: bool = False
    """Whether these are bounds, which no moves pass and perhaps none reach."""
