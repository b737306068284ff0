"""One round: ten cards are sealed, the first five are dealt, and the next replace the discards."""

from collections.abc import Sequence
from math import perm

from plainodds.errors import MoveError
from plainodds.families.decisions.cards import DECK
from plainodds.kinds.poker.hands import HAND

BOARD = 2 * HAND
BOARDS = perm(DECK, BOARD)


def board_of(ticket: int) -> tuple[int, ...]:
    """Each ticket below `BOARDS` gives a board of its own."""
    deck, board = list(range(DECK)), []
    for _ in range(BOARD):
        ticket, place = divmod(ticket, len(deck))
        board.append(deck.pop(place))
    return tuple(board)


def final_hand(board: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
    """`held` are places in the hand. The others are filled from the left."""
    if list(held) != [place for place in range(HAND) if place in held]:
        raise MoveError(f"The held cards are places from 0 to {HAND - 1}, each once and rising.")
    spares = iter(board[HAND:])
    return tuple(board[place] if place in held else next(spares) for place in range(HAND))
