"""The whole pay table: every prize with its chance and its return."""

import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from plainodds.analysis.choices import PickLike, checked_choice
from plainodds.analysis.documents.cells import as_csv, as_rows, as_workbook
from plainodds.analysis.documents.saving import save_as
from plainodds.analysis.inputs import GameLike, as_game
from plainodds.core.game import ModeLike
from plainodds.core.listing import Listing
from plainodds.core.report import Block, Reported

FORMATS = ("csv", "xlsx", "json")


@dataclass(frozen=True)
class PrizeTable(Reported):
    game: str
    rows: tuple[Any, ...]
    """`Outcome`s or `Step`s, as the game's family has them."""
    listing: Listing = field(repr=False, compare=False)

    def as_json(self) -> dict[str, Any]:
        return {"game": self.game, "rows": tuple(map(asdict, self.rows))}

    def report(self) -> Iterator[Block]:
        return self.listing.report()

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .xlsx or .json. `audit` reads the first two back."""
        rows = as_rows(self.listing.records())
        writers = {"csv": lambda: as_csv(rows), "xlsx": lambda: as_workbook({"Prizes": rows})}
        save_as(file, self, writers)


def table(
    game: GameLike, mode: ModeLike = None, *, policy: str | None = None, pick: PickLike = None
) -> PrizeTable:
    """Of the mode, or of every mode. Where picks differ, each has its own rows."""
    game = as_game(game)
    choice = checked_choice(game, policy=policy, pick=pick)
    listing = game.listing(game.policies(mode, listed=True, **choice))
    return PrizeTable(game.name, listing.rows, listing)
