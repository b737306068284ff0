"""Pictures of results. They need matplotlib, which is an extra."""

from __future__ import annotations

import io
import textwrap
from importlib.util import find_spec
from typing import TYPE_CHECKING

from plainodds.display import chance
from plainodds.errors import InputError

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from plainodds.analysis.risk.outlook import Risk
    from plainodds.analysis.simulate.samples import Samples

FORMATS = ("png", "svg", "pdf")
INK = "#14607a"


def check_installed() -> None:
    if find_spec("matplotlib") is None:
        raise InputError("A plot needs matplotlib. Install the extra: plainodds[plot]")


def as_file(figure: Figure, file_format: str) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format=file_format)
    return picture.getvalue()


def fan_figure(outlook: Risk) -> Figure:
    figure, axes = _new_figure(4.8)
    from matplotlib.ticker import MaxNLocator

    rounds = [step.round for step in outlook.fan]
    line = {at: [step.quantiles[at] for step in outlook.fan] for at in outlook.quantiles}
    axes.fill_between(rounds, line[5], line[95], color=INK, alpha=0.15, lw=0, label="5% to 95%")
    axes.fill_between(rounds, line[25], line[75], color=INK, alpha=0.35, lw=0, label="25% to 75%")
    axes.plot(rounds, line[50], color=INK, label="Median")
    axes.axhline(outlook.balance, color="0.3", lw=1, linestyle="--", label="Starting balance")
    axes.set(xlabel="Rounds", ylabel="Balance in coins", xlim=(0, outlook.rounds))
    axes.set_ylim(0, max(axes.get_ylim()[1], 1))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        axis.set_major_formatter("{x:,.0f}")
    axes.grid(axis="y", alpha=0.2)
    axes.set_title(_heading(outlook), loc="left", fontsize=11, parse_math=False)
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    return figure


def samples_figure(samples: Samples) -> Figure:
    runs, rows = samples.runs, range(len(samples.runs))
    figure, axes = _new_figure(1.4 + 0.22 * len(runs))
    measured, reach = [run.measured_rtp for run in runs], [2 * run.standard_error for run in runs]
    axes.errorbar(measured, rows, xerr=reach, fmt="o", color=INK, label="Measured ± 2 errors")
    axes.plot([float(run.exact_rtp) for run in runs], rows, "|", ms=14, color="0.2", label="Exact")
    labels = [
        f"{_legible(run.game)}, mode {run.mode}" + f", path {run.policy}" * (run.policy is not None)
        for run in runs
    ]
    axes.set_yticks(rows, labels, parse_math=False)
    axes.set(xlabel="Return", ylim=(len(runs) - 0.5, -0.5))
    axes.xaxis.set_major_formatter("{x:.1%}")
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    return figure


def _new_figure(height: float) -> tuple[Figure, Axes]:
    check_installed()
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, height), dpi=150, layout="constrained")
    # A notebook shows a figure by itself only once pyplot has been imported.
    vars(figure)["_repr_png_"] = lambda: as_file(figure, "png")
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _heading(outlook: Risk) -> str:
    opened = f", cells opened {len(outlook.opened)}" if outlook.opened else ""
    return (
        f"{_legible(outlook.title, outlook.game)}: mode {outlook.mode}{opened}, "
        f"{outlook.system} stake {outlook.stake:,}\n"
        f"Chance of running out {chance(outlook.ruin_chance, 2, padded=True)}, of ending ahead "
        f"{chance(outlook.ahead_chance, 2, padded=True)} ({outlook.method})"
    )


def _legible(*names: str) -> str:
    """The first that the font can draw, rather than a row of boxes."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    letters = get_font(findfont(FontProperties())).get_charmap()
    drawable = (name for name in names if all(ord(sign) in letters for sign in name))
    return textwrap.shorten(next(drawable, "Your game"), 40, placeholder="…")
