"""A game compiled for the browser, which never parses a rule. Exact numbers go as strings."""

import numpy as np

from plainodds.core.game import AnyGame as Game
from plainodds.core.wallet import DEFAULT_STAKE, FULL_BALANCE, STAKES
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.word.game import WordGame

DRAW_MS, GAP_MS, SERIES = 480, 180, 10
"""The pace of a word game (L6, L7)."""
HISTORY = 1000
"""The rounds that a page keeps: KEPT in storage/history.js."""


def game_data(game: Game) -> dict[str, object]:
    return {
        "name": game.name,
        "kind": game.kind,
        "rules": game.spec.rules_hash,
        "modes": game.modes,
        "stake": DEFAULT_STAKE,
        "wallet": {"start": FULL_BALANCE, "stakes": STAKES, "stake": DEFAULT_STAKE},
        "own": _mines_data(game) if isinstance(game, MinesGame) else _word_data(game),
    }


def _mines_data(game: MinesGame) -> dict[str, object]:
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
        "rtp": str(payout.rtp),
        "cap": payout.cap and str(payout.cap),
        "decimals": payout.decimals,
        "ladder": {mode: list(map(str, steps)) for mode, steps in ladder.items()} or None,
    }


def _word_data(game: WordGame) -> dict[str, object]:
    return {
        "length": game.spec.length,
        "timing": {"drawMs": DRAW_MS, "gapMs": GAP_MS, "series": SERIES},
        "multipliers": {
            mode: {outcome.score: str(outcome.multiplier) for outcome in game.outcomes(mode)}
            for mode in game.modes
        },
    }
