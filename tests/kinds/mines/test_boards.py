import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainodds import FileError, InputError, load_game
from plainodds.kinds.mines.boards import Boards, boards_by_mine_count
from plainodds.kinds.mines.diagram import build_diagram
from plainodds.kinds.mines.unfolding import count_listed
from tests.helpers import FIGURES, MINES_MODES, brute_boards, mines_file, write_game

NO_THREE = '[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]\n'
KINGS = '[[rule]]\nshape = ["XX", "XX"]\nallow = [0, 1]\n'
HALF_TURN = [[cell, 63 - cell] for cell in range(32)]
MIRROR = [[cell, cell ^ 56] for cell in range(32)]


def rule(groups, allow):
    return f"[[rule]]\ngroups = {groups}\nallow = {allow}\n"


def lines(side, *keys):
    cells = range(side * side)
    found = (
        [cell for cell in cells if key(*divmod(cell, side)) == value]
        for key in keys
        for value in range(-side, 2 * side)
    )
    return [line for line in found if len(line) > 1]


def rows_and_columns(side):
    return lines(side, lambda row, _: row, lambda _, column: column)


DIAGONALS = lines(8, lambda row, column: row + column, lambda row, column: row - column)


@pytest.mark.parametrize("name", ["row-ends", "no-three"])
def test_boards_by_mine_count(name):
    assert load_game(name).boards_by_mine_count == FIGURES[name]["boards_by_mine_count"]


@pytest.mark.parametrize(
    ("side", "mines", "rules", "boards"),
    [
        (5, 5, NO_THREE, 41589),
        (6, 8, NO_THREE, 15925046),
        (8, 10, NO_THREE, 94800942446),
        (8, 10, KINGS, 314949564),
        (6, 12, rule(rows_and_columns(6), [2]), 67950),
        (8, 8, rule(rows_and_columns(8), [1]) + rule(DIAGONALS, [0, 1]), 92),
        (8, 8, rule(rows_and_columns(8) + DIAGONALS, [0, 1]), 92),
        (5, 24, "", 25),
        (8, 32, "", 1832624140942590534),
    ],
    ids=lambda value: "rule" if isinstance(value, str) else None,
)
def test_known_counts(tmp_path, side, mines, rules, boards):
    game = load_game(write_game(tmp_path, mines_file(side, side, mines, rules)))
    assert game.position().boards == boards


@pytest.mark.parametrize("pairs", [HALF_TURN, MIRROR], ids=["half turn", "mirror"])
def test_a_rule_that_ties_far_cells_stays_small(tmp_path, pairs):
    game = load_game(write_game(tmp_path, mines_file(8, 8, 10, rule(pairs, [0, 2]))))
    assert game.diagram.nodes == 96
    assert game.position().boards == 201376  # 5 of the 32 pairs


def test_a_rule_past_the_limit_is_refused_with_advice(tmp_path):
    scattered = [[(start * 7 + step * 11) % 64 for step in range(30)] for start in range(40)]
    text = mines_file(8, 8, 10, rule(scattered, [1, 2, 4, 7, 8, 11, 15]))
    with pytest.raises(FileError, match=r"rule: .*limit of 200,000 nodes\. Use a smaller board"):
        load_game(write_game(tmp_path, text))


@pytest.mark.parametrize(("name", "mode"), MINES_MODES)
def test_each_number_is_a_different_valid_board(name, mode):
    game = load_game(name)
    boards = game.boards(mode)
    numbered = [boards.board(number) for number in range(boards.count())]
    assert len(numbered) == FIGURES[name]["modes"][str(mode)]["boards"]
    assert set(numbered) == set(brute_boards(4, 4, game.spec.groups, mode))


@pytest.mark.parametrize("number", [-1, 88])
def test_a_board_number_out_of_range_is_refused(number):
    with pytest.raises(InputError, match="from 0 to 87"):
        load_game("row-ends").boards(3).board(number)


@st.composite
def small_rules(draw):
    rows, columns = draw(st.integers(1, 3)), draw(st.integers(2, 4))
    cells = st.sets(st.integers(0, rows * columns - 1), min_size=1, max_size=5)
    groups = {
        tuple(sorted(group)): draw(st.frozensets(st.integers(0, len(group))))
        for group in draw(st.lists(cells, max_size=5))
    }
    return rows, columns, groups, draw(st.integers(0, rows * columns)), draw(cells)


@settings(max_examples=300)
@given(small_rules())
def test_the_diagram_agrees_with_brute_force(case):
    rows, columns, groups, mines, safe = case
    valid = brute_boards(rows, columns, groups, mines)
    left = [board for board in valid if not board & safe]
    diagram = build_diagram(rows, columns, groups)
    boards = Boards(diagram, mines)
    assert boards_by_mine_count(diagram)[mines] == boards.count() == len(valid)
    assert boards.count(safe) == len(left)
    assert boards.counts_if_safe(safe) == [
        sum(cell not in board for board in left) for cell in range(rows * columns)
    ]
    assert {boards.board(number) for number in range(len(valid))} == set(valid)


@pytest.mark.parametrize("safe", [(), (63,), (0, 63), (1, 2, 31, 32, 62)])
def test_a_list_of_few_boards_counts_as_a_brute_force_does(safe):
    groups = {(0, 63): frozenset({0, 2}), (31, 32): frozenset({0, 1})}
    left = [board for board in brute_boards(8, 8, groups, 2) if board.isdisjoint(safe)]
    assert count_listed(Boards(build_diagram(8, 8, groups), 2), safe) == len(left)
