"""A wheel: its tickets lie clockwise round the rim, and each segment has as many as its weight."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from plainodds.core.game import ModeLike
from plainodds.core.proof import Proof
from plainodds.core.sampler import Player
from plainodds.core.spec import Origin, Texts, in_language
from plainodds.display import cell_list
from plainodds.errors import InputError
from plainodds.families.one_draw.game import OneDrawGame, Pick, Result, Ways
from plainodds.kinds.wheel.file import WheelSpec, read_spec
from plainodds.kinds.wheel.sampler import RimPlayer

MOST_LISTED = 10**6
"""A wheel with more tickets is not stopped at each of them."""
_SEARCHED = (
    "The wheel has too many tickets to stop at each. The ticket at which each segment ends was "
    "found by a search with real spins, and the stretches between were held against the weights. "
    "A fixed sample of spins was played too."
)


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
        """The segment of one ticket, or of each in a column of them."""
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

    def played_ways(self, mode: int, pick: Pick) -> Ways:
        if self.tickets(mode) <= MOST_LISTED:
            return super().played_ways(mode, pick)

        def spin(ticket: int) -> int:
            return self.score(mode, self.result(mode, ticket))

        rim, segments = range(self.tickets(mode)), range(len(self.spec.weights[mode]))
        ends = [bisect_right(rim, segment, key=spin) for segment in segments]
        ways = {segment: end - start for segment, (start, end) in enumerate(pairwise([0, *ends]))}
        return self.with_sample_played(mode, pick, ways, lambda ticket: bisect_right(ends, ticket))

    def prove(self, mode: ModeLike = None) -> Proof:
        proof = super().prove(mode)
        is_listed = self.tickets(proof.mode) <= MOST_LISTED
        return proof if is_listed else replace(proof, explanation=_SEARCHED)

    def player(self, mode: int, pick: Pick, units: Mapping[int, int]) -> Player:
        if self.tickets(mode) <= MOST_LISTED:
            return super().player(mode, pick, units)
        ends = np.cumsum(self.spec.weights[mode], dtype=np.uint64)
        return RimPlayer(ends, np.array(list(units.values()), np.int64))
