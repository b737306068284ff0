"""All that could make a reading differ from what the table's author meant is refused or said."""

import re
from collections.abc import Iterator, Sequence

from plainodds.analysis.audit.labels import Labels, heads_prizes, nouns, number_in
from plainodds.analysis.audit.numbers import ODDS_CURE, is_figure, refusal, shows_otherwise
from plainodds.analysis.audit.region import Region
from plainodds.reading.keys import shown
from plainodds.reading.spreadsheets.cells import Cell, Row, name_of

RANGE_CURE = "If that is no part of the table, give the table's cells with --range."
_SUMMARY_NOUNS = {"total", "sum", "rtp", "return", "edge", "average", "mean", "max", "maximum"}
_SUMMARY_NOUNS |= {"stake", "bet", "version", "date"}
_HEADS_ODDS = re.compile(r"(\bto|\b[xn] ?:|\(:) ?1\b", re.IGNORECASE)
_HEADS_PROFITS = re.compile(r"\bprofits?\b|\bnet (win|pay|prize)|\(net\)", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"\d+:?\s+[x×]?\d[\d.,]*[x×]?")
"""A step and its prize with no separator between them, so that they share a cell."""
_MOST_NAMED = 6


def check_region(region: Region, labels: Labels, source: str) -> None:
    """Refuses a table that is not of multipliers, or that might lose a prize in being read."""
    for heading in region.header.values():
        if heading.fault or _says(_HEADS_ODDS, heading, labels):
            raise refusal(source, heading, f"heads odds, not multipliers. {ODDS_CURE}")
    _check_one_table(region, labels, source)
    first_row, last_row = (region.rows[end][region.side].row for end in (0, -1))
    header_row = min((cell.row for cell in region.header.values()), default=first_row)
    for row in region.passed_over:
        label = row.get(region.side, row[min(row)])
        has_figures = any(is_figure(cell) for cell in row.values() if cell.column != region.side)
        is_summary = _SUMMARY_NOUNS & {noun for cell in row.values() for noun in nouns(cell.text)}
        # A row at either end of the table may be a prize under a name, such as Miss or Jackpot.
        may_be_prize = header_row < label.row <= last_row + 1 and not is_summary
        if has_figures and (first_row < label.row < last_row or may_be_prize or label.fault):
            problem = "does not name a step, score or mode for its row."
            raise refusal(source, label, f"{problem} {RANGE_CURE}")
        if label.row == header_row - 1:
            _check_above_header(row, region, labels, source)
    for last in (row[max(row)] for row in region.rows):
        if region.header and last.column > max(region.header) and is_figure(last):
            problem = (
                "has no heading. If a number in this row has a comma in it, put that number in "
                "quotes or take the comma out."
            )
            raise refusal(source, last, f"{problem} {RANGE_CURE}")


def check_prize_headings(region: Region, read: Sequence[Cell], labels: Labels, source: str) -> None:
    """A column of profits may stand beside the prizes, but must not be taken for them."""
    columns = {region.side, *(cell.column for cell in read)}
    for heading in region.header.values():
        if heading.column in columns and _says(_HEADS_PROFITS, heading, labels):
            cure = "A profit leaves out the stake, so add 1 to each prize that wins."
            raise refusal(source, heading, f"heads profits, not multipliers. {cure}")


def _says(words: re.Pattern[str], heading: Cell, labels: Labels) -> bool:
    """Words that belong to a mode's name do not count."""
    by_mode = labels.game.spec.mode_names
    names = [name for mode in labels.named(heading.text) for name in by_mode[mode].values()]
    return bool(words.search(heading.text)) and not any(map(words.search, names))


def _check_one_table(region: Region, labels: Labels, source: str) -> None:
    """The prizes of a table below or beside the first would be read under the first's labels."""
    cure = "Audit one table at a time, with --range."
    top, bottom = (region.rows[end][region.side].row for end in (0, -1))
    for cell in region.remarks:
        names_mode = labels.is_label(cell.text) and labels.axis(cell.text) == "mode"
        if top < cell.row < bottom and cell.column != region.side and names_mode:
            raise refusal(source, cell, f"heads another table. {cure}")
    for column in (cell.column for cell in region.headings if cell.text == region.corner):
        for row in region.rows:
            label = row[region.side]
            if column in row and number_in(row[column].text) != number_in(label.text):
                problem = f"differs from {label.name}, so it seems to be of another table."
                raise refusal(source, row[column], f"{problem} {cure}")


def _check_above_header(row: Row, region: Region, labels: Labels, source: str) -> None:
    """Under a mode's name, or under Prize alone, what was taken for a heading may be a prize."""
    for heading in filter(is_figure, region.headings):
        above = row[heading.column].text if heading.column in row else ""
        if labels.named(above) or (len(region.headings) == 1 and heads_prizes(above)):
            problem = f"under {shown(above)} could be a prize or a mode's number."
            cure = "Give the table one header row, and each row under it its step or score."
            raise refusal(source, heading, f"{problem} {cure}")


def region_notes(region: Region, read: Sequence[Cell]) -> Iterator[str]:
    for row in region.passed_over:
        first = row[min(row)]
        if len(row) > 1 or _RUN_TOGETHER.fullmatch(first.text):
            yield f"Row {first.row + 1}, {shown(first.text)}, was passed over."
    for cell in region.remarks:
        if _HEADS_ODDS.search(cell.text) or _HEADS_PROFITS.search(cell.text):
            yield (
                f"Cell {cell.name} speaks of odds or profits, but each prize was taken to include "
                "the stake."
            )
    unheaded = region.columns - region.header.keys() - {cell.column for cell in read}
    for column in sorted(unheaded):
        yield f"Column {name_of((0, column))[:-1]} has no heading, and was passed over."


def cell_notes(cells: Sequence[Cell]) -> Iterator[str]:
    """How the prizes were read, wherever a person who looks at the sheet would see otherwise."""
    if otherwise := list(filter(shows_otherwise, cells)):
        first = otherwise[0]
        yield (
            f"What is shown is not what is stored in {_names(otherwise)}: {first.name} shows "
            f"{shown(first.shown)} and stores {first.text}. The stored numbers were audited."
        )
    if merged := [cell for cell in cells if cell.is_merged]:
        yield f"A merged prize was read in each cell that it covers: {_names(merged)}."
    if hidden := [cell for cell in cells if cell.is_hidden]:
        yield f"Hidden rows or columns were audited too: {_names(hidden)}."
    if formulas := [cell for cell in cells if cell.is_formula]:
        yield f"Formulas were read by their last saved results: {_names(formulas)}."


def _names(cells: Sequence[Cell]) -> str:
    names = list(dict.fromkeys(cell.name for cell in cells))
    named, more = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return f"{named} and {more:,} more" if more > 0 else named
