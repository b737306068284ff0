"""What a tower's page is rendered from."""

from plainodds.families.steps.page import Receipt, banking_page
from plainodds.kinds.tower.game import TowerGame
from plainodds.kinds.tower.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language


def page(game: TowerGame, show: Language) -> KindPage:
    towers = game.spec.towers.values()
    return banking_page(
        game,
        show,
        compiled={"towers": {mode: _compiled(game, mode) for mode in game.modes}},
        messages=messages(show),
        receipt=Receipt(
            cells=max(tower.cells for tower in towers),
            most_losing=max(tower.floors * tower.traps for tower in towers),
        ),
    )


def _compiled(game: TowerGame, mode: int) -> dict[str, object]:
    tower = game.tower(mode)
    return {
        "floors": tower.floors,
        "doors": tower.doors,
        "layouts": tower.layouts,
        "prizes": list(map(str, game.floor_prizes(mode))),
    }
