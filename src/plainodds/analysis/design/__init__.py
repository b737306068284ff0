"""Finding the prizes of a one-draw game from what it should return and how it should feel."""

import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from itertools import groupby
from math import sqrt
from typing import Any

from plainodds.analysis.design.curve import Goals, make_curve, make_frame
from plainodds.analysis.design.grid import TOLERANCE, round_to_grid
from plainodds.analysis.documents.saving import check_game_out, save
from plainodds.analysis.inputs import GameLike, Number, as_game, as_path, check_exact
from plainodds.core.game import ModeLike
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, decimal, exactly, percent
from plainodds.errors import InputError, ProofError
from plainodds.families.one_draw.game import OneDrawGame
from plainodds.families.one_draw.spec import OneDrawSpec
from plainodds.progress import through

DrawGame = OneDrawGame[OneDrawSpec]
FINEST_STEP = Fraction(1, 10**4)
HIGHEST_TOP = 10**7


@dataclass(frozen=True, kw_only=True)
class DesignedMode:
    mode: int
    rtp: Fraction
    standard_deviation: float
    top_multiplier: Fraction
    hit_frequency: Fraction
    pays: dict[int, Fraction]
    missed: tuple[str, ...]
    """Each goal that could not be met with the others."""


@dataclass(frozen=True)
class Design(Reported):
    game: DrawGame = field(repr=False)
    """With its new prizes."""
    modes: tuple[DesignedMode, ...]
    notes: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {"game": self.game.name, "modes": list(map(asdict, self.modes)), "notes": self.notes}

    def report(self) -> Iterator[Block]:
        rows = [
            (
                self.game.mode_label(each.mode),
                percent(each.rtp, 6),
                f"{each.standard_deviation:,.4f}",
                decimal(each.top_multiplier),
                chance(each.hit_frequency, 4),
            )
            for each in self.modes
        ]
        yield Columns(["Mode", "Return", "Deviation", "Top prize", "Hit"], rows)
        yield ""
        for each in self.modes:
            yield f"Mode {each.mode} pays {', '.join(map(exactly, each.pays.values()))}."
            yield from each.missed
        yield from self.notes
        yield "The new prizes are proved."


