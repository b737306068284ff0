"""Which sheet of a file, and which of its cells, hold the table."""

from pathlib import Path

from plainodds.analysis.audit.numbers import is_figure
from plainodds.errors import FileError
from plainodds.reading.keys import shown
from plainodds.reading.spreadsheets import read_worksheets
from plainodds.reading.spreadsheets.cells import Area, Worksheet


def choose_sheet(path: Path, name: str | None, area: Area | None) -> tuple[Worksheet, list[str]]:
    """The sheet, cut down to the area, and notes on the sheets that were passed over."""
    sheets = read_worksheets(path)
    if not sheets:
        raise FileError(str(path), "", "this file is empty. Put a table of prizes in it.")
    chosen = [each for each in sheets if name in (None, each.name)]
    if not chosen:
        names = ", ".join(each.name for each in sheets if each.name) or "none"
        raise FileError(str(path), "", f"there is no sheet {name!r}. Its sheets: {names}.")
    visible = [each for each in chosen if not each.is_hidden] or chosen
    if area:
        visible = [each.within(area) for each in visible]
    tables = list(filter(_has_numbers, visible)) or visible[:1]
    if len(tables) > 1:
        problem = f"several sheets hold numbers: {', '.join(each.name for each in tables)}."
        raise FileError(str(path), "", f"{problem} Name one with --sheet.")
    (sheet,) = tables
    if not sheet.rows:
        raise FileError(str(path), "", f"the range {area} is empty. Give the table's own cells.")
    others = [each for each in chosen if each.name != sheet.name]
    return sheet, [
        f"The {'hidden sheet' if each.is_hidden else 'sheet'} {shown(each.name)} was passed over."
        for each in others
    ]


def _has_numbers(sheet: Worksheet) -> bool:
    """A sheet of remarks has few, if any."""
    return sum(is_figure(cell) for row in sheet.rows[:500] for cell in row.values()) > 2
