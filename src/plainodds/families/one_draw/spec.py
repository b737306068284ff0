"""The prices of a one-draw game: the keys of its file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import PlainValidator, model_validator

from plainodds.core.file import GameFile, ModeSection, exact_number, numbered_modes
from plainodds.core.spec import Origin, Spec
from plainodds.reading.keys import shown, whole

MAX_POWER = 4
MAX_SCORES = 1000
"""The different scores that a mode may have, and so the rows of its pay table."""

Power = Annotated[int, whole(1, MAX_POWER)]


@dataclass(frozen=True)
class Price:
    """A table or a power. A mode with neither has no prizes yet, and can only be designed."""

    pays: Mapping[int, Fraction] | None = None
    power: int | None = None
    listed: bool = False
    """Whether `pays` was written as a list from score 0, whose length must then fit."""


@dataclass(frozen=True, kw_only=True)
class OneDrawSpec(Spec):
    prices: Mapping[int, Price]

    def deciding_prices(self) -> list[object]:
        """For `deciding`. A prize of 0 is the same as none."""
        return [
            (price.power, sorted(each for each in (price.pays or {}).items() if each[1]))
            for price in self.prices.values()
        ]


def _pays(value: object) -> Price:
    if not isinstance(value, list | dict) or not 0 < len(value) <= MAX_SCORES:
        given = "an empty one" if value in ([], {}) else shown(value)
        raise ValueError(
            f"must be a list of up to {MAX_SCORES} multipliers from score 0, such as [0, 2], or a "
            f"table such as {{ 1 = 2 }}, not {given}."
        )
    pays = {}
    for key, prize in value.items() if isinstance(value, dict) else enumerate(value):
        if not (str(key).isdecimal() and len(str(key)) < 20):
            raise ValueError(f"{shown(key)} is not a score. Use whole numbers, as in {{ 1 = 2 }}.")
        if int(key) in pays:
            raise ValueError(f"the score {int(key)} is given twice. Give each once.")
        try:
            pays[int(key)] = exact_number(prize, "0")
        except ValueError as error:
            raise ValueError(f"the prize for score {key}: {error}") from None
    return Price(pays, listed=isinstance(value, list))


class PricedMode(ModeSection):
    pays: Annotated[Price, PlainValidator(_pays)] | None = None
    power: Power | None = None

    @model_validator(mode="after")
    def _one_price(self) -> Self:
        if self.pays and self.power:
            raise ValueError("this mode has both pays and power. Give just one.")
        return self


def one_draw_fields(file: GameFile, modes: list[Any], origin: Origin) -> dict[str, Any]:
    """The fields of a `OneDrawSpec`, for a file whose [[mode]] tables are `PricedMode`s."""
    if any(mode.power for mode in modes):
        file.payout.require_rtp(origin.source)
    prices = {number: mode.pays or Price(power=mode.power) for number, mode in enumerate(modes, 1)}
    return {
        **file.shared(origin),
        **numbered_modes(modes, origin.source),
        "payout": file.payout.payout(),
        "prices": prices,
    }
