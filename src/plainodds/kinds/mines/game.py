"""A Mines game: what a position pays, which cells are closed, and a round."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Literal

from plainodds.core.game import BaseGame
from plainodds.core.spec import Cells, MinesSpec
from plainodds.display import cell_list, decimal
from plainodds.errors import InputError, MoveError
from plainodds.kinds.mines.boards import Board, Boards, boards_by_mine_count
from plainodds.kinds.mines.diagram import Diagram

CellState = Literal["available", "safe", "certain-mine", "over-cap"]


@dataclass(frozen=True)
class CellOdds:
    cell: int
    state: CellState
    safe_chance: Fraction
    multiplier: Fraction | None
    """With this cell safe too. None for a certain mine, and past a ladder's end."""


@dataclass(frozen=True)
class Position:
    """All that the player knows. It holds nothing of the hidden board (M11)."""

    mode: int
    opened: Cells
    boards: int
    boards_left: int
    multiplier: Fraction
    cells: tuple[CellOdds, ...] = field(repr=False)

    @property
    def available(self) -> Cells:
        return tuple(odds.cell for odds in self.cells if odds.state == "available")


@dataclass(frozen=True, eq=False, repr=False)
class MinesGame(BaseGame[MinesSpec]):
    kind = "mines"
    diagram: Diagram

    @property
    def paths(self) -> tuple[Cells, ...]:
        """The policies of the evidence tables (E2)."""
        return self.spec.paths

    @cached_property
    def boards_by_mine_count(self) -> list[int]:
        return boards_by_mine_count(self.diagram)

    def boards(self, mode: int | None = None) -> Boards:
        return Boards(self.diagram, self.check_mode(mode))

    def multiplier(self, mode: int, opened: int, boards_left: int) -> Fraction | None:
        """What one coin returns with `opened` cells safe; None where nothing is offered (M5)."""
        if not boards_left:
            return None
        if ladder := self.spec.payout.ladder:
            steps = (Fraction(0), *ladder[mode])
            return steps[opened] if opened < len(steps) else None
        return self._rounded(self.rtp * self.boards_by_mine_count[mode] / boards_left)

    def within_cap(self, multiplier: Fraction | None) -> bool:
        """Whether a cell that leads to `multiplier` may be opened (M8, M9)."""
        cap = self.spec.payout.cap
        return multiplier is not None and (cap is None or multiplier <= cap)

    def position(self, mode: int | None = None, opened: Iterable[int] = ()) -> Position:
        """The position with `opened` safe. One that legal play cannot reach is refused."""
        mode, opened = self.check_mode(mode), self._check_cells(opened)
        reached = self._walk(mode, opened)
        for index, cell in enumerate(opened):
            if cell not in reached:
                raise MoveError(self._why_not(self._position(mode, opened[:index]), cell))
        return self._position(mode, opened)

    def follow(self, mode: int | None, path: Iterable[int]) -> Position:
        """Where a policy ends if it meets no mine: its cells in order, less the closed (E2)."""
        mode = self.check_mode(mode)
        return self._position(mode, self._walk(mode, self._check_cells(path)))

    def start(self, mode: int | None, rng: Random) -> MinesRound:
        """A round on a board drawn uniformly among the valid ones (M3)."""
        boards = self.boards(mode)
        return self.start_on(mode, boards.board(rng.randrange(boards.count())))

    def start_on(self, mode: int | None, board: Iterable[int]) -> MinesRound:
        """A round on the board whose mines are the given cells."""
        mode, mines = self.check_mode(mode), frozenset(self._check_cells(board))
        if len(mines) != mode:
            raise InputError(f"This board has {len(mines)} mines, and the mode has {mode}.")
        for group, allowed in self.spec.groups.items():
            if (held := len(mines.intersection(group))) not in allowed:
                raise InputError(f"The rule does not allow {held} mines in cells {list(group)}.")
        return MinesRound(self, self._position(mode, ()), mines)

    def _walk(self, mode: int, path: Cells) -> Cells:
        boards = self.boards(mode)
        opened: Cells = ()
        for cell in path:
            after = (*opened, cell)
            if self.within_cap(self.multiplier(mode, len(after), boards.count(safe=after))):
                opened = after
        return opened

    def _position(self, mode: int, opened: Cells) -> Position:
        total = self.boards_by_mine_count[mode]
        counts = self.boards(mode).counts_if_safe(opened)
        left = counts[opened[0]] if opened else total
        current = self.multiplier(mode, len(opened), left)
        assert current is not None, "legal play never leaves the ladder or runs out of boards"

        def odds(cell: int, count: int) -> CellOdds:
            if cell in opened:
                return CellOdds(cell, "safe", Fraction(1), current)
            after = self.multiplier(mode, len(opened) + 1, count)
            closed: CellState = "over-cap" if count else "certain-mine"
            state: CellState = "available" if self.within_cap(after) else closed
            return CellOdds(cell, state, Fraction(count, left), after)

        cells = tuple(odds(cell, count) for cell, count in enumerate(counts))
        return Position(mode, opened, total, left, current, cells)

    def _check_cells(self, cells: Iterable[int]) -> Cells:
        checked: list[int] = []
        for cell in cells:
            if cell not in range(self.spec.cells):
                raise InputError(
                    f"Cell {cell!r} is off the board. "
                    f"Cells are numbered row by row from 0 to {self.spec.cells - 1}."
                )
            if cell in checked:
                raise InputError(f"Cell {cell} is given twice. Give each cell once.")
            checked.append(int(cell))
        return tuple(checked)

    def _why_not(self, position: Position, cell: int) -> str:
        odds, cap = position.cells[cell], self.spec.payout.cap
        if odds.state == "safe":
            cause = "it is open already"
        elif odds.state == "certain-mine":
            cause = "it is a mine on every board left"
        elif odds.multiplier is None or cap is None:
            cause = "the ladder ends there"
        else:
            cause = f"it would pay {decimal(odds.multiplier)}, above the cap of {decimal(cap)}"
        when = f"after {cell_list(position.opened)}" if position.opened else "first"
        choices = cell_list(position.available) or "none, so the round banks itself"
        return f"Cell {cell} cannot be opened {when}: {cause}. Available cells: {choices}."


@dataclass(frozen=True)
class MinesRound:
    """A round is a value: each move returns the next one."""

    game: MinesGame
    position: Position
    board: Board = field(repr=False)
    outcome: Literal["playing", "banked", "mine"] = "playing"

    @property
    def multiplier(self) -> Fraction:
        """What each coin of the stake returns, now or on banking."""
        return Fraction(0) if self.outcome == "mine" else self.position.multiplier

    def open(self, cell: int) -> MinesRound:
        self._check_playing()
        game, position = self.game, self.position
        (cell,) = game._check_cells([cell])
        if cell not in position.available:
            raise MoveError(game._why_not(position, cell))
        if cell in self.board:
            return replace(self, outcome="mine")
        after = game._position(position.mode, (*position.opened, cell))
        return replace(self, position=after, outcome="playing" if after.available else "banked")

    def bank(self) -> MinesRound:
        self._check_playing()
        if not self.position.opened:
            raise MoveError("There is nothing to bank yet. Open a safe cell first.")
        return replace(self, outcome="banked")

    def _check_playing(self) -> None:
        if self.outcome != "playing":
            raise MoveError("This round is over. Start a new one.")
