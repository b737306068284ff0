"""Roulette: a ticket is a place on the wheel, and the result is the pocket there.

A round scores that pocket with the plain evaluator. The ways are counted from the table's list of
pockets instead, in columns.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from plainodds.core.game import NotInModeError
from plainodds.core.spec import Origin, in_language
from plainodds.display import cell_list
from plainodds.errors import FileError, InputError
from plainodds.families.one_draw.formula.counting import count_by_pick
from plainodds.families.one_draw.formula.plain import evaluate
from plainodds.families.one_draw.formula.spec import refusal
from plainodds.families.one_draw.formula.tree import FormulaError
from plainodds.families.one_draw.game import Pick, Result, Ways
from plainodds.families.one_draw.together.bets import Spot
from plainodds.families.one_draw.together.game import TogetherGame
from plainodds.kinds.roulette.file import RouletteSpec, read_spec
from plainodds.kinds.roulette.wheel import ZEROS, Pocket


@dataclass(frozen=True, eq=False, repr=False)
class RouletteGame(TogetherGame[RouletteSpec]):
    kind = "roulette"
    usually_better = "higher"
    methods: ClassVar[Mapping[str, str]] = {
        "every-ticket": "The ball was put in every pocket, and every bet was paid as in a real "
        "round. Each bet's pockets were counted a second way, from the table's list of them."
    }
    _ways: dict[int, Mapping[Pick, Ways]] = field(default_factory=dict, init=False)

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        return cls(read_spec(origin, tables))

    def __post_init__(self) -> None:
        super().__post_init__()
        for mode, picks in self.spec.picks.items():
            idle = [pick for pick in picks if not any(self.count_ways(mode, (pick,)))]
            if idle:
                problem = f"the pick {idle[0]} never scores. List only the picks that can."
                raise FileError(self.spec.source, f"mode[{mode}].picks", problem)

    @property
    def bundle(self) -> str:
        """A roulette is always played at a table, so it has just one bundle."""
        return self.kind

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is not None:
            return dict(self._bet_rules(mode))
        wheel = self.spec.wheel
        rules = {
            "draw": f"A ball stops in one of {len(wheel.pockets)} equally likely pockets. "
            f"Clockwise, they are {_labels(wheel.pockets)}."
        }
        for colour in ("red", "black"):
            if pockets := wheel.painted(colour):
                rules[colour] = f"These pockets are {colour}: {_labels(pockets)}."
        return rules

    def _bet_rules(self, mode: int) -> Iterator[tuple[str, str]]:
        formula = self.spec.formulas[mode]
        if text := self.spec.mode_texts.get(mode):
            yield "score", in_language(text, "en")
        yield "formula", f"Its formula is {formula}."
        for name, term in formula.terms.items():
            if name not in self.spec.wheel.terms():
                yield f"term {name}", f"The term {name} is {term}."
        if self.spec.picks[mode] and mode not in self.spec.pocket_modes:
            yield "picks", f"The picks are {cell_list(self.spec.picks[mode])}."

    def tickets(self, mode: int) -> int:
        return len(self.spec.wheel.pockets)

    def result(self, mode: int, ticket: int) -> Result:
        return (self.spec.wheel.pockets[ticket].value,)

    def check_result(self, mode: int, result: Result) -> None:
        if len(result) != 1 or result[0] not in self.spec.wheel.by_value:
            raise InputError(f"A result is one pocket of the wheel, not {list(result[:30])}.")

    def picks(self, mode: int) -> Sequence[Pick]:
        return [(pick,) for pick in self.spec.picks[mode]] or [()]

    def score(self, mode: int, result: Result, pick: Pick = ()) -> int:
        (number,) = pick or self.picks(mode)[0] or (0,)
        return evaluate(self.spec.formulas[mode].tree, result, number)

    def listed_scores(self, mode: int) -> range:
        return range(1, max(self.scores(mode)) + 2)

    def count_ways(self, mode: int, pick: Pick) -> Ways:
        if mode not in self._ways:
            formula, pockets = self.spec.formulas[mode], np.array([[*self.spec.wheel.by_value]])
            try:
                self._ways[mode] = count_by_pick(formula, pockets, self.picks(mode))
            except FormulaError as error:
                raise refusal(self.spec.source, mode, formula, error) from None
        return self._ways[mode][pick]

    def paid_on(self, spot: Spot) -> dict[Pocket, Fraction]:
        """A bet's multiplier on each pocket."""
        return {
            pocket: self.settle(spot.mode, (value,), spot.pick).multiplier
            for value, pocket in self.spec.wheel.by_value.items()
        }

    def read_pick(self, mode: int, given: object) -> Pick:
        """Read as a number, 00 would be taken for 0."""
        label = str(given).strip()
        if label not in ZEROS[1:]:
            return super().read_pick(mode, given)
        if label not in self.spec.wheel.by_label:
            raise NotInModeError(f"The wheel of {self.name} has no pocket {label}.")
        return (self.spec.wheel.by_label[label].value,)

    def spot_label(self, spot: Spot) -> str:
        if spot.mode not in self.spec.pocket_modes:
            return super().spot_label(spot)
        pocket = self.spec.wheel.by_value[spot.pick[0]]
        return f"{super().spot_label(Spot(spot.mode, ()))}:{pocket.label}"

    def doubts(self) -> Iterator[str]:
        if self._wins_on_zero:
            yield self._wins_on_zero

    @cached_property
    def _wins_on_zero(self) -> str | None:
        """In a formula 0 is even and below 19, and an author can easily forget that."""
        for spot in filter(self._is_outside, self.spots()):
            paid = self.paid_on(spot)
            if zeros := [pocket for pocket in self.spec.wheel.zeros if paid[pocket] > 1]:
                return (
                    f"{self.spot_label(spot)} wins on {_labels(zeros)}, where an outside bet "
                    "usually loses. To make it lose, add to its score: and not zero"
                )
        return None

    def _is_outside(self, spot: Spot) -> bool:
        """Whether it wins on more than a quarter of the wheel, and on more than a top line."""
        table = self.pick_policy(*spot).table
        won = table.profit_chance * table.tickets
        return won > max(table.tickets / 4, len(self.spec.wheel.zeros) + 3)


def _labels(pockets: Sequence[Pocket]) -> str:
    return ", ".join(pocket.label for pocket in pockets)
