"""A Mines round. It is a value: each move returns the next one."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from plainodds.core.entries import Entry, MismatchError, Part, blaming, expect, given
from plainodds.core.receipts import check_receipt
from plainodds.errors import MoveError
from plainodds.kinds.mines.boards import Board
from plainodds.kinds.mines.position import Position

if TYPE_CHECKING:
    from plainodds.kinds.mines.game import MinesGame


@dataclass(frozen=True)
class MinesRound:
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
        (cell,) = game.check_cells([cell])
        if cell not in position.available:
            raise MoveError(game.why_not(position, cell))
        if cell in self.board:
            return replace(self, outcome="mine")
        after = game.position_after(position.mode, (*position.opened, cell))
        return replace(self, position=after, outcome="playing" if after.available else "banked")

    def bank(self) -> MinesRound:
        self._check_playing()
        if not self.position.opened:
            raise MoveError("There is nothing to bank yet. Open a safe cell first.")
        return replace(self, outcome="banked")

    def _check_playing(self) -> None:
        if self.outcome != "playing":
            raise MoveError("This round is over. Start a new one.")


class _Played(Part):
    rows: int | None = None
    columns: int | None = None


def replay(game: MinesGame, mode: int, entry: Entry) -> Fraction:
    played = entry.own(_Played)
    expect("rows", played.rows, game.spec.rows)
    expect("columns", played.columns, game.spec.columns)
    moves = given("moves", entry.moves)
    if entry.outcome == "forfeited":
        expect("board", entry.board, None)
        with blaming("moves"):
            position = game.position(mode, moves)
        if not position.available:
            raise MismatchError("moves", "After these moves the round would have banked itself.")
        return Fraction(0)

    with blaming("board"):
        play = game.start_on(mode, given("board", entry.board))
    check_receipt(entry, play.board)
    with blaming("moves"):
        for cell in moves:
            play = play.open(cell)
        if play.outcome == "playing":
            play = play.bank()
    expect("outcome", entry.outcome, play.outcome)
    return play.multiplier
