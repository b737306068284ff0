"""The keys of a Mines file, and the values that each may have by itself."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from plainodds.core.file import CapSection, Exact, GameFile, distinct
from plainodds.kinds.mines.shapes import parse_shape
from plainodds.reading.keys import Listed, Section, Texts, whole

MAX_SIDE = 8
MAX_CELLS = MAX_SIDE**2
MAX_GROUPS = 2000
MAX_PATHS = 24


def _nested(value: object) -> object:
    """Lets a single list of cells be written without the outer brackets."""
    flat = isinstance(value, list) and value and not any(isinstance(item, list) for item in value)
    return [value] if flat else value


Counts = Annotated[list[Annotated[int, whole(0, MAX_CELLS)]], Field(min_length=1), Listed]
# The board's own limits are checked later, when its size is known.
CellList = Annotated[
    list[Annotated[int, whole(-9999, 9999)]],
    Field(min_length=1, max_length=MAX_CELLS),
    AfterValidator(distinct),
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
    mines: Annotated[Counts, AfterValidator(distinct)] = Field(description="mines = [3, 4, 5]")


class RuleSection(Section):
    shape: Annotated[list[str], Listed, AfterValidator(parse_shape)] | None = None
    turn: bool = False
    groups: Groups | None = None
    allow: Counts | None = None
    forbid: Counts | None = None
    text: Texts | None = None


class LadderSection(CapSection):
    ladder: dict[str, Annotated[list[Exact], Field(min_length=1), Listed]] | None = None


class MinesFile(GameFile):
    paths: Paths | None = None
    board: BoardSection = Field(description="[board] and, below it, rows, columns and mines")
    rule: Annotated[list[RuleSection], Listed] = Field(default_factory=list)
    payout: LadderSection = LadderSection()
