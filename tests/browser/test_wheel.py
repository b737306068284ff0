import pytest
from playwright.sync_api import expect

from tests.browser.draws import PHONES, RUNNING, blamed, draw, site_of
from tests.browser.stillness import assert_one_screen, resize

LABEL = "<img src=x> {score}"
GAME = f"""kind = "wheel"
[[mode]]
weights = [1, 4, 3]
pays = [3, 0, 1.5]
labels = ["Mango", "{LABEL}", {{ en = "Lychee", bn = "লিচু" }}]
[[mode]]
pays = {[0] * 99 + [96]}
"""
# What is painted just inside the pointer's tip, so many degrees round from it.
UNDER_POINTER = """(degrees) => {
  const wheel = document.querySelector(".window:not([hidden]) .wheel");
  const { x, y, width } = wheel.getBoundingClientRect();
  const [radius, angle] = [0.4 * width, degrees * Math.PI / 180];
  const found = document.elementsFromPoint(
    x + width / 2 + radius * Math.cos(angle), y + width / 2 + radius * Math.sin(angle));
  return [...wheel.querySelectorAll("g > path")].findIndex((path) => found.includes(path));
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_of(GAME, tmp_path_factory.mktemp("wheel")) as url:
        yield url


def test_the_wheel_stops_where_its_ticket_lies_and_pays_that_segment(play):
    player = play("my")
    rim = [0, 1, 1, 1, 1, 2, 2, 2]
    for ticket in (0, 1, 4, 5):
        draw(player, ticket)
        # A ticket is 45 degrees wide, and the pointer is in the middle of it.
        seen = [player.page.evaluate(UNDER_POINTER, turn) for turn in (-24, -21, 21, 24)]
        assert seen == [rim[ticket - 1], rim[ticket], rim[ticket], rim[ticket + 1]]
        assert player.value("result") == player.value("score") == str(rim[ticket])
    assert player.page.evaluate(f"{RUNNING}.length") == 0
    expect(player["why"]).to_have_text("Lychee pays ×1.5. Its chance is 37.5%.")
    assert player.coins == 1000 - 4 * 20 + 60 + 30

    export = player.export()
    assert blamed(export, GAME) == []
    assert blamed(export, GAME, result=[3]) == ["result"]
    assert blamed(export, GAME, result=[2]) == ["score"]


def test_the_spin_ends_where_the_result_was_drawn_before_it(play):
    player = play("my", clock=True, reduced_motion="no-preference")
    player.stop_clock()
    player.rig(6)
    player.press("start")
    player.reaches("drawing")
    assert player.value("result") == ""
    player.page.evaluate(f"{RUNNING}[0].finish()")
    assert player.page.evaluate(UNDER_POINTER, 0) == 2
    player.wait(2600)
    player.shows("score", 2)


def test_a_label_stays_text(play):
    player = play("my", "bn")
    draw(player, 1)
    expect(player["why"]).to_contain_text(LABEL)
    expect(player.page.locator(".window:not([hidden])")).to_contain_text("লিচু")
    player.press("odds", "history")
    expect(player.page.locator(".rounds .outcome")).to_have_text(LABEL)
    assert player.page.locator("img").count() == 0


def test_the_prize_of_a_hundredth_segment_can_be_read_on_a_phone(play):
    player = play("my")
    player.press("mode-2")
    draw(player, 99)
    expect(player["why"]).to_have_text("Segment 99 pays ×96. Its chance is 1%.")
    for size in PHONES:
        resize(player, *size)
        assert_one_screen(player)
        assert player.page.evaluate(UNDER_POINTER, 0) == 99
        prize = player["result"].get_by_text("×96")
        expect(prize).to_be_in_viewport(ratio=0.99)
        assert prize.bounding_box()["height"] >= 12
