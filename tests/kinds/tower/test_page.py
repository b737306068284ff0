"""A tower in a real browser. On board 0, the first door of every floor is the trap."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_fits
from tests.browser.chromium import serving
from tests.browser.conftest import new_context, play  # noqa: F401
from tests.browser.stillness import assert_one_screen
from tests.kinds.tower.files import tower_file

PAID_CAP = 'rtp = 0.96\ncap = 2\nat_cap = "pay"'
GAMES = {
    "tall": load_game(tower_file(20, 6), name="tall"),
    "eight": load_game(tower_file(8, 4), name="eight"),
    "capped": load_game(tower_file(4, payout=PAID_CAP), name="capped"),
}
UNDER = """([x, y]) => document.elementFromPoint(x, y).closest("[data-state]")?.dataset.state"""
IN_VIEW = """(door) => {
  const inner = door.getBoundingClientRect();
  const outer = door.closest("[data-scrolls]").getBoundingClientRect();
  return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
}"""


@pytest.fixture(scope="module")
def site():
    with serving(render_site(GAMES.values(), SiteConfig())) as url:
        yield url


@pytest.mark.parametrize(("width", "height"), [(360, 560), (533, 320)])
def test_the_tallest_tower_is_climbed_with_no_door_sliding_under_the_finger(play, width, height):
    player = play("tall", "bn", viewport={"width": width, "height": height}, has_touch=True)
    player.rig(0)
    player.start()
    finger = None
    for floor in range(20):
        door = player[f"cell-{floor * 6 + 3}"]
        player.until(lambda door=door: door.evaluate(IN_VIEW))
        box = door.bounding_box()
        assert min(box["width"], box["height"]) >= 24
        assert not finger or player.page.evaluate(UNDER, finger) != "available"
        finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        player.page.touchscreen.tap(*finger)
        expect(door).to_have_attribute("data-state", "safe")
    player.reaches("idle")
    assert Fraction(player.value("multiplier")) == Fraction(24, 25) * Fraction(6, 5) ** 20
    assert_one_screen(player)
    assert_fits(player.page, 24)
    player.start()
    assert player["cell-3"].evaluate(IN_VIEW)


def test_a_trap_a_paid_cap_and_a_forfeit_are_shown_and_verify(play):
    player = play("capped")
    player.rig(1 + 2 * 3)
    player.start()
    player.force("cell-3")
    player.says("Open a door on floor 1.")
    player.open(0)
    assert player.states()[:9:3] == ["safe", "available", "over-cap"]
    player.open(5)
    player.says("That door hid a trap.")
    traps = [cell for cell, state in enumerate(player.states()) if state == "mine"]
    assert (traps, player.value("payout")) == ([1, 5, 6, 9], "0")

    player.rig(0)
    player.start()
    player.open(1, 4)
    player.says("no floor may pay more. You get 40.00 back")
    player.start()
    player.reload()
    assert [entry["outcome"] for entry in player.history()] == ["trap", "banked", "forfeited"]
    checked = verify(player.export(), GAMES["capped"])
    assert (checked.rounds, checked.faults, checked.without_receipt) == (3, (), 0)

    player.press("history")
    player.page.locator("dialog[open] summary").last.click()
    picture = player.page.get_by_role("img", name="Doors opened: 0, 5. Traps: 1, 5, 6, 9.")
    expect(picture.locator("[data-face=hit]")).to_have_count(1)


def test_a_tall_tower_stays_where_the_player_scrolled_it(play):
    player = play("tall")
    player["board"].evaluate("tower => tower.scrollTop = -100")
    player.press("stake-10")
    assert player["board"].evaluate("tower => tower.scrollTop") == -100


def test_the_focus_climbs_with_the_player(play):
    player = play("tall")
    player.rig(0)
    player.page.keyboard.press("s")
    expect(player["cell-0"]).to_be_focused()
    for key in ("ArrowRight", "Enter", "ArrowRight", "Space"):
        player.page.keyboard.press(key)
    expect(player["cell-14"]).to_be_focused()
    assert [cell for cell, state in enumerate(player.states()) if state == "safe"] == [1, 8]


def test_the_guide_has_a_tower_to_try(new_context):
    page = new_context().new_page()
    page.goto("en/capped/guide/")
    for cell, text in [(0, "66.67%. Multiplier: ×1.44."), (4, "44.44%. Multiplier: ×2.")]:
        page.get_by_test_id(f"cell-{cell}").click()
        expect(page.get_by_test_id("trial")).to_contain_text(text)
    expect(page.locator("main")).to_contain_text("A floor that would pay more pays just that")
    doors = page.locator(".numbered .cell")
    expect(doors).to_have_text([str(door) for door in range(12)])


def test_a_wide_screen_lists_the_floors_prizes_with_their_chances(play):
    player = play("capped", viewport={"width": 1280, "height": 720})
    expect(player["sizes"]).to_have_text("On each floor, 1 of the 3 doors hides a trap.")
    player.rig(0)
    player.start()
    player.open(1)
    expect(player["ladder"].locator("td")).to_have_text(["1", "×1.44", "66.7%", "2", "×2", "44.4%"])
    expect(player["ladder"].locator("[aria-current=true]")).to_contain_text("×1.44")


def test_eight_floors_on_a_small_phone_are_two_storeys_of_full_sized_doors(play):
    player = play("eight", "bn", viewport={"width": 360, "height": 560})
    assert [player[f"cell-{4 * floor}"].evaluate(IN_VIEW) for floor in range(8)] == [
        floor < 4 for floor in range(8)
    ]
    assert_fits(player.page, 44)


def test_the_doors_open_from_the_player_outwards_and_a_new_round_shuts_them_all(play):
    player = play("eight", clock=True, reduced_motion="no-preference")
    doors = player.page.locator("[data-testid^=cell-]")

    def first_doors():
        return doors.evaluate_all("doors => doors.map((door) => door.dataset.face)")[::4]

    player.rig(0)
    player.start()
    player.wait(1000)
    player.stop_clock()
    player.force("cell-0")
    assert player.states()[::4] == ["mine"] * 8
    assert first_doors() == ["hit", "trap", *["ahead"] * 6]
    player.wait(1000)
    assert first_doors() == ["hit", *["trap"] * 7]
    player.start()
    player.wait(1000)
    assert first_doors() == ["available", *["ahead"] * 7]
