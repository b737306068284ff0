"""Reading a history that a game's page exported. docs/formats.md describes the format.

Only the shape is checked here. A value that has the right type but breaks a rule is a fault for
`verify` to name.
"""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from plainodds.core.entries import Entry, Exact, Holdings, Part, Text
from plainodds.errors import FileError
from plainodds.reading.keys import check, format_version
from plainodds.reading.text import read_text

FORMAT = "plainodds-history"
FORMAT_VERSION = 1
MAX_BYTES = 8 * 2**20
MAX_ROUNDS = 5000
"""A page keeps 1000."""


class Totals(Part):
    since: int
    opening: Exact
    rounds: int
    staked: Exact
    returned: Exact
    refilled: Exact


class Gap(Part):
    """Entries that the history no longer holds, by their numbers."""

    first: int
    last: int


class Export(Part):
    format: Literal["plainodds-history"]
    version: Annotated[int, format_version(FORMAT_VERSION)]
    game: Text
    count: int
    wallet: Holdings
    totals: Totals
    gaps: Annotated[list[Gap], Field(max_length=MAX_ROUNDS)]
    rounds: Annotated[list[Entry], Field(max_length=MAX_ROUNDS)]


def read_export(path: Path) -> Export:
    text = read_text(path, MAX_BYTES)
    cure = "In the game, open History and choose Export JSON."
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT in text[:200]:
            problem = f"this export is cut short or damaged: {str(error)[:100]}. {cure}"
            raise FileError(str(path), "", problem) from None
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise FileError(str(path), "", f"this is not a history exported as JSON. {cure}")
    return check(Export, data, str(path))
