"""A PAR sheet laid out for reading, and for a spreadsheet."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from plainodds.cli.output import as_json_text, printable
from plainodds.display import decimal, fixed, percent

if TYPE_CHECKING:
    from plainodds.analysis.sheet import Line, Range, Sheet


class Section(NamedTuple):
    heading: str
    note: str
    columns: list[str]
    rows: list[list[str]]


def titles(sheet: Sheet) -> str:
    return " / ".join(dict.fromkeys(sheet.title.values()))


def summary(sheet: Sheet) -> str:
    stated = percent(sheet.stated) if sheet.stated else "none"
    return f"Stated return {stated}. Hash of the rules: {sheet.rules_hash}."


def sections(sheet: Sheet) -> Iterator[Section]:
    """Several narrow tables, so that each fits a terminal or a page."""
    lines = sheet.lines
    keys = ["Mode"] if sheet.outcomes else ["Mode", "Path"]

    def row(line: Line, *figures: str) -> list[str]:
        return [*[str(line.mode), str(line.policy)][: len(keys)], *figures]

    yield Section(
        "Returns",
        "A hit is any return, and a profit is one above the stake. Deviation is the standard "
        "deviation of one round, in stakes.",
        [*keys, "Return", "Edge", "Hit", "Profit", "Deviation"],
        [
            row(
                line,
                *map(_share, (line.rtp, line.house_edge, line.hit_frequency, line.profit_chance)),
                f"{line.standard_deviation:,.4f}",
            )
            for line in lines
        ],
    )
    yield Section(
        "Top prizes",
        "In stakes, the stake included.",
        [*keys, "Top prize", "Odds: 1 in", *([] if sheet.outcomes else ["Cells opened"])],
        [
            row(line, fixed(line.top_multiplier, 4), fixed(1 / line.top_chance, 2))
            + ([" ".join(map(str, line.opened))] if line.opened else [])
            for line in lines
        ],
    )
    laws = " or ".join(dict.fromkeys(line.range_method for line in lines))
    yield Section(
        "Measured return",
        f"Its 95% range after so many rounds, in percent, by the {laws} distribution.",
        [*keys, *(f"{each.rounds:,}" for each in lines[0].ranges)],
        [row(line, *map(_range, line.ranges)) for line in lines],
    )
    if sheet.outcomes:
        yield Section(
            "Outcomes",
            "Share is the part of the mode's return that the score pays.",
            ["Mode", "Score", "Words", "Chance", "Multiplier", "Share"],
            [
                [
                    *map(str, (each.mode, each.score, each.ways)),
                    _share(each.chance),
                    fixed(each.multiplier, 4),
                    _share(each.share),
                ]
                for each in sheet.outcomes
            ],
        )


def as_markdown(sheet: Sheet) -> str:
    # Character references are text in every dialect of Markdown; backslashes are not.
    title = re.sub(r"[][\\`*_{}<>#|~&$!@:]", lambda sign: f"&#{ord(sign[0])};", titles(sheet))
    lines = [f"# PAR sheet: {printable(title)}", "", summary(sheet)]
    for heading, note, columns, rows in sections(sheet):
        table = [columns, ["--:"] * len(columns), *rows]
        lines += ["", f"## {heading}", "", note, "", *(f"| {' | '.join(row)} |" for row in table)]
    return "\n".join(lines) + "\n"


def as_csv(sheet: Sheet) -> str:
    """One table. A word game's outcomes follow its modes, as rows of another type."""
    game = {"game": sheet.game, **{f"title_{code}": text for code, text in sheet.title.items()}}
    records: list[dict[str, object]] = []
    for line in sheet.lines:
        record = {**game, "row": "policy", **asdict(line)}
        for each in record.pop("ranges"):
            record |= {f"{end}_{each['rounds']}": each[end] for end in ("low", "high")}
        records.append({name: value for name, value in record.items() if value is not None})
    records += [{**game, "row": "outcome", **asdict(each)} for each in sheet.outcomes]

    columns = list(dict.fromkeys(name for record in records for name in record))
    text = io.StringIO()
    text.write("\ufeff")  # Without the byte order mark, Excel does not read the file as UTF-8.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(record.get(name, "")) for name in columns] for record in records)
    return text.getvalue()


def as_json(sheet: Sheet) -> str:
    return as_json_text(sheet) + "\n"


WRITERS = {"csv": as_csv, "md": as_markdown, "json": as_json}


def _cell(value: object) -> object:
    """A spreadsheet reads 24/25 as a date, 15,14 as a number, and =1+1 as a formula."""
    if isinstance(value, Fraction):
        return float(value)
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    if isinstance(value, str):
        return "'" * value.startswith(tuple("=+-@＝＋－＠")) + printable(value)
    return value


def _range(each: Range) -> str:
    places = 1 if each.rounds < 10**6 else 2
    return f"{each.low * 100:.{places}f}-{each.high * 100:.{places}f}"


def _share(value: Fraction) -> str:
    """In percent, and never a false zero."""
    tiny = value > 0 and decimal(value * 100) == "0"
    return "<0.0001%" if tiny else f"{fixed(value * 100, 4)}%"
