"""The valid boards of a rule, as a layered decision diagram.

Layer i decides cell `order[i]`. Its row `[safe, mine]` for a node holds the two nodes of the next
layer that those choices lead to. In every layer node 0 is a dead end. A board is valid if it leads
from node 1 of the first layer to node 1 after the last. The total of mines is not part of a node,
so one diagram serves every mode.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from plainodds.families.steps.field import Cells
from plainodds.kinds.mines.order import cell_orders

Layer = NDArray[np.intp]
Groups = Mapping[Cells, frozenset[int]]

DEAD, START = 0, 1
MAX_NODES = 200_000
# Before equal nodes are merged. These two bound the time and the memory of a refusal.
MAX_DRAFT_NODES = 1_000_000
MAX_DRAFT_BYTES = 64_000_000


@dataclass(frozen=True, eq=False)
class Diagram:
    order: Cells
    layers: tuple[Layer, ...]

    @property
    def nodes(self) -> int:
        return sum(len(layer) - 1 for layer in self.layers)


def build_diagram(rows: int, columns: int, groups: Groups) -> Diagram | None:
    """The diagram of the boards that `groups` allow, or None if it is past the limits."""
    binding = {group: allowed for group, allowed in groups.items() if len(allowed) <= len(group)}
    for order in cell_orders(rows, columns, binding):
        if draft := _draft(order, binding):
            diagram = Diagram(order, _merge(draft))
            if diagram.nodes <= MAX_NODES:
                return diagram
    return None


def _draft(order: Cells, groups: Groups) -> list[Layer] | None:
    """Walk forwards. A node is a row with the state of each group that is still open."""
    visited = dict.fromkeys(groups, 0)
    open_groups: list[Cells] = []
    states = np.ones((1, 0), np.uint8)
    layers: list[Layer] = []
    nodes = size = 0
    for cell in order:
        touched = [group for group in groups if cell in group]
        open_groups += [group for group in touched if not visited[group]]
        nodes += len(states)
        size += len(states) * len(open_groups)
        if nodes > MAX_DRAFT_NODES or size > MAX_DRAFT_BYTES:
            return None

        after = np.full((len(states), 2, len(open_groups)), START, np.uint8)
        after[:, :, : states.shape[1]] = states[:, None]
        for group in touched:
            column = open_groups.index(group)
            steps = _steps(groups[group], len(group), visited[group])
            after[:, :, column] = steps[after[:, 0, column]]
            visited[group] += 1
        alive = after.all(axis=2)
        stays_open = [visited[group] < len(group) for group in open_groups]
        open_groups = [group for group in open_groups if visited[group] < len(group)]

        layer = np.zeros((len(states) + 1, 2), np.intp)
        states, numbers = _distinct_rows(after[alive].compress(stays_open, axis=1))
        layer[START:][alive] = numbers + START
        layers.append(layer)
    return layers


@cache
def _steps(allowed: frozenset[int], size: int, visited: int) -> NDArray[np.uint8]:
    """How a safe cell and a mine change a group's state: the further counts that it allows."""

    def states(visited: int) -> list[frozenset[int]]:
        further = (
            frozenset(count - mines for count in allowed if 0 <= count - mines <= size - visited)
            for mines in range(visited + 1)
        )
        return [frozenset(), *dict.fromkeys(state for state in further if state)]

    following, room = states(visited + 1), frozenset(range(size - visited))
    steps = [
        [following.index(room & {count - mine for count in state}) for mine in (0, 1)]
        for state in states(visited)
    ]
    # A group that allows no count at all is dead from its start.
    return np.array(steps if allowed else steps * 2, np.uint8)


def _distinct_rows(rows: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], NDArray[np.intp]]:
    """The different rows, and which of them each row is."""
    if not rows.size:
        return rows[:1], np.zeros(len(rows), np.intp)
    keys = np.ascontiguousarray(rows).view(f"V{rows.shape[1]}").ravel()
    _, firsts, numbers = np.unique(keys, return_index=True, return_inverse=True)
    return rows[firsts], numbers


def _merge(draft: list[Layer]) -> tuple[Layer, ...]:
    """Walk backwards, making one node of those with the same future. Dead ends become node 0."""
    numbers = np.array([DEAD, START])
    layers = []
    for layer in reversed(draft):
        children, width = numbers[layer], len(numbers)
        pairs, numbers = np.unique(children[:, 0] * width + children[:, 1], return_inverse=True)
        # Node 1 exists even when no board is valid, so that a walk can always begin.
        pairs = pairs if len(pairs) > START else np.zeros(2, np.intp)
        layers.append(np.column_stack(np.divmod(pairs, width)))
    return tuple(reversed(layers))
