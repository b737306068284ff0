"""The PAR sheet: all that a lab needs to check a game's mathematics."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, overload

from plainodds.analysis.documents.cells import as_csv, as_rows
from plainodds.analysis.documents.pages import as_markdown, as_page
from plainodds.analysis.documents.saving import save_as
from plainodds.analysis.documents.workbooks import as_workbook
from plainodds.analysis.inputs import GameLike, PickLike, as_game, as_games
from plainodds.analysis.sheet import side_by_side
from plainodds.analysis.sheet.contents import Contents
from plainodds.analysis.sheet.layout import blocks, records
from plainodds.analysis.sheet.lines import line_of
from plainodds.analysis.sheet.workbook import worksheets
from plainodds.analysis.wording import rules_in_words
from plainodds.core.game import AnyGame, ModeLike
from plainodds.core.policy import Policy
from plainodds.core.report import Block, Reported
from plainodds.errors import InputError
from plainodds.progress import through

FORMATS = ("csv", "md", "xlsx", "html", "json")


@dataclass(frozen=True, kw_only=True)
class Sheet(Contents):
    def report(self) -> Iterator[Block]:
        yield self.heading
        yield from blocks(self, in_full=False)

    def answers(self) -> list[str]:
        return [f"{self.game}: {self.answer}"]

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .md, .xlsx, .html or .json."""
        writers = {
            "csv": lambda: as_csv(as_rows(records(self))),
            "md": lambda: as_markdown(self.heading, blocks(self)),
            "xlsx": lambda: as_workbook(worksheets(self)),
            "html": lambda: as_page(self.heading, blocks(self)),
        }
        save_as(file, self, writers)


@dataclass(frozen=True)
class Sheets(Reported):
    """Several games, such as the versions of one, side by side and then each in full."""

    sheets: tuple[Sheet, ...]

    def as_json(self) -> dict[str, Any]:
        return {"sheets": [each.as_json() for each in self.sheets]}

    def report(self) -> Iterator[Block]:
        yield from side_by_side.summary(self.sheets)
        yield ""
        yield "Save the prizes side by side, and each game's whole sheet, with --out."

    def answers(self) -> list[str]:
        return side_by_side.answers(self.sheets)

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .md, .xlsx, .html or .json."""
        sheets, heading = self.sheets, side_by_side.heading(self.sheets)
        writers = {
            "csv": lambda: as_csv(as_rows([row for each in sheets for row in records(each)])),
            "md": lambda: as_markdown(heading, side_by_side.document(sheets)),
            "xlsx": lambda: as_workbook(side_by_side.workbook(sheets)),
            "html": lambda: as_page(heading, side_by_side.document(sheets)),
        }
        save_as(file, self, writers)


@overload
def sheet(
    game: GameLike, mode: ModeLike = None, *, policy: str | None = None, pick: PickLike = None
) -> Sheet: ...
@overload
def sheet(
    game: list[Any] | tuple[GameLike, ...],
    mode: ModeLike = None,
    *,
    policy: str | None = None,
    pick: PickLike = None,
) -> Sheets: ...
def sheet(
    game: GameLike | list[Any] | tuple[GameLike, ...],
    mode: ModeLike = None,
    *,
    policy: str | None = None,
    pick: PickLike = None,
) -> Sheet | Sheets:
    """Of the mode, or of every mode. The proofs cover every policy, whichever is chosen."""
    games = as_games(game) if isinstance(game, list | tuple) else [as_game(game)]
    sheets = tuple(
        _sheet_of(each, each.policies(mode, listed=True, policy=policy, pick=pick))
        for each in games
    )
    if not sheets:
        raise InputError("A sheet needs a game. Give one or more.")
    return Sheets(sheets) if isinstance(game, list | tuple) else sheets[0]


def _sheet_of(game: AnyGame, policies: Sequence[Policy]) -> Sheet:
    modes = dict.fromkeys(each.mode for each in policies)
    proofs = tuple(map(game.prove, through(f"Proving {game.name}, mode", modes)))
    listing = game.listing(policies)
    sections = listing.sections()
    return Sheet(
        game=game.name,
        title=dict(game.spec.title),
        rules_hash=game.spec.rules_hash,
        version=version("plainodds"),
        stated=game.rtp,
        rules=rules_in_words(game, modes),
        proofs=proofs,
        lines=tuple(map(line_of, policies)),
        outcomes=sections.get("outcomes", ()),
        steps=sections.get("steps", ()),
    ).laid_out_from(game, listing)
