"""A workbook's sheets: calamine's values, joined with the marks that it leaves out."""

import io
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from plainodds.errors import FileError
from plainodds.reading.spreadsheets.cells import MAX_BYTES, Cell, Place, Worksheet, cell_of, rows_of
from plainodds.reading.spreadsheets.marks import Marks
from plainodds.reading.spreadsheets.ods import ods_marks
from plainodds.reading.spreadsheets.xls import xls_marks
from plainodds.reading.spreadsheets.xlsx import xlsx_marks
from plainodds.reading.text import read_bytes

_MARKS = {".xlsx": xlsx_marks, ".xlsm": xlsx_marks, ".ods": ods_marks, ".xls": xls_marks}
_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"


def is_workbook(path: Path) -> bool:
    if path.suffix.lower() == ".xls":
        # Many programs export plain text under this ending, since Excel opens it.
        return read_bytes(path, MAX_BYTES).startswith(_XLS_SIGNATURE)
    return path.suffix.lower() in _MARKS


def read_workbook(path: Path) -> list[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    content = read_bytes(path, MAX_BYTES)
    try:
        marks = _MARKS[path.suffix.lower()](content, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            (each, book.get_sheet_by_name(each.name).to_python(skip_empty_area=False))
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.name in marks
        ]
    except FileError:
        raise
    # A damaged file makes the zip, XML and xls readers raise errors of a dozen unrelated classes.
    except Exception as error:
        problem = f"this cannot be read as a workbook: {str(error)[:80].rstrip('.')}."
        raise FileError(str(path), "", f"{problem} Save it again as .xlsx or .csv.") from None
    return [
        Worksheet(
            sheet.name,
            rows_of(_cells(values, marks[sheet.name])),
            is_hidden=sheet.visible != SheetVisibleEnum.Visible,
        )
        for sheet, values in sheets
    ]


def _cells(values: Sequence[Sequence[object]], marks: Marks) -> Iterator[Cell]:
    cells = {
        (row, column): cell_of(row, column, value)
        for row, line in enumerate(values)
        for column, value in enumerate(line)
        if value != ""
    }
    for place, fault in marks.faults.items():
        cells[place] = Cell(*place, "#", fault=fault)
    for place in cells.keys() & (marks.shown.keys() | marks.formulas):
        is_formula = place in marks.formulas
        cells[place] = cells[place]._replace(shown=marks.shown.get(place), is_formula=is_formula)
    _fill_merges(cells, marks)
    hidden_rows = _lines(marks.hidden_rows, marks.height)
    hidden_columns = _lines(marks.hidden_columns, marks.width)
    for place in sorted(cells):
        cell = cells[place]
        is_hidden = cell.row in hidden_rows or cell.column in hidden_columns
        yield cell._replace(is_hidden=True) if is_hidden else cell


def _fill_merges(cells: dict[Place, Cell], marks: Marks) -> None:
    """A merged cell is stored in its top left corner alone, but it reads as standing in all.

    It is filled no farther than the sheet's other cells reach.
    """
    for area in marks.merges:
        if corner := cells.get((area.rows.start, area.columns.start)):
            rows = range(area.rows.start, min(area.rows.stop, marks.height))
            columns = range(area.columns.start, min(area.columns.stop, marks.width))
            for row, column in product(rows, columns):
                cells[row, column] = corner._replace(row=row, column=column, is_merged=True)


def _lines(runs: Sequence[range], count: int) -> set[int]:
    return {line for run in runs for line in range(run.start, min(run.stop, count))}
