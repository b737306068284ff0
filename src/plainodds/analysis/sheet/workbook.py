"""A PAR sheet as a workbook. Ways and prizes are typed in; the rest are formulas over them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import sqrt
from textwrap import wrap
from typing import TYPE_CHECKING

from plainodds.analysis.documents.cells import (
    ODDS,
    PERCENT,
    PLACES,
    Bold,
    Formula,
    Rows,
    long_count,
)
from plainodds.analysis.prove import shown_range
from plainodds.analysis.sheet.layout import proved_range
from plainodds.analysis.sheet.lines import VOLATILITY_FACTOR, Line
from plainodds.core.prizes import Outcome, Step
from plainodds.display import cell_list, exactly, percent

if TYPE_CHECKING:
    from plainodds.analysis.sheet import Sheet

_FIGURES = ["Return", "Hit frequency", "Standard deviation", "Volatility index (90%)"]
_IN_FULL = ["Multiplier, exactly", "Ways, in full"]


def sheets(sheet: Sheet) -> dict[str, Rows]:
    front = {"Summary": list(_summary(sheet))}
    if sheet.outcomes:
        return front | {"Modes": _modes(sheet), "Prizes": _outcomes(sheet.outcomes)}
    steps = (end for step in sheet.steps for end in _ends(step))
    paths = (
        (
            line.mode,
            cell_list(line.opened or ()),
            int(line.top_chance * line.tickets),
            line.tickets,
            line.top_multiplier,
        )
        for line in sheet.lines
    )
    return front | {"Prizes": _wins("Step", steps), "Paths": _wins("Cells opened", paths)}


def _summary(sheet: Sheet) -> Iterator[Sequence[object]]:
    yield [Bold("PAR sheet"), sheet.titles]
    yield [Bold("Game"), sheet.game]
    yield [Bold("Proved return"), proved_range(sheet)]
    yield [Bold("Stated return"), percent(sheet.stated) if sheet.stated else "none"]
    yield [Bold("Hash of the rules"), sheet.rules_hash]
    yield [Bold("Made by"), f"plainodds {sheet.version}"]
    yield []
    yield [Bold("Rules")]
    # A cell holds 32,767 characters, and a rule with many groups is longer.
    yield from ([line] for rule in sheet.rules for line in wrap(rule, 120))
    yield []
    yield list(map(Bold, ["Mode", "Verdict", "Lowest", "Highest", "Exactly", "Method", "How"]))
    for proof in sheet.proofs:
        ends = " to ".join(dict.fromkeys(map(str, (proof.lowest, proof.highest))))
        how = " ".join([proof.explanation, *(f"Warning: {each}" for each in proof.warnings)])
        yield [proof.mode, proof.verdict, *shown_range(proof), ends, proof.method, how]


def _outcomes(outcomes: tuple[Outcome, ...]) -> Rows:
    headings = ["Mode", "Score", "Ways", "Multiplier", "Chance", "Odds: 1 in", "Return", *_IN_FULL]
    rows: list[list[object]] = [list(map(Bold, headings))]
    for at, each in enumerate(outcomes, 2):
        rows.append(
            [
                each.mode,
                each.score,
                each.ways,
                each.multiplier,
                Formula(f"=C{at}/SUM({_column(outcomes, each.mode, 'C')})", each.chance),
                Formula(f"=1/E{at}", 1 / each.chance, ODDS) if each.ways else None,
                Formula(f"=E{at}*D{at}", each.chance * each.multiplier, PERCENT),
                exactly(each.multiplier),
                long_count(each.ways),
            ]
        )
    return rows


def _modes(sheet: Sheet) -> Rows:
    """Where picks differ, the prizes have the ways of the first."""
    headings = ["Mode", "Tickets", *_FIGURES, "Edge", "Top prize", "Tickets, in full"]
    rows: list[list[object]] = [list(map(Bold, headings))]
    firsts: dict[int, Line] = {}
    for line in sheet.lines:
        firsts.setdefault(line.mode, line)
    for at, (mode, line) in enumerate(firsts.items(), 2):
        ways, paid, chances = (f"Prizes!{_column(sheet.outcomes, mode, each)}" for each in "CDE")
        deviation = f"=SQRT(SUMPRODUCT({chances},({paid}-C{at})^2))"
        rows.append(
            [
                mode,
                Formula(f"=SUM({ways})", line.tickets),
                Formula(f"=SUMPRODUCT({chances},{paid})", line.rtp, PERCENT),
                Formula(f'=SUMIF({paid},">0",{chances})', line.hit_frequency, PERCENT),
                Formula(deviation, line.standard_deviation, PLACES),
                Formula(f"={VOLATILITY_FACTOR}*E{at}", line.volatility_index, PLACES),
                Formula(f"=1-C{at}", line.house_edge, PERCENT),
                Formula(f"=SUMPRODUCT(MAX({paid}*({ways}>0)))", line.top_multiplier),
                long_count(line.tickets),
            ]
        )
    return rows


def _column(outcomes: tuple[Outcome, ...], mode: int, letter: str) -> str:
    rows = [at for at, each in enumerate(outcomes, 2) if each.mode == mode]
    return f"${letter}${rows[0]}:${letter}${rows[-1]}"


Win = tuple[int, object, int, int, Fraction]
"""A mode, what is played, its ways, all tickets, and its prize."""


def _ends(step: Step) -> Iterator[Win]:
    """Where moves differ, the safest and the riskiest."""
    ends = {step.most_ways: step.lowest_multiplier, step.fewest_ways: step.highest_multiplier}
    for (ways, paid), which in zip(ends.items(), ("safest", "riskiest"), strict=False):
        label = f"{step.step}, {which}{' (a bound)' * step.bounded}" if len(ends) > 1 else step.step
        yield step.mode, label, ways, step.tickets, paid


def _wins(played: str, wins: Iterable[Win]) -> Rows:
    """Each row is a whole strategy, which wins its prize or nothing."""
    headings = ["Mode", played, "Ways", "Tickets", "Multiplier", "Chance", "Odds: 1 in", *_FIGURES]
    rows: list[list[object]] = [list(map(Bold, [*headings, *_IN_FULL, "Tickets, in full"]))]
    for at, (mode, what, ways, tickets, paid) in enumerate(wins, 2):
        hit = Fraction(ways, tickets)
        deviation = paid * sqrt(hit * (1 - hit))
        rows.append(
            [
                *(mode, what, ways, tickets, paid),
                Formula(f"=C{at}/D{at}", hit),
                Formula(f"=D{at}/C{at}", 1 / hit, ODDS),
                Formula(f"=F{at}*E{at}", hit * paid, PERCENT),
                Formula(f"=IF(E{at}>0,F{at},0)", hit if paid else 0, PERCENT),
                Formula(f"=E{at}*SQRT(F{at}*(1-F{at}))", deviation, PLACES),
                Formula(f"={VOLATILITY_FACTOR}*J{at}", VOLATILITY_FACTOR * deviation, PLACES),
                *(exactly(paid), long_count(ways), long_count(tickets)),
            ]
        )
    return rows
