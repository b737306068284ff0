"""Rows of cells, written for a spreadsheet. Users' text always stays text."""

import csv
import io
from collections.abc import Mapping, Sequence
from fractions import Fraction

from plainodds.core.worksheet import Bold, Rows, Shown
from plainodds.display import printable


def as_rows(records: Sequence[Mapping[str, object]]) -> list[list[object]]:
    """A header, and a row for each record. A column that is empty throughout is left out."""
    names = (
        name for record in records for name, value in record.items() if value not in (None, "")
    )
    columns = list(dict.fromkeys(names))
    return [list(map(Bold, columns)), *([each.get(name) for name in columns] for each in records)]


def as_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_csv_cell, row) for row in rows)
    # Without the byte order mark, Excel does not read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="backslashreplace")


def cell_text(value: object) -> str:
    return printable(" ".join(map(str, value)) if isinstance(value, tuple) else str(value))


def _csv_cell(value: object) -> object:
    """A spreadsheet reads 24/25 as a date, 15,14 as a number, and =1+1 as a formula."""
    if isinstance(value, Shown):
        return _csv_cell(value.value)
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    text = cell_text(value.text if isinstance(value, Bold) else "" if value is None else value)
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text
