"""From a mode's positions to its proof and its pay table.

A player learns only "safe" or "lost", so any strategy is a mix of "open this set, then bank".
That returns the chance that the set is safe, times the multiplier that it pays.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from plainodds.core.proof import Findings
from plainodds.families.steps.field import Cells, Field
from plainodds.families.steps.paths import path_name
from plainodds.families.steps.step import Step


class Alike(NamedTuple):
    """Sets of cells that a round cannot tell apart, and so pays the same."""

    size: int
    boards_left: int
    """As a round counts them, which decides the multiplier."""
    truly_left: int
    """Counted another way, which decides the chance."""
    sets: int
    example: int
    """Bit i stands for the cell `order[i]`."""


@dataclass(frozen=True)
class Survey:
    findings: Findings
    steps: tuple[Step, ...]
    under_cap: tuple[Fraction, Fraction] | None = None
    """The lowest and highest return of the positions that are paid in full, if any is."""
    is_whole: bool = False
    """Whether it visited every position, without which `under_cap` is not known."""


class _Paid(NamedTuple):
    alike: Alike
    multiplier: Fraction
    rtp: Fraction


def survey_of(field: Field, method: str, every: Iterable[Alike], order: Sequence[int]) -> Survey:
    """`every` begins with the empty set. The multiplier is the one that a round pays."""
    every = sorted(every)
    by_size = list(_by_size(field, every))
    paid = [each for group in by_size for each in group]
    low = min(paid, key=lambda each: each.rtp)
    high = max(paid, key=lambda each: each.rtp)
    findings = Findings(
        method=method,
        lowest=low.rtp,
        highest=high.rtp,
        top_multiplier=max(each.multiplier for each in paid),
        positions=sum(each.alike.sets for each in paid),
        worst=path_name(_path(field, low.alike, order)),
        best=path_name(_path(field, high.alike, order)),
        counts_agree=all(each.boards_left == each.truly_left for each in every),
    )
    in_full = [
        each.rtp
        for each in paid
        if each.multiplier == field.prices.uncapped(each.alike.size, each.alike.boards_left)
    ]
    under_cap = (min(in_full), max(in_full)) if in_full else None
    return Survey(findings, tuple(_step(field, group) for group in by_size), under_cap, True)


def _by_size(field: Field, every: list[Alike]) -> Iterator[list[_Paid]]:
    """The positions that are offered, up to the size at which every round has banked itself."""
    prices, (empty, *others) = field.prices, every
    for size, group in groupby(others, lambda alike: alike.size):
        paid = [
            _Paid(alike, multiplier, multiplier * alike.truly_left / empty.truly_left)
            for alike in group
            if (multiplier := prices.offered(size, alike.boards_left)) is not None
        ]
        if paid:
            yield paid
            if all(prices.ends(each.multiplier) for each in paid):
                return


def _step(field: Field, paid: list[_Paid]) -> Step:
    riskiest, safest = paid[0], paid[-1]
    return Step(
        mode=field.mode,
        step=safest.alike.size,
        tickets=field.prices.boards,
        most_ways=safest.alike.boards_left,
        fewest_ways=riskiest.alike.boards_left,
        lowest_multiplier=safest.multiplier,
        highest_multiplier=riskiest.multiplier,
        lowest_rtp=min(each.rtp for each in paid),
        highest_rtp=max(each.rtp for each in paid),
    )


def _path(field: Field, alike: Alike, order: Sequence[int]) -> Cells:
    """The example's cells. Where the cap ends a round, it matters which of them comes last."""
    cells = tuple(sorted(cell for place, cell in enumerate(order) if alike.example >> place & 1))
    orders = ((*cells[:at], *cells[at + 1 :], cells[at]) for at in reversed(range(len(cells))))
    return next((path for path in orders if field.worth(path) is not None), cells)
