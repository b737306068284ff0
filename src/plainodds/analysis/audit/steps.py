"""Judging a ladder. Each step is a whole strategy, so each has a return of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from plainodds.analysis.audit.findings import AuditedEntry, AuditedMode
from plainodds.analysis.audit.prizes import Prize, Prizes
from plainodds.core.prizes import Step
from plainodds.display import decimal, percent

FEWEST_ALIKE = 3
"""The entries that it takes to give a mode a usual return of its own."""


class _Rung(NamedTuple):
    entry: AuditedEntry
    slack: Fraction
    """How far rounding can have moved its return."""

    def fits(self, rtp: Fraction) -> bool:
        return abs(self.entry.rtp - rtp) < self.slack


def judge_steps(
    prizes: Prizes, chances: Mapping[int, Mapping[int, Step]]
) -> tuple[list[AuditedMode], list[AuditedEntry]]:
    ladders = {
        mode: [_rung(prize, chances[mode][step]) for step, prize in steps.items()]
        for mode, steps in prizes.items()
    }
    overall = _usual([rung for ladder in ladders.values() for rung in ladder])
    modes, entries = [], []
    for mode, ladder in ladders.items():
        usual = own = _usual(ladder)
        if _fitting(ladder, own) < max(FEWEST_ALIKE, _fitting(ladder, overall) + 1):
            usual = overall
        judged = [_judged(ladder, place, usual) for place in range(len(ladder))]
        best, worst = max(judged, key=lambda e: e.rtp), min(judged, key=lambda e: e.lowest_rtp)
        modes.append(
            AuditedMode(
                mode=mode,
                lowest=worst.lowest_rtp,
                highest=best.rtp,
                usual=usual if 2 * _fitting(ladder, usual) > len(ladder) else None,
                bounded=any(chances[mode][each.step or 0].bounded for each in (best, worst)),
            )
        )
        entries += judged
    return modes, entries


def _rung(prize: Prize, step: Step) -> _Rung:
    """A range pays its low end for the safest moves, and its high end for the riskiest."""
    safest, riskiest = (Fraction(ways, step.tickets) for ways in (step.most_ways, step.fewest_ways))
    returns = [prize.multiplier * safest, (prize.upper or prize.multiplier) * riskiest]
    entry = AuditedEntry(
        mode=step.mode,
        step=step.step,
        cell=prize.cell,
        multiplier=prize.multiplier,
        chance=safest,
        rtp=max(returns),
        lowest_rtp=min(returns),
    )
    return _Rung(entry, prize.unit * safest)


def _fitting(ladder: Sequence[_Rung], rtp: Fraction) -> int:
    return sum(rung.fits(rtp) for rung in ladder)


def _usual(ladder: Sequence[_Rung]) -> Fraction:
    """The return that rounding reconciles with the most entries. Of equals, the roundest."""
    sharpest = sorted(ladder, key=lambda rung: rung.slack)[:40]
    candidates = (round(rung.entry.rtp, places) for places in (2, 3, 4, 12) for rung in sharpest)
    return max(dict.fromkeys(candidates), key=lambda rtp: _fitting(ladder, rtp))


def _judged(ladder: Sequence[_Rung], place: int, usual: Fraction) -> AuditedEntry:
    rung = ladder[place]
    entry = rung.entry
    fair = f"{decimal(usual / entry.chance)} would return {percent(usual)}."
    if entry.rtp > 1:
        reason = f"beats the house: it returns {percent(entry.rtp)}. {fair}"
        return replace(entry, verdict="beats-house", reason=reason)
    if rung.fits(usual):
        return replace(entry, verdict="in-line" if entry.rtp == usual else "rounding")
    falls = place and entry.multiplier < ladder[place - 1].entry.multiplier
    if not falls and _drifts(ladder, place, usual):
        return replace(entry, verdict="drift")
    cause = "pays less than the step before, and returns" if falls else "returns"
    reason = f"is out of line: it {cause} {percent(entry.rtp)}. {fair}"
    return replace(entry, verdict="out-of-line", reason=reason)


def _drifts(ladder: Sequence[_Rung], place: int, usual: Fraction) -> bool:
    """Whether it lies in a run of three that keeps one direction, with another that is off too."""
    for start in range(max(0, place - 2), min(place, len(ladder) - 3) + 1):
        run = ladder[start : start + 3]
        first, middle, last = (rung.entry.rtp for rung in run)
        slack = max(rung.slack for rung in run)
        steady = min(first, last) - slack <= middle <= max(first, last) + slack
        between = place == start + 1 or place in (0, len(ladder) - 1)
        if steady and between and _fitting(run, usual) < 2:
            return True
    return False
