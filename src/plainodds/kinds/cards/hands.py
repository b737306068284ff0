"""The side of the proof that counts: each hand that formulas can tell apart, with its tickets.

Six cards from eight decks are dealt in 5 × 10^15 ways, but a formula sees far fewer. One that
names no suit sees only ranks, and one that names no place does not see their order. One that only
counts the suits sees how many there are. So each such hand is scored once, and given a weight.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from math import comb, factorial
from typing import Literal, NamedTuple, Self

import numpy as np

from plainodds.families.one_draw.formula.columns import Column, Results, Scorer
from plainodds.families.one_draw.formula.counting import BLOCK
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.kinds.cards.shoe import DECK, RANKS, SUITS, Shoe

MAX_HANDS = 2**23
_SEEING_ORDER = {"x", "suit", "runs", "longest_run", "rises", "inversions", "in_place"}


@dataclass(frozen=True)
class Sight:
    """What some formulas can tell of a deal."""

    order: bool
    suits: Literal["none", "how many", "each"]

    @classmethod
    def of(cls, formulas: Iterable[Formula]) -> Self:
        ops = {op for formula in formulas for op in formula.ops}
        if "suit" in ops:
            return cls(order=True, suits="each")
        return cls(bool(ops & _SEEING_ORDER), "how many" if "suits" in ops else "none")

    def hands(self, deal: int) -> int:
        """The most hands of so many cards that the formulas can tell apart."""
        ranks: int = RANKS**deal if self.order else comb(RANKS + deal - 1, deal)
        suits: int = {"none": 1, "how many": min(SUITS, deal), "each": SUITS**deal}[self.suits]
        return ranks * suits

    def too_much(self, deal: int) -> str | None:
        """Why so many cards cannot be counted, and what could be."""
        if self.hands(deal) <= MAX_HANDS:
            return None
        most = max(fewer for fewer in range(deal) if self.hands(fewer) <= MAX_HANDS)
        if self.suits == "each":
            cure = "leave out suit[…]"
        else:
            cure = "leave out either suits or all that depends on the cards' order, such as x[…]"
        return (
            f"{self.hands(deal):,} deals of {deal} cards apart, and the limit is {MAX_HANDS:,}. "
            f"Deal at most {most}, or {cure}."
        )


class Hands(NamedTuple):
    ranks: Results
    suits: Results
    """This has no rows if the formulas do not see suits."""

    def scored_by(self, formula: Formula) -> Scorer:
        return Scorer(formula, self.ranks, self.suits)


def rank_column(shoe: Shoe, from_the_ace: Results) -> Results:
    """The ranks as a formula has them, from their places in a suit, 0 to 12."""
    ranks = from_the_ace.astype(np.uint8, copy=False) + np.uint8(1)
    return ranks if shoe.ace == 1 else ranks + (ranks == 1) * np.uint8(RANKS)


def hands_of(shoe: Shoe, faces: Results) -> Hands:
    """The ranks and suits of these faces, which here count from 0."""
    suits = faces // RANKS
    return Hands(rank_column(shoe, faces - suits * RANKS), suits + 1)


def weighed_hands(shoe: Shoe, sight: Sight) -> Iterator[tuple[Hands, Column]]:
    """In blocks, each hand that can be dealt, and how many tickets deal it."""
    for hands, ways in _weighed(shoe, sight):
        if ways.all():
            yield hands, ways
        elif ways.any():
            possible = ways > 0
            ranks, suits = (each.compress(possible, axis=1) for each in hands)
            yield Hands(ranks, suits), ways[possible]


def _weighed(shoe: Shoe, sight: Sight) -> Iterator[tuple[Hands, Column]]:
    if sight.suits == "each":
        for faces in _rows(DECK, shoe.deal):
            yield hands_of(shoe, faces), _ways(_repeats(faces), shoe.decks)
        return
    for ranks in _rows(RANKS, shoe.deal) if sight.order else [_sorted_rows(shoe.deal)]:
        repeats, numbers = _repeats(ranks), rank_column(shoe, ranks)
        orders = 1 if sight.order else factorial(shoe.deal) // np.prod(np.add(repeats, 1), axis=0)
        if sight.suits == "none":
            yield Hands(numbers, numbers[:0]), orders * _ways(repeats, SUITS * shoe.decks)
            continue
        for count in range(1, min(SUITS, shoe.deal) + 1):
            # Any suits will do for the formula, as long as there are so many different ones.
            some = np.minimum(np.arange(1, shoe.deal + 1, dtype=np.uint8), count)
            suits = np.broadcast_to(some[:, None], ranks.shape)
            yield Hands(numbers, suits), orders * _ways_in_suits(repeats, shoe.decks, count)


def _rows(kinds: int, length: int) -> Iterator[Results]:
    """Every row of that length of numbers below `kinds`, in blocks that share their beginning."""
    varied = max(places for places in range(length + 1) if kinds**places <= 3 * BLOCK)
    ends = np.indices((kinds,) * varied, np.uint8).reshape(varied, -1)
    for beginning in product(range(kinds), repeat=length - varied):
        yield np.vstack([*(np.full_like(ends[:1], number) for number in beginning), ends])


def _sorted_rows(length: int) -> Results:
    return np.array(list(combinations_with_replacement(range(RANKS), length)), np.uint8).T.copy()


def _repeats(rows: Results) -> list[Column]:
    """For each place, how many of those before it hold the same."""
    return [(rows[:place] == rows[place]).sum(0, dtype=np.int8) for place in range(len(rows))]


def _ways(repeats: list[Column], copies: int) -> Column:
    """The ways to deal each row in its order, when the shoe has so many copies of each number.

    A row that asks for a copy too many has a factor of 0.
    """
    ways = np.ones(len(repeats[0]), np.int64)
    for taken in repeats:
        ways *= copies - taken
    return ways


def _ways_in_suits(repeats: list[Column], decks: int, count: int) -> Column:
    """The ways to deal each row of ranks in exactly so many suits, by inclusion and exclusion."""
    using_all = np.zeros(len(repeats[0]), np.int64)
    for fewer in range(1, count + 1):
        using_all += (-1) ** (count - fewer) * comb(count, fewer) * _ways(repeats, fewer * decks)
    return comb(SUITS, count) * using_all
