"""The page's rules against Python's, on more boards and games than the contract plays."""

from functools import cache
from random import Random

import pytest

from plainodds import load_game
from tests.contract.reference import assert_javascript_replays
from tests.helpers import MINES_EXAMPLES, mines_file
from tests.kinds.mines.reference import playthrough


@pytest.mark.parametrize("name", ["row-ends", "no-three"])
def test_every_board_of_a_built_in_game(name, monkeypatch):
    game, rng = load_game(name), Random(1)
    # Thousands of boards pass through the same few positions.
    monkeypatch.setattr(type(game), "position_after", staticmethod(cache(game.position_after)))
    rounds = [
        playthrough(game, mode, number, rng, longest=rng.choice([1, 1, 1, 2, 2, 3, 16]))
        for mode in game.modes
        for number in range(game.boards(mode).count())
    ]
    assert_javascript_replays(game, rounds)


@pytest.mark.parametrize("path", MINES_EXAMPLES, ids=lambda path: path.stem)
def test_every_example(path):
    assert_javascript_replays(load_game(path))


@pytest.mark.parametrize("prices", ["rtp = 0.96", "ladder = { 2 = [1.1, 1.5, 2, 4] }"])
@pytest.mark.parametrize("cap", [1, 2, 3])
def test_a_cap_that_is_paid(prices, cap):
    payout = f'{prices}\ncap = {cap}\nat_cap = "pay"'
    assert_javascript_replays(load_game(mines_file(3, 3, 2, payout=payout)))
