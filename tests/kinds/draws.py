"""What the tests of wheels, Plinko and keno share."""

from fractions import Fraction

import numpy as np
import pytest

from plainodds import load_game
from plainodds.errors import FileError


class GivenBits:
    """Hands out these 16-bit lanes in place of random ones."""

    def __init__(self, lanes):
        self.words = np.asarray(lanes, "<u2").view("<u8")

    def random_raw(self, size):
        assert size <= len(self.words)
        given, self.words = self.words[:size], self.words[size:]
        return given


def assert_published(game, rtp, variance):
    """The file states no return, so the proof states the true one."""
    proof = game.prove()
    assert (proof.verdict, proof.ways_agree) == ("exact", True)
    assert proof.stated == proof.lowest == Fraction(rtp)
    assert game.policy().distribution.variance == Fraction(variance)


def assert_refused(text, key, problem):
    with pytest.raises(FileError) as refusal:
        load_game(text)
    assert (refusal.value.key, refusal.value.problem) == (key, problem)
