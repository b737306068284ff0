"""Personal limits, erasing, hotkeys and sound."""

import pytest
from playwright.sync_api import expect

NOTHING = "11110000"


def choose(player, name, value):
    player.press("settings")
    player[name].select_option(value)
    if name == "break-length":
        player.press("take-break")
    player.page.keyboard.press("Escape")


def test_a_reminder_waits_for_the_round_and_outlasts_a_reload(play):
    player = play(clock=True)
    choose(player, "reminder", "5")
    player.start([12, 14, 15])
    player.page.clock.fast_forward("06:00")
    player.press("cell-0", "bank")
    player.says("you have played for 6 minutes. Your net result is +1.12")
    player.reload().says("Reminder")
    assert player.locked("start")
    player.press("resume")
    expect(player["start"]).to_be_focused()
    player.start()


def test_a_loss_limit_ends_a_series_holds_in_all_games_and_lifts_the_next_day(play):
    player = play("lyndon-fold", clock=True)
    choose(player, "loss-limit", "50")
    player.rig(*[NOTHING] * 10)
    player.press("auto")
    player.says("today’s loss limit of 50")
    assert (player.phase, player.coins) == ("idle", 960)
    other = play(beside=player)
    assert other.locked("start")
    other.press("stake-10")
    assert not other.locked("start")
    player.reload().page.clock.fast_forward("24:00:00")
    expect(player["start"]).to_be_enabled()


def test_a_break_lets_the_round_finish_then_holds_until_its_time(play):
    player = play(clock=True)
    player.start([12, 14, 15])
    choose(player, "break-length", "15")
    player.press("cell-0", "bank")
    player.says("Banked")
    choose(player.reload(), "break-length", "5")
    player.page.clock.fast_forward("10:00")
    player.force("start")
    player.says("on a break")
    player.page.clock.fast_forward("05:00")
    player.start()


def test_a_long_break_asks_first_and_a_double_tap_is_no_answer(play):
    player = play(clock=True)
    player.press("settings")
    player["break-length"].select_option("10080")
    player.stop_clock()
    player.press("take-break")
    player.force("break-confirm")
    player.page.get_by_role("button", name="Not now").click()
    assert not player.locked("start")
    player.press("take-break")
    player.wait(500)
    player.press("break-confirm")
    player.says("on a break")


def test_open_settings_follow_another_tab(play):
    player = play()
    player.press("settings")
    other = play("no-three", beside=player)
    choose(other, "loss-limit", "200")
    choose(other, "reminder", "15")
    expect(player["reminder"]).to_have_value("15")
    expect(player["loss-limit"]).to_have_value("200")


def test_erase_empties_another_tabs_history_visit_and_last_multipliers(play):
    other = play("lyndon-fold")
    other.press("start")
    expect(other["recent"].locator("li")).to_have_count(1)
    other.press("history")
    expect(other["rounds"].locator("> li")).to_have_count(1)
    play(beside=other).press("settings", "erase", "erase-confirm")
    other.shows("visit-net", 0)
    expect(other["rounds"].locator("> li")).to_have_count(0)
    expect(other["recent"].locator("li")).to_have_count(0)
    assert other.reload().storage() == {}


def test_erase_asks_first_and_removes_only_this_sites_keys(play):
    player = play()
    others = {"theirs": "1", "plainodds:v1:other:wallet": "2", "plainodds:v2:row-ends:wallet": "3"}
    for key, text in (others | {"plainodds:v1:no-three:wallet": "{}"}).items():
        player.store(key, text)
    player.lose()
    player.press("odds", "settings", "erase")
    player.page.get_by_role("button", name="Keep my data").click()
    assert player.saved()["balance"] == 980
    player.press("erase", "erase-confirm")
    player.says("not on this site stayed: other.")
    assert (player.storage(), player.coins) == (others, 1000)


def test_erase_waits_for_a_round_of_another_game(play):
    other = play("no-three")
    other.start()
    player = play(beside=other)
    player.press("settings", "erase", "erase-confirm")
    player.says("Nothing was erased")
    assert other.saved()["balance"] == 980
    other.reload()
    player.press("settings", "erase", "erase-confirm")
    other.shows("balance", 1000)
    other.start()


def test_hotkeys_play_a_round_and_can_be_switched_off(play):
    player = play(viewport={"width": 1280, "height": 720})
    expect(player.page.locator(".keys:visible")).to_contain_text("B Bank")
    player.rig(0, 0)
    player.page.keyboard.type("3s")
    player.reaches("playing")
    player.page.keyboard.type("pb")
    assert player.value("payout") == "52.8"
    player.press("settings")
    player["hotkeys"].uncheck()
    player.reload().page.keyboard.type("1s")
    assert player["stake-20"].get_attribute("aria-pressed") == "true"
    assert not player.locked("start")


@pytest.mark.parametrize(("held", "coins"), [(False, "990"), (True, "1000")])
def test_hotkeys_work_on_a_bengali_layout_and_ignore_a_held_key(play, held, coins):
    player = play(language="bn")
    on_a_desktop, on_android = {"key": "১", "code": "Digit1"}, {"key": "ু", "keyCode": ord("S")}
    for key in (on_a_desktop, on_android):
        player.main.dispatch_event("keydown", key | {"repeat": held})
    assert bool(player.locked("start")) != held
    player.shows("balance", coins)


STUCK_AUDIO = """
window.audio = { resumes: 0, tones: 0 };
window.AudioContext = class extends AudioContext {
  get state() { return "interrupted"; }
  resume() { audio.resumes++; return new Promise(() => {}); }
  createOscillator() { audio.tones++; return super.createOscillator(); }
};"""


def test_sound_is_remembered(play):
    player = play()
    player.press("sound")
    assert player.reload()["sound"].get_attribute("aria-pressed") == "true"


def test_sound_starts_off_resumes_on_a_tap_and_never_holds_up_play(play):
    player = play(script=STUCK_AUDIO)
    player.win()
    assert player.page.evaluate("audio") == {"resumes": 0, "tones": 0}
    player.press("sound")
    before = player.page.evaluate("audio")
    player.press("stake-20")
    assert player.page.evaluate("audio.resumes") > before["resumes"]
    player.win()
    assert player.page.evaluate("audio.tones") > before["tones"]
    assert player.value("balance") == "1002"
