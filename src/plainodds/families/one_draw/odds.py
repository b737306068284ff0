"""What a one-draw mode is worth."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from plainodds.core.prizes import Outcome
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import EXACT_PLACES, cell_list, chance, decimal, fixed, percent


@dataclass(frozen=True, kw_only=True)
class DrawOdds(Reported):
    mode: int
    tickets: int
    power: int | None
    mean: Fraction
    """Of the score, raised to the mode's power if it has one."""
    rtp: Fraction
    pick: tuple[int, ...] | None
    """The one that these odds are for. None where every pick has the same."""
    outcomes: tuple[Outcome, ...]

    def report(self) -> Iterator[Block]:
        mean = f"the mean of score{f'^{self.power}' if self.power else ''}"
        yield (
            f"Mode {self.mode}: over {self.tickets:,} equally likely tickets, {mean} is "
            f"{decimal(self.mean, EXACT_PLACES)}. It returns {percent(self.rtp)}."
        )
        if self.pick:
            yield f"This is with the pick {cell_list(self.pick)}. Other picks have other odds."
        yield ""
        yield Columns(
            ["Score", "Ways", "Chance", "Multiplier"],
            [
                (each.score, f"{each.ways:,}", chance(each.chance, 2, padded=True), paid)
                for each in self.outcomes
                for paid in [fixed(each.multiplier, 4)]
            ],
        )
