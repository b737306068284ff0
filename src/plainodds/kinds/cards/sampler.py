"""Dealing many rounds at once. Each round draws its own cards, and earns what they pay."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from plainodds.core.bits import LANES, Bits, lanes
from plainodds.core.sampler import BLOCK, Player
from plainodds.families.one_draw.formula.columns import Column, Results, ways_by_score
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.families.one_draw.game import Pick
from plainodds.families.one_draw.sampler import ticket_earnings
from plainodds.kinds.cards.hands import Hands, hands_of
from plainodds.kinds.cards.shoe import Shoe

MOST_LISTED_TICKETS = 2**20
"""Up to so many, each ticket is dealt and paid once, and a round looks up the one it draws."""
FEW_PRIZES = 16
"""Up to so many, a count of each prize is quicker than one tally of them all."""


class Earning(NamedTuple):
    """One bet on the deal."""

    formula: Formula
    pick: Pick
    units: Mapping[int, int]
    """What each score earns, by rising score."""


def cards_player(shoe: Shoe, bets: Sequence[Earning]) -> Player:
    if shoe.tickets > MOST_LISTED_TICKETS:
        return _Dealer(shoe, bets)
    hands = hands_by_ticket(shoe, np.arange(shoe.tickets))
    earnings = np.zeros(shoe.tickets + 1, np.int64)
    for formula, pick, units in bets:
        earnings[:-1] += ticket_earnings(hands.scored_by(formula).scores(*pick), units)
    return _TicketPlayer(earnings)


@dataclass(frozen=True)
class _TicketPlayer:
    """Each ticket has an equal share of the 32-bit numbers. One past the last share is no round."""

    earnings: Column
    """By ticket, and then a 0 for what is no round."""

    def play(self, bits: Bits, rounds: int) -> int:
        tickets, total = len(self.earnings) - 1, 0
        share = np.uint32(2**32 // tickets)
        while rounds:
            drawn = lanes(bits, 2 * min(rounds, BLOCK)).view("<u4") // share
            total += int(self.earnings.take(drawn, mode="clip").sum())
            rounds -= int(np.count_nonzero(drawn < tickets))
        return total


@dataclass(frozen=True)
class _Dealer:
    """Each card left has an equal share of a lane's values. A deal with a lane past the last share
    is no round."""

    shoe: Shoe
    bets: Sequence[Earning]

    def play(self, bits: Bits, rounds: int) -> int:
        left = np.array(self.shoe.cards_left, np.uint16)[:, None]
        shares = np.array([LANES // cards for cards in self.shoe.cards_left], np.uint16)[:, None]
        total = spoiled = 0
        while rounds:
            deals = min(rounds, BLOCK)
            choices = lanes(bits, len(left) * deals).reshape(-1, deals) // shares
            # Taking these out would copy all the rest. So they become ticket 0, and what that
            # earns is taken off at the end.
            past = np.flatnonzero((choices >= left).any(axis=0))
            choices[:, past] = 0
            total += self._earned(_dealt(self.shoe, choices))
            spoiled += len(past)
            rounds -= deals - len(past)
        return total - spoiled * self._earned(hands_by_ticket(self.shoe, [0]))

    def _earned(self, hands: Hands) -> int:
        return sum(
            _units_of(hands.scored_by(formula).scores(*pick), units)
            for formula, pick, units in self.bets
        )


def _units_of(scores: Column, units: Mapping[int, int]) -> int:
    paying = {score: earned for score, earned in units.items() if earned}
    if len(paying) > FEW_PRIZES:
        return sum(units[score] * count for score, count in ways_by_score(scores).items())
    return sum(earned * int(np.count_nonzero(scores == score)) for score, earned in paying.items())


def _dealt(shoe: Shoe, choices: Results) -> Hands:
    """Each choice is among the cards left. Putting the earlier cards back, from the last to the
    first, moves it to its place in the whole shoe."""
    places = choices.astype(np.min_scalar_type(shoe.size), copy=False)
    for dealt in reversed(range(shoe.deal - 1)):
        later = places[dealt + 1 :]
        later += (later >= places[dealt]).view(np.uint8)
    return hands_of(shoe, (places // shoe.decks).astype(np.uint8, copy=False))


def hands_by_ticket(shoe: Shoe, tickets: Sequence[int] | Column) -> Hands:
    return _dealt(shoe, np.array(np.unravel_index(tickets, tuple(shoe.cards_left)), np.uint16))