def design(
    game: GameLike,
    rtp: Number,
    mode: ModeLike = None,
    *,
    deviation: Number | None = None,
    top: Number | None = None,
    hit: Number | None = None,
    step: Number | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Design:
    """New prizes for the mode, or for every mode. They are proved before `out` is written."""
    game = as_game(game)
    if out is not None:
        check_game_out(as_path(out))
    if not isinstance(game, OneDrawGame):
        raise InputError(
            f"{game.name} is not a one-draw game: its prizes follow from payout.rtp. "
            "Set that in its file instead."
        )
    goals, modes = _goals(game, rtp, deviation, top, hit, step), game.check_modes(mode)
    pays = {each: _prizes(game, each, goals) for each in through("Designing mode", modes)}
    at_least = game.spec.payout.at_least
    outdated = at_least is not None and at_least > goals.rtp
    priced = game.with_payout(
        rtp=_stated(game, modes, goals.rtp),
        at_least=None if outdated else at_least,
        pays={each: _as_written(prizes) for each, prizes in pays.items()},
    )
    for proof in map(priced.prove, modes):
        if not proof.holds or proof.highest > goals.rtp:
            raise ProofError(
                f"Mode {proof.mode} would return {percent(proof.highest)}, and its verdict is "
                f"{proof.verdict}. Nothing was written. Try a finer step, or a lower at_least."
            )
    if out is not None:
        save(as_path(out), priced.file_text.encode())
    designed = tuple(_designed(priced, each, pays[each], goals) for each in modes)
    return Design(
        priced, designed, ("payout.at_least was above that return, and is gone.",) * outdated
    )


def _goals(game: DrawGame, rtp: Number, *others: Number | None) -> Goals:
    names = ("The deviation", "The top prize", "The hit frequency", "The step")
    limits = (HIGHEST_TOP, HIGHEST_TOP, 1, HIGHEST_TOP)
    deviation, top, hit, step = (
        None if value is None else check_exact(name, value, most)
        for name, value, most in zip(names, others, limits, strict=True)
    )
    payout = game.spec.payout
    step = step or payout.rounded(Fraction(1, 100)) or Fraction(1, 10 ** (payout.decimals or 0))
    if step < FINEST_STEP:
        raise InputError(f"The finest step is {decimal(FINEST_STEP)}, not {exactly(step)}.")
    if payout.rounded(step) != step:
        raise InputError(
            f"{game.name} rounds prizes to {payout.decimals} decimals, so a step of "
            f"{exactly(step)} cannot be paid. Use a coarser step, or remove payout.decimals."
        )
    return Goals(
        rtp=check_exact("The return", rtp, 1),
        step=step,
        deviation=float(deviation) if deviation else None,
        top=top,
        hit=hit,
        cap=payout.cap,
    )


def _stated(game: DrawGame, modes: tuple[int, ...], rtp: Fraction) -> Fraction | None:
    """What the file states afterwards. It has to stay true of the modes that are left alone."""
    others = [mode for mode in game.modes if mode not in modes]
    if others and (game.rtp is None or game.rtp >= rtp):
        return game.rtp
    if any(map(game.power, others)):
        raise InputError(
            f"{game.name} states a lower return, which also prices its modes with a power. "
            "Design every mode, or raise payout.rtp first."
        )
    return rtp


def _prizes(game: DrawGame, mode: int, goals: Goals) -> dict[int, Fraction]:
    if len(game.pay_table(mode).distinct_ways) > 1:
        raise InputError(
            f"In mode {mode} the odds depend on the pick, so no one table returns the same for "
            "all. Make that choice a mode instead."
        )
    ranks, ways = _ranks(game, mode), game.ways(mode)
    frame = make_frame([sum(ways[score] for score in rank) for rank in ranks], goals)
    deviation = goals.deviation and goals.deviation / goals.step
    steps = round_to_grid(frame, make_curve(frame, goals), deviation)
    if not any(steps):
        raise InputError(f"A step of {exactly(goals.step)} is too coarse for any prize. Lower it.")
    pays = {score: n * goals.step for rank, n in zip(ranks, steps, strict=True) for score in rank}
    return dict(sorted(pays.items()))


def _ranks(game: DrawGame, mode: int) -> list[list[int]]:
    """From the most common scores up. Mirror images share a rank, and so a prize."""
    rarity, before = game.rarity(mode), game.spec.prices[mode].pays or {}
    scores = list(game.ways(mode))
    rarities = [rarity[score] for score in scores]
    symmetric = rarities == rarities[::-1] and len(set(rarities)) > 1
    first = dict(zip(scores, map(min, scores, scores[::-1]) if symmetric else scores, strict=True))

    def rank(score: int) -> tuple[Fraction, Fraction, int]:
        """Equally rare scores keep the order of their old prizes."""
        return rarity[score], before.get(first[score], Fraction(0)), first[score]

    return [list(group) for _, group in groupby(sorted(scores, key=rank), rank)]


def _as_written(pays: dict[int, Fraction]) -> object:
    """A list where the scores run from 0 with no gap, and otherwise a table."""
    return list(pays.values()) if max(pays) + 1 == len(pays) else pays


def _designed(game: DrawGame, mode: int, pays: dict[int, Fraction], goals: Goals) -> DesignedMode:
    paid = game.policy(mode).distribution
    deviation, hit, missed = sqrt(paid.variance), paid.chance_above(0), []
    if paid.rtp != goals.rtp:
        missed.append(f"the return is {float(100 * (goals.rtp - paid.rtp)):.2g} points under")
    if goals.deviation and abs(deviation - goals.deviation) > TOLERANCE * goals.deviation:
        missed.append(f"the deviation is {deviation:,.4f}, not {goals.deviation:,g}")
    if goals.top and paid.top_multiplier != goals.top:
        missed.append(f"the top prize is {decimal(paid.top_multiplier)}, not {decimal(goals.top)}")
    if goals.hit and hit != goals.hit:
        missed.append(f"the hit frequency is {chance(hit, 2)}, not {chance(goals.hit, 2)}")
    return DesignedMode(
        mode=mode,
        rtp=paid.rtp,
        standard_deviation=deviation,
        top_multiplier=paid.top_multiplier,
        hit_frequency=hit,
        pays=pays,
        missed=tuple(f"Nearest found: {each}." for each in missed),
    )
