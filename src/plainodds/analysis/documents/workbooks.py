"""Rows of cells as a workbook that can be sent as it is. Users' text always stays text."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from plainodds.analysis.documents.cells import cell_text
from plainodds.analysis.documents.replacing import MAKER
from plainodds.core.worksheet import DIGITS, Alarm, Bold, Formula, Rows, Shown, ToFillIn
from plainodds.display import printable

if TYPE_CHECKING:
    from xlsxwriter.worksheet import Worksheet

NARROWEST, WIDEST = 10, 60
"""Of a column, in characters. A longer text in the middle of a row wraps."""
MAX_FROZEN_ROWS = 4
SIGNATURE: Rows = [[Bold(caption), ToFillIn(), ToFillIn()] for caption in ("Author", "Date")]
_HEADER = {"bold": True, "bg_color": "#DDEBF0", "bottom": 1}


def as_workbook(sheets: Mapping[str, Rows]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"comments": MAKER})
        look = cache(lambda **properties: book.add_format({"valign": "top", **properties}))
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            _lay_out(sheet, rows)
            for place, value, properties in _styled(rows):
                _write(sheet, place, value, look(**properties))
    return file.getvalue()


def with_prefix(prefix: str, sheets: Mapping[str, Rows]) -> dict[str, Rows]:
    """The worksheets renamed, in their formulas too, so that several games fit one workbook."""
    reference = re.compile(rf"\b({'|'.join(map(re.escape, sheets))})!")

    def moved(cell: object) -> object:
        if not isinstance(cell, Formula):
            return cell
        return cell._replace(text=reference.sub(lambda name: f"'{prefix} {name[1]}'!", cell.text))

    return {
        f"{prefix} {name}": [list(map(moved, row)) for row in rows] for name, rows in sheets.items()
    }


def sentences(texts: Iterable[str]) -> Iterator[list[object]]:
    """In rows that fit a printed page. A rule with many groups would not even fit one cell."""
    return ([line] for text in texts for line in wrap(text, 110))


def _lay_out(sheet: Worksheet, rows: Rows) -> None:
    widths = [NARROWEST] * max(map(len, rows))
    for row in rows:
        for column, cell in _filled(row):
            if not _runs_on(row, column):
                widths[column] = max(widths[column], min(_length(cell) + 3, WIDEST))
    for column, width in enumerate(widths):
        sheet.set_column(column, column, width)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.set_footer("&L&A&RPage &P of &N")
    header = next((at for at, row in enumerate(rows[:MAX_FROZEN_ROWS]) if _is_header(row)), None)
    if header is not None:
        sheet.freeze_panes(header + 1, 0)
        sheet.repeat_rows(header)


def _styled(rows: Rows) -> Iterator[tuple[tuple[int, int], object, dict[str, Any]]]:
    """Each cell that has something, with its place and its look."""
    on_right = set[int]()
    for number, row in enumerate(rows):
        is_header = _is_header(row)
        if is_header:
            on_right = _columns_of_figures(rows, number + 1)
        for column, cell in _filled(row):
            look = dict(_HEADER) if is_header else _look_of(cell)
            if not _runs_on(row, column):
                look["align"] = "right" if column in on_right else "left"
                look["indent"] = int(column not in on_right and column - 1 in on_right)
                look["text_wrap"] = _length(cell) > WIDEST
            yield (number, column), cell, look


def _columns_of_figures(rows: Rows, start: int) -> set[int]:
    """Those after the first in which the table that begins at `start` has only figures."""
    figures, words = set[int](), {0}
    for number in range(start, len(rows)):
        if not rows[number]:
            break
        for column, cell in _filled(rows[number]):
            is_words = isinstance(cell, str) and not re.fullmatch(r"[-≈≥≤\d.,/%x to]+", cell)
            (words if is_words else figures).add(column)
    return figures - words


def _look_of(cell: object) -> dict[str, Any]:
    match cell:
        case Bold():
            return {"bold": True}
        case Alarm():
            return {"bold": True, "font_color": "#B00020"}
        case ToFillIn():
            return {"bottom": 1, "bg_color": "#FFF9E5"}
        case Formula(value=int(count), style="General") | int(count) if count < 10**DIGITS:
            return {"num_format": "#,##0"}
        case Formula(style=style) | Shown(style=style):
            return {"num_format": style}
    return {}


def _write(sheet: Worksheet, place: tuple[int, int], cell: object, look: Any) -> None:
    match cell:
        case Formula(text, known):
            sheet.write_formula(
                *place, text, look, known if isinstance(known, str) else float(known)
            )
        case Bold(text) | Alarm(text):
            sheet.write_string(*place, printable(text), look)
        case ToFillIn():
            sheet.write_blank(*place, None, look)
        case bool():
            sheet.write_boolean(*place, cell)
        case Shown(number) | int(number) | float(number) | (Fraction() as number):
            sheet.write_number(*place, float(number), look)
        case _:
            sheet.write_string(*place, cell_text(cell), look)


def _length(cell: object) -> int:
    """In characters, as a spreadsheet shows it, or a little more."""
    match cell:
        case Bold(text) | Alarm(text):
            return len(text)
        case Formula(value=str(text)):
            return len(text)
        case Formula(value=number, style=style) | Shown(value=number, style=style):
            if style == "General":
                return _length(number)
            places = len(style.rpartition(".")[2])
            return len(f"{float(number) * (100 if '%' in style else 1):,.{places}f}")
        case int():
            return min(len(f"{cell:,}"), DIGITS + 5)
        case float() | Fraction():
            return len(f"{float(cell):.{DIGITS}g}")
        case ToFillIn():
            return 0
    return len(cell_text(cell))


def _filled(row: Sequence[object]) -> Iterator[tuple[int, object]]:
    return ((column, cell) for column, cell in enumerate(row) if cell is not None and cell != "")


def _is_header(row: Sequence[object]) -> bool:
    return len(row) > 1 and all(isinstance(cell, Bold) for cell in row)


def _runs_on(row: Sequence[object], column: int) -> bool:
    """Whether it is a text alone on its row, or after a caption. It needs no column to hold it."""
    if len(row) == 2 and column == 1:
        return isinstance(row[0], Bold) and isinstance(row[1], str | Alarm)
    return len(row) == 1
