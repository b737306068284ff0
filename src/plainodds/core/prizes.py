"""The rows of a pay table: by score where a round is one draw, and by step where it climbs."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """A score, how many tickets have it, and what it pays."""

    mode: int
    score: int
    ways: int
    chance: Fraction
    multiplier: Fraction
    share: Fraction
    """The part of the mode's return that this score pays."""


@dataclass(frozen=True, kw_only=True)
class Step:
    """Banking after so many safe moves. Where a rule makes cells differ, each figure is a range."""

    mode: int
    step: int
    tickets: int
    most_ways: int
    """The tickets that survive the safest such moves, which pay the lowest multiplier."""
    fewest_ways: int
    """The same for the riskiest, which pay the highest."""
    lowest_multiplier: Fraction
    highest_multiplier: Fraction
    lowest_rtp: Fraction
    highest_rtp: Fraction
    bounded: bool = False
    """Whether these are bounds, which no moves pass and perhaps none reach."""


Prizes = tuple[Outcome, ...] | tuple[Step, ...]
