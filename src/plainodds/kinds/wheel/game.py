"""A wheel: its tickets lie clockwise round the rim, and each segment has as many as its weight."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from plainodds.core.spec import Origin, Texts, in_language
from plainodds.display import cell_list
from plainodds.errors import InputError
from plainodds.families.one_draw.game import OneDrawGame, Pick, Result, Ways
from plainodds.kinds.wheel.file import WheelSpec, read_spec


class WheelGame(OneDrawGame[WheelSpec]):
    kind = "wheel"
    methods: ClassVar[Mapping[str, str]] = {
        "every-ticket": "The wheel was stopped at every ticket, and the stops in each segment were "
        "held against its weight. A fixed sample of spins was really played, one by one."
    }

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is None:
            return {
                "draw": "A wheel stops in one segment, with a chance in proportion to its weight.",
                "score": "The score is the number of that segment, counted clockwise from 0.",
            }
        weights = self.spec.weights[mode]
        widths = "equal weight" if len(set(weights)) == 1 else f"weights {cell_list(weights)}"
        rules = {"segments": f"The wheel has {len(weights)} segments, of {widths}."}
        if labels := [in_language(label, "en") for label in self.spec.labels[mode]]:
            rules["labels"] = f"The segments are called {', '.join(labels)}."
        return rules

    def score_names(self, mode: int) -> Mapping[int, Texts]:
        """A segment goes by its label, unless the file gives it a name."""
        return {**dict(enumerate(self.spec.labels[mode])), **super().score_names(mode)}

    def tickets(self, mode: int) -> int:
        return sum(self.spec.weights[mode])

    def segment_at(self, mode: int, ticket: ArrayLike) -> Any:
        """Of one ticket, or of a column of them."""
        return np.cumsum(self.spec.weights[mode]).searchsorted(ticket, "right")

    def result(self, mode: int, ticket: int) -> Result:
        return (int(self.segment_at(mode, ticket)),)

    def check_result(self, mode: int, result: Result) -> None:
        segments = len(self.spec.weights[mode])
        if len(result) != 1 or result[0] not in range(segments):
            raise InputError(
                f"A result is one segment, from 0 to {segments - 1}, not [{cell_list(result)}]."
            )

    def score(self, mode: int, result: Result, pick: Pick = ()) -> int:
        return result[0]

    def count_ways(self, mode: int, pick: Pick) -> Ways:
        return dict(enumerate(self.spec.weights[mode]))

    def ticket_scores(self, mode: int, pick: Pick) -> NDArray[np.int64]:
        segments = self.segment_at(mode, np.arange(self.tickets(mode)))
        return np.asarray(self.score(mode, (segments,)), np.int64)
