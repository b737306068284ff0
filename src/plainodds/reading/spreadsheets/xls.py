"""The marks of an .xls workbook, from xlrd."""

import io
from pathlib import Path
from typing import Any

from plainodds.reading.spreadsheets.cells import Area
from plainodds.reading.spreadsheets.formats import formatted
from plainodds.reading.spreadsheets.marks import Marks


def xls_marks(content: bytes, path: Path) -> dict[str, Marks]:
    import xlrd

    # Left to itself, xlrd prints its warnings among the command's output.
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    by_sheet = {}
    for sheet in book.sheets():
        marks = by_sheet[sheet.name] = _layout_marks(sheet, path)
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.ctype not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    marks.reach(row, column)
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    marks.add_error((row, column), xlrd.error_text_from_code[cell.value])
                elif cell.ctype == xlrd.XL_CELL_TEXT and not cell.value:
                    marks.faults[row, column] = (
                        "this is a formula with no result, or with an empty one: an .xls file "
                        "does not tell which. Open it in a spreadsheet, and save it as .xlsx."
                    )
                elif cell.ctype == xlrd.XL_CELL_NUMBER:
                    code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                    if (shown := formatted(cell.value, code or "")) is not None:
                        marks.shown[row, column] = shown
    return by_sheet


def _layout_marks(sheet: Any, path: Path) -> Marks:
    def hidden(lines: dict[int, Any]) -> list[range]:
        return [range(at, at + 1) for at, line in lines.items() if line.hidden]

    return Marks(
        path,
        merges=[Area(range(*ends[:2]), range(*ends[2:])) for ends in sheet.merged_cells],
        hidden_rows=hidden(sheet.rowinfo_map),
        hidden_columns=hidden(sheet.colinfo_map),
    )
