from itertools import accumulate

import pytest
from playwright.sync_api import expect

from tests.browser.decoration import await_decoration
from tests.browser.draws import PHONES, RUNNING, blamed, draw, site_of
from tests.browser.stillness import resize

GAME = f"""kind = "plinko"
[[mode]]
rows = 4
pays = [0, 0.5, 0.5, 1.5, 4]
[[mode]]
rows = 20
pays = {[1000] + [0.25] * 19 + [1000]}
"""
BOARD = "[data-of-mode]:not([hidden])"
BOXES = """(shapes) => shapes.map((shape) => shape.getBoundingClientRect().toJSON())"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_of(GAME, tmp_path_factory.mktemp("plinko")) as url:
        yield url


def boxes(player, shape):
    return player.page.locator(f"{BOARD} {shape}").evaluate_all(BOXES)


def ball_at(player):
    """In slots, from the middle of the first."""
    return place_of(player, "circle")


def place_of(player, shape):
    shapes = boxes(player, "rect") + boxes(player, shape)
    first, second, *_, last = [box["x"] + box["width"] / 2 for box in shapes]
    return round((last - first) / (second - first), 1)


def test_the_ball_rests_over_the_slot_that_is_paid(play):
    player = play("my")
    for bounces, slot, prize in [("1011", 3, "3/2"), ("0000", 0, "0"), ("1111", 4, "4")]:
        draw(player, bounces)
        assert ball_at(player) == slot
        ball, box = boxes(player, "circle")[0], boxes(player, "rect")[slot]
        assert ball["bottom"] == pytest.approx(box["top"], abs=1.5)
        assert ball["width"] == pytest.approx(ball["height"], abs=0.1)
        shown = [player.value(name) for name in ("result", "score", "multiplier")]
        assert shown == [",".join(bounces), str(slot), prize]
    assert player.page.evaluate(f"{RUNNING}.length") == 0
    expect(player.page.locator(f"{BOARD} .here text")).to_have_text(["×4", "4"])

    draw(player, "0100")
    expect(player["why"]).to_have_text("It landed on ×0.5, as 62.5% of balls do.")
    expect(player["score"]).to_have_text("went right 1 time")

    export = player.export()
    assert blamed(export, GAME) == []
    assert blamed(export, GAME, result=[1, 0, 1]) == ["result"]
    assert blamed(export, GAME, result=[1, 1, 1, 1]) == ["score"]
    player.press("history")
    player.page.locator(".rounds summary").last.click()
    expect(player.page.locator(".rounds")).to_contain_text(
        "The ball went right, left, right, right."
    )


def test_the_ball_follows_the_drawn_bounces(play):
    player = play("my", clock=True, reduced_motion="no-preference")
    player.stop_clock()
    player.rig("0010")
    player.press("start")
    player.reaches("drawing")
    assert player.value("result") == ""
    for row, place in enumerate(accumulate([-0.5, -0.5, 0.5, -0.5], initial=2)):
        player.page.evaluate(
            f"const [fall] = {RUNNING}; fall.pause(); fall.currentTime = {row}*500"
        )
        assert ball_at(player) == place
    player.wait(2000)
    player.shows("score", 1)


def test_every_prize_of_twenty_rows_fits_its_slot_on_a_phone(play):
    player = play("my", "bn")
    player.press("mode-2")
    for size in PHONES:
        resize(player, *size)
        slots, prizes = boxes(player, "rect"), boxes(player, "rect + text")
        assert len(slots) == 21
        for slot, prize in zip(slots, prizes, strict=True):
            assert slot["top"] <= prize["top"] < prize["bottom"] <= slot["bottom"]
            assert prize["width"] >= 12


def test_a_peg_flinches_when_the_ball_strikes_it_and_no_sooner(play):
    player = play("my", clock=True, reduced_motion="no-preference")
    await_decoration(player)
    player.stop_clock()
    # Animations do not follow the stopped clock, so no peg may be cleared away at its end.
    player.page.evaluate("addEventListener('animationend', (end) => end.stopPropagation(), true)")
    player.rig("0010")
    player.press("start")
    player.reaches("drawing")
    for row, place in enumerate([2, 1.5, 1, 1.5]):
        player.wait(499)
        assert (len(boxes(player, ".struck")), place_of(player, ".struck")) == (row + 1, place)
        player.wait(1)
