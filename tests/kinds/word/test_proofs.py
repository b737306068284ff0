from collections import Counter
from fractions import Fraction

import pytest

from plainodds import load_game, prove
from plainodds.kinds.word import factors
from tests.helpers import FIGURES, word_file, write_game

RTP = Fraction(24, 25)


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_every_word_mode_returns_96_percent(mode):
    (proof,) = prove("lyndon-fold", mode)
    top = Fraction(FIGURES["lyndon-fold"]["modes"][str(mode)]["top_multiplier"])
    assert (proof.verdict, proof.lowest, proof.highest) == ("exact", RTP, RTP)
    assert (proof.method, proof.top_multiplier) == ("every-word", top)


@pytest.mark.parametrize(("payout", "rtp"), [("cap = 2", "1/2"), ("decimals = 1", "19/20")])
def test_a_word_game_is_proved_as_it_is_paid(tmp_path, payout, rtp):
    # Of the four words only 01 scores, and the formula pays 3.84 for it.
    (proof,) = prove(write_game(tmp_path, word_file(2, payout=f"rtp = 0.96\n{payout}")))
    assert (proof.verdict, proof.highest) == ("at-most", Fraction(rtp))


@pytest.mark.parametrize("length", range(2, 13))
def test_bags_of_lyndon_words_count_the_scores_of_all_words(length):
    words = (f"{number:0{length}b}" for number in range(2**length))
    assert factors.words_by_score(length) == Counter(map(factors.score, words))


def test_one_misfolded_word_fails_the_proof(monkeypatch):
    right = factors.score
    monkeypatch.setattr(factors, "score", lambda word: 2 if word == "0" * 8 else right(word))
    proof = load_game("lyndon-fold").prove(1)
    assert (proof.verdict, proof.ways_agree) == ("exceeded", False)
