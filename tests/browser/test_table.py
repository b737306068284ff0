"""Chips on a table: roulette, and dice with several bets."""

import json
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_accessible, assert_fits
from tests.browser.chromium import serving
from tests.browser.draws import blamed, draw
from tests.browser.player import HASTE
from tests.browser.stillness import assert_holds_still, resize
from tests.helpers import EXAMPLES

ROULETTE = load_game("roulette")
AMERICAN, SIC_BO = (load_game(EXAMPLES / f"{n}.toml") for n in ("american-roulette", "sic-bo"))
ON_17, ON_32 = 8, 1
"""Tickets of the European wheel."""
COUNT_FALLS = """() => {
  window.falls = 0;
  addEventListener("animationstart", (event) => falls += event.animationName === "lay");
}"""
COUNT_WRITES = """{
  window.walletWrites = 0;
  const real = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (key.endsWith(":wallet")) walletWrites++;
    real.call(this, key, value);
  };
}"""


@pytest.fixture(scope="module")
def site():
    with serving(render_site([ROULETTE, AMERICAN, SIC_BO], SiteConfig())) as url:
        yield url


@pytest.fixture
def table(play):
    return play("roulette", script=HASTE + COUNT_WRITES, viewport={"width": 360, "height": 560})


def laid(player):
    spots = player.page.locator(".spot[data-state=laid]")
    pairs = spots.evaluate_all("all => all.map(({ dataset }) => [dataset.testid, +dataset.value])")
    return dict(pairs)


def test_a_set_of_bets_is_one_round(table):
    assert table.locked("start", "auto", "undo-bet", "repeat-bets") == {
        *("start", "auto", "undo-bet", "repeat-bets")
    }
    before = table.page.evaluate("walletWrites")
    table.press("bet-3-17", "bet-1", "stake-50", "bet-1", "bet-13-1720")
    table.says("50 on Split 17, 20. It pays ×18 (5.41%).")
    assert laid(table) == {"bet-1": 70, "bet-3-17": 20, "bet-13-1720": 50}
    assert (table.coins, table.page.evaluate("walletWrites")) == (1000, before)

    draw(table, ON_17)
    table.says("17, black. Straight 17 pays 720.00. Split 17, 20 pays 900.00.")
    assert (table.coins, table.value("multiplier")) == (1000 - 140 + 1620, "81/7")
    # As in any game, one write takes the stake and one pays.
    assert table.page.evaluate("walletWrites") == before + 2
    (entry,) = table.history()
    assert (entry["mode"], entry["stake"], entry["result"]) == (1, 140, [17])
    assert entry["bets"] == [
        {"mode": 1, "coins": 70, "score": 0, "multiplier": "0"},
        {"mode": 3, "pick": [17], "coins": 20, "score": 1, "multiplier": "36"},
        {"mode": 13, "pick": [1720], "coins": 50, "score": 1, "multiplier": "18"},
    ]

    table.press("history")
    row = table["rounds"].locator("> li")
    expect(row).to_contain_text("3 bets · stake 140")
    row.locator("summary").click()
    expect(row.locator("li")).to_have_text(
        [
            "Red: 70 laid, 0.00 back",
            "Straight 17: 20 laid, 720.00 back",
            "Split 17, 20: 50 laid, 900.00 back",
        ]
    )
    table.page.keyboard.press("Escape")
    assert table.export("export-csv").read_text("utf-8").endswith("1=70 3:17=20 13:1720=50\n")


def test_verify_blames_the_bet_that_was_changed(table):
    table.press("bet-1", "bet-3-17")
    draw(table, ON_17)
    export, (red, straight) = table.export(), table.history()[0]["bets"]
    assert blamed(export, ROULETTE) == []
    changes = {
        "bets": [],
        "bets[1].mode": [red | {"mode": 14}, straight],
        "bets[2].pick": [red, straight | {"pick": [37]}],
        "bets[2].score": [red, straight | {"pick": [18]}],
        "bets[2].multiplier": [red, straight | {"multiplier": "37"}],
        "bets[1].coins": [red | {"coins": 15}, straight | {"coins": 25}],
        "bets[2]": [red, red],
        "mode": [straight, red],
        "stake": [red | {"coins": 30}, straight],
        "multiplier": [red | {"coins": 30}, straight | {"coins": 10}],
    }
    assert [blamed(export, ROULETTE, bets=bets) for bets in changes.values()] == [
        [field] for field in changes
    ]
    assert blamed(export, ROULETTE, result=[37]) == ["result"]


