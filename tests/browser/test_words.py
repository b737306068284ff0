"""Rules L1-L10 on a real page. The clock is stopped, so no test depends on a machine's speed."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import Wallet, load_game

BEST, NOTHING, MIXED = "00000001", "11110000", "10110011"
CONTROLS = ("stake-10", "mode-2", "start", "auto", "refill")
DRAW, GAP = 480, 180


@pytest.fixture
def player(play):
    player = play("lyndon-fold", clock=True, reduced_motion="no-preference")
    player.stop_clock()
    return player


def begin(player, button, *words):
    player.rig(*words)
    player.press(button)
    player.reaches("drawing")


@pytest.mark.parametrize("mode", [1, 2, 3])
def test_l1_to_l4_a_word_folds_scores_and_pays(player, mode):
    player.press(f"mode-{mode}")
    begin(player, "start", MIXED)
    player.wait(DRAW)
    game = load_game("lyndon-fold")
    assert (player.value("word"), player.value("score")) == (MIXED, "18")
    assert player.page.locator(".factor .bits").all_text_contents() == ["1", "011", "0011"]
    assert player.page.locator(".word .area").all_text_contents() == ["1×11", "3×39", "4×416"]
    raised = {1: "", 2: "182 = 324", 3: "183 = 5,832"}[mode]
    assert player.page.locator(".sum").text_content() == f"1 + 9 + 16 − 8 = 18{raised}"
    assert Fraction(player.value("multiplier")) == Fraction(24, 25) * 18**mode / game.mean(mode)


def test_l5_l6_a_draw_keeps_its_terms_and_settles_after_480_ms(player):
    begin(player, "start", BEST)
    player.force("stake-200", "mode-3", "start")
    player.wait(DRAW - 1)
    assert (player.phase, player.coins, player.value("word")) == ("drawing", 980, "")
    assert BEST not in player["word"].text_content() + str(player.storage())
    player.wait(1)
    (entry,) = player.history()
    assert (player.phase, entry["stake"], entry["mode"], entry["word"]) == ("idle", 20, 1, BEST)


def test_l6_reduced_motion_settles_on_the_first_frame(player):
    player.page.emulate_media(reduced_motion="reduce")
    begin(player, "start", BEST)
    player.wait(17)
    assert (player.phase, player.value("word")) == ("idle", BEST)
    player.wait(DRAW)
    assert len(player.history()) == 1


def test_l7_l10_a_series_is_ten_draws_each_paid_for_at_its_start(player):
    words = [BEST, *[NOTHING] * 8, MIXED]
    game, wallet = load_game("lyndon-fold"), Wallet()
    begin(player, "auto", *words)
    for number, word in enumerate(words, 1):
        wallet = wallet.take(20)
        assert (player.phase, player.coins) == ("drawing", wallet.balance + wallet.carry)
        player.wait(DRAW)
        wallet = wallet.pay(20, game.fold(1, word).multiplier)
        if number in (1, 9):
            assert player.locked(*CONTROLS) == set(CONTROLS)
        player.wait(GAP - 1)
        assert player.phase == ("gap" if number < 10 else "idle")
        player.wait(1)
    assert (player.phase, player.coins) == ("idle", wallet.balance + wallet.carry)
    assert [entry["word"] for entry in player.history()] == words


def test_l8_a_series_ends_when_the_stake_is_not_covered_and_never_refills(player):
    player.give(45)
    begin(player, "auto", NOTHING, NOTHING)
    player.wait(10_000)
    assert (player.phase, player.coins, len(player.history())) == ("idle", 5, 2)
    player.says("Refill")


def test_l9_l10_stop_in_a_draw_lets_it_finish_and_pay(player):
    begin(player, "auto", BEST)
    player.press("stop")
    assert (player.phase, player.coins) == ("drawing", 980)
    assert player.locked(*CONTROLS) == set(CONTROLS)
    player.wait(10_000)
    assert (player.phase, player.value("balance"), len(player.history())) == ("idle", "1022", 1)


def test_l9_stop_in_a_gap_starts_no_more(player):
    begin(player, "auto", NOTHING)
    player.wait(DRAW + GAP // 2)
    player.press("stop")
    player.wait(10_000)
    assert (player.phase, player.coins, len(player.history())) == ("idle", 980, 1)


@pytest.mark.parametrize(
    ("delay", "outcomes"), [(DRAW + 10, ["drawn"]), (DRAW + GAP + 10, ["drawn", "forfeited"])]
)
def test_w9_a_reload_drops_the_series_and_forfeits_its_running_draw(player, delay, outcomes):
    begin(player, "auto", NOTHING, BEST)
    player.wait(delay)
    player.reload().wait(10_000)
    assert [entry["outcome"] for entry in player.history()] == outcomes
    assert (player.phase, player.coins) == ("idle", 1000 - 20 * len(outcomes))


def test_a_hidden_tab_settles_its_draw_and_holds_the_series(player):
    begin(player, "auto", BEST)
    player.set_hidden(True)
    player.wait(60_000)
    assert (player.phase, len(player.history())) == ("gap", 1)
    player.set_hidden(False)
    player.wait(GAP + DRAW)
    assert len(player.history()) == 2
    assert not player.locked("stop")


@pytest.mark.parametrize("second", ["start", "auto"])
def test_a_double_tap_takes_one_stake_though_the_draw_is_over(player, second):
    player.page.emulate_media(reduced_motion="reduce")
    begin(player, "start", NOTHING)
    player.wait(150)
    assert (player.phase, player.locked(second)) == ("idle", {second})
    player.force(second)
    player.wait(DRAW)
    assert (player.coins, player.locked(second)) == (980, set())


def test_a_draw_that_fails_costs_nothing(player):
    player.page.evaluate("() => { crypto.getRandomValues = () => { throw Error() } }")
    player.press("start")
    player.says("Your coins are safe")
    assert (player.phase, player.coins, player.locked("start")) == ("idle", 1000, set())


def test_show_odds_brings_the_table_of_the_mode_into_view_and_marks_the_last_draw(player):
    player.page.set_viewport_size({"width": 360, "height": 560})
    player.press("odds", "mode-2")
    begin(player, "start", BEST)
    player.wait(DRAW)
    marked = player.page.locator(".ladder [aria-current=true]")
    assert marked.locator("span").all_text_contents() == ["56 points", "30", "11.72%", "×3.3485"]
    expect(marked).to_be_in_viewport(ratio=0.95)
    wins = player.page.locator(".ladder .win .label").all_text_contents()
    assert wins == ["56 points", "42 points", "32 points"]


def test_one_word_says_why_it_pays_differently_in_each_mode(player):
    for mode, least, points, prize in [
        (1, 30, ", and each is a point.", "32 ÷ mean 25.1796875 × 0.96 = ×1.22"),
        (2, 32, ". Squared, that is 1,024.", "1,024 ÷ mean 899.078125 × 0.96 = ×1.0934"),
        (3, 42, ". Cubed, that is 32,768.", "32,768 ÷ mean 38,055.03125 × 0.96 = ×0.8266"),
    ]:
        player.press(f"mode-{mode}")
        expect(player["why"]).to_be_empty()
        assert player["winners"].inner_text() == f"A score of {least} or more beats the stake."
        begin(player, "start", "01001011")
        player.wait(DRAW)
        expect(player["why"]).to_have_text(f"Your word grew 32 tiles{points} {prize}")


def test_a_series_shows_each_true_multiplier_and_ends_with_its_net_result(player):
    begin(player, "auto", "01001011", BEST, NOTHING)
    for shown in ("×1.22", "×2.1351"):
        player.wait(DRAW)
        assert player["multiplier"].inner_text() == shown
        player.wait(GAP)
        assert player["multiplier"].inner_text() == shown
    player.press("stop")
    expect(player["series"]).to_have_text("3 of 10")
    player.wait(DRAW)
    player.says("The series ended after 3 draws, with a net result of +7.10.")
    assert player["recent"].locator("li").all_text_contents() == ["×0", "×2.1351", "×1.22"]
    player.force("stop")
    player.says("No draws are waiting")


def test_a_return_below_the_stake_is_not_celebrated(player):
    for word, verdict, net in [(MIXED, "loss", "−6.28"), (BEST, "win", "+22.70")]:
        begin(player, "start", word)
        player.wait(DRAW)
        assert player.main.get_attribute("data-verdict") == verdict
        player.says(f"(net {net})")


def test_a_series_waits_while_the_player_decides_whether_to_leave(player):
    begin(player, "auto")
    player.page.get_by_role("link", name="Guide").click()
    player.wait(10_000)
    assert (player.phase, len(player.history())) == ("gap", 1)
    player.page.get_by_role("button", name="Stay").click()
    player.until(lambda: player.wait(GAP) or player.phase == "drawing")


@pytest.mark.parametrize("panel", ["history", "settings"])
def test_a_series_waits_behind_a_panel(player, panel):
    begin(player, "auto")
    player.press(panel)
    expect(player[f"{panel}-panel"]).to_be_visible()
    player.wait(10_000)
    assert (player.phase, len(player.history())) == ("gap", 1)
    player.page.keyboard.press("Escape")
    player.until(lambda: player.wait(GAP) or player.phase == "drawing")


def test_a_word_that_pays_nothing_says_so_in_a_player_s_words(player):
    begin(player, "start", NOTHING)
    player.wait(DRAW)
    expect(player["why"]).to_contain_text("Every factor is a single bit, so no tile grew.")
    player.says("Your stake of 20 is lost.")
