from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from scipy.stats import chisquare

from plainodds import InputError, MoveError, load_game
from plainodds.display import decimal
from tests.helpers import EXAMPLES, FIGURES, MINES_MODES, brute_boards, mines_file, write_game

ROW_ENDS = load_game("row-ends")
NO_THREE = load_game("no-three")
CAPPED = [0, 3, 6, 9, 12, 15, 2, 5, 8, 11]


@pytest.mark.parametrize(("name", "mode"), MINES_MODES)
def test_the_path_table(name, mode):
    game = load_game(name)
    assert [list(path) for path in game.paths] == FIGURES[name]["paths"]
    for path, row in zip(game.paths, FIGURES[name]["modes"][str(mode)]["paths"], strict=True):
        end = game.follow(mode, path)
        assert list(end.opened) == row["opened"]
        assert end.boards_left == row["boards_left"]
        assert end.multiplier == Fraction(row["multiplier"])
        assert decimal(end.multiplier) == str(row["shown"])


@pytest.mark.parametrize(("name", "mode"), MINES_MODES)
def test_cell_states_and_chances_agree_with_a_list_of_boards(name, mode):
    game, rng = load_game(name), Random(mode)
    boards = brute_boards(4, 4, game.spec.groups, mode)
    for board in rng.sample(boards, 10):
        play = game.start_on(mode, board)
        while play.outcome == "playing":
            play = play.open(rng.choice([c for c in play.position.available if c not in board]))
            opened = set(play.position.opened)
            left = [other for other in boards if not other & opened]
            assert play.multiplier == Fraction(24 * len(boards), 25 * len(left))
            for odds in play.position.cells:
                safe = sum(odds.cell not in other for other in left)
                closed = "over-cap" if safe else "certain-mine"
                state = "available" if 24 * len(boards) <= 25 * 1000 * safe else closed
                assert odds.state == ("safe" if odds.cell in opened else state)
                assert odds.safe_chance == Fraction(safe, len(left))
            if play.position.available and set(play.position.available) <= board:
                break


def test_boards_are_drawn_uniformly():
    rng = Random(1)
    drawn = Counter(ROW_ENDS.start(3, rng).board for _ in range(1760))
    assert len(drawn) == 88
    assert chisquare(list(drawn.values())).pvalue > 0.01


def test_a_cell_that_cannot_be_a_mine_leaves_the_multiplier():
    play = ROW_ENDS.start_on(3, {1, 2, 5}).open(0)
    assert play.open(3).multiplier == play.multiplier == Fraction(132, 125)


def test_a_mine_returns_nothing_and_ends_the_round():
    play = ROW_ENDS.start_on(3, {1, 2, 5}).open(0).open(1)
    assert (play.outcome, play.multiplier) == ("mine", 0)
    for move in (play.bank, lambda: play.open(4)):
        with pytest.raises(MoveError, match="over"):
            move()


def test_bank_needs_a_safe_cell():
    play = ROW_ENDS.start_on(3, {1, 2, 5})
    with pytest.raises(MoveError, match="nothing to bank"):
        play.bank()
    assert play.open(0).bank().outcome == "banked"


def test_the_round_banks_itself_only_when_no_cell_is_available():
    play = ROW_ENDS.start_on(3, {1, 2, 5})
    for cell in sorted(set(range(16)) - {1, 2, 5}):
        assert play.outcome == "playing"
        play = play.open(cell)
    assert (play.outcome, play.multiplier) == ("banked", Fraction("84.48"))


def test_a_multiplier_exactly_at_the_cap_is_allowed(tmp_path):
    game = load_game(write_game(tmp_path, mines_file(1, 3, 1, payout="rtp = 1\ncap = 1.5")))
    assert game.position(1, [0]).multiplier == Fraction(3, 2)
    assert game.position(1, [0]).available == ()


@pytest.mark.parametrize(
    ("game", "mode", "cells", "error", "message"),
    [
        (ROW_ENDS, 6, [], InputError, "no mode 6. Its modes are 3, 4, 5"),
        (ROW_ENDS, 3, [16], InputError, "off the board"),
        (ROW_ENDS, 3, [-1], InputError, "from 0 to 15"),
        (ROW_ENDS, 3, [2, 2], InputError, "given twice"),
        (ROW_ENDS, 3, [1, 2, 5, 6, 9, 10, 13, 14], MoveError, "14 .* mine on every board left"),
        (NO_THREE, 5, [*CAPPED, 14], MoveError, "above the cap of 1000"),
    ],
)
def test_a_position_that_play_cannot_reach_is_refused(game, mode, cells, error, message):
    with pytest.raises(error, match=message):
        game.position(mode, cells)


@pytest.mark.parametrize(("board", "message"), [({1, 2}, "has 2 mines"), ({0, 1, 2}, r"\[0, 3\]")])
def test_an_invalid_board_is_refused(board, message):
    with pytest.raises(InputError, match=message):
        ROW_ENDS.start_on(3, board)


def test_decimals_round_down():
    game = load_game("classic").with_payout(decimals=2)
    assert game.position(3, [0, 1]).multiplier == Fraction("1.24")


def test_a_ladder_pays_by_step_and_closes_the_cells_where_it_ends():
    game = load_game(EXAMPLES / "mispriced-ladder.toml")
    assert game.position(3, [0, 3]).multiplier == Fraction("1.47")
    end = game.follow(3, range(16))
    assert (len(end.opened), end.multiplier) == (6, Fraction("4.48"))
    assert {odds.state for odds in end.cells} == {"safe", "over-cap"}


def test_chosen_paths_open_a_cell_in_every_mode(tmp_path):
    always_a_mine = "[[rule]]\ngroups = [[0]]\nallow = [1]"
    game = load_game(write_game(tmp_path, mines_file(3, 3, [2, 4], always_a_mine)))
    assert len(game.paths) == 5
    assert all(game.follow(mode, path).opened for mode in game.modes for path in game.paths)
