"""The PAR sheet: all that a lab needs to check a game's mathematics."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version

from plainodds.analysis.choices import PickLike, checked_choice
from plainodds.analysis.documents.cells import as_csv, as_workbook
from plainodds.analysis.documents.pages import as_markdown, as_page
from plainodds.analysis.documents.saving import save_as
from plainodds.analysis.inputs import GameLike, as_game
from plainodds.analysis.sheet.contents import Contents
from plainodds.analysis.sheet.layout import blocks, flat_rows
from plainodds.analysis.sheet.lines import line_of
from plainodds.analysis.sheet.workbook import worksheets
from plainodds.analysis.wording import game_rules, mode_rules
from plainodds.core.game import ModeLike
from plainodds.core.report import Block
from plainodds.progress import through

FORMATS = ("csv", "md", "xlsx", "html", "json")


@dataclass(frozen=True, kw_only=True)
class Sheet(Contents):
    def report(self) -> Iterator[Block]:
        yield self.heading
        yield from blocks(self)

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .md, .xlsx, .html or .json."""
        writers = {
            "csv": lambda: as_csv(flat_rows(self)),
            "md": lambda: as_markdown(self.heading, blocks(self)),
            "xlsx": lambda: as_workbook(worksheets(self)),
            "html": lambda: as_page(self.heading, blocks(self)),
        }
        save_as(file, self, writers)


def sheet(
    game: GameLike, mode: ModeLike = None, *, policy: str | None = None, pick: PickLike = None
) -> Sheet:
    """Of the mode, or of every mode. The proofs cover every policy, whichever is chosen."""
    game = as_game(game)
    policies = game.policies(mode, listed=True, **checked_choice(game, policy=policy, pick=pick))
    modes = dict.fromkeys(each.mode for each in policies)
    by_mode = (
        f"Mode {game.mode_label(each)}: {' '.join(words.values())}"
        for each in modes
        if (words := mode_rules(game, each))
    )
    return Sheet(
        game=game.name,
        title=dict(game.spec.title),
        rules_hash=game.spec.rules_hash,
        version=version("plainodds"),
        stated=game.rtp,
        rules=(*game_rules(game).values(), *by_mode),
        proofs=tuple(map(game.prove, through(f"Proving {game.name}, mode", modes))),
        lines=tuple(map(line_of, policies)),
        listing=game.listing(policies),
    )
