"""What a guide says that a rule tells a player, held to a list of every valid board."""

import re
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from plainodds import load_game
from plainodds.display import chance
from plainodds.kinds.mines.clues import clues
from tests.helpers import brute_boards, mines_file
from tests.site.generated import generated, some_mines
from tests.site.reading import guide_of, text_of

ALWAYS_A_MINE = mines_file(2, 3, 2, "[[rule]]\ngroups = [[0]]\nallow = 1")
ONE_OF_THREE = mines_file(3, 3, 3, '[[rule]]\nshape = ["XXX"]\nallow = 1')
GAMES = [*map(load_game, ["row-ends", "no-three", "kings", ALWAYS_A_MINE, ONE_OF_THREE])]
GAMES += generated(some_mines, 60)


def boards_of(game, mode):
    return brute_boards(game.spec.rows, game.spec.columns, game.spec.groups, mode)


def safe_chances(game, boards, opened=()):
    left = [board for board in boards if board.isdisjoint(opened)]
    cells = range(game.spec.cells)
    return [Fraction(sum(cell not in board for board in left), len(left)) for cell in cells]


def newly_sure(game, boards, opened, goal):
    before, after = safe_chances(game, boards), safe_chances(game, boards, opened)
    cells = set(range(game.spec.cells)) - set(opened)
    return {cell for cell in cells if after[cell] == goal != before[cell]}


def test_every_clue_is_true_and_none_of_one_cell_is_missed():
    sizes = set()
    for game in GAMES:
        cells, found = game.spec.cells, clues(game)
        bound = [m for m in game.modes if len(boards_of(game, m)) < comb(cells, m)]
        assert (found and found.mode) == (bound[0] if bound else None)
        if not found:
            continue
        mode, boards = found.mode, boards_of(game, found.mode)
        assert (found.boards, found.placings) == (len(boards), comb(cells, mode))
        for clue in found.found:
            opened = clue.position.opened
            assert set(clue.sure) == newly_sure(game, boards, opened, clue.are_safe) != set()
            no_rule = [frozenset(each) for each in combinations(range(cells), mode)]
            assert clue.plain == safe_chances(game, no_rule, opened)[clue.sure[0]] != clue.are_safe
            play = game.start_on(mode, next(b for b in boards if b.isdisjoint(opened)))
            for cell in opened:
                play = play.open(cell)
            assert play.outcome == "playing"
            sizes.add((min(len(opened), 2), clue.are_safe))

        at_once = {
            goal
            for cell in game.position(mode).available
            for goal in (True, False)
            if game.position(mode, [cell]).available
            and cells - 1 > mode
            and newly_sure(game, boards, [cell], goal)
        }
        assert at_once == {c.are_safe for c in found.found if len(c.position.opened) == 1}
    assert len(sizes) == 4


@pytest.mark.parametrize("game", GAMES[:20])
def test_the_guide_shows_the_safest_and_the_riskiest_first_cell(game):
    html = guide_of(game).decode()
    section = re.search(r'(?s)<section id="particular".*?(<details>|</section>)', html)
    assert bool(section) == bool(clues(game))
    if not section:
        return
    mode, text = clues(game).mode, text_of(section[0].encode())
    chances = safe_chances(game, boards_of(game, mode))
    offered = {cell: chances[cell] for cell in game.position(mode).available}
    low, high = min(offered.values()), max(offered.values())
    plain = 1 - Fraction(mode, game.spec.cells)
    if low == high == plain:
        assert "first" not in text
        return

    def said(pattern):
        shown = re.search(rf"{pattern} safe ([\d.]+)% of", text)[1]
        return pytest.approx(
            float(shown) / 100, abs=0.51 / 10 ** (2 + len(shown.partition(".")[2]))
        )

    assert plain == said("every cell would be")
    figure = re.search(r'(?s)data-testid="first-move".*?</figure>', section[0])[0]
    faces = re.findall(r'data-face="([\w-]+)"', figure)
    assert re.findall("<b>(.*?)</b>", figure) == [chance(each, 1) for each in offered.values()]
    if low == high:
        assert low == said("you can open first is")
        assert not {"safest", "riskiest"} & set(faces)
        return
    assert (high, low) == (said("safest first cell is"), said("riskiest is"))
    for face, end in (("safest", high), ("riskiest", low)):
        marked = [cell for cell, each in enumerate(faces) if each == face]
        assert marked == [cell for cell in offered if offered[cell] == end]


def test_row_ends_tells_of_the_far_end_and_of_the_odd_mine():
    twin, odd = clues(load_game("row-ends")).found
    assert (twin.position.opened, twin.sure, twin.are_safe) == ((0,), (3,), True)
    assert {*odd.position.opened, *odd.sure} == {1, 2, 5, 6, 9, 10, 13, 14}


def test_a_rule_that_forbids_nothing_tells_nothing():
    game = mines_file(3, 3, [1, 2], '[[rule]]\nshape = ["XXX"]\nforbid = [3]')
    assert b'id="particular"' not in guide_of(game)
