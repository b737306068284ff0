"""A PAR sheet laid out for reading, and as one flat table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from plainodds.analysis.documents.cells import Rows, as_rows
from plainodds.analysis.prove import methods_in_words, shown_range
from plainodds.analysis.sheet.lines import VOLATILITY_FACTOR, Line, Range
from plainodds.analysis.table import prize_blocks, span
from plainodds.core.report import Block, Columns, Heading
from plainodds.display import cell_list, chance, fixed, percent

if TYPE_CHECKING:
    from plainodds.analysis.sheet import Sheet


def proved_range(sheet: Sheet) -> str:
    """Over all of the sheet's modes."""
    if failed := [proof for proof in sheet.proofs if not proof.holds]:
        return f"NOT PROVED: the verdict on mode {failed[0].mode} is {failed[0].verdict}"
    worst = min(sheet.proofs, key=lambda proof: proof.lowest)
    best = max(sheet.proofs, key=lambda proof: proof.highest)
    return span(shown_range(worst)[0], shown_range(best)[1])


def blocks(sheet: Sheet) -> Iterator[Block]:
    """Several narrow tables, so that each fits a terminal or a page."""
    stated = f"Stated return {percent(sheet.stated)}." if sheet.stated else "It states no return."
    yield f"Proved return: {proved_range(sheet)}. {stated}"
    yield f"Hash of the rules: {sheet.rules_hash}. Made by plainodds {sheet.version}."
    yield Heading("Rules")
    yield from sheet.rules
    yield Heading("Proof")
    yield from methods_in_words(list(sheet.proofs))
    for proof in sheet.proofs:
        yield from (f"Mode {proof.mode}. Warning: {warning}" for warning in proof.warnings)
    yield ""
    yield Columns(
        ["Mode", "Verdict", "Lowest", "Highest", "Method"],
        [(proof.mode, proof.verdict, *shown_range(proof), proof.method) for proof in sheet.proofs],
    )
    yield from _line_blocks(sheet.lines)
    yield Heading("Every prize")
    yield from prize_blocks([*sheet.outcomes, *sheet.steps])


def _line_blocks(lines: tuple[Line, ...]) -> Iterator[Block]:
    has_paths, has_picks = any(each.opened for each in lines), any(each.pick for each in lines)
    keys = ["Mode", *["Path"] * has_paths, *["Pick"] * has_picks]

    def row(line: Line, *figures: str) -> list[object]:
        way = [line.policy] * has_paths + [cell_list(line.pick or ()) or "any"] * has_picks
        return [line.mode, *way, *figures]

    def returns(line: Line) -> list[object]:
        shares = (line.rtp, line.house_edge, line.hit_frequency, line.profit_chance)
        spread = (f"{each:,.4f}" for each in (line.standard_deviation, line.volatility_index))
        return row(line, *(chance(each, 4, padded=True) for each in shares), *spread)

    def top(line: Line) -> list[object]:
        cells = [" ".join(map(str, line.opened or ()))] * has_paths
        return row(line, fixed(line.top_multiplier, 4), fixed(1 / line.top_chance, 2), *cells)

    yield Heading("Returns")
    yield (
        "A hit is any return, and a profit is one above the stake. Deviation is the standard "
        f"deviation of one round, in stakes. The volatility index is {VOLATILITY_FACTOR} times "
        "that, for 90% confidence."
    )
    yield ""
    figures = ["Return", "Edge", "Hit", "Profit", "Deviation", "Volatility"]
    yield Columns([*keys, *figures], list(map(returns, lines)))

    yield Heading("Top prizes")
    yield "In stakes, the stake included."
    yield ""
    figures = ["Top prize", "Odds: 1 in", *["Cells opened"] * has_paths]
    yield Columns([*keys, *figures], list(map(top, lines)))

    laws = " or ".join(dict.fromkeys(line.range_method for line in lines))
    yield Heading("Measured return")
    yield f"Its 95% range after so many rounds, in percent, by the {laws} distribution."
    yield ""
    yield Columns(
        [*keys, *(f"{each.rounds:,}" for each in lines[0].ranges)],
        [row(line, *map(_range, line.ranges)) for line in lines],
    )


def _range(each: Range) -> str:
    places = 1 if each.rounds < 10**6 else 2
    return f"{each.low * 100:.{places}f}-{each.high * 100:.{places}f}"


def flat_rows(sheet: Sheet) -> Rows:
    """The prizes follow the policies, as rows of another type."""
    game = {"game": sheet.game, **{f"title_{code}": text for code, text in sheet.title.items()}}
    proofs = {proof.mode: proof for proof in sheet.proofs}
    records: list[dict[str, object]] = []
    for line in sheet.lines:
        record, proof = {**game, "row": "policy", **asdict(line)}, proofs[line.mode]
        for each in record.pop("ranges"):
            record |= {f"{end}_{each['rounds']}": each[end] for end in ("low", "high")}
        records.append(record | {"proved_lowest": proof.lowest, "proved_highest": proof.highest})
    records += [{**game, "row": "outcome", **asdict(each)} for each in sheet.outcomes]
    records += [{**game, "row": "step", **asdict(each)} for each in sheet.steps]
    return as_rows(records)
