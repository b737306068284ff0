"""A shuffle: numbered cards, all dealt in a row."""

from collections.abc import Mapping
from typing import Self

import numpy as np

from plainodds.core.spec import Origin
from plainodds.families.one_draw.formula.columns import Results
from plainodds.families.one_draw.formula.listed import ListedGame
from plainodds.families.one_draw.game import Result
from plainodds.kinds.shuffle.file import ShuffleSpec, read_spec


class ShuffleGame(ListedGame[ShuffleSpec]):
    kind = "shuffle"

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def draw_rule(self) -> str:
        return f"A draw deals the cards 1 to {self.spec.top} in a row, each once, in any order."

    def choices(self, before: Result) -> Result:
        return tuple(card for card in range(1, self.spec.top + 1) if card not in before)

    def all_results(self) -> Results:
        """Each card in turn is put into every gap of every order of those below it."""
        orders: Results = np.ones((1, 1), np.uint8)
        for card in range(2, self.spec.top + 1):
            orders = np.hstack([np.insert(orders, gap, card, axis=0) for gap in range(card)])
        return orders
