"""The geometry of the guide's charts. The templates turn it into SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import ceil, floor, log10

from plainodds.analysis.risk.outlook import Risk
from plainodds.analysis.simulate.run import Run

NEAR = 2
"""In standard errors: where about 19 samples in 20 fall."""
FARTHEST = 4
BAR_LETTERS = 35
"""A whole bar has room for fewer than these on a phone."""


@dataclass(frozen=True)
class Axis:
    """Maps values to places, between two round numbers."""

    ticks: range
    start: float
    end: float

    def __call__(self, value: int) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + share * (self.end - self.start), 1)


def axis(least: int, most: int, start: float, end: float) -> Axis:
    """In about five steps. It starts at 0, unless that would leave over half of it empty."""
    if not most / 2 < least < most:
        least = 0
    unit = 10 ** max(0, floor(log10((most - least) / 5)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if most - least <= 5 * unit * factor)
    return Axis(range(least // step * step, most + step, step), start, end)


class Fan:
    """A sitting's balance: rounds across and coins up."""

    width, height = 340, 190

    def __init__(self, sitting: Risk) -> None:
        self._steps = sitting.fan
        least = min(step.quantiles[5] for step in sitting.fan)
        most = max(step.quantiles[95] for step in sitting.fan)
        self.y = axis(least, most, self.height - 22, 8)
        # There is room for the longest label, with a comma after every two digits.
        digits = len(str(self.y.ticks[-1]))
        self.x = axis(0, sitting.rounds, 12 + 10 * digits, self.width - 16)
        self.bands = [self._band(5, 95), self._band(25, 75)]
        self.middle = self._line(50)

    def _line(self, percent: int, direction: int = 1) -> str:
        steps = self._steps[::direction]
        return " ".join(f"{self.x(step.round)},{self.y(step.quantiles[percent])}" for step in steps)

    def _band(self, lower: int, upper: int) -> str:
        return f"{self._line(upper)} {self._line(lower, -1)}"


@dataclass(frozen=True)
class Piece:
    """One share of a bar. Its ends are in percent of the width."""

    place: int
    share: Fraction
    left: str
    middle: str
    width: str
    letters: int
    """How many it has room for."""


@lru_cache(maxsize=64, typed=True)  # A guide has the same bars in each language.
def bar_pieces(*shares: Fraction) -> list[Piece]:
    """Those that are not empty, from left to right."""
    starts = accumulate(shares, initial=Fraction(0))
    return [
        Piece(
            place=place,
            share=share,
            left=f"{float(100 * start):.2f}",
            middle=f"{float(100 * start + 50 * share):.2f}",
            width=f"{float(100 * share):.2f}",
            letters=ceil(share * BAR_LETTERS) - 1,
        )
        for place, (start, share) in enumerate(zip(starts, shares, strict=False))
        if share
    ]


@dataclass(frozen=True)
class Dot:
    place: float
    beyond: bool


class Scatter:
    """Each sample by its distance from the exact return. Places are in percent of the width."""

    errors = NEAR

    def __init__(self, runs: Sequence[Run]) -> None:
        self.near = sum(abs(run.distance) <= NEAR for run in runs)
        self.overflows = any(abs(run.distance) > FARTHEST for run in runs)
        self.band = (_place(-NEAR), _place(NEAR))
        self.dots: dict[int, list[Dot]] = {run.mode: [] for run in runs}
        for run in runs:
            self.dots[run.mode].append(Dot(_place(run.distance), abs(run.distance) > FARTHEST))


def _place(distance: float) -> float:
    return round(50 + 48 * max(-1, min(distance / FARTHEST, 1)), 1)
