"""A check on any claim about a large board: play some promising paths, and see if it stands."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from plainodds.core.proof import Findings
from plainodds.families.steps.field import Cells
from plainodds.families.steps.paths import path_name
from plainodds.kinds.mines.minefield import Minefield

STARTS = 4
"""How many of the safest first cells the search for a path that beats a ladder sets out from."""


class Banked(NamedTuple):
    """The strategy "open this path, then bank"."""

    rtp: Fraction
    multiplier: Fraction
    boards_left: int
    path: Cells


def by_identity(field: Minefield) -> Findings:
    rtp = field.spec.payout.rtp
    assert rtp
    top = top_multiplier(field)
    claim = Findings(method="identity", lowest=rtp, highest=rtp, top_multiplier=top)
    return tried(field, claim)


def tried(field: Minefield, claim: Findings) -> Findings:
    """The claim with the paths that reach its ends, or else the paths that refute it."""
    found = list(_strategies(field))
    low = min(found, key=lambda each: each.rtp)
    high = max(found, key=lambda each: each.rtp)
    rtp = field.spec.payout.rtp
    # A path above the stated return settles what a bound leaves open.
    settles = claim.highest_is_bound and rtp is not None and high.rtp > rtp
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
        worst=claim.worst or (path_name(low.path) if low.rtp == claim.lowest else None),
        best=claim.best or (path_name(high.path) if high.rtp == claim.highest else None),
    )


def top_multiplier(field: Minefield) -> Fraction | None:
    """What the safe cells of one whole board lead to. None if the cap stops short of that."""
    prices = field.prices
    offers = [prices.offered(size, 1) for size in range(1, field.spec.cells - field.mode + 1)]
    return max((offer for offer in offers if offer is not None), default=None)


def _strategies(field: Minefield) -> Iterator[Banked]:
    firsts = _next_moves(field, ())
    yield from firsts
    by_safety = sorted(firsts, key=_boards_left)
    yield from _greedy(field, by_safety[0], min)
    if field.spec.payout.ladder:
        for first in by_safety[-STARTS:]:
            yield from _greedy(field, first, max)


def _greedy(field: Minefield, start: Banked, choose: Callable[..., Banked]) -> Iterator[Banked]:
    """The strategies met by always opening the safest (`max`) or riskiest (`min`) cell."""
    ends = field.prices.ends
    while not ends(start.multiplier) and (moves := _next_moves(field, start.path)):
        yield from moves
        start = choose(moves, key=_boards_left)


def _next_moves(field: Minefield, opened: Cells) -> list[Banked]:
    prices = field.prices
    return [
        Banked(multiplier * left / prices.boards, multiplier, left, (*opened, cell))
        for cell, left in enumerate(field.boards.counts_if_safe(opened))
        if cell not in opened
        if (multiplier := prices.offered(len(opened) + 1, left)) is not None
    ]


def _boards_left(strategy: Banked) -> int:
    return strategy.boards_left
