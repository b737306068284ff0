"""How a result explains its score: which values stand out, and which parts are read aloud."""

from dataclasses import dataclass
from random import Random

from plainodds.families.one_draw.formula.game import FormulaGame
from plainodds.families.one_draw.formula.plain import MEASURES
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.spec import FormulaSpec
from plainodds.families.one_draw.formula.tree import Node
from plainodds.families.one_draw.game import Drawn

AnyFormulaGame = FormulaGame[FormulaSpec]

MOST_READINGS = 3
TRIES = 100
_MARKS = {
    "highest": "{value} == highest",
    "lowest": "{value} == lowest",
    "alike": "count({value}) == alike > 1",
    "rises": "{before} < {value}",
    "in_place": "{value} == {place}",
}
"""For a measure that counts values, the test that each of them meets."""


@dataclass(frozen=True)
class Shown(Drawn):
    marked: tuple[bool, ...]


def readings(tree: Node) -> list[Node]:
    """The parts that look at the result. None if they are too many for a line, or not plain."""
    looks = ("x", "count", "suit", "suits", "straight", *MEASURES)
    parts = list(dict.fromkeys(node for node in tree.walk() if node.op in looks))
    is_plain = not any(arg.args for part in parts for arg in part.args)
    return parts if is_plain and len(parts) <= MOST_READINGS else []


def terms_read(tree: Node) -> dict[str, Node]:
    """For a formula with no `readings`: the terms that it names itself, if they are few numbers."""
    terms = {part.term: part for part in tree.outermost_terms() if not part.is_test}
    return terms if len(terms) <= MOST_READINGS and not readings(tree) else {}


def marks(spec: FormulaSpec, mode: int) -> list[Node]:
    """A test for each place, where the formula looks at the result in just one way."""
    parts = readings(spec.formulas[mode].tree)
    values = [Node("x", number=at) for at in range(spec.length)]
    match parts:
        case [Node("count", [counted])]:
            return [Node("compare", (value, counted), signs=("==",)) for value in values]
        case [Node("inversions")]:
            return [_has_lower_after(value, values[at + 1 :]) for at, value in enumerate(values)]
        case [Node(measure)] if measure in _MARKS:
            tests = (
                _MARKS[measure].format(
                    value=f"x[{at}]", before=f"x[{max(at - 1, 0)}]", place=at + 1
                )
                for at in range(spec.length)
            )
            return [read_formula(test, spec.length, spec.top).tree for test in tests]
    if parts and set(parts) < set(values):
        return [Node("number", number=int(value in parts)) for value in values]
    return []


def _has_lower_after(value: Node, later: list[Node]) -> Node:
    lowest = Node("min", (value, *later))
    return Node("compare", (value, lowest), signs=(">",)) if later else Node("number")


def shown(spec: FormulaSpec, mode: int, drawn: Drawn) -> Shown:
    """Nothing stands out in a result that scores nothing."""
    tests = marks(spec, mode) if drawn.score else []
    marked = tuple(bool(spec.value(test, drawn.result, *drawn.pick)) for test in tests)
    return Shown(**vars(drawn), marked=marked or (False,) * spec.length)


def example(game: AnyFormulaGame, mode: int) -> Shown:
    """A result that beats the stake, if one turns up soon."""
    rng = Random(mode)
    for _ in range(TRIES):
        if (drawn := game.play(mode, rng)).multiplier > 1:
            break
    return shown(game.spec, mode, drawn)
