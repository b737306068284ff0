"""What a one-draw mode is worth."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from plainodds.core.odds import PolicyOdds
from plainodds.display import EXACT_PLACES, decimal, rate


@dataclass(frozen=True, kw_only=True)
class DrawOdds(PolicyOdds):
    tickets: int
    power: int | None
    mean: Fraction
    """With this pick, of the score, raised to the mode's power if it has one."""
    pick: tuple[int, ...] | None
    """None where no pick was chosen, and every pick has the same odds."""
    picks_differ: bool

    def summary(self) -> Iterator[str]:
        score = f"score^{self.power}" if self.power else "score"
        yield (
            f"{self.whose}: over {self.tickets:,} equally likely tickets, the mean of {score} is "
            f"{decimal(self.mean, EXACT_PLACES)}. It returns {rate(self.rtp)}."
        )
        if self.picks_differ:
            yield "Other picks have other odds. Choose one with --pick."
