"""A round of moves. It is a value: each move returns the next one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Generic, Self

from plainodds.core.entries import Entry, MismatchError, blaming, expect, given
from plainodds.core.receipts import check_receipt
from plainodds.core.spec import Spec
from plainodds.errors import MoveError
from plainodds.families.steps.game import AnyBankingGame, BankingGame, P

_OVER = "This round is over. Start a new one."
_NOTHING_TO_BANK = "There is nothing to bank yet. Open a safe cell first."


@dataclass(frozen=True)
class Round(Generic[P]):
    game: BankingGame[Spec, P]
    position: P
    board: frozenset[int] = field(repr=False)
    outcome: str = "playing"
    """Or `banked`, or the game's `loss`."""

    @classmethod
    def on(cls, game: BankingGame[Spec, P], mode: int, board: Iterable[int]) -> Self:
        return cls(game, game.position_after(mode, ()), game.check_board(mode, board))

    @property
    def multiplier(self) -> Fraction:
        """What each coin of the stake returns, now or on banking."""
        return Fraction(0) if self.outcome == self.game.loss else self.position.multiplier

    def open(self, cell: int) -> Self:
        self._check_playing()
        game, position = self.game, self.position
        (cell,) = game.check_cells(position.mode, [cell])
        if cell not in position.available:
            raise MoveError(game.why_not(position, cell))
        if cell in self.board:
            return replace(self, outcome=game.loss)
        after = game.position_after(position.mode, (*position.opened, cell))
        return replace(self, position=after, outcome="playing" if after.available else "banked")

    def bank(self) -> Self:
        self._check_playing()
        if not self.position.opened:
            raise MoveError(_NOTHING_TO_BANK)
        return replace(self, outcome="banked")

    def _check_playing(self) -> None:
        if self.outcome != "playing":
            raise MoveError(_OVER)


def replay(game: AnyBankingGame, mode: int, entry: Entry) -> Fraction:
    """The moves are checked all at once: a `Round` would price every cell after each."""
    moves = given("moves", entry.moves)
    if entry.outcome == "forfeited":
        expect("board", entry.board, None)
        with blaming("moves"):
            position = game.position(mode, moves)
        if not position.available:
            raise MismatchError("moves", "After these moves the round would have banked itself.")
        return Fraction(0)

    with blaming("board"):
        board = game.check_board(mode, given("board", entry.board))
    check_receipt(entry, board)
    with blaming("moves"):
        if not (cells := game.check_cells(mode, moves)):
            raise MoveError(_NOTHING_TO_BANK)
        if not board.isdisjoint(cells[:-1]):
            raise MoveError(_OVER)
        paid = game.check_moves(mode, cells)
    lost = cells[-1] in board
    expect("outcome", entry.outcome, game.loss if lost else "banked")
    return Fraction(0) if lost else paid
