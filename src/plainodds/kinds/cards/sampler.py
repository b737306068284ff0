"""Dealing many rounds at once. Each round draws its own cards, and earns what they pay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from plainodds.core.bits import LANES, Bits, lanes
from plainodds.core.sampler import Player
from plainodds.families.one_draw.formula.columns import Column, Results, ways_by_score
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.families.one_draw.game import Pick
from plainodds.kinds.cards.hands import Hands, hands_of
from plainodds.kinds.cards.shoe import Shoe

DEALS = 2**15
"""At a time: enough to hide Python's overhead, and few enough to stay in the cache."""
MOST_LISTED = 2**20
"""With no more tickets, each is dealt and paid once, and a round looks up the one that it draws."""


class Earning(NamedTuple):
    """One bet on the deal."""

    formula: Formula
    pick: Pick
    units: Mapping[int, int]
    """What each score earns."""


def cards_player(shoe: Shoe, bets: Sequence[Earning]) -> Player:
    if shoe.tickets > MOST_LISTED:
        return _Dealer(shoe, bets)
    hands = hands_by_ticket(shoe, np.arange(shoe.tickets))
    earnings = np.zeros(shoe.tickets + 1, np.int64)
    for formula, pick, units in bets:
        scores = sorted(units)
        places = np.searchsorted(scores, hands.scored_by(formula).scores(*pick))
        earnings[:-1] += np.array([units[score] for score in scores], np.int64).take(places)
    return _TicketPlayer(earnings)


@dataclass(frozen=True)
class _TicketPlayer:
    """Each ticket has an equal share of the 32-bit numbers. One past the last share is no round."""

    earnings: Column
    """By ticket, and then a 0 for what is no round."""

    def play(self, bits: Bits, rounds: int) -> int:
        tickets, total = len(self.earnings) - 1, 0
        while rounds:
            drawn = lanes(bits, 2 * min(rounds, DEALS)).view("<u4") // np.uint32(2**32 // tickets)
            total += int(self.earnings.take(drawn, mode="clip").sum())
            rounds -= int(np.count_nonzero(drawn < tickets))
        return total


@dataclass(frozen=True)
class _Dealer:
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


def hands_by_ticket(shoe: Shoe, tickets: Sequence[int] | Column) -> Hands:
    return _dealt(shoe, np.array(np.unravel_index(tickets, tuple(shoe.cards_left)), np.uint16))
