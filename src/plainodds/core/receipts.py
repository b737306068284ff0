"""A Mines round's receipt: a hash that fixes its board before the first move."""

import hashlib
from collections.abc import Iterable


def sealed_text(salt: str, board: Iterable[int]) -> str:
    return f"{salt}:{','.join(map(str, sorted(board)))}"


def receipt(salt: str, board: Iterable[int]) -> str:
    return hashlib.sha256(sealed_text(salt, board).encode()).hexdigest()
