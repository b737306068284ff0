"""Rules M1-M12 on a real page, and the ways of pressing its buttons."""

import hashlib
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import load_game

COOL_DOWN = 350
BOARD = [12, 14, 15]
SAFE = [cell for cell in range(16) if cell not in BOARD]


def mines_shown(player):
    return [cell for cell, state in enumerate(player.states()) if state == "mine"]


@pytest.mark.parametrize(
    ("name", "counts"), [("row-ends", [88, 188, 328]), ("no-three", [524, 1436, 2508])]
)
def test_m1_m2_m3_the_last_board_can_be_drawn_and_a_number_past_it_is_rejected(play, name, counts):
    player = play(name)
    for mode, count in zip((3, 4, 5), counts, strict=True):
        player.press(f"mode-{mode}")
        player.shows("boards-left", count)
        player.rig(count, count - 1)
        player.start()
        board = sorted(load_game(name).boards(mode).board(count - 1))
        player.open(board[0])
        assert mines_shown(player) == board


def test_m4_m5_the_multiplier_follows_the_boards_left(play):
    player = play()
    player.start(BOARD)
    for cell, left in [(0, 80), (3, 80), (1, 56)]:
        player.open(cell)
        assert player.value("boards-left") == str(left)
        assert Fraction(player.value("multiplier")) == Fraction(24, 25) * 88 / left
        assert player[f"cell-{cell}"].inner_text() == ""
        assert ("the multiplier stays at ×1.056" in player["status"].inner_text()) == (cell == 3)
    expect(player["bank"]).to_contain_text("30.17")


def test_m6_a_mine_returns_nothing_and_shows_the_whole_board(play):
    player = play()
    player.start(BOARD)
    player.open(0, 14)
    player.says("You hit a mine. Your stake of 20 is lost.")
    assert (player.phase, player.value("payout"), player.coins) == ("idle", "0", 980)
    assert mines_shown(player) == BOARD


def test_m7_bank_needs_a_safe_cell(play):
    player = play()
    player.start(BOARD)
    player.force("bank")
    assert player.locked("bank")
    assert player.phase == "playing"
    player.open(0)
    player.press("bank")
    player.says("Banked at ×1.056. You get 21.12 back, 1.12 more than your stake.")
    assert (player.coins, mines_shown(player)) == (Fraction("1001.12"), BOARD)


def test_m8_m10_a_certain_mine_is_closed_says_why_and_does_not_end_the_round(play):
    game, player = load_game("row-ends"), play()
    opened = [1, 2, 5, 6, 9, 10, 13]
    assert game.position(3, opened).cells[14].state == "certain-mine"
    player.start(BOARD)
    player.open(*opened)
    player.force("cell-14")
    player.says("a mine on every board")
    assert (player.phase, player.states()[14]) == ("playing", "certain-mine")
    assert player.locked("cell-14", "cell-0") == {"cell-14"}


def position_with_a_capped_cell():
    game = load_game("no-three")
    opened = game.follow(5, game.paths[-1]).opened
    positions = (game.position(5, opened[:size]) for size in range(len(opened) + 1))
    return next(p for p in positions if any(odds.state == "over-cap" for odds in p.cells))


def test_m9_m11_the_cap_closes_the_same_cells_whatever_the_hidden_board(play):
    position, boards = position_with_a_capped_cell(), load_game("no-three").boards(5)
    capped = next(odds.cell for odds in position.cells if odds.state == "over-cap")
    player = play("no-three")
    player.press("mode-5")
    for number in (0, position.boards_left - 1):
        player.start(boards.board(number, position.opened))
        player.open(*position.opened)
        assert player.states() == [odds.state for odds in position.cells]
        player.force(f"cell-{capped}")
        player.says("above the cap of ×1,000")
        player.press("bank")


def test_m10_the_round_banks_itself_when_nothing_can_be_opened(play):
    player = play()
    player.start(BOARD)
    player.open(*SAFE)
    player.says("No cell is left")
    assert (player.phase, player.coins) == ("idle", 980 + 20 * Fraction(24, 25) * 88)


def test_m12_a_round_waits_for_the_player(play):
    player = play(clock=True)
    player.start(BOARD)
    player.page.clock.fast_forward("24:00:00")
    assert player.phase == "playing"
    assert player["auto"].count() == 0


def test_the_hidden_board_leaves_no_trace_in_the_page_or_storage(play):
    def traces(board):
        player = play()
        player.press("odds")
        player.start(board)
        player.open(1)
        everything = player.page.content() + str(sorted(player.storage().items()))
        return re.sub(r'[0-9a-f]{64}|\d\d:\d\d:\d\d\.\d+|"(played|seen)":\d+', "", everything)

    assert traces(BOARD) == traces([0, 2, 3])


def test_show_odds_prints_each_available_cells_chance_and_multiplier(play):
    player = play()
    player.start(BOARD)
    player.open(0)
    assert player["cell-1"].inner_text() == ""
    expect(player["boards-left"]).to_be_hidden()
    player.press("odds")
    assert player["cell-1"].inner_text().split() == ["70%", "×1.5086"]  # It pays 1.50857.
    assert player["cell-3"].inner_text().split() == ["100%", "×1.056"]
    expect(player["boards-left"]).to_have_text("80 boards left")
    player["cell-0"].press("ArrowRight")
    player.says("Row 1, column 2 is 70% safe, and pays ×1.5086")
    player["cell-4"].click(button="right")
    player.says("Row 2, column 1 is 90% safe, and pays ×1.1733")
    player["cell-3"].hover()
    odds = "Row 1, column 4 is 100% safe, and pays ×1.056."
    expect(player["cell-3"]).to_have_attribute("title", odds)
    assert player.states().count("safe") == 1


