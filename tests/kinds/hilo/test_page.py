"""Hi-Lo's page and guide."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

import hashlib
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.browser.conftest import new_context, play  # noqa: F401
from tests.kinds.hilo.files import cards

RTP = Fraction(24, 25)
UNCAPPED = load_game(
    {"kind": "hilo", "hilo": {"guesses": 51}, "payout": {"rtp": 0.96}}, name="long"
)


@pytest.fixture(scope="module")
def site():
    with serving(render_site([load_game("hi-lo"), UNCAPPED], SiteConfig())) as url:
        yield url


def start(player, text):
    """The rest of the board is aces of spades."""
    player.rig(sum(card * 52**place for place, card in enumerate(cards(text))))
    player.start()


def names(locator):
    return locator.get_by_role("img").evaluate_all("all => all.map(each => each.ariaLabel)")


def test_each_button_shows_its_chance_and_what_it_pays(play):
    player = play("hi-lo")
    start(player, "4h Kc 9d")
    assert names(player["card"]) == ["4 of hearts"]
    assert player["guess-0"].inner_text().split("\n") == ["Higher or the same", "76.9%", "×1.248"]
    assert player["guess-1"].inner_text().split("\n") == ["Lower or the same", "30.8%", "×3.12"]
    player.force("bank")
    player.says("after one right guess")

    player.force("guess-0")
    player.says("Right: the king of clubs. Bank 24.96 now at ×1.248")
    assert player["guess-0"].inner_text().split("\n") == ["The same", "7.7%", "×16.224"]
    offered = player.value("pays-1")
    player.force("guess-1", "bank")
    player.shows("multiplier", offered)
    assert Fraction(offered) == RTP * Fraction(169, 120)
    assert names(player["trail"]) == ["4 of hearts", "Higher or the same", "king of clubs", "Lower"]

    player.ready()
    start(player, "9d 2s")
    player.force("guess-0")
    assert names(player["trail"]) == ["9 of diamonds", "Higher or the same"]
    expect(player["trail"].locator(".wrong")).to_have_count(1)


def test_a_huge_multiplier_can_still_be_read_on_its_button(play):
    player = play("long", viewport={"width": 360, "height": 560})
    start(player, "As")
    player.force(*["guess-1"] * 6)
    expect(player["pays-1"]).to_have_text("×60,238,576")
    player.force(*["guess-1"] * 24)
    expect(player["pays-1"]).to_have_text("×3.26·10^34")
    assert Fraction(player.value("pays-1")) == RTP * 13**31
    expect(player["bank"]).to_have_text("Bank")
    assert player["status"].evaluate("box => box.scrollWidth <= box.clientWidth")


def test_a_guess_fits_its_button_on_a_phone_that_lies_sideways(play):
    player = play("hi-lo", viewport={"width": 568, "height": 320})
    start(player, "4h")
    button, call = player["guess-0"].bounding_box(), player.page.locator(".call").first
    assert call.bounding_box()["y"] >= button["y"] + 2


def test_nothing_gives_away_a_card_that_is_still_to_come(play):
    def traces(board):
        player = play("hi-lo")
        start(player, board)
        player.press("odds", "guess-0")
        player.page.wait_for_selector(".shield", state="detached")
        player.page.wait_for_load_state("networkidle")
        everything = player.page.content() + str(player.saved())
        return re.sub(r"[0-9a-f]{64}|\d\d:\d\d:\d\d\.\d+", "", everything)

    assert traces("4h Jc 2d 5s") == traces("4h Jc Kh Qd")


def test_the_receipt_seals_the_cards_in_order_and_the_history_keeps_the_round(play):
    player = play("hi-lo")
    start(player, "Jc 4h 2d")
    receipt = player.value("receipt")
    player.force("guess-1", "guess-0")
    player.says("Wrong: the 2 of diamonds, after the 4 of hearts. Your stake of 20 is lost.")
    sealed = player["sealed"].inner_text()
    assert sealed.split(":")[1] == "43,13,6" + ",0" * 10
    assert hashlib.sha256(sealed.encode()).hexdigest() == receipt

    start(player, "7s 9d")
    player.force("guess-0")
    player.reload().says("left unfinished")
    wrong, forfeited = player.history()
    assert (wrong["outcome"], wrong["seen"], wrong["moves"]) == ("wrong", [43, 13, 6], [1, 0])
    assert (forfeited["seen"], forfeited["moves"], "board" in forfeited) == ([24, 34], [0], False)
    checked = verify(player.export(), "hi-lo")
    assert (checked.rounds, list(checked.faults)) == (2, [])

    player.press("history")
    player["rounds"].locator("summary").first.click()
    expect(player["rounds"].get_by_role("img")).to_have_count(3)
    assert names(player["rounds"]) == ["7 of spades", "Higher or the same", "9 of diamonds"]


def test_the_cap_closes_guesses_until_the_round_banks_itself(play):
    player = play("hi-lo")
    start(player, "As Ah Ad 3c 7h")
    player.force("guess-1", "guess-1")
    assert player.locked("guess-0", "guess-1") == {"guess-1"}
    expect(player["guess-1"]).to_contain_text("Closed")
    player.force("guess-1")
    player.says("more than the top multiplier")

    player = play("hi-lo")
    start(player, "As Ah 2d 2c 7h 7s 7d 7c")
    player.force("guess-1", "guess-0", "guess-1", "guess-0", *["guess-0"] * 3)
    player.says("Right: the 7 of clubs. No guess may pay more.")
    player.shows("multiplier", RTP * Fraction(13**7, 12 * 2 * 12 * 7**3))


def test_hotkeys_play_to_the_last_guess_in_bengali(play):
    player = play("hi-lo", "bn")
    start(player, "2h " * 12 + "Qs")
    for _ in range(12):
        player.page.keyboard.press("u")
    player.says("ইস্কাপনের বিবি। এটিই ছিল শেষ অনুমান।")
    player.shows("multiplier", RTP * Fraction(13, 12) ** 12)


def test_the_guide_prices_any_card_and_plays_it(new_context):
    page = new_context().new_page()
    page.goto("en/hi-lo/guide/")
    page.get_by_test_id("rank-5").click()
    page.get_by_test_id("guess-1").click()
    expect(page.get_by_test_id("trial")).to_have_text(
        "It wins 5 in 13 and pays ×2.496, so it returns 96%."
    )
    assert names(page.locator(".wins"))[::4] == ["ace of hearts", "5 of hearts"]
    page.get_by_test_id("run").click()
    result = page.get_by_test_id("run-result")
    expect(result).to_contain_text("First card: 5. Guess: Lower or the same.")
    # The standard error is 0.038.
    assert abs(float(result.get_attribute("data-value")) - 0.96) < 0.2
