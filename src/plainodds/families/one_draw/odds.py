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
        yield (
            f"{self.whose}: it returns {rate(self.rtp)}, "
            f"over {self.tickets:,} equally likely tickets."
        )
        # Without a power a score may be only a label, as a wheel's segment is.
        if self.power:
            raised = "the score" if self.power == 1 else f"score^{self.power}"
            yield f"The mean of {raised} is {decimal(self.mean, EXACT_PLACES)}."
        if self.picks_differ:
            yield "Other picks have other odds. Choose one with --pick."