@pytest.mark.parametrize(("held_ms", "opened"), [(600, 0), (100, 1)])
def test_a_long_touch_tells_the_odds_and_opens_nothing_even_with_no_context_menu(
    play, held_ms, opened
):
    player = play(clock=True)
    player.press("odds")
    player.start(BOARD)
    player.stop_clock()
    cell = player["cell-0"]
    cell.dispatch_event("pointerdown", {"pointerType": "touch"})
    player.wait(held_ms)
    for event in ("pointerup", "pointerout", "click"):
        cell.dispatch_event(event)
    player.wait(1000)
    assert player.states().count("safe") == opened
    assert ("Row 1, column 1" in player["status"].inner_text()) != opened


def test_no_multiplier_is_shown_until_it_can_be_banked(play):
    player = play()
    expect(player["multiplier"]).to_have_text("–")
    player.start(BOARD)
    expect(player["multiplier"]).to_have_text("–")
    player.open(0)
    expect(player["multiplier"]).to_have_text("×1.056")


def test_the_s_key_takes_the_focus_to_the_board(play):
    player = play()
    player.page.keyboard.press("s")
    expect(player["cell-0"]).to_be_focused()
    player.page.keyboard.press("ArrowDown")
    expect(player["cell-4"]).to_be_focused()
    assert player.page.evaluate("scrollY") == 0


def test_the_receipt_comes_before_the_first_move_and_fits_the_board(play):
    player = play()
    player.start(BOARD)
    receipt = player["receipt"].inner_text()
    assert player["sealed"].text_content() == ""
    player.open(12)
    sealed = player["sealed"].inner_text()
    assert re.fullmatch(r"[0-9a-f]{32}:12,14,15", sealed)
    assert hashlib.sha256(sealed.encode()).hexdigest() == receipt
    player.start(BOARD)
    assert player["receipt"].inner_text() != receipt


def test_pick_for_me_draws_among_the_available_cells_and_may_hit_a_mine(play):
    player = play()
    player.start(BOARD)
    player.open(0)
    player.rig(0, 13)
    player.press("pick", "pick")
    assert [player.history()[0][field] for field in ("moves", "outcome")] == [[0, 1, 15], "mine"]


def test_the_last_cell_and_bank_in_one_tick_pay_once(play):
    player = play()
    player.start(BOARD)
    player.open(*SAFE[:-1])
    player.page.evaluate("""() => {
      for (const name of ["cell-13", "bank", "bank"])
        document.querySelector(`[data-testid="${name}"]`).click();
    }""")
    assert (len(player.history()), player.coins) == (1, 980 + 20 * Fraction(24, 25) * 88)


def test_a_double_tap_on_start_takes_one_stake_even_if_the_round_ends_between(play):
    player = play(clock=True)
    player.stop_clock()
    player.lose()
    assert player.locked("start")
    player.force("start")
    player.wait(COOL_DOWN)
    assert not player.locked("start")
    assert (player.phase, player.coins) == ("idle", 980)


def test_a_double_click_on_bank_pays_once(play):
    player = play()
    player.start(BOARD)
    player.open(0)
    player["bank"].dblclick()
    player.says("Banked")
    assert (player.phase, len(player.history()), player.coins) == ("idle", 1, Fraction("1001.12"))


def test_a_held_key_presses_once(play):
    player = play()
    keys = player.page.keyboard
    player.rig(0)
    player["start"].focus()
    keys.down("Enter")
    player.reaches("playing")
    player.open(0)
    player.press("bank")
    expect(player["start"]).to_be_enabled()
    player["start"].focus()
    for _ in range(5):
        keys.down("Enter")
    keys.up("Enter")
    assert (player.phase, player.coins) == ("idle", Fraction("1001.12"))


def test_a_round_by_keyboard_alone_never_loses_the_focus(play):
    player = play()
    keys = player.page.keyboard

    def tab_to(name):
        for _ in range(30):
            keys.press("Tab")
            if player.page.evaluate("document.activeElement.dataset.testid") == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    player.rig(0)
    tab_to("start")
    keys.press("Enter")
    player.reaches("playing")
    expect(player["start"]).to_be_focused()
    for key in ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Space"):
        keys.press(key)
    expect(player["cell-5"]).to_be_focused()
    assert player.states()[5] == "safe"
    tab_to("bank")
    keys.press("Enter")
    player.says("Banked")
    expect(player["bank"]).to_be_focused()


def test_a_round_by_touch(play):
    player = play(has_touch=True, is_mobile=True)
    player.rig(0)
    for name in ("start", "cell-0", "cell-1", "bank"):
        player[name].tap()
    player.says("You get 30.17 back")


def test_quick_taps_on_neighbouring_cells_both_count(play):
    player = play()
    player.start(BOARD)
    for detail in (1, 2):
        player[f"cell-{detail}"].dispatch_event("click", {"detail": detail})
    assert player.states()[1:3] == ["safe", "safe"]


def test_pick_for_me_opens_one_cell_for_a_double_tap_and_another_a_moment_later(play):
    player = play()
    player.start(BOARD)
    player.rig(0, 0, 0, 0)
    player["pick"].dblclick()
    assert player.states().count("safe") == 1
    player.press("pick")
    assert player.states().count("safe") == 2