def test_chips_are_taken_back_and_laid_again(table):
    table.press("bet-1", "bet-2", "bet-1", "bet-3-0", "undo-bet")
    assert laid(table) == {"bet-1": 40, "bet-2": 20}
    table["bet-1"].click(button="right")
    table["bet-2"].press("Delete")
    assert laid(table) == {"bet-1": 20}
    table.press("bet-8-2")
    draw(table, ON_32)
    assert (laid(table), table.locked("start")) == ({}, {"start"})

    table.press("bet-2", "repeat-bets")
    assert laid(table) == {"bet-1": 20, "bet-8-2": 20}
    table.press("clear-bets")
    assert (laid(table), table.locked("start")) == ({}, {"start"})
    table.reload().press("repeat-bets")
    assert laid(table) == {"bet-1": 20, "bet-8-2": 20}


def test_a_winning_bet_in_a_losing_round_is_not_celebrated(table):
    table.press("bet-1", "bet-3-5", "bet-3-6", "odds")
    table.says("Together, these bets beat their stake in 5.41% of draws.")
    draw(table, ON_32)
    table.says("Red pays 40.00. You get back 40.00 (net −20.00).")
    assert [table.main.get_attribute(name) for name in ("data-verdict", "data-grade")] == [
        *("loss", "0")
    ]
    expect(table["bet-1"]).to_have_css("box-shadow", "rgb(255, 255, 255) 0px 0px 0px 2px inset")


def test_the_balance_and_the_loss_limit_see_the_whole_stake(table):
    table.store("plainodds:v1:settings", json.dumps({"version": 1, "dailyLoss": 50}))
    table.give(70).press("bet-1", "bet-2", "bet-4")
    table.says("A stake of 60 could take you past today’s loss limit of 50.")
    table.force("start")
    assert (table.coins, table.history()) == (70, [])

    table.store("plainodds:v1:settings", json.dumps({"version": 1}))
    table.press("bet-5")
    table.says("That would stake 80, which is more than your balance.")
    assert sum(laid(table).values()) == 60


def test_auto_plays_the_same_bets_until_the_balance_cannot(table):
    table.give(130).press("bet-1", "bet-2")
    table.rig(*[0] * 10)
    table.press("auto")
    table.says("The series ended after 3 draws")
    assert [[bet["mode"] for bet in entry["bets"]] for entry in table.history()] == [[1, 2]] * 3
    assert (table.coins, laid(table)) == (10, {})


def test_a_chip_on_every_spot_is_stored_and_replayed(table):
    table.give(10_000)
    table.page.evaluate("document.querySelectorAll('.spot').forEach((spot) => spot.click())")
    for _ in range(3):
        draw(table, ON_17)
        table.press("repeat-bets")
    checked = verify(table.reload().export(), ROULETTE)
    assert (checked.rounds, checked.faults, checked.gaps) == (3, (), ())
    assert {(len(entry["bets"]), entry["stake"]) for entry in table.history()} == {(154, 3080)}


def test_a_forfeited_round_keeps_its_bets_and_locks_the_table(play):
    player = play("roulette", reduced_motion="no-preference", clock=True)
    player.press("bet-1", "bet-3-0")
    player.stop_clock()
    player.force("start")
    player.reaches("drawing")
    player.page.evaluate("document.querySelector('[data-testid=bet-2]').click()")
    player.force("clear-bets", "undo-bet")
    assert laid(player) == {"bet-1": 20, "bet-3-0": 20}
    player.page.clock.resume()
    player.reload().says("its stake of 40 was lost")
    assert [bet["coins"] for bet in player.history()[0]["bets"]] == [20, 20]
    assert verify(player.export(), ROULETTE).faults == ()


def test_a_double_tap_lays_one_chip_and_each_chip_is_seen_to_fall(play):
    player = play("roulette", clock=True, has_touch=True, reduced_motion="no-preference")
    player.stop_clock()
    player.page.evaluate(COUNT_FALLS)
    box = player["bet-3-17"].bounding_box()
    for chips in (1, 2):
        for _ in range(2):
            player.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        assert laid(player) == {"bet-3-17": 20 * chips}
        player.until(lambda chips=chips: player.page.evaluate("falls") == chips)
        player.wait(400)


def test_the_raised_wheel_lists_the_bets_that_it_hides(play):
    phone = {"width": 360, "height": 560}
    player = play("roulette", reduced_motion="no-preference", clock=True, viewport=phone)
    player.press("bet-1", "bet-3-0", "bet-8-1", "bet-9-3", "bet-13-1720")
    player.stop_clock()
    player.rig(ON_17)
    player.force("start")
    listed = player.page.locator(".riding li")
    expect(listed).to_contain_text(["Red", "Straight 0", "Dozen 1–12", "Column 3…36", "1 more bet"])
    expect(listed.last).to_be_in_viewport(ratio=1)
    player.wait(3200)
    expect(listed.first).to_have_text("Split 17, 2020")
    expect(listed.first).to_have_attribute("data-state", "paid")


