"""What `simulate` found."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from plainodds.analysis.simulate.plot import runs_figure
from plainodds.analysis.simulate.run import Run
from plainodds.core.listing import POLICY_HEADING, names_matter
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import labelled, rate

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Samples(Reported):
    seed: int
    runs: tuple[Run, ...]

    def plot(self) -> Figure:
        """Each measured return with its error, beside the exact one. Needs `plainodds[plot]`."""
        return runs_figure(self.runs)

    def report(self) -> Iterator[Block]:
        runs = self.runs
        for game in dict.fromkeys(run.game for run in runs):
            of_game = [run for run in runs if run.game == game]
            named = names_matter([run.key for run in of_game])
            whose = ["Mode", POLICY_HEADING] if named else ["Mode"]
            yield game
            yield Columns(
                [*whose, "Rounds", "Exact", "Measured", "Error", "Distance"],
                [_row(run, named) for run in of_game],
            )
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


def _row(run: Run, named: bool) -> tuple[object, ...]:
    mode = "-" if run.has_bets else labelled(run.mode, run.mode_name)
    whose = (mode, run.label) if named else (mode,)
    return (
        *whose,
        f"*{run.rounds:,}" if run.bounded else f"{run.rounds:,}",
        rate(run.exact_rtp),
        f"{run.measured_rtp:.4%}",
        f"{run.standard_error:.4%}",
        f"{run.distance:+.2f}",
    )
