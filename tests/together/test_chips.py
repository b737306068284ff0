"""A past bet must be one that real chips could make."""

from random import Random

import pytest

from plainodds import load_game
from plainodds.core.entries import Entry, MismatchError
from plainodds.families.one_draw.together.chips import can_make

GAME = """
kind = "dice"
together = true
dice = { count = 1, faces = 2 }
wallet.stakes = [20, 50]
mode = [{ score = "x[0] == 1", pays = [0, 1.9] }]
"""


def test_the_sums_are_those_of_laying_one_chip_at_a_time():
    rng = Random(1)
    for _ in range(60):
        unit = rng.choice([1, 1, 5])
        chips = tuple(unit * chip for chip in rng.sample(range(1, 25), rng.randint(1, 4)))
        sums = set(chips)
        for coins in range(700 * unit):
            if coins in sums:
                sums.update(coins + chip for chip in chips)
        asked = range(-1, 700 * unit)
        assert [coins for coins in asked if can_make(chips, coins)] == sorted(sums & {*asked})


def test_the_largest_chips_are_answered_too():
    chips = (999_999_999, 10**9)
    assert can_make(chips, 1_999_999_999)
    assert not can_make(chips, 999_999_998)
    assert not can_make((2003, 4001), 2003 * 4001 - 2003 - 4001)


def test_verify_refuses_thirty_coins_from_chips_of_twenty_and_fifty():
    def replayed(coins):
        wallet = {"balance": 0, "carry": 0}
        fields = {"number": 1, "outcome": "forfeited", "before": wallet, "after": wallet}
        fields |= {"stake": coins, "bets": [{"mode": 1, "coins": coins}]}
        return load_game(GAME).replay(1, Entry.model_validate(fields))

    assert replayed(70) == 0
    with pytest.raises(MismatchError, match="Chips of 20, 50 cannot come to 30"):
        replayed(30)
