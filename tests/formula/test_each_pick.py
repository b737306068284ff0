"""Modes that price each pick by itself."""

from fractions import Fraction

import pytest

from plainodds import FileError, InputError, design, load_game, simulate
from tests.kinds.dice.games import dice

EACH = "power = 1\neach_pick = true"
RTP = "payout.rtp = 0.96"


def test_every_pick_of_roll_under_returns_the_same_over_all_rolls():
    game = load_game("roll-under")
    assert game.picks(1) == [(pick,) for pick in range(2, 97)]
    assert game.picks(2) == [(pick,) for pick in range(5, 100)]
    for mode in game.modes:
        for pick in game.picks(mode):
            paid = [game.settle(mode, [roll], pick).multiplier for roll in range(1, 101)]
            assert sum(paid) == 96
            assert max(paid) > 1
    assert [game.settle(1, [1], [pick]).multiplier for pick in (2, 11, 51)] == [
        *map(Fraction, ["96", "9.6", "1.92"])
    ]


def test_the_usual_pick_is_the_one_nearest_to_an_even_chance():
    game = load_game("roll-under")
    assert (game.default_pick(1), game.policy(1).pick, game.policy(2).pick) == ((51,), (51,), (50,))


def test_a_pick_that_never_scores_is_not_offered():
    with pytest.raises(InputError, match=r"no pick \[1\] in mode 1. Its picks are 2-96"):
        load_game("roll-under").policy(1, pick=1)


def test_a_higher_power_is_priced_on_each_pick_too():
    game = dice("max(0, total - 2 * pick)", top=RTP, price=EACH.replace("1", "2"))
    assert {policy.distribution.rtp for policy in game.policies()} == {Fraction(24, 25)}
    assert abs(simulate(game, pick=6, rounds=200_000, seed=1).runs[0].distance) < 4


def test_a_cap_lowers_only_the_picks_that_reach_it():
    game = dice("x[0] < pick", count=1, faces=10, top=f"{RTP}\npayout.cap = 5", price=EACH)
    proof = game.prove()
    assert (proof.lowest, proof.highest) == (Fraction(1, 2), Fraction(24, 25))
    assert proof.worst.key == "pick-2"


def test_it_changes_the_hash():
    games = (dice("x[0] < pick", top=RTP, price=price) for price in (EACH, "power = 1"))
    assert len({game.spec.rules_hash for game in games}) == 2


def test_design_changes_its_return_and_nothing_else():
    assert design("roll-under", rtp="0.9").game.prove(2).lowest == Fraction(9, 10)
    with pytest.raises(InputError, match="prices each pick by itself"):
        design("roll-under", rtp="0.96", top=50)


@pytest.mark.parametrize(
    ("score", "price", "key", "message"),
    [
        ("count(pick)", "each_pick = true", "mode[1]", "Add power = 1."),
        ("count(pick)", "each_pick = true\npays = [0, 2]", "mode[1]", "in place of pays."),
        ("total", EACH, "mode[1].each_pick", "there is nothing to pick."),
        ("pick > 9", EACH, "mode[1].score", "the score is always 0"),
    ],
)
def test_a_mistake_gets_one_clear_error(score, price, key, message):
    with pytest.raises(FileError) as refusal:
        dice(score, top=RTP, price=price)
    assert refusal.value.key == key
    assert message in refusal.value.problem


def test_the_figures_in_roll_unders_own_words_are_true():
    game = load_game("roll-under")
    for pick in (51, 11, 2):
        paid = game.policy(1, pick=pick).table
        chance, prize = f"{float(paid.hit_frequency):.0%}", f"{float(paid.top_multiplier):g}"
        assert f"{chance} and pays ×{prize}" in game.spec.about["en"]
    safest = game.policy(1, pick=96).table
    assert (safest.hit_frequency, 95 * (safest.top_multiplier - 1)) == (Fraction(95, 100), 1)
    assert "one miss undoes 95 hits" in game.spec.about["en"]
