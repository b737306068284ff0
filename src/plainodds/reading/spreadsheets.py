"""A spreadsheet's cells, from CSV or a workbook."""

import csv
import io
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from plainodds.errors import FileError
from plainodds.reading.text import read_bytes, read_text

MAX_BYTES = 2 * 2**20
MAX_CELLS = 200_000
MAX_UNPACKED_BYTES = 32 * 2**20
WORKBOOKS = (".xlsx", ".xlsm")
_FILLED_CELL = re.compile(rb'[<:]c r="([A-Z]+)(\d+)"[^<>/]*>')
_SEPARATORS = ";\t,|"


@dataclass(frozen=True)
class Cell:
    row: int
    column: int
    text: str
    is_number: bool = False
    """A workbook's own number, whose point is a decimal point in any country."""

    @property
    def name(self) -> str:
        """As a spreadsheet calls it, such as B4."""
        letters, number = "", self.column + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row + 1}"


@dataclass(frozen=True)
class Worksheet:
    name: str
    rows: list[dict[int, Cell]]
    """Each by column. Empty rows and cells are left out."""
    separator: str = ""


def read_worksheets(path: Path) -> list[Worksheet]:
    """Those that are not empty."""
    if path.suffix.lower() in WORKBOOKS:
        return [sheet for sheet in _read_workbook(path) if sheet.rows]
    text = read_text(path, MAX_BYTES)
    separator = _separator(text)
    # Excel's own first line names the separator.
    text = re.sub(r'\A"?sep=."?', "", text)
    try:
        lines = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise FileError(str(path), "", f"this cannot be read as CSV: {error}.") from None
    sheet = Worksheet("", _rows(lines, path), separator)
    return [sheet] if sheet.rows else []


def _separator(text: str) -> str:
    """The first that is on most lines. A comma comes late, since it may also be a decimal point."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in text.split("\n")[:500]]
    counts = {sign: sum(sign in line for line in lines) for sign in _SEPARATORS}
    return next((sign for sign in counts if 2 * counts[sign] > max(counts.values())), ",")


def _read_workbook(path: Path) -> list[Worksheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    content = read_bytes(path, MAX_BYTES)
    try:
        _check_reach(content, path)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        grids = {n: book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in names}
    except (CalamineError, BadZipFile, zlib.error) as error:
        problem = f"this cannot be read as a workbook: {str(error)[:80]}."
        raise FileError(str(path), "", f"{problem} Save it again as .xlsx or .csv.") from None
    return [Worksheet(name, _rows(grid, path)) for name, grid in grids.items()]


def _check_reach(content: bytes, path: Path) -> None:
    """Calamine makes room for every cell up to the farthest, so one stray cell can crash it."""
    with ZipFile(io.BytesIO(content)) as parts:
        sheets = [each for each in parts.infolist() if "worksheets/" in each.filename]
        if sum(each.file_size for each in parts.infolist()) > MAX_UNPACKED_BYTES:
            _check_size(MAX_CELLS + 1, path)
        for cells in (_FILLED_CELL.findall(parts.read(each)) for each in sheets):
            widest = max(
                (letters for letters, _ in cells), key=lambda it: (len(it), it), default=b""
            )
            columns = reduce(lambda number, letter: 26 * number + letter - ord("A") + 1, widest, 0)
            _check_size(columns * max((int(row) for _, row in cells), default=0), path)


def _rows(lines: Sequence[Sequence[object]], path: Path) -> list[dict[int, Cell]]:
    _check_size(sum(map(len, lines)), path)
    rows = (
        {at: cell for at, value in enumerate(line) if (cell := _cell(row, at, value)).text}
        for row, line in enumerate(lines)
    )
    return [row for row in rows if row]


def _cell(row: int, column: int, value: object) -> Cell:
    if type(value) in (int, float):
        # A formula's result may be off in the digits past those that a spreadsheet shows.
        return Cell(row, column, f"{value:.15g}", is_number=True)
    return Cell(row, column, " ".join(re.sub("[\u200b\ufeff]", "", str(value)).split()))


def _check_size(cells: int, path: Path) -> None:
    if cells > MAX_CELLS:
        problem = f"a sheet reaches past the limit of {MAX_CELLS:,} cells, the empty ones counted."
        raise FileError(str(path), "", f"{problem} Copy the table to a file of its own.")
