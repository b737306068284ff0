"""A spreadsheet's cells, from CSV or a workbook."""

import csv
import io
import re
from pathlib import Path

from plainodds.errors import FileError
from plainodds.reading.spreadsheets.cells import MAX_BYTES, Worksheet, cell_of, check_size, rows_of
from plainodds.reading.spreadsheets.workbook import is_workbook, read_workbook
from plainodds.reading.text import read_text

_SEPARATORS = ";\t,|"


def read_worksheets(path: Path) -> list[Worksheet]:
    """The sheets that are not empty. A text file is one sheet with no name."""
    sheets = read_workbook(path) if is_workbook(path) else [_read_delimited(path)]
    return [sheet for sheet in sheets if sheet.rows]


def _read_delimited(path: Path) -> Worksheet:
    text = read_text(path, MAX_BYTES, is_prose=False)
    separator = _separator(text)
    # Excel's own first line names the separator.
    text = re.sub(r'\A"?sep=."?', "", text)
    try:
        lines = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise FileError(str(path), "", f"this cannot be read as CSV: {error}.") from None
    check_size(sum(map(len, lines)), path)
    cells = (
        cell_of(row, column, value)
        for row, line in enumerate(lines)
        for column, value in enumerate(line)
    )
    return Worksheet("", rows_of(cells), separator)


def _separator(text: str) -> str:
    """The first that is on most lines. A comma comes late, since it may also be a decimal point."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in text.split("\n")[:500]]
    counts = {sign: sum(sign in line for line in lines) for sign in _SEPARATORS}
    return next((sign for sign in counts if 2 * counts[sign] > max(counts.values())), ",")
