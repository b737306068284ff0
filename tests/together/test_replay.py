"""A past round of several bets returns the sum of what each brought back."""

from fractions import Fraction

from plainodds import load_game
from plainodds.core.entries import Entry


def test_two_winning_bets_and_a_losing_one_are_all_counted():
    game, wallet = load_game("roulette"), {"balance": 0, "carry": 0}
    bets = [
        {"mode": game.check_mode("Red"), "coins": 30, "score": 0, "multiplier": 0},
        {"mode": game.check_mode("Black"), "coins": 20, "score": 1, "multiplier": 2},
        {
            "mode": game.check_mode("Straight"),
            "pick": [17],
            "coins": 10,
            "score": 1,
            "multiplier": 36,
        },
    ]
    fields = {"number": 1, "outcome": "drawn", "before": wallet, "after": wallet}
    entry = Entry.model_validate(fields | {"stake": 60, "result": [17], "bets": bets})
    assert game.replay(bets[0]["mode"], entry) == Fraction(20 * 2 + 10 * 36, 60)
