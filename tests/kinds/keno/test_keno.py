from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from scipy.stats import chisquare

from plainodds import load_game
from plainodds.errors import InputError
from plainodds.kinds.keno import game as rules
from plainodds.kinds.keno.sampler import UrnPlayer
from tests.contract.reference import assert_javascript_replays
from tests.kinds.draws import GivenBits, assert_published, assert_refused


def keno(numbers, drawn, picks, pays=None):
    card = {"numbers": numbers, "drawn": drawn}
    return load_game({"kind": "keno", "keno": card, "mode": [{"picks": picks, "pays": pays}]})


# Stake's tables are from stake.com, and video keno's from wizardofodds.com, both as quoted at
# github.com/gingur/troyrhinehart. Keno Luxury's is from github.com/slotopol/server.
PUBLISHED = {
    "Stake, classic 1": (40, 10, [0, 3.96], "99/100", "29403/10000"),
    "Stake, high 10": (
        *(40, 10, [0, 0, 0, 0, 3.5, 8, 13, 63, 500, 800, 1000]),
        *("76295861/77060048", "846731294058699333/65320760975385344"),
    ),
    "video keno, 6": (
        *(80, 20, [0, 0, 0, 3, 4, 68, 1500]),
        *("358857/395395", "47734690276521/156337206025"),
    ),
    "Keno Luxury, 10": (
        *(80, 20, [0, 0, 0, 0, 0, 5, 24, 140, 1000, 4500, 10000]),
        *("153698428/166648999", "111635240640660133728/361034555280126013"),
    ),
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_table_comes_out_exactly(name):
    numbers, drawn, pays, *figures = PUBLISHED[name]
    assert_published(keno(numbers, drawn, len(pays) - 1, pays), *figures)


@pytest.mark.parametrize("numbers", [2, 5, 8])
def test_both_counts_are_those_of_every_draw_on_every_small_card(numbers):
    """These have picks above `drawn`, and hits that cannot be avoided."""
    card = range(1, numbers + 1)
    for drawn in card:
        draws = list(combinations(card, drawn))
        for picks in card:
            game, pick = keno(numbers, drawn, picks), tuple(card[-picks:])
            assert [game.result(1, ticket) for ticket in range(game.tickets(1))] == draws
            hits = Counter(sum(number in pick for number in draw) for draw in draws)
            assert game.ways() == game.played_ways(1, pick) == hits


def test_the_widest_draw_is_proved_and_javascript_replays_it():
    game = keno(80, 40, 20, {20: 1000})
    assert game.tickets(1) > 2**64
    assert game.result(1, game.tickets(1) - 1) == tuple(range(41, 81))
    assert game.prove().ways_agree
    assert_javascript_replays(game)


def test_a_number_that_never_hits_fails_the_proof(monkeypatch):
    def blind(self, mode, result, pick):
        return len(set(result) & set(pick[1:]))

    monkeypatch.setattr(rules.KenoGame, "score", blind)
    proof = load_game("keno").prove(2)
    assert (proof.verdict, proof.ways_agree) == ("unproved", False)


def test_a_formula_that_is_one_draw_out_fails_the_proof(monkeypatch):
    right = rules.comb
    monkeypatch.setattr(rules, "comb", lambda n, k: right(n, k) + ((n, k) == (34, 10)))
    proof = load_game("keno").prove(2)
    assert (proof.verdict, proof.ways_agree) == ("unproved", False)


@pytest.mark.parametrize(("numbers", "marked"), [(80, 20), (64, 64), (7, 3)])
def test_over_every_lane_each_ball_is_taken_equally_often(numbers, marked):
    urn = UrnPlayer(balls=numbers, marked=marked, taken=1, units={})
    misses, hits = urn.tally(GivenBits(range(2**16)), 2**16)
    assert Fraction(hits, misses + hits) == Fraction(marked, numbers)


@pytest.mark.parametrize("card", [(40, 10, 5), (10, 3, 7), (10, 8, 6)])
def test_sampled_hits_fit_the_counted_ones(card):
    game, rounds = keno(*card), 200_000
    pick, ways = game.default_pick(), game.ways()
    seen = [
        game.player(1, pick, {each: int(each == hits) for each in ways}).play(
            np.random.SFC64(1), rounds
        )
        for hits in ways
    ]
    assert sum(seen) == rounds
    assert chisquare(seen, [rounds * n / game.tickets(1) for n in ways.values()]).pvalue > 0.001


def test_rarity_is_that_of_at_least_so_many_hits():
    # Of the 15 draws, 6 have no hit, 8 have one and 1 has two.
    assert keno(6, 2, 2).rarity(1) == {0: 1, 1: Fraction(15, 9), 2: 15}


@pytest.mark.parametrize("pays", [[0, 0, 2], [0, 0, 2, 50, 900], {2: 2}])
def test_a_list_may_price_hits_that_cannot_come_up(pays):
    proof = keno(6, 2, 4, pays).prove()
    assert (proof.highest, proof.top_multiplier) == (Fraction(2 * 6, 15), 2)


def test_every_shipped_mode_is_within_a_tenth_of_a_point_of_96_percent():
    game = load_game("keno")
    for mode in game.modes:
        assert Fraction(959, 1000) <= game.prove(mode).lowest <= Fraction(960, 1000)


def test_any_pick_is_scored_and_a_result_may_come_in_any_order():
    drawn = keno(9, 3, 2, [0, 1, 5]).settle(1, [9, 2, 4], [4, 9])
    assert (drawn.score, drawn.multiplier) == (2, 5)


@pytest.mark.parametrize("numbers", [[1], [1, 1], [0, 1], [1, 10], [1, 2, 3], [1, 2, 2]])
def test_a_pick_and_a_result_are_so_many_numbers_of_the_card(numbers):
    game = keno(9, 2, 2, [0, 1, 5])
    with pytest.raises(InputError, match="A pick in mode 1 is 2 of the numbers 1 to 9, each once"):
        game.settle(1, [1, 2], numbers)
    with pytest.raises(InputError, match="A result is 2 of the numbers 1 to 9, each once"):
        game.settle(1, numbers)


TOO_MANY = "is more than the 10 numbers on the card. Lower it, or raise keno.numbers."


@pytest.mark.parametrize(
    ("numbers", "drawn", "mode", "key", "problem"),
    [
        (81, 20, "picks = 1", "keno.numbers", "must be a whole number from 2 to 80, not 81."),
        (10, 0, "picks = 1", "keno.drawn", "must be a whole number from 1 to 80, not 0."),
        (10, 11, "picks = 1", "keno.drawn", f"11 {TOO_MANY}"),
        (10, 3, "picks = 12", "mode[1].picks", f"12 {TOO_MANY}"),
        (80, 20, "picks = 21", "mode[1].picks", "must be a whole number from 1 to 20, not 21."),
        (10, 3, "", "mode[1].picks", "this is missing. Add it, as in: picks = 5"),
        (
            *(10, 3, "picks = 2\npays = [1, 5]", "mode[1].pays"),
            "this list has 2 prizes, but the scores go from 0 to 2. Give 3, the first for score 0, "
            "or a table such as { 2 = 2 }.",
        ),
    ],
)
def test_bad_input_gets_its_key_cause_and_cure(numbers, drawn, mode, key, problem):
    card = f"[keno]\nnumbers = {numbers}\ndrawn = {drawn}"
    assert_refused(f'kind = "keno"\n{card}\n[[mode]]\n{mode}\n', key, problem)
