"""Judging someone else's ladder. Each step is a whole strategy, with a return of its own."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from plainodds.core.auditor import (
    AuditedEntry,
    AuditedMode,
    Auditor,
    Judgement,
    Offers,
    Prize,
    numbered,
)
from plainodds.display import decimal, rate
from plainodds.families.steps.game import AnyBankingGame
from plainodds.families.steps.step import Step
from plainodds.progress import tell

FEWEST_ALIKE = 3
"""The entries that it takes to give a mode a usual return of its own."""


class _Rung(NamedTuple):
    entry: AuditedEntry
    slack: Fraction
    """How far rounding can have moved its return."""
    is_at_cap: bool

    def fits(self, rtp: Fraction) -> bool:
        return abs(self.entry.rtp - rtp) < self.slack


class StepAuditor(Auditor):
    noun = "step"
    takes_ranges = True

    def __init__(self, game: AnyBankingGame) -> None:
        self.game, self.cap = game, game.spec.payout.cap
        # The table may offer a step that the game's own cap or ladder closes.
        unpriced = dict.fromkeys(["cap", "at_cap", "decimals", "ladder", "at_least"])
        self.fair = game.with_payout(rtp=1, pays=dict.fromkeys(game.modes), **unpriced)
        self._steps: dict[int, dict[int, Step]] = {}

    def keys(self, mode: int) -> Mapping[int, Step]:
        if mode not in self._steps:
            game = self.fair
            tell(f"Counting {game.name}, mode {mode}", game.modes.index(mode), len(game.modes))
            self._steps[mode] = {row.step: row for row in game.survey(mode).steps}
        return self._steps[mode]

    def is_padding(self, mode: int, key: int, multiplier: Fraction) -> bool:
        """Nobody banks for nothing, or before the first step."""
        return not key or not multiplier

    def judge(self, offers: Offers) -> Judgement:
        caps = {self.cap, _repeated_top(offers)}
        ladders = {
            mode: [_rung(prize, self._moves(mode, at, prize), caps) for at, prize in prizes.items()]
            for (mode, _), prizes in offers.items()
        }
        overall = _usual([rung for ladder in ladders.values() for rung in ladder])
        modes, entries = [], []
        for mode, ladder in ladders.items():
            usual = _usual(ladder)
            if _fitting(ladder, usual) < max(FEWEST_ALIKE, _fitting(ladder, overall) + 1):
                usual = overall
            judged = [_judged(ladder, place, usual) for place in range(len(ladder))]
            best = max(judged, key=lambda entry: entry.rtp)
            worst = min(judged, key=lambda entry: entry.lowest_rtp)
            uncapped = sum(entry.verdict != "capped" for entry in judged)
            modes.append(
                AuditedMode(
                    mode=mode,
                    lowest=worst.lowest_rtp,
                    highest=best.rtp,
                    usual=usual if 2 * _fitting(ladder, usual) > uncapped else None,
                    bounded=any(self.keys(mode)[each.step or 0].bounded for each in (best, worst)),
                )
            )
            entries += judged
        return Judgement(modes, entries, list(self._notes(offers)))

    def _moves(self, mode: int, step: int, prize: Prize) -> Step:
        """Every move so far, unless the prize is the game's own, for those that its cap allows."""
        every = self.keys(mode)[step]
        if not self.cap or every.most_ways == every.fewest_ways:
            return every
        ends = step, prize.multiplier, prize.upper or prize.multiplier
        for offered in self.game.survey(mode).steps:
            if (offered.step, offered.lowest_multiplier, offered.highest_multiplier) == ends:
                return offered
        return every

    def _notes(self, offers: Offers) -> Iterator[str]:
        """A ladder may stop early, so only a step missing below its top is pointed out."""
        for (mode, _), prizes in offers.items():
            label, every = self.fair.mode_label(mode), self.keys(mode)
            if missing := set(range(1, max(prizes))) - prizes.keys():
                yield f"Mode {label} has no prize for {numbered('step', missing)}."
            if cut := [
                step
                for step, prize in prizes.items()
                if self._moves(mode, step, prize).fewest_ways != every[step].fewest_ways
            ]:
                yield (
                    f"Mode {label} has the game's own prizes for {numbered('step', cut)}, so the "
                    "moves that its cap closes there were left out."
                )


def _repeated_top(offers: Offers) -> Fraction | None:
    """A highest prize that stands twice in one ladder is the table's own cap."""
    ladders = [[prize.multiplier for prize in prizes.values()] for prizes in offers.values()]
    top = max(map(max, ladders))
    return top if any(ladder.count(top) > 1 for ladder in ladders) else None


def _rung(prize: Prize, step: Step, caps: Collection[Fraction | None]) -> _Rung:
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
    return _Rung(entry, prize.unit * safest, is_at_cap=prize.multiplier in caps)


def _fitting(ladder: Sequence[_Rung], rtp: Fraction) -> int:
    return sum(rung.fits(rtp) for rung in ladder)


def _usual(ladder: Sequence[_Rung]) -> Fraction:
    """The return that rounding reconciles with the most entries. Of equals, the roundest."""
    sharpest = sorted(ladder, key=lambda rung: (rung.is_at_cap, rung.slack))[:40]
    candidates = (round(rung.entry.rtp, places) for places in (2, 3, 4, 12) for rung in sharpest)
    return max(dict.fromkeys(candidates), key=lambda rtp: _fitting(ladder, rtp))


def _judged(ladder: Sequence[_Rung], place: int, usual: Fraction) -> AuditedEntry:
    rung = ladder[place]
    entry = rung.entry
    fair = f"{decimal(usual / entry.chance)} would return {rate(usual)}."
    if entry.rtp > 1:
        reason = f"beats the house: it returns {rate(entry.rtp)}. {fair}"
        return replace(entry, verdict="beats-house", reason=reason)
    if rung.fits(usual):
        return replace(entry, verdict="in-line" if entry.rtp == usual else "rounding")
    if rung.is_at_cap and entry.rtp < usual:
        return replace(entry, verdict="capped")
    falls = place and entry.multiplier < ladder[place - 1].entry.multiplier
    if not falls and _drifts(ladder, place, usual):
        return replace(entry, verdict="drift")
    cause = "pays less than the step before, and returns" if falls else "returns"
    reason = f"is out of line: it {cause} {rate(entry.rtp)}. {fair}"
    return replace(entry, verdict="out-of-line", reason=reason)


def _drifts(ladder: Sequence[_Rung], place: int, usual: Fraction) -> bool:
    """Whether it lies in a run of three that keeps one direction, with another that is off too."""
    for start in range(max(0, place - 2), min(place, len(ladder) - 3) + 1):
        run = ladder[start : start + 3]
        first, middle, last = (rung.entry.rtp for rung in run)
        slack = max(rung.slack for rung in run)
        if any(rung.is_at_cap for rung in run):
            continue
        steady = min(first, last) - slack <= middle <= max(first, last) + slack
        between = place == start + 1 or place in (0, len(ladder) - 1)
        if steady and between and _fitting(run, usual) < 2:
            return True
    return False


def auditor(game: AnyBankingGame) -> Auditor:
    return StepAuditor(game)
