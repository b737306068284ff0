"""A mode's three ways of playing, and the checks that hold the solver to the code of a round."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from plainodds.kinds.poker import round as poker_round
from plainodds.kinds.poker.deals import ALL_HANDS, Cards, distinct_deals, numbers_of
from plainodds.kinds.poker.hands import HAND, PayTable
from plainodds.kinds.poker.holds import HOLDS, HoldCounter, places_of
from plainodds.kinds.poker.patterns import hand_patterns
from plainodds.kinds.poker.solver import SHARES_OF_A_DRAW, TICKETS, Holds, Solver
from plainodds.kinds.poker.thumb import simple_holds

RECOUNTED_DEALS = 5
PLAYED_TICKETS = 64


@dataclass(frozen=True)
class Solution:
    """Each policy's holds and ways, by its key, and whether the checks on them passed."""

    holds: dict[str, Holds]
    ways: dict[str, dict[int, int]]
    scores_agree: bool
    """Whether real rounds get the scores under which their hands were counted."""
    holds_agree: bool
    """Whether a second count of the draws agrees, and no ticket is lost or counted twice."""


def solve(table: PayTable) -> Solution:
    solver = Solver(table)
    extremes = solver.extreme_holds()
    holds = {
        "best": extremes["best"],
        "simple": simple_holds(table.rules),
        "worst": extremes["worst"],
    }
    ways = {key: solver.ways(each) for key, each in holds.items()}
    adds_up = distinct_deals().weights.sum() == ALL_HANDS and all(
        sum(each.values()) == TICKETS for each in ways.values()
    )
    return Solution(
        holds,
        ways,
        scores_agree=_every_pattern_agrees(solver) and _real_rounds_agree(solver),
        holds_agree=bool(adds_up) and _recount_agrees(solver, holds["best"], holds["worst"]),
    )


def _every_pattern_agrees(solver: Solver) -> bool:
    hands = _one_hand_of_each_pattern(solver.table.rules.wild)
    paid = list(map(solver.table.score, hands.T.tolist()))
    return bool(paid == solver.hand_scores[numbers_of(hands)].tolist())


@lru_cache(maxsize=2)
def _one_hand_of_each_pattern(wild: int | None) -> Cards:
    cards = distinct_deals().cards
    _, firsts = np.unique(hand_patterns(wild)[numbers_of(cards)], return_index=True)
    return cards[:, firsts]


def _real_rounds_agree(solver: Solver) -> bool:
    """A fixed sample of tickets must give different boards, and hands that score as counted."""
    step = poker_round.BOARDS // PLAYED_TICKETS
    rng, boards = Random(0), set()
    for number in range(PLAYED_TICKETS):
        board = poker_round.board_of(number * step + rng.randrange(step))
        hand = poker_round.final_hand(board, places_of(number % HOLDS))
        if len(set(board)) < len(board) or len(set(hand)) < HAND:
            return False
        if solver.table.score(hand) != solver.hand_scores[numbers_of(np.sort(hand))].item():
            return False
        boards.add(board)
    return len(boards) == PLAYED_TICKETS


def _recount_agrees(solver: Solver, best: Holds, worst: Holds) -> bool:
    """On deals spread evenly over the list, every hold's ways, and the two holds chosen."""
    counter, cards = HoldCounter(solver.table), distinct_deals().cards
    for deal in range(0, len(best), len(best) // RECOUNTED_DEALS + 1):
        holds = counter.holds(cards[:, deal].tolist())
        for score, shares in solver.shares_of_holds(deal).items():
            if shares != (SHARES_OF_A_DRAW * [hold.ways[score] for hold in holds]).tolist():
                return False
        values = [hold.value for hold in holds]
        if (values[best[deal]], values[worst[deal]]) != (max(values), min(values)):
            return False
    return True
