"""Boards to show: a position, and the layouts that a rule allows and forbids."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from plainodds.families.steps.field import Cells
from plainodds.kinds.mines.diagram import START
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.mines.spec import Rule

MOST_PATTERNS = 6
MOST_GROUPS = 64
"""Searched for each rule: enough for every place of a shape that is not turned."""


@dataclass(frozen=True)
class Picture:
    """A grid of cells. Each face is a class of the style sheet."""

    columns: int
    faces: tuple[str, ...]

    @property
    def rows(self) -> int:
        return len(self.faces) // self.columns


@dataclass(frozen=True)
class Pattern:
    """One of a rule's groups, with mines in some of its cells."""

    group: Cells
    layout: Cells
    allowed: bool
    picture: Picture

    @property
    def mines(self) -> int:
        return len(self.layout)


def patterns(game: MinesGame, rule: Rule) -> list[Pattern]:
    """A layout for each count of mines; for a large group, the counts where the rule turns.

    A count that the rule allows is left out if no valid board has it, as when another forbids it.
    """
    groups = sorted(rule.groups, key=len, reverse=True)[:MOST_GROUPS]
    counts = range(len(groups[0]) + 1)
    found = {count: (groups[0], groups[0][:count]) for count in counts if count not in rule.allowed}
    for group in groups if rule.shape else groups[:1]:
        found = {count: (group, cells) for count, cells in _layouts(game, group).items()} | found
        if len(found) == len(counts):
            break
    every = [_pattern(game, rule, *found[count]) for count in sorted(found)]
    if len(every) <= MOST_PATTERNS:
        return every
    turns = [
        pattern
        for at, pattern in enumerate(every)
        if len({near.allowed for near in every[max(0, at - 1) : at + 2]}) > 1
    ]
    return (turns or every[:1])[:MOST_PATTERNS]


def contrast(game: MinesGame, rule: Rule) -> list[Pattern]:
    """The rule at a glance: a forbidden pattern and the nearest allowed one, fuller if possible."""
    every = patterns(game, rule)
    broken = [pattern for pattern in every if not pattern.allowed][:1]
    near = broken[0].mines if broken else 0
    allowed = [pattern for pattern in reversed(every) if pattern.allowed]
    return [min(allowed, key=lambda pattern: abs(pattern.mines - near)), *broken]


def board_picture(game: MinesGame, mines: Collection[int], opened: Collection[int]) -> Picture:
    """The whole board, as the end of a round shows it."""
    faces = (
        "mine" if cell in mines else "safe" if cell in opened else "unopened"
        for cell in range(game.spec.cells)
    )
    return Picture(game.spec.columns, tuple(faces))


def _pattern(game: MinesGame, rule: Rule, group: Cells, layout: Cells) -> Pattern:
    """A shape is cut out of the board. Other groups are shown where they lie."""
    width = game.spec.columns
    cells = group if rule.shape else range(game.spec.cells)
    rows, columns = (
        range(min(each), max(each) + 1)
        for each in zip(*(divmod(cell, width) for cell in cells), strict=True)
    )
    faces = dict.fromkeys(group, "safe") | dict.fromkeys(layout, "mine")
    shown = (faces.get(row * width + column, "outside") for row in rows for column in columns)
    picture = Picture(len(columns), tuple(shown))
    return Pattern(group, layout, len(layout) in rule.allowed, picture)


def _layouts(game: MinesGame, group: Cells) -> dict[int, Cells]:
    """For each count of mines that `group` holds on some valid board, its mines on one."""
    diagram = game.diagram
    # ends[layer][node, k] has bit n set if a board can be finished with n mines, k in the group.
    ends = [np.zeros((2, len(group) + 1), np.uint64)]
    ends[0][START, 0] = 1
    for cell, layer in zip(diagram.order[::-1], diagram.layers[::-1], strict=True):
        here, if_mine = ends[0][layer[:, 0]], ends[0][layer[:, 1]] << np.uint64(1)
        if cell in group:
            here[:, 1:] |= if_mine[:, :-1]
        else:
            here |= if_mine
        ends.insert(0, here)

    def walk(total: int, inside: int) -> Cells:
        node, mines = START, []
        for cell, layer, ahead in zip(diagram.order, diagram.layers, ends[1:], strict=True):
            rest = inside - (cell in group)
            mine = total > 0 and rest >= 0 and int(ahead[layer[node, 1], rest]) >> total - 1 & 1
            if mine:
                total, inside = total - 1, rest
                mines.append(cell)
            node = layer[node, int(mine)]
        return tuple(sorted(set(mines) & set(group)))

    modes = {
        inside: [mode for mode in game.modes if int(totals) >> mode & 1]
        for inside, totals in enumerate(ends[0][START])
    }
    return {inside: walk(found[0], inside) for inside, found in modes.items() if found}