def test_a_lone_bet_is_explained_by_its_multiplier(table):
    table.press("bet-11-16")
    draw(table, ON_17)
    table.says("17, black. Corner 16, 17, 19, 20 pays ×9. You get back 180.00")


def test_the_ball_lies_in_the_pocket_that_was_drawn(play):
    player = play("american-roulette", reduced_motion="no-preference", script=HASTE)
    player.press("bet-3-37", "bet-4", "bet-5", "bet-7")
    draw(player, 19)
    player.says("00, green. Straight 00 pays 720.00.")
    assert player.value("multiplier") == "9"
    nearest = """() => {
      const middle = (part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const [x, y] = middle(document.querySelector(".ball"));
      const far = (text) => Math.hypot(middle(text)[0] - x, middle(text)[1] - y);
      return [...document.querySelectorAll(".rotor text")].sort((a, b) => far(a) - far(b))[0];
    }"""
    assert player.page.evaluate_handle(nearest).text_content() == "00"
    expect(player.page.locator(".raised")).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "bn"])
def test_a_thumb_reaches_every_number_and_outside_bet_without_scrolling(play, language):
    player = play("roulette", language)
    measure = """(all) => all.map((spot) => {
      const { x, y, width, height } = spot.getBoundingClientRect();
      const isInView = spot.contains(document.elementFromPoint(x + width / 2, y + height - 2));
      return isInView && spot.scrollHeight <= spot.clientHeight ? Math.min(width, height) : 0;
    })"""
    for width, height, least in [(360, 560, 32), (393, 760, 35), (640, 320, 29), (1280, 720, 40)]:
        resize(player, width, height)
        sizes = player.page.locator(".layout .spot").evaluate_all(measure)
        assert len(sizes) == 49
        assert min(sizes) >= least, (width, height)


def test_no_name_on_the_table_is_broken_on_a_phone_that_lies_sideways(play):
    player = play("roulette", "bn")
    player.press("bet-4")
    lines = """(all) => all.map((name) => {
      const range = new Range();
      range.selectNodeContents(name);
      return range.getClientRects().length;
    })"""
    for size in [(640, 320), (592, 336), (568, 320), (533, 320)]:
        resize(player, *size)
        assert set(player.page.locator(".outside .felt-name").evaluate_all(lines)) == {1}, size


def test_arrows_move_over_the_table(table):
    table["bet-3-14"].focus()
    for key in ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        table.page.keyboard.press(key)
    assert laid(table) == {"bet-3-24": 20}
    expect(table["bet-3-24"]).to_have_accessible_name("Straight 24, with 20 on it")
    expect(table.page.locator(".spot[tabindex='0']")).to_have_count(1)


def test_dice_are_played_at_a_table(play):
    player = play("sic-bo")
    player.press("bet-1", "bet-6-2", "bet-21-2", "bet-37-2")
    draw(player, 42)
    assert player.value("result") == "2,2,1"
    player.says("2, 2, 1. The total is 5. 3 of your 4 bets pay.")
    assert Fraction(player.value("multiplier")) == Fraction(2 + 3 + 11, 4)
    assert verify(player.export(), SIC_BO).faults == ()
    assert_fits(player.page)
    assert_accessible(player.page)
    player.page.evaluate("scrollTo(0, 0)")
    assert_holds_still(player, [(360, 560), (568, 320)])


@pytest.mark.parametrize(
    ("game", "labels"),
    [
        (
            "roulette",
            ["1 pocket Return ≈97.2973%, swing 5.84", "37 pockets Return ≈97.2973%, swing 0"],
        ),
        ("sic-bo", ["1 spot Return ≈97.2222%, swing 1", "4 spots Return ≈97.2222%, swing 0.16"]),
    ],
)
def test_the_guide_shows_what_covering_more_does(new_context, game, labels):
    page = new_context().new_page()
    page.goto(f"en/{game}/guide/")
    shown = page.get_by_test_id("coverings").locator(".label").all_text_contents()
    assert [shown[0], shown[-1]] == labels
    expect(page.locator("#particular")).to_contain_text("and not the house edge")
    expect(page.get_by_test_id("trial")).to_contain_text("pays")


def test_the_guide_calls_a_pick_by_its_pockets(new_context):
    page = new_context().new_page()
    page.goto("en/american-roulette/guide/")
    expect(page.get_by_test_id("picks-13").locator("[value='1720']")).to_have_text("17, 20")
    expect(page.get_by_test_id("picks-8").locator("[value='2']")).to_have_text("13–24")
