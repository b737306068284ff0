"""The order in which the diagram visits cells. A good one keeps few groups open at a time."""

from collections.abc import Collection
from itertools import pairwise
from math import log2

from plainodds.families.steps.field import Cells


def cell_orders(rows: int, columns: int, groups: Collection[Cells]) -> list[Cells]:
    """The orders worth trying, the most promising first."""
    by_row = tuple(range(rows * columns))
    by_column = tuple(sorted(by_row, key=lambda cell: cell % columns))
    orders = [by_row, by_column, _greedy(by_row, groups)]
    return sorted(dict.fromkeys(orders), key=lambda order: _size_bound(order, groups))


def _greedy(cells: Cells, groups: Collection[Cells]) -> Cells:
    """Take next the cell that leaves the fewest groups open, or else helps the most open ones."""
    unvisited = {group: len(group) for group in groups}
    groups_of = {cell: [group for group in groups if cell in group] for cell in cells}

    def cost(cell: int) -> tuple[int, int, int]:
        opens = sum(unvisited[group] == len(group) for group in groups_of[cell])
        closes = sum(unvisited[group] == 1 for group in groups_of[cell])
        return opens - closes, opens - len(groups_of[cell]), cell

    costs = {cell: cost(cell) for cell in cells}
    order = []
    while costs:
        cell = min(costs.values())[-1]
        del costs[cell]
        order.append(cell)
        for group in groups_of[cell]:
            unvisited[group] -= 1
        for other in costs.keys() & {other for group in groups_of[cell] for other in group}:
            costs[other] = cost(other)
    return tuple(order)


def _size_bound(order: Cells, groups: Collection[Cells]) -> float:
    """A layer has at most one node for each pattern of the visited cells that still matter,
    and at most one for each set of running counts in the open groups."""
    place = {cell: index for index, cell in enumerate(order)}
    matters_until = list(range(len(order)))
    count_bits = [0.0] * len(order)
    for group in groups:
        places = sorted(place[cell] for cell in group)
        for visited, (here, following) in enumerate(pairwise(places), 1):
            matters_until[here] = max(matters_until[here], places[-1])
            for layer in range(here, following):
                count_bits[layer] += log2(visited + 1)
    return sum(
        2.0 ** min(bits, sum(until > layer for until in matters_until[: layer + 1]))
        for layer, bits in enumerate(count_bits)
    )
