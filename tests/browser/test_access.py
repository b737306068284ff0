"""Every kind of page and state, in both languages and themes, on the narrowest screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible

NARROW = {"width": 320, "height": 568}
pytestmark = pytest.mark.parametrize("language", ["bn", "en"])


def test_a_mines_page_and_its_panels(play, language):
    player = play(language=language, viewport=NARROW)
    assert_accessible(player.page)
    player.start([12, 14, 15])
    player.press("odds")
    player.open(1, 2, 5, 6, 9, 10, 13)
    assert_accessible(player.page)
    player.page.locator("a.home").click()
    assert_accessible(player.page)
    player.page.keyboard.press("Escape")
    player.press("bank")
    assert_accessible(player.page)
    player.press("history")
    player.page.locator("summary").click()
    assert_accessible(player.page)
    player.page.keyboard.press("Escape")
    expect(player["history"]).to_be_focused()
    player.press("settings")
    expect(player["erase"]).to_be_visible()
    assert_accessible(player.page)


def test_a_word_page_down_to_its_refill(play, language):
    player = play("lyndon-fold", language, viewport=NARROW).give(45)
    player.press("odds")
    assert_accessible(player.page)
    player.set_hidden(True)  # Holds the series in its first gap.
    player.rig("11110000", "11110000")
    player.press("auto")
    player.reaches("gap")
    assert_accessible(player.page)
    player.set_hidden(False)
    expect(player["refill"]).to_be_enabled()
    assert_accessible(player.page)
    player.press("refill")
    player.shows("balance", 1000)
    expect(player["start"]).to_be_focused()


@pytest.mark.parametrize("path", ["", "no-three/guide/", "lyndon-fold/guide/"])
def test_the_other_pages(new_context, language, path):
    page = new_context(viewport=NARROW).new_page()
    for address in [f"{language}/{path}"] + ["", "missing"] * (not path and language == "bn"):
        page.goto(address)
        assert_accessible(page)
