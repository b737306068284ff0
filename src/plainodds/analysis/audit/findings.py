"""What `audit` found."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from plainodds.analysis.table import span
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, decimal, percent

EntryVerdict = Literal["in-line", "rounding", "drift", "out-of-line", "beats-house"]
_MEANINGS = {
    "rounding": "rounding: it misses the usual return by no more than its last place.",
    "drift": "drift: it misses the usual return, but follows its neighbours.",
}


@dataclass(frozen=True, kw_only=True)
class AuditedEntry:
    mode: int
    step: int | None = None
    score: int | None = None
    cell: str | None
    """Where it stands in the file. None for a score that the table leaves out, which pays 0."""
    multiplier: Fraction
    chance: Fraction
    """For a step, by the safest moves."""
    rtp: Fraction
    """A step's highest return, or what a score adds to the return of its mode."""
    lowest_rtp: Fraction
    verdict: EntryVerdict = "in-line"
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class AuditedMode:
    mode: int
    lowest: Fraction
    highest: Fraction
    usual: Fraction | None
    """The return that the table seems to aim at, if rounding explains the distance from it."""
    bounded: bool = False
    """Whether the range is only a bound, which perhaps no way of playing reaches."""


@dataclass(frozen=True)
class Audit(Reported):
    game: str
    modes: tuple[AuditedMode, ...]
    entries: tuple[AuditedEntry, ...]
    notes: tuple[str, ...]

    @property
    def holds(self) -> bool:
        """Whether it is shown that no way of playing returns more than the stake."""
        return all(mode.highest <= 1 for mode in self.modes)

    def report(self) -> Iterator[Block]:
        key = "Step" if self.entries[0].step else "Score"
        headings = ["Mode", key, "Cell", "Multiplier", "Chance", "Return", "Verdict"]
        yield Columns(headings, list(map(_row, self.entries)))
        yield ""
        yield Columns(
            ["Mode", "Lowest", "Highest", "Aims at"],
            [
                (
                    each.mode,
                    "≥" * each.bounded + percent(each.lowest),
                    "≤" * each.bounded + percent(each.highest),
                    percent(each.usual) if each.usual else "-",
                )
                for each in self.modes
            ],
        )
        yield ""
        yield from self.notes
        counts = Counter(entry.verdict for entry in self.entries)
        yield f"Entries: {', '.join(f'{count} {verdict}' for verdict, count in counts.items())}."
        yield from (meaning for verdict, meaning in _MEANINGS.items() if verdict in counts)
        for entry in self.entries:
            if entry.reason:
                where = f"Mode {entry.mode}, {key.lower()} {entry.step or entry.score}"
                yield f"{where} ({entry.cell or 'left out'}) {entry.reason}"
        for each in self.modes:
            if each.highest > 1:
                returns = "may return up to" if each.bounded else "can return"
                yield f"FAILED: mode {each.mode} {returns} {percent(each.highest)}."


def _row(entry: AuditedEntry) -> tuple[object, ...]:
    return (
        entry.mode,
        entry.step or entry.score,
        entry.cell or "-",
        decimal(entry.multiplier),
        chance(entry.chance, 4),
        span(chance(entry.lowest_rtp, 4), chance(entry.rtp, 4)),
        entry.verdict,
    )
