"""The fast counts, held to published tables and to a brute force."""

from collections import Counter
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from plainodds import load_game, odds
from plainodds.kinds.poker import hands, holds, patterns, sampler, solver
from plainodds.kinds.poker.deals import numbers_of
from plainodds.kinds.poker.holds import HoldCounter, places_of
from tests.contract.reference import assert_javascript_replays
from tests.kinds.poker import brute_force
from tests.kinds.poker.reference import HARD_HANDS
from tests.kinds.poker.tables import TABLES, cards, game_of, poker_file

PUBLISHED = [
    ("jacks", "1653526326983/1661102543100", "29546822267/1245826907325", 19.514676),
    ("bonus", "1647248502503/1661102543100", "105606527/4457341350", 20.904082),
    ("double", "18086612134/18055462425", "22245314081/996661525860", 28.255539),
    ("deuces", "32187682693/31944279675", "13589361271/1245826907325", 25.834618),
]


@pytest.mark.parametrize(("name", "highest", "lowest", "variance"), PUBLISHED)
def test_a_published_table_comes_out(name, highest, lowest, variance):
    proof = game_of(name).prove()
    assert (proof.highest, proof.lowest) == (Fraction(highest), Fraction(lowest))
    assert (proof.holds, proof.positions, proof.top_multiplier) == (True, 134_459, 800)
    assert game_of(name).policy().distribution.variance == pytest.approx(variance, abs=1e-6)


def test_the_deck_has_the_well_known_counts_of_each_hand():
    counts = np.bincount(patterns.hand_scores(game_of("jacks").spec.tables[1]))
    known = [2_062_860, 337_920, 123_552, 54_912, 10_200, 5108, 3744, 624, 36, 4]
    assert counts[counts > 0].tolist() == known


@pytest.mark.parametrize("name", ["double", "deuces", "odd"])
def test_a_hand_pays_the_most_that_its_wild_cards_could_make(name):
    table, rng = game_of(name).spec.tables[1], Random(1)
    in_columns, wild = patterns.hand_scores(table), table.rules.wild or 5
    # Decks of few ranks or of one suit make the rare hands common.
    for _ in range(600):
        ranks = [*rng.choice([rng.sample(range(13), 2), [0, 9, 10, 11, 12], range(13)]), wild - 1]
        suits = rng.choice([range(4), [1]]) if len(ranks) > 3 else range(4)
        deck = {4 * rank + suit for rank in ranks for suit in suits}
        hand = sorted(rng.sample(sorted(deck.union(range(4 * wild - 4, 4 * wild))), 5))
        assert table.prizes[table.score(hand)] == brute_force.prize(hand, *TABLES[name]), hand
        assert in_columns[numbers_of(np.array(hand))] == table.score(hand), hand


@pytest.mark.parametrize(("name", "hand"), [("double", HARD_HANDS[4]), ("odd", "Qs 9h Jh Qd Kh")])
def test_both_counts_of_a_hold_agree_with_a_list_of_its_draws(name, hand):
    table, hand = game_of(name).spec.tables[1], cards(hand)
    counted = HoldCounter(table).holds(hand)
    assert solver.solver_of(table).values(hand) == [hold.value for hold in counted]
    for hold in [counted[0b00101], *(each for each in counted if len(each.places) > 2)]:
        prizes = Counter()
        for score, ways in hold.ways.items():
            prizes[table.prizes[score]] += ways
        assert prizes == brute_force.prizes_of_draws(hand, hold.places, *TABLES[name])


def held_by(game, key, hand):
    by_hand, hand = sampler._for_every_hand(game.solution(1).holds[key]), sorted(cards(hand))
    return [hand[place] for place in places_of(by_hand[numbers_of(np.array(hand))].item())]


@pytest.mark.parametrize("scale", [1, 10**8 + 1], ids=["small", "past 64 bits"])
def test_of_equal_holds_the_steadier_is_played(scale):
    """Nine flushes at 8 are worth as much as eight straights at 9."""
    game = load_game(poker_file({}, {"flush": 8 * scale, "straight": 9 * scale}))
    hand, flush = "As 3s 4s 5h 6s", "As 3s 4s 6s"
    first, second, *_ = odds(game, hand=hand).holds
    assert (first.held, first.value) == (tuple(flush.split()), second.value)
    assert held_by(game, "best", hand) == cards(flush)


@pytest.mark.parametrize(
    ("name", "hand", "held"),
    [
        ("jacks", "Js 10h Jh Qh Kh", "Js Jh"),
        ("jacks", "As 3h 7d 9c Qh", "As Qh"),
        ("jacks", "2s 3h 7d 9c 10h", ""),
        ("jacks", "2s 3h 4d 5c 6h", "2s 3h 4d 5c 6h"),
        ("jacks", "4s 4h 9d 9c Ah", "4s 4h 9d 9c"),
        ("deuces", "2s 5h 9d Kc Ah", "2s"),
    ],
)
def test_the_rule_of_thumb_does_what_it_says(name, hand, held):
    assert held_by(game_of(name), "simple", hand) == sorted(cards(held))


def test_a_sampled_board_has_ten_different_cards_each_as_likely_as_the_next():
    boards = sampler._boards(np.random.SFC64(1), 52_000)
    assert (np.diff(np.sort(boards, axis=0), axis=0) > 0).all()
    counts = np.array([np.bincount(row, minlength=52) for row in boards])
    assert counts.shape == (10, 52)
    assert np.abs(counts - counts.mean()).max() < 4.5 * 1000**0.5


def test_a_proof_fails_if_a_round_misreads_a_hand(monkeypatch):
    monkeypatch.setattr(hands, "RUNS", hands.RUNS[1:])
    monkeypatch.setattr(hands, "hands_made", hands.hands_made.__wrapped__)
    assert load_game(game_of("jacks").file_text).prove().ways_agree is False


def test_a_proof_fails_if_the_two_counts_of_the_draws_differ(monkeypatch):
    monkeypatch.setattr(holds, "DECK", 51)
    proof = load_game(game_of("jacks").file_text).prove()
    assert (proof.counts_agree, proof.holds) == (False, False)


@pytest.mark.parametrize("name", ["deuces", "odd"])
def test_javascript_pays_and_ranks_as_python_does(name):
    assert_javascript_replays(game_of(name))
