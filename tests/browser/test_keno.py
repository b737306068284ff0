import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_fits
from tests.browser.draws import PHONES, RUNNING, blamed, draw, site_of
from tests.browser.stillness import assert_one_screen, resize

GAME = """kind = "keno"
[keno]
numbers = 80
drawn = 20
[[mode]]
picks = 3
pays = [0, 0, 2, 46]
[[mode]]
picks = 20
pays = { 0 = 100, 10 = 25 }
"""
FIRST_DRAW = list(range(1, 21))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with site_of(GAME, tmp_path_factory.mktemp("keno")) as url:
        yield url


def numbers(player, selector):
    cells = player.page.locator(f".card {selector}")
    return cells.evaluate_all("cells => cells.map((cell) => Number(cell.dataset.pick))")


def picked(player):
    return numbers(player, "[aria-pressed=true]")


def test_the_card_shows_the_draw_and_the_hits_are_paid(play):
    player = play("my")
    player.press("clear-pick", "pick-20", "pick-21", "pick-3")
    draw(player, 0)
    assert (picked(player), numbers(player, ".drawn")) == ([3, 20, 21], FIRST_DRAW)
    assert player.value("result") == ",".join(map(str, FIRST_DRAW))
    assert (player.value("score"), player.coins) == ("2", 1020)
    expect(player["pick-3"]).to_have_accessible_name("3, a hit")
    expect(player["pick-4"]).to_have_accessible_name("4, drawn")
    assert player.page.evaluate(f"{RUNNING}.length") == 0

    export = player.export()
    assert blamed(export, GAME) == []
    assert blamed(export, GAME, pick=[3, 20, 20]) == ["pick"]
    assert blamed(export, GAME, pick=[3, 20, 19]) == ["score"]
    assert blamed(export, GAME, result=[*FIRST_DRAW[1:], 81]) == ["result"]

    # That draw was scored against another pick.
    player.press("pick-20", "pick-40")
    assert (picked(player), numbers(player, ".drawn")) == ([3, 21, 40], [])


def test_a_player_is_never_stuck_without_being_told_why(play):
    player = play("my")
    assert (len(picked(player)), player.locked("start")) == (3, set())
    player.press("clear-pick", "pick-7")
    player.says("Pick 2 more numbers.")
    player.force("start")
    assert (player.locked("start", "auto"), player.coins) == ({"start", "auto"}, 1000)

    player.press("mode-2")
    assert (len(picked(player)), player.locked("start")) == (20, set())
    assert 7 in picked(player)
    player.press("mode-1", "clear-pick")
    player.rig(79, 0, 0)
    player.press("random-pick")
    assert (picked(player), player.locked("start")) == ([1, 2, 80], set())


def test_numbers_come_one_by_one_in_an_order_that_ignores_the_pick(play):
    player = play("my", clock=True, reduced_motion="no-preference")
    # Every byte is 0, so the ticket is the first and no number is moved from its place.
    player.page.evaluate("crypto.getRandomValues = (bytes) => bytes.fill(0), 0")
    player.press("clear-pick", "pick-1", "pick-2", "pick-80")
    player.stop_clock()
    player.press("start")
    player.reaches("drawing")
    player.force("pick-5", "random-pick", "clear-pick")
    player.wait(250)
    assert (picked(player), numbers(player, ".drawn")) == ([1, 2, 80], [1, 2])
    player.wait(1700)
    assert (player.value("result"), numbers(player, ".drawn")) == ("", FIRST_DRAW[:-1])
    player.wait(50)
    player.shows("score", 2)


@pytest.mark.parametrize("language", ["bn", "en"])
def test_eighty_numbers_fit_a_phone_either_way_up(play, language):
    player = play("my", language)
    player["pick-1"].press("ArrowDown")
    expect(player["pick-11"]).to_be_focused()
    for size in PHONES:
        resize(player, *size)
        assert_one_screen(player)
        assert_fits(player.page, 24)
