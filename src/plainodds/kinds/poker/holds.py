"""What each of one hand's 32 holds can lead to, counted by the ranks that can be drawn.

A page does the same in script/holds.js. It shares no counting with `solver`, so a proof holds the
two against each other.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from plainodds.families.decisions.cards import DECK, RANKS, SUITS, rank_of, suit_of
from plainodds.kinds.poker.hands import HAND, PayTable

HOLDS = 2**HAND
"""As a number, a hold has a bit for each place in the hand."""
BASE = 5
"""Some ranks are written as one number, whose digits in this base say how many of each."""

Draws = list[list[tuple[int, int]]]
"""By how many cards are drawn: each choice of ranks, with its ways."""


@dataclass(frozen=True)
class Hold:
    places: tuple[int, ...]
    ways: Counter[int]
    """By score, the draws that end in it."""
    value: Fraction
    """The mean multiplier."""
    variance: Fraction


def places_of(hold: int) -> tuple[int, ...]:
    return tuple(place for place in range(HAND) if hold >> place & 1)


class HoldCounter:
    """Counts the draws to a hand. It remembers each choice of ranks, so later hands are quicker."""

    def __init__(self, table: PayTable) -> None:
        self.table = table
        self._mixed_score = cache(lambda ranks: table.score_of(_read_ranks(ranks), False))
        self._suited_score = cache(lambda ranks: table.score_of(_read_ranks(ranks), True))

    def holds(self, hand: Sequence[int]) -> list[Hold]:
        """The hand's 32 holds, in the order of their numbers."""
        wild = self.table.rules.wild
        deck = [card for card in range(DECK) if card not in hand]
        draws = _draws(deck)
        suited_draws = {
            suit: _draws(card for card in deck if suit_of(card) == suit or rank_of(card) == wild)
            for suit in range(1, len(SUITS) + 1)
        }
        holds = []
        for places in map(places_of, range(HOLDS)):
            held, missing = [hand[place] for place in places], HAND - len(places)
            held_ranks = sum(BASE ** (rank_of(card) - 1) for card in held)
            held_suits = {suit_of(card) for card in held if rank_of(card) != wild}
            ways = dict.fromkeys(self.table.prizes, 0)
            for ranks, count in draws[missing]:
                ways[self._mixed_score(held_ranks + ranks)] += count
            # The draws that end in one suit were counted as though they did not.
            for suit in suited_draws:
                if held_suits <= {suit}:
                    for ranks, count in suited_draws[suit][missing]:
                        ways[self._mixed_score(held_ranks + ranks)] -= count
                        ways[self._suited_score(held_ranks + ranks)] += count
            holds.append(self._priced(places, +Counter(ways)))
        return holds

    def ranked(self, hand: Sequence[int]) -> list[Hold]:
        """Best first: by value, then by the least variance, then by the most cards held."""
        return sorted(
            self.holds(hand), key=lambda hold: (-hold.value, hold.variance, -len(hold.places))
        )

    def _priced(self, places: tuple[int, ...], ways: Counter[int]) -> Hold:
        units, unit, draws = self.table.units, self.table.unit, ways.total()
        mean = Fraction(sum(units[score] * count for score, count in ways.items()), draws)
        square = Fraction(sum(units[score] ** 2 * count for score, count in ways.items()), draws)
        return Hold(places, ways, mean * unit, (square - mean**2) * unit**2)


@cache
def _read_ranks(written: int) -> tuple[int, ...]:
    ranks: list[int] = []
    for rank in range(1, len(RANKS) + 1):
        written, count = divmod(written, BASE)
        ranks += [rank] * count
    return tuple(ranks)


def _draws(deck: Iterable[int]) -> Draws:
    draws: Draws = [[(0, 1)], *([] for _ in range(HAND))]
    for rank, left in Counter(map(rank_of, deck)).items():
        # The longest draws are extended first, so that none takes this rank twice.
        for size in range(HAND, 0, -1):
            for taken in range(1, min(left, size) + 1):
                more, choices = taken * BASE ** (rank - 1), comb(left, taken)
                draws[size] += [(ranks + more, n * choices) for ranks, n in draws[size - taken]]
    return draws
