"""What five cards make and what that pays. This is the code that pays a real round."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm

from plainodds.families.decisions.cards import RANKS, rank_of, suit_of

HAND = 5
ACE, JACK = 1, 11
RISING = (*range(2, len(RANKS) + 1), ACE)
"""The ranks, from the lowest to the highest."""
FOURS = {rank: f"four_{RANKS[rank - 1]}" for rank in RISING}
HANDS = (
    *("nothing", "pair", "two_pair", "three", "straight", "flush", "full_house", "four"),
    *FOURS.values(),
    *("straight_flush", "five", "wild_royal", "four_wilds", "royal"),
)
"""A hand's score is its place here, so it is the same in every game."""
WILD_HANDS = ("five", "wild_royal", "four_wilds")
RUNS = tuple(frozenset((ACE, *RISING)[low : low + HAND]) for low in range(10))
"""The ranks of each straight. The last is that of a royal flush."""


@dataclass(frozen=True)
class HandRules:
    pair: int | None
    """The lowest rank whose pair counts."""
    wild: int | None

    @property
    def paired_ranks(self) -> tuple[int, ...]:
        return RISING[RISING.index(self.pair) :] if self.pair else ()

    def is_suited(self, cards: Sequence[int]) -> bool:
        """Whether all the cards that are not wild have one suit."""
        return len({suit_of(card) for card in cards if rank_of(card) != self.wild}) <= 1


@lru_cache(maxsize=2**14)  # A deck has some 7,500 hands that differ in more than their suits.
def hands_made(rules: HandRules, ranks: tuple[int, ...], suited: bool) -> tuple[str, ...]:
    """Every hand that five cards qualify for. A wild card stands for whatever each hand needs."""
    return tuple(_hands_made(rules, ranks, suited))


def _hands_made(rules: HandRules, ranks: tuple[int, ...], suited: bool) -> Iterator[str]:
    counts = Counter(ranks)
    wilds = counts.pop(rules.wild or 0, 0)
    most, second, *_ = *sorted(counts.values(), reverse=True), 0
    if rules.pair and any(counts.get(rank, 0) + wilds >= 2 for rank in rules.paired_ranks):
        yield "pair"
    if min(most, 2) + min(second, 2) + wilds >= 4:
        yield "two_pair"
    if most + wilds >= 3:
        yield "three"
    if min(most, 3) + min(second, 2) + wilds == 5:
        yield "full_house"
    if most + wilds >= 4:
        yield "four"
        yield from (hand for rank, hand in FOURS.items() if counts[rank] + wilds >= 4)
    if most + wilds == 5:
        yield "five"
    if wilds == 4:
        yield "four_wilds"
    if suited:
        yield "flush"
    if most == 1 and any(run.issuperset(counts) for run in RUNS):
        yield "straight"
        if suited:
            yield "straight_flush"
        if suited and RUNS[-1].issuperset(counts):
            yield "wild_royal" if wilds else "royal"


@dataclass(frozen=True, eq=False)
class PayTable:
    """One mode's prizes."""

    rules: HandRules
    prizes: Mapping[int, Fraction]
    """By rising score. It has 0, which pays nothing, and the hands that pay."""

    @cached_property
    def unit(self) -> Fraction:
        """Every prize is a whole number of these, and so is the stake."""
        return Fraction(1, lcm(*(prize.denominator for prize in self.prizes.values())))

    @cached_property
    def units(self) -> dict[int, int]:
        return {score: int(prize / self.unit) for score, prize in self.prizes.items()}

    @cached_property
    def preferred(self) -> tuple[int, ...]:
        """The scores, from the one that pays most. Of two that pay alike, the higher is first."""
        return tuple(sorted(self.prizes, key=lambda score: (self.prizes[score], score))[::-1])

    def score(self, cards: Sequence[int]) -> int:
        return self.score_of(tuple(sorted(map(rank_of, cards))), self.rules.is_suited(cards))

    def score_of(self, ranks: tuple[int, ...], suited: bool) -> int:
        """The score of the best-paid hand that these rising ranks make."""
        made = hands_made(self.rules, ranks, suited)
        for score in self.preferred if made else ():
            if HANDS[score] in made:
                return score
        return 0
