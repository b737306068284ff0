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


def _straight(x: Results) -> Column:
    """Each rank is a bit, and the ace has one at both ends. A straight has a bit in a row for
    each card."""
    ranks = reduce(np.bitwise_or, (np.uint16(1) << rank for rank in x))
    aces = np.uint16(1 << 1 | 1 << 14)
    ranks |= aces * (ranks & aces != 0)
    runs: Column = reduce(np.bitwise_and, (ranks >> step for step in range(len(x))))
    return np.not_equal(runs, 0)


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
    "straight": _straight,
}
_UFUNCS: Mapping[str, np.ufunc] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
    "negative": np.negative,
    "and": np.logical_and,
    "or": np.logical_or,
    "abs": np.absolute,
    "min": np.minimum,
    "max": np.maximum,
}
SMALL_SCORES = 2**12
"""Scores below this are tallied without being sorted."""
_SLOW_SIGN_STEPS = 8
_NO_SUITS = np.empty((0, 0), np.uint8)


def _is_among(values: Column, listed: tuple[int, ...]) -> Column:
    """A number that the column's type cannot hold is one that no result has."""
    limits = np.iinfo(values.dtype)
    marks = (values == number for number in listed if limits.min <= number <= limits.max)
    return reduce(np.logical_or, marks, np.zeros(len(values), bool))


def _where(test: Column, chosen: Column, otherwise: Column) -> Column:
    """Many times quicker than `np.where`. If the difference overflows, the sum wraps back."""
    picked: Column = otherwise + test.view(np.int8) * (chosen - otherwise)
    return picked


def _never_zero(divisor: Node, values: Column, reached: Column) -> Column:
    """A 0 on a result that never comes to the division is no fault, and becomes 1."""
    zero = values == 0
    if zero.any() and (faults := reached & zero).any():
        raise ZeroDivisorError(divisor, int(faults.argmax()))
    harmless: Column = values + zero
    return harmless


def _narrowest_type(formula: Formula) -> np.dtype[Any]:
    """The narrowest type that no part can overflow is also the quickest."""
    return np.min_scalar_type(-formula.reach - 1)


def _lasts(node: Node) -> bool:
    """Whether one column serves for every pick.

    A divisor that may be 0 is checked anew, since each pick may come to it on other results.
    """
    return node.is_safe and not node.has_pick


def _parts_for_each_pick(node: Node) -> Iterator[Node]:
    """The parts that every pick comes to: those that do not last, and their arguments."""
    yield node
    if not _lasts(node):
        for arg in node.args:
            yield from _parts_for_each_pick(arg)


def steps_for_each_pick(formula: Formula, length: int) -> int:
    """The work of scoring one result with one more pick. A step is one addition of small numbers.

    Wider numbers take more steps, and so do dividing and choosing.
    """
    parts = (part for part in _parts_for_each_pick(formula.tree) if not _lasts(part))
    return _steps(formula, parts, length)


def steps_for_one_pick(formula: Formula, length: int) -> int:
    """The work of scoring one result from the start."""
    done: set[str] = set()

    def parts(node: Node) -> Iterator[Node]:
        if node.term in done:
            return
        if node.term and node.is_safe:
            done.add(node.term)
        yield node
        for arg in node.args:
            yield from parts(arg)

    return _steps(formula, (part for part in parts(formula.tree) if part.args), length)


