"""Cells and sheets, their names, and the limits on their size."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from plainodds.errors import FileError

MAX_BYTES = 32 * 2**20
MAX_CELLS = 2_000_000
_NAME = re.compile(r"\$?([A-Za-z]{1,3})\$?([1-9][0-9]{0,6})")

Place = tuple[int, int]
"""A row and a column, each counted from 0."""


class Cell(NamedTuple):
    row: int
    column: int
    text: str
    is_number: bool = False
    """Whether it is a workbook's own number, whose point is a decimal point in any country."""
    shown: str | None = None
    """What a spreadsheet shows for a number that has a format."""
    fault: str | None = None
    """Why the cell has no value, as a sentence with the cure."""
    is_formula: bool = False
    is_hidden: bool = False
    is_merged: bool = False

    @property
    def name(self) -> str:
        """As a spreadsheet calls it, such as B4."""
        return name_of((self.row, self.column))


Row = dict[int, Cell]
"""By column. Empty cells are left out."""


@dataclass(frozen=True)
class Area:
    rows: range
    columns: range

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """The area of a name such as B3:H20 or B3, if it is one."""
        corners = [place_of(name.strip()) for name in text.split(":", 1)]
        places = [corner for corner in corners if corner]
        return cls.around(places) if len(places) == len(corners) else None

    @classmethod
    def around(cls, places: Iterable[Place]) -> Self:
        rows, columns = zip(*places, strict=True)
        return cls(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))

    def __str__(self) -> str:
        first, last = (name_of((self.rows[end], self.columns[end])) for end in (0, -1))
        return first if first == last else f"{first}:{last}"


@dataclass(frozen=True)
class Worksheet:
    name: str
    rows: list[Row]
    """Empty rows are left out."""
    separator: str = ""
    is_hidden: bool = False

    def within(self, area: Area) -> Self:
        cells = (cell for row in self.rows for cell in row.values())
        inside = (cell for cell in cells if cell.row in area.rows and cell.column in area.columns)
        return replace(self, rows=rows_of(inside))


def name_of(place: Place) -> str:
    row, column = place
    letters, number = "", column + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def place_of(name: str) -> Place | None:
    if not (found := _NAME.fullmatch(name)):
        return None
    column = 0
    for letter in found[1].upper():
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1


def cell_of(row: int, column: int, value: object) -> Cell:
    if type(value) in (int, float):
        # A formula's result may be off in the digits past those that a spreadsheet shows.
        return Cell(row, column, f"{value:.15g}", is_number=True)
    text = str(value).replace("\u200b", "").replace("\ufeff", "")
    return Cell(row, column, " ".join(text.split()))


def rows_of(cells: Iterable[Cell]) -> list[Row]:
    """`cells` come in reading order."""
    rows: dict[int, Row] = {}
    for cell in cells:
        if cell.text:
            rows.setdefault(cell.row, {})[cell.column] = cell
    return list(rows.values())


def check_size(cells: int, path: Path) -> None:
    if cells > MAX_CELLS:
        problem = f"a sheet reaches past the limit of {MAX_CELLS:,} cells, the empty ones counted."
        raise FileError(str(path), "", f"{problem} Copy the table to a file of its own.")
