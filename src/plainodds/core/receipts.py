"""A round's receipt: a hash that fixes its board before the first move."""

import hashlib
from collections.abc import Iterable

from plainodds.core.entries import Entry, MismatchError, given

EXAMPLE_SALT = "00112233445566778899aabbccddeeff"
"""For the guides. It is as long as a page's own."""


def sealed_text(salt: str, board: Iterable[int]) -> str:
    return f"{salt}:{','.join(map(str, sorted(board)))}"


def receipt(salt: str, board: Iterable[int]) -> str:
    return hashlib.sha256(sealed_text(salt, board).encode()).hexdigest()


def check_receipt(entry: Entry, board: Iterable[int]) -> None:
    """A round played on plain http has neither receipt nor salt."""
    if entry.receipt is None and entry.salt is None:
        return
    right = receipt(given("salt", entry.salt), board)
    if given("receipt", entry.receipt) != right:
        raise MismatchError("receipt", "This is not the SHA-256 of the salt and the board.")
