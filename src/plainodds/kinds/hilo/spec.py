"""A Hi-Lo file, and what it says once it is read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from plainodds.core.file import CapSection, GameFile
from plainodds.core.spec import Origin, Spec
from plainodds.display import decimal, outwards
from plainodds.errors import FileError
from plainodds.kinds.hilo.prices import Prices, Streak
from plainodds.reading.keys import Section, check, whole

MAX_GUESSES = 51
MODE = 1
"""Hi-Lo has no other."""
_ON_A_SEVEN = Streak(1, 7)
"""No other card's likelier guess pays as much."""


class HiLoSection(Section):
    guesses: Annotated[int, whole(1, MAX_GUESSES)] = Field(description="guesses = 12")


class HiLoFile(GameFile):
    hilo: HiLoSection = Field(description="[hilo] and, below it, guesses = 12")
    payout: CapSection = CapSection()


@dataclass(frozen=True, kw_only=True)
class HiLoSpec(Spec):
    guesses: int
    """The most in a round."""

    def deciding(self) -> list[object]:
        return ["hilo", self.guesses]

    @property
    def prices(self) -> Prices:
        return Prices(self.payout, self.guesses)


def read_spec(origin: Origin, tables: Mapping[str, object]) -> HiLoSpec:
    file = check(HiLoFile, tables, origin.source)
    file.payout.require_rtp(origin.source)
    file.payout.check_cap(origin.source)
    payout = file.payout.payout(at_cap=file.payout.at_cap)
    spec = HiLoSpec(**file.shared(origin), payout=payout, modes=(MODE,), guesses=file.hilo.guesses)
    if spec.prices.offered(_ON_A_SEVEN) is None:
        _, least = outwards(Fraction(0), payout.rounded(spec.prices.fair(_ON_A_SEVEN)))
        raise FileError(
            origin.source,
            "payout.cap",
            "this closes both guesses when the first card is a 7, so that round could not be "
            f'played. Raise it to {decimal(least, 6)} or more, or add at_cap = "pay".',
        )
    return spec
