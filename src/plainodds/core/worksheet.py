"""A worksheet as plain values, so that a family can lay out its own."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

DIGITS = 15
"""All that a spreadsheet keeps of a number."""
PERCENT, ODDS, PLACES = "0.0000%", "#,##0.00", "0.0000"


class Formula(NamedTuple):
    text: str
    value: Fraction | float | str
    """For a reader that does not calculate."""
    style: str = "General"


class Bold(NamedTuple):
    text: str


Rows = Sequence[Sequence[object]]


def long_count(count: int) -> str:
    """A count as text, if a spreadsheet would round it."""
    return f"{count:,}".replace(",", " ") if count >= 10**DIGITS else ""


def headings(*texts: str) -> list[object]:
    return list(map(Bold, texts))
