"""Designing a slot: its strips are tuned, and its prizes stay as they are.

A search in floats proposes strips, and the exact count judges them. It first keeps the strips'
lengths and leaves the top symbols and wilds alone, and takes more freedom only if that fails.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import dropwhile
from math import sqrt

from plainodds.core.design import Draft, Goals, Key
from plainodds.core.game import NOTABLE_SHORTFALL
from plainodds.display import chance, rate
from plainodds.errors import InputError
from plainodds.kinds.slot.design.freedom import Freedom, freedoms
from plainodds.kinds.slot.design.search import Search, Target
from plainodds.kinds.slot.figures import Figures
from plainodds.kinds.slot.game import SlotGame
from plainodds.kinds.slot.spec import Strips
from plainodds.kinds.slot.spin import tickets

MOST_CORRECTIONS = 30
"""The search cannot see all that a cap cuts, so it may have to go on from the exact figures."""
NOTABLE_HIT_CHANGE = Fraction(1, 10)
MOST_RECOUNTED = 10**9
"""Tickets, over all corrections but the first two."""


def drafts(game: SlotGame, modes: tuple[int, ...], goals: Goals) -> Iterator[Draft]:
    if goals.deviation or goals.top or goals.step or goals.keep:
        raise InputError(
            f"{game.name} is a slot, so design tunes its strips and leaves its prizes alone. Give "
            "only a return, and a hit frequency if you want one."
        )
    tuned: dict[Strips, tuple[Figures, Freedom]] = {}
    for mode in modes:
        before = game.spec.strips[mode]
        if before not in tuned:
            tuned[before] = _tuned(game, mode, Target(goals.rtp, goals.hit))
        figures, freedom = tuned[before]
        after, paid = figures.strips["paid"], figures.distribution
        _check_near(game, mode, paid.rtp, goals.rtp)
        yield Draft(
            mode=mode,
            edits={} if after == before else {_key(game, mode, modes): list(map(" ".join, after))},
            changes="strips",
            rtp=paid.rtp,
            standard_deviation=sqrt(paid.variance),
            top_multiplier=paid.top_multiplier,
            hit_frequency=paid.hit_frequency,
            pays={},
            notes=(*freedom.notes(after), *_what_it_was(game.figures(mode), figures, goals)),
        )


def _tuned(game: SlotGame, mode: int, target: Target) -> tuple[Figures, Freedom]:
    start = game.figures(mode)
    search = Search(start)
    offered = list(freedoms(game.spec.machine, game.spec.strips[mode]))
    if target.hit:
        if enough := _enough_for_the_return(start, offered, replace(target, hit=None)):
            offered = enough
        else:
            target = replace(target, hit=None)
    tried = []
    for freedom in offered:
        tried.append((search.run(freedom, freedom.strips, target.off(start), target), freedom))
        if not tried[-1][0].distance:
            break
    found, freedom = min(tried, key=lambda each: each[0].distance)
    if found.distance:
        # The return matters more than the hit frequency.
        target = replace(target, hit=None)

    counted = [_counted(game, mode, found.strips)]
    corrections = min(MOST_CORRECTIONS, 2 + MOST_RECOUNTED // tickets(found.strips))
    while not target.is_met(counted[-1]) and len(counted) <= corrections:
        strips = counted[-1].strips["paid"]
        found = search.run(freedom, strips, target.off(counted[-1]), target)
        if found.strips == strips:
            break
        counted.append(_counted(game, mode, found.strips))
    return min(counted, key=target.rank), freedom


def _enough_for_the_return(start: Figures, offered: list[Freedom], target: Target) -> list[Freedom]:
    """A walk toward the return alone is quick, and shows where a slow one could not succeed."""
    search = Search(start)

    def falls_short(freedom: Freedom) -> bool:
        found = search.run(freedom, freedom.strips, target.off(start), target)
        return found.distance > NOTABLE_SHORTFALL

    return list(dropwhile(falls_short, offered))


def _what_it_was(before: Figures, after: Figures, goals: Goals) -> Iterator[str]:
    """A return that is far off is met only by changing how the game feels."""
    old, new = before.distribution, after.distribution
    wanted = goals.hit or old.hit_frequency
    if abs(new.hit_frequency - wanted) > abs(old.hit_frequency - wanted) + NOTABLE_HIT_CHANGE:
        yield (
            f"Its hit frequency was {chance(old.hit_frequency, 2)}, at a return of "
            f"{rate(old.rtp)}. To keep more of that, change the prizes first."
        )


def _counted(game: SlotGame, mode: int, strips: Strips) -> Figures:
    if strips == game.spec.strips[mode]:
        return game.figures(mode)
    return SlotGame(replace(game.spec, strips={mode: strips})).figures(mode)


def _check_near(game: SlotGame, mode: int, found: Fraction, wanted: Fraction) -> None:
    if not wanted - NOTABLE_SHORTFALL <= found <= wanted:
        raise InputError(
            f"No strips were found on which mode {game.mode_label(mode)} of {game.name} returns "
            f"{rate(wanted)}. The nearest return {rate(found)}. "
            f"{'Raise' if found < wanted else 'Lower'} the prizes first, or add symbols."
        )


def _key(game: SlotGame, mode: int, designed: tuple[int, ...]) -> Key:
    """A mode gets strips of its own if it shared them with one that is left alone."""
    keys = game.spec.strip_keys
    sharing = {each for each in game.modes if keys[each] == keys[mode]}
    return keys[mode] if sharing <= set(designed) else ("mode", mode, "reels")
