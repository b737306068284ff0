"""The keys that a game with formulas has in its file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from plainodds.core import spec
from plainodds.core.file import GameFile, Modes
from plainodds.errors import FileError
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.terms import read_terms
from plainodds.families.one_draw.formula.tree import Formula, FormulaError
from plainodds.families.one_draw.spec import OneDrawSpec, PricedMode, one_draw_fields
from plainodds.reading.keys import Texts

MAX_RESULTS = 2**20
MAX_PICKS = 100


class FormulaMode(PricedMode):
    score: str = Field(description='score = "highest"')
    text: Texts | None = None


class FormulaFile(GameFile):
    terms: dict[str, str] = Field(default={}, description='[terms] and, below it, hand = "total"')
    mode: Modes[FormulaMode] = Field(description="[[mode]] and, below it, score and pays")

    def fields(self, origin: spec.Origin, length: int, top: int) -> dict[str, Any]:
        """Those of a `FormulaSpec`."""
        formulas, modes = {}, dict(enumerate(self.mode, 1))
        terms = read_terms(self.terms, origin.source, length, top)
        for number, mode in modes.items():
            try:
                formulas[number] = read_formula(mode.score, length, top, terms)
            except FormulaError as error:
                key = f"mode[{number}].score"
                raise FileError(origin.source, key, error.within(mode.score)) from None
            if error_of_picks := _too_many_picks(formulas[number], top):
                raise refusal(origin.source, number, formulas[number], error_of_picks)
        return {
            **one_draw_fields(self, self.mode, origin),
            "length": length,
            "top": top,
            "formulas": formulas,
            "mode_texts": {number: mode.text for number, mode in modes.items() if mode.text},
        }


@dataclass(frozen=True, kw_only=True)
class FormulaSpec(OneDrawSpec):
    length: int
    """The values in a result."""
    top: int
    """Each value is from 1 to this."""
    formulas: Mapping[int, Formula]
    mode_texts: Mapping[int, spec.Texts]
    """The author's own words for a mode's formula."""

    def deciding_modes(self) -> list[object]:
        """For `deciding`. A formula counts by its tree, so its spacing does not."""
        trees = [formula.tree.as_json() for formula in self.formulas.values()]
        return [self.length, self.top, trees, *self.deciding_prices()]


def refusal(source: str, mode: int, formula: Formula, error: FormulaError) -> FileError:
    """Names the key whose text holds the mistake: the mode's score, or one of its terms."""
    if term := formula.term_holding(error.span):
        return FileError(source, f"terms.{term}", error.within(formula.terms[term].text))
    return FileError(source, f"mode[{mode}].score", error.within(formula.text))


def _too_many_picks(formula: Formula, top: int) -> FormulaError | None:
    for node in formula.tree.walk():
        if node.op == "pick" and top > MAX_PICKS:
            problem = f"a player can pick from at most {MAX_PICKS} values, and here are {top:,}."
            return FormulaError(f"{problem} Use fewer, or a fixed number.", node.span)
    return None
