"""A rule of thumb that a beginner can keep in mind. It never looks at the prizes."""

from functools import lru_cache

import numpy as np

from plainodds.core.spec import Translate
from plainodds.families.decisions.cards import SUITS
from plainodds.kinds.poker.deals import distinct_deals, numbers_of
from plainodds.kinds.poker.hands import ACE, JACK, HandRules
from plainodds.kinds.poker.patterns import hand_patterns, patterns_making
from plainodds.kinds.poker.solver import Holds


def in_words(rules: HandRules, _: Translate = str) -> str:
    if rules.wild:
        return _(
            "Keep a straight, a flush or a full house. Otherwise keep the wild cards, and those "
            "that match in rank. With none of those, keep the jacks, queens, kings and aces."
        )
    return _(
        "Keep a straight, a flush or a full house. Otherwise keep the cards that match in rank. "
        "With none of those, keep the jacks, queens, kings and aces."
    )


@lru_cache(maxsize=2)
def simple_holds(rules: HandRules) -> Holds:
    cards, making = distinct_deals().cards, patterns_making(rules)
    ranks = cards // len(SUITS) + 1
    patterns = hand_patterns(rules.wild)[numbers_of(cards)]
    complete = (making["straight"] | making["flush"] | making["full_house"])[patterns]
    matching = ((ranks[:, None] == ranks).sum(axis=0) > 1) | (ranks == rules.wild)
    high = (ranks >= JACK) | (ranks == ACE)
    held = complete | np.where(matching.any(axis=0), matching, high)
    return np.packbits(held, axis=0, bitorder="little").ravel()