def _steps(formula: Formula, parts: Iterable[Node], length: int) -> int:
    width = max(1, _narrowest_type(formula).itemsize // 2)
    readers = {"x", "count", "suit", "suits", *_MEASURES}
    steps = 0
    for part in parts:
        if not any(node.op in readers for node in part.walk()):
            continue
        signs = max(1, len(part.args) - 1, 2 * len(part.listed))
        if part.op == "compare":
            signs *= 2  # Each test is then turned into a number.
        steps += width * (length if part.op == "count" else signs)
        if part.op in ("//", "%", "if", "and", "or"):
            steps += _SLOW_SIGN_STEPS * signs
    return steps


class Scorer:
    """One formula on many results. What does not hang on the pick is worked out once."""

    def __init__(self, formula: Formula, results: Results, suits: Results = _NO_SUITS) -> None:
        self.tree, self.results, self.suits, self.pick = formula.tree, results, suits, 0
        self.dtype = _narrowest_type(formula)
        self.measures = {name: _MEASURES[name](results) for name in formula.ops & set(_MEASURES)}
        if "suits" in formula.ops:
            self.measures["suits"] = _MEASURES["different"](suits)
        # Parts go by their identity, because hashing one would walk all that is inside it.
        self.lasting = {id(part) for part in _parts_for_each_pick(self.tree) if _lasts(part)}
        self.kept: dict[int, Column] = {}
        self.safe_terms = {name for name, term in formula.terms.items() if term.tree.is_safe}
        self.terms: dict[str, Column] = {}

    def scores(self, pick: int = 0) -> Column:
        self.pick = pick
        self.terms.clear()
        everywhere = np.ones(self.results.shape[1], bool)
        return np.broadcast_to(self._value(self.tree, everywhere), everywhere.shape)

    def _value(self, node: Node, reached: Column) -> Column:
        return self._column(node, reached).astype(self.dtype, copy=False)

    def _holds(self, node: Node, reached: Column) -> Column:
        return self._column(node, reached).astype(bool, copy=False)

    def _column(self, node: Node, reached: Column) -> Column:
        """`reached` marks the results on which Python would come to this part.

        A test stays a column of marks, since most tests are never used as numbers.
        """
        if id(node) in self.kept:
            return self.kept[id(node)]
        if node.term in self.terms:
            return self.terms[node.term]
        dtype = bool if node.is_test else self.dtype
        value = np.array(self._untyped(node, reached), dtype, copy=None, ndmin=1)
        if id(node) in self.lasting:
            self.kept[id(node)] = value
        if node.term in self.safe_terms:
            self.terms[node.term] = value
        return value

    def _untyped(self, node: Node, reached: Column) -> Any:
        match node.op:
            case "number":
                return node.number
            case "pick":
                return self.pick
            case "x":
                return self.results[node.number]
            case "suit":
                return self.suits[node.number]
            case "if":
                test = self._holds(node.args[0], reached)
                chosen = self._value(node.args[1], reached & test)
                return _where(test, chosen, self._value(node.args[2], reached & ~test))
            case "not":
                return ~self._holds(node.args[0], reached)
            case "and" | "or" if node.is_test and node.is_safe:
                return reduce(_UFUNCS[node.op], (self._holds(arg, reached) for arg in node.args))
            case "and" | "or":
                return self._either(node, reached)
            case "compare":
                return self._compare(node, reached)
            case "in" | "not in":
                is_among = _is_among(self._value(node.args[0], reached), node.listed)
                return is_among if node.op == "in" else ~is_among
            case name if name in self.measures:
                return self.measures[name]
        values = (self._value(arg, reached) for arg in node.args)
        if node.op in ("min", "max"):
            # NumPy is slow to hold a column against one number. Only two columns are held at once.
            columns = (
                np.full(len(reached), each[0]) if len(each) == 1 else each for each in values
            )
            return reduce(_UFUNCS[node.op], columns)
        first, *rest = values
        if node.op == "count":
            return _tally(self.results == first)
        if node.op in ("//", "%"):
            divisor = rest[0] if node.is_safe else _never_zero(node.args[1], rest[0], reached)
            quotient = first // divisor
            # NumPy divides by one number many times quicker than it takes the remainder.
            return quotient if node.op == "//" else first - quotient * divisor
        return reduce(_UFUNCS[node.op], rest, first) if rest else _UFUNCS[node.op](first)

    def _either(self, node: Node, reached: Column) -> Column:
        value = self._value(node.args[0], reached)
        for arg in node.args[1:]:
            goes_on = value != 0 if node.op == "and" else value == 0
            value = _where(goes_on, self._value(arg, reached & goes_on), value)
        return value

    def _compare(self, node: Node, reached: Column) -> Column:
        left, right = (self._value(arg, reached) for arg in node.args[:2])
        holds: Column = _UFUNCS[node.signs[0]](left, right)
        for sign, arg in zip(node.signs[1:], node.args[2:], strict=True):
            left, right = right, self._value(arg, reached & holds)
            holds = holds & _UFUNCS[sign](left, right)
        return holds


def ways_by_score(scores: Column, weights: Column | None = None) -> dict[int, int]:
    """The scores are 0 or more. Weights are summed as floats, which is exact below 2^53."""
    if scores.max() < max(len(scores), SMALL_SCORES):
        ways = np.bincount(scores, weights)
        return {score: int(ways[score]) for score in np.flatnonzero(ways).tolist()}
    found = np.unique(scores)
    ways = np.bincount(found.searchsorted(scores), weights)
    return dict(zip(found.tolist(), map(int, ways), strict=True))
