"""A check on any claim about a large board: play some promising paths, and see if it stands."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from plainodds.core.proof import Findings
from plainodds.core.spec import Cells

if TYPE_CHECKING:
    from plainodds.kinds.mines.game import MinesGame

STARTS = 4
"""How many of the safest first cells the search for a path that beats a ladder sets out from."""


class Banked(NamedTuple):
    """The strategy "open this path, then bank"."""

    rtp: Fraction
    multiplier: Fraction
    boards_left: int
    path: Cells


def by_identity(game: MinesGame, mode: int) -> Findings:
    assert game.rtp
    top = top_multiplier(game, mode)
    claim = Findings(method="identity", lowest=game.rtp, highest=game.rtp, top_multiplier=top)
    return tried(game, mode, claim)


def tried(game: MinesGame, mode: int, claim: Findings) -> Findings:
    """The claim with the paths that reach its ends, or else the paths that refute it."""
    found = list(_strategies(game, mode))
    low, high = (end(found, key=lambda each: each.rtp) for end in (min, max))
    # A path above the stated return settles what a bound leaves open.
    settles = claim.highest_is_bound and game.rtp is not None and high.rtp > game.rtp
    if settles or high.rtp > claim.highest or low.rtp < claim.lowest:
        claim = Findings(
            method="witness",
            range_is="inner",
            lowest=low.rtp,
            highest=high.rtp,
            top_multiplier=claim.top_multiplier,
        )
    return replace(
        claim,
        lowest_path=claim.lowest_path or (low.path if low.rtp == claim.lowest else None),
        highest_path=claim.highest_path or (high.path if high.rtp == claim.highest else None),
    )


def top_multiplier(game: MinesGame, mode: int) -> Fraction | None:
    """What the safe cells of one whole board lead to. None if the cap stops short of that."""
    prices = game.prices(mode)
    offers = [prices.offered(size, 1) for size in range(1, game.spec.cells - mode + 1)]
    return max((offer for offer in offers if offer is not None), default=None)


def _strategies(game: MinesGame, mode: int) -> Iterator[Banked]:
    firsts = _next_moves(game, mode, ())
    yield from firsts
    by_safety = sorted(firsts, key=_boards_left)
    yield from _greedy(game, mode, by_safety[0], min)
    if game.spec.payout.ladder:
        for first in by_safety[-STARTS:]:
            yield from _greedy(game, mode, first, max)


def _greedy(
    game: MinesGame, mode: int, start: Banked, pick: Callable[..., Banked]
) -> Iterator[Banked]:
    """The strategies met by always opening the safest (`max`) or riskiest (`min`) cell."""
    ends = game.prices(mode).ends
    while not ends(start.multiplier) and (moves := _next_moves(game, mode, start.path)):
        yield from moves
        start = pick(moves, key=_boards_left)


def _next_moves(game: MinesGame, mode: int, opened: Cells) -> list[Banked]:
    prices = game.prices(mode)
    return [
        Banked(multiplier * left / prices.boards, multiplier, left, (*opened, cell))
        for cell, left in enumerate(game.boards(mode).counts_if_safe(opened))
        if cell not in opened
        if (multiplier := prices.offered(len(opened) + 1, left)) is not None
    ]


def _boards_left(strategy: Banked) -> int:
    return strategy.boards_left
