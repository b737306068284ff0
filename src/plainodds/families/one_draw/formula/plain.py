"""What a formula means: its value on one result, in Python's own arithmetic. This is what pays."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise, starmap

from plainodds.families.one_draw.formula.tree import Node

Values = tuple[int, ...]


def run_lengths(values: Values) -> list[int]:
    return [len(list(run)) for _, run in groupby(values)]


def _is_straight(ranks: Values) -> bool:
    """The ace is 1 or 14 in the ranks, and may stand at either end of a run."""
    ace_low = sorted(1 if rank == 14 else rank for rank in ranks)
    ace_high = sorted(14 if rank == 1 else rank for rank in ranks)
    return any(all(b == a + 1 for a, b in pairwise(row)) for row in (ace_low, ace_high))


MEASURES: Mapping[str, Callable[[Values], int]] = {
    "total": sum,
    "highest": max,
    "lowest": min,
    "alike": lambda values: max(map(values.count, values)),
    "different": lambda values: len(set(values)),
    "runs": lambda values: len(run_lengths(values)),
    "longest_run": lambda values: max(run_lengths(values)),
    "rises": lambda values: sum(starmap(operator.lt, pairwise(values))),
    "inversions": lambda values: sum(starmap(operator.gt, combinations(values, 2))),
    "in_place": lambda values: sum(value == place for place, value in enumerate(values, 1)),
}
_OPERATIONS: Mapping[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "negative": operator.neg,
    "not": operator.not_,
    "abs": abs,
    "min": min,
    "max": max,
}


def evaluate(tree: Node, values: Values, pick: int = 0, suits: Values = ()) -> int:
    return int(_Working(values, pick, suits, terms={}).value(tree))


# Two inner functions that call each other would leave a cycle for the collector on every call.
@dataclass(slots=True)
class _Working:
    """One result, and the terms that have been worked out on it."""

    values: Values
    pick: int
    suits: Values
    terms: dict[str, int]

    def value(self, node: Node) -> int:
        if not node.term:
            return self._worked_out(node)
        if node.term not in self.terms:
            self.terms[node.term] = self._worked_out(node)
        return self.terms[node.term]

    def _worked_out(self, node: Node) -> int:
        values, value = self.values, self.value
        match node.op:
            case "number":
                return node.number
            case "pick":
                return self.pick
            case "x":
                return values[node.number]
            case "suit":
                return self.suits[node.number]
            case "suits":
                return len(set(self.suits))
            case "straight":
                return _is_straight(values)
            case "count":
                return values.count(value(node.args[0]))
            case "if":
                return value(node.args[1 if value(node.args[0]) else 2])
            case "and" | "or":
                for arg in node.args:
                    if bool(last := value(arg)) == (node.op == "or"):
                        break
                return last
            case "compare":
                pairs = zip(node.signs, pairwise(map(value, node.args)), strict=True)
                return all(_OPERATIONS[sign](*pair) for sign, pair in pairs)
            case "in" | "not in":
                return (value(node.args[0]) in node.listed) == (node.op == "in")
            case name if name in MEASURES:
                return MEASURES[name](values)
        return _OPERATIONS[node.op](*map(value, node.args))
