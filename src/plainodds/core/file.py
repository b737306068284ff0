"""The keys of a game file, and the values that each may have by itself."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from plainodds.display import decimal
from plainodds.kinds.mines.shapes import parse_shape
from plainodds.reading.keys import Listed, Section, Texts, format_version, shown, whole

FORMAT_VERSION = 1
MAX_SIDE = 8
MAX_CELLS = MAX_SIDE**2
MAX_GROUPS = 2000
MAX_PATHS = 24

_NUMBER = re.compile(r"(\d{1,20}(?:\.\d{0,20})?|\.\d{1,20}|\d{1,20} */ *\d{1,20}) *([%x×]?)")
T = TypeVar("T")


def _exact(value: object) -> Fraction:
    """A positive number, written as 0.96, "96%", "24/25" or "1.18x"."""
    plain = isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 40
    found = _NUMBER.fullmatch(f"{value:f}" if plain else shown(value).strip("' "))
    if found:
        top, _, bottom = found[1].partition("/")
        if Fraction(top) and int(bottom or 1):
            return Fraction(top) / int(bottom or 1) / (100 if found[2] == "%" else 1)
    raise ValueError(
        f'must be a number above 0 of up to 20 digits, such as 0.96, "96%" or "24/25", '
        f"not {shown(value)}."
    )


def _share(rtp: Fraction) -> Fraction:
    if rtp > 1:
        meant = rtp / 100 if 10 <= rtp <= 100 else Fraction(24, 25)
        raise ValueError(
            f"{decimal(rtp)} would return {decimal(rtp * 100)}% of every stake, and the most is 1. "
            f'Write {decimal(meant, 8)} or "{decimal(meant * 100, 6)}%".'
        )
    return rtp


def _distinct(values: list[T]) -> list[T]:
    for index, value in enumerate(values):
        if value in values[:index]:
            raise ValueError(f"{value} is given twice. Give each once.")
    return values


def _nested(value: object) -> object:
    """Lets a single list of cells be written without the outer brackets."""
    flat = isinstance(value, list) and value and not any(isinstance(item, list) for item in value)
    return [value] if flat else value


Exact = Annotated[Fraction, PlainValidator(_exact)]
Counts = Annotated[list[Annotated[int, whole(0, MAX_CELLS)]], Field(min_length=1), Listed]
# The board's own limits are checked later, when its size is known.
CellList = Annotated[
    list[Annotated[int, whole(-9999, 9999)]],
    Field(min_length=1, max_length=MAX_CELLS),
    AfterValidator(_distinct),
]
Groups = Annotated[
    list[CellList], Field(min_length=1, max_length=MAX_GROUPS), BeforeValidator(_nested)
]
Paths = Annotated[
    list[CellList], Field(min_length=1, max_length=MAX_PATHS), BeforeValidator(_nested)
]


class BoardSection(Section):
    rows: Annotated[int, whole(1, MAX_SIDE)] = Field(description="rows = 4")
    columns: Annotated[int, whole(1, MAX_SIDE)] = Field(description="columns = 4")
    mines: Annotated[Counts, AfterValidator(_distinct)] = Field(description="mines = [3, 4, 5]")


class RuleSection(Section):
    shape: Annotated[list[str], Listed, AfterValidator(parse_shape)] | None = None
    groups: Groups | None = None
    allow: Counts | None = None
    forbid: Counts | None = None
    text: Texts | None = None


class WordSection(Section):
    length: Annotated[int, whole(2, 12)] = Field(description="length = 8")
    powers: Annotated[
        list[Annotated[int, whole(1, 4)]], Field(min_length=1), Listed, AfterValidator(_distinct)
    ] = Field(description="powers = [1, 2, 3]")


class PayoutSection(Section):
    rtp: Annotated[Exact, AfterValidator(_share)] = Field(description="rtp = 0.96")
    cap: Exact | None = None
    decimals: Annotated[int, whole(0, 12)] | None = None
    ladder: dict[str, Annotated[list[Exact], Field(min_length=1), Listed]] | None = None


class GameFile(Section):
    version: Annotated[int, format_version(FORMAT_VERSION)] = FORMAT_VERSION
    kind: str = Field(description='kind = "mines"')
    title: Texts | None = None
    payout: PayoutSection = Field(description="[payout] and, below it, rtp = 0.96")


class MinesFile(GameFile):
    paths: Paths | None = None
    board: BoardSection = Field(description="[board] and, below it, rows, columns and mines")
    rule: Annotated[list[RuleSection], Listed] = Field(default_factory=list)


class WordFile(GameFile):
    word: WordSection = Field(description="[word] and, below it, length and powers")
