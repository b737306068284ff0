"""The keys of a Plinko file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from plainodds.core.file import GameFile, Modes
from plainodds.core.spec import Origin
from plainodds.families.one_draw.spec import OneDrawSpec, PricedMode, one_draw_fields
from plainodds.reading.keys import check, whole

MAX_ROWS = 20


class PlinkoMode(PricedMode):
    rows: Annotated[int, whole(2, MAX_ROWS)] = Field(description="rows = 8")


class PlinkoFile(GameFile):
    mode: Modes[PlinkoMode] = Field(description="[[mode]] and, below it, rows and pays")


@dataclass(frozen=True, kw_only=True)
class PlinkoSpec(OneDrawSpec):
    rows: Mapping[int, int]
    """By mode."""

    def deciding(self) -> list[object]:
        return ["plinko", list(self.rows.values()), self.deciding_prices()]


def read_spec(origin: Origin, tables: Mapping[str, object]) -> PlinkoSpec:
    file = check(PlinkoFile, tables, origin.source)
    rows = {number: mode.rows for number, mode in enumerate(file.mode, 1)}
    return PlinkoSpec(**one_draw_fields(file, file.mode, origin), rows=rows)
