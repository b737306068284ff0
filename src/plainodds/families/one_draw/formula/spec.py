"""The keys that a game with formulas has in its file, and what they say."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from pydantic import Field, StrictBool, model_validator

from plainodds.core import spec
from plainodds.core.file import GameFile, Modes
from plainodds.errors import FileError
from plainodds.families.one_draw.formula.plain import Values, evaluate
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.terms import read_terms
from plainodds.families.one_draw.formula.tree import Formula, FormulaError, Node
from plainodds.families.one_draw.spec import OneDrawSpec, Price, PricedMode, one_draw_fields
from plainodds.reading.keys import Texts

MAX_RESULTS = 2**20
MAX_PICKS = 100


class FormulaMode(PricedMode):
    score: str = Field(description='score = "highest"')
    text: Texts | None = None
    each_pick: StrictBool = False

    @model_validator(mode="after")
    def _each_pick_has_a_power(self) -> Self:
        if self.each_pick and not self.power:
            cure = "Give power = 1 in place of pays." if self.pays else "Add power = 1."
            raise ValueError(f"each_pick works out the prizes of each pick from a power. {cure}")
        return self

    def price(self) -> Price:
        return replace(super().price(), each_pick=self.each_pick)


class FormulaFile(GameFile):
    terms: dict[str, str] = Field(default={}, description='[terms] and, below it, hand = "total"')
    mode: Modes[FormulaMode] = Field(description="[[mode]] and, below it, score and pays")

    def fields(
        self, origin: spec.Origin, length: int, top: int, numbers: Values = (), suits: Values = ()
    ) -> dict[str, Any]:
        """The fields of a `FormulaSpec`, which says what the arguments are."""
        formulas, modes = {}, dict(enumerate(self.mode, 1))
        reach, has_suits = max(map(abs, numbers), default=top), bool(suits)
        terms = read_terms(self.terms, origin.source, length, reach, has_suits=has_suits)
        for number, mode in modes.items():
            with blaming_score(origin.source, number, mode.score):
                formula = read_formula(mode.score, length, reach, terms, has_suits=has_suits)
            if mistake := _mistake_of_picks(formula, _different(numbers, top)):
                raise refusal(origin.source, number, formula, mistake)
            if mode.each_pick and not formula.has_pick:
                problem = "the score does not use pick, so there is nothing to pick. Remove this."
                raise FileError(origin.source, f"mode[{number}].each_pick", problem)
            formulas[number] = formula
        return {
            **one_draw_fields(self, self.mode, origin),
            "length": length,
            "top": top,
            "numbers": numbers,
            "suits": suits,
            "formulas": formulas,
            "mode_texts": {number: mode.text for number, mode in modes.items() if mode.text},
        }


@dataclass(frozen=True, kw_only=True)
class FormulaSpec(OneDrawSpec):
    length: int
    """The faces in a result."""
    top: int
    """Each face is from 1 to this."""
    numbers: Values = ()
    """What each face counts as in a formula. Empty where the faces count as 1, 2, 3 and so on."""
    suits: Values = ()
    """The suit of each face, where the faces are playing cards."""
    formulas: Mapping[int, Formula]
    mode_texts: Mapping[int, spec.Texts]
    """The author's own words for a mode's formula."""

    @cached_property
    def pickable(self) -> Sequence[int]:
        """A player picks a number, which several faces may have."""
        return _different(self.numbers, self.top)

    def numbers_of(self, faces: Values) -> Values:
        return tuple(self.numbers[face - 1] for face in faces) if self.numbers else faces

    def suits_of(self, faces: Values) -> Values:
        return tuple(self.suits[face - 1] for face in faces) if self.suits else ()

    def value(self, tree: Node, result: Values, pick: int = 0) -> int:
        return evaluate(tree, self.numbers_of(result), pick, self.suits_of(result))

    def deciding_modes(self) -> list[object]:
        """For `deciding`. A formula counts by its tree, so its spacing does not."""
        trees = [formula.tree.as_json() for formula in self.formulas.values()]
        # The numbers count only where they are given, so that other games keep their hashes.
        return [self.length, self.numbers or self.top, trees, *self.deciding_prices()]


@contextmanager
def blaming_score(source: str, mode: int, text: str) -> Iterator[None]:
    """Turns a mistake in reading a mode's formula into an error that names its key."""
    try:
        yield
    except FormulaError as error:
        raise FileError(source, f"mode[{mode}].score", error.within(text)) from None


def refusal(source: str, mode: int, formula: Formula, error: FormulaError) -> FileError:
    """Names the key whose text holds the mistake: the mode's score, or one of its terms."""
    if term := formula.term_holding(error.span):
        return FileError(source, f"terms.{term}", error.within(formula.terms[term].text))
    return FileError(source, f"mode[{mode}].score", error.within(formula.text))


def _different(numbers: Values, top: int) -> Sequence[int]:
    return sorted(set(numbers)) or range(1, top + 1)


def _mistake_of_picks(formula: Formula, pickable: Sequence[int]) -> FormulaError | None:
    span = next((node.span for node in formula.tree.walk() if node.op == "pick"), None)
    if span and (count := len(pickable)) > MAX_PICKS:
        problem = f"a player can pick from at most {MAX_PICKS} values, and here are {count:,}."
        return FormulaError(f"{problem} Use fewer, or a fixed number.", span)
    if span and pickable[0] < 0:
        problem = f"a pick cannot be negative, and a face counts as {pickable[0]}."
        return FormulaError(f"{problem} Add {-pickable[0]} to every value.", span)
    return None
