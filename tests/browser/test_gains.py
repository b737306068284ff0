"""How a gain is marked, and the decoration that arrives once a game is playable."""

import pytest
from playwright.sync_api import expect

COUNT_MARKS = """() => {
  window.marks = { notes: 0, sparks: 0 };
  const { createOscillator } = AudioContext.prototype;
  AudioContext.prototype.createOscillator = function () {
    marks.notes++;
    return createOscillator.call(this);
  };
  const stage = document.querySelector("[data-testid=stage]");
  new MutationObserver(() => marks.sparks ||= stage.querySelectorAll(".sparks i").length)
    .observe(stage, { childList: true });
}"""
MARKS = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(marks))))"
"""Sparks come a frame after the result."""
DESKTOP = {"width": 1280, "height": 720}
SAFE_CELLS = [0, 1, 2, 4, 5, 6, 8, 9, 13]


def decorated(player):
    player.page.wait_for_selector("head link[href$='/decoration.css']", state="attached")
    player.page.wait_for_load_state("networkidle")
    return player


def bank_after(player, cells):
    """The grade before and after banking, and how the gain was marked."""
    player.rig(0)
    player.start()
    for cell in SAFE_CELLS[:cells]:
        player[f"cell-{cell}"].dispatch_event("click")
    before = player.main.get_attribute("data-grade")
    player.page.evaluate("marks.notes = marks.sparks = 0")
    player.press("bank")
    return before, player.main.get_attribute("data-grade"), player.page.evaluate(MARKS)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_gain_is_marked_in_proportion_and_not_before_it_lands(play, motion):
    player = decorated(play(reduced_motion=motion))
    player.page.evaluate(COUNT_MARKS)
    player.press("sound")
    for cells, grade, notes, sparks in [
        (1, "1", 2, 0),
        (3, "2", 4, 8),
        (6, "3", 6, 16),
        (9, "4", 8, 30),
    ]:
        marks = {"notes": notes, "sparks": 0 if motion == "reduce" else sparks}
        assert bank_after(player, cells) == ("0", grade, marks)


def test_a_return_below_the_stake_is_not_marked(play):
    player = play("lyndon-fold")
    player.rig("01001000")
    player.press("start")
    player.shows("score", 8)
    expect(player.main).to_have_attribute("data-grade", "0")


def test_the_sparks_of_a_gain_never_fly_over_the_next_loss(play):
    player = decorated(play("lyndon-fold", clock=True, reduced_motion="no-preference"))
    player.stop_clock()
    player.rig("00000001", "11111111")
    player.press("auto")
    player.reaches("drawing")
    player.wait(550)
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
    sparks = player.page.locator(".sparks")
    expect(sparks).to_have_count(1)
    player.wait(650)
    player.shows("score", 0)
    expect(sparks).to_have_count(0)
    expect(player.page.locator(".glow")).to_have_css("opacity", "0")


def test_a_desktop_lists_the_latest_rounds_of_every_tab(play):
    player = play(viewport=DESKTOP)
    player.win()
    play(beside=player).lose()
    player.page.bring_to_front()
    rows = ["20×0−20.00", "20×1.056+1.12"]
    expect(player["latest"].locator("tr")).to_have_text(rows)
    expect(player.reload()["latest"].locator("tr")).to_have_text(rows)


def test_a_game_plays_without_its_decoration(play):
    player = play()
    player.page.route("**/*decoration.*", lambda route: route.abort())
    player.reload().win()
    player.shows("balance", 1001)
    expect(player.page.locator(".notice:visible")).to_have_count(0)
