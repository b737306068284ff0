"""A PAR sheet laid out for reading, and as one flat table."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from fractions import Fraction

from plainodds.analysis.prove import methods_in_words, most_telling_notes, shown_range
from plainodds.analysis.sheet.contents import Contents
from plainodds.analysis.sheet.lines import Line, Range
from plainodds.core.distribution import VOLATILITY_FACTOR
from plainodds.core.listing import POLICY_HEADING, names_matter
from plainodds.core.policy import Policy
from plainodds.core.report import Block, Columns, Heading
from plainodds.display import chance, fixed, labelled, rate

MAX_LINES, MAX_PRIZES = 24, 60
"""On a screen. A saved sheet has them all."""


def blocks(sheet: Contents, in_full: bool = True) -> Iterator[Block]:
    """Several narrow tables, so that each fits a terminal or a page."""
    stated = f"Stated return {rate(sheet.stated)}." if sheet.stated else "It states no return."
    yield f"{sheet.answer} {stated}"
    yield f"Hash of the rules: {sheet.rules_hash}. Made by plainodds {sheet.version}."
    yield from _proof_blocks(sheet, in_full)
    yield Heading("Rules")
    yield from sheet.rules
    left_out = []
    if in_full or len(sheet.lines) <= MAX_LINES:
        yield from _policy_blocks(sheet.listing.policies)
        yield from _line_blocks(sheet, in_full)
    else:
        left_out.append(f"the figures of {len(sheet.lines):,} ways of playing")
    if in_full or len(sheet.listing.rows) <= MAX_PRIZES:
        yield Heading("Every prize")
        yield from sheet.listing.report()
    else:
        left_out.append(f"the {len(sheet.listing.rows):,} prizes")
    if left_out:
        yield ""
        yield f"Left out here: {' and '.join(left_out)}. Save the whole sheet with --out."


def _proof_blocks(sheet: Contents, in_full: bool) -> Iterator[Block]:
    proofs = list(sheet.proofs)
    yield Heading("Proof")
    rows = [
        (labelled(proof.mode, proof.mode_name), proof.verdict, *shown_range(proof), proof.method)
        for proof in proofs
    ]
    yield Columns(["Mode", "Verdict", "Lowest", "Highest", "Method"], rows)
    yield ""
    yield from methods_in_words(proofs)
    notable = [proof for proof in proofs if proof.warnings or proof.under_cap or not proof.holds]
    yield from most_telling_notes(notable, in_full)


def _policy_blocks(policies: Sequence[Policy]) -> Iterator[Block]:
    if names_matter([policy.key for policy in policies]):
        yield Heading("Ways of playing")
        yield Columns(
            ["Mode", POLICY_HEADING, "Key", "Moves"],
            [
                (labelled(each.mode, each.mode_name), each.label, each.key, each.name.moves)
                for each in policies
            ],
        )


def _line_blocks(sheet: Contents, in_full: bool) -> Iterator[Block]:
    """A screen has room for fewer columns than a document."""
    lines = sheet.lines
    named = names_matter([line.key for line in lines])
    keys = ["Mode", POLICY_HEADING] if named else ["Mode"]

    def row(line: Line, *figures: str) -> list[object]:
        mode = labelled(line.mode, line.mode_name)
        return [mode, line.label, *figures] if named else [mode, *figures]

    yield Heading("Returns")
    yield (
        f"{sheet.listing.hit_in_words} Deviation is the standard deviation of one round, in "
        f"stakes. The volatility index is {VOLATILITY_FACTOR} times that, for 90% confidence."
    )
    yield ""
    returns = [_returns(line, in_full) for line in lines]
    rows = [row(line, *each.values()) for line, each in zip(lines, returns, strict=True)]
    yield Columns([*keys, *returns[0]], rows)

    yield Heading("Top prizes")
    yield "In stakes, the stake included."
    yield ""
    tops = [row(line, *_top(line.top_multiplier, line.top_chance)) for line in _with_tops(sheet)]
    yield Columns([*keys, "Top prize", "Odds: 1 in"], tops)

    laws = " or ".join(dict.fromkeys(line.range_method for line in lines))
    yield Heading("Measured return")
    yield f"Its 95% range after so many rounds, in percent, by the {laws} distribution."
    yield ""
    shown = slice(None, None, 1 if in_full else 2)
    yield Columns(
        [*keys, *(f"{each.rounds:,}" for each in lines[0].ranges[shown])],
        [row(line, *map(_range, line.ranges[shown])) for line in lines],
    )


def _returns(line: Line, in_full: bool) -> dict[str, str]:
    edge = {"Edge": rate(line.house_edge)} if in_full else {}
    return {
        "Return": rate(line.rtp),
        **edge,
        "Hit": chance(line.hit_frequency, 4, padded=True),
        "Profit": chance(line.profit_chance, 4, padded=True),
        "Deviation": f"{line.standard_deviation:,.4f}",
        "Volatility": f"{line.volatility_index:,.4f}",
    }


def _with_tops(sheet: Contents) -> Iterator[Line]:
    """The lines, and after a mode's last the mode's own top prize, if none of them reaches it."""
    for proof in sheet.proofs:
        lines = [line for line in sheet.lines if line.mode == proof.mode]
        yield from lines
        top = proof.top_multiplier
        if top and all(line.top_multiplier and line.top_multiplier < top for line in lines):
            known = sheet.listing.top_prize(proof.mode)
            label, top_chance = (known.label, known.chance) if known else ("any", None)
            yield replace(lines[-1], label=label, top_multiplier=top, top_chance=top_chance)


def _top(prize: Fraction | None, top_chance: Fraction | None) -> list[str]:
    return [
        "no limit" if prize is None else fixed(prize, 4),
        fixed(1 / top_chance, 2) if top_chance else "-",
    ]


def _range(each: Range) -> str:
    places = 1 if each.rounds < 10**6 else 2
    return f"{each.low * 100:.{places}f}-{each.high * 100:.{places}f}"


def records(sheet: Contents) -> list[dict[str, object]]:
    """The prizes follow the policies, as rows of another type."""
    game = {"game": sheet.game, **{f"title_{code}": text for code, text in sheet.title.items()}}
    proofs = {proof.mode: proof for proof in sheet.proofs}
    found: list[dict[str, object]] = []
    for line in sheet.lines:
        record, proof = {**game, "row": "policy", **asdict(line)}, proofs[line.mode]
        for each in record.pop("ranges"):
            record |= {f"{end}_{each['rounds']}": each[end] for end in ("low", "high")}
        record |= {"proved_lowest": proof.lowest, "proved_highest": proof.highest}
        found.append(record | {"verdict": proof.verdict, "rules_hash": sheet.rules_hash})
    for name, rows in sheet.sections.items():
        kind = name.removesuffix("s")
        found += [{**game, "row": kind, **sheet.listing.record_of(row)} for row in rows]
    return found
