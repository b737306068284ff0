import pickle
from fractions import Fraction
from math import comb

import pytest

from plainodds import FileError, InputError, load_game, prove, simulate
from plainodds.families.one_draw.formula import columns, plain
from plainodds.kinds.dice.game import DiceGame
from plainodds.kinds.dice.symbols import symbol_of
from tests.kinds.dice.games import dice


@pytest.mark.parametrize(
    ("score", "pays", "ways", "rtp", "variance"),
    [
        # Sic bo's Small: wizardofodds.com/games/sic-bo/ gives a house edge of 2.78%.
        ("4 <= total <= 10 and alike < 3", [0, 2], {0: 111, 2: 105}, "35/36", "1295/1296"),
        # wizardofodds.com/games/crown-and-anchor/ gives a house edge of 7.8704%.
        ("count(pick)", [0, 2, 3, 4], {0: 125, 2: 75, 3: 15, 4: 1}, "199/216", "57815/46656"),
    ],
)
def test_published_tables(score, pays, ways, rtp, variance):
    game = dice(score, price=f"pays = {pays}")
    (policy,), proof = game.policies(), game.prove()
    assert dict(policy.distribution.ways) == ways
    assert policy.distribution.variance == Fraction(variance)
    assert (proof.verdict, proof.stated) == ("exact", Fraction(rtp))


def test_jhandi_munda_is_binomial_and_within_a_tenth_of_a_point():
    game = load_game("jhandi-munda")
    for mode in game.modes:
        for pick in game.picks(mode):
            assert game.count_ways(mode, pick) == {n: comb(6, n) * 5 ** (6 - n) for n in range(7)}
        proof = game.prove(mode)
        assert proof.holds
        assert proof.lowest == proof.highest == Fraction(44_775, 46_656)
    assert len({symbol_of(name) for name in game.spec.face_names} - {None}) == 6


def test_a_proof_covers_each_pick():
    game = dice("highest == pick", count=2, price="pays = [0, 3]", top="[payout]\nrtp = 0.9")
    proof = game.prove()
    assert (proof.lowest, proof.lowest_pick) == (Fraction(1, 12), (1,))
    assert (proof.highest, proof.highest_pick, proof.verdict) == (
        Fraction(11, 12),
        (6,),
        "exceeded",
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda patch: patch.setitem(columns._MEASURES, "rises", columns._MEASURES["runs"]),
        lambda patch: patch.setitem(columns._UFUNCS, "+", columns._UFUNCS["max"]),
        lambda patch: patch.setitem(plain.MEASURES, "rises", plain.MEASURES["runs"]),
        lambda patch: patch.setitem(plain._OPERATIONS, "+", max),
        lambda patch: patch.setattr(DiceGame, "choices", lambda *_: (1, 2, 3, 4, 5, 5)),
        lambda patch: patch.setattr(DiceGame, "result", wrapped("result", sorted)),
        lambda patch: patch.setattr(DiceGame, "score", wrapped("score", lambda s: min(s, 2))),
        lambda patch: patch.setattr(DiceGame, "all_results", wrapped("all_results", without_sixes)),
    ],
)
def test_the_proof_fails_when_either_side_is_broken(monkeypatch, damage):
    def proof():
        return dice("rises + count(pick)", price="pays = [0, 0.5, 1]").prove()

    assert proof().holds
    damage(monkeypatch)
    assert (proof().holds, proof().ways_agree) == (False, False)


def wrapped(method, change):
    real = getattr(DiceGame, method)
    return lambda *args: change(real(*args))


def without_sixes(results):
    return results.clip(1, 5)


def test_a_game_is_small_to_send_and_gives_the_same_sample():
    game = dice("rises", count=7, price="pays = [0, 0, 1, 2]")
    assert game.prove().holds
    sent = pickle.dumps(game)
    assert len(sent) < 5000
    here, there = (
        simulate(each, rounds=200_000, seed=1).runs[0] for each in (game, pickle.loads(sent))
    )
    assert here.measured_rtp == there.measured_rtp
    assert abs(here.measured_rtp - game.prove().highest) < 0.01


def test_a_list_of_prizes_may_stop_early():
    game = dice("alike", price="pays = [0, 0, 2]")
    assert [game.multiplier(1, score) for score in game.scores()] == [0, 2, 0]


