"""Modes with too many groups to play for each pick, and the limit on counting."""

from collections import Counter
from itertools import product

import pytest

from plainodds import FileError
from plainodds.families.one_draw.formula import counting, plain, playing
from plainodds.families.one_draw.formula.groups import group_tickets
from plainodds.kinds.dice.game import DiceGame
from tests.formula.brute import brute_scores
from tests.kinds.dice.games import dice

ROLLS = list(product(range(1, 7), repeat=3))
FORMULAS = [
    "max(x[0], x[1], x[2]) == pick",
    "min(x[2], pick, x[0], x[1] + 1) + count(pick)",
    "x[0] // (x[1] - 1) if x[1] > pick else total % 3",
    "max(x[0] // (x[1] - 1), x[0], x[2]) if x[1] > 1 else rises + pick",
]


def test_three_d100_with_a_pick_are_proved_with_no_sample():
    game = dice(FORMULAS[0], faces=100, price="pays = [0, 30]")
    proof = game.prove()
    assert proof.ways_agree
    assert "sample" not in proof.explanation
    assert game.count_ways(1, (70,))[1] == 70**3 - 69**3


@pytest.mark.parametrize("formula", FORMULAS)
def test_groups_for_all_picks_hold_one_score_each(formula):
    game = dice(formula)
    groups = group_tickets(game.spec.formulas[1].tree, None, 3, game.choices, 10**6)
    for pick in range(1, 7):
        right = brute_scores(formula, ROLLS, pick)
        assert [right[groups.tickets[group]] for group in groups.of_ticket] == right


@pytest.mark.parametrize("formula", FORMULAS)
def test_small_blocks_and_no_groups_give_the_same_scores(formula, monkeypatch):
    monkeypatch.setattr(counting, "BLOCK", 50)
    monkeypatch.setattr(playing, "GROUPING_STEPS", 0)
    game = dice(formula)
    for pick in game.picks(1):
        right = brute_scores(formula, ROLLS, *pick)
        assert game.ticket_scores(1, pick).tolist() == right
        assert game.count_ways(1, pick) == Counter(right)


@pytest.mark.parametrize(
    "damage",
    [
        lambda patch: patch.setitem(plain._OPERATIONS, "+", max),
        lambda patch: patch.setattr(DiceGame, "result", lambda *_: (1, 1, 1)),
    ],
)
def test_a_sample_says_so_and_can_fail(damage, monkeypatch):
    def proof():
        return dice("(x[0] * 100 + x[1] + x[2]) % 7", faces=100, price="pays = [0, 2]").prove()

    sound = proof()
    assert sound.holds
    assert "a fixed sample of 5,000 rounds" in sound.explanation
    damage(monkeypatch)
    assert proof().verdict == "unproved"


def test_a_zero_divisor_that_only_a_later_pick_reaches_is_found():
    with pytest.raises(FileError, match="with the pick 2, so the formula divides by zero"):
        dice("x[0] // (x[1] - 1) if pick > 1 else 0")


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("+".join(["pick % x[2]"] * 30), "1,000,000 results and 100 picks, and the limit"),
        ("x[0] * 10000 + x[1] * 100 + x[2] + pick", "more than 1,000 different scores"),
    ],
    ids=["steps", "scores"],
)
def test_a_mode_that_would_take_too_long_is_refused(formula, words):
    with pytest.raises(FileError, match=words):
        dice(formula, faces=100)
