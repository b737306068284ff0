"""One mode of a tower game: its traps, and what each climb is worth."""

from dataclasses import dataclass
from fractions import Fraction

from plainodds.families.steps.field import Cells, Field
from plainodds.kinds.tower.spec import Tower


@dataclass(frozen=True, eq=False)
class TowerField(Field):
    tower: Tower

    def boards_left(self, opened: Cells) -> int:
        return self.tower.boards_left(len(opened))

    def worth(self, opened: Cells) -> Fraction | None:
        return super().worth(opened) if self.stray(opened) is None else None

    def stray(self, path: Cells) -> int | None:
        """The place of the first door that is not on the next floor."""
        doors = self.tower.doors
        return next((place for place, cell in enumerate(path) if cell // doors != place), None)
