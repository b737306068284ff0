"""Which files `--out` may replace: only an earlier document of the same format."""

import re
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from plainodds.errors import InputError

MAKER = "Made by plainodds"
_PLOT = rb"[Mm]atplotlib"
_MARKS = {
    "toml": rb"""(?m)^\W*kind\W*=""",
    "json": rb'\n +"(rows|proofs|changes)": \[',
    "csv": rb'\A\xef\xbb\xbf"(game","title_|mode",)|' + MAKER.encode(),
    "xlsx": MAKER.encode() + rb'|<sheet name="Prizes"',
    "md": MAKER.encode(),
    "html": MAKER.encode(),
    "png": _PLOT,
    "svg": _PLOT,
    "pdf": _PLOT,
}
"""By format, something that every release has written into its files."""


def check_replaceable(path: Path, file_format: str) -> None:
    if not path.is_file() or not path.stat().st_size:
        return
    if not re.search(_MARKS[file_format], _searchable(path)):
        found = "is not a game file" if file_format == "toml" else "holds something else"
        raise InputError(
            f"{path} exists and {found}, so plainodds does not replace it. "
            "Name another file, or remove that one first."
        )


def _searchable(path: Path) -> bytes:
    if not is_zipfile(path):
        # Without its zero bytes, text in UTF-16 matches too.
        return path.read_bytes().replace(b"\0", b"")
    with ZipFile(path) as book:
        parts = {"docProps/core.xml", "xl/workbook.xml"}.intersection(book.namelist())
        return b"".join(map(book.read, parts))
