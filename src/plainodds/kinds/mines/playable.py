"""Refusing a Mines game that cannot be played."""

from collections.abc import Mapping

from plainodds.display import decimal, ranges
from plainodds.errors import FileError
from plainodds.families.steps.field import Cells
from plainodds.kinds.mines.boards import boards_by_mine_count
from plainodds.kinds.mines.diagram import MAX_NODES, Diagram, build_diagram
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.position import Position
from plainodds.kinds.mines.spec import MinesSpec


def diagram_of(spec: MinesSpec) -> Diagram:
    diagram = build_diagram(spec.rows, spec.columns, spec.groups)
    if diagram is None:
        raise FileError(
            spec.source,
            "rule",
            f"these rules tie too many cells together: their diagram is past the limit of "
            f"{MAX_NODES:,} nodes. Use a smaller board, fewer or smaller groups, or groups of "
            "cells that lie close together.",
        )
    return diagram


def checked_paths(spec: MinesSpec, diagram: Diagram) -> tuple[Cells, ...]:
    """The file's paths, or else default ones. Each opens a cell in every mode."""
    counts = boards_by_mine_count(diagram)
    _check_modes(spec, counts)
    fields = (Minefield.of(spec, diagram, mode, counts[mode]) for mode in spec.modes)
    first_moves = {field.mode: _first_moves(spec, field.position_after(())) for field in fields}
    if not spec.paths:
        return _default_paths(spec, first_moves)
    for number, path in enumerate(spec.paths, 1):
        for mode, moves in first_moves.items():
            if not set(path) & set(moves):
                problem = f"with {mode} mines, every cell of this path is closed."
                cure = f"Add one of these: {ranges(moves)}."
                raise FileError(spec.source, f"paths[{number}]", f"{problem} {cure}")
    return spec.paths


def _check_modes(spec: MinesSpec, counts: list[int]) -> None:
    possible = [mines for mines, count in enumerate(counts) if count and mines]
    others = f"These counts have one: {ranges(possible)}."
    if not possible:
        problem = "no board with a mine obeys all the rules. Allow more counts, or remove a rule."
        raise FileError(spec.source, "rule", problem)
    for mode in spec.modes:
        if mode == 0:
            raise FileError(spec.source, "board.mines", f"a board needs a mine. {others}")
        if mode not in possible:
            problem = f"no valid board has {mode} mines. {others}"
            raise FileError(spec.source, "board.mines", problem)


def _first_moves(spec: MinesSpec, start: Position) -> Cells:
    if start.available:
        return start.available
    problem = f"with {start.mode} mines no first move is possible"
    offered = [odds.multiplier for odds in start.cells if odds.multiplier is not None]
    if not offered:
        cause = "every cell is a mine. Use fewer mines."
        raise FileError(spec.source, "board.mines", f"{problem}: {cause}")
    cause = f"the safest cell pays {decimal(min(offered))}, which is above the cap. Raise the cap."
    raise FileError(spec.source, "payout.cap", f"{problem}: {cause}")


def _default_paths(spec: MinesSpec, first_moves: Mapping[int, Cells]) -> tuple[Cells, ...]:
    """One cell, a run of three, the corners, the diagonal and the whole board."""
    size, columns = spec.cells, spec.columns
    wishes = [
        [0],
        range(min(3, size)),
        [0, columns - 1, size - columns, size - 1],
        [step * (columns + 1) for step in range(min(spec.rows, columns))],
        range(size),
    ]
    paths = []
    for wish in wishes:
        path = dict.fromkeys(wish)
        # A policy has to open something in every mode.
        for moves in first_moves.values():
            if path.keys().isdisjoint(moves):
                path[moves[0]] = None
        paths.append(tuple(path))
    return tuple(dict.fromkeys(paths))
