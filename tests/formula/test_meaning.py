"""Plain Python, NumPy's columns and the browser all give what Python itself gives."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from plainodds import FileError
from plainodds.families.one_draw.formula.columns import Scorer, ZeroDivisorError
from plainodds.families.one_draw.formula.plain import evaluate
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.tree import FormulaError
from tests.contract.reference import assert_javascript_replays
from tests.formula.brute import MEASURES, brute_scores, random_formula
from tests.kinds.dice.games import dice

ROLLS = list(product((1, 2, 3), repeat=3))
PYTHONS_OWN = [
    "(total - 7) // 2 + 9",
    "(total - 7) % 4",
    "total % -4 + 9",
    "total // -4 + 9",
    "x[0] < x[1] <= x[2] != 3",
    "(x[0] < x[1]) < x[2]",
    "(x[0] - 1) or (x[1] - 1) or 9",
    "(x[0] - 1) and total",
    "total // rises if rises else 0",
    "0 if not rises else total % rises",
    "rises and total // rises",
    "not rises or total // rises",
    "0 < rises < total // rises",
    "(x[0] > 1) + (x[1] > 1) - -(x[2] > 1)",
    "-rises * 0",
    "x[0] in [3, 1, 1, 258, -254]",
    "x[0] - 2 not in (-1, 1)",
    "total in [40000]",
    "(total + 118) + 1",
    "count(257) + count(-255) + count(x[0])",
    "(999999999999990 + total) // -7 % 1000",
    "(x[0] * 31000000 - 62000001) * (x[1] * 2000000 + 1) % 997",
]


def random_formulas(seed, many):
    rng = Random(seed)
    return [random_formula(rng, 3, rng.randint(1, 4)) for _ in range(many)]


def test_both_evaluators_agree_with_python_on_random_formulas():
    seen = Counter()
    for text in [*PYTHONS_OWN, *random_formulas(1, 600)]:
        try:
            formula = read_formula(text, 3, 3)
        except FormulaError as error:
            if "limit" not in error.problem:
                raise
            continue
        columns = Scorer(formula, np.array(ROLLS, np.uint8).T)
        try:
            right = brute_scores(text, ROLLS, pick=2)
        except ZeroDivisionError:
            with pytest.raises(ZeroDivisorError) as fault:
                columns.scores(2)
            with pytest.raises(ZeroDivisionError):
                brute_scores(text, [ROLLS[fault.value.result]], pick=2)
            seen["divides by zero"] += 1
        else:
            assert columns.scores(2).tolist() == right, text
            assert [evaluate(formula.tree, roll, 2) for roll in ROLLS] == right, text
            assert max(map(abs, right)) <= formula.reach
            seen["varies"] += len(set(right)) > 1
    assert seen["varies"] > 200
    assert seen["divides by zero"] > 50


@pytest.fixture(scope="module")
def games():
    """Of 64 modes each, with the random formulas that can be played."""
    playable = list(PYTHONS_OWN)
    for text in random_formulas(2, 300):
        try:
            game = dice(score := f"{text} % 1009", faces=3)
        except FileError:
            continue
        playable += [score] * (len(game.scores()) > 1)
    assert len(playable) >= 96
    return [dice(*playable[:64], faces=3), dice(*playable[64:128], faces=3)]


def test_both_sides_of_the_proof_agree_with_python(games):
    for game in games:
        for mode, formula in game.spec.formulas.items():
            for pick in game.picks(mode):
                right = brute_scores(formula.text, ROLLS, *pick)
                assert game.ticket_scores(mode, pick).tolist() == right, formula
                assert game.count_ways(mode, pick) == Counter(right), formula


def test_the_browser_agrees_with_python(games):
    for game in games:
        assert_javascript_replays(game)


@pytest.mark.parametrize(("count", "faces"), [(1, 5), (2, 7), (5, 4), (9, 2)])
def test_every_measure_on_every_roll(count, faces):
    rolls = list(product(range(1, faces + 1), repeat=count))
    game = dice(*MEASURES, "count(2)", count=count, faces=faces)
    assert [game.result(1, ticket) for ticket in range(game.tickets(1))] == rolls
    for mode, formula in game.spec.formulas.items():
        right = brute_scores(formula.text, rolls)
        assert game.ticket_scores(mode, ()).tolist() == right, formula
        assert game.ways(mode) == Counter(right), formula
    assert_javascript_replays(game)


def test_the_most_pairs_and_the_largest_face_do_not_overflow():
    assert max(dice("inversions", count=20, faces=2).scores()) == 100
    assert dice("total == 1048576", count=1, faces=2**20).ways() == {0: 2**20 - 1, 1: 1}
    assert dice("x[0] == 256", count=1, faces=256).ways() == {0: 255, 1: 1}
