"""Rules W1-W13 on a real page."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.helpers import mines_file, write_game

BOARD = [12, 14, 15]
CONTROLS = ("stake-10", "stake-200", "mode-4", "start", "refill")


def pressed(player):
    return player.page.locator("[aria-pressed=true]").evaluate_all(
        "buttons => buttons.map(button => button.dataset.testid)"
    )


def test_w1_w2_each_game_has_its_own_new_wallet(play):
    first = play("row-ends")
    assert (first.value("balance"), first.value("carry")) == ("1000", "0")
    first.start()
    assert first.coins == 980
    assert play("no-three", beside=first).coins == 1000


def test_w3_w11_a_load_selects_stake_20_and_the_first_mode_and_starts_nothing(play):
    player = play()
    stakes = player.page.locator("[data-stake]").all_inner_texts()
    assert stakes == ["10", "20", "50", "100", "200"]
    player.press("stake-100", "mode-5")
    assert pressed(player) == ["stake-100", "mode-5"]
    player.reload()
    assert pressed(player) == ["stake-20", "mode-3"]
    assert (player.phase, player.storage()) == ("idle", {})


def test_w4_the_stake_is_taken_once_and_saved_at_once(play):
    player = play()
    player.press("stake-50")
    player.start(BOARD)
    assert player.saved()["balance"] == 950
    player.open(1, 2)
    assert player.saved()["balance"] == player.coins == 950


def test_w4_the_carry_does_not_cover_a_stake(play):
    player = play().give(19, "0.99")
    player.says("Choose a smaller stake")
    player.force("start")
    assert (player.phase, player.coins) == ("idle", Fraction("19.99"))
    player.press("stake-10")
    player.start()
    player.shows("balance", 9)


def test_w5_w6_a_return_goes_through_the_carry_and_zero_leaves_it(play):
    player = play().give(1000, "0.9")
    player.start(BOARD)
    player.open(0)
    player.press("bank")
    assert [player.value(name) for name in ("payout", "balance", "carry")] == [
        "21.12",
        "1002",
        "0.02",
    ]
    player.start(BOARD)
    player.open(12)
    assert (player.saved()["balance"], player.saved()["carry"]) == (982, "0.02")


def test_w6_w13_a_tiny_return_raises_only_the_carry(play):
    player = play("lyndon-fold")
    player.press("stake-10", "mode-3")
    player.rig("01000000")
    player.press("start")
    player.shows("score", 2)
    assert player.value("balance") == "990"
    assert 0 < Fraction(player.value("carry")) < Fraction(1, 100)
    assert player["carry"].inner_text() == player["payout"].inner_text() == "<0.01"


def test_w7_refill_works_at_9_and_keeps_carry_stake_and_mode(play):
    player = play().give(9, "0.25")
    player.press("stake-50", "mode-4")
    player.says("Refill")
    expect(player["refill"]).to_be_in_viewport(ratio=1)
    assert player.value("balance") == "9"
    player.press("refill")
    player.shows("balance", 1000)
    assert (player.saved()["balance"], player.value("carry")) == (1000, "0.25")
    assert pressed(player) == ["stake-50", "mode-4"]


def test_w7_refill_is_refused_at_10_and_during_a_round(play):
    player = play().give(10)
    player.force("refill")
    player.press("stake-10")
    assert player.locked("refill")
    player.start()
    player.force("refill")
    assert player.locked("refill")
    assert player.coins == 0


def test_w8_a_saved_zero_is_a_balance(play):
    player = play().give(0).reload()
    assert player.coins == 0
    assert not player.locked("refill")


def test_w9_a_reload_forfeits_the_round(play):
    player = play()
    player.start(BOARD)
    player.open(1)
    player.reload()
    player.says("stake of 20 was lost")
    assert player.coins == 980
    assert set(player.states()) == {"available"}
    (entry,) = player.history()
    assert (entry["outcome"], entry["stake"], entry["moves"]) == ("forfeited", 20, [1])
    assert not {"board", "salt"} & entry.keys()
    expect(player.reload()["status"]).not_to_contain_text("was lost")


def test_w10_a_round_locks_the_controls_but_not_the_sound(play):
    player = play()
    player.start()
    assert player.locked(*CONTROLS, "sound") == set(CONTROLS)
    player.force(*CONTROLS)
    player.press("sound")
    assert pressed(player) == ["stake-20", "mode-3", "sound"]
    assert player.coins == 980


def test_w12_money_is_exact_past_the_reach_of_a_float(play):
    player = play().give(2**53 - 1, "0.000000000000000001")
    player.start(BOARD)
    player.open(1, 2)
    player.press("bank")
    paid = Fraction(player.value("payout"))
    assert 0 <= paid - 20 * Fraction(player.value("multiplier")) < Fraction(1, 10**18)
    assert player.reload().coins == 2**53 - 21 + paid + Fraction(1, 10**18)


@pytest.mark.parametrize(
    ("language", "shown"),
    [
        ("en", ["×1.341", "26.81", "1,234,573", "0.81"]),
        ("bn", ["×১.৩৪১", "২৬.৮১", "১২,৩৪,৫৭৩", "০.৮১"]),
    ],
)
def test_w13_numbers_are_rounded_and_in_the_digits_of_the_language(play, language, shown):
    player = play(language=language).give(1234567)
    player.start(BOARD)
    player.open(1)  # ×1.34095…, which returns 26.819…
    player.press("bank")
    names = ("multiplier", "payout", "balance", "carry")
    assert [player[name].inner_text() for name in names] == shown


def test_a_games_own_terms_set_its_wallet_and_the_loss_limits_on_offer(play, tmp_path):
    terms = "[wallet]\nstart = 5\nstakes = [2, 4]\nstake = 4"
    file = write_game(tmp_path, mines_file(2, 2, 1, terms), "small")
    with serving(render_site([file], SiteConfig())) as url:
        player = play("small", base_url=url)
        player.start()
        assert player.reload().coins == 1
        player.press("refill")
        player.shows("balance", 5)
        assert verify(player.export(), [file]).faults == ()
        player.store("plainodds:v1:settings", '{"dailyLoss": 2000}')
        player.press("settings")
        expect(player["loss-limit"]).to_have_value("2000")
        expect(player["loss-limit"].locator("option").nth(1)).to_have_text("10 coins")


def test_the_language_switch_keeps_the_page_and_the_wallet(play):
    player = play("no-three").give(77)
    player.page.get_by_role("link", name="বাংলা").click()
    player.page.wait_for_url("**/bn/no-three/")
    assert player.ready().coins == 77


def test_a_link_warns_before_it_forfeits_a_round(play):
    player = play()
    player.start()
    guide = player.page.get_by_role("link", name="Guide")
    guide.click()
    player.page.get_by_role("button", name="Stay").click()
    assert player.phase == "playing"
    guide.click()
    player.press("leave")
    player.page.wait_for_url("**/guide/")
    player.page.go_back()
    assert player.ready().coins == 980
    assert [entry["outcome"] for entry in player.history()] == ["forfeited"]
