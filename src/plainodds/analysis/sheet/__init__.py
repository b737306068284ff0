"""The PAR sheet: all that a lab needs to check a game's mathematics."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from importlib.metadata import version

from plainodds.analysis.documents.cells import as_csv, as_workbook
from plainodds.analysis.documents.pages import as_markdown, as_page
from plainodds.analysis.documents.saving import save_as
from plainodds.analysis.inputs import GameLike, as_game
from plainodds.analysis.prove import prove
from plainodds.analysis.sheet import layout, workbook
from plainodds.analysis.sheet.lines import Line, line_of
from plainodds.analysis.table import all_prizes
from plainodds.analysis.wording import game_rules, mode_rules
from plainodds.core.game import ModeLike
from plainodds.core.prizes import Outcome, Step
from plainodds.core.proof import Proof
from plainodds.core.report import Block, Reported

FORMATS = ("csv", "md", "xlsx", "html", "json")


@dataclass(frozen=True, kw_only=True)
class Sheet(Reported):
    game: str
    title: dict[str, str]
    rules_hash: str
    version: str
    """Of the program that made the sheet."""
    stated: Fraction | None
    rules: tuple[str, ...]
    proofs: tuple[Proof, ...]
    lines: tuple[Line, ...]
    outcomes: tuple[Outcome, ...]
    steps: tuple[Step, ...]
    """Every prize is once in `outcomes` or in `steps`."""

    @property
    def titles(self) -> str:
        return " / ".join(dict.fromkeys(self.title.values()))

    @property
    def heading(self) -> str:
        return f"PAR sheet: {self.titles}"

    def report(self) -> Iterator[Block]:
        yield self.heading
        yield from layout.blocks(self)

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .md, .xlsx, .html or .json."""
        writers = {
            "csv": lambda: as_csv(layout.flat_rows(self)),
            "md": lambda: as_markdown(self.heading, layout.blocks(self)),
            "xlsx": lambda: as_workbook(workbook.sheets(self)),
            "html": lambda: as_page(self.heading, layout.blocks(self)),
        }
        save_as(file, self, writers)


def sheet(game: GameLike, mode: ModeLike = None) -> Sheet:
    """Of the mode, or of every mode."""
    game = as_game(game)
    proofs, prizes = prove(game, mode), all_prizes(game, mode)
    by_mode = (
        f"Mode {game.mode_label(each)}: {' '.join(words.values())}"
        for each in game.check_modes(mode)
        if (words := mode_rules(game, each))
    )
    return Sheet(
        game=game.name,
        title=dict(game.spec.title),
        rules_hash=game.spec.rules_hash,
        version=version("plainodds"),
        stated=game.rtp,
        rules=(*game_rules(game).values(), *by_mode),
        proofs=tuple(proofs),
        lines=tuple(map(line_of, game.policies(mode))),
        outcomes=tuple(row for row in prizes if isinstance(row, Outcome)),
        steps=tuple(row for row in prizes if isinstance(row, Step)),
    )
