"""What a Mines page is rendered from."""

from dataclasses import dataclass

import numpy as np

from plainodds.families.steps.page import Receipt, banking_page
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.mines.messages import messages
from plainodds.kinds.mines.pictures import Pattern, contrast
from plainodds.kinds.mines.spec import Rule
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

MOST_RULES = 4
"""On a game's page. Its guide has them all."""


@dataclass(frozen=True)
class ShownRule:
    rule: Rule
    patterns: list[Pattern]


@dataclass(frozen=True)
class MinesView:
    rules: list[ShownRule]
    guide_has_more: bool


def page(game: MinesGame, show: Language) -> KindPage:
    rules = game.spec.rules
    view = MinesView(
        rules=[ShownRule(rule, contrast(game, rule)) for rule in rules[:MOST_RULES]],
        guide_has_more=len(rules) > MOST_RULES or not all(rule.shape for rule in rules),
    )
    return banking_page(
        game,
        show,
        compiled=_compiled(game) | {"rules": list(map(_compiled_rule, rules))},
        messages=messages(show),
        receipt=Receipt(game.spec.cells, max(game.modes)),
        mode_names={mode: _mode_name(mode, show) for mode in game.modes},
        view=view,
    )


def _mode_name(mines: int, show: Language) -> str:
    return show.ngettext("{count} mine", "{count} mines", mines)


def _compiled_rule(rule: Rule) -> dict[str, object]:
    """Only for showing the rule on the board. The diagram decides the odds."""
    return {"groups": rule.groups, "allowed": sorted(rule.allowed)}


def _compiled(game: MinesGame) -> dict[str, object]:
    payout, diagram = game.spec.payout, game.diagram
    ladder = payout.ladder or {}
    return {
        "rows": game.spec.rows,
        "columns": game.spec.columns,
        "diagram": [
            [cell, *np.diff(layer, axis=0, prepend=0).T.tolist()]
            for cell, layer in zip(diagram.order, diagram.layers, strict=True)
        ],
        "boards": {mode: str(game.boards_by_mine_count[mode]) for mode in game.modes},
        "rtp": payout.rtp and str(payout.rtp),
        "cap": payout.cap and str(payout.cap),
        "paysCap": payout.at_cap == "pay",
        "decimals": payout.decimals,
        "ladder": {mode: list(map(str, steps)) for mode, steps in ladder.items()} or None,
    }
