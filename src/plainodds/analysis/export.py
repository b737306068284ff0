"""Reading a history that a game's page exported. docs/formats.md describes the format.

Only the shape is checked here. A value that has the right type but breaks a rule is a fault for
`verify` to name.
"""

import json
import re
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from plainodds.errors import FileError
from plainodds.reading.keys import check, format_version, shown
from plainodds.reading.text import read_text

FORMAT = "plainodds-history"
FORMAT_VERSION = 1
MAX_BYTES = 8 * 2**20
MAX_ROUNDS = 5000
"""A page keeps 1000."""

_EXACT = re.compile(r"-?\d{1,400}(\.\d{1,40}|/[1-9]\d{0,400})?", re.ASCII)


def _exact(value: object) -> Fraction:
    if type(value) not in (int, str) or not _EXACT.fullmatch(str(value)):
        raise ValueError(f'must be an exact number such as "21.12" or "24/25", not {shown(value)}.')
    return Fraction(str(value))


Exact = Annotated[Fraction, PlainValidator(_exact)]
Cells = Annotated[list[int], Field(max_length=256)]
Text = Annotated[str, Field(max_length=256, pattern="^.*$")]


class Part(BaseModel):
    # Unknown fields are passed over, so that a later page may add some.
    model_config = ConfigDict(strict=True, frozen=True)


class Coins(Part):
    balance: Exact
    carry: Exact


class Entry(Part):
    """A round or a refill."""

    number: int
    outcome: Text
    before: Coins
    after: Coins
    rules: Text | None = None
    mode: int | None = None
    stake: int | None = None
    multiplier: Exact | None = None
    paid: Exact | None = Field(None, alias="return")
    rows: int | None = None
    columns: int | None = None
    moves: Cells | None = None
    receipt: Text | None = None
    salt: Text | None = None
    board: Cells | None = None
    word: Text | None = None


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
    wallet: Coins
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
