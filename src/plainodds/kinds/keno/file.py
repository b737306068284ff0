"""The keys of a keno file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from plainodds.core.file import GameFile, Modes
from plainodds.core.spec import Origin
from plainodds.errors import FileError
from plainodds.families.one_draw.spec import OneDrawSpec, PricedMode, one_draw_fields
from plainodds.reading.keys import Section, check, whole

MAX_NUMBERS = 80
MAX_PICKS = 20


class KenoSection(Section):
    numbers: Annotated[int, whole(2, MAX_NUMBERS)] = Field(description="numbers = 40")
    drawn: Annotated[int, whole(1, MAX_NUMBERS)] = Field(description="drawn = 10")


class KenoMode(PricedMode):
    picks: Annotated[int, whole(1, MAX_PICKS)] = Field(description="picks = 5")


class KenoFile(GameFile):
    keno: KenoSection = Field(description="[keno] and, below it, numbers and drawn")
    mode: Modes[KenoMode] = Field(description="[[mode]] and, below it, picks and pays")


@dataclass(frozen=True, kw_only=True)
class KenoSpec(OneDrawSpec):
    numbers: int
    drawn: int
    picks: Mapping[int, int]
    """By mode, how many numbers the player picks."""

    def deciding(self) -> list[object]:
        return ["keno", self.numbers, self.drawn, list(self.picks.values()), self.deciding_prices()]


def read_spec(origin: Origin, tables: Mapping[str, object]) -> KenoSpec:
    file = check(KenoFile, tables, origin.source)
    numbers, drawn = file.keno.numbers, file.keno.drawn
    picks = {number: mode.picks for number, mode in enumerate(file.mode, 1)}
    taken = {"keno.drawn": drawn} | {f"mode[{mode}].picks": n for mode, n in picks.items()}
    for key, count in taken.items():
        if count > numbers:
            problem = f"{count} is more than the {numbers} numbers on the card."
            raise FileError(origin.source, key, f"{problem} Lower it, or raise keno.numbers.")
    shared = one_draw_fields(file, file.mode, origin)
    return KenoSpec(**shared, numbers=numbers, drawn=drawn, picks=picks)
