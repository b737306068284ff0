"""Checking a past round of several bets, for `verify`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from plainodds.core.entries import (
    Entry,
    Exact,
    MismatchError,
    Numbers,
    Part,
    blaming,
    expect,
    given,
)
from plainodds.display import ranges
from plainodds.families.one_draw.game import OneDrawGame
from plainodds.families.one_draw.spec import OneDrawSpec
from plainodds.families.one_draw.together.bets import MAX_SPOTS, Spot
from plainodds.families.one_draw.together.chips import can_make


class _Laid(Part):
    mode: int
    pick: Numbers | None = None
    coins: int
    score: int | None = None
    multiplier: Exact | None = None


class _Recorded(Part):
    result: Numbers | None = None
    bets: Annotated[list[_Laid], Field(max_length=MAX_SPOTS)] | None = None


def replay_bets(game: OneDrawGame[OneDrawSpec], mode: int, entry: Entry) -> Fraction:
    """The multiplier of the whole stake. Raises at the first field that is wrong."""
    played = entry.kind_fields(_Recorded)
    bets = given("bets", played.bets or None)
    _check_laid(game, bets)
    expect("mode", mode, bets[0].mode)
    expect("stake", entry.stake, stake := sum(bet.coins for bet in bets))
    if entry.outcome == "forfeited":
        expect("result", played.result, None)
        return Fraction(0)
    expect("outcome", entry.outcome, "drawn")
    returned = Fraction(0)
    for number, bet in enumerate(bets, 1):
        with blaming("result"):
            drawn = game.settle(bet.mode, given("result", played.result), bet.pick or ())
        expect(f"bets[{number}].score", bet.score, drawn.score)
        expect(f"bets[{number}].multiplier", bet.multiplier, drawn.multiplier)
        returned += bet.coins * drawn.multiplier
    return returned / stake


def _check_laid(game: OneDrawGame[OneDrawSpec], bets: Sequence[_Laid]) -> None:
    chips, seen = game.spec.wallet.stakes, set[Spot]()
    for number, bet in enumerate(bets, 1):
        field = f"bets[{number}]"
        with blaming(f"{field}.mode"):
            spot = Spot(game.check_mode(bet.mode), tuple(bet.pick or ()))
        with blaming(f"{field}.pick"):
            game.check_pick(*spot)
        if spot in seen:
            raise MismatchError(field, "An earlier bet is on the same spot.")
        if not can_make(chips, bet.coins):
            problem = f"Chips of {ranges(chips)} cannot come to {bet.coins}."
            raise MismatchError(f"{field}.coins", problem)
        seen.add(spot)
