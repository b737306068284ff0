"""The whole pay table: every prize with its chance and its return."""

import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from typing import Any

from plainodds.analysis.documents.cells import as_csv, as_rows
from plainodds.analysis.documents.replacing import MAKER
from plainodds.analysis.documents.saving import save_as
from plainodds.analysis.documents.workbooks import SIGNATURE, as_workbook, sentences
from plainodds.analysis.grids import (
    STAKE_INCLUDED,
    column_heading,
    exact_prize,
    prize_rows,
    return_cell,
    short_prize,
)
from plainodds.analysis.inputs import GameLike, PickLike, as_game
from plainodds.analysis.listed import Listed
from plainodds.analysis.wording import rules_in_words
from plainodds.core.game import ModeLike
from plainodds.core.listing import PrizeGrid
from plainodds.core.report import Block, Columns
from plainodds.core.spec import in_language
from plainodds.core.worksheet import Bold, Rows, headings
from plainodds.errors import InputError

FORMATS = ("csv", "xlsx", "json")
MOST_ACROSS = 8
"""On a screen, a grid of more modes than this, and few prizes, is turned on its side."""


@dataclass(frozen=True)
class PrizeTable(Listed):
    game: str
    rows: tuple[Any, ...]
    """`Outcome`s or `Step`s, as the game's family has them."""
    grid: PrizeGrid | None = field(default=None, repr=False, compare=False)
    """Given where the table is to be shown and saved as a client's grid."""

    def as_json(self) -> dict[str, Any]:
        modes = dict.fromkeys(policy.mode for policy in self.listing.policies)
        return {
            "format": "plainodds-table",
            "version": 1,
            "game": self.game,
            "title": dict(self.source.spec.title),
            "rules_hash": self.source.spec.rules_hash,
            "stated": self.source.rtp,
            "rules": rules_in_words(self.source, modes),
            "modes": self.listing.for_payer(),
            "rows": tuple(map(asdict, self.rows)),
        }

    def report(self) -> Iterator[Block]:
        yield self.source.title()
        if not (grid := self.grid):
            yield from self.listing.report()
            return
        rows = [*prize_rows(grid.columns, short_prize), _returns(grid)]
        lines: Rows = [self._headings(grid), *rows]
        if len(grid.columns) > max(MOST_ACROSS, len(rows)):
            lines = list(zip(*lines, strict=True))
        yield Columns(list(map(str, lines[0])), lines[1:])
        yield ""
        yield " ".join(self._notes(grid))

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .xlsx or .json. `audit` reads the first two back."""
        rows = self._grid_rows(self.grid) if self.grid else as_rows(self.listing.records())
        sheets = {"Prizes": [*rows, [], *SIGNATURE]} if self.grid else self._list_sheets(rows)
        save_as(file, self, {"csv": lambda: as_csv(rows), "xlsx": lambda: as_workbook(sheets)})

    def _headings(self, grid: PrizeGrid) -> list[str]:
        return [grid.noun, *(column_heading(self.source, column) for column in grid.columns)]

    def _notes(self, grid: PrizeGrid) -> list[str]:
        """With the game's own text, and what a score is if every mode says the same of that."""
        game, topic = self.source, grid.noun.lower()
        said = {(game.rules() | game.rules(column.mode)).get(topic) for column in grid.columns}
        meaning = said.pop() if len(said) == 1 else None
        text = in_language(game.spec.text, "en") if game.spec.text else None
        return [note for note in (text, STAKE_INCLUDED, meaning, *grid.notes) if note]

    def _grid_rows(self, grid: PrizeGrid) -> Rows:
        """An empty row parts the prizes from the rest, so that `audit` takes only them."""
        return [
            [Bold(self.source.title())],
            [],
            headings(*self._headings(grid)),
            *prize_rows(grid.columns, exact_prize),
            [],
            [Bold("Return"), *_returns(grid)[1:]],
            [],
            *sentences([*self._notes(grid), self._origin]),
        ]

    def _list_sheets(self, rows: Rows) -> dict[str, Rows]:
        """The list has its worksheet to itself, with its header in the first row."""
        about: Rows = [
            [Bold(self.source.title())],
            [STAKE_INCLUDED],
            [self._origin],
            [],
            *SIGNATURE,
        ]
        return {"Prizes": rows, "About": about}

    @property
    def _origin(self) -> str:
        return f"Hash of the rules: {self.source.spec.rules_hash}. {MAKER} {version('plainodds')}."


def _returns(grid: PrizeGrid) -> list[object]:
    return ["Return", *(return_cell(column.returns) for column in grid.columns)]


def table(
    game: GameLike,
    mode: ModeLike = None,
    *,
    policy: str | None = None,
    pick: PickLike = None,
    grid: bool = False,
) -> PrizeTable:
    """Of the mode, or of every mode. Where picks differ, each has its own rows."""
    game = as_game(game)
    listing = game.listing(game.policies(mode, listed=True, policy=policy, pick=pick))
    laid_out = listing.grid() if grid else None
    if grid and not laid_out:
        raise InputError(
            f"The prizes of {game.name} do not go by step or score, so they have no grid. "
            "Leave that out."
        )
    return PrizeTable(game.name, listing.rows, laid_out).laid_out_from(game, listing)
