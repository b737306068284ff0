"""What a tower's guide and cover are rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from plainodds.core.receipts import EXAMPLE_SALT, receipt, sealed_text
from plainodds.core.spec import Translate
from plainodds.families.steps.field import Cells
from plainodds.kinds.tower.game import TowerGame
from plainodds.kinds.tower.spec import Tower

WORKED_FLOORS = 3


@dataclass(frozen=True)
class Stage:
    """A floor of the worked round."""

    cell: int
    chance: Fraction
    """Of getting this far."""
    multiplier: Fraction


@dataclass(frozen=True)
class TowerGuide:
    tower: Tower
    stages: list[Stage]
    banked_itself: bool
    board: Cells
    faces: list[list[str]]
    """The worked round's doors at its end, floor by floor from the bottom."""
    sealed: str
    receipt: str

    @property
    def multiplier(self) -> Fraction:
        return self.stages[-1].multiplier


def guide(game: TowerGame) -> TowerGuide:
    tower, play, stages = game.tower(), game.start(None, Random(1)), []
    while play.outcome == "playing" and len(play.position.opened) < WORKED_FLOORS:
        safe = [cell for cell in play.position.available if cell not in play.board]
        play = play.open(cell := safe[len(play.position.opened) % len(safe)])
        chance = Fraction(play.position.boards_left, play.position.boards)
        stages.append(Stage(cell, chance, play.multiplier))
    faces = dict.fromkeys(play.board, "trap") | dict.fromkeys(play.position.opened, "safe")
    return TowerGuide(
        tower=tower,
        stages=stages,
        banked_itself=play.outcome == "banked",
        board=tuple(sorted(play.board)),
        faces=[
            [faces.get(cell, "unopened") for cell in tower.floor_cells(floor)]
            for floor in range(tower.floors)
        ],
        sealed=sealed_text(EXAMPLE_SALT, play.board),
        receipt=receipt(EXAMPLE_SALT, play.board),
    )


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    keys = ("floor", "floor-pays", "door-shut", "door-safe")
    return {key: of_the_page[key] for key in keys} | {
        "run-path": _("Each round opened just what is marked above, and then banked."),
        "untried": _("Each door is safe with a chance of {chance}."),
        "trial": _("Chance of getting this far: {chance}. Multiplier: {multiplier}."),
    }
