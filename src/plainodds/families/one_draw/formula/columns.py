"""A formula run on every result at once. It shares no arithmetic with `plain`, which checks it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plainodds.families.one_draw.formula.tree import Formula, Node

Column = NDArray[Any]
"""One number for each result."""
Results = NDArray[Any]
"""One column for each place: all the first values, then all the second, and so on."""


class ZeroDivisorError(ArithmeticError):
    def __init__(self, divisor: Node, result: int) -> None:
        super().__init__(divisor, result)
        self.divisor, self.result = divisor, result


def _tally(marks: Iterable[Column]) -> Column:
    """How many of the marks each result has. With at most 20 places, 190 pairs fit a byte."""
    return reduce(np.add, (mark.view(np.uint8) for mark in marks), np.zeros(1, np.uint8))


def _equals_so_far(x: Results) -> Iterator[Column]:
    """For each place, how many values up to it equal its own."""
    return (_tally(x[: place + 1] == x[place]) for place in range(len(x)))


def _longest_run(x: Results) -> Column:
    run = longest = np.ones(1, np.uint8)
    for same in x[1:] == x[:-1]:
        run = run * same + 1
        longest = np.maximum(longest, run)
    return longest


_MEASURES: Mapping[str, Callable[[Results], Column]] = {
    "total": lambda x: x.sum(0, dtype=np.int32),
    "highest": lambda x: x.max(0),
    "lowest": lambda x: x.min(0),
    "alike": lambda x: reduce(np.maximum, _equals_so_far(x)),
    "different": lambda x: _tally(equals == 1 for equals in _equals_so_far(x)),
    "runs": lambda x: _tally(x[1:] != x[:-1]) + 1,
    "longest_run": _longest_run,
    "rises": lambda x: _tally(x[1:] > x[:-1]),
    "inversions": lambda x: _tally(later < sooner for sooner, later in combinations(x, 2)),
    "in_place": lambda x: _tally(x[place] == place + 1 for place in range(len(x))),
}
_UFUNCS: Mapping[str, np.ufunc] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "//": np.floor_divide,
    "%": np.remainder,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
    "negative": np.negative,
    "not": np.logical_not,
    "abs": np.absolute,
    "min": np.minimum,
    "max": np.maximum,
}


class Columns:
    """One formula on all results. What does not hang on the pick is measured once."""

    def __init__(self, formula: Formula, results: Results) -> None:
        self.tree, self.results, self.pick = formula.tree, results, 0
        # The narrowest type that no part can overflow is also the quickest.
        self.dtype = np.min_scalar_type(-formula.reach - 1)
        self.measures = {name: _MEASURES[name](results) for name in formula.ops & set(_MEASURES)}

    def scores(self, pick: int = 0) -> Column:
        self.pick = pick
        return np.broadcast_to(self._value(self.tree, np.ones(1, bool)), self.results.shape[1:])

    def _value(self, node: Node, reached: Column) -> Column:
        """`reached` marks the results on which Python would come to this part."""
        return np.atleast_1d(self._untyped(node, reached)).astype(self.dtype, copy=False)

    def _untyped(self, node: Node, reached: Column) -> Any:
        match node.op:
            case "number":
                return node.number
            case "pick":
                return self.pick
            case "x":
                return self.results[node.number]
            case "if":
                test = self._value(node.args[0], reached) != 0
                chosen = self._value(node.args[1], reached & test)
                return np.where(test, chosen, self._value(node.args[2], reached & ~test))
            case "and" | "or":
                return self._either(node, reached)
            case "compare":
                return self._compare(node, reached)
            case name if name in self.measures:
                return self.measures[name]
        first, *rest = (self._value(arg, reached) for arg in node.args)
        if node.op == "count":
            return _tally(self.results == first)
        if node.op in ("//", "%"):
            if (faults := reached & (zero := rest[0] == 0)).any():
                raise ZeroDivisorError(node.args[1], int(faults.argmax()))
            rest = [rest[0] + zero]
        return reduce(_UFUNCS[node.op], rest, first) if rest else _UFUNCS[node.op](first)

    def _either(self, node: Node, reached: Column) -> Column:
        value = self._value(node.args[0], reached)
        for arg in node.args[1:]:
            goes_on = value != 0 if node.op == "and" else value == 0
            value = np.where(goes_on, self._value(arg, reached & goes_on), value)
        return value

    def _compare(self, node: Node, reached: Column) -> Column:
        left, holds = self._value(node.args[0], reached), np.ones(1, bool)
        for sign, arg in zip(node.signs, node.args[1:], strict=True):
            right = self._value(arg, reached & holds)
            left, holds = right, holds & _UFUNCS[sign](left, right)
        return holds


def ways_by_score(scores: Column) -> dict[int, int]:
    """The scores are 0 or more."""
    if scores.max() < len(scores):
        return {score: n for score, n in enumerate(np.bincount(scores).tolist()) if n}
    found, ways = np.unique(scores, return_counts=True)
    return dict(zip(found.tolist(), ways.tolist(), strict=True))
