from collections import Counter
from fractions import Fraction
from itertools import accumulate

import pytest
from scipy.stats import binom

from plainodds import InputError, Wallet, load_game, risk
from tests.helpers import EXAMPLES, mines_file, word_file, write_game

ROW_ENDS = load_game("row-ends")


def brute_force(chances, stake, balance, rounds):
    """For each round from 0, the chance of each balance, by playing real wallets."""
    wallets, history = {Wallet(balance): Fraction(1)}, []
    for number in range(rounds + 1):
        balances, following = Counter(), Counter()
        for wallet, chance in wallets.items():
            balances[wallet.balance] += chance
            if wallet.balance < stake or number == rounds:
                following[wallet] += chance
                continue
            for multiplier, share in chances.items():
                following[wallet.take(stake).pay(stake, multiplier)] += chance * share
        history.append(dict(sorted(balances.items())))
        wallets = following
    return history


def quantile(balances, share):
    totals = zip(balances, accumulate(balances.values()), strict=True)
    return next(coins for coins, total in totals if total >= share)


def ruin_and_ahead(balances, stake, start):
    ruin = sum(chance for coins, chance in balances.items() if coins < stake)
    return float(ruin), float(sum(chance for coins, chance in balances.items() if coins > start))


def assert_exact(outlook, chances):
    history = brute_force(chances, outlook.stake, outlook.balance, outlook.rounds)
    expected = ruin_and_ahead(history[-1], outlook.stake, outlook.balance)
    assert (outlook.ruin_chance, outlook.ahead_chance) == pytest.approx(expected, rel=1e-9, abs=0)
    for step in outlook.fan:
        balances = history[step.round]
        wanted = {at: quantile(balances, Fraction(at, 100)) for at in (5, 25, 50, 75, 95)}
        assert step.quantiles == wanted
    assert (outlook.fan[0].round, outlook.fan[-1].round) == (0, outlook.rounds)
    assert outlook.quantiles == outlook.fan[-1].quantiles
    assert (outlook.method, outlook.seed, outlook.ruin_standard_error) == ("exact", None, 0)


@pytest.mark.parametrize(
    ("game", "path", "stake", "balance", "rounds"),
    [
        (ROW_ENDS, [0], 10, 25, 80),
        (ROW_ENDS, [0], 10, 100, 1),  # A win adds 0.56, all of it carry: that is not ahead.
        (ROW_ENDS, [1, 2], 20, 100, 40),  # An even chance, so quantiles fall on exact ties.
        (ROW_ENDS, [0, 3, 4, 7], 10, 19, 30),  # Thirds, which the carry rounds up.
        (ROW_ENDS, [0, 1, 2], 200, 200, 12),
        (ROW_ENDS, range(16), 50, 1000, 30),
        (ROW_ENDS, [0], 20, 19, 5),
        (load_game(EXAMPLES / "mispriced-ladder.toml"), [0, 3, 4, 7], 100, 250, 20),
    ],
)
def test_two_outcomes_agree_with_real_wallets(game, path, stake, balance, rounds):
    end = game.follow(3, path)
    hit = Fraction(end.boards_left, end.boards)
    outlook = risk(game, 3, path=path, stake=stake, balance=balance, rounds=rounds)
    assert_exact(outlook, {end.multiplier: hit, Fraction(0): 1 - hit})


def test_a_round_that_cannot_lose_still_drains_the_wallet(tmp_path):
    file = write_game(tmp_path, mines_file(2, 2, 1, "[[rule]]\ngroups = [[0]]\nallow = [0]"))
    outlook = risk(file, path=[0], stake=10, balance=12, rounds=10)
    assert_exact(outlook, {Fraction(24, 25): 1})
    assert (outlook.ruin_chance, outlook.quantiles[95]) == (1, 9)


def test_a_word_game_with_two_outcomes_is_exact(tmp_path):
    outlook = risk(write_game(tmp_path, word_file(2)), stake=10, balance=50, rounds=20)
    assert_exact(outlook, {Fraction("3.84"): Fraction(1, 4), Fraction(0): Fraction(3, 4)})


def test_a_long_sitting_that_cannot_run_out_is_binomial():
    outlook = risk(ROW_ENDS, path=[1, 2], stake=10, balance=50_000, rounds=5000)
    # Each win pays 19.2, so 2605 of them are the first to cover the stakes.
    assert outlook.ahead_chance == pytest.approx(binom.sf(2604, 5000, 0.5), rel=1e-9)
    assert (outlook.ruin_chance, outlook.quantiles[50]) == (0, 48_000)


def test_many_outcomes_are_sampled_within_their_standard_error(tmp_path):
    game = load_game(write_game(tmp_path, word_file(4)))
    chances = {each.multiplier: Fraction(each.words, 16) for each in game.outcomes()}
    final = brute_force(chances, 10, 25, 12)[-1]
    ruin, ahead = ruin_and_ahead(final, 10, 25)
    outlook = risk(game, stake=10, balance=25, rounds=12, sittings=20_000, seed=1)
    assert (outlook.method, outlook.sittings, outlook.seed) == ("sampled", 20_000, 1)
    error = (ruin * (1 - ruin) / 20_000) ** 0.5
    assert outlook.ruin_standard_error == pytest.approx(error, rel=0.02)
    assert abs(outlook.ruin_chance - ruin) < 3 * outlook.ruin_standard_error
    assert abs(outlook.ahead_chance - ahead) < 3 * outlook.ahead_standard_error
    for at, coins in outlook.quantiles.items():
        assert quantile(final, at / 100 - 0.015) <= coins <= quantile(final, at / 100 + 0.015)


def test_a_sampled_wallet_keeps_its_carry(tmp_path):
    # Every return is below one coin here, so without the carry nothing would ever come back.
    file = write_game(tmp_path, word_file(4, payout="rtp = 0.02"))
    outlook = risk(file, stake=10, balance=2000, rounds=200, seed=1)
    assert outlook.quantiles[50] in (39, 40)


def test_a_sampled_outlook_repeats_with_its_seed():
    sitting = {"stake": 20, "balance": 100, "rounds": 60}
    first = risk("lyndon-fold", **sitting)
    assert risk("lyndon-fold", **sitting, seed=first.seed) == first
    assert risk("lyndon-fold", **sitting, seed=1).fan != risk("lyndon-fold", **sitting, seed=2).fan


def test_a_chance_that_was_never_seen_still_has_an_error():
    outlook = risk("lyndon-fold", stake=10, balance=1000, rounds=50)
    assert outlook.ruin_chance == 0 < outlook.ruin_standard_error


@pytest.mark.parametrize("wrong", [{"stake": 0}, {"balance": -1}, {"rounds": 0}, {"stake": 2.5}])
def test_bad_numbers_are_refused(wrong):
    with pytest.raises(InputError, match=f"(?i){next(iter(wrong))} must be a whole number"):
        risk(ROW_ENDS, **{"stake": 20, "balance": 1000, "rounds": 10} | wrong)
