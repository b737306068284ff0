"""Sorting tickets into groups that a formula cannot tell apart, so that one can play for each.

A result is built a value at a time. Two beginnings that agree in all that can still matter go on
as one, so the 279,936 rolls of seven dice are just seven groups for `rises`. Some formulas tell
nearly all tickets apart, so the work is counted, and given up when it would pass an allowance.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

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
_MEMORY_STEPS = 3
_GROWING_STEPS = 2


@dataclass(frozen=True)
class Groups:
    of_ticket: NDArray[np.intp]
    tickets: list[int]
    """One of each group."""

    @cached_property
    def sizes(self) -> list[int]:
        sizes: list[int] = np.bincount(self.of_ticket).tolist()
        return sizes


def group_tickets(
    tree: Node, pick: int | None, length: int, choices: Choices, allowance: int
) -> Groups | None:
    """None if finding the groups and playing one of each takes more steps than the allowance.

    Tickets number the results in the order that `choices` gives them. With None for the pick, the
    groups are finer, and serve for every pick.
    """
    memory = {choices, *(_MEMORY[node.op] for node in tree.walk() if node.op in _MEMORY)}
    beginnings: list[tuple[int, Values]] = [(0, ())]
    of_ticket = np.zeros(1, np.intp)
    for known in range(1, length + 1):
        steps = dict(_facts(tree, pick, known))
        if known < length:
            steps |= dict.fromkeys(memory - steps.keys(), _MEMORY_STEPS)
        facts = list(steps)
        grown_count = len(beginnings) * len(choices(beginnings[0][1]))
        allowance -= grown_count * (_GROWING_STEPS + sum(steps.values()))
        if allowance < 0:
            return None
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
    if len(beginnings) * playing_steps(tree, length) > allowance:
        return None
    return Groups(of_ticket, [ticket for ticket, _ in beginnings])


def playing_steps(tree: Node, length: int) -> int:
    """The work of playing one ticket. A step is about what one part of a formula takes."""
    return 10 + 2 * length + _steps(tree, length)


def _steps(node: Node, length: int) -> int:
    return sum(_steps_of_part(part, length) for part in node.walk_terms_once())


def _steps_of_part(node: Node, length: int) -> int:
    if node.op == "inversions":
        return 2 + length * length // 20
    if node.op in MEASURES:
        return 2 + length // 3
    return 3 if node.args else 1


def _facts(node: Node, pick: int | None, known: int) -> Iterator[tuple[Fact, int]]:
    """All that this part of a formula can tell from the first `known` values, with its steps."""
    counts_one_value = node.op == "count" and _is_settled(node.args[0], pick, 0)
    if counts_one_value or _is_settled(node, pick, known):
        if not _is_settled(node, pick, 0):
            yield partial(_value, node, pick or 0), 2 + _steps(node, known)
        return
    if node.op in MEASURES or node.op == "count":
        yield MEASURES.get(node.op, _unordered), _steps_of_part(node, known)
    args = node.args
    if node.op in ("min", "max"):
        # Of the arguments that are known, only the least or the greatest can still matter.
        settled = tuple(arg for arg in args if _is_settled(arg, pick, known))
        if len(settled) > 1:
            args = (Node(node.op, settled), *(arg for arg in args if arg not in settled))
    for arg in args:
        yield from _facts(arg, pick, known)


def _is_settled(node: Node, pick: int | None, known: int) -> bool:
    for part in node.walk():
        if part.op in MEASURES or part.op == "count":
            return False
        if (part.op == "x" and part.number >= known) or (part.op == "pick" and pick is None):
            return False
    return True


def _value(node: Node, pick: int, values: Values) -> int | None:
    try:
        return evaluate(node, values, pick)
    except ZeroDivisionError:
        return None  # The whole formula never comes to this part on these values.
