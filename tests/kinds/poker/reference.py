"""Real rounds of poker, for the contract."""

from functools import cache
from random import Random

import numpy as np

from plainodds.kinds.poker import round as poker_round
from plainodds.kinds.poker.deals import numbers_of
from plainodds.kinds.poker.holds import HoldCounter, places_of
from tests.kinds.poker.tables import ticket_of

HARD_HANDS = (
    "As Ks Qs Js 10s",
    "2s 2h 2d 2c Ah",
    "Qs Qh Qd 7c 7h",
    "As 2s 3s 4s 5s",
    "Js 10h Jh Qh Kh",
    "Kd Ac 2c 3c 4c",
    "7s 7h 7d 7c 9h",
)


@cache
def _holds_by_hand(game, mode, key):
    return game.policy(mode, policy=key).sampler.make_player().holds


def paid(game, policy, ticket):
    """A policy's tickets are shares of deals, so here one only seeds a board."""
    board = poker_round.board_of(Random(ticket).randrange(poker_round.BOARDS))
    in_order = sorted(board[:5])
    hold = _holds_by_hand(game, policy.mode, policy.key)[numbers_of(np.array(in_order))].item()
    held = sorted(board.index(in_order[place]) for place in places_of(hold))
    return game.play(policy.mode, board, held).multiplier


def always_draw_the_first_ticket(game, monkeypatch):
    first = poker_round.board_of(0)
    monkeypatch.setattr(poker_round, "board_of", lambda _: first)


def playthroughs(game, rng):
    tickets = [0, poker_round.BOARDS - 1, *map(ticket_of, HARD_HANDS)]
    tickets += [rng.randrange(poker_round.BOARDS) for _ in range(5)]
    for mode in game.modes:
        counter = HoldCounter(game.spec.tables[mode])
        for ticket in tickets:
            board, held = poker_round.board_of(ticket), places_of(rng.randrange(32))
            ending = game.play(mode, board, held)
            expected = {
                "board": board,
                "seen": ending.seen,
                "multiplier": str(ending.multiplier),
                "holds": [[hold.places, str(hold.value)] for hold in counter.ranked(board[:5])],
            }
            yield {"mode": mode, "ticket": str(ticket), "held": held}, expected
