"""A one-draw game whose result is a row of values from 1 up, and whose score is a formula.

The proof's two sides share only the formula's tree. The ways are counted by running it over
columns of all results. Tickets are played by `result` and `score`, which pay a real round.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import prod
from typing import ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

from plainodds.core.game import ModeLike
from plainodds.core.proof import Proof
from plainodds.errors import InputError
from plainodds.families.one_draw.formula.columns import (
    Results,
)
from plainodds.families.one_draw.formula.counting import count_by_pick
from plainodds.families.one_draw.formula.plain import evaluate
from plainodds.families.one_draw.formula.playing import Played, Tickets
from plainodds.families.one_draw.formula.spec import FormulaSpec, refusal
from plainodds.families.one_draw.formula.tree import FormulaError
from plainodds.families.one_draw.game import OneDrawGame, Pick, Result, Ways

S = TypeVar("S", bound=FormulaSpec, covariant=True)

_SAMPLED = (
    "Every result was scored with every pick. The formula tells too many tickets apart to play one "
    "of each group, so a fixed sample of {:,} rounds was played, and each was held against the "
    "score of its result."
)


@dataclass(frozen=True, eq=False, repr=False)
class FormulaGame(OneDrawGame[S]):
    methods: ClassVar[Mapping[str, str]] = {
        "every-result": "Every result was scored with every pick. The scores were counted a second "
        "way, by playing one ticket of each group that the formula cannot tell apart."
    }
    _ways: dict[int, Mapping[Pick, Ways]] = field(default_factory=dict, init=False)
    _plays: dict[int, Played] = field(default_factory=dict, init=False)

    # What each kind writes.

    @abstractmethod
    def choices(self, before: Result) -> Sequence[int]:
        """The equally likely values that may come next: hashable, and as many for any `before`
        of that length."""

    @abstractmethod
    def all_results(self) -> Results:
        """Each result once, in any order, made without `choices`."""

    @abstractmethod
    def draw_rule(self) -> str:
        """What is drawn, in an English sentence."""

    # The same for every kind.

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is None:
            return {"draw": self.draw_rule()}
        formula = self.spec.formulas[mode]
        terms = "; ".join(f"{name} is {term}" for name, term in formula.terms.items())
        return {"score": f"The score is {formula}{f', where {terms}' if terms else ''}."}

    @cached_property
    def _choice_counts(self) -> list[int]:
        values: Result = ()
        counts = []
        for _ in range(self.spec.length):
            counts.append(len(choices := self.choices(values)))
            values += (choices[0],)
        return counts

    def tickets(self, mode: int) -> int:
        return prod(self._choice_counts)

    def result(self, mode: int, ticket: int) -> Result:
        """Tickets number the results in dictionary order."""
        values: Result = ()
        each = self.tickets(mode)
        for count in self._choice_counts:
            choice, ticket = divmod(ticket, each := each // count)
            values += (self.choices(values)[choice],)
        return values

    def check_result(self, mode: int, result: Result) -> None:
        fits = (value in self.choices(result[:place]) for place, value in enumerate(result))
        if len(result) != self.spec.length or not all(fits):
            raise InputError(f"{self.draw_rule()} That cannot give {list(result[:30])}.")

    def picks(self, mode: int) -> Sequence[Pick]:
        has_pick = self.spec.formulas[mode].has_pick
        return [(value,) for value in range(1, self.spec.top + 1)] if has_pick else [()]

    def score(self, mode: int, result: Result, pick: Pick = ()) -> int:
        return evaluate(self.spec.formulas[mode].tree, result, *(pick or self.picks(mode)[0]))

    def listed_scores(self, mode: int) -> range:
        """A formula's highest score is not always plain to see, so a list may stop short of it."""
        return range(1, max(self.scores(mode)) + 2)

    def ticket_scores(self, mode: int, pick: Pick) -> NDArray[np.int64]:
        return self._tickets(mode).scores(pick)

    def played_ways(self, mode: int, pick: Pick) -> Ways:
        return self._played(mode).ways[pick]

    def prove(self, mode: ModeLike = None) -> Proof:
        proof = super().prove(mode)
        sample = self._played(proof.mode).sample
        self._plays.pop(proof.mode, None)  # The next proof plays its own tickets.
        if sample:
            return replace(proof, explanation=_SAMPLED.format(sample))
        return proof

    def count_ways(self, mode: int, pick: Pick) -> Ways:
        if mode not in self._ways:
            formula = self.spec.formulas[mode]
            try:
                self._ways[mode] = count_by_pick(formula, self.all_results(), self.picks(mode))
            except FormulaError as error:
                raise refusal(self.spec.source, mode, formula, error) from None
        return self._ways[mode][pick]

    def _played(self, mode: int) -> Played:
        if mode not in self._plays:
            counted = {pick: self.count_ways(mode, pick) for pick in self.picks(mode)}
            self._plays[mode] = self._tickets(mode).played(counted)
        return self._plays[mode]

    def _tickets(self, mode: int) -> Tickets:
        return Tickets(
            formula=self.spec.formulas[mode],
            length=self.spec.length,
            picks=self.picks(mode),
            choices=self.choices,
            all_results=self.all_results,
            play=lambda ticket, pick: self.score(mode, self.result(mode, ticket), pick),
        )
