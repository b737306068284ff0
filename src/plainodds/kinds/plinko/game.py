"""Plinko: a ticket's bits are the ball's bounces, and its slot is how many went right."""

from collections.abc import Mapping
from math import comb
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from plainodds.core.sampler import BLOCK, Player
from plainodds.core.spec import Origin
from plainodds.display import cell_list
from plainodds.errors import InputError
from plainodds.families.one_draw.game import OneDrawGame, Pick, Result, Ways
from plainodds.kinds.plinko.file import PlinkoSpec, read_spec
from plainodds.kinds.plinko.sampler import BallPlayer


class PlinkoGame(OneDrawGame[PlinkoSpec]):
    kind = "plinko"
    methods: ClassVar[Mapping[str, str]] = {
        "every-ticket": "A ball was dropped and paid along every route, and the balls in each "
        "slot were held against the binomial coefficients."
    }

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is None:
            return {
                "draw": "On each row of pegs a ball bounces left or right, with equal chances.",
                "score": "The score is its slot, from 0 at the left: the bounces to the right.",
            }
        rows = self.spec.rows[mode]
        return {"rows": f"The board has {rows} rows of pegs and {rows + 1} slots."}

    def tickets(self, mode: int) -> int:
        return 1 << self.spec.rows[mode]

    def result(self, mode: int, ticket: int) -> Result:
        """The bounces from the top row down: 0 is left, and 1 is right."""
        return tuple(ticket >> below & 1 for below in reversed(range(self.spec.rows[mode])))

    def check_result(self, mode: int, result: Result) -> None:
        rows = self.spec.rows[mode]
        if len(result) != rows or not set(result) <= {0, 1}:
            raise InputError(
                f"A result is {rows} bounces, each 0 (left) or 1 (right), "
                f"not [{cell_list(result)}]."
            )

    def score(self, mode: int, result: Result, pick: Pick = ()) -> int:
        return sum(result)

    def count_ways(self, mode: int, pick: Pick) -> Ways:
        rows = self.spec.rows[mode]
        return {slot: comb(rows, slot) for slot in range(rows + 1)}

    def ticket_scores(self, mode: int, pick: Pick) -> NDArray[np.int64]:
        """`result` and `score` are plain arithmetic, so they take a column of tickets as well."""
        tickets = np.arange(self.tickets(mode), dtype=np.int32)
        columns: list[Any] = np.split(tickets, range(BLOCK, len(tickets), BLOCK))
        slots: list[Any] = [self.score(mode, self.result(mode, column)) for column in columns]
        return np.concatenate(slots, dtype=np.int64)

    def player(self, mode: int, pick: Pick, units: Mapping[int, int]) -> Player:
        return BallPlayer(self.spec.rows[mode], units)
