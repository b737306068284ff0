"""The keys of a card game's file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from plainodds.core import spec
from plainodds.errors import FileError
from plainodds.families.one_draw.formula.spec import FormulaFile, FormulaSpec
from plainodds.families.one_draw.together.file import TogetherFile
from plainodds.kinds.cards.shoe import DECK, RANKS, SUITS, Shoe
from plainodds.reading.keys import Listed, Section, Texts, check, whole

MAX_DEAL = 6
MAX_DECKS = 8
"""Six cards from eight decks have just under 2^53 tickets, so a float holds any count exactly."""
MAX_PLACE_NAME = 12
"""In characters: a name has to fit under a card."""


def _short_enough(name: dict[str, str]) -> dict[str, str]:
    if (length := max(map(len, name.values()))) > MAX_PLACE_NAME:
        problem = f"this has {length} characters, and {MAX_PLACE_NAME} fit under a card."
        raise ValueError(f"{problem} Shorten it.")
    return name


class CardsSection(Section):
    deal: Annotated[int, whole(1, MAX_DEAL)] = Field(description="deal = 2")
    decks: Annotated[int, whole(1, MAX_DECKS)] = 1
    ace: Literal["low", "high"] = "low"
    places: Annotated[list[Annotated[Texts, AfterValidator(_short_enough)]], Listed] | None = None


class CardsFile(FormulaFile, TogetherFile):
    cards: CardsSection = Field(description="[cards] and, below it, deal")


@dataclass(frozen=True, kw_only=True)
class CardsSpec(FormulaSpec):
    """Its faces are the cards of a deck: 1 to 13 are the spades from the ace to the king, and then
    come the hearts, the diamonds and the clubs."""

    shoe: Shoe
    places: tuple[spec.Texts, ...]
    """Empty where the places have no names."""

    def deciding(self) -> list[object]:
        return ["cards", self.shoe.decks, *self.deciding_modes()]


def read_spec(origin: spec.Origin, tables: Mapping[str, object]) -> CardsSpec:
    file = check(CardsFile, tables, origin.source)
    deal, places = file.cards.deal, file.cards.places
    if places is not None and len(places) != deal:
        problem = f"deal is {deal}, and this list has {len(places)}."
        raise FileError(origin.source, "cards.places", f"{problem} Give one name for each card.")
    shoe = Shoe(decks=file.cards.decks, deal=deal, ace=14 if file.cards.ace == "high" else 1)
    ranks = (shoe.ace, *range(2, RANKS + 1)) * SUITS
    suits = tuple(suit for suit in range(1, SUITS + 1) for _ in range(RANKS))
    fields = file.fields(origin, deal, DECK, ranks, suits)
    return CardsSpec(**fields, shoe=shoe, places=tuple(places or ()))
