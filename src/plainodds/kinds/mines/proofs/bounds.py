"""Proofs for a board with a rule and too many positions to visit.

They take the diagram's counts on trust, and each is checked against the paths that a search finds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING, Literal

import numpy as np

from plainodds.core.prizes import Step
from plainodds.core.proof import Findings
from plainodds.core.spec import Cells
from plainodds.kinds.mines.diagram import START
from plainodds.kinds.mines.proofs.strategies import Banked, extremes, offered
from plainodds.kinds.mines.unfolding import Choice, unfold

if TYPE_CHECKING:
    from plainodds.kinds.mines.game import MinesGame

_RANGES: dict[str, Literal["reached", "bounds", "inner"]] = {
    "identity": "reached",
    "bounds": "bounds",
    "witness": "inner",
}
SEARCH_STARTS = 4
"""How many of the safest first cells the search for a path that beats a ladder sets out from."""


def by_bounds(game: MinesGame, mode: int) -> Findings:
    payout, rtp = game.spec.payout, game.rtp
    assert rtp
    firsts = _next_moves(game, mode, ())
    found = [*firsts, *_greedy(game, mode, min(firsts, key=_chance), min)]
    method = "bounds"
    if payout.ladder:
        pairs = [move for first in firsts for move in _next_moves(game, mode, first.path)]
        found += pairs
        for first in sorted(firsts, key=_chance)[-SEARCH_STARTS:]:
            found += _greedy(game, mode, first, max)
        lowest, highest = _ladder_bounds(game, mode, [firsts, pairs])
    elif payout.decimals is None:
        method, lowest, highest = "identity", rtp, rtp
    else:
        # Rounding down takes less than one last place, and only from a round that survives.
        safest = Fraction(max(game.boards(mode).counts_if_safe()), game.boards(mode).count())
        lowest, highest = max(Fraction(0), rtp - safest / 10**payout.decimals), rtp

    low, high = extremes(found)
    # A path above the stated return settles it, and one outside the bounds refutes them.
    if high.rtp > min(highest, rtp) or low.rtp < lowest:
        method, lowest, highest = "witness", low.rtp, high.rtp
    return Findings(
        method=method,
        lowest=lowest,
        highest=highest,
        top_multiplier=_top_multiplier(game, mode),
        range_is=_RANGES[method],
        lowest_path=low.path if low.rtp == lowest else None,
        highest_path=high.path if high.rtp == highest else None,
    )


def bounded_steps(game: MinesGame, mode: int) -> Iterator[Step]:
    """For each number of cells, what no path passes."""
    boards, longest = game.boards(mode), game.spec.cells - mode
    choices, total = unfold(boards), boards.count()
    most = accumulate(_peeking(choices, longest, np.maximum), min)
    fewest = (max(left, 1) for left in _peeking(choices, longest, np.minimum))
    for size, (safest, riskiest) in enumerate(zip(most, fewest, strict=True), 1):
        lowest, highest = offered(game, mode, size, safest), game.multiplier(mode, size, riskiest)
        if lowest is None or highest is None:
            return
        returns = [lowest * safest / total, highest * riskiest / total]
        yield Step(
            mode=mode,
            step=size,
            tickets=total,
            most_ways=safest,
            fewest_ways=riskiest,
            lowest_multiplier=lowest,
            highest_multiplier=game.spec.payout.capped(highest),
            lowest_rtp=min(returns),
            highest_rtp=max(returns),
            bounded=True,
        )


def _top_multiplier(game: MinesGame, mode: int) -> Fraction | None:
    """The last step of a ladder, or the prize for a whole board if the cap allows it."""
    if game.spec.payout.ladder:
        return _ladder(game, mode)[-1]
    return offered(game, mode, game.spec.cells - mode, 1)


def _ladder(game: MinesGame, mode: int) -> list[Fraction]:
    """The steps within the cap. Each can be reached, by opening safe cells of any one board."""
    steps = (offered(game, mode, size, 1) for size in range(1, game.spec.cells - mode + 1))
    return [step for step in steps if step is not None]


def _ladder_bounds(
    game: MinesGame, mode: int, complete: list[list[Banked]]
) -> tuple[Fraction, Fraction]:
    """`complete` holds all the strategies of one cell, and all those of two."""
    ladder, boards = _ladder(game, mode), game.boards(mode)
    choices, total = unfold(boards), boards.count()
    least = [Fraction(max(left, 1), total) for left in _peeking(choices, len(ladder), np.minimum)]
    most = [Fraction(left, total) for left in _peeking(choices, len(ladder), np.maximum)]
    for index, strategies in enumerate(complete[: len(ladder)]):
        least[index], most[index] = min(map(_chance, strategies)), max(map(_chance, strategies))
    return (
        min(chance * step for chance, step in zip(least, ladder, strict=True)),
        # Opening one more cell never makes surviving likelier.
        max(chance * step for chance, step in zip(accumulate(most, min), ladder, strict=True)),
    )


def _peeking(choices: list[Choice], longest: int, best: np.ufunc) -> list[int]:
    """For 1 to `longest` cells, the most (or fewest) boards that a cheat could survive on.

    The cheat passes along the cells, opens or skips each, and is shown what the skipped ones hold.
    He can copy any honest path, so his results bound those of all of them.
    """
    ways = np.array([[0], [1]], np.int64)  # [state, cells still to open]
    for choice in reversed(choices):
        opening = ways[choice.following[:, 0]]
        skipping = opening + ways[choice.following[:, 1]]
        either = best(skipping[:, 1:], opening[:, :-1])
        ways = np.hstack([skipping[:, :1], either, opening[:, -1:]])[:, : longest + 1]
    survived: list[int] = ways[START, 1:].tolist()
    return survived


def _greedy(
    game: MinesGame, mode: int, start: Banked, pick: Callable[..., Banked]
) -> Iterator[Banked]:
    """The strategies met by always opening the safest (`max`) or riskiest (`min`) cell."""
    while moves := _next_moves(game, mode, start.path):
        yield from moves
        start = pick(moves, key=_chance)


def _next_moves(game: MinesGame, mode: int, opened: Cells) -> list[Banked]:
    total = game.boards_by_mine_count[mode]
    return [
        Banked(multiplier * left / total, multiplier, (*opened, cell))
        for cell, left in enumerate(game.boards(mode).counts_if_safe(opened))
        if cell not in opened
        if (multiplier := offered(game, mode, len(opened) + 1, left)) is not None
    ]


def _chance(strategy: Banked) -> Fraction:
    """Of surviving. A multiplier rounded down to nothing belongs to one of the safest moves."""
    return strategy.rtp / strategy.multiplier if strategy.multiplier else Fraction(1)
