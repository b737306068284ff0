"""Where on a worksheet the table lies: its header, its rows, and the column that names them."""

from dataclasses import dataclass

from plainodds.analysis.audit.labels import Labels
from plainodds.analysis.audit.numbers import is_numeric, refusal
from plainodds.errors import FileError
from plainodds.reading.spreadsheets import Cell

Row = dict[int, Cell]


@dataclass(frozen=True)
class Region:
    header: Row
    """Empty if there is none."""
    rows: list[Row]
    side: int
    """The column of the rows' labels."""
    passed_over: list[Row]
    """Totals and remarks."""

    @property
    def corner(self) -> str:
        return self.header[self.side].text if self.side in self.header else ""

    @property
    def headings(self) -> list[Cell]:
        return [cell for cell in self.header.values() if cell.column != self.side]

    @property
    def columns(self) -> set[int]:
        return {column for row in self.rows for column in row} - {self.side}


def find_region(rows: list[Row], labels: Labels, source: str) -> Region:
    """A title may stand above the header, and a row of units below it."""
    left = min((min(row) for row in rows if len(row) > 1), default=0)
    header: Row = {}
    for start, row in enumerate(rows):
        side = _side(header, labels, left)
        named = side in row and labels.is_label(row[side].text)
        if named and any(is_numeric(cell) for column, cell in row.items() if column != side):
            return _region(header, rows[start:], side, labels, source)
        if len(row) > 1 or min(row) > left:
            header = max(row, header, key=lambda each: _telling(each, labels))
    raise FileError(
        source,
        "",
        "no table of prizes was found. Give a header row, and under it one row for each step "
        "or score, with that number first and then a multiplier for each mode.",
    )


def _telling(row: Row, labels: Labels) -> int:
    """How many of its cells make sense as headings."""
    return sum(bool(labels.axis(c.text) or labels.is_label(c.text)) for c in row.values())


def _side(header: Row, labels: Labels, left: int) -> int:
    """The column that is headed as steps or scores, or else as modes, or else the first."""
    plain = [cell for cell in header.values() if not labels.is_label(cell.text)]
    by_axis = {labels.axis(cell.text): cell.column for cell in reversed(plain)}
    if len(plain) == len(header) or left in header:
        return by_axis.get("key", by_axis.get("mode", left))
    return left


def _region(header: Row, rows: list[Row], side: int, labels: Labels, source: str) -> Region:
    texts = [cell.text for cell in header.values()]
    rows = [row for row in rows if [cell.text for cell in row.values()] != texts]
    entries = [row for row in rows if side in row and labels.is_label(row[side].text)]
    end = entries[-1][side].row
    others = [row for row in rows if side not in row or not labels.is_label(row[side].text)]
    for row in others:
        first = row.get(side, row[min(row)])
        if first.row < end and any(map(is_numeric, row.values())):
            raise refusal(source, first, "does not name a step, score or mode for its row.")
    for last in (row[max(row)] for row in entries):
        if header and last.column > max(header) and is_numeric(last):
            raise refusal(
                source,
                last,
                "has no heading. If a number in this row has a comma in it, put that number in "
                "quotes or take the comma out.",
            )
    return Region(header, entries, side, [row for row in others if len(row) > 1])
