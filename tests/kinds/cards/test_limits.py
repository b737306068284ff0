"""All the modes of a card game share one allowance of work, and its dealer plays no spare lane."""

import numpy as np
import pytest

from plainodds import FileError
from plainodds.families.one_draw.formula import counting
from plainodds.kinds.cards import playing
from tests.kinds.cards.games import cards


def test_too_many_large_modes_are_refused_before_any_is_counted(monkeypatch):
    monkeypatch.setattr(counting, "ways_by_score", None)
    with pytest.raises(FileError, match="would fit beside the modes above it") as refusal:
        cards(*["suit[0] + x[3]"] * 64, deal=4)
    assert refusal.value.key == "mode[29].score"


def test_a_whole_table_of_small_modes_is_played_hand_by_hand():
    game = cards(*["count(pick) + suits"] * 64, deal=2)
    assert "sample" not in game.prove(64).explanation


def test_a_sample_is_as_large_as_the_modes_share_of_the_work_allows(monkeypatch):
    monkeypatch.setattr(playing, "GAME_STEPS", 17_000)
    proof = cards("suit[0]", "suit[1]", deal=3).prove()
    assert proof.holds
    assert "a fixed sample of 500 rounds" in proof.explanation


def test_a_deal_with_a_lane_past_the_last_card_is_not_a_round():
    words = iter([2**64 - 1, 0])

    class Rigged:
        def random_raw(self, size):
            return np.full(size, next(words), np.uint64)

    game = cards("x[0]", deal=4)
    assert game.player(1, (), {rank: 10 + rank for rank in range(1, 14)}).play(Rigged(), 3) == 33
