"""A game with formulas whose results are few enough to list, each with one ticket."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import prod

import numpy as np
from numpy.typing import NDArray

from plainodds.errors import InputError
from plainodds.families.one_draw.formula.columns import Results
from plainodds.families.one_draw.formula.counting import count_by_pick
from plainodds.families.one_draw.formula.game import FormulaGame, S
from plainodds.families.one_draw.formula.playing import Played, Tickets
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.families.one_draw.game import Pick, Result, Ways


class ListedGame(FormulaGame[S]):
    # What each kind writes.

    @abstractmethod
    def choices(self, before: Result) -> Sequence[int]:
        """The equally likely faces that may come next: hashable, and as many for any `before`
        of that length."""

    def number_choices(self, before: Result) -> Sequence[int]:
        """The numbers that those faces count as, for a kind in which the two may differ."""
        return self.choices(before)

    @abstractmethod
    def all_results(self) -> Results:
        """Each result once, in any order, made without `choices`."""

    # The same for every kind.

    @cached_property
    def _choice_counts(self) -> list[int]:
        faces: Result = ()
        counts = []
        for _ in range(self.spec.length):
            counts.append(len(choices := self.choices(faces)))
            faces += (choices[0],)
        return counts

    def tickets(self, mode: int) -> int:
        return prod(self._choice_counts)

    def result(self, mode: int, ticket: int) -> Result:
        """Tickets number the results in dictionary order."""
        faces: Result = ()
        each = self.tickets(mode)
        for count in self._choice_counts:
            choice, ticket = divmod(ticket, each := each // count)
            faces += (self.choices(faces)[choice],)
        return faces

    def check_result(self, mode: int, result: Result) -> None:
        fits = (face in self.choices(result[:place]) for place, face in enumerate(result))
        if len(result) != self.spec.length or not all(fits):
            raise InputError(f"{self.draw_rule()} That cannot give {list(result[:30])}.")

    def ticket_scores(self, mode: int, pick: Pick) -> NDArray[np.int64]:
        return self._tickets(mode).scores(pick)

    def count_picks(self, formula: Formula, picks: Sequence[Pick]) -> Mapping[Pick, Ways]:
        return count_by_pick(formula, self._as_numbers(self.all_results()), picks)

    def play_picks(self, mode: int, counted: Mapping[Pick, Ways]) -> Played:
        return self._tickets(mode).played(counted)

    def _as_numbers(self, results: Results) -> Results:
        if not self.spec.numbers:
            return results
        narrowest = np.min_scalar_type(-max(map(abs, self.spec.numbers)) - 1)
        return np.array([0, *self.spec.numbers], narrowest).take(results)

    def _numbers_by_ticket(self) -> Results:
        results = self.all_results()
        return self._as_numbers(results.take(np.lexsort(results[::-1]), axis=1))

    def _tickets(self, mode: int) -> Tickets:
        return Tickets(
            formula=self.spec.formulas[mode],
            length=self.spec.length,
            picks=self.picks(mode),
            choices=self.number_choices,
            all_results=self._numbers_by_ticket,
            play=lambda ticket, pick: self.score(mode, self.result(mode, ticket), pick),
        )
