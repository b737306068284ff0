"""Several games' sheets in one, with a column for each game. Modes are matched by their names."""

import re
from collections.abc import Iterator, Sequence

from plainodds.analysis.documents.workbooks import SIGNATURE, with_prefix
from plainodds.analysis.grids import (
    STAKE_INCLUDED,
    column_heading,
    prize_rows,
    return_cell,
    short_prize,
)
from plainodds.analysis.prove import whole_range
from plainodds.analysis.sheet.contents import Contents
from plainodds.analysis.sheet.layout import blocks
from plainodds.analysis.sheet.workbook import worksheets
from plainodds.core.listing import GridColumn
from plainodds.core.policy import ANY
from plainodds.core.proof import Proof
from plainodds.core.report import Block, Columns, Heading
from plainodds.core.worksheet import PERCENT, PLACES, Alarm, Bold, Rows, Shown, headings
from plainodds.display import chance

MAX_PREFIX = 18
"""A worksheet's name has at most 31 characters, and the family's own name for it follows."""


def heading(sheets: Sequence[Contents]) -> str:
    return f"PAR sheets: {', '.join(dict.fromkeys(sheet.titles for sheet in sheets))}"


def answers(sheets: Sequence[Contents]) -> list[str]:
    return [f"{name}: {sheet.answer}" for name, sheet in _by_name(sheets).items()]


def summary(sheets: Sequence[Contents]) -> Iterator[Block]:
    yield from answers(sheets)
    yield ""
    yield _figures(sheets)


def document(sheets: Sequence[Contents]) -> Iterator[Block]:
    yield from summary(sheets)
    if prizes := _prizes(sheets):
        yield Heading("Prizes")
        yield STAKE_INCLUDED
        yield prizes
    for name, sheet in _by_name(sheets).items():
        for block in [Heading("Return"), *blocks(sheet)]:
            yield Heading(f"{name}: {block.text}") if isinstance(block, Heading) else block


def workbook(sheets: Sequence[Contents]) -> dict[str, Rows]:
    by_name, figures = _by_name(sheets), _figures(sheets)
    failures = [
        [Alarm(f"{name}: {each.answer}")] for name, each in by_name.items() if not each.holds
    ]
    front: Rows = [[Bold(heading(sheets))], [], headings(*figures.headings), *figures.rows, []]
    book: dict[str, Rows] = {"Summary": [*front, *failures, *SIGNATURE]}
    if prizes := _prizes(sheets):
        book["Prizes"] = [headings(*prizes.headings), *prizes.rows, [], [STAKE_INCLUDED]]
    for prefix, sheet in zip(_prefixes(list(by_name)), sheets, strict=True):
        book |= with_prefix(prefix, worksheets(sheet, signature=()))
    return book


def _by_name(sheets: Sequence[Contents]) -> dict[str, Contents]:
    """Two files may have one name, and then all are numbered."""
    if len({sheet.game for sheet in sheets}) == len(sheets):
        return {sheet.game: sheet for sheet in sheets}
    return {f"{number}. {sheet.game}": sheet for number, sheet in enumerate(sheets, 1)}


def _prefixes(names: list[str]) -> list[str]:
    """For the names of worksheets, which allow few signs and do not tell capitals apart."""
    plain = [re.sub(r"[][:*?/\\']", "-", name)[:MAX_PREFIX] for name in names]
    if len(set(map(str.casefold, plain))) == len(plain):
        return plain
    return [f"{number}. {name}"[:MAX_PREFIX] for number, name in enumerate(plain, 1)]


def _figures(sheets: Sequence[Contents]) -> Columns:
    found = [dict(_figures_of(sheet)) for sheet in sheets]
    topics = dict.fromkeys(topic for each in found for topic in each)
    modes = list(dict.fromkeys(mode for mode, _ in topics))
    in_order = sorted(topics, key=lambda topic: modes.index(topic[0]))
    rows = [[*topic, *(each.get(topic, "") for each in found)] for topic in in_order]
    return Columns(["Mode", "Figure", *_by_name(sheets)], rows)


def _figures_of(sheet: Contents) -> Iterator[tuple[tuple[str, str], object]]:
    yield ("All", "Stated return"), return_cell((sheet.stated,) * 2) if sheet.stated else "none"
    yield ("All", "Hash of the rules"), sheet.rules_hash
    for proof in sheet.proofs:
        mode = sheet.source.mode_heading(proof.mode)
        yield (mode, "Proved return"), _proved(proof)
        if proof.under_cap:
            yield (mode, "Under the cap"), return_cell(proof.under_cap)
        if proof.top_multiplier:
            yield (mode, "Top prize"), short_prize((proof.top_multiplier,) * 2)
        # Where there are several ways of playing, each game's own sheet has their figures.
        line, *others = (line for line in sheet.lines if line.mode == proof.mode)
        if not others:
            whose = "" if line.key == ANY else f", {line.label}"
            hit, deviation = line.hit_frequency, line.standard_deviation
            yield (mode, f"Hit frequency{whose}"), Shown(hit, chance(hit, 4, padded=True), PERCENT)
            yield (
                (mode, f"Standard deviation{whose}"),
                Shown(deviation, f"{deviation:,.4f}", PLACES),
            )


def _proved(proof: Proof) -> object:
    if not proof.holds:
        return Alarm(f"NOT PROVED: {whole_range([proof])}")
    if proof.range_is == "bounds":
        return whole_range([proof])
    return return_cell((proof.lowest, proof.highest))


def _prizes(sheets: Sequence[Contents]) -> Columns | None:
    """None if no game's prizes have a grid."""
    grids = [sheet.listing.grid() for sheet in sheets]
    columns: list[dict[str, GridColumn]] = [
        {column_heading(sheet.source, column): column for column in grid.columns} if grid else {}
        for sheet, grid in zip(sheets, grids, strict=True)
    ]
    rows = [
        [mode, *row]
        for mode in dict.fromkeys(mode for each in columns for mode in each)
        for row in prize_rows([each.get(mode) for each in columns], short_prize)
    ]
    noun = " or ".join(dict.fromkeys(grid.noun.lower() for grid in grids if grid))
    return Columns(["Mode", noun.capitalize(), *_by_name(sheets)], rows) if rows else None
