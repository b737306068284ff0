"""The whole pay table: every prize with its chance and its return."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from fractions import Fraction

from plainodds.analysis.documents.cells import as_csv, as_rows, as_workbook, long_count
from plainodds.analysis.documents.saving import save_as
from plainodds.analysis.inputs import GameLike, as_game
from plainodds.core.game import AnyGame, ModeLike
from plainodds.core.prizes import Outcome, Step
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, decimal, exactly, fixed, outwards, percent
from plainodds.progress import through

FORMATS = ("csv", "xlsx", "json")


@dataclass(frozen=True)
class PrizeTable(Reported):
    game: str
    rows: tuple[Outcome | Step, ...]

    def report(self) -> Iterator[Block]:
        return prize_blocks(self.rows)

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .xlsx or .json. `audit` reads the first two back."""
        rows = as_rows([_record(row) for row in self.rows])
        writers = {"csv": lambda: as_csv(rows), "xlsx": lambda: as_workbook({"Prizes": rows})}
        save_as(file, self, writers)


def table(game: GameLike, mode: ModeLike = None) -> PrizeTable:
    """Of the mode, or of every mode."""
    game = as_game(game)
    return PrizeTable(game.name, all_prizes(game, mode))


def all_prizes(game: AnyGame, mode: ModeLike = None) -> tuple[Outcome | Step, ...]:
    modes = through(f"Listing the prizes of {game.name}, mode", game.check_modes(mode))
    return tuple(row for each in modes for row in game.prizes(each))


def prize_blocks(rows: Sequence[Outcome | Step]) -> Iterator[Block]:
    if outcomes := [row for row in rows if isinstance(row, Outcome)]:
        yield "Return is the chance times the multiplier, and Share its part of the mode's return."
        yield ""
        headings = [
            "Mode",
            "Score",
            "Ways",
            "Odds: 1 in",
            "Chance",
            "Multiplier",
            "Return",
            "Share",
        ]
        yield Columns(headings, list(map(_outcome_row, outcomes)))
    if steps := [row for row in rows if isinstance(row, Step)]:
        yield "A step is so many safe moves, then banking. Where moves differ, a figure is a range."
        if any(step.bounded for step in steps):
            yield "* marks bounds: no moves pass them, and perhaps none reach them."
        yield ""
        headings = ["Mode", "Step", "Ways", "Odds: 1 in", "Chance", "Multiplier", "Return"]
        yield Columns(headings, list(map(_step_row, steps)))


def _outcome_row(row: Outcome) -> tuple[object, ...]:
    return (
        row.mode,
        row.score,
        f"{row.ways:,}",
        fixed(1 / row.chance, 2) if row.ways else "-",
        chance(row.chance, 4, padded=True),
        fixed(row.multiplier, 4),
        chance(row.chance * row.multiplier, 4, padded=True),
        chance(row.share, 4, padded=True),
    )


def _step_row(row: Step) -> tuple[object, ...]:
    ways, returns = (row.fewest_ways, row.most_ways), (row.lowest_rtp, row.highest_rtp)
    return (
        row.mode,
        f"{'*' * row.bounded}{row.step}",
        span(*(f"{each:,}" for each in ways)),
        span(*(fixed(Fraction(row.tickets, each), 2) for each in ways[::-1])),
        span(*(chance(Fraction(each, row.tickets), 4) for each in ways)),
        span(decimal(row.lowest_multiplier), decimal(row.highest_multiplier)),
        span(*map(percent, outwards(*returns) if row.bounded else returns)),
    )


def span(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"


def _record(row: Outcome | Step) -> dict[str, object]:
    """A prize whose decimals never end also goes as text. The x keeps it from being a date."""
    record = asdict(row)
    if isinstance(row, Outcome):
        record["return"] = row.chance * row.multiplier
    elif not row.bounded:
        del record["bounded"]
    for name, value in list(record.items()):
        if name.endswith("multiplier") and ("/" in exactly(value) or len(exactly(value)) > 15):
            record[f"exact_{name}"] = f"{value}x"
        elif name.endswith(("ways", "tickets")):
            record[f"exact_{name}"] = long_count(value)
    return record
