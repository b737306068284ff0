"""The keys of a shuffle's file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from plainodds.core.spec import Origin
from plainodds.families.one_draw.formula.spec import FormulaFile, FormulaSpec
from plainodds.reading.keys import Section, check, whole

MAX_CARDS = 9
"""Ten have more orders than a formula may have results."""


class ShuffleSection(Section):
    cards: Annotated[int, whole(2, MAX_CARDS)] = Field(description="cards = 6")


class ShuffleFile(FormulaFile):
    shuffle: ShuffleSection = Field(description="[shuffle] and, below it, cards")


@dataclass(frozen=True, kw_only=True)
class ShuffleSpec(FormulaSpec):
    def deciding(self) -> list[object]:
        return ["shuffle", *self.deciding_modes()]


def read_spec(origin: Origin, tables: Mapping[str, object]) -> ShuffleSpec:
    file = check(ShuffleFile, tables, origin.source)
    return ShuffleSpec(**file.fields(origin, length=file.shuffle.cards, top=file.shuffle.cards))
