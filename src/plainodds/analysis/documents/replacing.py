"""Which files `--out` may replace: only an earlier document of the same format."""

import re
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from plainodds.errors import FileError, InputError
from plainodds.reading.text import read_toml

MAKER = "Made by plainodds"
_MADE = MAKER.encode()
_SHEET_OR_DIFF = rb"Hash of the rules: [0-9a-f]{16}\\?\. %s|(?s:What changed.*)%s\\?\." % (
    (_MADE,) * 2
)
_MARKS = {
    "json": rb'\A\{\s+"(format": "plainodds-table"|sheets": \[\s+\{\s+"game"'
    rb'|game": ".*",\s+"(rows": \[\s+\{\s+"mode"|title": \{(?s:.*"rules_hash".*)"lines": \[)'
    rb'|old": ".*",\s+"new": ".*",\s+"changes": \[)',
    "csv": rb'\A\xef\xbb\xbf"(game","title_|mode",.*"(ways|tickets|hits|figure)",)|' + _MADE,
    "xlsx": _MADE
    + rb"|<t>Made by</t></si><si><t>plainodds "
    + rb"|<sst [^>]*><si><t>mode</t></si><si><t>(score|step)</t></si><si><t>(ways|tickets)</t>",
    "md": _SHEET_OR_DIFF + rb"|\A# PAR sheet: .*\s+Stated return .*Hash of the rules: ",
    "html": _SHEET_OR_DIFF,
    "png": _MADE + rb"|(?s:IHDR\x04\xb0\x02\xd0.{,40}Matplotlib.{,80}pHYs\x17\x12)",
    "svg": _MADE + rb"|(?s:Matplotlib.*Balance in coins.*25% to 75%.*Starting balance)",
    "pdf": _MADE + rb"|(?s:\[ 0 0 576 345\.6 \].*/ca 0\.15 .*/ca 0\.35 .*Matplotlib)",
}
"""By format, what plainodds writes into its own files.

The first releases did not name the maker of every file. Their sheets and workbooks are known by how
they begin. Their plots are known by what the format leaves legible: 1200 by 720 pixels at 150 to
the inch, the labels, or the size of the page and the opacities of the two bands.
"""


def check_replaceable(path: Path, file_format: str) -> None:
    if not path.is_file() or not path.stat().st_size:
        return
    if file_format == "toml":
        is_ours, found = _is_game_file(path), "is not a game file"
    else:
        is_ours = bool(re.search(_MARKS[file_format], _searchable(path, file_format)))
        found = "holds something else"
    if not is_ours:
        raise InputError(
            f"{path} exists and {found}, so plainodds does not replace it. "
            "Name another file, or remove that one first."
        )


def _is_game_file(path: Path) -> bool:
    """A page that only quotes one is not."""
    try:
        return "kind" in read_toml(path)
    except FileError:
        return False


def _searchable(path: Path, file_format: str) -> bytes:
    """Nothing, for a file that cannot be read."""
    try:
        if file_format != "xlsx":
            # Without its zero bytes, text in UTF-16 matches too.
            return path.read_bytes().replace(b"\0", b"")
        with ZipFile(path) as book:
            parts = {"docProps/core.xml", "xl/sharedStrings.xml"}.intersection(book.namelist())
            return b"".join(map(book.read, parts))
    except (OSError, BadZipFile):
        return b""
