from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from plainodds import FileError, InputError, load_game
from plainodds.kinds.shuffle.game import ShuffleGame
from tests.contract.reference import assert_javascript_replays
from tests.formula.brute import MEASURES, brute_scores, random_formula


def shuffle(*scores, cards=5):
    modes = [{"score": score, "pays": [0.5]} for score in scores]
    return load_game({"kind": "shuffle", "shuffle": {"cards": cards}, "mode": modes})


def playable(rng, cards):
    while True:
        try:
            game = shuffle(formula := f"{random_formula(rng, cards, 3)} % 101", cards=cards)
        except FileError:
            continue
        if len(game.scores()) > 1:
            return formula


@pytest.mark.parametrize("cards", [2, 5])
def test_every_order_scores_as_python_says(cards):
    rng, orders = Random(cards), list(permutations(range(1, cards + 1)))
    game = shuffle(*MEASURES, *(playable(rng, cards) for _ in range(12)), cards=cards)
    assert [game.result(1, ticket) for ticket in range(game.tickets(1))] == orders
    for mode, formula in game.spec.formulas.items():
        for pick in game.picks(mode):
            right = brute_scores(formula.text, orders, *pick)
            assert game.ticket_scores(mode, pick).tolist() == right, formula
            assert game.count_ways(mode, pick) == Counter(right), formula
    assert_javascript_replays(game)


def test_nine_cards_give_the_eulerian_and_the_rencontres_numbers():
    game = shuffle("rises", "in_place", cards=9)
    assert list(game.ways(1).values()) == [1, 502, 14608, 88234, 156190, 88234, 14608, 502, 1]
    assert list(game.ways(2).values()) == [133496, 133497, 66744, 22260, 5544, 1134, 168, 36, 1]
    assert game.prove(1).holds
    assert_javascript_replays(game)


def test_the_shipped_game_returns_exactly_96_percent():
    game = load_game("shuffle")
    proofs = [game.prove(mode) for mode in game.modes]
    assert [(each.verdict, each.highest) for each in proofs] == [("exact", Fraction(24, 25))] * 3
    assert game.spec.rules_hash == "d3c05c68d9e7e533"


@pytest.mark.parametrize(
    ("method", "change"),
    [
        ("choices", lambda cards: (*cards[:-1], cards[0])),
        ("result", lambda cards: (*cards[:2], *sorted(cards[2:]))),
        ("all_results", lambda orders: orders[:, 1:]),
    ],
)
def test_the_proof_fails_on_an_unfair_shuffle(monkeypatch, method, change):
    assert shuffle("rises").prove().holds
    real = getattr(ShuffleGame, method)
    monkeypatch.setattr(ShuffleGame, method, lambda *args: change(real(*args)))
    assert shuffle("rises").prove().verdict == "unproved"


@pytest.mark.parametrize(
    ("score", "cards", "message"),
    [
        ("rises", 10, "shuffle.cards: must be a whole number from 2 to 9, not 10."),
        ("rises", 1, "shuffle.cards: must be a whole number from 2 to 9, not 1."),
        ("x[3]", 3, "mode[1].score: at character 1 ('x[3]'), x takes a plain number from 0 to 2."),
        ("9 // rises", 3, "this is 0 on the result [3, 2, 1], so the formula divides by zero."),
    ],
)
def test_bad_input_has_its_key_cause_and_cure(score, cards, message):
    with pytest.raises(FileError) as refusal:
        shuffle(score, cards=cards)
    assert message in str(refusal.value)


@pytest.mark.parametrize("result", [(1, 2), (1, 2, 2), (1, 2, 4), (1, 2, 3, 4)])
def test_an_order_that_cannot_be_dealt_is_refused(result):
    with pytest.raises(InputError, match="1 to 3 in a row, each once"):
        shuffle("rises", cards=3).settle(1, result)
