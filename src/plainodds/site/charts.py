"""The geometry of the guide's charts. The templates turn it into SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, log10

from plainodds.analysis.outlook import Risk
from plainodds.analysis.samples import Run
from plainodds.kinds.word.game import WordGame

WIDTH = 340
ROW_HEIGHT = 15
ERROR_BAR = 2
"""In standard errors, to each side."""
WIDEST_ERROR = 0.2
"""A rare prize has a huge error, which would squash every other row of its chart."""


@dataclass(frozen=True)
class Axis:
    """Maps values to places, between round numbers that enclose them."""

    ticks: tuple[Fraction, ...]
    start: float
    end: float

    def __call__(self, value: float | Fraction) -> float:
        share = (float(value) - self.ticks[0]) / float(self.ticks[-1] - self.ticks[0])
        return round(self.start + min(max(share, 0), 1) * (self.end - self.start), 1)

    def holds(self, value: float) -> bool:
        """A value that it does not hold is placed at its end."""
        return self.ticks[0] <= value <= self.ticks[-1]


def axis(low: float | Fraction, high: float | Fraction, start: float, end: float) -> Axis:
    span = float(high - low) or 0.01
    unit = Fraction(10) ** floor(log10(span / 5))
    step = next(unit * factor for factor in (1, 2, 5, 10) if span / (unit * factor) <= 5)
    first = floor(low / step)
    last = max(ceil(high / step), first + 1)
    return Axis(tuple(step * count for count in range(first, last + 1)), start, end)


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    height: int
    width: int = WIDTH


def samples_chart(runs: Sequence[Run]) -> Chart:
    """A row for each run, and its measured return across."""
    reach = [
        float(run.exact_rtp) + side * min(off_by(run), WIDEST_ERROR)
        for run in runs
        for side in (-1, 1)
    ]
    bottom = ROW_HEIGHT * (len(runs) + 1)
    rows = Axis((Fraction(-1), Fraction(len(runs))), 0, bottom)
    return Chart(axis(max(0, min(reach)), max(reach), 56, WIDTH - 22), rows, bottom + 20)


def off_by(run: Run) -> float:
    """How far from the exact return the far end of a run's error bar lies."""
    return abs(run.measured_rtp - run.exact_rtp) + ERROR_BAR * run.standard_error


def spread_chart(game: WordGame) -> Chart:
    """Multipliers across and words up, on one scale for all modes."""
    top = max(game.outcomes(mode)[-1].multiplier for mode in game.modes)
    most = max(game.words_by_score.values())
    return Chart(axis(0, max(top, Fraction(1)), 44, WIDTH - 16), axis(0, most, 96, 8), 118)


def fan_chart(sitting: Risk) -> Chart:
    """Rounds across and the balance up."""
    top = max(step.quantiles[95] for step in sitting.fan)
    return Chart(axis(0, sitting.rounds, 48, WIDTH - 16), axis(0, top, 180, 8), 202)


def fan_points(chart: Chart, sitting: Risk, upper: int, lower: int | None = None) -> str:
    """The line of one quantile, or the outline of the band between two."""
    points = [(step.round, step.quantiles[upper]) for step in sitting.fan]
    if lower is not None:
        points += [(step.round, step.quantiles[lower]) for step in reversed(sitting.fan)]
    return " ".join(f"{chart.x(rounds)},{chart.y(balance)}" for rounds, balance in points)
