"""Sorting tickets into groups that a formula cannot tell apart, so that one can play for each.

A result is built a value at a time. Two beginnings that agree in all that can still matter go on
as one, so the 279,936 rolls of seven dice are just seven groups for `rises`.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from plainodds.families.one_draw.formula.plain import MEASURES, Values, evaluate, run_lengths
from plainodds.families.one_draw.formula.tree import Node

Choices = Callable[[Values], Sequence[int]]
Fact = Callable[[Values], Hashable]


def _unordered(values: Values) -> Values:
    return tuple(sorted(values))


def _last(values: Values) -> int:
    return values[-1]


_MEMORY: dict[str, Fact] = {
    "alike": _unordered,
    "different": frozenset,
    "inversions": _unordered,
    "rises": _last,
    "runs": _last,
    "longest_run": lambda values: (values[-1], run_lengths(values)[-1]),
}
"""What a measure must know of a beginning, besides its own value so far, in order to go on."""


@dataclass(frozen=True)
class Groups:
    of_ticket: NDArray[np.intp]
    tickets: list[int]
    """One of each group."""


def group_tickets(tree: Node, pick: int, length: int, choices: Choices) -> Groups:
    """Tickets number the results in the order that `choices` gives them."""
    memory = {choices, *(_MEMORY[node.op] for node in tree.walk() if node.op in _MEMORY)}
    beginnings: list[tuple[int, Values]] = [(0, ())]
    of_ticket = np.zeros(1, np.intp)
    for known in range(1, length + 1):
        facts = {*_facts(tree, pick, known), *(memory if known < length else ())}
        groups: dict[Hashable, int] = {}
        kept: list[tuple[int, Values]] = []
        leads_to = []
        for ticket, beginning in beginnings:
            following = choices(beginning)
            for number, value in enumerate(following, ticket * len(following)):
                grown = (*beginning, value)
                leads_to.append(groups.setdefault(tuple([f(grown) for f in facts]), len(groups)))
                if len(groups) > len(kept):
                    kept.append((number, grown))
        of_ticket = np.reshape(leads_to, (len(beginnings), -1)).take(of_ticket, 0).ravel()
        beginnings = kept
    return Groups(of_ticket, [ticket for ticket, _ in beginnings])


def _facts(node: Node, pick: int, known: int) -> Iterator[Fact]:
    """All that this part of a formula can tell from the first `known` values."""
    if _is_settled(node, known) or (node.op == "count" and _is_settled(node.args[0], 0)):
        if not _is_settled(node, 0):
            yield partial(_value, node, pick)
        return
    if node.op in MEASURES or node.op == "count":
        yield MEASURES.get(node.op, _unordered)
    for arg in node.args:
        yield from _facts(arg, pick, known)


def _is_settled(node: Node, known: int) -> bool:
    return not any(
        part.op in MEASURES or part.op == "count" or (part.op == "x" and part.number >= known)
        for part in node.walk()
    )


def _value(node: Node, pick: int, values: Values) -> int | None:
    try:
        return evaluate(node, values, pick)
    except ZeroDivisionError:
        return None  # The whole formula never comes to this part on these values.
