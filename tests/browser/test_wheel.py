import pytest
from playwright.sync_api import expect

from tests.browser.decoration import await_decoration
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
[[mode]]
pays = [0, 1, 0, 2, 0, 2.5]
labels = ["下次再来试试运气", "{"ধ" * 8}", "‱‱‱‱‱‱", "🍋🍋🍋🍋🍋🍋🍋", "WOW MEGA WOW", "Red"]
"""
# What is painted just inside the pointer's tip, so many degrees round from it.
UNDER_POINTER = """(degrees) => {
  const wheel = document.querySelector(".window:not([hidden]) .wheel");
  const { x, y, width } = wheel.getBoundingClientRect();
  const [radius, angle] = [0.4 * width, degrees * Math.PI / 180];
  const found = document.elementsFromPoint(
    x + width / 2 + radius * Math.cos(angle), y + width / 2 + radius * Math.sin(angle));
  const segments = [...wheel.querySelectorAll(".segments g > path")];
  return segments.findIndex((path) => found.includes(path));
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
        seen = [player.page.evaluate(UNDER_POINTER, turn) for turn in (-26, -19, 19, 26)]
        assert seen == [rim[ticket - 1], rim[ticket], rim[ticket], rim[ticket + 1]]
        assert player.value("result") == player.value("score") == str(rim[ticket])
    assert player.page.evaluate(f"{RUNNING}.length") == 0
    expect(player["why"]).to_have_text("Lychee pays ×1.5, and fills 37.5% of the wheel.")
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
    draw(player, 13)
    expect(player["why"]).to_have_text("It stopped on ×0, which fills 99% of the wheel.")
    draw(player, 99)
    expect(player["why"]).to_have_text("It stopped on ×96, which fills 1% of the wheel.")
    # Playwright scrolls the page when it retries a click that the double-tap guard held off.
    player.page.evaluate("scrollTo(0, 0)")
    for size in PHONES:
        resize(player, *size)
        assert_one_screen(player)
        assert player.page.evaluate(UNDER_POINTER, 0) == 99
        prize = player["result"].get_by_text("×96")
        expect(prize).to_be_in_viewport(ratio=0.99)
        assert prize.bounding_box()["height"] >= 12


def test_the_pointer_ticks_just_when_a_pin_passes_it(play):
    player = play("my", clock=True, reduced_motion="no-preference")
    await_decoration(player)
    player.stop_clock()
    player.page.evaluate("""() => {
      window.ticks = [];
      document.querySelector(".pointer").animate = () => void ticks.push(Date.now());
    }""")
    player.rig(6)
    player.press("start")
    player.reaches("drawing")
    start = player.page.evaluate(f"window.spin = {RUNNING}[0]; spin.pause(); Date.now()")
    player.wait(2599)
    moments = [tick - start for tick in player.page.evaluate("ticks")]

    def segment_at(moment):
        player.page.evaluate(f"spin.currentTime = {moment}")
        return player.page.evaluate(UNDER_POINTER, 0)

    # Twelve pins pass, and early on three follow another too closely to be told from it.
    assert len(moments) == 9
    for moment in moments:
        assert segment_at(moment - 15) != segment_at(moment + 15)


def test_no_label_runs_under_the_hub_in_the_reader_s_own_fonts(play):
    player = play("my")
    player.press("mode-3")
    lines = player.page.locator(".window:not([hidden]) text")
    assert "‱‱‱‱‱‱" in lines.all_text_contents()
    assert min(lines.evaluate_all("lines => lines.map((line) => line.getBBox().x)")) > 18
    red = player.page.locator(".window:not([hidden]) .segments g", has_text="Red")
    expect(red.locator("path")).to_have_css("fill", "rgb(198, 40, 40)")
    expect(red.locator("text").first).to_have_css("fill", "rgb(255, 255, 255)")


def test_a_crowded_wheel_is_whole_until_it_stops(play):
    player = play("my", clock=True, reduced_motion="no-preference")
    player.press("mode-2")
    player.stop_clock()
    wheel, room = (
        player.page.locator(".window:not([hidden]) .wheel"),
        player["result"].bounding_box(),
    )
    for _ in range(2):
        player.force("start")
        player.reaches("drawing")
        assert wheel.evaluate("wheel => wheel.offsetHeight") <= room["height"] + 1
        player.wait(3000)
        assert wheel.evaluate("wheel => wheel.offsetHeight") == 500
