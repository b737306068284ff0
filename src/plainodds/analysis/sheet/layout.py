"""A PAR sheet laid out for reading, and as one flat table."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from plainodds.analysis.documents.cells import as_rows
from plainodds.analysis.prove import methods_in_words, shown_range
from plainodds.analysis.sheet.contents import Contents
from plainodds.analysis.sheet.lines import Line, Range
from plainodds.core.distribution import VOLATILITY_FACTOR
from plainodds.core.listing import POLICY_HEADING, names_matter
from plainodds.core.policy import Policy
from plainodds.core.report import Block, Columns, Heading
from plainodds.core.worksheet import Rows
from plainodds.display import chance, fixed, percent, span


def proved_range(sheet: Contents) -> str:
    """Over all of the sheet's modes."""
    if failed := [proof for proof in sheet.proofs if not proof.holds]:
        return f"NOT PROVED: the verdict on mode {failed[0].mode} is {failed[0].verdict}"
    worst = min(sheet.proofs, key=lambda proof: proof.lowest)
    best = max(sheet.proofs, key=lambda proof: proof.highest)
    return span(shown_range(worst)[0], shown_range(best)[1])


def blocks(sheet: Contents) -> Iterator[Block]:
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
    yield from _policy_blocks(sheet.listing.policies)
    yield from _line_blocks(sheet.lines)
    yield Heading("Every prize")
    yield from sheet.listing.report()


def _policy_blocks(policies: Sequence[Policy]) -> Iterator[Block]:
    if names_matter([policy.key for policy in policies]):
        yield Heading("Ways of playing")
        yield Columns(
            ["Mode", POLICY_HEADING, "Key", "Moves"],
            [(each.mode, each.label, each.key, each.name.moves) for each in policies],
        )


def _line_blocks(lines: tuple[Line, ...]) -> Iterator[Block]:
    named = names_matter([line.key for line in lines])
    keys = ["Mode", POLICY_HEADING] if named else ["Mode"]

    def row(line: Line, *figures: str) -> list[object]:
        return [line.mode, line.label, *figures] if named else [line.mode, *figures]

    def returns(line: Line) -> list[object]:
        shares = (line.rtp, line.house_edge, line.hit_frequency, line.profit_chance)
        spread = (f"{each:,.4f}" for each in (line.standard_deviation, line.volatility_index))
        return row(line, *(chance(each, 4, padded=True) for each in shares), *spread)

    def top(line: Line) -> list[object]:
        prize = "no limit" if line.top_multiplier is None else fixed(line.top_multiplier, 4)
        return row(line, prize, fixed(1 / line.top_chance, 2) if line.top_chance else "-")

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
    figures = ["Top prize", "Odds: 1 in"]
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


def flat_rows(sheet: Contents) -> Rows:
    """The prizes follow the policies, as rows of another type."""
    game = {"game": sheet.game, **{f"title_{code}": text for code, text in sheet.title.items()}}
    proofs = {proof.mode: proof for proof in sheet.proofs}
    records: list[dict[str, object]] = []
    for line in sheet.lines:
        record, proof = {**game, "row": "policy", **asdict(line)}, proofs[line.mode]
        for each in record.pop("ranges"):
            record |= {f"{end}_{each['rounds']}": each[end] for end in ("low", "high")}
        records.append(record | {"proved_lowest": proof.lowest, "proved_highest": proof.highest})
    for name, rows in sheet.sections.items():
        records += [{**game, "row": name.removesuffix("s"), **asdict(row)} for row in rows]
    return as_rows(records)
