"""Prizes as a client reads them: steps or scores down, and a column for each mode or game."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from plainodds.core.game import AnyGame
from plainodds.core.listing import Ends, GridColumn
from plainodds.core.worksheet import Shown, fits_a_cell, return_style
from plainodds.display import decimal, ends_soon, exactly, labelled, rate, span

STAKE_INCLUDED = "Each prize is a multiplier of the stake, and includes the stake."


def column_heading(game: AnyGame, column: GridColumn) -> str:
    mode = game.mode_heading(column.mode)
    return f"{mode}, {column.label}" if column.label else mode


def prize_rows(
    columns: Sequence[GridColumn | None], write: Callable[[Ends], object]
) -> list[list[object]]:
    """A score that has another name in another column has a row for each name."""
    prizes = [column.prizes if column else {} for column in columns]
    keys = sorted(dict.fromkeys(key for each in prizes for key in each), key=lambda key: key[0])
    return [
        [
            labelled(number, name) if name else number,
            *(write(each[number, name]) if (number, name) in each else "" for each in prizes),
        ]
        for number, name in keys
    ]


def exact_prize(ends: Ends) -> object:
    """One that a spreadsheet would round is text. The x keeps it from being read as a date."""
    low, high = ends
    if low == high and fits_a_cell(low):
        return Shown(low, exactly(low))
    return span(*(exactly(end) if fits_a_cell(end) else f"{end}x" for end in ends))


def short_prize(ends: Ends) -> object:
    """To four places, and marked where that rounds it."""
    low, high = map(_four_places, ends)
    if ends[0] != ends[1]:
        return f"{low} to {high}"
    return Shown(ends[0], low, '"≈"0.0000' if low.startswith("≈") else "General")


def _four_places(prize: Fraction) -> str:
    text = decimal(prize)
    return text if Fraction(text) == prize else f"≈{text}"


def return_cell(ends: Ends) -> object:
    low, high = ends
    if low != high:
        return f"{rate(low)} to {rate(high)}"
    return Shown(low, rate(low), ("" if ends_soon(low) else '"≈"') + return_style(low))
