"""Every way up a tower. The prizes come from binomials, and the chances from traps really laid."""

from collections.abc import Iterator

from plainodds.families.steps.field import Cells
from plainodds.families.steps.survey import Alike
from plainodds.kinds.tower.field import TowerField
from plainodds.kinds.tower.spec import Tower

METHODS = {
    "every-floor": "Every way up was counted twice: by the formula that pays, and by laying each "
    "floor's traps in every way that a round can."
}

Climbs = dict[int, tuple[int, Cells]]
"""By the boards that they survive: how many climbs there are, and one of them."""


def every_climb(field: TowerField) -> Iterator[Alike]:
    tower = field.tower
    climbs: Climbs = {len(tower.layouts) ** tower.floors: (1, ())}
    for climbed in range(tower.floors + 1):
        for survived, (count, path) in climbs.items():
            bits = sum(1 << cell for cell in path)
            yield Alike(climbed, field.boards_left(path), survived, count, bits)
        if climbed < tower.floors:
            climbs = _one_floor_up(tower, climbed, climbs)


def _one_floor_up(tower: Tower, floor: int, climbs: Climbs) -> Climbs:
    """A floor's traps depend on one digit of the board's number, so each digit is tried."""
    base = len(tower.layouts)
    boards = [tower.board(digit * base**floor) for digit in range(base)]
    higher: Climbs = {}
    for cell in tower.floor_cells(floor):
        spared = sum(cell not in board for board in boards)
        for survived, (count, path) in climbs.items():
            left = survived // base * spared
            known, example = higher.get(left, (0, (*path, cell)))
            higher[left] = known + count, example
    return higher
