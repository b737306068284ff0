"""A picture of the balances of a sitting, round by round."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from plainodds.analysis.documents.plots import INK, new_figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def fan_figure(heading: str, balance: int, fan: Mapping[int, Mapping[int, int]]) -> Figure:
    """`fan` has the balances by round, and then by percent. `balance` is the starting one."""
    figure, axes = new_figure(4.8)
    from matplotlib.ticker import MaxNLocator

    rounds = _while_moving(fan)
    line = {at: [fan[number][at] for number in rounds] for at in fan[0]}
    rest = (
        f" (the bands stay as they are up to round {max(fan):,})" if rounds[-1] < max(fan) else ""
    )
    axes.fill_between(rounds, line[5], line[95], color=INK, alpha=0.15, lw=0, label="5% to 95%")
    axes.fill_between(rounds, line[25], line[75], color=INK, alpha=0.35, lw=0, label="25% to 75%")
    axes.plot(rounds, line[50], color=INK, label="Median")
    axes.axhline(balance, color="0.3", lw=1, linestyle="--", label="Starting balance")
    axes.set(xlabel=f"Rounds{rest}", ylabel="Balance in coins", xlim=(0, rounds[-1]))
    axes.set_ylim(0, max(axes.get_ylim()[1], 1))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        axis.set_major_formatter("{x:,.0f}")
    axes.grid(axis="y", alpha=0.2)
    axes.set_title(heading, loc="left", fontsize=11, parse_math=False)
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    return figure


def _while_moving(fan: Mapping[int, Mapping[int, int]]) -> list[int]:
    """The rounds that are worth plotting: a few past the last in which a band moves."""
    rounds = list(fan)
    moving = [place for place, number in enumerate(rounds) if fan[number] != fan[rounds[-1]]]
    return rounds[: moving[-1] + 4] if moving else rounds
