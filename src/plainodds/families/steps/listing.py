"""A pay table that climbs: what banking pays after each number of safe moves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from plainodds.core.listing import (
    POLICY_HEADING,
    Figure,
    GridColumn,
    Listing,
    PrizeGrid,
    Topic,
    TopPrize,
    with_exact_columns,
)
from plainodds.core.policy import Policy
from plainodds.core.report import Block, Columns
from plainodds.core.worksheet import (
    PERCENT,
    Formula,
    Rows,
    chance_and_odds,
    deviation_and_index,
    headings,
    long_count,
    long_prize,
    return_style,
    without_empty_end,
)
from plainodds.display import cell_list, chance, decimal, fixed, outwards, percent, rate, span
from plainodds.families.steps.step import Step


@dataclass(frozen=True)
class StepListing(Listing):
    steps: tuple[Step, ...]

    @property
    def rows(self) -> tuple[Step, ...]:
        return self.steps

    def sections(self) -> dict[str, tuple[Step, ...]]:
        return {"steps": self.steps}

    def report(self) -> Iterator[Block]:
        yield "A step is so many safe moves, then banking. Where moves differ, a figure is a range."
        if any(step.bounded for step in self.steps):
            yield "* marks bounds: no moves pass them, and perhaps none reach them."
        yield ""
        yield Columns(
            ["Mode", "Step", "Ways", "Odds: 1 in", "Chance", "Multiplier", "Return"],
            [(self.mode_label(step.mode), *_shown(step)) for step in self.steps],
        )

    def records(self) -> list[dict[str, object]]:
        records = []
        for step in self.steps:
            record = self.record_of(step)
            if not step.bounded:
                del record["bounded"]
            records.append(with_exact_columns(record))
        return records

    def worksheets(self) -> dict[str, Rows]:
        wins = (win for step in self.steps for win in _ends(step))
        steps = _worksheet("Step", wins, self.mode_cell)
        played = _worksheet("Cells opened", map(_path_win, self.policies), self.mode_cell)
        paths = list(map(list, without_empty_end(played)))
        paths[0] += headings(POLICY_HEADING)
        for row, policy in zip(paths[1:], self.policies, strict=True):
            row.append(policy.label)
        return {"Prizes": without_empty_end(steps), "Paths": paths}

    def figures(self) -> dict[Topic, Figure]:
        return {Topic(f"step {step.step}"): _compared(step) for step in self.steps}

    def grid(self) -> PrizeGrid:
        columns = [
            GridColumn(
                mode,
                None,
                {(s.step, None): (s.lowest_multiplier, s.highest_multiplier) for s in steps},
                (min(s.lowest_rtp for s in steps), max(s.highest_rtp for s in steps)),
            )
            for mode, steps in self._by_mode.items()
        ]
        notes = ["A step is so many safe moves, then banking."]
        if any(step.most_ways != step.fewest_ways for step in self.steps):
            notes.append("A range runs from the safest such moves to the riskiest.")
        if any(step.bounded for step in self.steps):
            notes.append("The later ranges are bounds, which perhaps no moves reach.")
        return PrizeGrid("Step", columns, notes)

    def for_payer(self) -> list[dict[str, object]]:
        return [
            {
                "mode": mode,
                "name": self._mode_names[mode],
                "total_ways": steps[0].tickets,
                "prizes": list(map(_to_pay, steps)),
            }
            for mode, steps in self._by_mode.items()
        ]

    def top_prize(self, mode: int) -> TopPrize | None:
        top = max(self._by_mode[mode], key=lambda step: step.highest_multiplier)
        if top.bounded:
            return None
        riskiest = "" if top.most_ways == top.fewest_ways else ", riskiest"
        chance = Fraction(top.fewest_ways, top.tickets)
        return TopPrize(f"step {top.step}{riskiest}", top.highest_multiplier, chance)

    @cached_property
    def _by_mode(self) -> dict[int, list[Step]]:
        return {mode: list(steps) for mode, steps in groupby(self.steps, lambda step: step.mode)}


def _to_pay(step: Step) -> dict[str, object]:
    """A figure is None where it depends on which cells were opened."""
    one_prize = step.lowest_multiplier == step.highest_multiplier
    return {
        "step": step.step,
        "ways": step.most_ways if step.most_ways == step.fewest_ways else None,
        "multiplier": step.lowest_multiplier if one_prize else None,
    }


def _prize(step: Step) -> Figure:
    if step.lowest_multiplier == step.highest_multiplier:
        return step.lowest_multiplier
    return span(decimal(step.lowest_multiplier), decimal(step.highest_multiplier))


def _compared(step: Step) -> Figure:
    prize = _prize(step)
    return f"within {prize}" if step.bounded and isinstance(prize, str) else prize


def _shown(step: Step) -> tuple[object, ...]:
    ways, returns = (step.fewest_ways, step.most_ways), (step.lowest_rtp, step.highest_rtp)
    return (
        f"*{step.step}" if step.bounded else step.step,
        span(*(f"{each:,}" for each in ways)),
        span(*(fixed(Fraction(step.tickets, each), 2) for each in reversed(ways))),
        span(*(chance(Fraction(each, step.tickets), 4) for each in ways)),
        span(decimal(step.lowest_multiplier), decimal(step.highest_multiplier)),
        span(*(map(percent, outwards(*returns)) if step.bounded else map(rate, returns))),
    )


class _Win(NamedTuple):
    """A whole strategy, which wins its prize or nothing."""

    mode: int
    played: object
    ways: int
    tickets: int
    multiplier: Fraction


def _ends(step: Step) -> Iterator[_Win]:
    """Where moves differ, the safest and the riskiest."""
    safest = _Win(step.mode, step.step, step.most_ways, step.tickets, step.lowest_multiplier)
    if step.most_ways == step.fewest_ways:
        yield safest
        return
    note = " (a bound)" if step.bounded else ""
    yield safest._replace(played=f"{step.step}, safest{note}")
    riskiest = f"{step.step}, riskiest{note}"
    yield _Win(step.mode, riskiest, step.fewest_ways, step.tickets, step.highest_multiplier)


def _path_win(policy: Policy) -> _Win:
    paid, opened = policy.table, cell_list(policy.name.facts["opened"])
    top = paid.top_multiplier
    return _Win(policy.mode, opened, paid.ways[top], paid.tickets, top)


def _worksheet(
    played: str, wins: Iterable[_Win], mode_cell: Callable[[int], object]
) -> list[list[object]]:
    rows = [
        headings(
            *("Mode", played, "Ways", "Tickets", "Multiplier", "Chance", "Odds: 1 in", "Return"),
            *("Hit frequency", "Standard deviation", "Volatility index (90%)"),
            *("Multiplier, exactly", "Ways, in full", "Tickets, in full"),
        )
    ]
    for line, win in enumerate(wins, 2):
        hit, paid = Fraction(win.ways, win.tickets), win.multiplier
        deviation = f"=E{line}*SQRT(F{line}*(1-F{line}))"
        rows.append(
            [
                mode_cell(win.mode),
                *win[1:],
                *chance_and_odds(f"=C{line}/D{line}", f"F{line}", hit),
                Formula(f"=F{line}*E{line}", hit * paid, return_style(hit * paid)),
                Formula(f"=IF(E{line}>0,F{line},0)", hit if paid else 0, PERCENT),
                *deviation_and_index(deviation, f"J{line}", paid * sqrt(hit * (1 - hit))),
                long_prize(paid),
                long_count(win.ways),
                long_count(win.tickets),
            ]
        )
    return rows
