"""A PAR sheet as a workbook: a summary, and then the worksheets of the game's family."""

from collections.abc import Iterator, Sequence

from plainodds.analysis.documents.workbooks import SIGNATURE, sentences
from plainodds.analysis.grids import short_prize
from plainodds.analysis.prove import (
    methods_in_words,
    most_telling_notes,
    range_under_cap,
    shown_range,
    whole_range,
)
from plainodds.analysis.sheet.contents import Contents
from plainodds.core.worksheet import Alarm, Bold, Rows, headings
from plainodds.display import rate, span


def worksheets(sheet: Contents, signature: Rows = SIGNATURE) -> dict[str, Rows]:
    return {"Summary": list(_summary(sheet, signature)), **sheet.listing.worksheets()}


def _summary(sheet: Contents, signature: Rows) -> Iterator[Sequence[object]]:
    proofs = list(sheet.proofs)
    yield [Bold("PAR sheet"), sheet.titles]
    yield [Bold("Game"), sheet.game]
    yield [Bold("Proved return"), whole_range(proofs) if sheet.holds else Alarm(sheet.answer)]
    if sheet.holds and (under_cap := range_under_cap(proofs)):
        yield [Bold("Under the cap"), under_cap]
    yield [Bold("Stated return"), rate(sheet.stated) if sheet.stated else "none"]
    yield [Bold("Hash of the rules"), sheet.rules_hash]
    yield [Bold("Made by"), f"plainodds {sheet.version}"]
    yield from signature
    yield []
    yield headings("Mode", "Verdict", "Lowest", "Highest", "Top prize", "Method", "Return, exactly")
    for proof in proofs:
        verdict = proof.verdict if proof.holds else Alarm(proof.verdict)
        top = proof.top_multiplier and short_prize((proof.top_multiplier,) * 2)
        ends = span(str(proof.lowest), str(proof.highest))
        mode = sheet.listing.mode_cell(proof.mode)
        yield [mode, verdict, *shown_range(proof), top, proof.method, ends]
    yield []
    yield [Bold("Proof")]
    notable = [proof for proof in proofs if proof.warnings or not proof.holds]
    yield from sentences([*methods_in_words(proofs), *most_telling_notes(notable, in_full=True)])
    yield []
    yield [Bold("Rules")]
    yield from sentences(sheet.rules)
