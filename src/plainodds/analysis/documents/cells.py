"""Rows of cells, written for a spreadsheet. Users' text always stays text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from plainodds.analysis.documents.replacing import MAKER
from plainodds.core.worksheet import ODDS, PERCENT, PLACES, Bold, Formula, Rows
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


def as_workbook(sheets: Mapping[str, Rows]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"comments": MAKER})
        bold = book.add_format({"bold": True})
        styles = {code: book.add_format({"num_format": code}) for code in (PERCENT, ODDS, PLACES)}
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for column, width in enumerate(_widths(rows)):
                sheet.set_column(column, column, width)
            for place, value in _places(rows):
                match value:
                    case Formula(text, known, style):
                        shown = known if isinstance(known, str) else float(known)
                        sheet.write_formula(*place, text, styles.get(style), shown)
                    case Bold(text):
                        sheet.write_string(*place, printable(text), bold)
                    case bool():
                        sheet.write_boolean(*place, value)
                    case int() | float() | Fraction():
                        sheet.write_number(*place, float(value))
                    case _:
                        sheet.write_string(*place, _text(value))
    return file.getvalue()


def _places(rows: Rows) -> Iterable[tuple[tuple[int, int], object]]:
    for row, cells in enumerate(rows):
        yield from (((row, at), cell) for at, cell in enumerate(cells) if cell not in (None, ""))


def _widths(rows: Rows) -> list[int]:
    """Wide enough for text that has a neighbour. A row's last text runs on by itself."""
    widths = [14] * max(map(len, rows))
    for (row, column), value in _places(rows):
        if isinstance(value, Bold) or (isinstance(value, str) and column < len(rows[row]) - 1):
            text = value.text if isinstance(value, Bold) else value
            widths[column] = max(widths[column], min(len(text) + 2, 36))
    return widths


def _text(value: object) -> str:
    return printable(" ".join(map(str, value)) if isinstance(value, tuple) else str(value))


def _csv_cell(value: object) -> object:
    """A spreadsheet reads 24/25 as a date, 15,14 as a number, and =1+1 as a formula."""
    if isinstance(value, int | float | Fraction) and not isinstance(value, bool):
        return float(value) if isinstance(value, Fraction) else value
    text = _text(value.text if isinstance(value, Bold) else "" if value is None else value)
    return "'" * text.startswith(tuple("=+-@＝＋－＠")) + text
