"""Many sets of cards at once: a row for each place, and a column for each set.

The sets of one size are numbered by their highest card, then by their next highest, and so on. So
those that have only cards below some card come first, and are numbered as in a smaller deck.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from math import comb, factorial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.families.decisions.cards import DECK, RANKS, SUITS
from plainodds.kinds.poker.hands import HAND

Cards = NDArray[np.uint8]
ALL_HANDS = comb(DECK, HAND)
SETS_BELOW = np.array(
    [[comb(card, size) for card in range(DECK)] for size in range(HAND + 1)], np.int32
)
"""By a size and a card, how many sets of that size have only lower cards."""
_SUIT_SIZES = ((5,), (4, 1), (3, 2), (3, 1, 1), (2, 2, 1), (2, 1, 1, 1))
_SORTING_NETWORK = ((0, 1), (3, 4), (2, 4), (2, 3), (1, 4), (0, 3), (0, 2), (1, 3), (1, 2))


class Deals(NamedTuple):
    cards: Cards
    """Rising within each deal."""
    weights: NDArray[np.int64]
    """How many of all the hands each stands for."""


def numbers_of(cards: Iterable[NDArray[Any]]) -> NDArray[np.int32]:
    """The number of each set of rising cards."""
    parts = (SETS_BELOW[size].take(row) for size, row in enumerate(cards, 1))
    return sum(parts, np.zeros(1, np.int32))


def rising(hands: Sequence[Cards] | Cards) -> list[Cards]:
    """Each hand in order. Comparing whole rows is many times quicker than sorting each hand."""
    rows = list(hands)
    for low, high in _SORTING_NETWORK:
        rows[low], rows[high] = np.minimum(rows[low], rows[high]), np.maximum(rows[low], rows[high])
    return rows


@cache
def all_sets(size: int, deck: int = DECK) -> Cards:
    """Every set of so many cards, in the order of their numbers."""
    if not size:
        return np.zeros((0, 1), np.uint8)
    smaller, counts = all_sets(size - 1, deck), SETS_BELOW[size - 1, :deck]
    lower = np.hstack([smaller[:, :count] for count in counts])
    return np.vstack([lower, np.arange(deck, dtype=np.uint8).repeat(counts)])


@cache
def distinct_deals() -> Deals:
    """One of each group of hands that differ only by a swap of suits: 134,459 in all."""
    cards, weights = zip(*map(_deals_with, _SUIT_SIZES), strict=True)
    return Deals(np.array(rising(np.hstack(cards))), np.concatenate(weights))


def _deals_with(sizes: tuple[int, ...]) -> Deals:
    """The deals that have so many spades, so many hearts, and so on."""
    holdings = [all_sets(size, len(RANKS)) for size in sizes]
    chosen = np.indices([each.shape[1] for each in holdings]).reshape(len(sizes), -1)
    alike = [(a, b) for a, b in combinations(range(len(sizes)), 2) if sizes[a] == sizes[b]]
    for first, second in alike:
        chosen = chosen[:, chosen[first] <= chosen[second]]
    # Swapping two suits that hold the same ranks, or none, gives no new hand.
    repeats = np.ones_like(chosen)
    for first, second in alike:
        repeats[second] += chosen[first] == chosen[second]
    swaps = factorial(len(SUITS)) // factorial(len(SUITS) - len(sizes))
    rows = [ranks[:, chosen[suit]] * len(SUITS) + suit for suit, ranks in enumerate(holdings)]
    return Deals(np.vstack(rows), swaps // repeats.prod(axis=0))
