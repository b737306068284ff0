"""Playing cards, each a number from 0 to 51: the four aces, then the twos, up to the kings."""

import re
import reprlib
from collections.abc import Sequence

from plainodds.errors import InputError

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "shdc"
"""Spades, hearts, diamonds and clubs."""
DECK = len(RANKS) * len(SUITS)

_TYPED = re.compile(r"(10|[2-9AJQKT])([SHDC])")
_SIGNS = str.maketrans("♠♥♦♣", "SHDC", "\N{VARIATION SELECTOR-16}")


def card_of(rank: int, suit: int) -> int:
    return (rank - 1) * len(SUITS) + suit - 1


def rank_of(card: int) -> int:
    """From 1 for an ace to 13 for a king."""
    return card // len(SUITS) + 1


def suit_of(card: int) -> int:
    """From 1 for spades to 4 for clubs."""
    return card % len(SUITS) + 1


def card_text(card: int) -> str:
    """As in `As` or `10h`."""
    return RANKS[rank_of(card) - 1] + SUITS[suit_of(card) - 1]


def check_one_deck(cards: Sequence[int]) -> None:
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise InputError(f"{card_text(card)} comes twice, and the deck has only one.")


def read_card(text: str) -> int:
    """The reverse of `card_text`, in either case. `T` is a ten too, and a suit may be its sign."""
    typed = _TYPED.fullmatch(text.upper().translate(_SIGNS))
    if not typed:
        raise InputError(
            f"{reprlib.repr(text)} is not a card. Write its rank (A, 2 to 10, J, Q or K) and then "
            "its suit (s, h, d or c), as in As or 10h."
        )
    rank, suit = typed[1].replace("T", "10"), typed[2].lower()
    return card_of(RANKS.index(rank) + 1, SUITS.index(suit) + 1)
