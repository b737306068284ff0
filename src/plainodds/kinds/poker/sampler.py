"""Playing many rounds at once. Each is dealt ten cards, holds some, draws and is paid."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Self

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import LANES, Bits, lanes
from plainodds.families.decisions.cards import DECK, SUITS
from plainodds.kinds.poker.deals import ALL_HANDS, Cards, distinct_deals, numbers_of, rising
from plainodds.kinds.poker.hands import HAND, HANDS, PayTable
from plainodds.kinds.poker.patterns import hand_scores
from plainodds.kinds.poker.solver import Holds

BOARDS_AT_ONCE = 2**15
"""These are enough to hide Python's overhead, and few enough to stay in the cache."""


@dataclass(frozen=True)
class PokerPlayer:
    holds: NDArray[np.uint8]
    """By a hand's number, which of its rising cards are held."""
    scores: NDArray[np.uint8]
    """By a hand's number."""
    units: NDArray[np.int64]
    """By score."""

    @classmethod
    def of(cls, table: PayTable, holds: Holds) -> Self:
        units = [table.units.get(score, 0) for score in range(len(HANDS))]
        return cls(_last_table(holds.tobytes()), hand_scores(table), np.array(units, np.int64))

    def play(self, bits: Bits, rounds: int) -> int:
        return int(self.play_each(bits, rounds).sum())

    def play_each(self, bits: Bits, rounds: int) -> NDArray[np.int64]:
        earned = []
        while rounds:
            boards = _boards(bits, min(rounds, BOARDS_AT_ONCE))
            hands = rising(boards[:HAND])
            holds = self.holds.take(numbers_of(hands))
            # Any unseen card is as likely as the next, so each place has a spare of its own.
            finals = [
                spare + (holds >> place & 1) * (card - spare)
                for place, (card, spare) in enumerate(zip(hands, boards[HAND:], strict=True))
            ]
            earned.append(self.units.take(self.scores.take(numbers_of(rising(finals)))))
            rounds -= len(holds)
        return np.concatenate(earned)


def _boards(bits: Bits, count: int) -> Cards:
    """At most `count` boards. One with a lane that would favour some cards is dropped."""
    boards, fair = np.empty((2 * HAND, count), np.uint8), np.ones(count, np.bool_)
    for place, row in enumerate(boards):
        left = DECK - place
        row[:] = lanes(bits, count) // (LANES // left)
        fair &= row < left
    # So far a card counts only among those left by the cards before it.
    for place in reversed(range(len(boards) - 1)):
        boards[place + 1 :] += boards[place + 1 :] >= boards[place]
    return boards.compress(fair, axis=1)


@lru_cache(maxsize=1)  # A guide plays two sittings and then a sample with the same policy.
def _last_table(holds: bytes) -> NDArray[np.uint8]:
    return _for_every_hand(np.frombuffer(holds, np.uint8))


def _for_every_hand(holds: Holds) -> NDArray[np.uint8]:
    """Each distinct deal's hold, under every swap of the suits."""
    ranks, suits = np.divmod(distinct_deals().cards, len(SUITS))
    held = np.unpackbits(holds[None], axis=0, count=HAND, bitorder="little")
    by_hand = np.zeros(ALL_HANDS, np.uint8)
    for swap in np.array(list(permutations(range(len(SUITS)))), np.uint8):
        # A card takes its mark with it as the hand is put in order again.
        marked = np.array(rising((ranks * len(SUITS) + swap.take(suits)) * 2 + held))
        by_hand[numbers_of(marked >> 1)] = sum(row << place for place, row in enumerate(marked & 1))
    return by_hand
