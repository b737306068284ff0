"""The marks of an OpenDocument workbook, from its XML."""

import io
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from plainodds.reading.spreadsheets.cells import Area
from plainodds.reading.spreadsheets.marks import UNCALCULATED, Marks, check_unpacked_size

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


def ods_marks(content: bytes, path: Path) -> dict[str, Marks]:
    with ZipFile(io.BytesIO(content)) as parts:
        check_unpacked_size(parts, path)
        book = fromstring(parts.read("content.xml"))
    sheets = book.iterfind(f"{{*}}body/{{*}}spreadsheet/{_TABLE}table")
    return {sheet.attrib[f"{_TABLE}name"]: _sheet_marks(sheet, path) for sheet in sheets}


def _sheet_marks(sheet: Element, path: Path) -> Marks:
    marks = Marks(path)
    columns = range(0)
    for column in sheet.iter(f"{_TABLE}table-column"):
        columns = _following(columns, column, "columns")
        if _is_hidden(column):
            marks.hidden_columns.append(columns)
    rows = range(0)
    for row in sheet.iter(f"{_TABLE}table-row"):
        rows = _following(rows, row, "rows")
        if _is_hidden(row):
            marks.hidden_rows.append(rows)
        columns = range(0)
        for cell in row:
            columns = _following(columns, cell, "columns")
            _mark(marks, cell, Area(rows, columns))
    return marks


def _following(before: range, element: Element, lines: str) -> range:
    """One element stands for a run of rows or columns that are alike."""
    count = int(element.get(f"{_TABLE}number-{lines}-repeated", 1))
    return range(before.stop, before.stop + max(count, 1))


def _is_hidden(line: Element) -> bool:
    return line.get(f"{_TABLE}visibility", "visible") != "visible"


def _mark(marks: Marks, cell: Element, alike: Area) -> None:
    kind, is_formula = cell.get(_VALUE_TYPE), f"{_TABLE}formula" in cell.attrib
    if not kind and not is_formula:
        return
    marks.reach(alike.rows[-1], alike.columns[-1])
    lines = ["".join(line.itertext()) for line in cell.iterfind("{*}p")]
    shown = " ".join(lines)
    height = int(cell.get(f"{_TABLE}number-rows-spanned", 1))
    width = int(cell.get(f"{_TABLE}number-columns-spanned", 1))
    for place in product(alike.rows, alike.columns):
        if height * width > 1:
            row, column = place
            marks.merges.append(Area(range(row, row + height), range(column, column + width)))
        if is_formula:
            marks.formulas.add(place)
        if is_formula and shown.startswith(("#", "Err:")):
            marks.add_error(place, shown)
        elif not kind and not lines:
            marks.faults[place] = UNCALCULATED
        elif kind in ("float", "percentage", "currency") and lines:
            marks.shown[place] = shown
