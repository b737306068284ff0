"""A roulette wheel: its pockets, their colours, and the names that formulas have for them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Colour = Literal["red", "black", "green"]
ZEROS = ("0", "00", "000")


@dataclass(frozen=True)
class Pocket:
    value: int
    """What a result, a pick and a formula call it. That is its number, but for 00 and 000."""
    label: str
    colour: Colour

    @property
    def is_zero(self) -> bool:
        return self.label in ZEROS


@dataclass(frozen=True)
class Wheel:
    pockets: tuple[Pocket, ...]
    """Clockwise."""

    @cached_property
    def by_value(self) -> dict[int, Pocket]:
        """As on the table: the zeros, and then the numbers."""
        ordered = sorted(self.pockets, key=lambda pocket: (not pocket.is_zero, pocket.value))
        return {pocket.value: pocket for pocket in ordered}

    @cached_property
    def by_label(self) -> dict[str, Pocket]:
        return {pocket.label: pocket for pocket in self.pockets}

    @property
    def zeros(self) -> list[Pocket]:
        return [pocket for pocket in self.by_value.values() if pocket.is_zero]

    def painted(self, colour: Colour) -> list[Pocket]:
        return [pocket for pocket in self.by_value.values() if pocket.colour == colour]

    def degrees(self, value: int) -> float:
        """How far clockwise a pocket's middle lies from that of the first."""
        return round(360 * self.pockets.index(self.by_value[value]) / len(self.pockets), 2)

    def terms(self) -> dict[str, str]:
        """A zero is neither odd nor even, and its `number` is 0, however many noughts it has."""
        return {
            "pocket": "x[0]",
            "zero": _among(self.zeros),
            "number": "0 if zero else pocket",
            "red": _among(self.painted("red")),
            "black": _among(self.painted("black")),
            "odd": "number % 2 == 1",
            "even": "number > 0 and number % 2 == 0",
        }


def pocket_values(labels: Iterable[str]) -> dict[str, int]:
    """00 and 000 take the values after the highest number, as 37 and 38 do on a usual wheel."""
    labels = list(labels)
    highest = max(map(int, labels))
    return {
        label: highest + ZEROS.index(label) if label in ZEROS[1:] else int(label)
        for label in labels
    }


def _among(pockets: list[Pocket]) -> str:
    return f"pocket in {[pocket.value for pocket in pockets]}" if pockets else "0"
