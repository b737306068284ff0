"""The keys of a word game's file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from plainodds.core.file import GameFile, distinct
from plainodds.core.spec import Origin
from plainodds.families.one_draw.spec import OneDrawSpec, Power, Price
from plainodds.reading.keys import Listed, Section, check, whole


class WordSection(Section):
    length: Annotated[int, whole(2, 12)] = Field(description="length = 8")
    powers: Annotated[list[Power], Field(min_length=1), Listed, AfterValidator(distinct)] = Field(
        description="powers = [1, 2, 3]"
    )


class WordFile(GameFile):
    word: WordSection = Field(description="[word] and, below it, length and powers")


@dataclass(frozen=True, kw_only=True)
class WordSpec(OneDrawSpec):
    length: int

    def deciding(self) -> list[object]:
        return ["word", self.length]


def read_spec(origin: Origin, tables: Mapping[str, object]) -> WordSpec:
    file = check(WordFile, tables, origin.source)
    file.payout.require_rtp(origin.source)
    return WordSpec(
        **file.shared(origin),
        modes=tuple(file.word.powers),
        payout=file.payout.payout(),
        prices={power: Price(power=power) for power in file.word.powers},
        length=file.word.length,
    )