@pytest.mark.parametrize(
    ("keys", "key", "words"),
    [
        (
            {"count": 8},
            "dice.count",
            "1,679,616 results, and the limit is 1,048,576. Use at most 7",
        ),
        ({"count": 0}, "dice.count", "from 1 to 20, not 0"),
        ({"faces": 1}, "dice.faces", "from 2 to 1,048,576, or a list of names"),
        ({"faces": '"heads"'}, "dice.faces", '["heads", "tails"], not \'heads\''),
        ({"faces": '["a"]'}, "dice.faces", "2 to 100 faces, not 1"),
        ({"faces": "[1, 2]"}, "dice.faces", "the name of face 1 must be text in quotes"),
        ({"faces": '["a", "b", "A"]'}, "dice.faces", "faces 1 and 3 are both called 'A'"),
        ({"faces": '["a", {en = "b", bn = "a"}]'}, "dice.faces", "faces 1 and 2 are both called"),
        ({"faces": f'["a", "{"b" * 25}"]'}, "dice.faces", "face 2 is over 24 characters"),
        ({"faces": 101, "count": 1}, "mode[1].score", "at most 100 values"),
        (
            {"price": "pays = [0, 1, 2, 3, 4]"},
            "mode[1].pays",
            "5 prizes, but the scores go from 0 to 3",
        ),
        ({"price": "pays = { 4 = 2 }"}, "mode[1].pays", "the score 4 never comes up"),
        ({"price": "scor = 1"}, "mode[1].scor", "Did you mean score?"),
    ],
)
def test_bad_input_has_its_key_cause_and_cure(keys, key, words):
    with pytest.raises(FileError) as refusal:
        dice("count(pick)", **keys)
    assert refusal.value.key == key
    assert words in refusal.value.problem


@pytest.mark.parametrize(
    ("score", "words"),
    [("total > 99", "always 0"), ("x[0] * 400 + x[1] * 20 + x[2]", "8,000 different scores")],
)
def test_a_formula_that_cannot_be_priced(score, words):
    with pytest.raises(FileError, match=rf"mode\[1\].score: .*{words}"):
        dice(score, faces=20, price="power = 1", top="[payout]\nrtp = 0.96")


@pytest.mark.parametrize("price", ["pays = [0, 2]", "pays = { 1 = 2 }"])
def test_a_test_that_never_holds_is_blamed_and_not_its_prizes(price):
    with pytest.raises(FileError, match=r"mode\[1\].score: the score is always 0"):
        dice("total > 99", price=price)


@pytest.mark.parametrize("result", [(1, 2), (1, 2, 3, 4), (0, 1, 2), (1, 2, 7)])
def test_a_roll_that_cannot_happen_is_refused(result):
    with pytest.raises(InputError, match="3 fair dice with the faces 1 to 6"):
        dice("total").settle(1, result)


def test_names_do_not_change_the_rules_but_faces_do():
    named, numbered, more = (dice("total", faces=f).spec.rules_hash for f in ('["a", "b"]', 2, 3))
    assert named == numbered != more
    assert load_game("jhandi-munda").spec.rules_hash == "58b5040114e8bc87"


def test_a_symbol_is_found_by_any_of_its_names():
    assert symbol_of({"en": "Hearts"}) is symbol_of({"bn": "হরতন"}) is not None
    assert symbol_of({"en": "face"}) is symbol_of({"en": "CROWN"}) is not None
    assert symbol_of({"en": "hearth"}) is None


@pytest.mark.parametrize(
    ("faces", "warned"),
    [('["0", "1", "2"]', '"0" counts as 1'), ('["1", "Sun", "৫"]', '"৫" counts as 3')],
)
def test_a_face_named_with_another_number_gets_a_warning(faces, warned):
    (warning,) = prove(dice("x[0] >= 2", faces=faces, price="pays = [0, 1]"))[0].warnings
    assert warned in warning


def test_faces_named_with_their_own_numbers_get_none():
    game = dice("x[0] >= 2", faces='["1", "2", "Sun"]', price="pays = [0, 1]")
    assert prove(game)[0].warnings == ()
