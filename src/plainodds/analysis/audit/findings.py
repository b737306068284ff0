"""What `audit` found. Its answer comes first, and the table of every prize last."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from plainodds.core.auditor import AuditedEntry, AuditedMode, numbered
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import cell_list, chance, decimal, labelled, outwards, percent, rate, span

MOST_MODES_TOLD = 5
MOST_PROBLEMS_TOLD = 20
_MEANINGS = {
    "rounding": "rounding: it misses the usual return by no more than its last place.",
    "drift": "drift: it misses the usual return, but follows its neighbours.",
    "capped": "capped: it returns less because it stands at the cap.",
}


@dataclass(frozen=True)
class Audit(Reported):
    game: str
    modes: tuple[AuditedMode, ...]
    entries: tuple[AuditedEntry, ...]
    notes: tuple[str, ...]
    noun: str = "score"
    """What the prizes are paid for: a step or a score."""
    stated: Fraction | None = None
    """The return that the game's file states."""
    limit: Fraction | None = None
    """The most that a mode was allowed to return, where that was given."""
    only_problems: bool = False

    @property
    def holds(self) -> bool:
        """Whether it is shown that no way of playing returns more than the limit, or the stake."""
        return all(mode.highest <= self._most for mode in self.modes)

    @property
    def _most(self) -> Fraction:
        return Fraction(1) if self.limit is None else self.limit

    def report(self) -> Iterator[Block]:
        yield from self._answer()
        for paragraphs in (list(self._problems()), self.notes):
            if paragraphs:
                yield ""
                yield from paragraphs
        if self.only_problems:
            return
        yield ""
        headings = ["Mode", "Its label", "Cells", "Lowest", "Highest", "Aims at"]
        yield Columns(headings, list(map(_mode_row, self.modes)))
        yield ""
        counts = Counter(entry.verdict for entry in self.entries)
        yield f"Entries: {', '.join(f'{count} {verdict}' for verdict, count in counts.items())}."
        yield from (meaning for verdict, meaning in _MEANINGS.items() if verdict in counts)
        yield ""
        yield self._entry_table()

    def _answer(self) -> Iterator[str]:
        """The modes that return too much, the worst first."""
        ranked = sorted(self.modes, key=lambda mode: mode.highest, reverse=True)
        allowed = "its stakes" if self.limit is None else f"the limit of {rate(self.limit)}"
        warned = self._most if self.stated is None else min(self.stated, self._most)
        over = [mode for mode in ranked if mode.highest > warned]
        for mode in over[:MOST_MODES_TOLD]:
            passed = {}
            if mode.highest > self._most:
                passed[self._most] = allowed
            if self.stated is not None and mode.highest > self.stated:
                passed.setdefault(self.stated, f"the stated {rate(self.stated)}")
            opening = "FAILED" if mode.highest > self._most else "Warning"
            returns = _returns(mode, rate_over(mode.highest, max(passed)))
            yield f"{opening}: mode {returns}, more than {' and '.join(passed.values())}."
        if rest := over[MOST_MODES_TOLD:]:
            failed = [mode.mode for mode in rest if mode.highest > self._most]
            if failed:
                yield f"FAILED: {numbered('mode', failed)} can also return more than {allowed}."
            if others := {mode.mode for mode in rest} - set(failed):
                yield f"Warning: {numbered('mode', others)} can also pass {rate(warned)}."
        if self.holds and over:
            yield f"No mode returns more than {allowed}."
        elif self.holds:
            best = _returns(ranked[0], rate(ranked[0].highest))
            yield f"Passed: no mode returns more than {allowed}. At the most, mode {best}."

    def _problems(self) -> Iterator[str]:
        modes = {mode.mode: mode for mode in self.modes}
        wrong = [entry for entry in self.entries if entry.reason]
        # However long the list is, the prizes that beat the house are not cut from it.
        wrong.sort(key=lambda entry: entry.verdict != "beats-house")
        told = wrong if self.only_problems else wrong[:MOST_PROBLEMS_TOLD]
        for entry in told:
            pick = f", pick {cell_list(entry.pick)}" if entry.pick else ""
            where = f"Mode {_mode_label(modes[entry.mode])}{pick}, {self.noun} {_key_label(entry)}"
            yield f"{where} ({entry.cell or 'left out'}) {entry.reason}"
        if len(told) < len(wrong):
            yield f"There are {len(wrong):,} such prizes in all. --problems lists every one."

    def _entry_table(self) -> Columns:
        modes = {mode.mode: _mode_label(mode) for mode in self.modes}
        entries = self.entries
        columns: dict[str, list[str]] = {
            "Mode": [modes[entry.mode] for entry in entries],
            "Pick": [cell_list(entry.pick or ()) for entry in entries],
            self.noun.capitalize(): list(map(_key_label, entries)),
            "Cell": [entry.cell or "-" for entry in entries],
            "Multiplier": [decimal(entry.multiplier) for entry in entries],
            "Chance": [chance(entry.chance, 4) for entry in entries],
            "Return": list(map(_entry_return, entries)),
            "Verdict": [entry.verdict for entry in entries],
        }
        if not any(columns["Pick"]):
            del columns["Pick"]
        return Columns(list(columns), list(zip(*columns.values(), strict=True)))


def rate_over(value: Fraction, bound: Fraction) -> str:
    """A return that is over a bound is never shown as equal to it."""
    is_alike = rate(value).removeprefix("≈") == rate(bound).removeprefix("≈")
    return f"just over {rate(bound)}" if is_alike else rate(value)


def _mode_label(mode: AuditedMode) -> str:
    return labelled(mode.mode, mode.name)


def _key_label(entry: AuditedEntry) -> str:
    return f"{entry.key} ({entry.name})" if entry.name else str(entry.key)


def _entry_return(entry: AuditedEntry) -> str:
    """A step has a return of its own, and a score only a part of its mode's."""
    if entry.step is None:
        return chance(entry.rtp, 4)
    return span(rate(entry.lowest_rtp), rate(entry.rtp))


def _with_pick(figure: str, pick: tuple[int, ...] | None) -> str:
    return f"{figure} with pick {cell_list(pick)}" if pick else figure


def _returns(mode: AuditedMode, figure: str) -> str:
    verb = "may return up to" if mode.bounded else "can return"
    return f"{_mode_label(mode)} {verb} {_with_pick(figure, mode.highest_pick)}"


def _mode_row(mode: AuditedMode) -> tuple[str, ...]:
    lowest, highest = rate(mode.lowest), rate(mode.highest)
    if mode.bounded:
        at_least, at_most = outwards(mode.lowest, mode.highest)
        lowest, highest = f"≥{percent(at_least)}", f"≤{percent(at_most)}"
    return (
        _mode_label(mode),
        mode.heading or "-",
        mode.cells,
        _with_pick(lowest, mode.lowest_pick),
        _with_pick(highest, mode.highest_pick),
        _with_pick(rate(mode.usual), mode.highest_pick) if mode.usual else "-",
    )
