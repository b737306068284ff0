"""Dice whose faces count as other numbers than 1, 2, 3…"""

from collections import Counter
from itertools import product
from random import Random

import pytest

from plainodds import FileError, build, load_game, prove
from tests.contract.reference import assert_javascript_replays
from tests.formula.brute import MEASURES, brute_scores, random_formula
from tests.kinds.dice.games import dice


def valued(values, *scores, faces=None, **keys):
    return dice(*scores, faces=f"{faces or len(values)}\nvalues = {values}", **keys)


@pytest.mark.parametrize("values", [[5, 0, 1, 1, 2], [1, -1, 0], [300, 300, 1_000_000, 2]])
def test_every_roll_scores_as_python_says(values):
    rng = Random(len(values))
    texts = [*MEASURES, "count(1)", "x[0] * x[2] // 7", "x[1] in [-1, 300]"]
    texts += [random_formula(rng, 3, 1).replace("pick", "x[0]") for _ in range(5)]
    texts += ["count(pick) + (x[0] < pick)"] * (min(values) >= 0)
    game = valued(values, *(f"({text}) % 97" for text in texts))
    rolls = list(product(values, repeat=3))
    for mode, formula in game.spec.formulas.items():
        for pick in game.picks(mode):
            right = brute_scores(formula.text, rolls, *pick)
            assert game.ticket_scores(mode, pick).tolist() == right, formula
            assert game.count_ways(mode, pick) == game.played_ways(mode, pick) == Counter(right)
    assert_javascript_replays(game)


def test_a_pick_is_one_of_the_numbers():
    game = valued([5, 0, 1, 1], "x[0] == pick", count=1, price="pays = [0, 2]")
    assert game.picks(1) == [(0,), (1,), (5,)]
    assert [float(game.policy(pick=pick).distribution.rtp) for pick in (0, 1)] == [0.5, 1]


def test_the_values_alone_say_how_many_faces_there_are():
    tables = {"kind": "dice", "mode": [{"score": "total"}]}
    game = load_game(tables | {"dice": {"count": 2, "values": [0, 1]}})
    assert game.ways() == {0: 1, 1: 2, 2: 1}


def test_values_decide_the_hash_only_where_they_change_the_game():
    hashes = [valued(values, "total").spec.rules_hash for values in ([1, 2, 3], [1, 3, 2])]
    assert hashes[0] == dice("total", faces=3).spec.rules_hash != hashes[1]


def test_faces_of_one_number_may_share_a_name():
    assert valued([0, 0, 5], "total", faces='["Blank", "Blank", "Star"]').scores() == (0, 5, 10, 15)


def test_a_build_warns_of_a_misleading_name_until_values_put_it_right(tmp_path):
    keys = {"faces": '["0", "1", "2"]', "count": 1, "price": "pays = [0, 1]", "name": "my"}
    warnings = []
    build(dice("x[0] >= 2", **keys), out=tmp_path / "site", warn=warnings.append)
    (warning,) = warnings
    assert 'the face named "0" counts as 1' in warning
    assert prove(valued([0, 1, 2], "x[0] >= 2", **keys))[0].warnings == ()


@pytest.mark.parametrize(
    ("values", "faces", "key", "message"),
    [
        ([1, 2], 3, "dice.values", "a die has 3 faces, and this list has 2 numbers."),
        ([1], 2, "dice.values", "a list numbers 2 to 100 faces, not 1."),
        ([1, 0.5], 2, "dice.values[2]", "must be a whole number"),
        ([1, 10**7], 2, "dice.values[2]", "must be a whole number"),
        ([0, 1], '["A", "a"]', "dice.faces", "or the same number in dice.values."),
        ([-2, 1], 2, "mode[1].score", "a pick cannot be negative, and a face counts as -2."),
    ],
)
def test_a_bad_list_gets_one_clear_error(values, faces, key, message):
    with pytest.raises(FileError) as refusal:
        valued(values, "count(pick)", faces=faces)
    assert refusal.value.key == key
    assert message in refusal.value.problem
