"""The screen that every game shares: it fits, holds still, and says why."""

import pytest
from playwright.sync_api import expect

from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_fits
from tests.browser.chromium import serving
from tests.browser.stillness import assert_holds_still, assert_one_screen, resize


@pytest.mark.parametrize("game", ["no-three", "lyndon-fold"])
def test_the_screen_holds_still_in_english_too(play, game):
    """tests/contract has every kind in Bengali, at every size."""
    assert_holds_still(play(game), [(360, 560), (640, 320)])


@pytest.mark.parametrize("game", ["row-ends", "lyndon-fold"])
def test_a_narrow_screen_or_large_text_cuts_nothing_off(play, game):
    player = play(game, "bn", viewport={"width": 320, "height": 560}).give(987_654)
    player.rig(1)
    player.press("odds", "mode-3", "stake-200", "start")
    for text in ("100%", "200%"):
        player.page.evaluate("size => document.documentElement.style.fontSize = size", text)
        for width, height in [(360, 560), (640, 320), (320, 560)]:
            resize(player, width, height)
            assert_fits(player.page)


def test_right_to_left_mirrors_the_screen_but_not_the_board(play):
    player = play(viewport={"width": 640, "height": 320})
    player.page.evaluate("document.dir = 'rtl'")

    def left(name):
        return player[name].bounding_box()["x"]

    assert left("bank") < left("start") < left("cell-0") < left("cell-1")
    assert player.page.locator("h1").bounding_box()["x"] < left("stage")
    assert_one_screen(player)


def test_whatever_is_locked_says_why_and_keeps_the_result(play):
    player = play()
    for name, reason in [("refill", "below 10"), ("bank", "Press Start"), ("pick", "Press Start")]:
        player.force(name)
        player.says(reason)
    player.rig(0)
    player.start()
    for name, reason in [("bank", "after one safe"), ("stake-10", "locked"), ("mode-4", "locked")]:
        player.force(name)
        player.says(reason)
    player.open(0)
    expect(player["status"]).not_to_contain_text("locked")
    player.force("cell-0")
    player.says("already open")
    player.press("bank")
    player.force("cell-1")
    expect(player["status"]).to_have_text(
        "Banked at ×1.056. You get 21.12 back, 1.12 more than your stake. "
        "Press Start for a new round."
    )


def test_a_double_tap_on_refill_changes_nothing_else(play):
    player = play(clock=True, has_touch=True).give(5)
    player.stop_clock()
    player.press("stake-10")
    box = player["refill"].bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.shows("balance", 1000)
    expect(player["stake-10"]).to_have_attribute("aria-pressed", "true")
    expect(player["status"]).to_have_text("Refilled. Your balance is 1,000.")


def test_notices_are_put_away_one_by_one(play):
    player = play(script="delete Navigator.prototype.locks")
    player.page.evaluate("document.getElementById('update').hidden = false")
    notices = player.page.locator(".notice:visible")
    for left in (1, 0):
        expect(notices).to_have_count(left + 1)
        player["notices"].get_by_role("button").click()
    player.press("mode-4")
    expect(notices).to_have_count(0)


def test_a_browser_that_cannot_run_the_game_is_told_what_it_needs(play, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("en/row-ends/")
    expect(page.get_by_text("Chrome 88")).to_be_in_viewport(ratio=1)
    expect(play().page.get_by_text("Chrome 88")).to_have_count(0)


def test_a_game_needs_nothing_that_the_oldest_browsers_lack(site_files):
    sheets = [content for name, content in site_files.items() if name.endswith("-style.css")]
    assert sheets
    for feature in (b":has(", b"@container", b"cqw", b"dvh", b"svh", b"color-mix(", b"&"):
        assert not any(feature in sheet for sheet in sheets), feature


def test_a_phone_has_no_hotkey_list_and_no_pull_to_refresh(play):
    page = play(has_touch=True, is_mobile=True, viewport={"width": 1280, "height": 720}).page
    expect(page.locator(".controls .keys")).to_be_hidden()
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "contain")


def test_a_board_of_five_rows_keeps_full_sized_cells_on_a_small_phone(play):
    with serving(render_site(["classic"], SiteConfig())) as url:
        player = play("classic", "bn", base_url=url, viewport={"width": 360, "height": 560})
        assert_fits(player.page, 44)


