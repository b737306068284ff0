import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_fits, assert_no_violation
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
pays = { 0 = 100, 10 = 25, 15 = 1000, 16 = 2000, 17 = 3000, 18 = 5000, 19 = 7500, 20 = 10000 }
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


def test_the_first_tap_replaces_the_offered_numbers_and_a_full_card_keeps_its_own(play):
    player = play("my")
    first, second, _ = picked(player)
    player.press("pick-79")
    assert picked(player) == [79]
    player.press(f"pick-{second}", "pick-80", f"pick-{first}")
    player.says("Your card is full.")
    assert picked(player) == [second, 79, 80]


def test_picks_last_through_other_modes_and_languages(play):
    player = play("my")
    player.press("pick-70", "pick-71", "pick-72", "mode-2", "random-pick")
    twenty = picked(player)
    player.press("mode-1")
    assert picked(player) == [70, 71, 72]
    player.page.goto("bn/my/")
    assert picked(player.ready()) == [70, 71, 72]
    player.press("mode-2")
    assert picked(player) == twenty

    damaged = '{"my:3": [5, 5, 81, "6", null]}'
    player.page.evaluate("text => sessionStorage.setItem('plainodds:v1:picks', text)", damaged)
    mended = picked(player.reload())
    assert (5 in mended, len(mended), player.locked("start")) == (True, 3, set())


def test_the_top_prize_is_in_view_and_the_rest_within_reach(play):
    player = play("my", viewport={"width": 360, "height": 560})
    player.press("mode-2")
    rungs, card = player["pay-table"].locator("li"), player["result"].bounding_box()
    expect(rungs.first).to_contain_text("20 hits")
    expect(rungs.first).to_be_in_viewport(ratio=1)
    player.press("odds")
    assert player["result"].bounding_box() == card
    tops = rungs.evaluate_all("rungs => rungs.map((rung) => rung.offsetTop)")
    expect(player["all-prizes"]).to_contain_text(f"+{len(tops) - tops.count(tops[0])}")
    player.press("all-prizes")
    labels = player["prizes-panel"].locator(".label").all_inner_texts()
    assert labels[-3:] == ["0 hits", "10 hits", "1–9, 11–14 hits"]
    assert_no_violation(player.page)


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
    for size in [*PHONES, (568, 320), (533, 320)]:
        resize(player, *size)
        assert_one_screen(player)
        assert_fits(player.page, 24)
    player["pick-1"].press("ArrowDown")
    expect(player["pick-10"]).to_be_focused()
