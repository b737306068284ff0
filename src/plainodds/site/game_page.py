"""What a game's page is rendered from. `data` is what its script gets."""

from importlib import import_module
from typing import Any

from plainodds.site import page_data
from plainodds.site.evidence import Evidence
from plainodds.site.language import Language
from plainodds.site.messages import panels, screen, wallet


def game_values(evidence: Evidence, language: Language) -> dict[str, Any]:
    game = evidence.game
    own = import_module(f"plainodds.kinds.{game.kind}.messages")
    groups = (screen.messages, wallet.messages, panels.messages, own.messages)
    messages = {key: text for group in groups for key, text in group(language.gettext).items()}
    kind = import_module(f"plainodds.kinds.{game.kind}.page")
    names = {mode: kind.mode_name(game, mode, language) for mode in game.modes}
    data = {"messages": messages, "game": page_data.game_data(game) | {"modeNames": names}}
    return {"evidence": evidence, "game": game, "data": data}