def test_the_stage_takes_no_pull_during_a_round(play):
    player = play(has_touch=True)
    expect(player["stage"]).to_have_css("touch-action", "auto")
    expect(player.page.locator(".scene")).to_have_css("touch-action", "pinch-zoom")
    player.start()
    expect(player["stage"]).to_have_css("touch-action", "pinch-zoom")


def test_quick_taps_on_two_cells_both_count(play):
    player = play(clock=True, has_touch=True)
    player.rig(0)
    player.start()
    player.stop_clock()
    for name in ("cell-0", "cell-1"):
        box = player[name].bounding_box()
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert player.states()[:2] == ["safe", "safe"]


def test_the_question_about_leaving_follows_the_round(play):
    player = play("lyndon-fold", clock=True, reduced_motion="no-preference")
    player.stop_clock()
    question = player["leave-panel"]
    for action in ("start", "auto"):
        player.press(action)
        player.reaches("drawing")
        player.page.get_by_role("link", name="Guide").click()
        expect(question.get_by_text("its stake is lost")).to_be_visible()
        player.wait(1500)
        player.wait(1500)
        expect(question.get_by_text("its stake is lost")).to_be_hidden()
        expect(question.get_by_text("has been paid")).to_be_visible(visible=action == "auto")


def test_a_notice_and_the_reminder_cover_nothing_and_can_be_read(play):
    player = play("no-three", "bn", viewport={"width": 360, "height": 560})
    player.win()
    player.store("plainodds:v1:settings", '{"reminderMinutes":5}')
    player.store("plainodds:v1:visit", '{"played":9e6,"net":"-1234","seen":9e15}')
    expect(player["resume"]).to_be_visible()
    assert player.page.evaluate("parseFloat(getComputedStyle(obstacle).fontSize)") >= 12
    player.page.evaluate("update.hidden = false; document.documentElement.style.fontSize = '200%'")
    notice = player.page.locator("#update").bounding_box()
    stage, board = player["stage"].bounding_box(), player["cell-0"].bounding_box()
    assert stage["y"] <= notice["y"] <= board["y"] - notice["height"]


CUT_MODES = """() => {
  const strip = document.querySelector("#modes").getBoundingClientRect();
  return [...document.querySelectorAll("#modes button")].filter((button) => {
    const { left, right } = button.getBoundingClientRect();
    const seen = Math.min(right, strip.right) - Math.max(left, strip.left);
    const isWhole = seen > right - left - 1.5;
    return !isWhole && (seen > 1.5 || button.ariaPressed === "true");
  }).map((button) => button.textContent);
}"""


def test_a_long_list_of_modes_cuts_no_label_and_is_one_stop_for_the_keyboard(play):
    with serving(render_site(["classic"], SiteConfig())) as url:
        player = play("classic", base_url=url)
        keyboard = player.page.keyboard
        player["all-modes"].press("Enter")
        expect(player["mode-3"]).to_be_focused()
        for key in ("End", "ArrowLeft", "Enter"):
            keyboard.press(key)
        expect(player["mode-23"]).to_have_attribute("aria-pressed", "true")
        keyboard.press("Tab")
        keyboard.press("Tab")
        expect(player["odds"]).to_be_focused()
        for size in [(360, 560), (533, 320), (1024, 640)]:
            resize(player, *size)
            assert player.page.evaluate(CUT_MODES) == []
            assert_one_screen(player)


def test_a_lone_mode_with_no_name_is_no_button_and_no_part_of_the_history(play, tmp_path):
    path = tmp_path / "coin.toml"
    path.write_text(
        'kind = "dice"\n[dice]\ncount = 1\nfaces = 2\n'
        '[[mode]]\nscore = "total == 2"\npays = [0, 1.9]\n'
    )
    with serving(render_site([path], SiteConfig())) as url:
        player = play("coin", base_url=url)
        expect(player["mode-1"]).to_be_hidden()
        player.press("start")
        expect(player["why"]).not_to_be_empty()
        player.press("history")
        expect(player["rounds"].locator(".entry-terms")).to_have_text("Stake 20")
