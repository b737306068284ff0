"""What `risk` found."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from plainodds.analysis.documents.plots import check_installed, legible
from plainodds.analysis.risk.plot import fan_figure
from plainodds.analysis.risk.systems import SYSTEMS
from plainodds.core.policy import ANY
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, percent

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class FanStep:
    round: int
    quantiles: dict[int, int]
    """For each of 5, 25, 50, 75 and 95 percent, the balance after this round."""


@dataclass(frozen=True, kw_only=True)
class Risk(Reported):
    game: str
    title: str
    mode: int
    key: str
    label: str
    moves: str
    """What the policy does, in words."""
    policy: int | None = None
    opened: tuple[int, ...] | None = None
    pick: tuple[int, ...] | None = None
    system: str
    stake: int
    balance: int
    rounds: int
    limit: int | None
    goal: int | None
    method: Literal["exact", "sampled"]
    ruin_chance: float
    """Of a balance below the first stake at some point, the end included. Play stops there."""
    ahead_chance: float
    """Of ending with more whole coins than at the start."""
    goal_chance: float | None
    ruin_standard_error: float
    ahead_standard_error: float
    goal_standard_error: float | None
    house_edge: Fraction
    mean_balance: float
    """At the end, the carry included."""
    mean_balance_standard_error: float
    mean_rounds: float
    mean_staked: float
    sittings: int | None
    seed: int | None
    quantiles: dict[int, int]
    """Of the final balance, by percent."""
    fan: tuple[FanStep, ...]

    def plot(self) -> Figure:
        """The fan of balances, round by round. Needs `plainodds[plot]`."""
        check_installed()
        policy = "" if self.key == ANY else f", {legible(self.label, self.key)}"
        heading = (
            f"{legible(self.title, self.game)}: mode {self.mode}{policy}, "
            f"{self.system} stake {self.stake:,}\n"
            f"Chance of running out {chance(self.ruin_chance, 2, padded=True)}, of ending ahead "
            f"{chance(self.ahead_chance, 2, padded=True)} ({self.method})"
        )
        return fan_figure(heading, self.balance, {step.round: step.quantiles for step in self.fan})

    def report(self) -> Iterator[Block]:
        policy = "" if self.key == ANY else f", {self.label}: {self.moves}".removesuffix(": ")
        yield f"{self.title}, mode {self.mode}{policy}."
        terms = {name: getattr(self, name) for name in ("stake", "rounds", "limit", "goal")}
        listed = ", ".join(f"{name} {value:,}" for name, value in terms.items() if value)
        yield f"Balance {self.balance:,}, {listed}, no refill."
        if self.system != "flat":
            yield f"System: {self.system} ({SYSTEMS[self.system].in_words})."
        yield ""
        for what, value, error in (
            ("running out", self.ruin_chance, self.ruin_standard_error),
            ("ending ahead", self.ahead_chance, self.ahead_standard_error),
            ("the goal", self.goal_chance, self.goal_standard_error),
        ):
            if value is not None:
                shown = chance(value, 2 if error else 4, padded=True)
                within = f" (standard error {chance(error, 2, padded=True)})" if error else ""
                yield f"{f'Chance of {what}:':23} {shown}{within}"
        yield ""
        yield Columns(
            ["Quantile", *(f"{at}%" for at in self.quantiles)],
            [["Final balance", *(f"{coins:,}" for coins in self.quantiles.values())]],
        )
        yield ""
        yield from self._means()
        yield ""
        if self.sittings:
            yield f"Sampled from {self.sittings:,} sittings. Repeat with --seed {self.seed}"
        else:
            yield "Exact: every possible sitting is counted."

    def _means(self) -> Iterator[str]:
        loss = self.balance - self.mean_balance
        error = f" (standard error {self.mean_balance_standard_error:,.2f})" * bool(self.sittings)
        yield (
            f"On average a sitting lasts {self.mean_rounds:,.1f} rounds, stakes "
            f"{self.mean_staked:,.2f} coins and loses {loss:z,.2f}{error}."
        )
        yield (
            f"Whatever the system, the mean loss is the edge times the mean amount staked: "
            f"{percent(self.house_edge)} × {self.mean_staked:,.2f} = "
            f"{self.house_edge * self.mean_staked:z,.2f}."
        )
