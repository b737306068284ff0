"""A PAR sheet as a workbook: a summary, and then the worksheets of the game's family."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from plainodds.analysis.prove import shown_range
from plainodds.analysis.sheet.contents import Contents
from plainodds.analysis.sheet.layout import proved_range
from plainodds.core.worksheet import Bold, Rows
from plainodds.display import percent


def worksheets(sheet: Contents) -> dict[str, Rows]:
    return {"Summary": list(_summary(sheet)), **sheet.listing.worksheets()}


def _summary(sheet: Contents) -> Iterator[Sequence[object]]:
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
