from fractions import Fraction
from itertools import product
from random import Random

import pytest

from plainodds import InputError, load_game
from plainodds.kinds.word.factors import lyndon_factors
from tests.helpers import FIGURES, write_game

GAME = load_game("lyndon-fold")
EXPECTED = FIGURES["lyndon-fold"]


def word_game(folder, length, powers, payout=""):
    text = f'kind = "word"\n[word]\nlength = {length}\npowers = {powers}\n[payout]\nrtp = 0.96\n'
    return load_game(write_game(folder, text + payout))


def mean_return(game, mode):
    return sum(game.fold(mode, word).multiplier for word in game.words) / len(game.words)


def test_words_by_score():
    assert {str(s): n for s, n in GAME.words_by_score.items()} == EXPECTED["words_by_score"]


@pytest.mark.parametrize("example", EXPECTED["examples"], ids=lambda example: example["word"])
def test_examples(example):
    draw = GAME.fold(1, example["word"])
    assert (list(draw.factors), draw.score) == (example["factors"], example["score"])


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_modes(mode):
    expected = EXPECTED["modes"][str(mode)]
    paid = [GAME.fold(mode, word).multiplier for word in GAME.words]
    assert GAME.mean(mode) == Fraction(expected["mean"])
    assert max(paid) == Fraction(expected["top_multiplier"])
    assert sum(multiplier > 1 for multiplier in paid) == expected["words_paying_more_than_stake"]
    assert mean_return(GAME, mode) == Fraction(24, 25)


@pytest.mark.parametrize("length", range(1, 13))
def test_factors_meet_the_definition(length):
    for word in map("".join, product("01", repeat=length)):
        factors = lyndon_factors(word)
        assert "".join(factors) == word
        assert list(factors) == sorted(factors, reverse=True)
        assert all(f < f[turn:] + f[:turn] for f in factors for turn in range(1, len(f)))


@pytest.mark.parametrize("length", [2, 12])
def test_the_shortest_and_longest_words_return_the_stated_share(tmp_path, length):
    assert mean_return(word_game(tmp_path, length, [4]), 4) == Fraction(24, 25)


def test_cap_and_decimals_lower_what_is_paid(tmp_path):
    game = word_game(tmp_path, 8, 1, "cap = 2\ndecimals = 1")
    assert game.fold(1, "00000001").multiplier == 2
    assert game.fold(1, "10110010").multiplier == Fraction("0.4")


def test_a_draw_can_give_every_word():
    rng = Random(1)
    assert {GAME.draw(1, rng).word for _ in range(3000)} == set(GAME.words)


@pytest.mark.parametrize(("word", "cause"), [("0101", "has 4 bits"), ("0101010x", "not made of")])
def test_a_wrong_word_is_refused(word, cause):
    with pytest.raises(InputError, match=f"{cause}.*8 bits"):
        GAME.fold(1, word)
