"""Dealing many rounds at once. Each round gets its own cards, and its formulas are run on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from plainodds.core.bits import LANES, Bits, lanes
from plainodds.families.one_draw.formula.columns import Column, Results, ways_by_score
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.families.one_draw.game import Pick
from plainodds.kinds.cards.hands import Hands, hands_of
from plainodds.kinds.cards.shoe import Shoe

DEALS = 2**15
"""At a time: enough to hide Python's overhead, and few enough to stay in the cache."""


class Earning(NamedTuple):
    """One bet on the deal."""

    formula: Formula
    pick: Pick
    units: Mapping[int, int]
    """What each score earns."""


@dataclass(frozen=True)
class Dealer:
    shoe: Shoe
    bets: Sequence[Earning]

    def play(self, bits: Bits, rounds: int) -> int:
        total = 0
        while rounds:
            columns = [_choices(bits, min(rounds, DEALS), left) for left in self.shoe.cards_left]
            if deals := min(map(len, columns)):
                choices = np.array([column[:deals] for column in columns])
                total += self._earned(_dealt(self.shoe, choices))
                rounds -= deals
        return total

    def _earned(self, hands: Hands) -> int:
        return sum(
            units[score] * count
            for formula, pick, units in self.bets
            for score, count in ways_by_score(hands.scored_by(formula).scores(*pick)).items()
        )


def _choices(bits: Bits, count: int, cards: int) -> Column:
    """At most `count` choices of one among so many cards.

    Each card has an equal share of a lane's values, and a lane past the last share is dropped.
    """
    choices = lanes(bits, count) // np.uint16(LANES // cards)
    return choices[choices < cards]


def _dealt(shoe: Shoe, choices: Results) -> Hands:
    """Each choice is among the cards left. Putting the earlier cards back, from the last to the
    first, moves it to its place in the whole shoe."""
    for place in reversed(range(shoe.deal - 1)):
        later = choices[place + 1 :]
        later += later >= choices[place]
    return hands_of(shoe, (choices // np.uint16(shoe.decks)).astype(np.uint8))


def hands_by_ticket(shoe: Shoe, tickets: Sequence[int]) -> Hands:
    return _dealt(shoe, np.array(np.unravel_index(tickets, tuple(shoe.cards_left)), np.uint16))
