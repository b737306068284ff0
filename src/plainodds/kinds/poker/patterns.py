"""Scoring every hand at once, apart from the code that pays a round.

A hand's score depends only on its pattern: its ranks, and whether it is all of one suit. So the
12,376 patterns are scored in columns, and each of the 2,598,960 hands looks up its own.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from plainodds.families.decisions.cards import DECK, RANKS, SUITS
from plainodds.kinds.poker.deals import SETS_BELOW, all_sets, numbers_of
from plainodds.kinds.poker.hands import FOURS, HAND, HANDS, HandRules, PayTable

_PLACES = np.arange(HAND, dtype=np.uint8)[:, None]
"""Adding its place to each of some rising ranks makes them all differ, so they have a number."""


@lru_cache(maxsize=2)
def hand_patterns(wild: int | None) -> NDArray[np.uint16]:
    """By a hand's number: twice the number of its ranks, and 1 more if it is of one suit."""
    ranks, suits = np.divmod(np.arange(DECK, dtype=np.uint8), len(SUITS))
    suit_bits = np.where(ranks + 1 == wild, 0, 1 << suits)
    fours = all_sets(HAND - 1)
    four_ranks = numbers_of(ranks[fours] + _PLACES[:-1])
    four_suits = np.bitwise_or.reduce(suit_bits[fours])
    blocks = []
    for top, count in enumerate(SETS_BELOW[HAND - 1]):
        numbers = four_ranks[:count] + SETS_BELOW[HAND, ranks[top] + HAND - 1]
        suited = np.bitwise_count(four_suits[:count] | suit_bits[top]) == 1
        blocks.append((2 * numbers + suited).astype(np.uint16))
    return np.concatenate(blocks)


@lru_cache(maxsize=2)
def patterns_making(rules: HandRules) -> dict[str, NDArray[np.bool_]]:
    """For each hand, the patterns whose wild cards can supply all that it lacks."""
    ranks = (all_sets(HAND, len(RANKS) + HAND - 1) - _PLACES + 1).repeat(2, axis=1)
    suited = np.arange(ranks.shape[1]) % 2 == 1
    wilds = (ranks == rules.wild).sum(axis=0)
    counts = {rank: (ranks == rank).sum(axis=0) * (rank != rules.wild) for rank in FOURS}

    def can_make(*needs: dict[int, int]) -> NDArray[np.bool_]:
        """Each need is one way to make the hand: so many cards of each rank."""
        made: NDArray[np.bool_] = np.zeros_like(suited)
        for need in needs:
            made |= sum((n - counts[rank]).clip(0) for rank, n in need.items()) <= wilds
        return made

    ace_to_ace = [*range(1, len(RANKS) + 1), 1]
    runs = [dict.fromkeys(ace_to_ace[low : low + HAND], 1) for low in range(10)]
    two_ranks = [(one, other) for one in counts for other in counts if one != other]
    return {
        "pair": can_make(*({rank: 2} for rank in rules.paired_ranks)),
        "two_pair": can_make(*({one: 2, other: 2} for one, other in two_ranks if one < other)),
        "three": can_make(*({rank: 3} for rank in counts)),
        "straight": can_make(*runs),
        "flush": suited,
        "full_house": can_make(*({one: 3, other: 2} for one, other in two_ranks)),
        "four": can_make(*({rank: 4} for rank in counts)),
        **{hand: can_make({rank: 4}) for rank, hand in FOURS.items()},
        "straight_flush": can_make(*runs) & suited,
        "five": can_make(*({rank: 5} for rank in counts)),
        "wild_royal": can_make(runs[-1]) & suited & (wilds > 0),
        "four_wilds": wilds == 4,
        "royal": can_make(runs[-1]) & suited & (wilds == 0),
    }


def hand_scores(table: PayTable) -> NDArray[np.uint8]:
    """The score of every hand, by the hand's number."""
    making = patterns_making(table.rules)
    scores = [score for score in table.preferred if score]
    by_pattern = np.select([making[HANDS[score]] for score in scores], scores).astype(np.uint8)
    return by_pattern[hand_patterns(table.rules.wild)]
