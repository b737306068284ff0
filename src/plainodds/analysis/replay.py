"""Playing one entry of a history again, by the Python rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import TypeVar

from plainodds.analysis.export import Entry
from plainodds.core.receipts import receipt
from plainodds.errors import PlainoddsError
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.mines.playable import Game
from plainodds.kinds.word.game import WordGame

T = TypeVar("T")


class MismatchError(Exception):
    """A field that the rules do not bear out."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field, self.problem = field, problem


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Lays whatever the rules refuse at the door of one field."""
    try:
        yield
    except PlainoddsError as error:
        raise MismatchError(field, str(error)) from None


def given(field: str, value: T | None) -> T:
    if value is None:
        raise MismatchError(field, "This is missing.")
    return value


def expect(field: str, found: object, right: object) -> None:
    if found != right:
        found, right = ("nothing" if value is None else value for value in (found, right))
        raise MismatchError(field, f"The export has {found}, but the rules give {right}.")


def replay(game: Game, entry: Entry) -> None:
    """Checks a round's moves and multiplier. Raises at the first field that is wrong."""
    if entry.rules != game.spec.rules_hash:
        raise MismatchError(
            "rules",
            f"This round was played under the rules {entry.rules}, and {game.name} now has "
            f"{game.spec.rules_hash}. Verify it with the game file as it was then.",
        )
    with blaming("mode"):
        mode = game.check_mode(given("mode", entry.mode))
    if isinstance(game, MinesGame):
        multiplier = _replay_mines(game, mode, entry)
    else:
        multiplier = _replay_word(game, mode, entry)
    expect("multiplier", entry.multiplier, multiplier)


def _replay_word(game: WordGame, mode: int, entry: Entry) -> Fraction:
    if entry.outcome == "forfeited":
        expect("word", entry.word, None)
        return Fraction(0)
    expect("outcome", entry.outcome, "drawn")
    with blaming("word"):
        return game.fold(mode, given("word", entry.word)).multiplier


def _replay_mines(game: MinesGame, mode: int, entry: Entry) -> Fraction:
    expect("rows", entry.rows, game.spec.rows)
    expect("columns", entry.columns, game.spec.columns)
    moves = given("moves", entry.moves)
    if entry.outcome == "forfeited":
        expect("board", entry.board, None)
        with blaming("moves"):
            if not game.position(mode, moves).available:
                raise MismatchError(
                    "moves", "After these moves the round would have banked itself."
                )
        return Fraction(0)

    with blaming("board"):
        play = game.start_on(mode, given("board", entry.board))
    if entry.receipt is not None or entry.salt is not None:
        right = receipt(given("salt", entry.salt), play.board)
        if given("receipt", entry.receipt) != right:
            raise MismatchError("receipt", "This is not the SHA-256 of the salt and the board.")
    with blaming("moves"):
        for cell in moves:
            play = play.open(cell)
        if play.outcome == "playing":
            play = play.bank()
    expect("outcome", entry.outcome, play.outcome)
    return play.multiplier
