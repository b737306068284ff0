"""Poker in a real browser."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

import csv
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import load_game, odds, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.browser.conftest import new_context, play  # noqa: F401
from tests.browser.player import Player
from tests.browser.stillness import assert_one_screen
from tests.contract.shipped import shipped
from tests.kinds.poker.tables import poker_file, ticket_of

HAND = "Js 10h Jh Qh Kh"
BEST, PAIR = Fraction(667, 47), Fraction(1639, 1081)
FOURS = {f"four_{rank}": rank for rank in range(3, 11)}
WILD = load_game(
    poker_file({"wild": "2"}, {"flush": 2}, {"wild_royal": 25, "five": 15, "three": 1, **FOURS}),
    name="wild",
)


@pytest.fixture(scope="module")
def site():
    with serving(render_site([shipped("draw-poker"), WILD], SiteConfig())) as url:
        yield url


def deal(player, board):
    player.rig(ticket_of(board))
    player.start()


def texts(player, selector):
    return player.page.locator(selector).all_text_contents()


def test_every_hand_is_scored_before_the_first_is_dealt(play):
    count_remembered = """{
      window.remembered = 0;
      const real = Map.prototype.set;
      Map.prototype.set = function (key, value) {
        remembered += typeof key === "number";
        return real.call(this, key, value);
      };
    }"""
    player = play("draw-poker", script=count_remembered)
    # Five cards have 6,175 sets of ranks, and 1,287 more in one suit.
    player.page.wait_for_function("() => remembered >= 6175 + 1287")
    deal(player, HAND)
    player.press("draw")
    expect(player["advice"]).to_contain_text("your hold cost")
    assert player.page.evaluate("remembered") < 6175 + 1287 + 100


def test_luck_and_skill_are_told_apart_and_add_up(play):
    player = play("draw-poker")
    deal(player, f"{HAND} Jd 8c 3d")
    assert player["advice"].text_content() == ""
    assert not any(texts(player, ".tag-best"))
    player.press("odds", "hold-0", "hold-1", "hold-2", "hold-1")
    player.shows("advice", PAIR)
    expect(player["hold-1"]).to_have_attribute("aria-pressed", "false")
    assert texts(player, ".tag-best") == ["", "Best", "Best", "Best", "Best"]
    player.press("draw")
    player.says("Three of a kind pays ×3.")
    expect(player["advice"]).to_contain_text("your hold cost 253.50 coins")

    player.press("odds")
    deal(player, f"{HAND} 3c")
    for key in "xcvbd":
        player.page.keyboard.press(key)
    player.says("no paying hand")
    expect(player["advice"]).to_contain_text("You made the best hold.")

    deal(player, HAND)
    player.reload()
    checked = verify(player.export())
    assert (checked.rounds, checked.faults) == (3, ())
    with player.export("export-csv").open(encoding="utf-8-sig") as file:
        assert [row["value"] for row in csv.DictReader(file)] == ["1.51618871", "14.19148936", ""]
    player.press("history")
    luck, skill, edge = (Fraction(player.value(name)) for name in ("luck", "skill", "edge"))
    shown = (player[name].text_content() for name in ("luck", "skill", "edge"))
    assert luck + skill + edge == sum(Fraction(text.replace("−", "-")) for text in shown) == 60 - 40
    assert skill == pytest.approx(20 * (PAIR - BEST))
    assert edge == pytest.approx(40 * (shipped("draw-poker").prove().highest - 1))
    player.shows("best-holds", 1)


def test_nothing_gives_away_a_card_that_is_still_to_come(play):
    seen = []
    for spares in ("Ah 9h 8h 7h 6h", "2c 3d 4s 5c 7d"):
        player = play("draw-poker")
        player.press("odds")
        deal(player, f"{HAND} {spares}")
        running = player.saved()["running"]
        stage = player["stage"].inner_html()
        seen.append((stage, {key: running[key] for key in running.keys() - {"time", "receipt"}}))
    assert seen[0] == seen[1]


def test_wild_cards_and_a_long_table_fit_a_small_phone(play):
    player = play("wild", viewport={"width": 360, "height": 560})
    player.press("mode-2")
    deal(player, "2s 7h 7d Kc 4c 7s 9d")
    expect(player["hold-0"]).to_have_accessible_name("2 of spades, wild")
    player.press("hold-0", "hold-1", "hold-2", "draw")
    player.shows("multiplier", 7)
    made = player["pay-table"].locator("[aria-current=true]")
    expect(made).to_have_text("Four sevens ×7")
    expect(made).to_be_in_viewport(ratio=0.9)
    assert_one_screen(player)
    assert verify(player.export(), WILD).faults == ()


def test_the_guide_says_which_modes_figures_it_gives(new_context):
    page = new_context().new_page()
    page.goto("en/wild/guide/")
    text = " ".join(page.locator("main").text_content().split())
    for start in ("Of every 100 coins", "With the best play", "Say that you are dealt"):
        assert f"Mode 1: {start}" in text


def test_the_guide_values_any_hand(new_context):
    reader = Player(new_context().new_page(), "draw-poker")
    reader.page.goto("en/draw-poker/guide/")
    expect(reader.page.locator(".badge")).to_contain_text("up to ≈95.99%")
    reader.press("hold-0", "hold-2")
    reader.shows("trial", PAIR)
    # The king of hearts is in the hand, so it changes places with the jack of spades.
    reader["card-0"].select_option("49")
    reader["card-1"].select_option("0")
    holds = odds("draw-poker", hand="Kh As Jh Qh Js").holds
    reader.shows("trial", next(hold.value for hold in holds if hold.held == ("Kh", "Jh")))
    assert reader["holds"].locator("tr").count() == 32
