"""Other people's games: any size, any name, any title, and edits between rounds."""

import csv
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_fits, assert_no_violation
from tests.browser.chromium import serving
from tests.browser.stillness import assert_holds_still
from tests.helpers import EXAMPLES, mines_file, write_game

TITLE = '</script><img src=x onerror="alert(1)"> {{ 7 }} & {x}'
ODD_NAME = "=আমার খেলা #1"
SHAPE = '[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]'
EIGHT_STAKES = "paths = [[0]]\nwallet = { stakes = [1, 2, 4, 8, 16, 32, 64, 128], stake = 2 }"
GAMES = {
    "big": mines_file(8, 8, 10, SHAPE, top="paths = [[0]]"),
    "many": mines_file(8, 8, [10, *range(24, 10, -1), *range(1, 10)], top=EIGHT_STAKES),
    "tall": mines_file(8, 2, list(range(1, 13)), SHAPE, top="paths = [[0]]"),
    "wide": mines_file(1, 6, 2),
    ODD_NAME: mines_file(2, 2, 1, "", "rtp = 0.9\nladder = { 1 = [1.1] }", f"title = '{TITLE}'"),
    "twelve": 'kind = "word"\n[word]\nlength = 12\npowers = [1, 2, 3, 4]\n[payout]\nrtp = 0.9',
}


@pytest.fixture
def open_own(play, tmp_path):
    """Builds a site of one game and opens it. Returns the player and the site's live files."""
    files = {}
    with serving(files) as url:

        def open_game(path, language="en", **options):
            files.update(render_site([path], SiteConfig()))
            return play(path.stem, language, base_url=url, **options), files

        yield open_game


@pytest.mark.parametrize("name", ["big", "tall", "wide", "twelve", "mirror"])
def test_any_size_fits_a_phone_plays_and_verifies(open_own, tmp_path, name):
    path = write_game(tmp_path, GAMES[name], name) if name in GAMES else EXAMPLES / "mirror.toml"
    player, _ = open_own(path, "bn")
    expect(player["start"]).to_be_in_viewport(ratio=1)
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.press("odds", "start")
    if name != "twelve":
        player.press("pick")
        player.page.keyboard.press("b")
    expect(player["net"]).not_to_be_empty()
    smallest = 24 if name in ("big", "tall", "mirror") else 44
    assert_fits(player.page, smallest)
    result = verify(player.export(), path)
    assert (result.rounds, result.faults) == (1, ())
    player.page.goto(f"bn/{name}/guide/")
    assert_fits(player.page, smallest)


def test_a_large_board_with_many_modes_and_stakes_is_one_still_screen(open_own, tmp_path):
    path = write_game(tmp_path, GAMES["many"])
    player, _ = open_own(path, "bn", viewport={"width": 360, "height": 560})
    modes = player.page.locator("[data-mode]")
    assert modes.evaluate_all("all => all.map((mode) => +mode.dataset.mode)") == [*range(1, 25)]
    expect(player["mode-10"]).to_be_in_viewport(ratio=1)
    player.press("all-modes")
    for mode in (1, 24):
        expect(player[f"mode-{mode}"]).to_be_in_viewport(ratio=1)
    player.press("mode-1")
    player.shows("boards-left", 64)
    expect(player["all-modes"]).to_have_attribute("aria-expanded", "false")
    expect(player["mode-1"]).to_be_in_viewport(ratio=1)

    player.press("mode-10", "odds")
    assert player["cell-0"].inner_text().split() == ["৮৪%", "×১.১৩"]  # It pays 1.1378.
    expect(player["cell-0"]).to_have_css("font-size", "11px")
    assert_fits(player.page, 24)
    assert_holds_still(player, [(360, 560), (640, 320)])


def test_a_capped_or_rounded_draw_says_so(open_own, tmp_path):
    player, _ = open_own(write_game(tmp_path, GAMES["twelve"] + "\ncap = 2"))
    player.rig(1)
    player.press("mode-4", "start")
    expect(player["why"]).to_contain_text(re.compile(r"× 0\.9 = ×\d\.\d+, cut to ×2$"))
    assert_holds_still(player, [(360, 560)])


def test_an_8x8_game_counts_exactly(open_own, tmp_path):
    path = write_game(tmp_path, GAMES["big"])
    player, _ = open_own(path)
    player.shows("boards-left", 94800942446)
    player.rig(0)
    player.start()
    player.open(0, 9)
    assert Fraction(player.value("multiplier")) == load_game(path).position(10, [0, 9]).multiplier


def test_huge_multipliers_stay_inside_their_boxes(open_own, tmp_path):
    path = write_game(tmp_path, mines_file(8, 8, 32, top="paths = [[0]]"))
    player, _ = open_own(path, "bn", viewport={"width": 320, "height": 568})
    player.press("odds", "stake-200")
    player.rig(0)
    player.start()
    for cells in (range(7), range(7, 31)):
        for cell in cells:
            player[f"cell-{cell}"].dispatch_event("click")
        assert_fits(player.page, 24)
    assert Fraction(player.value("multiplier")) > 10**16


def test_a_title_stays_text_and_a_name_may_be_anything(open_own, tmp_path):
    player, _ = open_own(write_game(tmp_path, GAMES[ODD_NAME], ODD_NAME))
    assert player.page.locator("h1").text_content() == TITLE
    player.rig(0)
    player.start()
    player.open(0)
    player.says("Banked for you: no cell may pay more. You get 22.00 back")
    with player.export("export-csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["game"] == f"'{ODD_NAME}"
    player.page.get_by_role("link", name="Guide").click()
    expect(player.page.locator("h1")).to_have_text(f"{TITLE}: the guide")
    assert player.page.locator("img").count() == 0
    assert_no_violation(player.page)
    player.page.locator("a.home").click()
    player.page.get_by_role("link", name="Play").click()
    assert player.ready().coins == 1002


def test_editing_a_game_keeps_the_wallet_and_history(open_own, tmp_path):
    (tmp_path / "old").mkdir()
    old = write_game(tmp_path / "old", mines_file(3, 3, 1))
    player, files = open_own(old)
    player.rig(0)
    player.start()
    player.press("cell-0", "bank")
    new = write_game(tmp_path, mines_file(2, 2, 2, payout="rtp = 0.5"))
    files.update(render_site([new], SiteConfig()))
    assert player.reload().coins == Fraction("1001.6")
    player.hurry(1)

    export = player.export()
    (fault,) = verify(export, new).faults
    assert (fault.round, fault.field) == (1, "rules")
    assert verify(export, [old, new]).faults == ()
    player.press("history")
    player.page.locator("summary").last.click()
    expect(player["rounds"]).to_contain_text("other rules")
    expect(player["rounds"].locator(".cell")).to_have_count(9)
