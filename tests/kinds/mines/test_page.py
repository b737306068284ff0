"""The pricing keys, on the page and in the guide, and the sound of a long round."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_fits
from tests.browser.chromium import serving
from tests.browser.conftest import new_context, play  # noqa: F401
from tests.browser.stillness import assert_one_screen
from tests.helpers import mines_file

RULE = '[[rule]]\nshape = ["X.", "XX"]\nturn = true\nforbid = [3]'
PAYOUT = 'ladder = { 3 = [1.05, 1.15, 1.4, 1.6] }\ncap = 1.3\nat_cap = "pay"'
GAME = load_game(mines_file(5, 6, 3, RULE, PAYOUT), name="priced")
STEPS = [0.96, *[1] * 19]
MEAN = load_game(mines_file(8, 8, 5, "", f"ladder = {{ 5 = {STEPS} }}"), name="mean")
NOTE_PITCHES = """{
  window.tones = [];
  const real = AudioContext.prototype.createOscillator;
  AudioContext.prototype.createOscillator = function () {
    return tones[tones.length] = real.call(this);
  };
}"""


@pytest.fixture(scope="module")
def site():
    with serving(render_site([GAME, MEAN], SiteConfig())) as url:
        yield url


def test_a_round_that_reaches_a_paid_cap_banks_itself_and_verifies(play):
    player = play("priced")
    player.rig(0)
    player.start()
    player.open(*sorted(set(range(30)) - GAME.boards().board(0))[:3])
    player.says("Banked for you")
    assert (player.value("multiplier"), player.value("payout")) == ("13/10", "26")
    checked = verify(player.export(), GAME)
    assert (checked.rounds, checked.faults) == (1, ())


def test_the_guide_tells_of_each_key(new_context):
    page = new_context().new_page()
    page.goto("en/priced/guide/")
    for words in ("also turned and mirrored", "pays just that", "for every set of cells"):
        expect(page.locator("main")).to_contain_text(words)
    expect(page.get_by_test_id("payouts").locator("tr")).to_have_count(4)


def test_a_return_at_or_below_the_stake_is_said_to_be_so(play):
    player = play("mean")
    safe = sorted(set(range(64)) - MEAN.boards().board(0))
    player.rig(0, 0)
    player.start()
    player.open(safe[0])
    expect(player["boards-left"]).to_have_text("92.2% of boards left")  # 59 of 64 cells are safe.
    player.press("bank")
    player.says("You get 19.20 back, 0.80 less than your stake.")
    player.start()
    player.open(*safe[:2])
    player.press("bank")
    player.says("You get just your stake back.")


def test_the_pitch_rises_with_each_safe_cell(play):
    player = play("mean", script=NOTE_PITCHES)
    player.press("sound")
    player.rig(0)
    player.start()
    safe = sorted(set(range(64)) - MEAN.boards().board(0))[:18]
    player.page.evaluate("tones.length = 0")
    player.page.locator(".scene .cell").evaluate_all(
        "(cells, safe) => safe.forEach((cell) => cells[cell].click())", safe
    )
    pitches = player.page.evaluate("tones.map((tone) => tone.frequency.value)")
    assert len(pitches) == 18
    assert all(low < high for low, high in pairwise(pitches))


def test_the_largest_board_fits_the_smallest_screen_with_its_odds(play):
    player = play("mean", "bn", viewport={"width": 533, "height": 320})
    player.press("odds")
    assert_one_screen(player)
    assert_fits(player.page, 24)
