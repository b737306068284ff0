"""The prices of a one-draw game: the keys of its file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from plainodds.core.file import GameFile, ModeSection, exact_number, numbered_modes
from plainodds.core.spec import Origin, Spec, Texts
from plainodds.reading import keys
from plainodds.reading.keys import shown, whole

MAX_POWER = 4
MAX_SCORES = 1000
"""The different scores that a mode may have, and so the rows of its pay table."""

Power = Annotated[int, whole(1, MAX_POWER)]
Better = Literal["higher", "lower", "rarer"]
"""Which scores `design` pays more."""


@dataclass(frozen=True)
class Price:
    """A table or a power. A mode with neither has no prizes yet, and can only be designed."""

    pays: Mapping[int, Fraction] | None = None
    power: int | None = None
    listed: bool = False
    """Whether `pays` was written as a list from score 0, whose length must then fit."""
    each_pick: bool = False
    """Whether the power is priced on each pick by itself, and not on the best for all."""


@dataclass(frozen=True, kw_only=True)
class OneDrawSpec(Spec):
    prices: Mapping[int, Price]
    score_names: Mapping[int, Mapping[int, Texts]] = field(default_factory=dict)
    """By mode, and then by score. Only modes and scores that have names are here."""
    better: Mapping[int, Better] = field(default_factory=dict)
    """By mode, where the file says it."""
    together: bool = False
    """Whether the modes are bets on one draw, which may be laid at once."""

    def deciding_prices(self) -> list[object]:
        """For `deciding`. A prize of 0 is the same as none."""
        prices: list[object] = [
            (
                f"{price.power} for each pick" if price.each_pick else price.power,
                sorted(each for each in (price.pays or {}).items() if each[1]),
            )
            for price in self.prices.values()
        ]
        return [*prices, "together"] if self.together else prices


def _new_score(key: object, earlier: Mapping[int, object], example: str) -> int:
    text = str(key)
    if not (text.isdecimal() and len(text) < 20):
        raise ValueError(f"{shown(key)} is not a score. Use whole numbers, as in {example}.")
    if int(text) in earlier:
        raise ValueError(f"the score {int(text)} is given twice. Give each once.")
    return int(text)


def _names(value: object) -> dict[str, object]:
    """The keys stay text, so that an error calls a name by its score and not by its place."""
    example = '{ 0 = "Miss", 1 = "Hit" }'
    if not isinstance(value, dict):
        raise ValueError(f"must be a table of scores, such as {example}, not {shown(value)}.")
    names: dict[int, object] = {}
    for key, name in value.items():
        names[_new_score(key, names, example)] = name
    return {str(score): name for score, name in names.items()}


def _pays(value: object) -> Price:
    if not isinstance(value, list | dict) or not 0 < len(value) <= MAX_SCORES:
        given = "an empty one" if value in ([], {}) else shown(value)
        raise ValueError(
            f"must be a list of up to {MAX_SCORES} multipliers from score 0, such as [0, 2], or a "
            f"table such as {{ 1 = 2 }}, not {given}."
        )
    pays: dict[int, Fraction] = {}
    for key, prize in value.items() if isinstance(value, dict) else enumerate(value):
        score = _new_score(key, pays, example="{ 1 = 2 }")
        try:
            pays[score] = exact_number(prize, "0")
        except ValueError as error:
            raise ValueError(f"the prize for score {key}: {error}") from None
    return Price(pays, listed=isinstance(value, list))


class PricedMode(ModeSection):
    pays: Annotated[Price, PlainValidator(_pays)] | None = None
    power: Power | None = None
    names: Annotated[dict[str, keys.Texts], BeforeValidator(_names)] | None = None
    better: Better | None = None

    @model_validator(mode="after")
    def _one_price(self) -> Self:
        if self.pays and self.power:
            raise ValueError("this mode has both pays and power. Give just one.")
        return self

    def price(self) -> Price:
        return self.pays or Price(power=self.power)


def one_draw_fields(file: GameFile, modes: list[Any], origin: Origin) -> dict[str, Any]:
    """The fields of a `OneDrawSpec`, for a file whose [[mode]] tables are `PricedMode`s."""
    if any(mode.power for mode in modes):
        file.payout.require_rtp(origin.source)
    numbered = list(enumerate(modes, 1))
    return {
        **file.shared(origin),
        **numbered_modes(modes, origin.source),
        "payout": file.payout.payout(),
        "prices": {number: mode.price() for number, mode in numbered},
        "score_names": {
            number: {int(score): name for score, name in mode.names.items()}
            for number, mode in numbered
            if mode.names
        },
        "better": {number: mode.better for number, mode in numbered if mode.better},
        "together": getattr(file, "together", False),
    }
