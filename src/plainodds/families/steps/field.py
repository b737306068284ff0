"""One mode's hidden boards and its prices: all that a round, a proof and a sample rest on."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction

from plainodds.families.steps.prices import Prices

Cells = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Field(ABC):
    mode: int
    prices: Prices

    @abstractmethod
    def boards_left(self, opened: Cells) -> int:
        """How many boards have all of these cells safe."""

    def worth(self, opened: Cells) -> Fraction | None:
        """What banking pays with `opened` safe. None if they cannot be opened in that order.

        A multiplier never falls, so only the last two positions can stand in the way.
        """
        paid = self.prices.offered(len(opened), self.boards_left(opened))
        if paid is not None and self.prices.ends(paid) and len(opened) > 1:
            before = self.prices.offered(len(opened) - 1, self.boards_left(opened[:-1]))
            return None if before == paid else paid
        return paid
