"""The page's rules against Python's, beyond what the contract plays."""

from pathlib import Path

from plainodds import load_game
from tests.contract.reference import assert_javascript_replays


def test_the_longest_word_at_the_highest_power_under_a_cap(monkeypatch):
    monkeypatch.setattr("tests.contract.one_draw.reference.TICKETS", 2**12)
    text = 'kind = "word"\n[word]\nlength = 12\npowers = 4\n[payout]\nrtp = 0.9\ncap = 5'
    assert_javascript_replays(load_game(text))


def test_each_byte_draws_its_own_word_and_all_return_96_percent_with_the_carry():
    words = [f"{byte:08b}" for byte in range(256)]
    # 256 stakes of 10 at 96% are 2457.6 coins.
    expected = {"words": words, "balance": 2457, "carryTo15Places": str(6 * 10**14)}
    rounds = [({"mode": mode, "stake": 10}, expected) for mode in (1, 2, 3)]
    replay = Path(__file__).with_name("every-byte.js")
    assert_javascript_replays(load_game("lyndon-fold"), rounds, replay)
