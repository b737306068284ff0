"""Where on a worksheet the table lies: its header, its rows, and the column that names them."""

from dataclasses import dataclass

from plainodds.analysis.audit.labels import Labels, heads_prizes, nouns
from plainodds.analysis.audit.numbers import is_figure
from plainodds.errors import FileError
from plainodds.reading.spreadsheets.cells import Cell, Row


@dataclass(frozen=True)
class Region:
    header: Row
    """Empty if there is none."""
    rows: list[Row]
    side: int
    """The column of the rows' labels."""
    passed_over: list[Row]
    """Titles, totals and remarks."""

    @property
    def corner(self) -> str:
        return self.header[self.side].text if self.side in self.header else ""

    @property
    def headings(self) -> list[Cell]:
        return [cell for cell in self.header.values() if cell.column != self.side]

    @property
    def remarks(self) -> list[Cell]:
        return [cell for row in self.passed_over for cell in row.values()]

    @property
    def columns(self) -> set[int]:
        return {column for row in self.rows for column in row} - {self.side}


def find_region(rows: list[Row], labels: Labels, source: str) -> Region:
    """A title may stand above the header, and a row of units below it."""
    rows = [{min(row): row[min(row)]} if _is_banner(row) else row for row in rows]
    left = min((min(row) for row in rows if len(row) > 1), default=0)
    header: Row = {}
    for row in rows:
        side = _side(header, labels, left)
        named = side in row and labels.is_label(row[side].text)
        if named and any(is_figure(cell) for column, cell in row.items() if column != side):
            return _region(header, rows, row, side, labels)
        if len(row) > 1 or min(row) > left:
            header = max(row, header, key=lambda each: _telling(each, labels))
    raise FileError(
        source,
        "",
        "no table of prizes was found. Give a header row, and under it one row for each step "
        "or score, with that number first and then a multiplier for each mode.",
    )


def _region(header: Row, rows: list[Row], first: Row, side: int, labels: Labels) -> Region:
    """`first` is the first row that has a figure. The header may be repeated farther down."""
    top = _number(header) + 1 if header else _number(first)
    entries, passed_over, headings = list[Row](), list[Row](), _texts(header)
    for row in rows:
        if row is first or _texts(row) != headings:
            is_entry = _number(row) >= top and side in row and labels.is_label(row[side].text)
            (entries if is_entry and len(row) > 1 else passed_over).append(row)
    return Region(header, entries, side, passed_over)


def _number(row: Row) -> int:
    return row[min(row)].row


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row.values()]


def _is_banner(row: Row) -> bool:
    """Whether the row is one text that is merged across its columns, such as a title."""
    is_one_cell = all(cell.is_merged for cell in row.values()) and len(set(_texts(row))) == 1
    return is_one_cell and len(row) > 1 and not is_figure(row[min(row)])


def _telling(row: Row, labels: Labels) -> tuple[int, int]:
    """How many different texts in it make sense as headings, and then how few are figures."""
    sensible = sum(
        bool(labels.axis(text) or labels.is_label(text) or heads_prizes(text))
        for text in set(_texts(row))
    )
    return sensible, -sum(map(is_figure, row.values()))


def _side(header: Row, labels: Labels, left: int) -> int:
    """The column that is headed as steps or scores, or else as modes, or else the first."""
    keyed = [cell for cell in header.values() if nouns(cell.text) == [labels.auditor.noun]]
    plain = [cell for cell in header.values() if cell in keyed or not labels.is_label(cell.text)]
    by_axis = {labels.axis(cell.text): cell.column for cell in reversed(plain)}
    if left in header or (plain and plain[0].column == min(header)):
        return by_axis.get("key", by_axis.get("mode", left))
    return left
