"""A picture of each measured return beside the exact one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from plainodds.analysis.documents.plots import INK, legible, new_figure
from plainodds.analysis.simulate.run import Run
from plainodds.core.policy import ANY
from plainodds.display import labelled

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def runs_figure(runs: Sequence[Run]) -> Figure:
    rows = range(len(runs))
    figure, axes = new_figure(1.4 + 0.22 * len(runs))
    measured, reach = [run.measured_rtp for run in runs], [2 * run.standard_error for run in runs]
    axes.errorbar(measured, rows, xerr=reach, fmt="o", color=INK, label="Measured ± 2 errors")
    axes.plot([float(run.exact_rtp) for run in runs], rows, "|", ms=14, color="0.2", label="Exact")
    labels = list(map(_label, runs))
    axes.set_yticks(rows, labels, parse_math=False)
    axes.set(xlabel="Return", ylim=(len(runs) - 0.5, -0.5))
    axes.xaxis.set_major_formatter("{x:.1%}")
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    return figure


def _label(run: Run) -> str:
    if run.has_bets:
        return f"{legible(run.game)}, {legible(run.label, run.key)}"
    mode = f"{legible(run.game)}, mode {legible(labelled(run.mode, run.mode_name), str(run.mode))}"
    return mode if run.key == ANY else f"{mode}, {legible(run.label, run.key)}"
