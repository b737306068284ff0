"""The pricing keys, on the page and in the guide."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.browser.conftest import new_context, play  # noqa: F401
from tests.helpers import mines_file

RULE = '[[rule]]\nshape = ["X.", "XX"]\nturn = true\nforbid = [3]'
PAYOUT = 'ladder = { 3 = [1.05, 1.15, 1.4, 1.6] }\ncap = 1.3\nat_cap = "pay"'
GAME = load_game(mines_file(5, 6, 3, RULE, PAYOUT), name="priced")


@pytest.fixture(scope="module")
def site():
    with serving(render_site([GAME], SiteConfig())) as url:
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
