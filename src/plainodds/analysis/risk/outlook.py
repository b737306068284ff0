"""What `risk` found."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal

from plainodds.analysis.documents.plots import check_installed, legible
from plainodds.analysis.risk.means import Mean, means_in_words
from plainodds.analysis.risk.plan import MAX_ROUNDS
from plainodds.analysis.risk.plot import fan_figure
from plainodds.analysis.risk.systems import SYSTEMS
from plainodds.core.policy import ANY
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, labelled

if TYPE_CHECKING:
    from matplotlib.figure import Figure


NOTABLY_UNFINISHED = 0.001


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
    mode_name: str | None
    has_bets: bool
    """Whether the policy lays bets, which may be on other modes too."""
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
    unfinished_chance: float
    """Of still playing when the rounds are over: neither run out, nor at the goal."""
    unfinished_standard_error: float
    ruin_standard_error: float
    ahead_standard_error: float
    goal_standard_error: float | None
    house_edge: Fraction
    mean_balance: float
    """At the end, the carry included."""
    mean_balance_standard_error: float
    mean_rounds: float
    mean_rounds_standard_error: float
    mean_staked: float
    mean_staked_standard_error: float
    sittings: int | None
    sittings_asked: int | None
    """Long sittings are sampled fewer times than that."""
    seed: int | None
    quantiles: dict[int, int]
    """Of the final balance, by percent."""
    fan: tuple[FanStep, ...]
    finer_fan: tuple[FanStep, ...] = field(repr=False)
    """For the plot. A long sitting has more steps near its start."""

    def as_json(self) -> dict[str, Any]:
        fields = super().as_json()
        del fields["finer_fan"]
        return fields

    def plot(self) -> Figure:
        """The fan of balances, round by round. Needs `plainodds[plot]`."""
        check_installed()
        mode = legible(labelled(self.mode, self.mode_name), str(self.mode))
        whose = self._whose(mode, legible(self.label, self.key))
        ruin = _with_error(self.ruin_chance, self.ruin_standard_error)
        ahead = _with_error(self.ahead_chance, self.ahead_standard_error)
        exact = "" if self.sittings else " (exact)"
        lines = [
            f"{legible(self.title, self.game)}: {whose}, {self.system} stake {self.stake:,}",
            f"Chance of running out {ruin}, of ending ahead {ahead}{exact}",
        ]
        if self._is_cut_short:
            unfinished = _with_error(self.unfinished_chance, self.unfinished_standard_error)
            lines.append(f"Still playing at the end: {unfinished}")
        if self.sittings:
            lines.append(f"Sampled from {self.sittings:,} sittings, ± one standard error")
        fan = {step.round: step.quantiles for step in self.finer_fan}
        return fan_figure("\n".join(lines), self.balance, fan)

    def report(self) -> Iterator[Block]:
        # A pick's label already says all that the player does.
        policy = f"{self.label}: {self.moves}" if self.moves and not self.pick else self.label
        yield f"{self.title}, {self._whose(labelled(self.mode, self.mode_name), policy)}."
        terms = {name: getattr(self, name) for name in ("stake", "rounds", "limit", "goal")}
        listed = ", ".join(f"{name} {value:,}" for name, value in terms.items() if value)
        yield f"Balance {self.balance:,}, {listed}, no refill."
        if self.system != "flat":
            yield f"System: {self.system} ({SYSTEMS[self.system].in_words})."
        yield ""
        unfinished = self.unfinished_chance if self.goal else None
        for what, value, error in (
            ("running out", self.ruin_chance, self.ruin_standard_error),
            ("ending ahead", self.ahead_chance, self.ahead_standard_error),
            ("the goal", self.goal_chance, self.goal_standard_error),
            ("still playing", unfinished, self.unfinished_standard_error),
        ):
            if value is not None:
                shown = chance(value, 2 if error else 4, padded=True)
                within = f" (standard error {chance(error, 2, padded=True)})" if error else ""
                yield f"{f'Chance of {what}:':24} {shown}{within}"
        if self._is_cut_short:
            cure = (
                f"Raise --rounds, up to {MAX_ROUNDS:,},"
                if self.rounds < MAX_ROUNDS
                else "Raise --stake"
            )
            yield (
                f"These chances are within {self.rounds:,} rounds, after which some sittings have "
                f"neither run out nor reached the goal. {cure} to let them end."
            )
        yield ""
        yield Columns(
            ["Quantile", *(f"{at}%" for at in self.quantiles)],
            [["Final balance", *(f"{coins:,}" for coins in self.quantiles.values())]],
        )
        yield ""
        yield from means_in_words(
            rounds=Mean(self.mean_rounds, self.mean_rounds_standard_error),
            staked=Mean(self.mean_staked, self.mean_staked_standard_error),
            loss=Mean(self.balance - self.mean_balance, self.mean_balance_standard_error),
            edge=self.house_edge,
            is_sampled=bool(self.sittings),
            is_flat=self.system == "flat",
        )
        yield ""
        if self.sittings:
            fewer = self.sittings < (self.sittings_asked or 0)
            most = ", the most for so many rounds" if fewer else ""
            yield f"Sampled from {self.sittings:,} sittings{most}. Repeat with --seed {self.seed}"
        else:
            yield "Exact: every possible sitting is counted."

    def _whose(self, mode: str, policy: str) -> str:
        if self.has_bets:
            return policy
        return f"mode {mode}" if self.key == ANY else f"mode {mode}, {policy}"

    @property
    def _is_cut_short(self) -> bool:
        return self.goal is not None and self.unfinished_chance >= NOTABLY_UNFINISHED


def _with_error(value: float, error: float) -> str:
    shown = chance(value, 2, padded=True)
    return f"{shown} ± {chance(error, 2, padded=True)}" if error else shown
