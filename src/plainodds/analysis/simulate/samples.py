"""What `simulate` found."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from plainodds.core.report import Block, Columns, Reported
from plainodds.core.spec import Cells
from plainodds.display import cell_list, percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Run:
    game: str
    mode: int
    rounds: int
    bounded: bool
    """Whether the default sample is smaller than rule E4 asks, to keep it quick."""
    exact_rtp: Fraction
    measured_rtp: float
    standard_error: float
    """From the exact variance, so it is right even for a sample with no win."""
    distance: float
    """Measured less exact, in standard errors."""
    policy: int | None
    """The path's number among the game's own. None for another path, and where there is none."""
    opened: Cells | None
    wins: int | None
    pick: tuple[int, ...] | None
    """None where every pick has the same odds."""


@dataclass(frozen=True)
class Samples(Reported):
    seed: int
    runs: tuple[Run, ...]

    def plot(self) -> Figure:
        """Each measured return with its error, beside the exact one. Needs `plainodds[plot]`."""
        from plainodds.analysis.plots import samples_figure

        return samples_figure(self)

    def report(self) -> Iterator[Block]:
        runs = self.runs
        for game in dict.fromkeys(run.game for run in runs):
            own = [run for run in runs if run.game == game]
            way = "Pick" if any(run.pick for run in own) else "Path"
            yield game
            yield Columns(
                ["Mode", way, "Rounds", "Exact", "Measured", "Error", "Distance"],
                list(map(_row, own)),
            )
            for run in own:
                if run.opened and run.policy is None:
                    yield f"In mode {run.mode}, the path opens {cell_list(run.opened)}."
            yield ""
        if any(run.bounded for run in runs):
            yield "* Bounded: the full sample would take too long. Use --rounds for more."
        if any(3 * run.standard_error > run.exact_rtp for run in runs):
            yield "Where Error passes a third of the return, wins are too few for Distance to tell."
        yield (
            "A measured return is a sample, not a promise. Error is its standard error, and "
            "Distance is how many of those it lies from the exact return."
        )
        yield f"Played {sum(run.rounds for run in runs):,} rounds. Repeat with --seed {self.seed}"


def _row(run: Run) -> tuple[object, ...]:
    return (
        run.mode,
        cell_list(run.pick or ()) or "-" if run.policy is None else run.policy,
        f"{'*' * run.bounded}{run.rounds:,}",
        percent(run.exact_rtp),
        f"{run.measured_rtp:.4%}",
        f"{run.standard_error:.4%}",
        f"{run.distance:+.2f}",
    )
