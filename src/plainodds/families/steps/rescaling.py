"""Rescaling the prizes that a tower or a ladder writes out, step by step.

Each step is a bet of its own, so no prize can make up for another. Every one is rounded down.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from math import floor, sqrt

from plainodds.core.design import Draft, Edits, Goals, Key, would_move_other_modes
from plainodds.display import exactly, percent
from plainodds.errors import InputError
from plainodds.families.steps.game import AnyBankingGame
from plainodds.families.steps.prices import Prices

DIGITS = 3
"""That count, in a prize of 10 or more. Rounding down to them costs under 1% of it."""
NEAR = Fraction(1, 1000)
"""If round prizes leave every step further than this under the return, one of them gives way."""


def rescaled_drafts(
    game: AnyBankingGame, modes: tuple[int, ...], goals: Goals, key_of: Callable[[int], Key]
) -> Iterator[Draft]:
    """`key_of` says where the game file has a mode's prizes."""
    _check(game, modes, goals)
    # Steps that the cap closes are priced too, since a lower return may open them.
    cap = game.spec.payout.cap
    reaches_cap = cap and any(game.uncapped_top(mode) >= cap for mode in modes)
    uncapped = game.with_payout(cap=None, at_cap=None) if reaches_cap else game
    for mode in modes:
        prices = game.prices(mode)
        ways = [step.most_ways for step in uncapped.prizes(mode)]
        if prices.ladder:
            ladder = _rescaled(game, mode, [Fraction(each, prices.boards) for each in ways], goals)
            edits = {key_of(mode): ladder}
            yield _draft(mode, replace(prices, ladder=tuple(ladder)), ways, edits)
        else:
            payout = replace(prices.payout, rtp=goals.rtp)
            yield _draft(mode, replace(prices, payout=payout), ways, {})


def _check(game: AnyBankingGame, modes: tuple[int, ...], goals: Goals) -> None:
    written = {mode: ladder for mode in game.modes if (ladder := game.prices(mode).ladder)}
    longest = max(len(written.get(mode, ())) for mode in modes)
    if not longest:
        where = f"Mode {game.mode_label(modes[0])} of {game.name}" if written else game.name
        raise InputError(
            f"{where} has no written prizes: they follow from payout.rtp. "
            "Set that in its file instead."
        )
    if goals.reshapes:
        raise InputError(
            f"In {game.name} the deviation, the top prize and the hit frequency depend on when "
            "the player banks. Ask for a return alone, and keep a prize to pin it."
        )
    if goals.stated != game.rtp and set(game.modes) - set(modes) - set(written):
        raise would_move_other_modes(game.name)
    for step, prize in goals.keep.items():
        if not 1 <= step <= longest:
            raise InputError(f"There is no step {step} to keep. They go from 1 to {longest}.")
        if not prize:
            raise InputError(f"Step {step} cannot pay 0. Keep a higher prize.")


def _rescaled(
    game: AnyBankingGame, mode: int, chances: Sequence[Fraction], goals: Goals
) -> list[Fraction]:
    """`chances` are those of the safest way to each step, which is the one that returns most."""
    prices, label = game.prices(mode), game.mode_label(mode)
    grid, cap = goals.step_under(prices.payout, game.name), prices.payout.cap
    old = dict(enumerate(prices.ladder or (), 1))
    chance = dict(enumerate(chances, 1))
    pins = {step: prize for step, prize in goals.keep.items() if step in old}
    for step, prize in pins.items():
        if prize * chance[step] > goals.rtp:
            raise InputError(
                f"Mode {label}: step {step} would return {percent(prize * chance[step])} with a "
                f"prize of {exactly(prize)}. Keep a lower one."
            )

    # A step that returned more than the file stated is cut down, and does not drag the others.
    highest = game.findings(mode).highest
    scale = goals.rtp / min(highest, game.rtp or highest)

    def aim(step: int) -> Fraction:
        later_pins = [prize for pinned, prize in pins.items() if pinned > step]
        # A step that the cap leaves open stays open.
        caps = [cap] if cap and old[step] <= cap else []
        return min(old[step] * scale, goals.rtp / chance[step], *later_pins, *caps)

    on_grid = {step: pins.get(step) or aim(step) // grid * grid for step in old}
    new = {step: pins.get(step) or _round(prize, grid) for step, prize in on_grid.items()}
    if goals.rtp - max(new[step] * chance[step] for step in old) > NEAR:
        best = max(old, key=lambda step: on_grid[step] * chance[step])
        new[best] = on_grid[best]
    ladder = list(accumulate(new.values(), max))
    if not ladder[0]:
        raise InputError(f"Mode {label}: a step of {exactly(grid)} is too coarse. Lower it.")
    for step, prize in pins.items():
        if ladder[step - 1] != prize:
            raise InputError(f"Step {step} cannot keep a lower prize than a step before it.")
    return ladder


def _round(prize: Fraction, grid: Fraction) -> Fraction:
    """Down, to a multiple of `grid` that has few digits, unless that costs 1% or more."""
    if prize < 10:
        return prize
    spacing = Fraction(10) ** (len(str(floor(prize))) - DIGITS)
    unit = (spacing / grid).numerator * grid
    rounded = prize // unit * unit
    return rounded if rounded > prize * Fraction(99, 100) else prize


def _draft(mode: int, prices: Prices, ways: Sequence[int], edits: Edits) -> Draft:
    """Its figures are those of banking at the step that returns most."""
    pays: dict[int, Fraction] = {}
    for step, left in enumerate(ways, 1):
        if (prize := prices.offered(step, left)) is None:
            break
        pays[step] = prize
        if prices.ends(prize):
            break
    if not pays:
        raise InputError(f"In mode {mode} the first step would pay more than the cap. Raise it.")
    best = max(pays, key=lambda step: pays[step] * ways[step - 1])
    chance = Fraction(ways[best - 1], prices.boards)
    notes = [f"Its figures are for banking at step {best} by the safest way, which returns most."]
    if pays[1] < 1:
        notes.append("Its first step pays less than the stake.")
    return Draft(
        mode=mode,
        edits=edits,
        rtp=pays[best] * chance,
        standard_deviation=float(pays[best]) * sqrt(chance * (1 - chance)),
        top_multiplier=max(pays.values()),
        hit_frequency=chance,
        pays=pays,
        notes=tuple(notes),
    )
