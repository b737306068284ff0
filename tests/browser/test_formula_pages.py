"""Cards, dice with values, and picks with their own prices, in a real browser."""

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_accessible
from tests.browser.chromium import serving
from tests.browser.draws import draw
from tests.kinds.cards.games import cards
from tests.kinds.dice.games import dice

SUITED = cards(
    "x[0] == pick and suit[1] == 2",
    name="suited",
    keys='ace = "high"\nplaces = ["<b>Left", "Right"]',
    price="pays = [0, 48]",
)
VALUED = dice(
    "total < pick",
    name="valued",
    count=2,
    faces='["Blank", "Blank", "Star", "Moon"]\nvalues = [0, 0, 5, 2]',
    top="payout.rtp = 0.96",
    price="power = 1\neach_pick = true",
)


@pytest.fixture(scope="module")
def site():
    with serving(render_site(["roll-under", SUITED, VALUED], SiteConfig())) as url:
        yield url


def notes(player):
    return player.page.locator(".tray .place").evaluate_all("l => l.map(a => a.dataset.note)")


def assert_replayed(player, game):
    assert verify(player.export(), game).faults == ()


def test_the_cards_on_show_are_those_that_were_paid(play):
    player = play("suited")
    player.press("pick-14")
    draw(player, 24)
    values = [player.value(name) for name in ("result", "multiplier", "balance")]
    assert values == ["1,26", "48", "1940"]
    row = player.page.locator(".tray .row")
    expect(row).to_have_attribute("aria-label", "Result: ace of spades, king of hearts.")
    inks = row.locator(".face").evaluate_all("l => l.map(a => a.getAttribute('color'))")
    assert inks[0] != inks[1]
    assert notes(player) == ["<b>Left", "Right"]
    expect(player["why"]).to_contain_text("<b>Left: ace. Right: king of hearts. A hit pays ×48.")
    assert_accessible(player.page)
    assert_replayed(player, SUITED)


def test_a_die_pays_by_its_values_and_bars_a_pick_that_cannot_score(play):
    player = play("valued")
    player.force("pick-0")
    player.says("That pick can never score in this mode.")
    player.press("pick-5")
    draw(player, 7)
    assert [player.value(name) for name in ("result", "multiplier")] == ["2,4", "128/75"]
    assert notes(player) == ["= 0", "= 2"]
    assert_replayed(player, VALUED)


def test_the_slider_shows_and_pays_the_prize_of_its_pick(play):
    player = play("roll-under")
    slider = player["slider"]
    slider.fill("10")
    player.press("higher-pick")
    expect(player["slider-chance"]).to_have_text("10%")
    expect(player["slider-prize"]).to_have_text("×9.6")
    expect(slider).to_have_attribute("aria-valuetext", "11. Chance 10%, pays up to ×9.6.")
    draw(player, 9)
    assert [player.value(name) for name in ("result", "multiplier")] == ["10", "48/5"]
    draw(player, 10)
    assert player.value("multiplier") == "0"
    assert_accessible(player.page)

    slider.press("Home")
    player.press("lower-pick")
    player.reload()
    player.shows("picked", "2")
    player.press("mode-2")
    player.shows("picked", "50")
    assert_replayed(player, load_game("roll-under"))


def test_the_slider_cannot_be_moved_during_a_roll(play):
    player = play("roll-under", clock=True, reduced_motion="no-preference")
    player.stop_clock()
    player.rig(0)
    player.press("start")
    player["slider"].press("Home")
    expect(player["slider"]).to_have_value("51")
    player.wait(2000)
    player.shows("multiplier", "48/25")
