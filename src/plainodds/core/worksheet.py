"""A worksheet as plain values, so that a family can lay out its own."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from plainodds.core.distribution import VOLATILITY_FACTOR
from plainodds.display import EXACT_PLACES, ends_soon, exactly, rate

DIGITS = 15
"""All that a spreadsheet keeps of a number."""
PERCENT, ODDS, PLACES = "0.0000%", "#,##0.00", "0.0000"
CHANCE = "[<0.000001]0.0000E+00;0.0000000000"
"""Few digits of a very small chance would show among ten places."""


class Formula(NamedTuple):
    text: str
    """It refers to another worksheet as `Name!`, so that the worksheet can be renamed."""
    value: Fraction | float | str
    """For a reader that does not calculate."""
    style: str = "General"


class Shown(NamedTuple):
    """A number in a workbook, and its text everywhere else."""

    value: Fraction | float
    text: str
    style: str = "General"

    def __str__(self) -> str:
        return self.text


class Bold(NamedTuple):
    """A row that has nothing else is a header, and the first such row is frozen."""

    text: str


class Alarm(NamedTuple):
    text: str

    def __str__(self) -> str:
        return self.text


class ToFillIn:
    """An empty cell with a line to write on."""


Rows = Sequence[Sequence[object]]


def long_count(count: int) -> str:
    """A count as text, if a spreadsheet would round it."""
    return f"{count:,}".replace(",", " ") if count >= 10**DIGITS else ""


def long_prize(prize: Fraction) -> str:
    """A prize as text, if a spreadsheet would round it."""
    return "" if fits_a_cell(prize) else exactly(prize)


def fits_a_cell(prize: Fraction) -> bool:
    return ends_soon(prize) and len(exactly(prize)) <= DIGITS


def headings(*texts: str) -> list[object]:
    return list(map(Bold, texts))


def return_style(rtp: Fraction) -> str:
    """Four places, or as many as keep a return from passing for a rounder one."""
    places = len(rate(rtp).removesuffix("%").partition(".")[2])
    return f"0.{'0' * min(max(places, 4), EXACT_PLACES)}%"


def chance_and_odds(formula: str, cell: str, chance: Fraction) -> list[Formula | None]:
    """The chance, which stands in `cell`, and the odds beside it, if the thing can happen."""
    odds = Formula(f"=1/{cell}", 1 / chance, ODDS) if chance else None
    return [Formula(formula, chance, CHANCE), odds]


def deviation_and_index(formula: str, cell: str, deviation: float) -> list[Formula]:
    """The standard deviation, which stands in `cell`, and the volatility index beside it."""
    return [
        Formula(formula, deviation, PLACES),
        Formula(f"={VOLATILITY_FACTOR}*{cell}", VOLATILITY_FACTOR * deviation, PLACES),
    ]


def without_empty_end(rows: Rows) -> Rows:
    """Less the last columns, as far as they have a heading and nothing under it."""
    header, *body = rows
    filled = (at for row in body for at, cell in enumerate(row) if cell not in (None, ""))
    width = max(filled, default=len(header)) + 1
    return [row[:width] for row in rows]
