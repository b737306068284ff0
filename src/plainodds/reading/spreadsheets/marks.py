"""What calamine does not tell of a sheet. It reads errors and bare formulas as empty."""

from dataclasses import dataclass, field
from pathlib import Path
from zipfile import ZipFile

from plainodds.errors import FileError
from plainodds.reading.spreadsheets.cells import Area, Place, check_size

MAX_UNPACKED_BYTES = 128 * 2**20
UNCALCULATED = (
    "this formula was saved without its result. Open the file in a spreadsheet, recalculate it "
    "(Ctrl+Shift+F9 in LibreOffice) and save it, or type the number in."
)


@dataclass
class Marks:
    path: Path
    faults: dict[Place, str] = field(default_factory=dict)
    formulas: set[Place] = field(default_factory=set)
    shown: dict[Place, str] = field(default_factory=dict)
    merges: list[Area] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    height: int = 0
    width: int = 0

    def reach(self, row: int, column: int) -> None:
        """Calamine makes room for every cell up to the farthest, so one stray cell can crash it."""
        if row >= self.height or column >= self.width:
            self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
            check_size(self.height * self.width, self.path)

    def add_error(self, place: Place, error: str) -> None:
        self.faults[place] = f"this shows the error {error[:20]}. Mend it, or type the number in."


def check_unpacked_size(parts: ZipFile, path: Path) -> None:
    if sum(each.file_size for each in parts.infolist()) > MAX_UNPACKED_BYTES:
        problem = f"this unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MB."
        raise FileError(str(path), "", f"{problem} Copy the table to a file of its own.")
