from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from plainodds import load_game
from plainodds.errors import InputError
from plainodds.kinds.plinko.game import PlinkoGame
from tests.kinds.draws import GivenBits, assert_published, assert_refused


def plinko(rows, pays=None):
    return load_game({"kind": "plinko", "mode": [{"rows": rows, "pays": pays}]})


# Stake's boards are from github.com/provably-fair-betting/verifierform-stake
# (plinko-paylines.json), and CryptoGames' is as at wizardofodds.com. From an edge to the middle.
PUBLISHED = {
    "Stake, 8 medium": ([13, 3, 1.3, 0.7, 0.4], "633/640", "627663/409600"),
    "Stake, 16 high": (
        [1000, 130, 26, 9, 4, 2, 0.2, 0.2, 0.2],
        "162163/163840",
        "46281742319/1073741824",
    ),
    "CryptoGames, green": (
        [10, 8, 6, 3, 2, 1.3, 1, 0.8, 0.5],
        "322339/327680",
        "6799861003/21474836480",
    ),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_board_comes_out_exactly(name):
    half, *figures = PUBLISHED[name]
    assert_published(plinko(2 * len(half) - 2, half + half[-2::-1]), *figures)


@pytest.mark.parametrize("rows", [2, 3, 8, 11])
def test_tickets_are_every_route_and_the_counts_are_theirs(rows):
    game, routes = plinko(rows), list(product((0, 1), repeat=rows))
    assert [game.result(1, ticket) for ticket in range(game.tickets(1))] == routes
    slots = [route.count(1) for route in routes]
    assert game.ticket_scores(1, ()).tolist() == slots
    assert game.ways() == Counter(slots)


def test_twenty_rows_are_proved_on_every_route():
    proof = plinko(20, {20: 2**19, 0: 2**18}).prove()
    assert (proof.ways_agree, proof.highest) == (True, Fraction(3, 4))


@pytest.mark.parametrize(
    ("step", "broken"),
    [
        ("result", lambda self, mode, ticket: (ticket & 1,) * 8),
        ("score", lambda self, mode, result, pick=(): sum(result[1:])),
        ("count_ways", lambda self, mode, pick: dict.fromkeys(range(9), 28) | {4: 32}),
    ],
)
def test_a_broken_step_fails_the_proof(monkeypatch, step, broken):
    monkeypatch.setattr(PlinkoGame, step, broken)
    proof = plinko(8, [1] * 9).prove()
    assert (proof.holds, proof.ways_agree) == (False, False)


@pytest.mark.parametrize("rows", [2, 9, 16, 17, 20])
@pytest.mark.parametrize("balls", [1, 2, 2**15 + 5])
def test_a_sampled_ball_bounces_on_the_bits_of_its_own_lane(rows, balls):
    lanes = np.random.default_rng(1).integers(2**16, size=4 * balls)
    units = {slot: 3**slot for slot in range(rows + 1)}
    numbers = (lanes if rows <= 16 else lanes[::2] + (lanes[1::2] << 16)).tolist()
    slots = [f"{number:032b}"[-rows:].count("1") for number in numbers[:balls]]
    player = plinko(rows).player(1, (), units)
    assert player.play(GivenBits(lanes), balls) == sum(map(units.get, slots))


def test_every_shipped_board_returns_96_percent_and_is_its_own_mirror():
    game = load_game("plinko")
    for mode in game.modes:
        prizes = [outcome.multiplier for outcome in game.outcomes(mode)]
        assert (game.prove(mode).lowest, prizes) == (Fraction(24, 25), prizes[::-1])


@pytest.mark.parametrize("result", [[0, 1], [0, 1, 2], [0, 1, 1, 0]])
def test_a_result_is_one_bounce_for_each_row(result):
    with pytest.raises(InputError, match="A result is 3 bounces"):
        plinko(3, [1] * 4).settle(1, result)


@pytest.mark.parametrize(
    ("keys", "key", "problem"),
    [
        ("rows = 1", "rows", "must be a whole number from 2 to 20, not 1."),
        ("rows = 21", "rows", "must be a whole number from 2 to 20, not 21."),
        ("pays = [1, 0, 1]", "rows", "this is missing. Add it, as in: rows = 8"),
        (
            "rows = 3\npays = [1, 0, 1]",
            "pays",
            "this list has 3 prizes, but the scores go from 0 to 3. Give 4, the first for score 0, "
            "or a table such as { 3 = 2 }.",
        ),
    ],
)
def test_bad_input_gets_its_key_cause_and_cure(keys, key, problem):
    assert_refused(f'kind = "plinko"\n[[mode]]\n{keys}\n', f"mode[1].{key}", problem)
