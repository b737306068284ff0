"""The geometry of the guide's picture of a pay table."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, log2

from plainodds.families.steps.step import Step


@dataclass(frozen=True)
class Column:
    """One step of a pay table. Places are in percent, from the left and the top."""

    step: int
    numbered: bool
    left: float
    width: float
    lowest: float
    highest: float
    floor: float = 86


def ladder(steps: Sequence[Step]) -> list[Column]:
    """On a scale of doublings, because the last prize can be a million times the first."""

    def doublings(multiplier: Fraction) -> float:
        return log2(max(4 * float(multiplier), 1)) / 2

    top = max(1, *(doublings(step.highest_multiplier) for step in steps))
    pitch, every = 100 / max(len(steps), 8), ceil(len(steps) / 13)
    return [
        Column(
            step=step.step,
            numbered=not place % every,
            left=round(place * pitch, 1),
            width=round(0.8 * pitch, 1),
            lowest=round(Column.floor * (1 - doublings(step.lowest_multiplier) / top)),
            highest=round(Column.floor * (1 - doublings(step.highest_multiplier) / top)),
        )
        for place, step in enumerate(steps)
    ]
