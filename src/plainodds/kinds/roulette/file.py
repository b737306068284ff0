"""The keys of a roulette game's file, and what they say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field, PlainValidator, StrictBool

from plainodds.core import spec
from plainodds.core.file import GameFile, Modes, distinct
from plainodds.errors import FileError
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.spec import MAX_PICKS, blaming_score
from plainodds.families.one_draw.formula.terms import read_terms
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.families.one_draw.spec import OneDrawSpec, PricedMode, one_draw_fields
from plainodds.kinds.roulette.wheel import ZEROS, Colour, Pocket, Wheel, pocket_values
from plainodds.reading.keys import Listed, Section, Texts, check, shown

MIN_POCKETS, MAX_POCKETS = 3, 52
HIGHEST_PICK = 9999


def _label(value: object, highest: int) -> str:
    text = shown(value).strip("' ")
    if text in ZEROS:
        return text
    if not re.fullmatch(r"\d{1,9}(\.0)?", text) or int(float(text)) > highest:
        raise ValueError(
            f'must be a whole number from 0 to {highest}, "00" or "000", not {shown(value)}.'
        )
    return str(int(float(text)))


Label = Annotated[str, PlainValidator(lambda value: _label(value, 99))]
Labels = Annotated[list[Label], Field(max_length=MAX_POCKETS), Listed, AfterValidator(distinct)]
Picks = Annotated[
    list[Annotated[str, PlainValidator(lambda value: _label(value, HIGHEST_PICK))]],
    Field(min_length=1, max_length=MAX_PICKS),
    Listed,
    AfterValidator(distinct),
]


class WheelSection(Section):
    pockets: Labels = Field(description="pockets = [0, 3, 2, 1, 4]")
    red: Labels = Field(description="red = [1, 3]")
    black: Labels | None = None


class BetSection(PricedMode):
    score: str = Field(description='score = "red"')
    picks: Picks | None = None
    text: Texts | None = None


class RouletteFile(GameFile):
    together: StrictBool = True
    roulette: WheelSection = Field(description="[roulette] and, below it, pockets and red")
    terms: dict[str, str] = Field(default={}, description='[terms] and, below it, low = "red"')
    mode: Modes[BetSection] = Field(description="[[mode]] and, below it, score and pays")


@dataclass(frozen=True, kw_only=True)
class RouletteSpec(OneDrawSpec):
    wheel: Wheel
    formulas: Mapping[int, Formula]
    picks: Mapping[int, tuple[int, ...]]
    """By mode. Empty where there is nothing to pick."""
    pocket_modes: tuple[int, ...]
    """The modes whose picks are all the pockets, since they list none of their own."""
    mode_texts: Mapping[int, spec.Texts]

    def deciding(self) -> list[object]:
        """A colour counts only through the formulas that use it."""
        labels = [pocket.label for pocket in self.wheel.pockets]
        bets = [(self.formulas[m].tree.as_json(), sorted(self.picks[m])) for m in self.modes]
        return ["roulette", labels, bets, *self.deciding_prices()]


def read_spec(origin: spec.Origin, tables: Mapping[str, object]) -> RouletteSpec:
    source = origin.source
    file = check(RouletteFile, tables, source)
    if not file.together:
        raise FileError(source, "together", "a roulette's bets always share a spin. Remove this.")
    wheel = _wheel(file.roulette, source)
    top, bets = max(wheel.by_value), dict(enumerate(file.mode, 1))
    terms = read_terms(
        file.terms, source, 1, HIGHEST_PICK, read_terms(wheel.terms(), source, 1, top)
    )
    formulas = {mode: _formula(bet, mode, terms, source) for mode, bet in bets.items()}
    return RouletteSpec(
        **one_draw_fields(file, file.mode, origin),
        wheel=wheel,
        formulas=formulas,
        picks={m: _picks(bet, m, formulas[m], wheel, source) for m, bet in bets.items()},
        pocket_modes=tuple(m for m, bet in bets.items() if formulas[m].has_pick and not bet.picks),
        mode_texts={mode: bet.text for mode, bet in bets.items() if bet.text},
    )


def _wheel(section: WheelSection, source: str) -> Wheel:
    labels = section.pockets
    if len(labels) < MIN_POCKETS:
        limits = f"a wheel has {MIN_POCKETS} to {MAX_POCKETS} pockets, not {len(labels)}."
        raise FileError(source, "roulette.pockets", f"{limits} List them all, clockwise.")
    others = [label for label in labels if label not in (*section.red, *ZEROS)]
    black = others if section.black is None else section.black
    colours: dict[str, Colour] = {}
    painted: dict[Colour, list[str]] = {"red": section.red, "black": black}
    for colour, listed in painted.items():
        for label in listed:
            if problem := _why_not_painted(label, labels, colours):
                raise FileError(source, f"roulette.{colour}", f"{problem} Remove it.")
            colours[label] = colour
    values = pocket_values(labels)
    return Wheel(tuple(Pocket(values[each], each, colours.get(each, "green")) for each in labels))


def _why_not_painted(label: str, labels: list[str], colours: Mapping[str, Colour]) -> str | None:
    if label not in labels:
        return f"the wheel has no pocket {label}."
    if label in ZEROS:
        return f"{label} is a zero, and so is green."
    return f"{label} is {colours[label]} already." if label in colours else None


def _formula(bet: BetSection, mode: int, terms: Mapping[str, Formula], source: str) -> Formula:
    with blaming_score(source, mode, bet.score):
        return read_formula(bet.score, 1, HIGHEST_PICK, terms)


def _picks(
    bet: BetSection, mode: int, formula: Formula, wheel: Wheel, source: str
) -> tuple[int, ...]:
    if not bet.picks:
        return tuple(wheel.by_value) if formula.has_pick else ()
    key = f"mode[{mode}].picks"
    if not formula.has_pick:
        problem = "the score does not use pick, so all of these would be the same bet."
        raise FileError(source, key, f'{problem} Use it, as in: score = "pocket == pick"')
    picks = []
    for label in bet.picks:
        if label in ZEROS[1:] and label not in wheel.by_label:
            raise FileError(source, key, f"the wheel has no pocket {label}. Remove it.")
        pick = wheel.by_label[label].value if label in ZEROS[1:] else int(label)
        if pick in picks:
            raise FileError(source, key, f"{label} is the pick {pick} again. Give each once.")
        picks.append(pick)
    return tuple(picks)
