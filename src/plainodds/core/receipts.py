"""A round's receipt: a hash that fixes its board before the first move."""

import hashlib
from collections.abc import Sequence, Set

from plainodds.core.entries import Entry, MismatchError, given

EXAMPLE_SALT = "00112233445566778899aabbccddeeff"
"""For the guides. It is as long as a page's own."""

Board = Set[int] | Sequence[int]
"""What a round hides. A set of cells is sealed in rising order, and a row of cards in its own."""


def sealed_text(salt: str, board: Board) -> str:
    in_order = sorted(board) if isinstance(board, Set) else board
    return f"{salt}:{','.join(map(str, in_order))}"


def receipt(salt: str, board: Board) -> str:
    return hashlib.sha256(sealed_text(salt, board).encode()).hexdigest()


def check_receipt(entry: Entry, board: Board) -> None:
    """A round played on plain http has neither receipt nor salt."""
    if entry.receipt is None and entry.salt is None:
        return
    right = receipt(given("salt", entry.salt), board)
    if given("receipt", entry.receipt) != right:
        raise MismatchError("receipt", "This is not the SHA-256 of the salt and the board.")
