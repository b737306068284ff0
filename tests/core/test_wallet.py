from fractions import Fraction

import pytest

from plainodds import Wallet, WalletError, load_game
from tests.helpers import word_file


def test_a_new_wallet_holds_1000_coins():
    assert Wallet() == Wallet(1000, Fraction(0))


def test_a_return_goes_to_the_balance_and_its_fraction_to_the_carry():
    assert Wallet().take(20).pay(20, Fraction(132, 125)) == Wallet(1001, Fraction("0.12"))


def test_zero_keeps_the_carry_and_a_small_return_raises_only_the_carry():
    wallet = Wallet(5, Fraction("0.5"))
    assert wallet.pay(10, Fraction(0)) == wallet
    assert wallet.pay(10, Fraction(1, 1000)) == Wallet(5, Fraction("0.51"))


def test_three_thirds_make_a_coin():
    wallet = Wallet(0)
    for _ in range(3):
        wallet = wallet.pay(10, Fraction(1, 30))
    assert wallet == Wallet(1, Fraction(2, 10**18))


def test_a_stake_needs_whole_coins():
    assert Wallet(20).take(20).balance == 0
    with pytest.raises(WalletError, match="cannot cover"):
        Wallet(19, Fraction("0.99")).take(20)
    with pytest.raises(WalletError, match="10, 20, 50, 100, 200"):
        Wallet().take(15)


def test_refill_works_at_nine_coins_and_keeps_the_carry():
    assert Wallet(9, Fraction("0.25")).refill() == Wallet(1000, Fraction("0.25"))


def test_refill_is_refused_at_exactly_ten_coins():
    with pytest.raises(WalletError, match="below 10"):
        Wallet(10).refill()


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_rounding_does_not_raise_the_house_edge(mode):
    game, wallet = load_game("lyndon-fold"), Wallet(0)
    for word in game.words:
        wallet = wallet.pay(10, game.fold(mode, word).multiplier)
    assert 0 <= wallet.balance + wallet.carry - Fraction(24, 25) * 2560 < Fraction(1, 10**15)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Wallet(-5),
        lambda: Wallet("5"),
        lambda: Wallet(5, 1),
        lambda: Wallet(5, 0.5),
        lambda: Wallet().take(20.0),
        lambda: Wallet().pay(20, -1),
        lambda: Wallet().pay(20, 0.96),
    ],
)
def test_coins_are_never_negative_text_or_floats(call):
    with pytest.raises(WalletError):
        call()


def test_a_game_may_have_its_own_coins_and_stakes():
    game = load_game(f"{word_file(4)}[wallet]\nstart = 9\nstakes = [4, 1, 8]")
    assert (game.spec.wallet.stakes, game.spec.wallet.stake) == ((1, 4, 8), 4)
    assert not game.wallet().take(8).can_refill
    assert game.wallet().take(8).take(1).refill().balance == 9
    assert game.spec.rules_hash != load_game(word_file(4)).spec.rules_hash
